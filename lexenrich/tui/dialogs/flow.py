"""An edit that may ask questions is a generator: it yields a dialog, and is sent the answer.

Dismissing a dialog ends the flow there, so no flow has to check for it.
"""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from textual.message import Message
from textual.screen import Screen

from lexenrich.curation.naming import twins
from lexenrich.errors import LexenrichError
from lexenrich.project import Project
from lexenrich.store.decision import Decision
from lexenrich.tui.display.lines import GOOD
from lexenrich.tui.display.screens import BaseScreen


class Outcome(NamedTuple):
    """What was written, and where that leaves the curator."""

    decisions: list[Decision]
    advance: bool = False  # the suggestion under the cursor has had its verdict
    finished: bool = False  # so has the whole synset
    undone: bool = False
    visit: str | None = None  # the synset to go on from
    follow_up: Callable[[], Flow] | None = None  # an offer to make once this has been told

    def told(self, project: Project) -> str:
        if self.undone:
            return f"Undone: {project.tell(self.decisions)}."
        first = self.decisions[0]
        edit, synset = first.edit, project.view.find(first.edit.source)
        is_typed = first.score is None and not edit.target  # a suggested spelling is alike on purpose
        similar = twins(synset, edit.lemma) if is_typed and synset and edit.lemma in synset.members else ()
        alike = "".join(f" It differs little from “{word}”." for word in similar)
        return f"Saved: {project.tell(self.decisions)}.{alike}"


@dataclass
class Saved(Message):
    """Tells the main screen of decisions made on another."""

    outcome: Outcome


Asking = Generator[Screen[Any], Any, Any]
Flow = Generator[Screen[Any], Any, Outcome]


class _Dismissed(Exception):
    """Thrown into a flow in place of an answer."""


def optional(part: Asking | Screen[Any]) -> Asking:
    """A dialog, or a part of a flow, that can be dismissed without ending the rest. It then gives None."""
    with suppress(_Dismissed):
        return (yield part) if isinstance(part, Screen) else (yield from part)


def follow(screen: BaseScreen, start: Callable[[], object], then: Callable[[Any], object]) -> None:
    """Run a flow to its end, or to an error, which the screen shows. A plain function will do for one too."""

    def whole() -> Asking:
        begin: Callable[[], object] | None = start
        while begin:
            started = begin()
            then(result := (yield from started) if isinstance(started, Generator) else started)
            begin = result.follow_up if isinstance(result, Outcome) else None

    def step(advance: Callable[[], Screen[Any]]) -> None:
        try:
            screen.app.push_screen(advance(), answered)
        except StopIteration, _Dismissed:
            pass
        except LexenrichError as error:
            screen.refuse(str(error))

    def answered(answer: object) -> None:
        step(lambda: flow.throw(_Dismissed()) if answer is None else flow.send(answer))

    flow = whole()
    step(lambda: next(flow))


def follow_edit(
    screen: BaseScreen,
    project: Project,
    start: Callable[[], Flow | Outcome],
    then: Callable[[Outcome], object],
) -> None:
    """As `follow`, for an edit made away from the main screen."""

    def conclude(outcome: Outcome) -> None:
        screen.post_message(Saved(outcome))
        screen.say(outcome.told(project), GOOD)
        then(outcome)

    follow(screen, start, conclude)
