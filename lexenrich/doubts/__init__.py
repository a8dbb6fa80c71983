"""How likely each of a synset's members and parents is to be wrong."""

from collections.abc import Iterator, Sequence

from lexenrich.doubts.forms import Forms
from lexenrich.doubts.members import member_doubts
from lexenrich.ranking.ranker import Ranker
from lexenrich.suggestions import Candidate, Doubt, Doubts, Suggestions
from lexenrich.wordnet.view import View


def doubts(
    ranker: Ranker, view: View, ids: Sequence[str], parents: Sequence[Suggestions]
) -> Iterator[Doubts]:
    """`parents` holds the hypernym list of each synset that has a hypernym."""
    lists = {found.query.synset: found for found in parents}
    for id, members in zip(ids, member_doubts(Forms(ranker.resources), view, ids), strict=True):
        yield Doubts(id, members, parent_doubts(lists[id]) if id in lists else ())


def parent_doubts(found: Suggestions) -> tuple[Doubt, ...]:
    """A parent is doubted as far as a curator would not accept it afresh."""
    rival = next(iter(found.candidates), None)
    return tuple(_parent_doubt(parent, rival) for parent in found.current)


def _parent_doubt(parent: Candidate, rival: Candidate | None) -> Doubt:
    id, chance = parent.target or "", 1 - parent.score
    if rival and rival.score > parent.score:
        return Doubt(id, chance, f"“{rival.lemma}” fits better.", rival.target or "")
    if chance > 0.5:
        return Doubt(id, chance, f"Little speaks for “{parent.lemma}”, though no other parent fits better.")
    return Doubt(id, chance, f"No other parent fits better than “{parent.lemma}”.")
