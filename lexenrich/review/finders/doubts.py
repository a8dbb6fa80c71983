"""Edits that take out or respell the members that `doubts` scores as wrong."""

from collections.abc import Iterable, Iterator, Sequence

from lexenrich.records import Relation, Synset
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.review.workspace import Workspace
from lexenrich.suggestions import Doubt
from lexenrich.wordnet.view import View


class DoubtedMembers:
    name = "doubted members"
    kinds = (Kind.WRONG_MEMBER, Kind.MALFORMED_MEMBER)
    relation = Relation.SYNONYM

    def __init__(self, project: Workspace) -> None:
        self._project = project

    def tasks(self, view: View) -> Iterable[tuple[float, str]]:
        from lexenrich.doubts.forms import Forms
        from lexenrich.doubts.members import suspects

        return ((promise, id) for id, promise in suspects(Forms(self._project.ranker.resources), view))

    def takes(self, view: View, synset: str) -> bool:
        return False  # the curator has just chosen its words

    def score(self, view: View, tasks: Sequence[str]) -> Iterator[list[ProposedEdit]]:
        from lexenrich.doubts.forms import Forms
        from lexenrich.doubts.members import member_doubts

        found = member_doubts(Forms(self._project.ranker.resources), view, tasks, only_suspects=True)
        for id, doubts in zip(tasks, found, strict=True):
            yield [_edit_of(view[id], doubt) for doubt in doubts]


def _edit_of(synset: Synset, doubt: Doubt) -> ProposedEdit:
    """A member whose right spelling is in the synset already can only go."""
    id, member, chance, reason = synset.id, doubt.subject, doubt.chance, doubt.reason
    if doubt.correction and doubt.correction not in synset.members:
        kind, spelling = Kind.MALFORMED_MEMBER, doubt.correction
        return ProposedEdit(kind, id, Relation.SYNONYM, "rename", spelling, None, (member,), chance, reason)
    return ProposedEdit(Kind.WRONG_MEMBER, id, Relation.SYNONYM, "remove", member, score=chance, why=reason)
