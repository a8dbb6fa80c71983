"""Edits of the curator's own making."""

from dataclasses import replace
from functools import partial

from lexenrich.errors import InputError
from lexenrich.records import Action, Edit, Synset, Verdict
from lexenrich.store.decision import Decision, link_of
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Asking, Flow
from lexenrich.tui.dialogs.forms import Field
from lexenrich.tui.dialogs.picker import Picker
from lexenrich.tui.dialogs.questions import Choice, Option
from lexenrich.tui.display.synsets import spelling
from lexenrich.tui.editor import creating, texts
from lexenrich.tui.workbench import adding, relations
from lexenrich.tui.workbench.page import Page
from lexenrich.tui.workbench.relations import BETWEEN_WORDS, FOR_CHILDREN, FOR_MEMBERS, FOR_PARENTS, key_of
from lexenrich.tui.workbench.row import Row, Status


def write(page: Page) -> Flow:
    edit = Edit(Action.ADD, page.query.relation, page.synset.id)
    if edit.relation is FOR_MEMBERS:
        written = yield from _type_word(page, edit, f"A word for “{page.name}”")
    else:
        written = yield from adding.add(page, (yield from _with_target(page, edit, [])))
    return creating.with_derivations(page.project, written)


def mark(page: Page) -> str:
    row = page.row
    if not (row and row.today and row.status is Status.OPEN) or page.query.relation is FOR_CHILDREN:
        raise InputError("Mark one of today's members, or a link that is not to a child. ↑ goes to them.")
    row.marked = not row.marked
    return "What you accept or write next will replace the marked rows." if row.marked else ""


def next_sense(page: Page, step: int) -> Asking | str:
    if page.row and page.row.today:
        return other_sense(page)
    if not (row := page.row) or len(senses := page.senses(row)) < 2:
        return "There is no other sense to switch to."
    page.switch(row, senses[(senses.index(row.edit.target) + step) % len(senses)])
    return ""


def other_sense(page: Page) -> Asking:
    """For a suggestion it only switches; for one of today's links, the sense picked takes its place."""
    row = _pointed(page)
    senses = [page.view[id] for id in page.senses(row) if id and id != row.edit.target]
    if not senses:
        raise InputError(f"“{row.edit.lemma}” has no other sense that fits here. w searches for any target.")
    if row.today and row.edit.relation is FOR_CHILDREN:
        raise InputError(
            f"A child's link is changed from its own end. Press enter, then {key_of(FOR_PARENTS)}."
        )
    picked = yield Picker(
        page.view, f"Another sense of “{row.edit.lemma}”", pos=senses[0].pos, offered=senses
    )
    if not row.today:
        page.switch(row, picked.id)
        return ""
    return (yield from _retarget(page, row, picked))


def respell(page: Page) -> Flow:
    row = _pointed(page)
    correction = row.doubt.correction if row.doubt else ""
    if row.today and row.edit.relation is FOR_MEMBERS:
        return (yield from texts.respell(page.project, page.synset, _link(page).edit.lemma, correction))
    if correction in page.view:
        return (yield from _retarget(page, _link(page), page.view[correction]))
    if row.edit.relation is FOR_MEMBERS:
        written = yield from _type_word(page, row.edit, f"Correct “{row.edit.lemma}”")
    elif row.is_new_word:
        written = yield from adding.create(page, row.edit)
    elif row.edit.relation is BETWEEN_WORDS and not row.today:
        written = yield from adding.add(page, (yield from adding.opposed_words(page, row.edit)))
    else:
        raise InputError("This word belongs to another synset. Press enter, then M, to correct it there.")
    saved = written.decisions[0].edit
    row.edit = replace(row.edit, lemma=saved.lemma, source_lemma=saved.source_lemma)
    return written._replace(advance=True)


def move(page: Page) -> Flow:
    """The word goes in under another relation, and is rejected or removed under this one."""
    row, synset = _pointed(page), page.synset
    others = [relation for relation in relations.relations_of(synset) if relation is not row.edit.relation]
    options = [Option(key_of(relation), relation.capitalize(), relation) for relation in others]
    relation = yield Choice(f"What is “{row.edit.lemma}” to “{page.name}”?", options)
    edit = Edit(Action.ADD, relation, synset.id, None, row.edit.lemma)
    if row.today and {relation, row.edit.relation} == {FOR_PARENTS, FOR_CHILDREN}:
        return (yield from reverse(page))
    if relation is not FOR_MEMBERS:
        pos = relations.target_pos(synset, relation)
        if row.edit.target and page.view.pos(row.edit.target) == pos:
            edit = replace(edit, target=row.edit.target)
            edit = (yield from adding.opposed_words(page, edit)) if relation is BETWEEN_WORDS else edit
        else:
            senses = [page.view[id] for id in page.view.senses(edit.lemma, pos) if id != synset.id]
            if senses or relation is not FOR_CHILDREN:
                edit = yield from _with_target(page, edit, senses)
    old = row.edit
    instead_of = old.relation, old.target or old.lemma, old.source_lemma, old.lemma
    return (yield from adding.add(page, edit, instead_of=instead_of))._replace(advance=True)


