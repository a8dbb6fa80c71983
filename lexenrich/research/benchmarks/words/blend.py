"""Ranks words for a bare word, by a blend of the ranker's features learnt from the other entries."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import lightgbm
import numpy as np

from lexenrich.errors import InputError
from lexenrich.metrics import Ranks, first_hit
from lexenrich.ranking.trees import Features, to_matrix
from lexenrich.records import Relation
from lexenrich.research.benchmarks.options import Options
from lexenrich.research.benchmarks.words import open_book
from lexenrich.research.benchmarks.words.closed_book import ClosedBook
from lexenrich.research.benchmarks.words.entries import Entry, WordTest
from lexenrich.wordnet.catalogue import open_view

FOLDS = 5
_FROM_LINKS = 60
_ROUNDS = 250
_OPTIONS = {
    "objective": "binary",
    "learning_rate": 0.04,
    "num_leaves": 16,
    "min_data_in_leaf": 40,
    "lambda_l2": 20,
    "feature_fraction": 0.4,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}
_SHARPNESS = 6  # how much more the answers of a near word count than those of a far one


class Question(NamedTuple):
    file: str
    pos: str
    entry: Entry
    vector: np.ndarray  # the entry's word's
    candidates: Mapping[str, Features]


def ranks(options: Options, tests: Sequence[WordTest], code: str, wordnet: str) -> dict[str, list[Ranks]]:
    closed, opened = _questions(options, tests, code, wordnet)
    options.progress("Learning the blend", 0, 0)
    found = {
        "fused patterns": [
            _rank(q, [x.get("cloze.fused", -99) for x in q.candidates.values()]) for q in closed
        ],
        "ranker, closed book, no answer counts": cross_validate(closed, options.seed, counts=False),
        "ranker, closed book": cross_validate(closed, options.seed),
        "ranker, open book": cross_validate(opened, options.seed),
    }
    return {
        method: [[rank for q, rank in zip(closed, ranked, strict=True) if q.file == t.name] for t in tests]
        for method, ranked in found.items()
    }


def cross_validate(questions: Sequence[Question], seed: int, *, counts: bool = True) -> list[int | None]:
    """Folds go by word, so an entry is never learnt from under another file's name either."""
    words = sorted({question.entry.word for question in questions})
    if len(words) < FOLDS:
        raise InputError(
            f"The ranker learns from the other entries, so it needs {FOLDS} words. Give it more."
        )
    random.Random(seed).shuffle(words)
    names = sorted({name for q in questions for features in q.candidates.values() for name in features})
    fixed = [to_matrix([*q.candidates.values()], names) for q in questions]
    right = [np.array([word in q.entry.answers for word in q.candidates], bool) for q in questions]
    found: list[int | None] = [None] * len(questions)
    for fold in range(FOLDS):
        held = set(words[fold::FOLDS])
        learnt = [at for at, q in enumerate(questions) if q.entry.word not in held]
        matrices = fixed
        if counts:
            tallies = answer_counts(questions, [questions[at] for at in learnt])
            matrices = [np.hstack(both) for both in zip(fixed, tallies, strict=True)]
        matrix, labels = (np.concatenate([x[at] for at in learnt]) for x in (matrices, right))
        trees = lightgbm.train(_OPTIONS, lightgbm.Dataset(matrix, labels), _ROUNDS)
        for at, question in enumerate(questions):
            if question.entry.word in held and question.candidates:
                found[at] = _rank(question, trees.predict(matrices[at], num_threads=1))
    return found


def answer_counts(questions: Sequence[Question], known: Sequence[Question]) -> Iterator[np.ndarray]:
    """How often each candidate answers other words: in this file, near this word, and in any file.

    LRCos learns the same. A candidate's own entry is not looked in for the question's word.
    """
    answering: dict[tuple[str, str], list[int]] = defaultdict(list)
    for at, other in enumerate(known):
        for answer in other.entry.answers:
            answering[other.pos, answer].append(at)
    vectors = np.stack([other.vector for other in known])
    for question in questions:
        others = np.array([other.entry.word != question.entry.word for other in known])
        fellows = others & np.array([other.file == question.file for other in known])
        near = np.exp(_SHARPNESS * vectors @ question.vector)
        weights = np.stack([fellows, fellows * near, others, others * near], axis=1)
        weights /= np.maximum(weights.sum(0), 1e-9)
        rows = [weights[answering.get((question.pos, word), [])].sum(0) for word in question.candidates]
        yield np.array(rows, np.float32).reshape(-1, 4)


def _rank(question: Question, scores: Sequence[float] | np.ndarray) -> int | None:
    words = list(question.candidates)
    return first_hit(
        words[at] in question.entry.answers for at in np.argsort(-np.array(scores), kind="stable")
    )


def _questions(
    options: Options, tests: Sequence[WordTest], code: str, wordnet: str
) -> tuple[list[Question], list[Question]]:
    """Each entry closed book, and open book."""
    view = open_view(wordnet)
    if view.language != code:
        raise InputError(f"{view.lexicon.specifier} is not in this test's language. Give another --wordnet.")
    book = ClosedBook(view, options.settings)
    word_index = book.resources.word_index
    for done in word_index.index.build():
        options.progress("Indexing words", done, len(word_index.words))
    closed, opened = [], []
    for done, test in enumerate(tests):
        options.progress("Describing candidates", done, len(tests))
        contexts = book.contexts(test)
        clues = [open_book.clues(view, context.synset.name, context.pos) for context in contexts]
        pools = book.describe(contexts, [open_book.likeliest(x, test.relation, _FROM_LINKS) for x in clues])
        kind = {f"relation.{relation}": relation is test.relation for relation in Relation}
        for entry, context, linked, pool in zip(test.entries, contexts, clues, pools, strict=True):
            asked = test.name, context.pos, entry, word_index.vectors([entry.word])[0]
            own = {p.lemma: p.features | kind for p in pool if [*p.sources] != ["request"]}
            every = {
                p.lemma: p.features
                | kind
                | linked.get(p.lemma, {})
                | open_book.standing(view, entry.word, p.lemma, context.pos)
                for p in pool
            }
            closed.append(Question(*asked, own))
            opened.append(Question(*asked, every))
    return closed, opened
