"""Drives the UI by its keys and reads its screen. A scripted ranker stands in for the models."""

import asyncio
import secrets
import threading
from contextlib import asynccontextmanager
from functools import cached_property

from textual import events
from textual.keys import _character_to_key

from lexenrich import Project
from lexenrich.records import Relation
from lexenrich.review.proposals import Kind
from lexenrich.review.sweep import Sweep
from lexenrich.suggestions import (
    Candidate,
    CandidateKey,
    Clusters,
    Doubts,
    Evidence,
    PatternScore,
    Query,
    Suggestions,
)
from lexenrich.tui import Lexenrich

PATIENCE = 60  # seconds; only a failing test waits it out


def en(name):
    return f"starter-en-{name}"


def suggestion(name, score, **more):
    """`dog-n` is a synset of starter-en, and anything else a bare word."""
    if name[-2:] in ("-n", "-v", "-a", "-r"):
        return Candidate(name.split("-")[0], en(name), score, **more)
    return Candidate(name, None, score, **more)


EVIDENCE = Evidence(
    sources=("cloze", "definition", "neighbours"),
    patterns=(PatternScore("kind", "a poodle is a kind of ____.", 0.52),),
    span=(2, 5),
    voters=(en("terrier-n"), en("puppy-n")),
    reasons=(("genus of the definition", 2.4), ("depth", -0.6)),
    clusters=Clusters(((0, 0), (0.1, 0.3), (0.3, 0.1)), ((1, 1), (0.8, 0.9), (0.9, 0.6)), 0.61),
)
SCRIPT = {
    ("poodle-n", "hypernym"): [
        suggestion("dog-n", 0.82, evidence=EVIDENCE),
        suggestion("friend-n", 0.6),
        suggestion("bank-n", 0.55),
        suggestion("cat-n", 0.52),
    ],
    ("dog-n", "synonym"): [suggestion(word, 0.5) for word in ("hound", "doggie", "pupy", "cur", "wolf")],
    ("dog-n", "hyponym"): [suggestion("poodle-n", 0.9), suggestion("beagle", 0.6)],
    ("hot-a", "antonym"): [suggestion("cold-a", 0.9, source_lemma="hot"), suggestion("wet-a", 0.1)],
    ("whisper-v", "manner"): [suggestion("quietly-r", 0.9), suggestion("loudly-r", 0.1)],
}


class ScriptedRanker:
    """`gate` holds every list back while it is clear, and `index` the end of indexing.

    `script` has the lists by synset and relation, a placed word's homes under "homes", and `Doubt`s under
    "doubts". `proposed` is what the sweep finds.
    """

    def __init__(self, script=None, error=None, proposed=()):
        self.script = {**SCRIPT, **(script or {})}
        self.error = error
        self.proposed = proposed
        self.key = secrets.token_hex()  # so that no sweep is read from another test's cache
        self.asked = []
        self.gate, self.index = threading.Event(), threading.Event()
        self.gate.set()
        self.index.set()

    def listed(self, name, what):
        self.gate.wait()
        if self.error:
            raise self.error
        return tuple(self.script.get((name.removeprefix("starter-en-"), what), ()))


class ScriptedSweep(Sweep):
    """It runs in the thread that starts it, and catches up with the decisions whenever it is read."""

    def start(self):
        self.run()

    def edits(self, *arguments, **options):
        if self.status().done:
            self.start()
        return super().edits(*arguments, **options)


class ScriptedFinder:
    name, kinds, relation = "script", tuple(Kind), None

    def __init__(self, project):
        self.proposed = project.ranker.proposed

    def tasks(self, view):
        return {(edit.score, edit.synset) for edit in self.proposed}

    def takes(self, view, synset):
        return False

    def score(self, view, tasks):
        return [[edit for edit in self.proposed if edit.synset == task] for task in tasks]


