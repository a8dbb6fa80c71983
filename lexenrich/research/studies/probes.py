"""Can a small model read the adverb, or the HyperLex score, from a pair's vectors? (sections 5.4 and 6.3)"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexenrich.errors import InputError
from lexenrich.languages.patterns import Prompt
from lexenrich.metrics import first_hit, hits, unit
from lexenrich.records import POS_NAMES
from lexenrich.research.hyperlex import Pair, Splits
from lexenrich.research.spearman import spearman
from lexenrich.research.static_vectors import read_vectors
from lexenrich.research.studies import charts, fitting, pairs
from lexenrich.research.studies.contexts import Contexts, alone
from lexenrich.research.studies.fitting import Part, Probe
from lexenrich.research.studies.results import Result, Row, Table
from lexenrich.research.studies.subject import Subject
from lexenrich.research.studies.triples import Triples

WIDTHS = (64, 300, 500)
_FEWEST = (8, 1, 3)  # training, validation and test items

Uses = Callable[[str, str], list[Prompt]]


@dataclass(frozen=True)
class Plan:
    layers: Sequence[int] = ()  # the embeddings if empty, as in the thesis
    combinations: Sequence[str] = ()  # all of them if empty
    widths: Sequence[int] = ()  # if empty, the thesis's three for `all`, and the narrowest for the rest
    vectors: Path | None = None  # static vectors of adverbs
    seed: int = 0


class Task(NamedTuple):
    """Something to predict. Each list has the training, the validation and the test items."""

    where: Row
    words: list[list[tuple[np.ndarray, np.ndarray]]]  # the hyponym's vectors and the hypernym's
    targets: list[np.ndarray]
    classes: int | None
    mark: Callable[[np.ndarray], Row]  # scores predictions for the test items
    baseline: Row


def run(
    subject: Subject,
    triples: Triples,
    contexts: Contexts,
    hyperlex: tuple[Sequence[Pair], Splits] | None,
    plan: Plan,
) -> Iterator[Result]:
    static = _static(plan.vectors, triples) if plan.vectors else None
    sources: dict[str, Uses] = {"isolation": lambda word, pos: alone(word), "context": contexts.of}
    tables: dict[str, list[Row]] = {"adverb": [], "score": []}
    sizes: list[Row] = []
    curves: list[Row] = []
    for layer in subject.checked(plan.layers or [0]):
        for source, uses in sources.items():
            tasks = [("adverb", x) for x in _adverb_tasks(subject, triples, uses, layer, static, plan.seed)]
            if hyperlex:
                tasks += [("score", x) for x in _score_tasks(subject, *hyperlex, uses, layer, plan.seed)]
            panels: dict[str, Sequence[Row]] = {}
            for table, task in tasks:
                where = task.where | {"vectors": source, "layer": layer}
                counts = dict(zip(("training", "validation", "test"), map(len, task.words), strict=True))
                sizes.append(where | counts | {"probed": bool(task.targets)})
                for probe, how, scores in _probed(subject, task, plan) if task.targets else ():
                    tables[table].append(where | how | scores)
                    curves += [where | how | point for point in probe.curve]
                    if how["combination"] == (plan.combinations or ["all"])[0]:
                        panels[f"{task.where['target']}: {probe.name}"] = probe.curve
            if panels:
                yield charts.learning_curves(f"{source}-layer-{layer}", panels)
    if not curves:
        raise InputError(
            f"{len(triples.items)} triples are too few to split and probe. Use a larger wordnet."
        )
    yield Table("coverage", f"Items with vectors; contexts are from {contexts.source}", sizes)
    titles = {
        "adverb": f"Finding the adverb (triples {triples.origin}). rare_P@1 leaves out the commonest one",
        "score": "Spearman with the HyperLex score",
    }
    yield from (Table(name, titles[name], rows) for name, rows in tables.items() if rows)
    yield Table("curves", "Learning curves", curves, [])


def _probed(subject: Subject, task: Task, plan: Plan) -> Iterator[tuple[Probe, Row, Row]]:
    """Each probe beside its control: the same probe, fitted to shuffled labels and tested on true ones."""
    rng = np.random.default_rng(plan.seed)
    names = list(dict.fromkeys(plan.combinations or fitting.COMBINATIONS))
    for done, name in enumerate(names):
        subject.progress(f"Probing for the {task.where['target']}", done, len(names))
        inputs = ([fitting.combined(name, *both) for both in part] for part in task.words)
        train, dev, test = fitting.reduced([Part(*x) for x in zip(inputs, task.targets, strict=True)])
        shuffled = [part._replace(targets=rng.permutation(part.targets)) for part in (train, dev)]
        for width in (None, *(plan.widths or (WIDTHS if name == "all" else WIDTHS[:1]))):
            probe = Probe(width, task.classes, plan.seed).fit(train, dev, curve=not done)
            control = Probe(width, task.classes, plan.seed).fit(*shuffled, curve=False)
            chance = {f"shuffled_{key}": x for key, x in task.mark(control.predict(test)).items()}
            how = {"combination": name, "probe": probe.name}
            yield probe, how, task.mark(probe.predict(test)) | chance | task.baseline


def _adverb_tasks(
    subject: Subject,
    triples: Triples,
    uses: Uses,
    layer: int,
    static: dict[str, np.ndarray] | None,
    seed: int,
) -> Iterator[Task]:
    """The label is a triple's first adverb, and any of its adverbs is right."""
    items = [(triples.troponym(triple), triple.verb, triple.adverbs) for triple in triples.items]
    items = [x for x in dict.fromkeys(items) if uses(x[0], "v") and uses(x[1], "v") and uses(x[2][0], "r")]
    verbs = _vectors(subject, [verb for item in items for verb in item[:2]], "v", uses, layer)
    own = _vectors(subject, [item[2][0] for item in items], "r", uses, layer)
    spaces = {"adverb's vector": {word: x.mean(0) for word, x in own.items()}, "adverb's class": None}
    for target, space in (spaces | {"static vector": static} if static else spaces).items():
        usable = [item for item in items if space is None or item[2][0] in space]
        parts = pairs.lexical_split(usable, lambda item: item[:2], seed)
        words = [[(verbs[low], verbs[high]) for low, high, _ in part] for part in parts]
        yield _adverb_task({"target": target}, words, [[item[2] for item in part] for part in parts], space)


