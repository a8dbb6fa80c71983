"""A project whose ranker knows its lists by heart. Other processes import it too."""

import csv
import os
import random
import time
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from lexenrich import Project
from lexenrich.errors import ModelError
from lexenrich.records import Relation
from lexenrich.review.finders import all_finders
from lexenrich.review.finders.checks import PlainChecks
from lexenrich.review.finders.lists import RankedLists
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.review.sweep import Sweep
from lexenrich.suggestions import Candidate, Suggestions


def en(name):
    return f"starter-en-{name}"


def link(name, score, **more):
    return Candidate(name.split("-")[0], en(name), score, **more)


def word(lemma, score):
    return Candidate(lemma, None, score)


LISTS = {
    ("dog-n", "synonym"): [word("hound", 0.97), word("cur", 0.41), word("pupy", 0.02)],
    ("cat-n", "synonym"): [word("puss", 0.66)],
    ("poodle-n", "hypernym"): [
        link("dog-n", 0.88, replaces=(en("animal-n"),)),
        link("canine-n", 0.35, replaces=(en("animal-n"),)),
    ],
    ("horse-n", "hypernym"): [link("vehicle-n", 0.22)],
    ("cottage-n", "hypernym"): [link("container-n", 0.55)],
    ("swim-v", "hypernym"): [link("move-v", 0.78)],
    ("hot-a", "antonym"): [link("cold-a", 0.93, source_lemma="hot")],
    ("cold-a", "antonym"): [link("hot-a", 0.91, source_lemma="cold")],
    ("whisper-v", "manner"): [link("quietly-r", 0.83)],
}
DOUBTS = {
    "organism-n": (Kind.WRONG_MEMBER, "remove", "being", (), 0.72),
    "animal-n": (Kind.MALFORMED_MEMBER, "rename", "critter", ("creature",), 0.62),
    "lion-n": (Kind.WRONG_MEMBER, "remove", "lion", (), 0.99),  # its only member, so this never shows
}
WEAK_PARENTS = {"cottage-n"}


class ScriptedRanker:
    """It writes each list that it is asked for in a file beside the project's, with its process's id.

    Files in that folder change it: with `many` every noun gets a word, with `slow` each list takes a while,
    and with `broken` it cannot load.
    """

    def __init__(self, folder):
        self.folder = folder
        self.key = f"{folder} {(folder / 'key').read_text() if (folder / 'key').exists() else ''}"

    def promising(self, view, relation):
        if relation == "synonym" and (self.folder / "many").exists():
            return [(id, random.Random(id).random()) for id in view.ids("n")]
        return [(en(name), found[0].score) for (name, asked), found in LISTS.items() if asked == relation]

    def rank(self, view, query, *, exclude=(), include=()):
        with (self.folder / "asked").open("a") as file:
            print(os.getpid(), query.synset, query.relation, file=file)
        if (self.folder / "slow").exists():
            time.sleep(0.03)
        name = query.synset.removeprefix("starter-en-")
        listed = LISTS.get((name, query.relation), [])
        if query.relation == "synonym" and (self.folder / "many").exists():
            listed = [word(f"{view[query.synset].name}kin", 0.9 + random.Random(name).random() / 10)]
        # As with a real ranker, a verdict on one candidate moves the others.
        offered = [c for c in listed if c.key not in exclude]
        offered = [replace(c, score=c.score + 0.01 * len(exclude)) for c in offered]
        parents = view.hypernyms(query.synset) if query.relation == "hypernym" else ()
        current = [Candidate(view[id].name, id, 0.2 if name in WEAK_PARENTS else 0.9) for id in parents]
        return Suggestions(query, tuple(offered), tuple(current), model="script", ranker="v1")

    def rank_many(self, requests, remember=True):
        found = [(each.probe, self.rank(each.view, each.query, exclude=each.exclude)) for each in requests]
        return [probe[1](listed) if probe else listed for probe, listed in found]

    def prepare(self, *_):
        if (self.folder / "broken").exists():
            raise ModelError("The model cannot be fetched.")


class ScriptedDoubts:
    name, kinds, relation = "doubts", (Kind.WRONG_MEMBER, Kind.MALFORMED_MEMBER), None

    def tasks(self, view):
        return [(0.5, en(name)) for name in DOUBTS]

    def takes(self, view, synset):
        return False

    def score(self, view, tasks):
        for id in tasks:
            kind, action, lemma, old, score = DOUBTS[id.removeprefix("starter-en-")]
            yield [ProposedEdit(kind, id, Relation.SYNONYM, action, lemma, None, old, score)]


class ScriptedConcepts(ScriptedDoubts):
    """Two words, each with two parents, if the folder has a file `concepts`."""

    name, kinds = "concepts", (Kind.MISSING_CONCEPT,)

    def __init__(self, folder):
        self.folder = folder

    def tasks(self, view):
        return [(0.5, "labradoodle"), (0.5, "cockapoo")] if (self.folder / "concepts").exists() else []

    def score(self, view, tasks):
        new = ProposedEdit(Kind.MISSING_CONCEPT, "", Relation.HYPONYM, "create", meaning="Theirs.")
        parents = {"dog-n": 0.8, "animal-n": 0.3}
        return (
            [replace(new, lemma=word, synset=en(p), score=x) for p, x in parents.items()] for word in tasks
        )


class ScriptedProject(Project):
    @property
    def ranker(self):
        return ScriptedRanker(self.path.parent)

    @cached_property
    def sweep(self):
        lists = [finder for finder in all_finders(self) if isinstance(finder, RankedLists)]
        return Sweep(self, [PlainChecks(), *lists, ScriptedDoubts(), ScriptedConcepts(self.path.parent)])


def asked(folder):
    """The process, synset and relation of each list that was ranked since the last call."""
    file = Path(folder, "asked")
    lines = file.read_text().splitlines() if file.exists() else []
    file.write_text("")
    return [tuple(line.split()) for line in lines]


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def fill_in(table, verdict):
    with table.open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"verdict": verdict} for row in csv.DictReader(file, delimiter="\t")]
    with table.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter="\t")
        writer.writeheader()
        writer.writerows(rows)
