"""Adding a link or a word, with the questions that it raises."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual.content import Content

from lexenrich.records import Edit, Verdict
from lexenrich.rules import offer
from lexenrich.store.decision import Decision, link_of
from lexenrich.suggestions import CandidateKey
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Asking, Flow, Outcome
from lexenrich.tui.dialogs.questions import Choice, Option, numbered
from lexenrich.tui.display.lines import BLANK, CAUTION, QUIET, hanging, line, paragraphs, percent
from lexenrich.tui.display.synsets import summary
from lexenrich.tui.editor.choosing import choose_member
from lexenrich.tui.editor.creating import new_synset_fields
from lexenrich.tui.workbench.page import Page
from lexenrich.tui.workbench.relations import FOR_CHILDREN, FOR_PARENTS


def decide(page: Page, edit: Edit, verdict: Verdict, **details: Any) -> list[Decision]:
    return page.project.decide(
        edit.source,
        edit.relation,
        edit.target or edit.lemma,
        verdict,
        source_lemma=edit.source_lemma or None,
        target_lemma=edit.lemma,
        hypernym=page.query.hypernym,
        shown=page.shown,
        **details,
    )


def add(page: Page, edit: Edit, replacing: Sequence[str] = (), **details: Any) -> Flow:
    """Accept an edit, in place of `replacing` and of the rows that are marked."""
    if edit.relation is FOR_CHILDREN and edit.target is None:
        return (yield from create(page, edit, **details))
    marked = [row.edit for row in page.today if row.marked and row.edit.relation is edit.relation]
    old = list(dict.fromkeys([*replacing, *(link.target or link.lemma for link in marked)]))
    link = link_of(edit)
    # A link that breaks a rule goes straight on, to be refused with its reason before any question is put.
    if link and offer(page.view, edit) is not None:
        old = yield from _settle_parents(page, edit, *link, old)
    accept = partial(decide, page, edit, Verdict.ACCEPT, replace=old, drop_redundant=True, **details)
    if old or details:  # a member that goes may take links with it
        return (yield from saving.save(page.project, accept, named=sys.maxsize))
    return Outcome(accept())


def create(page: Page, edit: Edit, **details: Any) -> Flow:
    def submit(word: str, definition: str, example: str) -> list[Decision]:
        worded = replace(edit, lemma=word)
        return decide(page, worded, Verdict.ACCEPT, definition=definition, example=example, **details)

    title = f"A new kind of “{page.name}”"
    return saving.fill_in(page.project, title, new_synset_fields(edit.lemma), submit, named=1)


def opposed_words(page: Page, edit: Edit) -> Asking:
    """An antonym joins one word of each synset."""
    own = yield from choose_member(page.synset, "Which word has the opposite?", edit.source_lemma)
    other = yield from choose_member(page.view[edit.target or ""], f"The opposite of “{own}” is…", edit.lemma)
    return replace(edit, source_lemma=own, lemma=other)


def _settle_parents(page: Page, edit: Edit, child: str, parent: str, old: list[str]) -> Asking:
    """The parents to replace. Few synsets have two, so replacing is the first choice."""
    view = page.view
    redundant = page.project.replacements(edit.source, edit.relation, edit.target or "")
    unasked = [(below, above) for below, above in redundant if below != child or above not in old]
    free = [] if old else [id for id in view.hypernyms(child) if (child, id) not in redundant]
    if not (free or unasked):
        return old

    called = {edit.source: page.name, edit.target: edit.lemma}  # as the page shows them

    def names(ids: Sequence[str]) -> str:
        return " and ".join(f"“{called.get(id) or view[id].name}”" for id in ids)

    def compare(width: int) -> Iterator[Content]:
        yield BLANK
        for id in (*view.hypernyms(child), parent):
            label = line(("new " if id == parent else "now ", QUIET), f"{_score(page, edit, id):>4}  ")
            yield from hanging(label, summary(view[id], called.get(id, "")), width, 2)
        if dropped := "; ".join(f"{names([below])} under {names([above])}" for below, above in unasked):
            warning = f"Redundant with the new link, so dropped: {dropped}."
            yield from paragraphs(["", warning], width, CAUTION)

    if free[1:]:
        options = numbered([(f"In place of {names([id])}", [id]) for id in free])
        options.append(Option("y", "In place of them all", free))
    elif free:
        options = [Option("y", f"Yes, in place of {names(free)}", free)]
    else:
        options = [Option("y", "Yes, and drop what is redundant", old)]
    if free:
        options.append(Option("b", f"Both: add it beside {names(free)}", []))
    options.append(Option("n", "No, change nothing", None))
    return (yield Choice(f"Make {names([child])} a kind of {names([parent])}?", options, compare))


def _score(page: Page, edit: Edit, parent: str) -> str:
    if not page.ranked or not (edit.relation is page.query.relation is FOR_PARENTS):
        return ""
    scored = page.ranked.current + page.ranked.candidates
    return next((percent(c.score) for c in scored if c.key == CandidateKey.of(parent)), "")
