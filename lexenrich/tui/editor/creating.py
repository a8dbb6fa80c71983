"""New words and new synsets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from lexenrich.errors import LexenrichError
from lexenrich.project import Project
from lexenrich.records import POS_NAMES, Action, Edit, Relation, Synset, Verdict
from lexenrich.store.decision import Decision
from lexenrich.tui.dialogs.flow import Asking, Flow, Outcome, optional
from lexenrich.tui.dialogs.forms import Field, Form
from lexenrich.tui.dialogs.picker import Offer, Picker
from lexenrich.tui.dialogs.questions import Choice, Option, numbered
from lexenrich.tui.display.lines import BAD, QUIET, WORD, line, paragraphs
from lexenrich.tui.display.widgets import Drawing
from lexenrich.tui.editor import choosing
from lexenrich.tui.editor.entries import draw_entries

DEFINITION = "Definition (with none, it stays a draft)"
NO_HEAD = Offer(line(("+  ", WORD), "No head: it is a head itself, or a relational adjective"), "")
_DERIVATIONS = 6  # offered at most


@dataclass
class NewSynset:
    """What the curator has said of a synset that is not yet saved."""

    words: Sequence[str] = ()
    definition: str = ""
    examples: Sequence[str] = ()
    pos: str = "n"
    parent: str = ""
    frames: Sequence[str] = ()
    lexfile: str | None = None
    links: list[choosing.Link] = field(default_factory=list)

    def create(self, project: Project) -> list[Decision]:
        return project.create(
            self.words[0],
            self.parent or None,
            self.definition,
            self.examples,
            pos=self.pos,
            members=self.words[1:],
            frames=self.frames,
            lexfile=self.lexfile,
            links=self.links,
        )

    def ask_texts(self, title: str, about: Drawing = lambda width: (), draft: bool = True) -> Form:
        """It has a box for each example so far, and one more."""

        def take(words: str, definition: str, *examples: str) -> bool:
            # The comma of "1,000" parts no words.
            self.words = [word.strip() for word in re.split(r"(?<!\d),|,(?!\d)", words) if word.strip()] or [
                words
            ]
            self.definition, self.examples = definition, [text for text in examples if text]
            return True

        fields = [
            Field("Word, or several with commas between them", ", ".join(self.words), required=True),
            Field(DEFINITION if draft else "Definition", self.definition, required=not draft),
            *(Field("Example", text) for text in (*self.examples, "")),
        ]
        return Form(title, fields, take, about)


def new_synset_fields(word: str) -> list[Field]:
    return [Field("Word", word, required=True), Field(DEFINITION), Field("Example")]


def add_word(project: Project, synset: str, word: str) -> Outcome:
    return with_derivations(
        project, Outcome(project.decide(synset, Relation.SYNONYM, word, Verdict.ACCEPT), visit=synset)
    )


def create_near(project: Project, synset: Synset) -> Flow:
    """Under a noun or a verb, as a satellite of an adjective's head, or as another adverb."""
    new, title = NewSynset(pos=synset.pos, parent=synset.id), f"A new kind of “{synset.name}”"
    if synset.pos == "a":
        new.parent = next(iter(synset.linked("similar")), "") if synset.satellite else synset.id
        title = "A new adjective"
    elif synset.pos == "r":
        new.parent, title = "", "A new adverb"
    yield new.ask_texts(title)
    return (yield from finish(project, new))


def finish(project: Project, new: NewSynset) -> Flow:
    """Show the synset as it would be, and let the curator change any part of it before it is saved."""
    while True:
        try:
            edits = [decision.edit for decision in project.preview(partial(new.create, project)).decisions]
        except LexenrichError as error:
            synset, about = None, partial(paragraphs, [f"✗ {error}"], tone=BAD)
        else:
            view = project.view.apply(edits)
            synset = view[edits[0].target or ""]
            about = partial(draw_entries, view, synset)
        options = [
            Option("y", "Yes, create it", "create" if synset else None),
            Option("e", "Change the words or the definition, or give more examples", "texts"),
            Option(
                "p",
                f"Choose another {'head, or none' if new.pos == 'a' else 'parent'}",
                new.pos != "r" and "parent",
            ),
            Option("l", "Add a link: a topic, an antonym, a derivation…", synset and "link"),
            Option("x", "Take the added links off", new.links and "unlink"),
            Option("f", "Choose the frames", synset and new.pos == "v" and "frames"),
            Option("L", "Choose the lexicographer file", synset and "lexfile"),
        ]
        question = f"Create the {POS_NAMES[new.pos]} “{new.words[0]}”?"
        step = yield Choice(question, [option for option in options if option.value], about)
        if step == "create":
            created = new.create(project)
            return with_derivations(project, Outcome(created, visit=created[0].edit.target))
        yield from optional(_change(project, new, synset, step))


def with_derivations(project: Project, outcome: Outcome) -> Outcome:
    """The outcome of adding a word, followed by an offer of its likely derivations if it has any."""
    edit = outcome.decisions[0].edit
    is_new_word = edit.action is Action.CREATE or edit.relation is Relation.SYNONYM
    likely = project.derivations(*edit.senses[0])[:_DERIVATIONS] if is_new_word else []
    return outcome._replace(follow_up=partial(_offer_derivations, project, likely)) if likely else outcome


def _offer_derivations(project: Project, likely: list[Edit]) -> Flow:
    view = project.view
    labels = [
        (line((x.lemma, WORD), (f"  {view.pos(x.target or '')}  {view[x.target or ''].gloss}", QUIET)), x)
        for x in likely
    ]
    question = f"Saved. Is “{likely[0].source_lemma}” derived from one of these, or one of these from it?"
    link = yield Choice(question, [Option("n", "None of them", None), *numbered(labels)])
    linked = project.link(
        link.source, link.relation, link.target, source_lemma=link.source_lemma, target_lemma=link.lemma
    )
    others = [other for other in likely if other.lemma != link.lemma]
    return Outcome(linked, follow_up=partial(_offer_derivations, project, others) if others else None)


def _change(project: Project, new: NewSynset, synset: Synset | None, step: str) -> Asking:
    if step == "texts":
        yield new.ask_texts(f"The new {POS_NAMES[new.pos]}")
    elif step == "parent":
        title, offered = f"Where does “{new.words[0]}” go?", [NO_HEAD] if new.pos == "a" else []
        parent = yield Picker(project.view, title, pos=new.pos, offered=offered)
        new.parent = parent and parent.id
    elif step == "unlink":
        new.links = []
    elif synset and step == "link":
        new.links.append((yield from choosing.choose_link(project.view, synset)))
    elif synset and step == "frames":
        new.frames = yield choosing.choose_frames(project, synset.name, synset.frames_of(synset.name))
    elif synset:
        new.lexfile = yield choosing.choose_lexfile(project, synset)
