"""Questions with the lists that the ranker gives for them. The lists are kept, compactly, in the cache."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from sys import intern
from typing import NamedTuple

import msgspec
import numpy as np

from lexenrich import cache
from lexenrich.ranking.probe import FeatureMatrix
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.records import Progress, Relation, quiet
from lexenrich.suggestions import CandidateKey, Suggestions
from lexenrich.training import baseline
from lexenrich.training.questions import Question, label
from lexenrich.training.scores import Outcome
from lexenrich.wordnet.changes import LINK_NAMES
from lexenrich.wordnet.view import View

CACHE_NAME = "judged-lists"
_RANKED_AT_ONCE = 8  # few, since the UI's own lists wait their turn behind them
_READ_AT_ONCE = 900


@dataclass(frozen=True, slots=True)
class JudgedList:
    """A ranked list, and the verdicts on its rows. Today's hypernyms follow the `offered` rows."""

    synset: str
    pos: str
    features: FeatureMatrix
    offered: int
    right: np.ndarray
    wrong: np.ndarray
    answers: int  # accepted, whether or not they are in the list
    time: str = ""
    patterns: dict[str, tuple[int, ...]] = field(default_factory=dict)  # where each one's list has answers
    provisional: bool = False

    def order(self, logits: np.ndarray) -> np.ndarray:
        """The offered rows, best first."""
        return np.argsort(-logits[: self.offered], kind="stable")

    def outcome(self, logits: np.ndarray) -> Outcome:
        return Outcome((np.flatnonzero(self.right[self.order(logits)]) + 1).tolist(), self.answers)

    @property
    def judged_below_first(self) -> bool:
        """If not, as in the sweep, its verdict says nothing of how the other suggestions compare."""
        return bool((self.right | self.wrong)[self.order(self.features.start)[1:]].any())

    def verdicts(self) -> np.ndarray:
        """The rows whose verdicts say how likely a suggestion is to be accepted.

        An answer picked from below unjudged rows does not: those passed over would never count against it.
        """
        order = self.order(self.features.start)
        read = np.logical_and.accumulate((self.right | self.wrong)[order])
        return order[self.wrong[order] | read]


class StoredList(NamedTuple):
    """What the ranker and the patterns say of a query. It owes nothing to any verdict."""

    pos: str
    labels: list[str]
    offered: int
    names: str
    values: bytes
    start: list[float]
    patterns: dict[str, str]
    provisional: bool

    @classmethod
    def of(cls, view: View, found: Suggestions, guesses: dict[str, list[baseline.Guess]]) -> StoredList:
        features = FeatureMatrix.of(view, found)
        return cls(
            view.pos(found.query.synset),
            [label(c.target, c.lemma) for c in found.candidates + found.current],
            len(found.candidates),
            "\t".join(features.names),
            features.values.tobytes(),
            features.start.tolist(),
            {id: "\t".join(label(*guess) for guess in listed) for id, listed in guesses.items()},
            found.provisional,
        )

    def judged(self, question: Question) -> JudgedList:
        names, accepted = tuple(map(intern, self.names.split("\t"))), question.accepted
        values = np.frombuffer(self.values, np.float16).reshape(len(self.labels), len(names))
        wrong = np.array([name in question.rejected for name in self.labels], bool)
        right = np.array([name in accepted for name in self.labels], bool)
        right[self.offered :] = [
            question.fine or name in question.kept for name in self.labels[self.offered :]
        ]
        patterns = {id: _first_places(accepted, listed.split("\t")) for id, listed in self.patterns.items()}
        return JudgedList(
            question.query.synset,
            self.pos,
            FeatureMatrix(names, values, np.array(self.start)),
            self.offered,
            right & ~wrong,
            wrong,
            len(accepted),
            question.time,
            patterns,
            self.provisional,
        )


def _first_places(answers: Iterable[str], listed: list[str]) -> tuple[int, ...]:
    """A pattern may name one synset twice, as "car" and as "automobile". That finds one answer."""
    return tuple(sorted(listed.index(name) + 1 for name in answers if name in listed))


def judged_lists(ranker: Ranker, asked: Sequence[Question], progress: Progress = quiet) -> list[JudgedList]:
    """Only what the cache lacks is ranked. An answer is never put in a list: the ranker finds it or not."""
    kept, decode = cache.KeyValueCache(CACHE_NAME), msgspec.msgpack.Decoder(StoredList).decode
    keys = [cache_key(ranker, question) for question in asked]
    found: dict[int, JudgedList] = {}
    for start in range(0, len(asked), _READ_AT_ONCE):
        part = keys[start : start + _READ_AT_ONCE]
        stored = kept.get(part)
        found |= {
            at: decode(stored[key]).judged(asked[at]) for at, key in enumerate(part, start) if key in stored
        }
    missing = [at for at in range(len(asked)) if at not in found]
    for start in range(0, len(missing), _RANKED_AT_ONCE):
        progress("Ranking the decided queries", start, len(missing))
        chunk = missing[start : start + _RANKED_AT_ONCE]
        requests = [Request(asked[at].view(ranker.resources.base), asked[at].query) for at in chunk]
        fresh = dict(zip(chunk, ranked(ranker, requests), strict=True))
        kept.put({keys[at]: msgspec.msgpack.encode(x) for at, x in fresh.items() if not x.provisional})
        found |= {at: listed.judged(asked[at]) for at, listed in fresh.items()}
    return [found[at] for at in range(len(asked))]


def cache_key(ranker: Ranker, question: Question) -> str:
    resources, query = ranker.resources, question.query
    code = cache.source_digest(__name__, baseline)
    return cache.digest(
        code, ranker.key_for(query.relation), resources.base.key, query, question.support, question.hidden
    )


def ranked(ranker: Ranker, requests: Sequence[Request]) -> list[StoredList]:
    lists = ranker.rank_many(requests, remember=False)
    guesses = baseline.pattern_lists(ranker, [Request(r.view, r.query, _linked(r)) for r in requests])
    return list(map(StoredList.of, (request.view for request in requests), lists, guesses, strict=True))


def _linked(request: Request) -> list[CandidateKey]:
    """The ranker offers nothing that is there already, so the patterns are not charged for it either."""
    synset, relation = request.view[request.query.synset], request.query.relation
    if relation is Relation.ANTONYM:
        return [CandidateKey.of(link.target) for link in synset.antonyms]
    return [CandidateKey.of(id) for id in synset.linked(LINK_NAMES.get(relation, ""))]
