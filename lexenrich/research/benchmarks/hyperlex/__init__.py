"""HyperLex (Vulić et al. 2017), on the split whose parts share no word: how far is X a type of Y?"""

from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import StandardScaler

from lexenrich.errors import InputError
from lexenrich.evidence.resources import Resources
from lexenrich.ranking.trees import Features, to_matrix
from lexenrich.research.benchmarks.hyperlex import entailment
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.hyperlex import Pair, read_splits
from lexenrich.research.spearman import spearman
from lexenrich.wordnet.catalogue import open_view

_PENALTIES = (0.1, 0.3, 1.0)


def run(options: Options) -> Iterator[Row]:
    options.parts(())
    train, dev, test = read_splits(options.data_path("the folder that hyperlex-data.zip unpacks to"))
    pairs = [*train, *dev, *test[: options.queries]]
    view = open_view(options.wordnet or "oewn")
    if view.language != "en":
        raise InputError(
            f"HyperLex is in English, and {view.lexicon.specifier} is not. Give another --wordnet."
        )
    resources = Resources(view, options.settings)
    options.progress("Running the prompts", 0, 0)
    described = zip(
        entailment.cloze_scores(resources, pairs), entailment.word_features(resources, pairs), strict=True
    )
    closed = [cloze | words for cloze, words in described]
    opened = [row | entailment.link_features(view, pair) for row, pair in zip(closed, pairs, strict=True)]
    states = _kernel(entailment.question_states(resources.prompter.model, pairs), len(train))
    truth = np.array([pair.score for pair in pairs])

    def graded(rows: Sequence[Features]) -> np.ndarray:
        matrix = np.nan_to_num(to_matrix(rows, sorted({name for row in rows for name in row})))
        return _regress(states + _kernel(matrix, len(train)), truth[: len(train) + len(dev)], len(train))

    methods = {
        "word vectors' cosine": np.array([row["cluster.cosine"] for row in closed]),
        "one pattern": np.array([row[entailment.LEAD] for row in closed]),
        "without the wordnet's links": graded(closed),
        "with the wordnet's links": graded(opened),
    }
    tested = slice(len(train) + len(dev), None)
    for method, scores in methods.items():
        yield {"method": method, **_correlations(pairs[tested], scores[tested])}


def _kernel(features: np.ndarray, trained: int) -> np.ndarray:
    """The likeness of every pair to each of the first `trained`, which alone set the scale."""
    flat = features.reshape(len(features), -1)
    scaled = StandardScaler().fit(flat[:trained]).transform(flat)
    return rbf_kernel(scaled, scaled[:trained], gamma=0.25 / flat.shape[1]).astype(float)


def _regress(kernel: np.ndarray, known: np.ndarray, trained: int) -> np.ndarray:
    """Fitted on the training pairs. The development pairs, which follow them, choose the penalty."""
    centred = known - known[:trained].mean()
    fits = (
        KernelRidge(alpha=x, kernel="precomputed").fit(kernel[:trained], centred[:trained])
        for x in _PENALTIES
    )
    predictions = [fit.predict(kernel) for fit in fits]
    return min(predictions, key=lambda x: np.square(x[trained : len(known)] - centred[trained:]).sum())


def _correlations(pairs: Sequence[Pair], scores: np.ndarray) -> Row:
    row: Row = {"pairs": len(pairs)}
    for name, letters in ("Spearman", "nv"), ("nouns", "n"), ("verbs", "v"):
        chosen = [at for at, pair in enumerate(pairs) if pair.pos in letters]
        rho, _, _ = spearman(np.array([pairs[at].score for at in chosen]), scores[chosen])
        row[name] = None if np.isnan(rho) else rho
    return row
