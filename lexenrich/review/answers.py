"""Proposed edits as decisions: whether one can still be made, and the rows that answer it."""

from collections.abc import Sequence
from pathlib import Path

from lexenrich import rules
from lexenrich.errors import InputError
from lexenrich.records import Action, Edit, Relation, lemma_key
from lexenrich.review.proposals import ProposedEdit
from lexenrich.review.workspace import Workspace
from lexenrich.store.decision import Decision
from lexenrich.suggestions import Candidate, Query, Suggestions
from lexenrich.wordnet.view import View


def applies(view: View, edit: ProposedEdit) -> bool:
    if edit.relation is None or edit.synset not in view or edit.action == "rename":
        return False
    made = Edit(Action(edit.action), edit.relation, edit.synset, edit.target, edit.lemma, edit.source_lemma)
    return rules.holds(view, made) if edit.action == "remove" else rules.offer(view, made) is not None


def is_answer(decision: Decision, edit: ProposedEdit) -> bool:
    made = decision.edit
    if edit.target:
        return {made.source, made.target} == {edit.synset, edit.target}
    return made.relation is edit.relation and lemma_key(made.lemma) == lemma_key(edit.lemma)


def decide(
    project: Workspace, edit: ProposedEdit, verdict: str, definition: str, example: str, note: str
) -> list[Decision]:
    relation, target = edit.relation or Relation.SYNONYM, edit.target or edit.lemma
    if edit.action == "remove":
        if verdict == "accept":
            return project.remove(edit.synset, relation, target, note=note)
        return project.decide(edit.synset, relation, target, "confirm" if verdict == "reject" else verdict)
    candidate = Candidate(edit.lemma, edit.target, edit.score)
    return project.decide(
        edit.synset,
        relation,
        target,
        verdict,
        replace=edit.replaces if verdict == "accept" else (),
        source_lemma=edit.source_lemma or None,
        target_lemma=edit.lemma if edit.target else None,
        definition=definition,
        example=example,
        shown=Suggestions(Query(edit.synset, relation), (candidate,), model=edit.model, ranker=edit.ranker),
        note=note,
    )


def accept_unreviewed(project: Workspace, edits: Sequence[ProposedEdit], note: str) -> list[Decision]:
    raise InputError("This project file cannot mark edits as unreviewed.")


def write_table(project: Workspace, edits: Sequence[ProposedEdit], path: Path) -> None:
    raise InputError("A table cannot hold proposed edits.")


def accepts(decision: Decision, edit: ProposedEdit) -> bool:
    return decision.wants == (edit.action != "remove")
