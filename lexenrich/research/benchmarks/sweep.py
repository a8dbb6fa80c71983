"""How often the sweep's best edits are accepted, how many the cheap passes lose, and how long it takes."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexenrich.cache import digest
from lexenrich.metrics import interval
from lexenrich.project import Project
from lexenrich.records import Edit, lemma_key
from lexenrich.research.benchmarks import sweep_speed
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.speed.timing import Bench
from lexenrich.review.answers import applies, change_of
from lexenrich.review.finders import all_finders
from lexenrich.review.finders.lists import RankedLists
from lexenrich.review.finders.protocol import LOWEST_SCORE
from lexenrich.review.listing import without_rivals
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.training import curator_edits
from lexenrich.training.labels import LABELS, read_labels
from lexenrich.training.rebuild import ENGLISH, PORTUGUESE
from lexenrich.wordnet.splits import Split, tenth
from lexenrich.wordnet.view import View

SAMPLE = 200
UNSWEPT = 1000  # synsets that are ranked although the cheap passes left them out
SURE = 0.7


class Best(NamedTuple):
    """The head of the sweep's list."""

    size: int
    kind: Kind | None = None


BEST = {
    ENGLISH: (Best(2000), Best(500, Kind.MISSING_MEMBER), Best(500, Kind.MISSING_CONCEPT)),
    PORTUGUESE: (Best(5000),),
}


def run(options: Options) -> Iterator[Row]:
    parts = options.parts(["precision", "filled", "kept", "time", "growth"])
    wordnets = [wordnet for wordnet in BEST if options.wordnet in (None, wordnet)]
    found = cache(lambda wordnet: swept(wordnet, options))
    for wordnet in wordnets if "precision" in parts else ():
        yield from (_precision(found(wordnet), best, options) for best in BEST[wordnet])
    if "filled" in parts and PORTUGUESE in wordnets:
        yield from _filled(found(PORTUGUESE), options)
    if "kept" in parts and ENGLISH in wordnets:
        yield _kept(found(ENGLISH), options)
    timed = {"time": sweep_speed.whole_sweep, "growth": sweep_speed.growth}
    for part in (part for part in parts if part in timed):
        yield from timed[part](Bench(replace(options, wordnet=options.wordnet or ENGLISH)))


class Swept(NamedTuple):
    view: View
    edits: list[ProposedEdit]  # best first
    share: float  # of the wordnet's concepts that were swept

    def head(self, best: Best) -> list[ProposedEdit]:
        return [edit for edit in self.edits if best.kind in (None, edit.kind)][
            : round(best.size * self.share)
        ]


@contextmanager
def _new_project(wordnet: str, options: Options) -> Iterator[Project]:
    settings = options.settings
    with (
        tempfile.TemporaryDirectory() as folder,
        Project(Path(folder, "sweep.db"), wordnet, model=settings.model, device=settings.device) as project,
    ):
        yield project


def swept(wordnet: str, options: Options) -> Swept:
    """Portuguese has so many gaps that its test concepts, a random tenth, stand for the whole."""
    with _new_project(wordnet, options) as project:
        if wordnet == ENGLISH:
            project.sweep.run(options.progress)
            return Swept(project.base, project.sweep.edits(), 1.0)
        project.build_index(options.progress)
        view, edits = project.base, list[ProposedEdit]()
        for finder in all_finders(project):
            options.progress(f"Sweeping {finder.name}", 0, 0)
            tasks = [task for _, task in finder.tasks(view) if task not in view or _is_test(view, task)]
            edits += [edit for listed in finder.score(view, tasks) for edit in listed]
    edits = [
        edit
        for edit in edits
        if _is_test(view, edit.synset) and edit.score >= LOWEST_SCORE and applies(view, edit)
    ]
    return Swept(view, list(without_rivals(sorted(edits, key=lambda edit: -edit.score))), 0.1)


def _is_test(view: View, id: str) -> bool:
    return tenth(view[id]) in Split.TEST.value


