"""English and Portuguese behind one protocol. Their word tables load on first use."""

from importlib import import_module

from lexenrich.errors import InputError
from lexenrich.languages.protocol import Known, Language, Mention

LANGUAGES = {"en": "English", "pt": "Portuguese"}
"""Each code names a package here, and each name the class that it exports."""

__all__ = ["LANGUAGES", "Known", "Language", "Mention", "get_language", "supported_code"]


def supported_code(code: str) -> str:
    """The language of a tag such as `pt-BR`."""
    primary = code.replace("_", "-").split("-")[0].lower()
    if primary not in LANGUAGES:
        names = ", ".join(f"{name} ({key})" for key, name in LANGUAGES.items())
        raise InputError(f"The language {code!r} is not supported. Choose a wordnet in one of: {names}.")
    return primary


def get_language(code: str, known: Known) -> Language:
    """A language over this word list. It is cheap, so make one for each view."""
    code = supported_code(code)
    return getattr(import_module(f"{__name__}.{code}"), LANGUAGES[code])(known)
