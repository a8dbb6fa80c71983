"""How often a pattern's own predictions name a word that the wordnet knows to be right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil

from lexenrich.languages.patterns import Pattern
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.records import Progress, Relation, quiet
from lexenrich.training.baseline import Predictions, predictions
from lexenrich.training.patterns.pairs import KnownPair, hidden, known_pairs
from lexenrich.training.scores import Outcome, Scores
from lexenrich.wordnet.splits import Split
from lexenrich.wordnet.view import View

# Test concepts come first. Only a small wordnet goes on to those that patterns are mined from.
_MEASURED = (Split.TEST, Split.VALIDATION, Split.RERANKER, Split.FIRST_STAGE)


@dataclass(frozen=True, slots=True)
class Measured:
    pattern: Pattern
    scores: Scores | None  # None if no known pair fills it


class Trials:
    """Patterns run on known pairs, after which any mix of them is scored at no cost."""

    def __init__(
        self,
        ranker: Ranker,
        pairs: Sequence[KnownPair],
        patterns: Sequence[Pattern],
        progress: Progress = quiet,
    ) -> None:
        self.pairs = list(map(hidden, pairs))
        self._drawn: list[Predictions] = []
        for drawn in predictions(ranker, [Request(pair.view, pair.query) for pair in self.pairs], patterns):
            progress(f"Running {patterns[0].relation} patterns", len(self._drawn), len(pairs))
            self._drawn.append(drawn)

    def fused(self, patterns: Sequence[Pattern]) -> list[Outcome]:
        """For every pair: one that none of the patterns can take is a miss."""
        ids = [pattern.id for pattern in patterns]
        lists = (drawn.listed(ids) for drawn in self._drawn)
        return [
            Outcome([at for at, (_, word) in enumerate(listed, 1) if word in pair.answers], len(pair.answers))
            for pair, listed in zip(self.pairs, lists, strict=True)
        ]

    def alone(self, pattern: Pattern) -> list[Outcome]:
        """For the pairs that fill it."""
        outcomes = zip(self.fused([pattern]), self._drawn, strict=True)
        return [outcome for outcome, drawn in outcomes if pattern.id in drawn.rows]


def measure(
    ranker: Ranker, view: View, patterns: Sequence[Pattern], pairs: int, progress: Progress = quiet
) -> Iterator[Measured]:
    """Each on about `pairs` queries, shared between its parts of speech, and the same for its peers."""
    for relation in Relation:
        own = [pattern for pattern in patterns if pattern.relation is relation]
        outcomes: dict[str, list[Outcome]] = {pattern.id: [] for pattern in own}
        for pos in relation.parts_of_speech:
            for breadth in sorted({len(pattern.pos) for pattern in own if pos in pattern.pos}):
                peers = [pattern for pattern in own if pos in pattern.pos and len(pattern.pos) == breadth]
                sample = list(islice(known_pairs(view, relation, pos, _MEASURED), ceil(pairs / breadth)))
                trials = Trials(ranker, sample, peers, progress)
                for pattern in peers:
                    outcomes[pattern.id] += trials.alone(pattern)
        yield from (Measured(p, Scores.of(outcomes[p.id]) if outcomes[p.id] else None) for p in own)
