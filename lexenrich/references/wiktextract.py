"""Reads Wiktionary in wiktextract's JSON Lines, an entry at a time, and keeps what the ranker uses."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

import msgspec

from lexenrich.errors import InputError
from lexenrich.languages import LANGUAGES
from lexenrich.records import lemma_key
from lexenrich.references.dictionary import FUNCTION_WORD, NAME, OTHER, Sense, Translation
from lexenrich.references.tables import TableWriter

_FUNCTION_WORDS = ("article", "conj", "contraction", "det", "particle", "postp", "prep", "pron")
_PARTS_OF_SPEECH = {
    **{"noun": "n", "verb": "v", "adj": "a", "adv": "r", "prep_phrase": "r", "name": NAME},
    **dict.fromkeys(_FUNCTION_WORDS, FUNCTION_WORD),
}
_NO_WORDS = re.compile(r".*(fix|redirect)|character|combining_form|proverb|punct|romanization|root|symbol")
_OWN_NAMES = {"pt": "português"}
_EXAMPLES = 3
_EXAMPLE_LENGTH = 300


class _Link(msgspec.Struct):
    """A related word or a translation."""

    word: str | None = None
    lang_code: str | None = None
    code: str | None = None  # the older name of `lang_code`
    sense: str | None = None
    sense_index: int | str | None = None  # from 1
    tags: list[str] = []


class _Example(msgspec.Struct):
    text: str = ""
    ref: str = ""  # the source of a quotation


class _Linked(msgspec.Struct):
    """Any of these may be on an entry or on a sense."""

    tags: list[str] = []
    synonyms: list[_Link] = []
    antonyms: list[_Link] = []
    hypernyms: list[_Link] = []
    translations: list[_Link] = []
    form_of: list[_Link] = []
    alt_of: list[_Link] = []


class _Sense(_Linked):
    glosses: list[str] = []
    topics: list[str] = []
    raw_tags: list[str] = []
    examples: list[_Example] = []


class _Entry(_Linked):
    senses: list[_Sense] = []


class _Head(msgspec.Struct):
    """Enough of a line to tell whether the rest is wanted. A redirect has none of it."""

    word: str = ""
    pos: str = ""
    lang: str = ""
    lang_code: str = ""

    @property
    def part_of_speech(self) -> str:
        return _PARTS_OF_SPEECH.get(self.pos.strip().lower(), OTHER)


_decode_head = msgspec.json.Decoder(_Head).decode
_decode_entry = msgspec.json.Decoder(_Entry).decode


def read_wiktextract(lines: Iterable[tuple[int, bytes]], source: str, writer: TableWriter) -> list[str]:
    """Write the senses and translations in these numbered lines, and give their headwords' languages."""
    for number, line in lines:
        try:
            head = _decode_head(line)
            if (gloss_language := _gloss_language(head)) and not _NO_WORDS.fullmatch(head.pos):
                _write_entry(head, _decode_entry(line), gloss_language, writer)
        except msgspec.ValidationError as error:
            raise InputError(
                f"{source}, line {number:,}: this is not an entry as wiktextract writes it ({error}). "
                "Give one of the JSON Lines files of kaikki.org."
            ) from error
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise InputError(
                f"{source}, line {number:,}: this is cut off, or is not one JSON entry in UTF-8. "
                "Download the file again."
            ) from error
    languages = [code for code in LANGUAGES if writer.count(f"senses {code}")]
    if not languages:
        raise InputError(
            f"{source} has no Wiktionary entry for a word of {' or '.join(LANGUAGES.values())}, defined in "
            "English or in its own language. Give one of the JSON Lines files of kaikki.org."
        )
    return languages


def _gloss_language(head: _Head) -> str | None:
    """Each Wiktionary names languages in the language that it defines words in. None: it is not wanted."""
    if head.lang_code not in LANGUAGES or not head.word.strip():
        return None
    name = lemma_key(head.lang)
    if name in ("", LANGUAGES[head.lang_code].lower()):
        return "en"
    return head.lang_code if name == _OWN_NAMES.get(head.lang_code) else None


def _write_entry(head: _Head, entry: _Entry, gloss_language: str, writer: TableWriter) -> None:
    word, pos, table = _clean(head.word), head.part_of_speech, f"senses {head.lang_code}"
    key, senses = [lemma_key(word)], entry.senses or [_Sense()]
    lists = entry.synonyms, entry.antonyms, entry.hypernyms
    shared = [_words(link for link in links if _numbered(link, senses) is None) for links in lists]
    for rank, sense in enumerate(senses):
        own = [
            _words([*links, *(link for link in of_entry if _numbered(link, senses) is sense)])
            for links, of_entry in zip((sense.synonyms, sense.antonyms, sense.hypernyms), lists, strict=True)
        ]
        tags = tuple(dict.fromkeys([*sense.tags, *sense.topics, *sense.raw_tags, *entry.tags]))
        bases = _words(sense.form_of or entry.form_of), _words(sense.alt_of or entry.alt_of)
        place = writer.count(table), word, pos, rank
        record = Sense(*place, _gloss(sense), gloss_language, tags, _examples(sense), *bases, *own, *shared)
        writer.add(table, record, key)
    for language, found in dict.fromkeys(_translations(head, entry, gloss_language)):
        # A tab marks the English side, since no word has one.
        writer.add(
            f"translations {language}", found, [lemma_key(found.word), f"\t{lemma_key(found.english)}"]
        )


def _translations(head: _Head, entry: _Entry, note_language: str) -> Iterator[tuple[str, Translation]]:
    """Those between English and another language of ours, each with that other language."""
    links = [(link, _numbered(link, entry.senses)) for link in entry.translations]
    links += [(link, sense) for sense in entry.senses for link in sense.translations]
    for link, sense in links:
        if (code := link.lang_code or link.code) in LANGUAGES and (other := _clean(link.word or "")):
            words = {head.lang_code: _clean(head.word), code: other}
            if (english := words.pop("en", None)) and words:
                language, word = words.popitem()
                note = _clean(link.sense or "") or (_gloss(sense) if sense else "")
                pos = head.part_of_speech
                yield language, Translation(word, note, tuple(link.tags), english, pos, note_language)


def _numbered(link: _Link, senses: list[_Sense]) -> _Sense | None:
    """The sense that an entry's link names by its number."""
    number = str(link.sense_index)
    return senses[int(number) - 1] if number.isdecimal() and 0 < int(number) <= len(senses) else None


def _gloss(sense: _Sense) -> str:
    """A subsense lists its parents' glosses first. They matter only where they lead into its own."""
    leading = [gloss for gloss in sense.glosses[-2:-1] if gloss.endswith(":")]
    return _clean(" ".join(leading + sense.glosses[-1:]))


def _examples(sense: _Sense) -> tuple[str, ...]:
    """Made-up sentences come first, since they are plainer than quotations."""
    usable = [example for example in sense.examples if 0 < len(example.text) <= _EXAMPLE_LENGTH]
    usable.sort(key=lambda example: bool(example.ref))
    return tuple(_clean(example.text) for example in usable[:_EXAMPLES])


def _words(links: Iterable[_Link]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word for link in links if (word := _clean(link.word or ""))))


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))
