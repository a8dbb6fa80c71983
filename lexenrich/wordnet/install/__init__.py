"""Installs wordnets in wn's store: by id, from a file or folder, or the bundled starters."""

from collections.abc import Callable
from pathlib import Path

from lexenrich.errors import NotFoundError
from lexenrich.languages import LANGUAGES
from lexenrich.records import Lexicon, Progress, quiet
from lexenrich.wordnet import catalogue

OFFERS = (
    ("oewn:2025", "Open English WordNet, the 2025 edition (download)"),
    ("omw-pt", "OpenWordnet-PT, with the English wordnet whose links it borrows (download)"),
    ("own-pt", "OpenWordnet-PT, with links and definitions of its own, and English for the rest (download)"),
    ("starter-en", "A small English wordnet to try things on (bundled)"),
    ("starter-pt", "A small Portuguese wordnet to try things on (bundled)"),
)


def language_of(name: str) -> str:
    """The language of a wordnet that is on offer."""
    return "pt" if name.endswith("-pt") else "en"


def install(
    source: str | Path,
    progress: Progress = quiet,
    *,
    replace: bool = False,
    notify: Callable[[str], None] = lambda line: None,
) -> list[Lexicon]:
    """The wordnets that `source` names, now installed. Those that they require are not listed.

    Adding the same content again changes nothing. Other content under an installed id and version
    is refused, unless `replace` is set; the old one's extensions then go with it. `notify` hears of both.
    """
    from lexenrich.wordnet.install.editions import add_editions  # these import wn, which is slow
    from lexenrich.wordnet.install.origins import gather

    with catalogue.collector_paused():
        editions = gather(source, replace, progress)
        for line in add_editions(editions, progress):
            notify(line)
    lexicons = [catalogue.find_lexicon(edition.name) for edition in editions if edition.wanted]
    del editions  # a gigabyte for a large wordnet
    for lexicon in lexicons:
        if lexicon.language in LANGUAGES:
            progress(f"Preparing {lexicon.specifier}", 0, 0)
            try:
                catalogue.open_view(lexicon.specifier)
            except NotFoundError as error:
                raise NotFoundError(f"Added, but not usable yet: {error}") from error
    return lexicons


def uninstall(specifier: str) -> None:
    """Remove a wordnet from wn's store, with its extensions."""
    from lexenrich.wordnet.install.editions import remove_edition

    remove_edition(specifier)
