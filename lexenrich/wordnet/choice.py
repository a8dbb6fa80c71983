"""Which wordnet a project is on."""

from pathlib import Path
from typing import NamedTuple

from lexenrich.errors import InputError
from lexenrich.languages import LANGUAGES
from lexenrich.wordnet import catalogue
from lexenrich.wordnet.catalogue import STARTERS


class Choice(NamedTuple):
    specifier: str
    fallback: bool = False  # a starter, for want of anything else


class AmbiguousWordnetError(InputError):
    """Several wordnets would do for a new project. `choices` has their specifiers."""

    def __init__(self, choices: list[str]) -> None:
        super().__init__(
            f"Several wordnets are installed: {', '.join(choices)}. Choose one.", wordnet=choices[-1]
        )
        self.choices = choices


def choose(asked: str | None, remembered: str | None = None, project: Path | None = None) -> Choice:
    """The project's own; for a new project, the one asked for, or the obvious one, or else the starter."""
    if remembered:
        if asked and asked.strip().lower() not in (remembered.lower(), remembered.split(":")[0].lower()):
            raise InputError(
                f"{project} is a project on {remembered}, not {asked}. Use another project file. "
                f"If that is another edition of the same wordnet: lexenrich move {asked}"
            )
        return Choice(available(remembered))
    if asked:
        return Choice(available(asked))
    choices = _candidates()
    if len({specifier.split(":")[0] for specifier in choices}) > 1:
        raise AmbiguousWordnetError(choices)
    return Choice(choices[-1]) if choices else Choice(available(STARTERS[0]), fallback=True)


def available(name: str) -> str:
    """The specifier of an installed wordnet. A starter is installed when it is first wanted."""
    id = name.strip().lower().split(":")[0]
    if id in STARTERS and id not in (lexicon.id for lexicon in catalogue.installed()):
        from lexenrich.wordnet.install import install

        install(id)
    return catalogue.find_lexicon(name).specifier


def _candidates() -> list[str]:
    """All but starters, sister wordnets, extensions, and those that are only there to be borrowed from."""
    real = [x.specifier for x in catalogue.installed() if x.id not in STARTERS and x.language in LANGUAGES]
    if len(real) < 2:
        return real
    with catalogue.reading() as db:
        serving = {required for specifier in real for required in catalogue.requirements(db, specifier)}
        sql = "SELECT specifier FROM lexicons l JOIN lexicon_extensions ON extension_rowid = l.rowid"
        serving |= {specifier for (specifier,) in db.execute(sql)}
    return [specifier for specifier in real if specifier not in serving] or real
