"""The application: opening a project, the keys that work everywhere, and leaving."""

import sys
from collections.abc import Callable, Iterable
from functools import partial

from textual import events
from textual.app import App, ComposeResult, SystemCommand
from textual.screen import Screen
from textual.theme import Theme
from textual.widgets import Static

from lexenrich.project import Project
from lexenrich.records import Lexicon
from lexenrich.tui import bookmark, keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs import Reading
from lexenrich.tui.help import draw_help
from lexenrich.tui.keyboard import Keyboard
from lexenrich.tui.welcome import Welcome
from lexenrich.tui.workbench import Workbench
from lexenrich.wordnet import catalogue
from lexenrich.wordnet.choice import AmbiguousWordnetError

OpenProject = Callable[[str | None], Project]

DARK = Theme(
    "lexenrich-dark",
    primary="#5f9fd6",
    accent="#e0a458",
    success="#7fbf7f",
    warning="#d9c36a",
    error="#e57f7f",
    foreground="#dfe3e8",
    background="#16191d",
    surface="#20252b",
    panel="#2a313a",
)
LIGHT = Theme(
    "lexenrich-light",
    primary="#2f6fad",
    accent="#b3600f",
    success="#2e7d32",
    warning="#9a7400",
    error="#c03636",
    foreground="#1f2328",
    background="#fbfaf7",
    surface="#efede7",
    panel="#e2e0d8",
    dark=False,
)
_BOOKMARK_SECONDS = 3
_TURN_SECONDS = 0.0005  # a key needs the interpreter dozens of times, and each time waits this long for it


class Lexenrich(App[str]):
    """Exits with the reason, if the project cannot be opened."""

    TITLE = "lexenrich"
    CSS_PATH = "lexenrich.tcss"
    BINDINGS = keys.bindings(keys.EVERYWHERE)
    ALLOW_SELECT = False  # ctrl+c quits, so nothing could copy it; the terminal's own selection still works

    def __init__(self, open_project: OpenProject, start: str | None = None) -> None:
        super().__init__()
        self._open_project, self._start = open_project, start
        self.background = Background(self)
        self.keyboard = Keyboard(self, super().on_event)
        self.workbench: Workbench | None = None
        self._bookmark = bookmark.Bookmark()
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = DARK.name
        self.animation_level = "none"

    def compose(self) -> ComposeResult:
        yield Static("Opening the wordnet… The first time takes some seconds.", id="opening")

    def on_mount(self) -> None:
        sys.setswitchinterval(_TURN_SECONDS)
        self.run_worker(self.keyboard.run())
        self._open(None)

    def on_unmount(self) -> None:
        self.background.stopping.set()
        if self.workbench:
            save = partial(bookmark.save, self.workbench.project, self.workbench.place(), leaving=True)
            self.background.start(save).join(_BOOKMARK_SECONDS)  # a busy disk must not hold up quitting

    async def on_event(self, event: events.Event) -> None:
        quits = isinstance(event, events.Key) and event.key in keys.EVERYWHERE[-1].keys.split(",")
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded and not quits:
            self.keyboard.waiting.put_nowait(event)
        else:
            await super().on_event(event)

    def get_system_commands(self, screen: Screen) -> Iterable[SystemCommand]:
        for key in (*getattr(screen, "KEYS", ()), *keys.EVERYWHERE):
            if key.hint != "commands":
                yield SystemCommand(
                    f"{key.help}  ({key.names[0]})", "", partial(screen.run_action, key.action)
                )

    def action_help(self) -> None:
        self.push_screen(Reading(partial(draw_help, getattr(self.screen, "KEYS", ()))))

    def action_toggle_dark(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name

    def _open(self, wordnet: str | None) -> None:
        def load() -> Project | list[Lexicon]:
            """The project, or the wordnets to choose from."""
            try:
                project = self._open_project(wordnet)
            except AmbiguousWordnetError:
                return catalogue.installed()
            if project.uses_starter and wordnet is None and not self._start:
                project.close()
                return []
            _ = project.view  # the slow first reading
            return project

        self.keyboard.open.clear()
        self.background.start(load, self._opened, lambda reason: self.exit(reason, return_code=1))

    def _opened(self, project: Project | list[Lexicon]) -> None:
        if isinstance(project, list):
            self.keyboard.discard()
            self.push_screen(Welcome(project), self._open)
        else:
            self._bookmark = place = bookmark.load(project)
            self.theme = place.theme if place.theme in (DARK.name, LIGHT.name) else self.theme
            self.workbench = Workbench(project, self.background)
            self.push_screen(self.workbench)
            self.workbench.resume(place, self._start)
            if self.screen is self.workbench:  # keys meant for a search box would be commands here
                self.keyboard.discard()
            self.set_interval(_BOOKMARK_SECONDS, self._keep_place)
        self.keyboard.open.set()

    def _keep_place(self) -> None:
        if self.workbench and (place := self.workbench.place()) != self._bookmark:
            self._bookmark = place
            self.background.start(partial(bookmark.save, self.workbench.project, place))
