"""Troponym, hypernym and adverb, read from definitions by Algorithm 1 of Narkevich (2021)."""

from typing import NamedTuple

from lexenrich.languages import get_language
from lexenrich.wordnet.view import View

_PARAPHRASES = ("make", "become", "tornar", "fazer")
_TOO_MANY_CHILDREN = 20


class Triple(NamedTuple):
    """To `troponym` is to `verb`, a member of `hypernym`, in the way of any of the `adverbs`."""

    troponym: str
    hypernym: str
    verb: str
    adverbs: tuple[str, ...]
    strict: bool  # it passed all of the thesis's filters


def extract_triples(view: View) -> tuple[list[Triple], dict[str, int]]:
    """Every verb and hypernym with a manner adverb, and how many pairs each filter leaves."""
    language = get_language(view.language, view.knows)
    counts: dict[str, int] = {}
    triples = []
    for id in view.ids("v"):
        synset = view[id]
        anywhere = language.manner_adverbs(synset.definition)
        for parent in (view[other] for other in synset.linked("hypernym")):
            verbs = [member.lower() for member in parent.members]
            modifying = language.manner_adverbs(synset.definition, verbs) if anywhere and verbs else []
            adverbs = tuple(dict.fromkeys(mention.lemma for mention in modifying or anywhere))
            filters = {
                "verb and hypernym pairs": True,
                "troponym is one word": " " not in synset.name,
                "definition has an adverb": bool(anywhere),
                "not a paraphrase with make or become": not synset.definition.startswith(_PARAPHRASES),
                "hypernym is one word": " " not in parent.name,
                "hypernym has under 20 hyponyms": len(parent.linked("hyponym")) < _TOO_MANY_CHILDREN,
                "adverb does not end in -er": any(not adverb.endswith("er") for adverb in adverbs),
                "adverb modifies the hypernym": bool(modifying),
            }
            strict = True
            for name, passed in filters.items():
                strict = strict and passed
                counts[name] = counts.get(name, 0) + strict
            if verbs and (adverbs := tuple(adverb for adverb in adverbs if not adverb.endswith("er"))):
                named = {mention.lemma for mention in language.mentions(synset.definition, "v")}
                verb = next((verb for verb in verbs if verb in named), verbs[0])
                triples.append(Triple(id, parent.id, verb, adverbs, strict))
    return triples, counts
