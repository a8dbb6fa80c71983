"""A row that a person typed, read as the decisions that the same command would make."""

import re
from collections.abc import Mapping
from dataclasses import replace

from lexenrich.curation import groups, linking, naming, senses, synsets, texts
from lexenrich.curation.corrections import with_known_synsets
from lexenrich.curation.row_cells import Cells
from lexenrich.curation.row_format import is_exported, read_decision, read_edit, read_kind
from lexenrich.errors import InputError
from lexenrich.links import SYNSET_RELATIONS
from lexenrich.records import Action, Aspect, Edit, Relation, Verdict
from lexenrich.store.decision import Decision, item_of
from lexenrich.wordnet.view import View

_NEW_ID = re.compile(r"[A-Za-z_][\w.\-]*", re.ASCII)


def read_row(view: View, filled: Mapping[str, str], annotator: str) -> list[Decision]:
    """`filled` has no empty cells. An exported row is one decision, read as it is spelt."""
    cells = Cells(filled)
    if is_exported(filled):
        return [read_decision(cells, with_known_synsets(view, read_edit(cells)), annotator)]
    accepted = naming.choice(Verdict, cells.need("verdict")) is Verdict.ACCEPT
    first, *rest = _edits(view, cells, accepted)
    decision = replace(
        read_decision(cells, first, annotator), supersedes=(), follows=(), settles=False, since=""
    )
    cells.get("checksum")
    cells.require_all_read()
    unique = {item_of(edit): edit for edit in rest if accepted or first.action is Action.REMOVE}
    return [decision, *(replace(decision, edit=edit, typed=False) for edit in unique.values())]


def _edits(view: View, cells: Cells, accepted: bool) -> list[Edit]:
    action, relation = read_kind(cells)
    target = cells.filled.get("target", "")
    names_a_word = bool(target) and relation is Relation.HYPONYM and not naming.names_a_synset(view, target)
    if action is Action.CREATE or (action is Action.ADD and names_a_word):
        return _creation(view, cells, relation, accepted)
    source = view.resolve(cells.need("synset")).id
    match action, relation:
        case "split", _:
            words, definition = _words(view, cells, source), cells.need("definition")
            return _with_id(
                view, cells, synsets.split(view, source, words, definition, cells.several("example"))
            )
        case Action.RENAME, _:
            return senses.rename(view, source, cells.need("source_lemma", "replace"), cells.need("target"))
        case Action.TRANSFER, _:
            return senses.transfer(
                view, source, cells.need("source_lemma", "target_lemma"), cells.need("target")
            )
        case Action.MERGE, _:
            cells.get("source_lemma")
            return synsets.merge(view, source, cells.need("target"))
        case Action.DELETE, _:
            cells.get("source_lemma")
            return synsets.delete(view, source)
        case _, Aspect.DEFINITION:
            cells.get("source_lemma")
            return texts.define(view, source, cells.need("definition", "target"), cells.get("example"))
        case _, Aspect.EXAMPLE:
            text = cells.need("example", "target")
            return texts.example(view, source, text, action is Action.REMOVE, cells.get("replace") or None)
        case _, Aspect.LEXFILE:
            return texts.lexfile(view, source, cells.need("target", "lexfile"))
        case _, Aspect.ORDER:
            return senses.order(view, source, _words(view, cells, source))
        case _, Aspect.FRAMES:
            return senses.frames(view, source, cells.several("target", "frames"), cells.get("source_lemma"))
    if not cells.get("target"):
        return [Edit(Action(action), relation, source)]
    if action is Action.REMOVE:
        return _removals(view, cells, source, relation)
    return _addition(view, cells, source, relation, accepted)