def remove(page: Page) -> Flow:
    edit = _link(page).edit
    lemmas = {"source_lemma": edit.source_lemma, "target_lemma": edit.lemma} if edit.source_lemma else {}
    removal = partial(page.project.remove, edit.source, edit.relation, edit.target or edit.lemma, **lemmas)
    return saving.save(page.project, removal, named=1)


def reverse(page: Page) -> Flow:
    if not (link := link_of(_link(page).edit)):
        raise InputError("Only a hypernym or hyponym link can be reversed.")
    turned = 1 + len(page.view.hypernyms(link[1]))  # the child takes over the parent's own links
    return saving.save(page.project, partial(page.project.reverse, *link), named=turned)


def insert(page: Page) -> Flow:
    """Into the link under the cursor, or else between the synset and its only parent."""
    project, row, view, parents = page.project, page.row, page.view, page.synset.linked("hypernym")
    link = link_of(row.edit) if row and row.today else None
    if not link and len(parents) != 1:
        raise InputError("Put the cursor on the hypernym or hyponym link that the synset should go into.")
    child, parent = link or (page.synset.id, parents[0])
    title = f"Between “{view[parent].name}” and “{view[child].name}”"
    suggested = [r.edit.target for r in page.suggested if r.edit.relation is FOR_PARENTS]
    offered = [
        view[id] for id in suggested if id and parent in view.ancestors(id) and child == page.synset.id
    ]
    middle = yield Picker(view, title, pos=page.synset.pos, offered=offered, new="as a new synset")

    def put(name: str, definition: str = "", example: str = "") -> list[Decision]:
        return project.insert(name, parent, child, definition, example)

    if isinstance(middle, Synset):
        return (yield from saving.save(project, partial(put, middle.id), named=1))
    return (yield from saving.fill_in(project, title, creating.new_synset_fields(middle), put, named=1))


def create(page: Page) -> Flow:
    """The page stays, since it lists a new child and the curator may have more to add."""
    outcome = yield from creating.create_near(page.project, page.synset)
    return outcome._replace(visit=None) if FOR_CHILDREN in relations.relations_of(page.synset) else outcome


def define(page: Page) -> Flow:
    """A draft under the cursor comes first, and otherwise it is the page's own synset."""
    pointed = page.view.find(page.row.target) if page.row and page.row.target else None
    return texts.define(page.project, pointed if pointed and not pointed.gloss else page.synset)


def _retarget(page: Page, row: Row, target: Synset) -> Flow:
    edit = replace(row.edit, target=target.id, lemma=spelling(target, row.edit.lemma))
    return adding.add(page, edit, [row.edit.target or ""])


def _type_word(page: Page, edit: Edit, title: str) -> Flow:
    old = [row.edit.lemma for row in page.today if row.marked]

    def accept(word: str) -> list[Decision]:
        return adding.decide(page, replace(edit, lemma=word), Verdict.ACCEPT, replace=old)

    label = f"Word, in place of {', '.join(old)}" if old else "Word"
    return saving.fill_in(page.project, title, [Field(label, edit.lemma, required=True)], accept)


def _with_target(page: Page, edit: Edit, offered: list[Synset]) -> Asking:
    """The edit with a synset that the curator picks, or for a child, with a new word."""
    relation = edit.relation
    picked = yield Picker(
        page.view,
        f"{relation.capitalize()} of “{page.name}”",
        pos=relations.target_pos(page.synset, relation),
        offered=offered,
        new="as a new synset" if relation is FOR_CHILDREN else "",
    )
    if isinstance(picked, str):
        return replace(edit, lemma=picked)
    edit = replace(edit, target=picked.id, lemma=spelling(picked, edit.lemma))
    return (yield from adding.opposed_words(page, edit)) if relation is BETWEEN_WORDS else edit


def _pointed(page: Page) -> Row:
    if page.row is None:
        raise InputError("Nothing is under the cursor. ↑ goes to today's links.")
    return page.row


def _link(page: Page) -> Row:
    row = _pointed(page)
    if not (row.today and row.status is Status.OPEN):
        raise InputError("This works on one of today's links. ↑ goes to them.")
    return row
