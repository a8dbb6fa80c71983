"""Edits of the curator's own making."""

from dataclasses import replace

from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.records import Action, Edit, Relation, Synset, Verdict
from lexenrich.store.decision import Decision, link_of
from lexenrich.suggestions import Suggestions
from lexenrich.tui import adding
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs import Choice, Field, Form, Option
from lexenrich.tui.flow import Asking, Done, Flow
from lexenrich.tui.picker import Picker
from lexenrich.tui.row import Row, State, spelling, target_pos
from lexenrich.tui.sheet import Sheet


def write(sheet: Sheet) -> Flow:
    synset, relation = sheet.synset, sheet.query.relation
    edit = Edit(Action.ADD, relation, synset.id)
    if relation is Relation.SYNONYM:
        return Done((yield _word_form(sheet, edit, f"A word for “{sheet.name}”")))
    edit = yield from _with_target(sheet, edit, [])
    return Done((yield from adding.add(sheet, edit)))


def other_sense(sheet: Sheet) -> Flow:
    """For a suggestion it only switches; for one of today's links, the sense picked takes its place."""
    row = _pointed(sheet)
    senses = [sheet.view[id] for id in sheet.senses(row) if id and id != row.edit.target]
    if not senses:
        raise InputError(f"“{row.edit.lemma}” has no other sense that fits here. w searches for any target.")
    if row.today and row.edit.relation is Relation.HYPONYM:
        raise InputError("A hyponym's link is changed from its own end. Press enter, then 1.")
    picked = yield Picker(
        sheet.view, f"Another sense of “{row.edit.lemma}”", pos=senses[0].pos, offered=senses
    )
    if not row.today:
        sheet.switch(row, picked.id)
        return Done([])
    edit = replace(row.edit, target=picked.id, lemma=spelling(picked, row.edit.lemma))
    return Done((yield from adding.add(sheet, edit, [row.edit.target or ""])))


def respell(sheet: Sheet) -> Flow:
    row = _pointed(sheet)
    if row.edit.relation is Relation.SYNONYM:
        written = yield _word_form(sheet, row.edit, f"Correct “{row.edit.lemma}”", row.today)
    elif row.is_new_word:
        written = yield from adding.create(sheet, row.edit)
    elif row.edit.relation is Relation.ANTONYM and not row.today:
        written = yield from adding.add(sheet, (yield from adding.opposed_words(sheet, row.edit)))
    else:
        raise InputError("This word belongs to another synset. Press enter, then 3, to correct it there.")
    if not row.today:
        row.edit = replace(row.edit, lemma=written[0].edit.lemma, source_lemma=written[0].edit.source_lemma)
    return Done(written, advance=True)


def move(sheet: Sheet) -> Flow:
    """The word goes in under another relation, and is rejected or removed under this one."""
    row, synset = _pointed(sheet), sheet.synset
    options = [
        Option(str(number), relation.capitalize(), relation)
        for number, relation in enumerate(Relation, 1)
        if relation is not row.edit.relation and synset.pos in relation.parts_of_speech
    ]
    relation = yield Choice(f"What is “{row.edit.lemma}” to “{sheet.name}”?", options)
    edit = Edit(Action.ADD, relation, synset.id, None, row.edit.lemma)
    if row.today and {relation, row.edit.relation} == {Relation.HYPERNYM, Relation.HYPONYM}:
        return reverse(sheet)
    if relation is not Relation.SYNONYM:
        pos = target_pos(synset, relation)
        if row.edit.target and sheet.view.pos(row.edit.target) == pos:
            edit = replace(edit, target=row.edit.target)
            edit = (yield from adding.opposed_words(sheet, edit)) if relation is Relation.ANTONYM else edit
        else:
            senses = [sheet.view[id] for id in sheet.view.senses(edit.lemma, pos) if id != synset.id]
            if senses or relation is not Relation.HYPONYM:
                edit = yield from _with_target(sheet, edit, senses)
    old = row.edit
    instead_of = old.relation, old.target or old.lemma, old.source_lemma, old.lemma
    return Done((yield from adding.add(sheet, edit, instead_of=instead_of)), advance=True)


def remove(sheet: Sheet) -> Done:
    edit = _link(sheet).edit
    lemmas = {"source_lemma": edit.source_lemma, "target_lemma": edit.lemma} if edit.source_lemma else {}
    return Done(sheet.project.remove(edit.source, edit.relation, edit.target or edit.lemma, **lemmas))


def reverse(sheet: Sheet) -> Done:
    if not (link := link_of(_link(sheet).edit)):
        raise InputError("Only a hypernym or hyponym link can be reversed. Press 1 or 2.")
    return Done(sheet.project.reverse(*link))


