"""A project whose ranker knows its lists by heart. Worker processes import it too."""

import os
import random
import time
from dataclasses import replace
from pathlib import Path

from lexenrich import Project
from lexenrich.errors import ModelError
from lexenrich.suggestions import Candidate, Doubt, Doubts, Suggestions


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
    "organism-n": [Doubt("being", 0.72, "It is too broad.")],
    "animal-n": [Doubt("creature", 0.62, "It is misspelt.", "critter")],
    "lion-n": [Doubt("lion", 0.99, "A synset needs one member, so this never shows.")],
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

    def promising_doubts(self, view):
        return [(en(name), 0.5) for name in DOUBTS]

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


class ScriptedProject(Project):
    @property
    def ranker(self):
        return ScriptedRanker(self.path.parent)

    def doubts_many(self, synsets):
        return (Doubts(id, tuple(DOUBTS[id.removeprefix("starter-en-")])) for id in synsets)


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