class ScriptedProject(Project):
    ranker = None

    @cached_property
    def sweep(self):
        return ScriptedSweep(self)

    def suggest(self, synset, relation, top=10, hypernym=None):
        listed, view = self.ranker.listed(synset, relation), self.view
        self.ranker.asked.append(query := Query(synset, relation, hypernym))
        edits = [d.edit for d in self.decisions(synset=synset, relation=relation) if d.wants is not None]
        decided = {CandidateKey.of(target, edit.lemma) for edit in edits for target in (edit.target, None)}
        parents = view.hypernyms(synset) if relation == "hypernym" else ()
        current = tuple(Candidate(view[id].name, id, 0.07) for id in parents)
        candidates = tuple(c for c in listed if c.key not in decided)[:top]
        return Suggestions(
            query, candidates, current, model="script", provisional=not self.ranker.index.is_set()
        )

    def place(self, word, definition, pos="n", top=10):
        parents, homes = (self.ranker.listed(word, what) for what in ("hypernym", "homes"))
        return Suggestions(Query(word, Relation.HYPERNYM), parents, homes=homes)

    def doubts(self, synset):
        doubts = self.ranker.listed(synset, "doubts")
        members = tuple(doubt for doubt in doubts if doubt.subject not in self.view)
        return Doubts(synset, members, tuple(doubt for doubt in doubts if doubt not in members))

    def build_index(self, progress, stop):
        progress("indexing", 1, 4)
        while not (self.ranker.index.wait(0.01) or stop()):
            pass


class Curator:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def project(self):
        return self.app.workbench.project

    @property
    def page(self):
        return self.app.workbench.navigation.page

    @property
    def decided(self):
        """Each decision in force, in short."""
        return [
            " ".join(filter(None, (d.verdict, e.action, e.source, e.relation, e.target or e.lemma)))
            .replace("starter-en-", "")
            .replace("accept add", "accept")
            .replace("accept remove", "remove")
            .replace(" add ", " ")
            for d in self.project.decisions()
            for e in [d.edit]
        ]

    async def burst(self, *keys):
        """All at once, as over a slow line."""
        for key in keys:
            named = (
                key if len(key) > 1 or key.isalnum() else _character_to_key(key).replace("solidus", "slash")
            )
            character = key if len(key) == 1 else None
            self.app.post_message(events.Key("space" if key == " " else named, character))
        arrived = asyncio.Event()
        self.app.call_later(arrived.set)
        await arrived.wait()
        await self.until(lambda: not self.app.keyboard.waiting._unfinished_tasks or self.app._exit)

    async def press(self, *keys):
        for key in keys:
            await self.burst(key)

    async def enter(self, text=""):
        await self.burst(*text, "enter")

    async def open(self, word, *keys):
        """Search for a word, press these keys, and wait for the suggestions."""
        if self.app.screen is self.app.workbench:
            await self.press("/")
        await self.enter(word)
        await self.press(*keys)
        await self.ranked()

    async def point_at(self, row):
        await self.press("up")  # an empty list has no cursor until it is moved
        steps = self.page.rows.index(row) - self.page.rows.index(self.page.row)
        await self.press(*["down" if steps > 0 else "up"] * abs(steps))

    async def move_to(self, text):
        """Put the cursor of a list on the first row that has this text."""
        rows = self.app.screen.rows
        at = next(n for n, item in enumerate(rows.items) if text in self.app.screen.draw_row(item).plain)
        await self.burst(*["down" if at > rows.highlighted else "up"] * abs(at - rows.highlighted))

    async def ranked(self):
        await self.until(lambda: self.page and (self.page.ranked or self.page.failure))

    async def until(self, condition, seconds=240):
        try:
            async with asyncio.timeout(seconds):
                while not condition():
                    assert not self.app._exception, self.app._exception
                    await asyncio.sleep(0.01)
        except TimeoutError:
            raise AssertionError(f"Still waiting, with this on screen:\n{self.screen}") from None

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def sees(self, *texts):
        await self.until(lambda: all(text in screen for screen in [self.screen] for text in texts), PATIENCE)

    async def pointed(self, text):
        await self.until(
            lambda: any("▸" in line and text in line for line in self.screen.split("\n")), PATIENCE
        )


@asynccontextmanager
async def running(
    path, wordnet="starter-en", *, ranker=None, start=None, size=(80, 24), kind=ScriptedProject
):
    def open_project(picked):
        project = kind(path, picked or wordnet)
        if kind is ScriptedProject:
            project.ranker = ranker or ScriptedRanker()
        return project

    app = Lexenrich(open_project, start)
    try:
        async with app.run_test(size=size) as pilot:
            curator = Curator(app, pilot)
            await curator.until(app.keyboard.open.is_set)
            yield curator
    finally:
        while kind is not ScriptedProject and app.background.busy:  # pytest would abort at exit, inside torch
            await asyncio.sleep(0.05)
        if app.workbench:
            app.workbench.project.close()
