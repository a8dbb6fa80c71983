"""Decisions gathered by the query that they answer, each with a view in which it can be asked again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from lexenrich.curation.replay import in_working_order
from lexenrich.records import Action, Edit, Relation, Verdict, lemma_key
from lexenrich.rules import holds
from lexenrich.store.decision import Decision, is_mark
from lexenrich.suggestions import Query
from lexenrich.wordnet import hiding
from lexenrich.wordnet.view import View


def label(target: str | None, lemma: str) -> str:
    """What a verdict and a candidate are matched by: the synset if there is one, or else the word."""
    return target or lemma_key(lemma)


@dataclass(slots=True)
class Question:
    query: Query
    accepted: dict[str, Decision] = field(default_factory=dict)  # by label
    rejected: set[str] = field(default_factory=set)
    kept: set[str] = field(default_factory=set)  # today's links that the curator stood by
    fine: bool = False  # the curator stood by all of them
    time: str = ""  # of the latest decision
    support: tuple[Edit, ...] = ()  # what the project added without which it could not be asked
    hidden: tuple[Edit, ...] = ()  # answers that the installed wordnet holds already

    def view(self, base: View) -> View:
        """The installed wordnet, so no answer is in it, and one more decision outdates no other query."""
        view, id = base.apply(self.support), self.query.synset
        if not self.hidden:
            return view
        if self.query.relation is Relation.SYNONYM:
            words = {lemma_key(edit.lemma) for edit in self.hidden}
            return hiding.without_members(view, id, [m for m in view[id].members if lemma_key(m) in words])
        if self.query.relation is Relation.ANTONYM:
            return hiding.without_antonyms(view, id)
        return view.apply(replace(edit, action=Action.REMOVE) for edit in self.hidden)


def questions(base: View, decisions: Sequence[Decision], context: Sequence[Decision] = ()) -> list[Question]:
    """Oldest first. `context` has further decisions, which are not asked but may give synsets and words.

    What was accepted in bulk is never asked: it is the ranker's own opinion, and no curator's.
    """
    found: dict[Query, Question] = {}
    for decision in decisions:
        edit = decision.edit
        confirms = (
            is_mark(edit) and decision.verdict is Verdict.CONFIRM and edit.relation is Relation.HYPERNYM
        )
        relation = edit.suggested_relation
        if relation and not decision.unreviewed and (confirms or decision.wants is not None):
            query = Query(edit.source, relation, edit.hypernym)
            _note(found.get(query) or found.setdefault(query, Question(query)), decision)
    additions = _Additions(base, [*context, *decisions])
    for question in found.values():
        question.support = additions.needed_by(question)
        question.hidden = tuple(d.edit for d in question.accepted.values() if _is_there(base, d.edit))
    asked = (q for q in found.values() if additions.can_ask(q.query))
    return sorted(asked, key=lambda question: question.time)


def _note(question: Question, decision: Decision) -> None:
    edit = decision.edit
    name = label(None if edit.action is Action.CREATE else edit.target, edit.lemma)
    question.time = max(question.time, decision.time)
    if is_mark(edit):
        question.fine = True
    elif not decision.wants:
        question.rejected.add(name)
    elif decision.verdict is Verdict.ACCEPT:
        question.accepted[name] = decision
    else:
        question.kept.add(name)


def _is_there(base: View, edit: Edit) -> bool:
    """In any spelling of a member, and between any two members of antonyms."""
    if edit.source not in base:
        return False
    if edit.relation is Relation.SYNONYM:
        return lemma_key(edit.lemma) in map(lemma_key, base[edit.source].members)
    if edit.relation is Relation.ANTONYM:
        return any(link.target == edit.target for link in base[edit.source].antonyms)
    return holds(base, edit)


class _Additions:
    """The synsets and members that the project has added."""

    def __init__(self, base: View, decisions: Iterable[Decision]) -> None:
        self._base = base
        self._creations: dict[str | None, Decision] = {}
        self._members: dict[str | None, list[Decision]] = defaultdict(list)
        for decision in (d for d in decisions if d.verdict is Verdict.ACCEPT):
            if decision.edit.action is Action.CREATE:
                self._creations[decision.edit.target] = decision
            elif decision.edit.relation is Relation.SYNONYM:
                self._members[decision.edit.source].append(decision)

    def can_ask(self, query: Query) -> bool:
        """A rejection may outlive a new synset, or be about a relation that its synset cannot take."""
        base, id = self._base, query.synset
        if not all(x is None or x in self._creations or x in base for x in (id, query.hypernym)):
            return False
        return (base.pos(id) if id in base else id[-1]) in query.relation.parts_of_speech

    def needed_by(self, question: Question) -> tuple[Edit, ...]:
        """A synset that was made in the same edit as an answer stays out: it could not have been offered."""
        query, answers = question.query, question.accepted.values()
        targets = [
            d.edit.target
            for d in answers
            if not (made := self._creations.get(d.edit.target)) or (made is not d and made.group != d.group)
        ]
        created: dict[str | None, Decision] = {}
        for id in query.synset, query.hypernym, *targets:
            while id and id in self._creations and id not in created:
                created[id] = self._creations[id]
                id = created[id].edit.source
        worded = [id for id in targets if id in self._members and self._is_empty(id)]
        worded += [] if query.relation is Relation.SYNONYM else [query.synset]
        needed = [*created.values(), *(d for id in worded for d in self._members.get(id, ()))]
        return tuple(d.edit for d in in_working_order(needed)) if needed else ()

    def _is_empty(self, id: str | None) -> bool:
        return bool(id and id in self._base and not self._base[id].members)
