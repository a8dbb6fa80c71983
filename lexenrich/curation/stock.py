"""What an edit picks from: verb frames, lexicographer files, and labels of region and usage."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from lexenrich.errors import InputError
from lexenrich.records import POS_NAMES, lemma_key
from lexenrich.wordnet import catalogue
from lexenrich.wordnet.database import read_frames, read_lexfiles
from lexenrich.wordnet.lexfiles import LEXFILES
from lexenrich.wordnet.view import View

# For a wordnet that declares none: Princeton's frames, under the ids that Open English WordNet gives them.
_USUAL_FRAMES = {
    "via": "Somebody ----s",
    "vii": "Something ----s",
    "vtaa": "Somebody ----s somebody",
    "vtai": "Somebody ----s something",
    "vtia": "Something ----s somebody",
    "vtii": "Something ----s something",
    "ditransitive": "Somebody ----s somebody something",
    "nonreferential": "It is ----ing",
    "via-pp": "Somebody ----s PP",
    "vii-pp": "Something is ----ing PP",
    "vtaa-pp": "Somebody ----s somebody PP",
    "vtai-pp": "Somebody ----s something PP",
    "via-that": "Somebody ----s that CLAUSE",
    "via-to": "Somebody ----s to somebody",
    "via-to-inf": "Somebody ----s to INFINITIVE",
    "via-ger": "Somebody ----s VERB-ing",
    "vtai-to": "Somebody ----s something to somebody",
    "vtaa-to-inf": "Somebody ----s somebody to INFINITIVE",
}

LABELS = {
    "Brazilian": ("domain_region", "Brazil"),
    "European": ("domain_region", "Portugal"),
    "Angolan": ("domain_region", "Angola"),
    "Mozambican": ("domain_region", "Mozambique"),
    "British": ("domain_region", "United Kingdom"),
    "American": ("domain_region", "United States of America"),
    "Australian": ("domain_region", "Commonwealth of Australia"),
    "Canadian": ("domain_region", "Canada"),
    "informal": ("exemplifies", "colloquialism"),
    "slang": ("exemplifies", "slang expression"),
    "archaic": ("exemplifies", "archaism"),
    "disparaging": ("exemplifies", "disparagement"),
    "obscene": ("exemplifies", "vulgarism"),
}
"""Each label's relation, and the English noun whose first sense it links to. European is of Portuguese."""

DIALECTS = {
    label: ("exemplifies", f"{label} English") for label in ("British", "American", "Australian", "Canadian")
}
"""How Open English WordNet gives these labels. It is followed wherever the wordnet has such a synset."""

USAGES_IN_PORTUGUESE = {
    "colloquialism": "coloquialismo",
    "slang expression": "gíria",
    "archaism": "arcaísmo",
    "disparagement": "depreciação",
    "vulgarism": "vulgarismo",
}


def frames(view: View) -> dict[str, str]:
    """The text of each frame that a verb can be given, by its id."""
    return _declared(read_frames, view.lexicon.specifier, view.snapshot.key) or _USUAL_FRAMES


def wants_frames(view: View) -> bool:
    """Whether a new verb needs one: in English always, and otherwise if the wordnet's verbs have them."""
    return view.language == "en" or frames(view) is not _USUAL_FRAMES


def frames_named(view: View, names: Sequence[str]) -> tuple[str, ...]:
    """The texts of these frames, each named by its id or its text."""
    known = frames(view)
    texts = {lemma_key(text): text for text in known.values()}
    texts |= {id: text for id, text in _USUAL_FRAMES.items() if text in known.values()}
    texts |= {lemma_key(id): text for id, text in known.items()}
    for name in names:
        if lemma_key(name) not in texts:
            raise InputError(
                f"{name!r} is no frame of {view.lexicon.specifier}. Use one of: {', '.join(known)}."
            )
    return tuple(sorted({texts[lemma_key(name)] for name in names}))


def lexfiles(view: View, pos: str) -> list[str]:
    """The standard ones for a part of speech, and any others that the wordnet uses for it."""
    usual = {name for name in LEXFILES if pos in POS_NAMES and name[:3] == POS_NAMES[pos][:3]}
    return sorted(usual | _declared(read_lexfiles, view.lexicon.specifier, view.snapshot.key).get(pos, set()))


def lexfile(view: View, pos: str, name: str) -> str:
    known = {known.lower(): known for known in lexfiles(view, pos)}
    if found := known.get(name.strip().lower()):
        return found
    listed = ", ".join(get_close_matches(name, known.values(), cutoff=0.75) or known.values())
    raise InputError(f"{name!r} is no lexicographer file for this part of speech. Use one of: {listed}.")


@lru_cache(maxsize=8)
def _declared(read: Callable[[Connection, list[int]], Any], specifier: str, content: str) -> Any:
    """`content` is only part of the cache's key."""
    with catalogue.reading() as db:
        return read(db, catalogue.lexicon_rows(db, specifier))
