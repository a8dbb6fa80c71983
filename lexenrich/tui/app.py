"""The application: opening a project, the keys that work everywhere, and leaving."""

import sys
from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.widgets import Static

from lexenrich.project import Project
from lexenrich.records import Lexicon
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.flow import Saved
from lexenrich.tui.dialogs.pages import Reading
from lexenrich.tui.dialogs.picker import Picker
from lexenrich.tui.dialogs.questions import Menu
from lexenrich.tui.display.lines import ACCENT, CAUTION, line
from lexenrich.tui.display.screens import SMALLEST, BaseScreen
from lexenrich.tui.display.themes import DARK, LIGHT
from lexenrich.tui.keyboard import Keyboard
from lexenrich.tui.screens.help import draw_help
from lexenrich.tui.screens.welcome import Welcome
from lexenrich.tui.workbench import bookmark
from lexenrich.tui.workbench.screen import Workbench
from lexenrich.wordnet import catalogue
from lexenrich.wordnet.choice import AmbiguousWordnetError

OpenProject = Callable[[str | None], Project]

_BOOKMARK_SECONDS = 3
_TURN_SECONDS = 0.0005  # a key needs the interpreter dozens of times, and each time waits this long for it
_QUITTING_KEYS = keys.pick(keys.EVERYWHERE, "quit")[0].names


class Lexenrich(App[str]):
    """Exits with the reason, if the project cannot be opened."""

    TITLE = "lexenrich"
    CSS_PATH = "display/lexenrich.tcss"
    BINDINGS = keys.bindings(keys.EVERYWHERE)
    ALLOW_SELECT = False  # ctrl+c quits, so nothing could copy it; the terminal's own selection still works
    ENABLE_COMMAND_PALETTE = False  # Textual's fails on a page key that comes before its list

    def __init__(self, open_project: OpenProject, start: str | None = None) -> None:
        super().__init__()
        self._open_project, self._start = open_project, start
        self.background = Background(self, self._redraw, self._announce)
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
            place = self.workbench.navigation.bookmark(self.theme)
            save = partial(bookmark.save, self.workbench.project, place, leaving=True)
            self.background.start(save).join(_BOOKMARK_SECONDS)  # a busy disk must not hold up quitting

    async def on_event(self, event: events.Event) -> None:
        quits = isinstance(event, events.Key) and event.key in _QUITTING_KEYS
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded or quits:
            await super().on_event(event)
        elif self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]:
            if isinstance(event, events.Paste):  # every box holds one line, and would keep only the first
                event.text = " ".join(event.text.splitlines())
            self.keyboard.waiting.put_nowait(event)

    def on_saved(self, message: Saved) -> None:
        if self.workbench:
            self.workbench.navigation.catch_up(message.outcome)
            self.workbench.redraw()

    def action_help(self) -> None:
        if self._shown:
            self.push_screen(Reading("", partial(draw_help, self._shown.SHORTCUTS)))

    def action_palette(self) -> None:
        if (screen := self._shown) and not isinstance(screen, Menu):
            commands = [
                (line(key.help, (f"  ({key.names[0]})", ACCENT)), key.action)
                for key in (*screen.SHORTCUTS, *keys.EVERYWHERE)
                if key.action != "app.palette"
            ]
            self.push_screen(Menu("Commands", commands), lambda action: action and screen.run_action(action))

    def action_toggle_dark(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name

    def action_finish(self) -> None:
        if self.background.saving and (screen := self._shown):
            screen.say(f"Quitting when {self._unsaved} has finished. ctrl+c quits at once.", CAUTION)
            self.background.when_saved = lambda: self.exit(message=Text((self._shown or screen).news))
        else:
            self.exit()

    async def action_quit(self) -> None:
        self.exit(message=Text(f"{self._unsaved.capitalize()} was cut short.") if self._unsaved else None)

    @property
    def _unsaved(self) -> str:
        return " and ".join(sorted(self.background.saving))

    @property
    def _shown(self) -> BaseScreen | None:
        return self.screen if self.screen_stack and isinstance(self.screen, BaseScreen) else None

    def _redraw(self) -> None:
        if self._shown:
            self._shown.redraw()

    def _announce(self, news: str, tone: str) -> None:
        """On every open screen, so that it is still there when a dialog has been closed."""
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen):
                screen.say(news, tone)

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
            if not isinstance(self.screen, Picker):
                self.keyboard.discard()  # keys meant for a search box would be commands here
            self.set_interval(_BOOKMARK_SECONDS, self._keep_place)
        self.keyboard.open.set()

    def _keep_place(self) -> None:
        if self.workbench and (place := self.workbench.navigation.bookmark(self.theme)) != self._bookmark:
            self._bookmark = place
            self.background.start(partial(bookmark.save, self.workbench.project, place))
