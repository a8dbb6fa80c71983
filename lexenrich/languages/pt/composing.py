"""A Portuguese term for an English one of several words, from translations of its parts."""

from collections.abc import Callable, Sequence
from itertools import product

from lexenrich.languages.affixes import others
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.grammar import pairs
from lexenrich.languages.pt import nominals
from lexenrich.languages.pt.cognates import cognates

Translate = Callable[[str, str], Sequence[str]]

MAX_TRANSLATIONS = 3
MAX_TERMS = 24

_LINKS = dict(pairs("of>de in>em for>para with>com without>sem and>e by>por on>em to>a"))
_RANKS = dict(
    pairs("genus>gênero family>família order>ordem class>classe subfamily>subfamília suborder>subordem")
)


def compose(english: str, pos: str, translate: Translate) -> list[str]:
    parts = english.replace("'s ", " ").replace("-", " ").split()
    if not 1 < len(parts) <= 4:
        return []

    def options(words: Sequence[str], part_pos: str) -> list[str]:
        phrase = " ".join(words)
        found = list(translate(phrase, part_pos)) or compose(phrase, part_pos, translate)
        # Terms are technical, so a part is likelier its cognate than its everyday translation.
        alike = [word for word in cognates(phrase, part_pos) if word in found]
        attested = [word for word in cognates(phrase, part_pos)[:1] if listed_lemma("pt", word)]
        return others("", [*alike, *found[:2], *attested, *found])[:MAX_TRANSLATIONS]

    if pos == "n" and len(parts) == 2 and parts[0] in _RANKS:
        return [f"{_RANKS[parts[0]]} {parts[1]}", parts[1]]
    link = next((at for at in range(1, len(parts) - 1) if _LINKS.get(parts[at])), None)
    if link:
        tail = [word for word in parts[link + 1 :] if word not in ("the", "a")]
        pairings = product(options(parts[:link], pos), options(tail, pos if parts[link] == "and" else "n"))
        return others("", (f"{head} {_LINKS[parts[link]]} {rest}" for head, rest in pairings))
    if pos == "n":
        return _compound(parts, options)
    if pos == "r" and _LINKS.get(parts[0]):
        return [f"{_LINKS[parts[0]]} {noun}" for noun in options(parts[1:], "n")]
    if pos == "v":
        pairings = product(options(parts[:1], "v"), options(parts[1:], "n") + options(parts[1:], "r"))
    else:
        pairings = product(options(parts[:1], "r"), options(parts[1:], pos))
    return others("", map(" ".join, pairings))


def _compound(parts: Sequence[str], options: Callable[[Sequence[str], str], list[str]]) -> list[str]:
    """The head moves to the front, and its modifier becomes an agreeing adjective or follows `de`."""
    ranked: list[tuple[float, str]] = []
    for cut in range(1, len(parts)):
        modifier = " ".join(parts[:cut])
        adjectives, nouns = options(parts[:cut], "a"), options(parts[:cut], "n")
        if not adjectives and not nouns:
            adjectives = list(cognates(modifier, "a")[:1])
        for rank, head in enumerate(options(parts[cut:], "n") or cognates(" ".join(parts[cut:]), "n")[:1]):
            for place, adjective in enumerate(adjectives):
                masculine = next(iter(nominals.bases(adjective, "a")), adjective)
                masculine = masculine if listed_lemma("pt", masculine) else adjective
                agreeing = nominals.feminine(masculine) if nominals.is_feminine(head) else masculine
                ranked.append((rank + place, f"{head} {agreeing}"))
            for place, noun in enumerate(nouns):
                article = "da" if nominals.is_feminine(noun) else "do"
                for cost, tail in enumerate(
                    (f"de {noun}", f"de {nominals.plural(noun)}", f"{article} {noun}")
                ):
                    ranked.append((rank + place + 0.5 + 0.7 * cost, f"{head} {tail}"))
    return others("", (term for _, term in sorted(ranked, key=lambda item: item[0])))[:MAX_TERMS]
