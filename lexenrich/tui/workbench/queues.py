"""A work queue being worked through: it is scanned in the background, just ahead of the curator."""

import threading
import time
from collections.abc import Callable, Iterable
from itertools import islice

from textual.content import Content

from lexenrich.project import Project
from lexenrich.records import Relation, Synset
from lexenrich.review.queues import QUEUES, Item, Queue
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.flow import Asking
from lexenrich.tui.dialogs.forms import Field, Form
from lexenrich.tui.dialogs.questions import Choice, Option
from lexenrich.tui.display.lines import CAUTION, QUIET, WORD, bar, line, spread, wrap

AHEAD = 3
_BAR = 10
_KEYS = "1234567890abcdef"


class OpenQueue:
    """`changed` is called on the UI's thread as the scan goes on. A costly scan waits for `free`."""

    def __init__(
        self, queue: Queue, background: Background, free: threading.Event, changed: Callable[[], None]
    ) -> None:
        self.queue = queue
        self.item: Item | None = None
        self.waiting = False  # the curator asked for an item before the scan had found one
        self.failure = ""
        self._passed: list[Item] = []
        self._background, self._free, self._changed = background, free, changed
        self._closed = False
        self._moved = threading.Event()
        background.start(self._scan, failed=self._fail)

    def close(self) -> None:
        self._closed = True
        self._moved.set()

    def upcoming(self) -> list[Item]:
        return list(islice(self.queue.pending(self.item, recheck=False), AHEAD))

    def is_short(self, upcoming: list[Item]) -> bool:
        """Whether a costly scan has yet to find enough items."""
        return self.queue.costly and len(upcoming) < AHEAD and not (self.queue.complete or self.failure)

    def forward(self) -> Item | None:
        """The next item; at the end, the first of those that were passed over."""
        ended = self.queue.complete or bool(self.failure)
        item = next(self.queue.pending(self.item), None) or (
            next(self.queue.pending(), None) if ended else None
        )
        self.waiting = not (item or ended)
        if item:
            self._passed += [self.item] if self.item else []
            self.item = item
            self._moved.set()
        return item

    def backward(self) -> Item | None:
        self.waiting = False
        if not self._passed:
            return None
        self.item = self._passed.pop()
        return self.item

    def draw(self, width: int, synset: str | None) -> list[Content]:
        tally = self.queue.tally(recount=False)
        if tally.complete:
            progress = line(f"{tally} ", bar(tally.done, tally.done + tally.left, _BAR))
        else:
            progress = line(str(tally), (f" · {tally.examined:,} scanned", QUIET))
        why = self.failure or (self.item.why if self.item and self.item.synset == synset else "")
        title = spread(line(("Queue: ", QUIET), (self.queue.title, WORD)), progress, width)
        return [title, *wrap(line((why, CAUTION)), width, 2)]

    def _scan(self) -> None:
        told = 0.0
        while not (self._closed or self._background.stopping.is_set() or self.queue.complete):
            self._moved.clear()
            if self.queue.costly:
                if len(self.upcoming()) >= AHEAD:
                    self._moved.wait(1)
                    continue
                self._free.wait()
            before = len(self.queue.found)
            self.queue.scan()
            wanted = len(self.queue.found) > before and (self.queue.costly or not before)
            if wanted or self.queue.complete or time.monotonic() > told + 0.3:
                told = time.monotonic()
                self._background.tell(self._changed)
            time.sleep(0.002)  # lets the UI's thread have the interpreter

    def _fail(self, reason: str) -> None:
        self.failure = reason
        self._changed()


def choose_queue(
    project: Project, synset: Synset | None, relation: Relation, first: Iterable[tuple[str, Content, object]]
) -> Asking:
    """Gives a queue, False to leave the present one, or the value of one of the options listed `first`."""
    labels = {name: kind.title for name, kind in QUEUES.items()}
    labels["list"] += f" ({relation}s)"
    if synset:
        labels["subtree"] = f"“{synset.name}” and all below it ({relation}s)"
    keyed = zip(_KEYS, labels, strict=False)
    options = [Option(key, labels[name], name) for key, name in keyed if synset or name != "subtree"]
    name = yield Choice(
        "What to work on?", [*map(Option._make, first), *options, Option("x", "No queue", False)]
    )
    if name not in QUEUES:
        return name
    if asks := QUEUES[name].asks:
        return (yield Form(labels[name], [Field(asks)], lambda file: project.queue(name, file, relation)))
    return project.queue(name, synset.id if synset and name == "subtree" else None, relation)
