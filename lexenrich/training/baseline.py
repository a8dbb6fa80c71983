"""The papers' method: the masked LM's own predictions, with no other source and no ranker."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import batched

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.prompting import ClozeAnswers
from lexenrich.index.vectors import best
from lexenrich.languages.patterns import Pattern
from lexenrich.ranking.pipeline import Request
from lexenrich.ranking.ranker import Ranker
from lexenrich.relations import method_of
from lexenrich.suggestions import CandidateKey

FUSED = "fused"
LENGTH = 30
_PIECES = 200  # of each pattern's likeliest; about a fifth of them are lemmas of the right kind
_CHUNK = 16

Guess = tuple[str | None, str]
"""A word's first sense (None for a synonym or an unknown word), and the word."""


class Predictions:
    """What each pattern drew for one query's first member, cut to the pieces that any of them favours."""

    def __init__(
        self,
        context: QueryContext,
        exclude: set[CandidateKey],
        pieces: Sequence[str],
        rows: dict[str, np.ndarray],
    ) -> None:
        tops = (best(row, _PIECES).tolist() for row in rows.values())
        columns = sorted({column for top in tops for column in top})
        self.rows = {id: row[columns] for id, row in rows.items()}
        self._guess = cache(lambda at: _guess(context, pieces[columns[at]].lower(), exclude))

    def listed(self, ids: Sequence[str], length: int = LENGTH) -> list[Guess]:
        """The best words of these patterns, fused as the ranker fuses them."""
        rows = np.array([self.rows[id] for id in ids if id in self.rows])
        found: dict[Guess, None] = {}
        for at in np.argsort(-ClozeAnswers([], [], rows, rows, None).fused).tolist() if len(rows) else ():
            if guess := self._guess(at):
                found[guess] = None
                if len(found) == length:
                    break
        return list(found)


def pattern_lists(
    ranker: Ranker, requests: Sequence[Request], patterns: Sequence[Pattern] | None = None
) -> list[dict[str, list[Guess]]]:
    """For each request, the list of every pattern that can be filled, in their order, and then `FUSED`.

    `patterns` are by default those that the ranker runs, whose prompts are then in the cache already.
    """
    return [
        {**{id: found.listed([id]) for id in found.rows}, FUSED: found.listed([*found.rows])}
        for found in predictions(ranker, requests, patterns)
    ]


def predictions(
    ranker: Ranker, requests: Sequence[Request], patterns: Sequence[Pattern] | None = None
) -> Iterator[Predictions]:
    for chunk in batched(requests, _CHUNK, strict=False):
        with ranker.resources.turns.take():
            found = _predict(ranker, chunk, patterns)
        yield from found


def _predict(
    ranker: Ranker, requests: Sequence[Request], patterns: Sequence[Pattern] | None
) -> list[Predictions]:
    resources, cloze = ranker.resources, ranker.resources.prompter
    contexts = [
        QueryContext(resources, r.view, r.query, method_of(r.query.relation).answers) for r in requests
    ]
    plans = [
        {
            pattern.id: prompts
            for pattern in (cloze.patterns(context.relation, context.pos) if patterns is None else patterns)
            if pattern.relation is context.relation and (prompts := cloze.fill(context, pattern))
        }
        for context in contexts
    ]
    rows = iter(
        np.exp(cloze.model.log_probs([p for plan in plans for group in plan.values() for p in group]))
    )
    return [
        Predictions(
            context,
            set(request.exclude),
            cloze.model.vocabulary,
            {id: np.mean([next(rows) for _ in group], axis=0) for id, group in plan.items()},
        )
        for request, context, plan in zip(requests, contexts, plans, strict=True)
    ]


def _guess(context: QueryContext, piece: str, exclude: set[CandidateKey]) -> Guess | None:
    lemma = context.lemma_of(piece) if piece.isalpha() else None
    if not lemma or lemma in context.lemmas:
        return None
    senses = context.view.senses(lemma, context.answer_pos)
    may_be_new = context.answers.words
    if not senses and not (may_be_new and len(piece) > 4):  # a short unknown piece only starts a word
        return None
    target = senses[0] if senses and context.answers.synsets else None
    return None if CandidateKey.of(target, lemma) in exclude else (target, lemma)
