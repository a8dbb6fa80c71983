"""What each key of the editor does, given the synset and the row under the cursor."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from lexenrich.curation.stock import LABELS
from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.records import Relation, Synset
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Asking, Flow, Outcome
from lexenrich.tui.dialogs.forms import Field, Form
from lexenrich.tui.dialogs.picker import Picker
from lexenrich.tui.dialogs.questions import Checklist, Choice, Menu, Option, numbered
from lexenrich.tui.display.lines import QUIET, WORD, line, paragraphs
from lexenrich.tui.editor import choosing, creating, entries, texts
from lexenrich.tui.editor.entries import Entry
from lexenrich.wordnet.search import nearest_senses


class Cursor(NamedTuple):
    project: Project
    synset: Synset
    entry: Entry
    marked: Sequence[str]


def change(at: Cursor) -> Flow:
    project, synset, entry, _ = at
    match entry.part:
        case entries.WORDS:
            return (yield from texts.respell(project, synset, entry.value) if entry.value else add_word(at))
        case entries.DEFINITION | entries.ENGLISH:
            return (yield from define(at))
        case entries.EXAMPLES:
            return (yield from texts.example(project, synset, entry.value))
        case entries.LEXFILE:
            return Outcome(project.lexfile(synset.id, (yield choosing.choose_lexfile(project, synset))))
        case entries.FRAMES:
            return (yield from _frames(at))
    raise InputError("A link is not changed. x removes it, and l adds another.")


def remove(at: Cursor) -> Flow:
    project, synset, entry, _ = at
    if link := entry.link:
        lemmas = {"source_lemma": link.source_lemma, "target_lemma": link.lemma} if link.source_lemma else {}
        write = partial(project.unlink, synset.id, entry.part, link.target or "", **lemmas)
    elif entry.part == entries.EXAMPLES:
        write = partial(project.example, synset.id, entry.value, remove=True)
    elif entry.part == entries.WORDS and entry.value:
        write = partial(project.remove, synset.id, Relation.SYNONYM, entry.value)
    else:
        raise InputError("Only a word, an example or a link can be removed. e changes this.")
    return saving.save(project, write, named=1)


def transfer(at: Cursor) -> Flow:
    word = _word(at)
    target = yield from _other_synset(at, f"Move “{word}”, with its links, to…", [word])
    return (yield from saving.save(at.project, partial(at.project.transfer, at.synset.id, word, target)))


def earlier(at: Cursor) -> Outcome:
    return _shift(at, -1)


def later(at: Cursor) -> Outcome:
    return _shift(at, 1)


def label(at: Cursor) -> Flow:
    word = _word(at)
    labels = [
        (line((f"{name:14}", WORD), (f"{kind} link to “{noun}”", QUIET)), name)
        for name, (kind, noun) in LABELS.items()
    ]
    return Outcome(
        at.project.label(at.synset.id, word, (yield Menu(f"Where or how is “{word}” used?", labels)))
    )


def add_word(at: Cursor) -> Flow:
    add = partial(creating.add_word, at.project, at.synset.id)
    about = partial(paragraphs, [at.synset.gloss])
    return (yield Form(f"A word for “{at.synset.name}”", [Field("Word", required=True)], add, about))


def define(at: Cursor) -> Flow:
    return texts.define(at.project, at.synset)


def add_example(at: Cursor) -> Flow:
    return texts.example(at.project, at.synset)


def link(at: Cursor) -> Flow:
    relation, target, own, other = yield from choosing.choose_link(at.project.view, at.synset, at.entry.word)
    write = partial(
        at.project.link,
        at.synset.id,
        relation,
        target,
        source_lemma=own,
        target_lemma=other,
        drop_redundant=True,
    )
    return (yield from saving.save(at.project, write))


def create(at: Cursor) -> Flow:
    return creating.create_near(at.project, at.synset)


def merge(at: Cursor) -> Flow:
    project, synset = at.project, at.synset
    into = yield from _other_synset(at, f"Merge “{synset.name}” ({synset.gloss}) into…", synset.members)
    saved = yield from saving.save(project, partial(project.merge, synset.id, into), always_ask=True)
    return saved._replace(visit=into)


def split(at: Cursor) -> Flow:
    project, synset, words = at.project, at.synset, at.marked or [_word(at)]
    names = ", ".join(f"“{word}”" for word in words)
    examples = (
        (yield Checklist(f"Which examples go with {names}?", synset.examples, ())) if synset.examples else []
    )
    saved = yield from saving.fill_in(
        project,
        f"Split {names} off as a new synset",
        [Field("Its definition", required=True), Field("A new example")],
        lambda definition, example: project.split(synset.id, words, definition, [*examples, example]),
        partial(paragraphs, [f"The others keep: {synset.gloss}"]),
    )
    return saved._replace(visit=saved.decisions[0].edit.target)


def delete(at: Cursor) -> Flow:
    return saving.save(at.project, partial(at.project.delete, at.synset.id), always_ask=True)


def _frames(at: Cursor) -> Flow:
    synset, word = at.synset, at.entry.word
    if synset.members[1:]:
        options = [
            Option("y", "All the words", ""),
            *numbered([(member, member) for member in synset.members]),
        ]
        word = yield Choice("The frames of which word?", options)
    present = synset.frames_of(word or at.entry.word)
    frames = yield choosing.choose_frames(at.project, word or ", ".join(synset.members), present)
    return Outcome(at.project.frames(synset.id, frames, word=word or None))


def _shift(at: Cursor, step: int) -> Outcome:
    word, members = _word(at), list(at.synset.members)
    place = max(members.index(word) + step, 0)
    members.remove(word)
    members.insert(place, word)
    return Outcome(at.project.order(at.synset.id, members))


def _other_synset(at: Cursor, title: str, words: Sequence[str]) -> Asking:
    """Until something is typed, it offers the other senses of these words."""
    view = at.project.view
    senses = {
        s.id: s for word in words for s in nearest_senses(view, word, at.synset) if s.pos == at.synset.pos
    }
    return (yield Picker(view, title, pos=at.synset.pos, offered=list(senses.values()))).id


def _word(at: Cursor) -> str:
    if at.entry.part != entries.WORDS or not at.entry.value:
        raise InputError("This works on a word. Put the cursor on one.")
    return at.entry.value
