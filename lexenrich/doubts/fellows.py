"""How a member stands beside the others of its synset, and above all beside its twins."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA, Indel

from lexenrich.doubts.faults import Mend, bare
from lexenrich.records import fold, lemma_key

Row = dict[str, float]
_BETWEEN_TWINS = ("form.listings", "form.frequency", "english.spelling", "english.translates")


def describe(mends: Sequence[Mend], rows: Sequence[Row]) -> None:
    """Adds to rows that already describe each member alone. A lone member gets none."""
    if len(mends) < 2:
        return
    keys = [lemma_key(mend.member) for mend in mends]
    words = dict(zip(keys, rows, strict=True))  # members that differ only in case are one word
    corrected = {
        key: x for key, mend in zip(keys, mends, strict=True) if (x := lemma_key(mend.correction)) != key
    }
    letters = {key: bare(fold(key)) for key in words}
    for key, row in zip(keys, rows, strict=True):
        others = [other for other in words if other != key]
        twins = [other for other in others if letters[other] == letters[key]]
        row |= {
            "fellows.spelling": max((Indel.normalized_similarity(key, x) for x in others), default=0),
            "fellows.distance": min((OSA.distance(key, x) for x in others), default=len(key)),
            "fellows.holds_one": any(f" {other} " in f" {key} " for other in others),
            "fellows.case_twins": keys.count(key) - 1,
            "fellows.accent_twins": any(fold(other) == fold(key) for other in twins),
            "fellows.twins": len(twins),
            "fellows.faulty": len(corrected) - (key in corrected),
            "fellows.corrected_to_it": sum(x == key for x in corrected.values()),
            "fellows.masculine": key.endswith("a") and (key[:-1] in words or key[:-1] + "o" in words),
            "fellows.without_pronoun": key.endswith("-se") and key.removesuffix("-se") in words,
            "fellows.with_pronoun": f"{key}-se" in words,
            "fellows.place": keys.index(key),
            "fellows.relative_place": keys.index(key) / len(keys),
        }
        if twins:
            own, theirs = _spelt(key, row), [_spelt(twin, words[twin]) for twin in twins]
            row |= {f"twins.{name}_lead": x - max(twin[name] for twin in theirs) for name, x in own.items()}
    add_margins(rows, keys, ("form.frequency", "form.listings", "english.support", "english.spelling"))


def _spelt(key: str, row: Row) -> Row:
    """What can tell the right one of two spellings of a word."""
    marks = {
        "accents": sum(not c.isascii() for c in key),
        "hyphens": key.count("-"),
        "spaces": key.count(" "),
    }
    return {**marks, **{name: row.get(name, 0) for name in _BETWEEN_TWINS}}


def add_margins(rows: Sequence[Row], keys: Sequence[str], names: Sequence[str]) -> None:
    """How far each member is ahead of the best of the others. A feature that it lacks counts as 0."""
    for name in names if len(rows) > 1 else ():
        values = {key: row[name] for key, row in zip(keys, rows, strict=True) if name in row}
        for key, row in zip(keys, rows, strict=True) if values else ():
            rival = max((value for other, value in values.items() if other != key), default=0)
            row[f"{name}_lead"] = row.get(name, 0) - rival
