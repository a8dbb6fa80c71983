"""TacoPrompt's test (Xu et al. 2023): give a new verb its parent and its child, or call it a leaf."""

from collections.abc import Iterator, Sequence

from lexenrich.benchmarks import princeton_names
from lexenrich.benchmarks.newcomers import Placer, without
from lexenrich.benchmarks.options import Options, Row
from lexenrich.benchmarks.positions import Parent, Position, fit_positions, places, true_positions
from lexenrich.benchmarks.scores import hit_columns
from lexenrich.benchmarks.verb_taxonomy import Taxonomy, nearest_kept, read_taxonomy
from lexenrich.errors import InputError
from lexenrich.metrics import first_hit
from lexenrich.ranking import pipeline
from lexenrich.ranking.pipeline import SIEVE, Request
from lexenrich.ranking.trees import Listing, Trees
from lexenrich.wordnet.catalogue import open_view

_SIEVE_CASES = 7000
_POSITION_CASES = 3000
_CHUNK = 32


def run(options: Options) -> Iterator[Row]:
    """The test nodes; or, with `--only validation`, the validation nodes."""
    part = options.parts(["test", "validation"])[0]
    folder = options.data_path("the folder that holds semeval_verb.desc and semeval_verb.taxo")
    taxonomy = read_taxonomy(folder, open_view(options.wordnet or princeton_names.WORDNET))
    ids = (taxonomy.test if part == "test" else taxonomy.validation)[: options.queries]
    if not ids:
        raise InputError(f"{folder} has too few verbs to hold any out. Give --data the whole taxonomy.")
    placer = placer_without(taxonomy, options)
    trees = position_trees(placer, options)
    newcomers = [taxonomy.newcomers[id] for id in ids]
    found = [
        [Parent(c.target or "", c.logit, c.features) for c in s.candidates] for s in placer.place(newcomers)
    ]
    methods = {
        f"{name}, as a leaf": [[Position(target or "", None) for target, _ in guesses] for guesses in lists]
        for name, lists in placer.baselines(newcomers).items()
    }
    methods["ranker, as a leaf"] = [[Position(parent.id, None) for parent in parents] for parents in found]
    methods["ranker"] = [
        places(placer.ranker.resources, placer.request(newcomer).view, newcomer.id, parents).ranked(trees)
        for newcomer, parents in zip(newcomers, found, strict=True)
    ]
    truths = gold_positions(taxonomy, ids)
    for method, lists in methods.items():
        ranks = [first_hit(x in truth for x in ranked) for ranked, truth in zip(lists, truths, strict=True)]
        yield {"method": method, "scored by": "position", "nodes": part, **hit_columns(ranks, "Hit")}
    ranks = [
        first_hit(any(parent.id == x.parent for x in truth) for parent in parents)
        for parents, truth in zip(found, truths, strict=True)
    ]
    yield {"method": "ranker", "scored by": "parent", "nodes": part, **hit_columns(ranks, "Hit")}


def placer_without(taxonomy: Taxonomy, options: Options) -> Placer:
    removed = [*taxonomy.validation, *taxonomy.test]
    base = without(taxonomy.view, removed)
    return Placer(base, taxonomy.newcomers.keys() - removed, _SIEVE_CASES, options)


def gold_positions(taxonomy: Taxonomy, ids: Sequence[str]) -> list[set[Position]]:
    view, removed = taxonomy.view, {*taxonomy.validation, *taxonomy.test}
    steps = view.hypernyms, view.hyponyms
    return [true_positions(*(nearest_kept(step, id, removed) for step in steps)) for id in ids]


def position_trees(placer: Placer, options: Options) -> Trees:
    """Learnt from the sieve's parents for nodes that the sieve has not seen, so no masked LM runs."""
    ids = placer.spare[:_POSITION_CASES]

    def fit() -> Trees:
        listings = []
        for start in range(0, len(ids), _CHUNK):
            options.progress("Fitting the positions", start, len(ids))
            listings += _listings(placer, ids[start : start + _CHUNK])
        return fit_positions(listings)

    return placer.kept(Trees, fit, "positions", ids, placer.sieve.text)


def _listings(placer: Placer, ids: Sequence[str]) -> Iterator[Listing]:
    resources, base = placer.ranker.resources, placer.base
    requests = [Request(case.view, case.query) for case in map(placer.case, ids)]
    for id, sheet in zip(ids, pipeline.gather(resources, requests), strict=True):
        pipeline.sift(sheet, placer.sieve)
        parents = [Parent(p.target or "", p.features[SIEVE], p.features) for p in sheet.shortlist]
        truth = true_positions(base.hypernyms(id), base.hyponyms(id))
        yield places(resources, sheet.request.view, id, parents).listing(truth)
