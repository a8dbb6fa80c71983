"""Keys are handled strictly one after another.

Textual sends each key to the widget in focus when it arrives. Typed quickly, `/dart` would reach the
workbench before the search box had opened, and there `a` accepts and `r` rejects.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import App
from textual.dom import DOMNode

from lexenrich.errors import InputError

_LOOK_AGAIN_SECONDS = 0.05


def now() -> float:
    """By the clock that stamps key presses, which differs between systems."""
    return events.Event().time


class Keyboard:
    def __init__(self, app: App, deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self.waiting: asyncio.Queue[events.Key | events.Paste] = asyncio.Queue()
        self.open = asyncio.Event()  # until it is set, keys are kept for the first screen
        self._pressed: float | None = None
        self._discarded = 0.0

    @staticmethod
    def of(node: DOMNode) -> Keyboard:
        return node.app.keyboard  # type: ignore[attr-defined]

    def require_pressed_after(self, moment: float) -> None:
        """Refuse the key being handled if it was pressed before something that appeared at this moment."""
        if self._pressed is not None and self._pressed < moment:
            raise InputError("That key was pressed before this was on screen, so it decided nothing.")

    def discard(self) -> None:
        """Drop the keys that were pressed until now."""
        self._discarded = now()

    async def run(self) -> None:
        while True:
            event = await self.waiting.get()
            if not self.open.is_set():
                await self.open.wait()
                await self._settle()
            if event.time < self._discarded:
                self.waiting.task_done()
                continue
            self._pressed = event.time
            # One painting: otherwise half of the change takes a frame, and the rest waits for the next.
            with self._app.batch_update():
                await self._deliver(event)
                await self._settle()
            for screen in self._app.screen_stack:
                screen.check_idle()
            self._pressed = None
            self.waiting.task_done()

    async def _settle(self) -> None:
        """Follow a key as it bubbles up to the app, then whatever it set off, until the focus is still."""
        rounds = 2
        while rounds and self._app.screen_stack:
            focus = self._focus()
            for node in focus.ancestors_with_self:
                await _caught_up(node)
            rounds = rounds - 1 if self._app.screen_stack and self._focus() is focus else 2

    def _focus(self) -> DOMNode:
        return self._app.screen.focused or self._app.screen


async def _caught_up(node: DOMNode) -> None:
    """However busy the machine is. A widget that is removed meanwhile never answers."""
    reached = asyncio.Event()
    asked = node.call_later(reached.set)
    while asked and node.is_attached and not reached.is_set():
        with suppress(TimeoutError):
            await asyncio.wait_for(reached.wait(), _LOOK_AGAIN_SECONDS)
