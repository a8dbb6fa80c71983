"""Scores the shipped rankers on real gaps: edits that curators made, and model-labelled proposals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from lexenrich.metrics import hits, interval
from lexenrich.ranking.ranker import Ranker
from lexenrich.relations import synonym
from lexenrich.relations.method import Case
from lexenrich.research.benchmarks import baselines, doubt, verdicts
from lexenrich.research.benchmarks.baselines import Baseline
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.recovery import TASKS
from lexenrich.research.outcomes import ranked_cases
from lexenrich.training import curator_edits
from lexenrich.training.cases import sample
from lexenrich.training.rebuild import ENGLISH, PORTUGUESE
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.splits import Split, tenth

HIDDEN_MEMBERS = 500
_TRANSLATING: dict[str, Baseline] = {
    "commonest translation": baselines.commonest_translation,
    "nearest word": baselines.nearest_word,
}


def run(options: Options) -> Iterator[Row]:
    parts = options.parts(["added", "parents", "hidden", "removed", "everyday"])

    @cache
    def ranker_on(wordnet: str) -> Ranker:
        ranker = Ranker(open_view(wordnet), options.settings)
        ranker.prepare(options.progress)
        return ranker

    if "added" in parts:
        ranker = ranker_on(PORTUGUESE)
        view = ranker.resources.base
        added = list(curator_edits.added_members(options.data_path(_EDITS), view))
        for task, had_words in ("empty Portuguese concepts", False), ("words beside others", True):
            cases = [case for case in added if bool(view[case.query.synset].members) == had_words]
            yield from _rows(task, ranker, cases, _TRANSLATING, options)
    if "parents" in parts:
        ranker = ranker_on(curator_edits.EDITED["en"])
        for task, bulk in ("replaced parents, bulk commits aside", False), ("replaced in bulk commits", True):
            changed = curator_edits.changed_parents(
                options.data_path(_EDITS), ranker.resources.base, bulk=bulk
            )
            yield from _rows(
                task,
                ranker,
                [case for case in changed if case.verdicts],
                TASKS["noun-hypernym"].baselines,
                options,
            )
    if "hidden" in parts:
        ranker = ranker_on(ENGLISH)
        hidden = sample(ranker.resources.base, synonym.hidden_member, Split.TEST, seed=options.seed)
        yield from _rows(
            "hidden English members",
            ranker,
            [*islice(hidden, HIDDEN_MEMBERS)],
            TASKS["synonym"].baselines,
            options,
        )
    if "removed" in parts:
        for wordnet in reversed(curator_edits.EDITED.values()):
            yield from doubt.removed_member_rows(ranker_on(wordnet).resources, options.data_path(_EDITS))
        yield from doubt.calibration_rows(ranker_on(PORTUGUESE).resources)
    if "everyday" in parts:
        yield from verdicts.rows([ranker_on(ENGLISH), ranker_on(PORTUGUESE)], options)


_EDITS = "the folder of curators' edits"


def _rows(
    task: str, ranker: Ranker, cases: Sequence[Case], simple: dict[str, Baseline], options: Options
) -> Iterator[Row]:
    """The figures on the test concepts among these cases, with the installed references and with none."""
    tested = [case for case in cases if tenth(case.view[case.query.synset]) in Split.TEST.value]
    for references in dict.fromkeys([options.references, ()]) if tested else ():
        asked = [replace(case, references=references) for case in tested[: options.queries]]
        ranks = [outcome.rank for outcome in ranked_cases(ranker, asked, options.progress)]
        rivals = baselines.baseline_ranks(ranker.resources, asked, simple)
        strongest = max(rivals, key=lambda name: hits(rivals[name], 1).mean())
        low, high = interval(hits(ranks, 1))
        yield {
            "task": task,
            "references": verdicts.references_named(ranker, references),
            "queries": len(asked),
            "P@1": float(hits(ranks, 1).mean()),
            "P@1 ±": (high - low) / 2,
            "P@10": float(hits(ranks, 10).mean()),
            "baseline": strongest,
            **{f"baseline P@{k}": float(hits(rivals[strongest], k).mean()) for k in (1, 10)},
        }
