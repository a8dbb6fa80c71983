"""Ranks what is on screen first, then what the curator is likely to ask for next."""

import gc
import threading
from collections.abc import Callable, Sequence
from functools import partial

from lexenrich.errors import ModelError
from lexenrich.project import Project
from lexenrich.records import Relation
from lexenrich.suggestions import Doubts, Query, Suggestions
from lexenrich.tui.background import Background, explain

DEPTH = 30  # suggestions fetched; a page shows them ten at a time
_KEPT = 300  # lists

Wish = Query | str
"""A list of suggestions, or the doubts on the synset with this id."""


class Suggester:
    """`changed` is called on the UI's thread whenever a list arrives or the state of the models changes."""

    def __init__(self, project: Project, background: Background, changed: Callable[[], None]) -> None:
        self._project = project
        self._background = background
        self._changed = changed
        self._progress = partial(background.report, "index")
        self._news = threading.Condition()
        self._wanted: Sequence[Wish] = ()
        self._lists: dict[Wish, Suggestions | Doubts | str] = {}
        self._ranking: Wish | None = None
        self._failure = ""
        self._unindexable = False
        self.idle = threading.Event()
        self.warm = False
        self.indexed = False

    def start(self) -> None:
        self._background.start(self._serve)

    def want(self, wishes: Sequence[Wish]) -> None:
        """The most urgent first. Earlier wishes are dropped."""
        with self._news:
            self._wanted = wishes
            if self._next():
                self.idle.clear()
            self._news.notify()

    def suggestions(self, query: Query) -> Suggestions | str | None:
        """The list, or why there is none, or None while it is awaited."""
        found = self._lists.get(query)
        return found if isinstance(found, Suggestions | str) else self._failure or None

    def doubts(self, synset: str) -> Doubts | None:
        found = self._lists.get(synset)
        return found if isinstance(found, Doubts) else None

    def forget(self, stale: Callable[[Wish], bool]) -> None:
        """Have these lists ranked afresh."""
        with self._news:
            self._lists = {query: found for query, found in self._lists.items() if not stale(query)}
            if self._ranking and stale(self._ranking):
                self._ranking = None
            self.want(self._wanted)

    def retry(self) -> None:
        """Try once more to load a model that failed."""
        with self._news:
            self._failure = ""
            self._news.notify()

    @property
    def loading(self) -> bool:
        return not (self.warm or self._failure or self._lists)

    @property
    def settled(self) -> bool:
        """Whether the index is finished, or never will be."""
        return self.indexed or bool(self._failure or self._unindexable)

    def _next(self) -> Wish | None:
        if self._failure:
            return None
        query = next((query for query in self._wanted if query not in self._lists), None)
        return query if query or self.warm else self._warm_up()

    def _warm_up(self) -> Query | None:
        id = next(self._project.base.ids("n"), None)
        query = Query(id, next(iter(Relation))) if id else None
        return None if query in self._lists else query

    def _serve(self) -> None:
        while not self._background.stopping.is_set():
            self._background.report("models", "loading models…" if self.loading else "", 0, 0)
            with self._news:
                query = self._ranking = self._next()
                if query is None:
                    self.idle.set()
                    self._news.wait(1)
                    continue
            found = self._rank(query)
            with self._news:
                if self._ranking and not self._failure:
                    self._lists[query] = found
                    if len(self._lists) > _KEPT:
                        del self._lists[next(iter(self._lists))]
            self._background.tell(self._changed)
        self.idle.set()  # lets the threads that wait for it see that the app has stopped

    def _rank(self, query: Wish) -> Suggestions | Doubts | str:
        try:
            if isinstance(query, str):
                return self._project.doubts(query)
            found = self._project.suggest(query.synset, query.relation, DEPTH, query.hypernym)
        except ModelError as error:
            self._failure = str(error)
            return self._failure
        except Exception as error:
            return explain(error)
        if not self.warm:
            self.warm = True
            gc.freeze()  # or each full collection walks all that was loaded while a key waits
            self._background.start(self._index, self._finish_index, self._fail_index)
        return found

    def _index(self) -> None:
        self.idle.wait()
        if self._background.stopping.is_set():
            return
        try:
            self._project.build_index(self._progress, self._background.stopping.is_set)
        finally:
            self._progress("", 0, 0)

    def _finish_index(self, _: None) -> None:
        self.indexed = True
        final = {q for q, x in list(self._lists.items()) if isinstance(x, Suggestions) and not x.provisional}
        self.forget(lambda wish: wish not in final)
        self._changed()

    def _fail_index(self, reason: str) -> None:
        self._unindexable = True
        self._progress(f"No index: {reason}", 0, 0)
