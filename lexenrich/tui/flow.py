"""An edit that may ask questions is a generator: it yields a dialog, and is sent the answer.

Dismissing a dialog ends the flow there, so no flow has to check for it.
"""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple

from textual.app import App
from textual.screen import Screen

from lexenrich.curation.naming import describe
from lexenrich.errors import LexenrichError
from lexenrich.store.decision import Decision
from lexenrich.wordnet.view import View


class Done(NamedTuple):
    """What was written, and where that leaves the curator."""

    decisions: list[Decision]
    advance: bool = False  # the suggestion under the cursor has had its verdict
    finished: bool = False  # so has the whole synset
    undone: bool = False
    visit: str | None = None

    def told(self, view: View) -> str:
        named = "; ".join(describe(view, decision) for decision in self.decisions[:3])
        more = f"; and {len(self.decisions) - 3} more" if len(self.decisions) > 3 else ""
        return f"{'Undone' if self.undone else 'Saved'}: {named}{more}."


Asking = Generator[Screen[Any], Any, Any]
Flow = Generator[Screen[Any], Any, Done]


def follow(
    app: App, start: Callable[[], Asking | Done], then: Callable[[Any], None], refused: Callable[[str], None]
) -> None:
    """Run a flow to its end. One that needs to ask nothing can be a plain function."""

    def whole() -> Asking:
        started = start()
        return started if isinstance(started, Done) else (yield from started)

    def step(answer: object = None) -> None:
        try:
            dialog = flow.send(answer)
        except StopIteration as end:
            then(end.value)
        except LexenrichError as error:
            refused(str(error))
        else:
            app.push_screen(dialog, lambda answer: None if answer is None else step(answer))

    flow = whole()
    step()
