"""How likely each of a synset's members and parents is to be wrong."""

from collections.abc import Iterator, Sequence

from lexenrich.ranking.ranker import Ranker
from lexenrich.suggestions import Doubt, Doubts, Suggestions
from lexenrich.wordnet.view import View


def doubts(
    ranker: Ranker, view: View, ids: Sequence[str], parents: Sequence[Suggestions]
) -> Iterator[Doubts]:
    """`parents` holds the hypernym list of each synset that has a hypernym."""
    lists = {found.query.synset: found for found in parents}
    for id in ids:
        yield Doubts(id, (), parent_doubts(view, lists[id]) if id in lists else ())


def parent_doubts(view: View, found: Suggestions) -> tuple[Doubt, ...]:
    """A parent is doubted as far as a curator would not accept it afresh."""
    rival = next(iter(found.candidates), None)
    return tuple(
        Doubt(parent.target or "", 1 - parent.score, f"“{rival.lemma}” fits better.", rival.target or "")
        if rival and rival.score > parent.score
        else Doubt(parent.target or "", 1 - parent.score)
        for parent in found.current
    )
