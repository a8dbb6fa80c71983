"""The first screen, for when there is no wordnet to open."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from lexenrich.errors import InputError, LexenrichError
from lexenrich.languages import LANGUAGES
from lexenrich.records import Lexicon, Progress
from lexenrich.references.install import install
from lexenrich.references.offers import Offer, offers
from lexenrich.tui import keys
from lexenrich.tui.dialogs.flow import Asking, follow
from lexenrich.tui.dialogs.forms import Field, Form
from lexenrich.tui.dialogs.questions import Choice, Option, bullets
from lexenrich.tui.dialogs.waiting import Waiting
from lexenrich.tui.display.lines import ACCENT, QUIET, WORD, line, paragraphs
from lexenrich.tui.display.screens import ListScreen
from lexenrich.wordnet.install import OFFERS, language_of

_ABOUT = "It suggests links and words for a wordnet, and records what you decide. Choose one to work on."
_OTHER = "", "A WN-LMF file, a Princeton database folder, or another id"
_WHY_REFERENCES = "Suggestions are better with dictionaries and other wordnets to consult."


class Welcome(ListScreen[tuple[str, str]]):
    """Installs the wordnet picked and its references, if need be, and closes with its name."""

    HINTS = keys.pick(keys.LIST, "choose", "down", "quit")

    def __init__(self, present: list[Lexicon]) -> None:
        super().__init__()
        present = [lexicon for lexicon in present if lexicon.language in LANGUAGES]
        self._present = {lexicon.specifier: lexicon for lexicon in present}
        ids = {*self._present, *(lexicon.id for lexicon in present)}
        self.rows.lines_each = 2
        installed = [(name, f"{lexicon.label} (installed)") for name, lexicon in self._present.items()]
        self.rows.show([*installed, *(offer for offer in OFFERS if offer[0] not in ids), _OTHER])

    def draw_title(self, width: int) -> list[Content]:
        return [line(("Welcome to lexenrich", ACCENT)), *paragraphs([_ABOUT], width, "")]

    def draw_row(self, item: tuple[str, str]) -> Content:
        return Content("\n").join([line((item[0] or "Something else…", WORD)), line((item[1], QUIET))])

    def draw_preview(self, item: tuple[str, str], width: int) -> list[Content]:
        offered = "; ".join(reference.description for reference in self._references_for(item[0]))
        return paragraphs(["", f"References offered with it: {offered}."], width) if offered else []

    def action_close(self) -> None:
        """There is nothing behind this screen."""

    def choose(self, item: tuple[str, str]) -> None:
        follow(self, lambda: self._install(item[0]), self.close_with)

    def _references_for(self, name: str) -> list[Offer]:
        """A starter is for a first look, which no download should hold up."""
        if name.startswith("starter") or not (name in self._present or name in dict(OFFERS)):
            return []
        language = self._present[name].language if name in self._present else language_of(name)
        return [reference for reference in offers(language) if not reference.installed]

    def _install(self, name: str) -> Asking:
        """Gives the wordnet's name. One of unknown language is installed before references are offered."""
        if not name:
            (source,) = yield Form("Add a wordnet", [Field("File, folder or id", required=True)])
            name = yield self._installing(source)
        if references := self._references_for(name):
            options = [
                Option("y", "Yes, install these too", references),
                Option("n", "No, the wordnet alone; `lexenrich add` installs them later", []),
            ]
            listed = bullets([f"{reference.description} ({reference.size})" for reference in references])
            references = yield Choice(f"{_WHY_REFERENCES} Install these too?", options, listed)
        if name not in self._present:
            name = yield self._installing(name)
        work = partial(_install_all, references)
        if references and (failures := (yield Waiting("Installing references…", work, stays=True))):
            options = [Option("y", "Go on without them", True), Option("n", "Go back, to try again", None)]
            yield Choice("Some references could not be installed.", options, bullets(failures))
        return name

    def _installing(self, source: str) -> Waiting:
        def work(progress: Progress) -> str:
            installed = install(source, progress)[-1]
            if not isinstance(installed, Lexicon):
                raise InputError(
                    f"{source} is a reference, and is now installed. Choose a wordnet to work on."
                )
            self._present[installed.specifier] = installed
            return installed.specifier

        return Waiting(f"Installing {source}…", work, stays=True)


def _install_all(references: Sequence[Offer], progress: Progress) -> list[str]:
    """Gives the reason for each that failed, since the work can go on without it."""
    failures = []
    for reference in references:
        try:
            install(reference.name, progress)
        except LexenrichError as error:
            failures.append(str(error))
    return failures
