"""Reads the edits that curators made between two editions, as cases on the earlier edition."""

import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from lexenrich.errors import InputError
from lexenrich.records import Relation, lemma_key
from lexenrich.relations.method import Case
from lexenrich.suggestions import CandidateKey, Query
from lexenrich.wordnet.view import View

EDITED = {"en": "omw-en:2.0", "pt": "omw-pt:2.0"}  # the editions that the edits were made on
_BULK = 100  # the rows at which a commit is one sweeping change, and no longer many judgements


def read_edits(folder: Path, name: str) -> list[dict[str, str]]:
    file = folder / f"{name}.tsv"
    if not file.is_file():
        raise InputError(f"{folder} has no {file.name}. Give the folder of curators' edits.")
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def added_members(folder: Path, view: View) -> Iterator[Case]:
    """A case for each synset that gained words. Names, and words that came by a merge, are left out."""
    words: dict[str, set[str]] = defaultdict(set)
    for row in read_edits(folder, f"{view.language}-added"):
        is_name = row["name"] == "1" if "name" in row else not row["word"].islower()
        if not is_name and row["kind"] != "merge" and (synset := view.find(row.get("ili") or row["synset"])):
            words[synset.id] |= {lemma_key(row["word"])}.difference(map(lemma_key, synset.members))
    yield from (Case(view, Query(id, Relation.SYNONYM), words=frozenset(x)) for id, x in words.items() if x)


def changed_parents(folder: Path, view: View, *, bulk: bool = False) -> Iterator[Case]:
    """A case for each synset that got another parent, in the bulk commits or outside them."""
    rows = read_edits(folder, "en-hypernyms")
    sizes = Counter(row["commit"] for row in rows if row["commit"])
    by_synset = defaultdict(list)
    for row in rows:
        if (sizes[row["commit"]] >= _BULK) == bulk and row["synset"] in view and row["new_parent"] in view:
            by_synset[row["synset"]].append(row)
    for id, changes in by_synset.items():
        replaced = [old for row in changes if row["kind"] == "replace" for old in row["old_parents"].split()]
        parents = frozenset(row["new_parent"] for row in changes)
        yield Case(
            view,
            Query(id, Relation.HYPERNYM),
            parents,
            verdicts=dict.fromkeys(map(CandidateKey.of, replaced), False),
        )