def _addition(view: View, cells: Cells, source: str, relation: str, accepted: bool) -> list[Edit]:
    target = cells.need("target")
    if relation is Relation.SYNONYM:
        edit = naming.addition(view, source, relation, target)
    elif relation is Relation.MANNER:
        shown, above = cells.get("target_lemma"), cells.get("hypernym")
        edit = naming.addition(view, source, relation, target, target_lemma=shown, hypernym=above)
    else:
        edit = linking.link(view, source, relation, target, _lemmas(cells, relation))
    old, drops = cells.several("replace"), cells.flag("drop_redundant")
    if not accepted:
        return [edit]
    naming.require_fit(view, edit)
    return [edit, *groups.displaced_by(view, edit, old, drops)]


def _removals(view: View, cells: Cells, source: str, relation: str) -> list[Edit]:
    if relation is Relation.SYNONYM:
        return groups.removals(view, view[source], relation, cells.need("target"))
    if relation is Relation.MANNER:
        cells.get("hypernym")
    return linking.unlink(view, source, relation, cells.need("target"), _lemmas(cells, relation))


def _lemmas(cells: Cells, relation: str) -> linking.Lemmas:
    """Of a link between synsets, the target's lemma alone is just a name to read."""
    source, target = cells.get("source_lemma"), cells.get("target_lemma")
    of_synsets = not source and relation != Relation.ANTONYM and relation in (*Relation, *SYNSET_RELATIONS)
    return (None, None) if of_synsets else (source or None, target or None)


def _creation(view: View, cells: Cells, relation: str, accepted: bool) -> list[Edit]:
    """To create what the project has created is to agree with that, or to reword it."""
    parent = cells.get("synset") if relation is Aspect.SYNSET else cells.need("synset")
    parent = view.resolve(parent).id if parent and parent != cells.get("new_synset") else ""
    definition, examples = cells.get("definition"), cells.several("example")
    members, frames = cells.several("members"), cells.several("frames")
    pos, lexfile, word = cells.get("pos"), cells.get("lexfile"), cells.need("target")

    def create(view: View) -> list[Edit]:
        first, *rest = synsets.create(
            view, word, parent, definition, examples, pos=pos, lexfile=lexfile, members=members, frames=frames
        )
        if relation == "instance_hyponym":
            first = replace(first, relation=relation)
        elif relation not in (Aspect.SYNSET, first.relation):
            raise InputError(f'"{view[parent].name}" takes no new {relation}. Use {first.relation}.')
        return [first, *rest]

    if not accepted and parent:
        cells.get("new_synset")
        relation = Relation.HYPONYM if relation is Aspect.SYNSET else relation
        edit = naming.addition(view, parent, Relation.HYPONYM, word, definition=definition)
        return [replace(edit, relation=relation)]
    try:
        return _with_id(view, cells, create(view))
    except synsets.TwinError as error:
        if error.twin in view.snapshot.rows or cells.get("new_synset").lower() not in ("", error.twin):
            raise
        without_twin = View(view.snapshot, {parent: view[parent]} if parent else {})
        return _renamed(create(without_twin), error.twin)


def _with_id(view: View, cells: Cells, edits: list[Edit]) -> list[Edit]:
    """A row may choose the new synset's id, so that other rows can name it."""
    if not (id := cells.get("new_synset").lower()):
        return edits
    if not _NEW_ID.fullmatch(id) or id in view.snapshot.rows or (view.named(id) and id != edits[0].target):
        raise InputError(f"{id!r} cannot be the id of a new synset. Choose another, or leave the cell empty.")
    return _renamed(edits, id)


def _renamed(edits: list[Edit], id: str) -> list[Edit]:
    ids = {edits[0].target: id}
    return [replace(e, source=ids.get(e.source, e.source), target=ids.get(e.target, e.target)) for e in edits]


def _words(view: View, cells: Cells, source: str) -> list[str]:
    """Commas separate them too, unless a member has one."""
    cells.need("target", "members")
    words = cells.several("target", "members")
    if any("," in member for member in view[source].members):
        return words
    return [word for item in words for word in item.split(",") if word.strip()]
