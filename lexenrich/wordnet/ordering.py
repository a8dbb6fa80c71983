"""Puts the usual word first, in a wordnet that lists each synset's members alphabetically."""

import math
from dataclasses import replace

from lexenrich.languages.frequency import per_million
from lexenrich.records import lemma_key
from lexenrich.wordnet.database import Content

_EVIDENCE = 200  # synsets of several members: fewer could be in order by chance, or by design


def usual_words_first(content: Content, code: str) -> None:
    """The first member names a synset on screen and in prompts: `bicicleta` should, and not `bici`."""
    several = [synset for synset in content.synsets.values() if len(synset.members) > 1]
    alphabetical = sum(
        list(s.members) in (sorted(s.members), sorted(s.members, key=str.lower)) for s in several
    )
    if len(several) < _EVIDENCE or alphabetical < 0.95 * len(several):
        return

    def rarity(word: str) -> float:
        """A frequent word with many senses may seldom have this one, and a phrase is rarer than its parts."""
        key = lemma_key(word)
        parts = key.replace("-", " ").split() or [key]
        uses = min(per_million(code, part) for part in parts) / 30 ** (len(parts) - 1)
        return -uses / math.sqrt(len(content.senses.get(key, ())) or 1) / (1 if word == key else 30)

    for synset in several:
        content.synsets[synset.id] = replace(synset, members=tuple(sorted(synset.members, key=rarity)))
