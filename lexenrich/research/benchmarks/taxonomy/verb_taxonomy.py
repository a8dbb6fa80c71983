"""The files of SemEval-Verb: WordNet 3.0's verbs and 169 added terms, with TacoPrompt's split."""

import random
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lexenrich.errors import InputError
from lexenrich.records import Synset, lemma_key
from lexenrich.research.benchmarks.lines import rows_of
from lexenrich.research.benchmarks.taxonomy import princeton_names
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.view import View

_SPLIT_SEED = 47
_HELD_OUT = 1000


class Taxonomy(NamedTuple):
    view: View  # the wordnet, with the files' verbs and the files' links between them
    newcomers: dict[str, Synset]  # each node as the files give it: a word and a definition
    validation: list[str]
    test: list[str]


def read_taxonomy(folder: Path, wordnet: View) -> Taxonomy:
    ids, newcomers = {}, {}
    for where, cells in rows_of(folder / "semeval_verb.desc", "\t"):
        word, _, name = cells[0].partition("||")
        if len(cells) != 2 or not name:
            raise InputError(f"{where}: expected word||id, a tab, and a definition. Mend the line.")
        definition = cells[1].partition(" is ")[2].removeprefix("to ")
        id = princeton_names.find(wordnet, name, definition) if princeton_names.NAME.fullmatch(name) else name
        if not id or id in newcomers:
            raise InputError(
                f"{where}: {wordnet.lexicon.specifier} has no synset of its own for {name}. "
                f"Give --wordnet {princeton_names.WORDNET}."
            )
        ids[name], newcomers[id] = id, Synset(id, "v", (lemma_key(word),), definition)
    changes = Changes(
        wordnet.with_synsets(*(synset for id, synset in newcomers.items() if id not in wordnet))
    )
    for id in newcomers:
        links = {kind: x for kind, x in changes[id].links.items() if kind not in ("hypernym", "hyponym")}
        changes.synsets[id] = replace(changes[id], links=links)
    for where, cells in rows_of(folder / "semeval_verb.taxo", "\t"):
        if len(cells) != 2 or not ids.keys() >= set(cells):
            raise InputError(
                f"{where}: expected two ids of semeval_verb.desc, with a tab between. Mend the line."
            )
        changes.set_link(ids[cells[1]], "hypernym", ids[cells[0]], True)
    view = wordnet.with_changes(changes.synsets)
    return Taxonomy(view, newcomers, *_split([id for id in newcomers if view.hypernyms(id)]))


def nearest_kept(step: Callable[[str], Collection[str]], id: str, removed: Collection[str]) -> set[str]:
    """A node's parents or children once some nodes are removed: the search passes through those."""
    reached = [id]
    for node in reached:
        if node == id or node in removed:
            reached += [other for other in step(node) if other not in reached]
    return {node for node in reached[1:] if node not in removed}


def _split(ids: list[str]) -> tuple[list[str], list[str]]:
    """TacoPrompt's shuffle of the nodes that have a parent. A small taxonomy holds out a tenth twice."""
    random.Random(_SPLIT_SEED).shuffle(ids)
    size = min(_HELD_OUT, len(ids) // 10)
    return ids[:size], ids[size : 2 * size]
