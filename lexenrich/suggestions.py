"""A query, and the ranked candidates that answer it. All of these values are frozen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from lexenrich.records import Relation, lemma_key

FOLD_BELOW = 0.35  # with calibrated scores, about half of what is left on show is then accepted


class CandidateKey(NamedTuple):
    """What makes two suggestions the same: the synset if there is one, and otherwise the word."""

    target: str | None
    word: str

    @classmethod
    def of(cls, target: str | None, lemma: str = "") -> CandidateKey:
        return cls(target, "" if target else lemma_key(lemma))


@dataclass(frozen=True, slots=True)
class Query:
    synset: str
    relation: Relation
    hypernym: str | None = None  # for manner; the synset's first hypernym if not given


@dataclass(frozen=True, slots=True)
class PatternScore:
    pattern: str
    prompt: str  # the filled pattern, with ____ where the candidate goes
    probability: float


@dataclass(frozen=True, slots=True)
class Clusters:
    """The contextual vectors of the query's word and the candidate's, projected on a plane."""

    query: tuple[tuple[float, float], ...]
    candidate: tuple[tuple[float, float], ...]
    silhouette: float


@dataclass(frozen=True, slots=True)
class Evidence:
    sources: tuple[str, ...] = ()  # "cloze", "definition", "neighbours", "morphology", ...
    findings: tuple[str, ...] = ()  # sentences for a lexicographer: the dictionary's sense, sisters' words
    patterns: tuple[PatternScore, ...] = ()  # best first
    span: tuple[int, int] | None = None  # where the query's `gloss` names the candidate
    voters: tuple[str, ...] = ()  # neighbouring synsets whose links point at it
    reasons: tuple[tuple[str, float], ...] = ()  # what moved the score most, in log-odds
    clusters: Clusters | None = None


@dataclass(frozen=True, slots=True)
class Candidate:
    lemma: str
    target: str | None  # None for a synonym, and for a hyponym that needs a new synset
    score: float  # the chance that a curator accepts it
    source_lemma: str = ""  # antonym: the query's member that it opposes
    replaces: tuple[str, ...] = ()  # hypernym: it can only be accepted in place of these parents
    evidence: Evidence = Evidence()
    logit: float = 0.0  # the starting ranker's, against 0 for "none of these"
    features: Mapping[str, float] = field(default_factory=dict)  # "group.name"; absent means unknown
    attested: bool = True  # False for a word that no wordnet, reference or frequency list has

    @property
    def key(self) -> CandidateKey:
        return CandidateKey.of(self.target, self.lemma)

    @property
    def unlikely(self) -> bool:
        """Whether a list folds it away."""
        return self.score < FOLD_BELOW


@dataclass(frozen=True, slots=True)
class Suggestions:
    query: Query
    candidates: tuple[Candidate, ...]  # best first
    current: tuple[Candidate, ...] = ()  # today's hypernyms, scored on the same scale
    unoffered: tuple[Candidate, ...] = ()  # scored on request; the ranker would not have shown them
    model: str = ""
    ranker: str = ""
    provisional: bool = False  # the index is unfinished, so this list will improve
    homes: tuple[Candidate, ...] = ()  # for a word being placed: synsets that may already mean the same


@dataclass(frozen=True, slots=True)
class Doubt:
    """How likely a member or a parent is to be wrong."""

    subject: str  # the member, or the parent's id
    chance: float
    reason: str = ""
    correction: str = ""  # the member as it should be spelt, or the id of a better parent


@dataclass(frozen=True, slots=True)
class Doubts:
    synset: str
    members: tuple[Doubt, ...] = ()
    hypernyms: tuple[Doubt, ...] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    """How suggestions are computed. None means the default for the wordnet's language."""

    model: str | None = None
    device: str | None = None
    layer: int | None = None  # take contextual vectors from this layer of the masked LM
    patterns: tuple[str, ...] = ()  # the TOML text of each of the project's own pattern files
    disabled: frozenset[str] = frozenset()  # pattern ids
    corpus: Path | None = None
