"""TacoPrompt's test (Xu et al. 2023): give a new verb its parent and its child, or call it a leaf."""

from collections.abc import Iterable, Iterator, Sequence

from lexenrich.errors import InputError
from lexenrich.metrics import first_hit
from lexenrich.ranking.trees import Trees
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.taxonomy import princeton_names
from lexenrich.research.benchmarks.taxonomy.newcomers import STAGES, Placer, without
from lexenrich.research.benchmarks.taxonomy.positions import Position, fit_positions, places, true_positions
from lexenrich.research.benchmarks.taxonomy.scores import hit_columns
from lexenrich.research.benchmarks.taxonomy.verb_taxonomy import Taxonomy, nearest_kept, read_taxonomy
from lexenrich.training import cases
from lexenrich.training.boosting import TrainingList
from lexenrich.wordnet.catalogue import open_view

_FIRST_STAGE_CASES = 7000
_POSITION_CASES = 4500


def run(options: Options) -> Iterator[Row]:
    """On the test nodes, unless `--only validation` is given."""
    parts = options.parts([*STAGES, "validation"])
    stages = [stage for stage in STAGES if stage in parts] or STAGES
    nodes = "validation" if "validation" in options.only else "test"
    folder = options.data_path("the folder that holds semeval_verb.desc and semeval_verb.taxo")
    taxonomy = read_taxonomy(folder, open_view(options.wordnet or princeton_names.WORDNET))
    ids = getattr(taxonomy, nodes)[: options.queries]
    if not ids:
        raise InputError(f"{folder} has too few verbs to hold any out. Give --data the whole taxonomy.")
    placer = placer_without(taxonomy, options)
    trees, truths = position_trees(placer), gold_positions(taxonomy, ids)
    newcomers = [taxonomy.newcomers[id] for id in ids]
    requests = [*map(placer.request, newcomers)]

    def row(method: str, lists: Iterable[Iterable[Position]], scored: str = "position") -> Row:
        wanted = truths if scored == "position" else [{Position(x.parent, None) for x in t} for t in truths]
        ranks = [first_hit(x in truth for x in ranked) for ranked, truth in zip(lists, wanted, strict=True)]
        return {"method": method, "scored by": scored, "nodes": nodes, **hit_columns(ranks, "Hit")}

    for stage in stages:
        found = list(placer.parents(requests, stage))
        placed = (places(placer.ranker.resources, *pair) for pair in zip(requests, found, strict=True))
        yield row(f"ranker, {stage}", (x.ranked(trees) for x in placed))
        leaves = [[Position(parent.id, None) for parent in parents] for parents in found]
        yield row(f"ranker, {stage}, always a leaf", leaves)
        yield row(f"ranker, {stage}", leaves, "parent")
    for name, lists in placer.baselines(newcomers, stages).items():
        yield row(f"{name}, always a leaf", ([Position(id or "", None) for id, _ in x] for x in lists))


def placer_without(taxonomy: Taxonomy, options: Options) -> Placer:
    removed = [*taxonomy.validation, *taxonomy.test]
    base = without(taxonomy.view, removed)
    return Placer(base, taxonomy.newcomers.keys() - removed, _FIRST_STAGE_CASES, options)


def gold_positions(taxonomy: Taxonomy, ids: Sequence[str]) -> list[set[Position]]:
    view, removed = taxonomy.view, {*taxonomy.validation, *taxonomy.test}
    steps = view.hypernyms, view.hyponyms
    return [true_positions(*(nearest_kept(step, id, removed) for step in steps)) for id in ids]


def position_trees(placer: Placer) -> Trees:
    """They learn from the first stage's parents for nodes that it has not seen, so no masked LM runs."""
    ids, base = placer.spare[:_POSITION_CASES], placer.base

    def lists() -> Iterator[TrainingList]:
        requests = cases.requests(map(placer.case, ids))
        for id, request, parents in zip(ids, requests, placer.parents(requests, "first-stage"), strict=True):
            truth = true_positions(base.hypernyms(id), base.hyponyms(id))
            yield places(placer.ranker.resources, request, parents).training_list(truth)

    return placer.cached(
        Trees, lambda: fit_positions(list(lists())), "positions", ids, placer.first_stage.text
    )
