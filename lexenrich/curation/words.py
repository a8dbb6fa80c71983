"""The words, definitions and notes that curators type: tidied, held to a limit, and otherwise unchanged."""

import re
import unicodedata

from lexenrich.errors import InputError
from lexenrich.text import MAX_WORD_LENGTH

MAX_TEXT_LENGTH = 10_000
_IN_QUOTES = re.compile('"([^"]*)"|“([^“”]*)”|«([^«»]*)»')


def clean_word(word: str) -> str:
    if "\0" in word:
        raise InputError("The word holds a null character, which is not text. Type it again.")
    if word := " ".join(_within(word, MAX_WORD_LENGTH, "word").split()):
        return word
    raise InputError("The word is empty. Type the word to add.")


def clean_lemma(word: str) -> str:
    """A member has one spelling: spaces between its words, and no character that cannot be seen."""
    visible = "".join(c for c in clean_word(word) if unicodedata.category(c) != "Cf")
    return clean_word(visible.replace("_", " "))


def clean_sentence(text: str) -> str:
    """A definition or an example."""
    return " ".join(_within(text, MAX_TEXT_LENGTH, "definition or example").split())


def clean_example(text: str) -> str:
    """Without the quotes that a gloss or a word processor puts around one."""
    match = _IN_QUOTES.fullmatch(text := clean_sentence(text))
    return "".join(match.groups("")).strip() if match else text


def clean_note(note: str) -> str:
    return _within(note, MAX_TEXT_LENGTH, "note").strip()


def _within(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        raise InputError(f"A {what} of {len(text):,} characters is over the limit of {limit:,}. Shorten it.")
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode())