def insert(sheet: Sheet) -> Flow:
    """Into the link under the cursor, or else between the synset and its only parent."""
    row, view, parents = sheet.row, sheet.view, sheet.synset.linked("hypernym")
    link = link_of(row.edit) if row and row.today else None
    if not link and len(parents) != 1:
        raise InputError("Put the cursor on the hypernym or hyponym link that the synset should go into.")
    child, parent = link or (sheet.synset.id, parents[0])
    title = f"Between “{view[parent].name}” and “{view[child].name}”"
    suggested = [r.edit.target for r in sheet.suggested if r.edit.relation is Relation.HYPERNYM]
    offered = [
        view[id] for id in suggested if id and parent in view.ancestors(id) and child == sheet.synset.id
    ]
    middle = yield Picker(view, title, pos=sheet.synset.pos, offered=offered, new="as a new synset")
    if isinstance(middle, Synset):
        return Done(sheet.project.insert(middle.id, parent, child))

    def submit(word: str, definition: str, example: str) -> list[Decision]:
        return sheet.project.insert(word, parent, child, definition, example)

    return Done((yield Form(title, adding.new_synset_fields(middle), submit)))


def create(sheet: Sheet) -> Flow:
    if sheet.synset.pos not in Relation.HYPONYM.parts_of_speech:
        raise InputError("A new synset goes under a noun or a verb. Open its parent first.")
    return Done((yield from adding.create(sheet, Edit(Action.CREATE, Relation.HYPONYM, sheet.synset.id))))


def define(sheet: Sheet) -> Flow:
    """This synset, or the one under the cursor, if it was made in this project."""
    row, base = sheet.row, sheet.project.base
    pointed = row and row.target
    made = [sheet.view[id] for id in (sheet.synset.id, pointed) if id and id in sheet.view and id not in base]
    if not made:
        raise InputError("Only a synset made in this project can be defined. c creates one.")
    draft = made[0]
    fields = [Field("Definition", draft.definition, True), Field("Example", next(iter(draft.examples), ""))]
    return Done((yield Form(f"Define “{draft.name}”", fields, lambda *t: sheet.project.define(draft.id, *t))))


def place(project: Project, background: Background) -> Flow:
    fields = [Field("Word", required=True), Field("Definition", required=True), Field("Example")]
    word, definition, example = yield Form("Place a word that the wordnet lacks", fields)
    pos = yield Choice(f"“{word}” is…", [Option("n", "a noun", "n"), Option("v", "a verb", "v")])
    waiting = ["Ranking its likely parents… You can also search for one."]
    picker = Picker(project.view, f"“{word}” is a kind of…  ({definition})", pos=pos, advice=waiting)

    def ranked(found: Suggestions) -> None:
        scores = {candidate.target: candidate.score for candidate in found.candidates if candidate.target}
        picker.offer(scores, ["The ranker found no parent. Search for one."])

    background.start(
        lambda: project.place(word, definition, pos, top=20),
        ranked,
        lambda reason: picker.offer({}, [reason, "Search for its parent."]),
    )
    created = project.create(word, (yield picker).id, definition, example)
    return Done(created, visit=created[0].edit.target)


def _word_form(sheet: Sheet, edit: Edit, title: str, replaces: bool = False) -> Form:
    old = [row.edit.lemma for row in sheet.today if row.marked or (replaces and row.edit == edit)]

    def submit(word: str) -> list[Decision]:
        return adding.decide(sheet, replace(edit, lemma=word), Verdict.ACCEPT, replace=old)

    label = f"Word, in place of {', '.join(old)}" if old else "Word"
    return Form(title, [Field(label, edit.lemma, required=True)], submit)


def _with_target(sheet: Sheet, edit: Edit, offered: list[Synset]) -> Asking:
    """The edit with a synset that the curator picks, or for a hyponym, with a new word."""
    relation = edit.relation
    picked = yield Picker(
        sheet.view,
        f"{relation.capitalize()} of “{sheet.name}”",
        pos=target_pos(sheet.synset, relation),
        offered=offered,
        new="as a new synset" if relation is Relation.HYPONYM else "",
    )
    if isinstance(picked, str):
        return replace(edit, lemma=picked)
    edit = replace(edit, target=picked.id, lemma=spelling(picked, edit.lemma))
    return (yield from adding.opposed_words(sheet, edit)) if relation is Relation.ANTONYM else edit


def _pointed(sheet: Sheet) -> Row:
    if sheet.row is None:
        raise InputError("Nothing is under the cursor. ↑ goes to today's links.")
    return sheet.row


def _link(sheet: Sheet) -> Row:
    row = _pointed(sheet)
    if not (row.today and row.state is State.OPEN):
        raise InputError("This works on one of today's links. ↑ goes to them.")
    return row
