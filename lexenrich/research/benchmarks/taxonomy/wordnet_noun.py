"""TaxoLLaMA's test (Moskvoretskii et al. 2024): name the parent of a noun, given its word and definition."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lexenrich.errors import InputError
from lexenrich.metrics import first_hit
from lexenrich.records import Synset, lemma_key
from lexenrich.research.benchmarks.lines import rows_of
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.taxonomy import princeton_names
from lexenrich.research.benchmarks.taxonomy.newcomers import STAGES, Parent, Placer, without
from lexenrich.research.benchmarks.taxonomy.scores import hit_columns
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.view import View

_FIRST_STAGE_CASES = 9000


class Node(NamedTuple):
    newcomer: Synset
    parents: frozenset[str]  # their lemmas: the published scorer ignores senses


def run(options: Options) -> Iterator[Row]:
    stages = options.parts(STAGES)
    path = options.data_path("noun-test.tsv, or its folder")
    wordnet = open_view(options.wordnet or princeton_names.WORDNET)
    nodes = read_nodes(path / "noun-test.tsv" if path.is_dir() else path, wordnet)
    placer = placer_without(wordnet, nodes, options)
    nodes = nodes[: options.queries]
    newcomers = [node.newcomer for node in nodes]
    requests = [*map(placer.request, newcomers)]
    found = {f"ranker, {stage}": list(placer.parents(requests, stage)) for stage in stages}
    methods = {
        name: [[lemma for _, lemma in guesses] for guesses in lists]
        for name, lists in placer.baselines(newcomers, stages).items()
    }
    methods |= {name: [by_lemma(placer.base, x) for x in lists] for name, lists in found.items()}
    everyone = range(len(nodes))
    subsets = {
        "all": everyone,
        "one-word parent": [at for at in everyone if any(" " not in x for x in nodes[at].parents)],
        "leaves": [at for at in everyone if not wordnet.hyponyms(newcomers[at].id)],
    }
    for method, lists in methods.items():
        ranks = [first_hit(x in n.parents for x in lemmas) for n, lemmas in zip(nodes, lists, strict=True)]
        for name, chosen in subsets.items():
            if chosen:
                yield _row(method, "lemma", name, [ranks[at] for at in chosen])
    for method, ranked in found.items():
        pairs = zip(newcomers, ranked, strict=True)
        exact = [first_hit(x.id in wordnet.hypernyms(s.id) for x in parents) for s, parents in pairs]
        yield _row(method, "synset", "all", exact)


def placer_without(wordnet: View, nodes: Sequence[Node], options: Options) -> Placer:
    """A test node's hyponyms move up to its parent, which is its answer, so they are no training queries."""
    tested = {node.newcomer.id for node in nodes}
    base = without(wordnet, sorted(tested))
    moved = {child for id in tested for child in wordnet.hyponyms(id)}
    return Placer(base, set(base.ids("n")) - moved, _FIRST_STAGE_CASES, options)


def read_nodes(path: Path, wordnet: View) -> list[Node]:
    """Lines of `synset <tab> parents <tab> definition`."""
    nodes = []
    for where, cells in rows_of(path, "\t"):
        if len(cells) != 3 or not all(map(princeton_names.NAME.fullmatch, [cells[0], *cells[1].split()])):
            raise InputError(
                f"{where}: expected a name like dog.n.01, its parents and its definition, with tabs between."
            )
        name, parents, definition = cells
        if not (id := princeton_names.find(wordnet, name, definition)):
            raise InputError(
                f"{where}: {wordnet.lexicon.specifier} has no {name} with this definition. "
                f"Give --wordnet {princeton_names.WORDNET}."
            )
        newcomer = Synset(id, "n", (princeton_names.lemma_of(name),), definition)
        nodes.append(Node(newcomer, frozenset(map(princeton_names.lemma_of, parents.split()))))
    return nodes


def by_lemma(view: View, parents: Sequence[Parent]) -> list[str]:
    """The candidates' names, best first. Senses that share a name add up their odds."""
    totals: dict[str, float] = defaultdict(float)
    for parent in parents:
        totals[lemma_key(view[parent.id].name)] += math.exp(parent.logit)
    return sorted(totals, key=totals.__getitem__, reverse=True)


def _row(method: str, scored: str, nodes: str, ranks: Sequence[int | None]) -> Row:
    scaled = sum(1 / math.ceil(rank / 10) for rank in ranks if rank) / len(ranks)
    return {
        "method": method,
        "scored by": scored,
        "nodes": nodes,
        **hit_columns(ranks, "P"),
        "scaled MRR": scaled,
    }