def _adverb_task(
    where: Row, words: list, adverbs: list[list[tuple[str, ...]]], space: dict[str, np.ndarray] | None
) -> Task:
    labels = sorted({own[0] for part in adverbs for own in part})
    if not _enough(words) or len(labels) < 2:
        return Task(where, words, [], None, lambda found: {}, {})
    numbers = {label: at for at, label in enumerate(labels)}
    classes = [np.array([numbers[own[0]] for own in part]) for part in adverbs]
    counts = np.bincount(classes[0], minlength=len(labels))
    rare = np.array([labels[counts.argmax()] not in own for own in adverbs[2]])

    def mark(scores: np.ndarray) -> Row:
        orders = np.argsort(-scores, axis=1, kind="stable")
        ranks = [first_hit(labels[at] in own for at in x) for x, own in zip(orders, adverbs[2], strict=True)]
        first = hits(ranks, 1)
        rest = float(first[rare].mean()) if rare.any() else np.nan
        return {"P@1": float(first.mean()), "P@10": float(hits(ranks, 10).mean()), "rare_P@1": rest}

    constant = mark(np.tile(counts, (len(rare), 1)))
    baseline = {f"constant_{name}": constant[name] for name in ("P@1", "P@10")}
    if space is None:
        return Task(where, words, classes, len(labels), mark, baseline)
    points = np.stack([space[label] for label in labels])
    points = _standard(points, points[classes[0]])
    return Task(
        where, words, [points[x] for x in classes], None, lambda x: mark(x @ unit(points).T), baseline
    )


def _score_tasks(
    subject: Subject, data: Sequence[Pair], splits: Splits, uses: Uses, layer: int, seed: int
) -> Iterator[Task]:
    """A word is the mean of its vectors."""
    chosen = pairs.balanced(data, splits, lambda pair: all(uses(word, pair.pos) for word in pair[:2]), seed)
    for pos, by_name in chosen.items():
        parts = [by_name[name] for name in Splits._fields]
        found = _vectors(subject, [word for part in parts for x in part for word in x[:2]], pos, uses, layer)
        means = {word: vectors.mean(0, keepdims=True) for word, vectors in found.items()}
        words = [[(means[pair.hyponym], means[pair.hypernym]) for pair in part] for part in parts]
        scores = [np.array([[pair.score] for pair in part], np.float32) for part in parts]

        def mark(predicted: np.ndarray, truth: np.ndarray = scores[2]) -> Row:
            rho, p, _ = spearman(predicted[:, 0], truth[:, 0])
            return {"rho": rho, "p": p}

        targets = [_standard(own, scores[0]) for own in scores] if _enough(words) else []
        yield Task({"target": f"{POS_NAMES[pos]} score"}, words, targets, None, mark, {})


def _static(path: Path, triples: Triples) -> dict[str, np.ndarray]:
    adverbs = {triple.adverbs[0] for triple in triples.items}
    found = {word: row.copy() for word, row in zip(*read_vectors(path), strict=True) if word in adverbs}
    if len(found) < 2:
        raise InputError(f"{path} has vectors for {len(found)} of the adverbs. Give English vectors.")
    return found


def _vectors(subject: Subject, words: list[str], pos: str, uses: Uses, layer: int) -> dict[str, np.ndarray]:
    words = list(dict.fromkeys(words))
    return dict(zip(words, subject.clusters([uses(word, pos) for word in words], layer), strict=True))


def _standard(values: np.ndarray, training: np.ndarray) -> np.ndarray:
    """So that always guessing the training mean has a loss of about 1."""
    centre = training.mean(0)
    return (values - centre) / ((training - centre).std() or 1)


def _enough(parts: Sequence[Sequence[object]]) -> bool:
    return all(len(part) >= least for part, least in zip(parts, _FEWEST, strict=True))
