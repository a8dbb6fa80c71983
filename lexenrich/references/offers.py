"""The references that can be fetched by an id, and those to offer with a wordnet."""

from pathlib import Path
from typing import NamedTuple

from lexenrich.references.folder import name_of, reference_path
from lexenrich.wordnet import catalogue


class Download(NamedTuple):
    url: str
    language: str  # of its headwords
    description: str
    size: str


class Offer(NamedTuple):
    name: str  # what `install` takes
    description: str
    size: str
    installed: bool


_KAIKKI = "https://kaikki.org/dictionary"
DOWNLOADS = {
    "wiktionary-en": Download(
        f"{_KAIKKI}/English/kaikki.org-dictionary-English.jsonl.gz",
        "en",
        "Wiktionary's English words, with their translations",
        "hundreds of MB",
    ),
    "wiktionary-pt": Download(
        f"{_KAIKKI}/Portuguese/kaikki.org-dictionary-Portuguese.jsonl.gz",
        "pt",
        "Wiktionary's Portuguese words, defined in English",
        "tens of MB",
    ),
    "wikcionario": Download(
        f"{_KAIKKI}/downloads/pt/pt-extract.jsonl.gz",
        "pt",
        "Wikcionário's Portuguese words, defined in Portuguese",
        "35 MB",
    ),
}
_SISTERS = {
    "pt": {"es": "Spanish", "gl": "Galician", "ca": "Catalan", "it": "Italian", "fr": "French"},
}
_LIBREOFFICE = (
    "/usr/share/mythes",
    "/Applications/LibreOffice.app/Contents/Resources/extensions",
    "C:/Program Files/LibreOffice/share/extensions",
)


def offers(language: str) -> list[Offer]:
    """The references that help with a wordnet in this language, the most useful first."""
    dictionaries = [
        Offer(name, download.description, download.size, reference_path(name).exists())
        for name, download in DOWNLOADS.items()
        if download.language in ("en", language)
    ]
    present = {lexicon.id for lexicon in catalogue.installed()}
    sisters = [
        Offer(f"omw-{code}", f"The {name} wordnet", "a few MB", f"omw-{code}" in present)
        for code, name in _SISTERS.get(language, {}).items()
    ]
    thesauri = [
        Offer(
            str(path), "LibreOffice's thesaurus", "on this computer", reference_path(name_of(path)).exists()
        )
        for path in _local_thesauri(language)
    ]
    return dictionaries + sisters + thesauri


def _local_thesauri(language: str) -> list[Path]:
    """The English one was made from WordNet, so it would tell a curator nothing."""
    folders = map(Path, _LIBREOFFICE if language != "en" else ())
    return sorted({path.resolve() for folder in folders for path in folder.rglob(f"th_{language}_*.dat")})
