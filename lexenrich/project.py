"""The Python API: a project file, its wordnet and the ranker, wired together."""

from __future__ import annotations  # so that `inspect` can read signatures whose types load late

import getpass
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import batched
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from lexenrich.curation import lists, naming
from lexenrich.curation.curator import Curator
from lexenrich.curation.words import clean_word
from lexenrich.errors import InputError
from lexenrich.records import Progress, Relation, Synset, quiet
from lexenrich.store.store import Store
from lexenrich.suggestions import Doubts, Query, Settings, Suggestions
from lexenrich.wordnet.choice import choose

if TYPE_CHECKING:
    from lexenrich.export import Report
    from lexenrich.languages.protocol import Language
    from lexenrich.ranking.ranker import Ranker
    from lexenrich.review.missing import MissingWord
    from lexenrich.review.queues import Queue
    from lexenrich.review.sweep import Sweep
    from lexenrich.training.evaluation import Evaluation
    from lexenrich.training.learner import Learner
    from lexenrich.training.patterns import Patterns
    from lexenrich.training.versions import Training, Version
    from lexenrich.wordnet.view import View

_BATCH = 32


class Project(Curator):
    """Safe to share between threads. There is no file until something is written."""

    def __init__(
        self,
        path: str | Path = "lexenrich.db",
        wordnet: str | None = None,
        *,
        model: str | None = None,
        device: str | None = None,
        annotator: str | None = None,
    ) -> None:
        self.path = Path(path).expanduser().absolute()
        store = Store(self.path)
        store.wordnet, self.uses_starter = choose(wordnet, store.wordnet, self.path)
        super().__init__(store, clean_word((annotator or "").strip() or _default_annotator()))
        self._model, self._device = model, device
        self._ranker: tuple[tuple[str, Settings], Ranker] | None = None
        self._ranker_lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    @property
    def exists(self) -> bool:
        return self.store.file.exists

    @property
    def language(self) -> Language:
        from lexenrich.languages import get_language

        view = self.view
        return get_language(view.language, view.knows)

    def setting(self, name: str, default: Any = None) -> Any:
        return self.store.setting(name, default)

    def set_setting(self, name: str, value: object) -> None:
        """Keep a JSON value in the project file. None brings the default back."""
        if name == "wordnet":
            raise InputError("The wordnet is no setting. Change edition with `lexenrich move`.")
        self.store.set_setting(name, value)

    @property
    def settings(self) -> Settings:
        """How suggestions are computed: the arguments given, or else what the project file remembers."""
        corpus = self.setting("corpus")
        return Settings(
            model=self._model or self.setting("model"),
            device=self._device,
            layer=self.setting("layer"),
            patterns=tuple(self.setting("patterns", {}).values()),
            disabled=frozenset(self.setting("disabled_patterns", ())),
            corpus=self.path.parent / corpus if corpus else None,
        )

    @property
    def ranker(self) -> Ranker:
        """Loaded on first use, and again when the settings or the edition change."""
        from lexenrich.ranking.ranker import Ranker

        with self._ranker_lock:
            wanted = self.store.wordnet, self.settings
            if self._ranker is None or self._ranker[0] != wanted:
                self._ranker = wanted, Ranker(self.base, wanted[1])
            return self._ranker[1]

    def search(self, text: str, limit: int = 50) -> list[Synset]:
        """By id, by word in any form, or by the start of one."""
        from lexenrich.wordnet.search import search

        return search(self.view, text, limit)

    def lookup(self, word_or_synset: str, relation: str | None = None) -> list[Synset]:
        """The synset with this id or ILI, or the word's senses, that can take the relation."""
        from lexenrich.wordnet.search import word_senses

        view = self.view
        found = [view[id] for id in view.named(word_or_synset)] or word_senses(view, word_or_synset)
        return [
            s for s in found if not relation or s.pos in naming.choice(Relation, relation).parts_of_speech
        ]

    def suggest(self, synset: str, relation: str, top: int = 10, hypernym: str | None = None) -> Suggestions:
        """The best candidates that are not yet decided. `hypernym` says which parent a manner is for."""
        view = self.view
        return self._rank(view, [naming.query(view, synset, relation, hypernym)], top)[0]

    def suggest_many(
        self, synsets: Iterable[str], relation: str, top: int = 10, *, remember: bool = True
    ) -> Iterator[Suggestions]:
        """As `suggest`, in the order given, and faster for being batched. `remember` caches the lists."""
        for batch in batched(synsets, _BATCH, strict=False):
            view = self.view
            yield from self._rank(view, [naming.query(view, id, relation) for id in batch], top, remember)

    def place(self, word: str, definition: str, pos: str = "n", top: int = 10) -> Suggestions:
        """Parents, or an adjective's heads, for a word that the wordnet lacks. `create` puts it under one.

        The result's `homes` are the synsets that may mean the same already.
        """
        return self.place_many([(word, definition, pos)], top)[0]

    def place_many(
        self, words: Iterable[tuple[str, str, str]], top: int | None = 10, *, remember: bool = True
    ) -> list[Suggestions]:
        """As `place`, for each word, definition and part of speech, and faster for being batched."""
        from lexenrich.placing import place
        from lexenrich.training.versions import live_probe

        synsets = [naming.unplaced(*each) for each in words]
        probe = live_probe(self.store, Relation.HYPERNYM)
        return place(self.ranker, self.view, synsets, top, probe, remember=remember)

    def doubts(self, synset: str) -> Doubts:
        """How likely each member and parent is to be wrong, and why."""
        return next(self.doubts_many([synset]))

    def doubts_many(self, synsets: Iterable[str]) -> Iterator[Doubts]:
        """As `doubts`, in the order given, and faster for being batched."""
        from lexenrich.doubts import doubts

        for batch in batched(synsets, _BATCH, strict=False):
            view = self.view
            ids = [view.resolve(name).id for name in batch]
            queries = [Query(id, Relation.HYPERNYM) for id in ids if view.hypernyms(id)]
            yield from doubts(self.ranker, view, ids, self._rank(view, queries, 1))

    def _rank(
        self, view: View, queries: Sequence[Query], top: int, remember: bool = True
    ) -> list[Suggestions]:
        """Every list passes through here, so that decisions and the live probe count in all of them."""
        from lexenrich.ranking.ranker import Request
        from lexenrich.training.versions import live_probe

        probes = {relation: live_probe(self.store, relation) for relation in {q.relation for q in queries}}
        requests = [
            Request(view, q, lists.decided_keys(self._ledger, q.synset, q.relation), probe=probes[q.relation])
            for q in queries
        ]
        return [
            replace(x, candidates=x.candidates[:top])
            for x in self.ranker.rank_many(requests, remember=remember)
        ]

    def build_index(self, progress: Progress = quiet, stop: Callable[[], bool] = lambda: False) -> None:
        """After a `stop` or a kill, a later call goes on from there."""
        self.ranker.prepare(progress, stop)

    def prepare(self, progress: Progress = quiet, *, refit: bool = False) -> None:
        """Builds the index, and refits the starting rankers if the shipped ones were made for another
        wordnet or model, or if told to."""
        from lexenrich.training import refitting

        self.build_index(progress)
        refitting.refit(self.ranker.resources, progress, always=refit)
        with self._ranker_lock:
            self._ranker = None

    def evaluate(
        self,
        relation: str | None = None,
        *,
        gold: str | Path | None = None,
        curve: bool = False,
        progress: Progress = quiet,
    ) -> list[Evaluation]:
        """How well the ranker finds what was accepted, or the answers of a `gold` table, by relation."""
        learner, relations = self._learner(progress), _relations(relation)
        if gold:
            return learner.evaluate_gold(Path(gold), self.view, relations, curve)
        return learner.evaluate(relations, curve)

    def train(self, relation: str | None = None, *, progress: Progress = quiet) -> list[Training]:
        """Fit a probe on each relation's decisions. It goes live only if it wins on held-out ones."""
        return self._learner(progress).train(_relations(relation))

    def _learner(self, progress: Progress) -> Learner:
        from lexenrich.training.learner import Learner

        return Learner(self.store, self.base, lambda: self.ranker, progress)

    def probes(self, relation: str | None = None) -> list[Version]:
        """Every version that was trained, oldest first."""
        from lexenrich.training.versions import versions

        return versions(self.store, naming.choice(Relation, relation) if relation else None)

    def use_probe(self, relation: str, version: int) -> None:
        """Roll back, or forward. Version 0 is the starting ranker alone."""
        if version or self.exists:
            self.store.set_live_probe(naming.choice(Relation, relation), version or None)

    @property
    def patterns(self) -> Patterns:
        """To list, measure, mine, add and disable."""
        from lexenrich.training.patterns import Patterns

        return Patterns(self.store, self.view, lambda: self.ranker)

    def queue(self, name: str, argument: str | None = None, relation: str = Relation.HYPERNYM) -> Queue:
        """`relation` is for the queues that have none of their own."""
        from lexenrich.review.queues import open_queue

        return open_queue(name, self, argument, naming.choice(Relation, relation))

    @cached_property
    def sweep(self) -> Sweep:
        """The best edits of the whole wordnet."""
        from lexenrich.review.sweep import Sweep

        return Sweep(self)

    def missing(self, files: Iterable[str | Path] = (), top: int | None = None) -> list[MissingWord]:
        """The words and set phrases that the wordnet lacks: of these texts, or else of the language."""
        from lexenrich.review.missing import missing_words

        return missing_words(self.view, [Path(file).expanduser() for file in files], top)

    def export(self, path: str | Path, format: str | None = None, *, force: bool = False) -> Report:
        """Write the decisions that are in no conflict: in `format`, or in that of the file's ending."""
        from lexenrich.export import export

        return export(self, Path(path).expanduser(), format, force=force)


def _default_annotator() -> str:
    try:
        return os.environ.get("LEXENRICH_ANNOTATOR") or getpass.getuser()
    except OSError:  # a container's user may have no name
        return "anonymous"


def _relations(name: str | None) -> list[Relation]:
    return [naming.choice(Relation, name)] if name else list(Relation)
