"""Decisions and the lists of suggestions that they answer."""

from dataclasses import replace

from lexenrich.curation.groups import row
from lexenrich.curation.ledger import Ledger
from lexenrich.curation.replay import MOVING
from lexenrich.records import Action, Edit, Relation, Verdict
from lexenrich.store.decision import Decision, Shown, seen_from
from lexenrich.suggestions import CandidateKey, Suggestions


def reject_rest(ledger: Ledger, shown: Suggestions) -> list[Decision]:
    query, rows = shown.query, []
    decided = decided_keys(ledger, ledger.view.resolve(query.synset).id, query.relation)
    for candidate in (c for c in shown.candidates if c.key not in decided):
        is_new = query.relation is Relation.HYPONYM and candidate.target is None
        action = Action.CREATE if is_new else Action.ADD
        edit = Edit(action, query.relation, query.synset, candidate.target, candidate.lemma)
        edit = replace(edit, source_lemma=candidate.source_lemma, hypernym=query.hypernym)
        rows.append(with_list(row(edit, Verdict.REJECT), shown))
    return rows


def decided_keys(ledger: Ledger, synset: str, relation: Relation) -> set[CandidateKey]:
    """What not to suggest again, from whichever end of a link it was decided. A skip decides nothing."""
    keys = set()
    for decision in ledger.log.select("standing", synset=[synset], lists=False):
        edit = decision.edit
        if edit.action in MOVING:  # the old spelling, or the word that left, is not wanted back
            if decision.wants and relation is Relation.SYNONYM and edit.source == synset:
                keys.add(CandidateKey.of(None, edit.senses[0].lemma))
        elif decision.wants is not None and seen_from(edit, synset) is relation:
            keys.add(CandidateKey.of(edit.target if edit.source == synset else edit.source, edit.lemma))
            if edit.action is Action.CREATE and edit.source == synset:
                keys.add(CandidateKey.of(None, edit.lemma))
    return keys


def with_list(decision: Decision, shown: Suggestions | None) -> Decision:
    """The decision with the list that it answers. A list for another question says nothing about it."""
    edit = decision.edit
    if shown is None or (shown.query.synset, shown.query.relation) != (edit.source, edit.relation):
        return replace(decision, typed=True)
    key = CandidateKey.of(None if edit.action is Action.CREATE else edit.target, edit.lemma)
    score = next((float(c.score) for c in shown.candidates if c.key == key), None)
    lines = tuple(Shown(c.target, c.lemma, float(c.score)) for c in shown.candidates)
    return replace(
        decision, score=score, model=shown.model, ranker=shown.ranker, shown=lines, typed=score is None
    )
