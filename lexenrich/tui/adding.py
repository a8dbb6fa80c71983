"""Adding a link or a word, with the questions that it raises."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from textual.content import Content

from lexenrich.records import Edit, Relation, Synset, Verdict
from lexenrich.rules import offer
from lexenrich.store.decision import Decision, link_of
from lexenrich.suggestions import CandidateKey
from lexenrich.tui.dialogs import Choice, Field, Form, Option, numbered
from lexenrich.tui.flow import Asking
from lexenrich.tui.lines import BLANK, CAUTION, QUIET, hanging, line, percent, summary, wrap
from lexenrich.tui.sheet import Sheet

DEFINITION = "Definition (with none, it stays a draft)"


def decide(sheet: Sheet, edit: Edit, verdict: Verdict, **details: Any) -> list[Decision]:
    return sheet.project.decide(
        edit.source,
        edit.relation,
        edit.target or edit.lemma,
        verdict,
        source_lemma=edit.source_lemma or None,
        target_lemma=edit.lemma,
        hypernym=sheet.query.hypernym,
        shown=sheet.shown,
        **details,
    )


def add(sheet: Sheet, edit: Edit, replacing: Sequence[str] = (), **details: Any) -> Asking:
    """Accept an edit, in place of `replacing` and of the rows that are marked."""
    if edit.relation is Relation.HYPONYM and edit.target is None:
        return (yield from create(sheet, edit, **details))
    marked = [row.edit for row in sheet.today if row.marked and row.edit.relation is edit.relation]
    old = list(dict.fromkeys([*replacing, *(link.target or link.lemma for link in marked)]))
    link = link_of(edit)
    # A link that breaks a rule goes straight on, to be refused with its reason before any question is put.
    if link and offer(sheet.view, edit) is not None:
        old = yield from _settle_parents(sheet, edit, *link, old)
    return decide(sheet, edit, Verdict.ACCEPT, replace=old, drop_redundant=True, **details)


def create(sheet: Sheet, edit: Edit, **details: Any) -> Asking:
    def submit(word: str, definition: str, example: str) -> list[Decision]:
        worded = replace(edit, lemma=word)
        return decide(sheet, worded, Verdict.ACCEPT, definition=definition, example=example, **details)

    title = f"A new kind of “{sheet.name}”"
    return (yield Form(title, new_synset_fields(edit.lemma), submit))


def new_synset_fields(word: str) -> list[Field]:
    return [Field("Word", word, required=True), Field(DEFINITION), Field("Example")]


def opposed_words(sheet: Sheet, edit: Edit) -> Asking:
    """An antonym joins one word of each synset."""

    def member(synset: Synset, question: str, likeliest: str) -> Asking:
        members = sorted(synset.members, key=lambda word: word.lower() != likeliest.lower())
        if len(members) < 2:
            return synset.name
        return (yield Choice(question, numbered([(word, word) for word in members])))

    own = yield from member(sheet.synset, "Which word has the opposite?", edit.source_lemma)
    other = yield from member(sheet.view[edit.target or ""], f"The opposite of “{own}” is…", edit.lemma)
    return replace(edit, source_lemma=own, lemma=other)


def _settle_parents(sheet: Sheet, edit: Edit, child: str, parent: str, old: list[str]) -> Asking:
    """The parents to replace. Few synsets have two, so replacing is the first choice."""
    view = sheet.view
    redundant = sheet.project.replacements(edit.source, edit.relation, edit.target or "")
    unasked = [(below, above) for below, above in redundant if below != child or above not in old]
    free = [] if old else [id for id in view.hypernyms(child) if (child, id) not in redundant]
    if not (free or unasked):
        return old

    called = {edit.source: sheet.name, edit.target: edit.lemma}  # as the sheet shows them

    def names(ids: Sequence[str]) -> str:
        return " and ".join(f"“{called.get(id) or view[id].name}”" for id in ids)

    def compare(width: int) -> list[Content]:
        parents = [*(("now", id) for id in view.hypernyms(child)), ("new", parent)]
        labels = [(line((f"{when} ", QUIET), f"{_score(sheet, edit, id):>4}  "), id) for when, id in parents]
        lines = [
            part
            for label, id in labels
            for part in hanging(label, summary(view[id], called.get(id, "")), width, 2)
        ]
        dropped = [f"{names([below])} under {names([above])}" for below, above in unasked]
        warning = line((f"Redundant with the new link, so dropped: {'; '.join(dropped)}.", CAUTION))
        explained = [BLANK, *wrap(warning, width, 4)] if dropped else []
        return [BLANK, *lines, *explained]

    if not free:
        options = [Option("r", "Replace: add the new link and drop the redundant", old)]
    elif len(free) == 1:
        options = [Option("r", f"Replace {names(free)}", free)]
    else:
        options = [
            *numbered([(f"Replace {names([id])}", [id]) for id in free]),
            Option("r", "Replace all", free),
        ]
    if free:
        options.append(Option("b", f"Both: add it beside {names(free)}", []))
    return (yield Choice(f"Make {names([child])} a kind of {names([parent])}?", options, compare))


def _score(sheet: Sheet, edit: Edit, parent: str) -> str:
    if not sheet.ranked or not (edit.relation is sheet.query.relation is Relation.HYPERNYM):
        return ""
    scored = sheet.ranked.current + sheet.ranked.candidates
    return next((percent(c.score) for c in scored if c.key == CandidateKey.of(parent)), "")
