"""Pattern files: the bundled ones and a project's own."""

import re
import tomllib
import zlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, fields
from functools import cache
from pathlib import PurePath
from typing import Any

import tomli_w

from lexenrich.errors import InputError
from lexenrich.files import data_folder
from lexenrich.languages import supported_code
from lexenrich.languages.patterns.template import Pattern, pieces
from lexenrich.records import POS_NAMES, Relation

MAX_FILE_LENGTH = 1_000_000

_KEYS = tuple(field.name for field in fields(Pattern))
_POS = {name: letter for letter, word in POS_NAMES.items() for name in (letter, word)}
_RELATIONS = {relation.value: relation for relation in Relation}
_HEADER = re.compile(r"[ \t]*\[\[[ \t]*pattern[ \t]*\]\]", re.IGNORECASE)


def load_patterns(
    code: str, extra: Sequence[str] = (), disabled: Collection[str] = ()
) -> tuple[Pattern, ...]:
    """A language's patterns, then those in the TOML texts `extra`. A later one replaces one with its id."""
    patterns = {pattern.id: pattern for pattern in _bundled(supported_code(code))}
    for text in extra:
        patterns |= {pattern.id: pattern for pattern in parse_patterns(text, "the project's patterns")}
    return tuple(pattern for id, pattern in patterns.items() if id not in disabled)


@cache
def _bundled(code: str) -> tuple[Pattern, ...]:
    """A relation that has no file has no patterns."""
    paths = (data_folder("patterns") / code / f"{relation}.toml" for relation in Relation)
    files = (parse_patterns(path.read_text("utf-8"), str(path)) for path in paths if path.is_file())
    return tuple(pattern for patterns in files for pattern in patterns)


def parse_patterns(text: str, origin: str = "patterns") -> tuple[Pattern, ...]:
    """The `[[pattern]]` tables of a TOML text. Keys above the first apply to all of them.

    `origin` names the text in errors. A file called `hypernym.toml` need not state its relation.
    """
    if len(text) > MAX_FILE_LENGTH:
        raise InputError(f"{origin} is longer than {MAX_FILE_LENGTH:,} characters. Split it.")
    try:
        shared = _lower_keys(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{origin} is not valid TOML: {error}. Mend it and try again.") from error
    tables = shared.pop("pattern", None)
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{origin} has no patterns. Begin each with a line that says [[pattern]].")
    if (stem := PurePath(origin).stem.lower()) in _RELATIONS:
        shared.setdefault("relation", stem)

    lines = [number for number, line in enumerate(text.split("\n"), 1) if _HEADER.match(line)]
    patterns: dict[str, Pattern] = {}
    for index, table in enumerate(tables):
        try:
            pattern = _read(shared | _lower_keys(table))
            if patterns.setdefault(pattern.id, pattern) != pattern:
                raise InputError(f"An earlier pattern has the id {pattern.id!r}. Give this one another.")
        except InputError as error:
            place = f"line {lines[index]}" if len(lines) == len(tables) else f"pattern {index + 1}"
            raise InputError(f"{origin}, {place}: {error}") from error
    return tuple(patterns.values())


def dump_patterns(patterns: Iterable[Pattern]) -> str:
    """TOML that `parse_patterns` reads back."""
    tables = ({key: value for key, value in asdict(p).items() if value not in ("", ())} for p in patterns)
    return "\n".join(f"[[pattern]]\n{tomli_w.dumps(table)}" for table in tables) or "pattern = []\n"


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()}


def _read(table: dict[str, Any]) -> Pattern:
    if unknown := table.keys() - _KEYS:
        raise InputError(f"{min(unknown)!r} is not a key of a pattern. Use: {', '.join(_KEYS)}.")
    text = " ".join(_string(table, "text").split())  # a pasted no-break space is another token to a model
    pieces(text)

    relation = _RELATIONS.get(_string(table, "relation").lower())
    if relation is None:
        raise InputError(f"The pattern needs a relation. Set relation to one of: {', '.join(Relation)}.")
    allowed = relation.parts_of_speech
    pos = tuple(dict.fromkeys(_POS.get(name.lower(), name) for name in _strings(table, "pos"))) or allowed
    if wrong := set(pos) - set(allowed):
        raise InputError(f"A {relation} pattern cannot have pos {min(wrong)!r}. Use: {', '.join(allowed)}.")

    id = _string(table, "id") or f"{relation}-{zlib.crc32(repr((pos, text)).encode()):08x}"
    if not re.fullmatch(r"[\w.-]{1,80}", id):
        raise InputError(f"{id[:80]!r} cannot be an id. Use up to 80 letters, digits, hyphens and dots.")
    ranked = table.get("ranked", True)
    if not isinstance(ranked, bool):
        raise InputError("ranked must be true or false, without quotes.")
    results = (_strings(table, key) for key in ("tales", "tales_at_10", "b2sg"))
    return Pattern(id, relation, pos, text, _string(table, "source"), ranked, *results)


def _string(table: dict[str, Any], key: str) -> str:
    value = table.get(key, "")
    if not isinstance(value, str):
        raise InputError(f"{key} must be text. Put it in quotes.")
    return value.strip()


def _strings(table: dict[str, Any], key: str) -> tuple[str, ...]:
    value = table.get(key, [])
    return tuple(_string({key: item}, key) for item in (value if isinstance(value, list) else [value]))
