"""Edits that are the best candidates of ranked lists, with the scores that `suggest` gives them."""

from collections.abc import Iterable, Iterator, Sequence

from lexenrich.records import Relation
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.review.workspace import Workspace
from lexenrich.suggestions import Candidate, Suggestions
from lexenrich.wordnet.view import View

_KINDS = {
    Relation.SYNONYM: (Kind.MISSING_MEMBER, Kind.EMPTY_CONCEPT),
    Relation.HYPERNYM: (Kind.MISSING_PARENT, Kind.WRONG_PARENT),
    Relation.ANTONYM: (Kind.MISSING_ANTONYM,),
    Relation.MANNER: (Kind.MISSING_MANNER,),
}
_CANDIDATES = {Relation.SYNONYM: 5, Relation.HYPERNYM: 2, Relation.ANTONYM: 1, Relation.MANNER: 1}  # a list
_UPWARD = {"hypernym", "instance_hypernym"}
_LIKELIER_RIGHT_THAN_WRONG = 0.5  # a parent below this goes when another comes


class RankedLists:
    def __init__(self, project: Workspace, relation: Relation) -> None:
        self._project = project
        self.relation = relation
        self.name = f"{relation}s"
        self.kinds = _KINDS[relation]

    def tasks(self, view: View) -> Iterable[tuple[float, str]]:
        found = self._project.ranker.promising(view, self.relation)
        promises = {id: promise for id, promise in found if self.takes(view, id)}
        if self.relation is Relation.HYPERNYM:  # every noun but the root needs a parent
            nouns = map(view.snapshot.decode, view.ids("n"))
            promises |= {noun.id: 1.0 for noun in nouns if not noun.links.keys() & _UPWARD}
        return ((promise, id) for id, promise in promises.items())

    def takes(self, view: View, synset: str) -> bool:
        if self.relation is Relation.MANNER and not view.hypernyms(synset):
            return False
        return view.pos(synset) in self.relation.parts_of_speech

    def score(self, view: View, tasks: Sequence[str]) -> Iterator[list[ProposedEdit]]:
        top = _CANDIDATES[self.relation]
        for found in self._project.suggest_many(tasks, self.relation, top, remember=False):
            yield [edit_of(view, found, candidate) for candidate in found.candidates]


def edit_of(view: View, found: Suggestions, candidate: Candidate) -> ProposedEdit:
    """The edit that accepts a candidate of a list."""
    synset, relation = view[found.query.synset], found.query.relation
    kind, replaces = _KINDS[relation][0], candidate.replaces
    weakest = min(found.current, key=lambda parent: parent.score, default=None)
    if not replaces and weakest and weakest.target and weakest.score < _LIKELIER_RIGHT_THAN_WRONG:
        replaces = (weakest.target,)
    if relation is Relation.SYNONYM and not synset.members:
        kind = Kind.EMPTY_CONCEPT
    elif replaces:
        kind = Kind.WRONG_PARENT
    way_of = found.query.hypernym or next(iter(view.hypernyms(synset.id)), None)
    return ProposedEdit(
        kind,
        synset.id,
        relation,
        "add",
        candidate.lemma,
        candidate.target,
        replaces,
        candidate.score,
        reason_for(candidate),
        candidate.source_lemma or (synset.name if relation is Relation.ANTONYM else ""),
        way_of if relation is Relation.MANNER else None,
        model=found.model,
        ranker=found.ranker,
    )


def reason_for(candidate: Candidate) -> str:
    """The evidence that a lexicographer would look at first."""
    evidence = candidate.evidence
    if evidence.findings:
        return " ".join(evidence.findings[:2])
    if evidence.span:
        return "The definition names it."
    if evidence.voters:
        return "Synsets of similar meaning point to it."
    if evidence.patterns:
        return f"It fills the blank in “{evidence.patterns[0].prompt}”."
    return f"Proposed by: {', '.join(evidence.sources) or 'the ranker'}."