def sample_of(found: Swept, best: Best, seed: int) -> list[ProposedEdit]:
    """A random sample of the best edits, from the concepts that have no training label.

    Each edit draws its own lot, so a list that rounding has changed a little keeps most of its sample.
    """
    view = found.view
    tables = (file.stem for file in LABELS.glob(f"*-{view.language}-train.tsv"))
    trained = {_subject(view, label.edit) for name in tables for label in read_labels(name)}
    fresh = (edit for edit in found.head(best) if _subject(view, change_of(edit)) not in trained)
    return sorted(fresh, key=lambda edit: digest(seed, edit.id))[:SAMPLE]


def _subject(view: View, edit: Edit) -> str:
    """The concept that an edit is about. A concept that the wordnet lacks goes by its word."""
    return lemma_key(edit.lemma) if edit.action == "create" else _named(view, edit.source)


def _named(view: View, name: str) -> str:
    return synset.id if (synset := view.find(name)) else name


def _item(view: View, edit: Edit) -> tuple[str, ...]:
    target = _named(view, edit.target) if edit.target and edit.action != "create" else edit.lemma
    return edit.action, edit.relation, _named(view, edit.source), target


def _precision(found: Swept, best: Best, options: Options) -> Row:
    view, edits = found.view, found.head(best)
    labels = {_item(view, x.edit): x.verdict == "accept" for x in read_labels(f"sweep-{view.language}-test")}
    sample = [(edit, _item(view, change_of(edit))) for edit in sample_of(found, best, options.seed)]
    accepted = np.array([labels[item] for _, item in sample if item in labels], float)
    low, high = interval(accepted) if len(accepted) else (np.nan, np.nan)
    return {
        "wordnet": view.lexicon.specifier,
        "edits": f"the best {len(edits) / found.share:,.0f} of {best.kind or 'all kinds'}",
        "sampled": len(sample),
        "labelled": len(accepted),
        "mean score": _mean([edit.score for edit, _ in sample]),
        "accepted": _mean(accepted.tolist()),
        "accepted ±": (high - low) / 2,
    }


def _filled(found: Swept, options: Options) -> Iterator[Row]:
    """Test concepts that curators later gave words to. The baseline takes a word of any score."""
    view, folder = found.view, options.data_path("the folder of curators' edits")
    best = {edit.synset: edit for edit in reversed(found.edits) if edit.kind is Kind.EMPTY_CONCEPT}
    cases = [
        case
        for case in curator_edits.added_members(folder, view)
        if _is_test(view, case.query.synset) and not view[case.query.synset].members
    ]
    for floor in SURE, 0.0:
        proposed = [(case, best[case.query.synset]) for case in cases if case.query.synset in best]
        agree = [case.is_right(None, edit.lemma) for case, edit in proposed if edit.score >= floor]
        shares = {"share with a word": len(agree) / len(cases), "agree with the curators": _mean(agree)}
        yield {"score at least": floor, "filled concepts": len(cases), **shares}


def _kept(found: Swept, options: Options) -> Row:
    """Ranks a sample of the synsets that the cheap passes left out, to estimate the good edits lost there.

    An antonym that the sweep has from its other end is not lost.
    """
    view, edits, listed = found.view, found.head(BEST[ENGLISH][0]), {edit.id for edit in found.edits}
    size, lost, seen = options.queries or UNSWEPT, 0.0, 0
    with _new_project(ENGLISH, options) as project:
        for finder in (finder for finder in all_finders(project) if isinstance(finder, RankedLists)):
            options.progress(f"Ranking unswept {finder.name}", 0, 0)
            planned = {task for _, task in finder.tasks(view)}
            others = [id for id in view.ids() if id not in planned and finder.takes(view, id)]
            sample = random.Random(options.seed).sample(others, min(size, len(others)))
            unswept = (edit for scored in finder.score(view, sample) for edit in scored)
            good = sum(edit.score > edits[-1].score and edit.id not in listed for edit in unswept)
            lost, seen = lost + good * len(others) / max(len(sample), 1), seen + good
    return {
        "best edits": len(edits),
        "lowest score": edits[-1].score,
        "unswept synsets ranked, a relation": size,
        "as good among them": seen,
        "share kept": len(edits) / (len(edits) + lost),
    }


def _mean(values: Sequence[float]) -> float | None:
    return float(np.mean(values)) if values else None
