"""Mines patterns. They are found with some known pairs, chosen on others, and reported on a third set."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from lexenrich.cache import digest
from lexenrich.errors import InputError
from lexenrich.languages import get_language
from lexenrich.languages.patterns import Pattern
from lexenrich.ranking.ranker import Ranker
from lexenrich.records import POS_NAMES, Progress, Relation, quiet
from lexenrich.training.patterns.harvest import harvest
from lexenrich.training.patterns.pairs import KnownPair, known_pairs
from lexenrich.training.patterns.precision import Measured, Trials
from lexenrich.training.scores import FEWEST, Scores, gain
from lexenrich.wordnet.splits import Split
from lexenrich.wordnet.view import View

_LEVELS = 3
_MOST_KEPT = 3  # each costs a prompt in every query from then on
_MARGIN = 2.0  # standard errors by which a pattern must raise MRR; the best of twelve gains one by luck


@dataclass(frozen=True, slots=True)
class Mined:
    """`tried` is scored on the pairs that did the choosing, and the rest on pairs that had no say."""

    tried: tuple[Measured, ...]
    kept: tuple[Pattern, ...]
    written: Scores | None = None  # the patterns in use, fused
    together: Scores | None = None  # the same with those kept
    best_written: Measured | None = None  # of those that, like a mined one, quote no definition
    best_mined: Measured | None = None
    gain: tuple[float, float] = (0.0, 0.0)  # of `together` over `written` in MRR, and its standard error


def mine(
    ranker: Ranker,
    view: View,
    relation: Relation,
    pos: str,
    corpus: Sequence[str] | None = None,
    *,
    pairs: int,
    tries: int = 12,
    progress: Progress = quiet,
) -> Mined:
    """With no `corpus`, from the wordnet's own definitions and examples."""
    choosing, testing = (
        list(islice(known_pairs(view, relation, pos, [s]), pairs)) for s in (Split.VALIDATION, Split.TEST)
    )
    if (fewest := min(len(choosing), len(testing))) < FEWEST:
        raise InputError(
            f"Mining needs {FEWEST} held-out {POS_NAMES[pos]} {relation} pairs, and has {fewest}. "
            "Use a larger wordnet, or raise --pairs."
        )
    progress("Finding known pairs in the text", 0, 0)
    written = [p for p in ranker.resources.patterns if p.ranked and p.relation is relation and pos in p.pos]
    found = _candidates(view, relation, pos, corpus, {pair.word for pair in choosing + testing})
    fresh = list(islice((p for p in found if p.text not in {w.text for w in written}), tries))
    if not fresh:
        return Mined((), ())
    trials = Trials(ranker, choosing, written + fresh, progress)
    kept = _chosen(trials, written, fresh)
    tried = sorted((_measured(trials, pattern) for pattern in fresh), key=_mrr, reverse=True)
    peers = (_measured(trials, pattern) for pattern in written if "definition" not in pattern.needs)
    leader = max(peers, key=_mrr, default=None)

    test = Trials(ranker, testing, list(dict.fromkeys([*written, *kept, tried[0].pattern])), progress)
    before, after = test.fused(written), test.fused(written + kept)
    best = _measured(test, leader.pattern) if leader else None, _measured(test, tried[0].pattern)
    return Mined(tuple(tried), tuple(kept), Scores.of(before), Scores.of(after), *best, gain(after, before))


def _candidates(
    view: View, relation: Relation, pos: str, corpus: Sequence[str] | None, held_out: set[str]
) -> Iterator[Pattern]:
    sources = [
        x
        for x in known_pairs(view, relation, pos, [Split.RERANKER, Split.FIRST_STAGE])
        if x.word not in held_out
    ]
    answers: dict[str, set[str]] = defaultdict(set)
    for pair in sources:
        answers[pair.word] |= pair.answers if corpus is None else pair.answers | _further(pair)
    sentences = chain.from_iterable(map(_own_text, sources)) if corpus is None else corpus
    origin = "definitions" if corpus is None else "a corpus"
    for text, pairs, _ in harvest(sentences, answers, get_language(view.language, view.knows), relation, pos):
        id = f"{relation}-mined-{digest(pos, text)[:6]}"
        yield Pattern(id, relation, (pos,), text, f"mined from {origin}, where it joins {pairs} known pairs")


def _further(pair: KnownPair) -> set[str]:
    """Running text skips levels: it says "dogs and other animals", and seldom "and other canines"."""
    view, id = pair.view, pair.query.synset
    if pair.query.relation is Relation.HYPERNYM:
        ids = [above for above, steps in view.ancestors(id).items() if steps <= _LEVELS]
    elif pair.query.relation is Relation.HYPONYM:
        ids = [below for child in view.hyponyms(id) for below in view.hyponyms(child)]
    else:
        ids = []
    return {member for id in ids for member in view[id].members}


def _own_text(pair: KnownPair) -> list[str]:
    """A borrowed definition is in another language, and so of no use."""
    synset = pair.view[pair.query.synset]
    return [f"{pair.word}: {synset.definition}", *synset.examples]


def _chosen(trials: Trials, written: list[Pattern], fresh: Sequence[Pattern]) -> list[Pattern]:
    """One at a time, whichever adds most to those before it."""
    kept: list[Pattern] = []
    while len(kept) < _MOST_KEPT:
        before = trials.fused(written + kept)
        gains = {p: gain(trials.fused([*written, *kept, p]), before) for p in fresh if p not in kept}
        clear = [pattern for pattern, (rise, error) in gains.items() if rise > _MARGIN * error]
        if not clear:
            break
        kept.append(max(clear, key=gains.__getitem__))
    return kept


def _measured(trials: Trials, pattern: Pattern) -> Measured:
    return Measured(pattern, Scores.of(trials.fused([pattern])))


def _mrr(measured: Measured) -> float:
    return measured.scores.mrr if measured.scores else 0.0
