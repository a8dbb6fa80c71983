"""An edit that may ask questions is a generator: it yields a dialog, and is sent the answer.

Dismissing a dialog ends the flow there, so no flow has to check for it.
"""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Any, NamedTuple

from textual.app import App
from textual.screen import Screen

from lexenrich.curation.naming import describe
from lexenrich.errors import LexenrichError
from lexenrich.records import Verdict
from lexenrich.store.decision import Decision
from lexenrich.tui.row import spelling
from lexenrich.wordnet.view import View


class Done(NamedTuple):
    """What was written, and where that leaves the curator."""

    decisions: list[Decision]
    advance: bool = False  # the suggestion under the cursor has had its verdict
    finished: bool = False  # so has the whole synset
    undone: bool = False
    visit: str | None = None

    def told(self, before: View, after: View, word: str = "") -> str:
        count = len(self.decisions)
        if count > 1 and all(decision.verdict is Verdict.REJECT for decision in self.decisions):
            named = f"reject {count} suggestions"
        else:
            named = "; ".join(tell(before, after, decision, word) for decision in self.decisions[:3])
            named += f"; and {count - 3} more" if count > 3 else ""
        return f"{'Undone' if self.undone else 'Saved'}: {named}."


def tell(before: View, after: View, decision: Decision, word: str = "") -> str:
    """The synset is called by `word` if it has it, but never by the very word in question."""
    edit = decision.edit
    if not word and edit.source in after and after[edit.source].name != edit.lemma:
        return describe(after, decision)  # as for nearly all of a long history
    names = [spelling(view[edit.source], word) for view in (after, before) if edit.source in view]
    name = edit.source_lemma or next((name for name in names if name != edit.lemma), "")
    return describe(after, replace(decision, edit=replace(edit, source_lemma=name)))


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
