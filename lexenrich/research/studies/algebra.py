"""Is shout − talk the direction of "loudly"? (sections 5.2 and 6.1)"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np
from sklearn.manifold import smacof

from lexenrich.errors import InputError
from lexenrich.metrics import unit
from lexenrich.research.studies.contexts import Contexts, alone
from lexenrich.research.studies.results import Chart, Result, Row, Table
from lexenrich.research.studies.subject import Subject

VERBS = ("whisper", "talk", "shout")
MANNERS = ("quietly", "loudly")
OTHERS = ("quickly", "sadly", "abruptly", "slowly")
MAX_OTHERS = 20


def run(
    subject: Subject,
    contexts: Contexts,
    verbs: Sequence[str] = VERBS,
    manners: Sequence[str] = MANNERS,
    others: Sequence[str] = OTHERS,
    layers: Sequence[int] = (),
) -> Iterator[Result]:
    """`verbs` are a hypernym between two troponyms, and `manners` the adverbs of those two."""
    others = [word for word in dict.fromkeys(others) if word not in (*verbs, *manners)]
    if len({*verbs, *manners}) < 5:
        raise InputError("The three verbs and two manners must be five different words. Change the repeat.")
    if len(others) > MAX_OTHERS:
        raise InputError(f"A heat map holds at most {MAX_OTHERS} further adverbs. Give fewer.")
    words = [*verbs, *manners, *others]
    uses = [contexts.of(word, "v" if word in verbs else "r") for word in words]
    layers = subject.checked(layers or subject.layers)
    title = f"Sentences from {contexts.source}" + ("" if all(uses) else ": too few, so words stand alone")
    yield Table(
        "coverage", title, [{"word": w, "sentences": len(u)} for w, u in zip(words, uses, strict=True)]
    )

    low, middle, high = verbs
    up, down = f"{high} − {middle}", f"{low} − {middle}"
    names = [*words, up, down, f"{high} − {low}"]
    asked = [(x, y) for x in (up, high) for y in manners[::-1]] + [
        (x, y) for x in (down, low) for y in manners
    ]
    cosines: list[Row] = []
    findings: list[Row] = []
    sources = {"isolation": [alone(word) for word in words]} | ({"context": uses} if all(uses) else {})
    for source, groups in sources.items():
        means = np.stack([cluster.mean(0) for cluster in subject.clusters(groups)])
        units = unit(np.concatenate([means, means[[2, 0, 2]] - means[[1, 1, 0]]]))
        for done, layer in enumerate(layers):
            subject.progress(f"Drawing words in {source}", done, len(layers))
            square = units[:, layer] @ units[:, layer].T
            where = {"vectors": source, "layer": layer}
            cosine = {(x, y): float(square[i, j]) for i, x in enumerate(names) for j, y in enumerate(names)}
            cosines += [where | {"a": x, "b": y, "cosine": cosine[x, y]} for x, y in combinations(names, 2)]
            named = {f"{x.replace(' ', '')}·{y}": cosine[x, y] for x, y in asked}
            findings.append(where | {"axis": -cosine[up, down]} | named)
            caption = f"{subject.name}, layer {layer}, words in {source}"
            yield Chart(f"{source}-layer-{layer}", (12, 5.6), partial(_draw, names, square, caption))
    title = f"Cosines. On one axis of manner, {middle} − {low} and {up} would have an `axis` of 1"
    yield Table("findings", title, findings)
    yield Table("cosines", "Every cosine", cosines, [])


def _draw(names: list[str], square: np.ndarray, caption: str, figure: Any) -> None:
    heat, plane = figure.subplots(1, 2, width_ratios=(1.2, 1))
    figure.suptitle(caption)
    heat.set_title("Cosine similarity")
    heat.imshow(square, vmin=-1, vmax=1, cmap="RdBu_r", aspect="auto")
    heat.set_xticks(range(len(names)), names, rotation=40, ha="right")
    heat.set_yticks(range(len(names)), names)
    for (row, column), value in np.ndenumerate(square):
        colour = "white" if abs(value) > 0.6 else "black"
        heat.text(
            column, row, f"{value:.2f}", ha="center", va="center", size=7, color=colour, in_layout=False
        )

    distances = np.maximum(1 - (square + square.T) / 2, 0).astype(float)
    np.fill_diagonal(distances, 0)
    points, _ = smacof(distances, n_init=4, random_state=0, eps=1e-4)
    plane.set(title="MDS of cosine distances", xticks=[], yticks=[])
    plane.margins(0.15)
    for kind, part in {"verb": slice(3), "adverb": slice(3, -3), "difference": slice(-3, None)}.items():
        plane.scatter(*points[part].T, label=kind)
    for name, point in zip(names, points, strict=True):
        plane.annotate(name, point, xytext=(0, 6), textcoords="offset points", ha="center")
    figure.legend(loc="outside lower right", ncols=3)
