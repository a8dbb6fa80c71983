"""Whether a word is in real use, and whether its sense is more than the sum of its parts."""

from rapidfuzz.distance import Prefix

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each
from lexenrich.evidence.resources import Resources
from lexenrich.evidence.senses import TAGS
from lexenrich.index.postings import tokens
from lexenrich.index.senses import SenseIndex, paraphrases
from lexenrich.index.words import zipf
from lexenrich.languages import Language
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.references import Sense
from lexenrich.wordnet.view import View

WRITES = {
    "usage.inflected": "How common its plural or gerund is, which tells a word from a name.",
    "usage.listed*": "Whether a list of lemmas has it as a word, or as a name.",
    "usage.in_dictionary": "How many of the dictionary's glosses open with it.",
    "usage.senses": "How many senses the dictionary gives it in all.",
    "usage.sense_*": "That sense's place among them, its number of examples, and its labels.",
    "usage.gloss_*": "How far the gloss only repeats the word's parts, or names other words for it.",
}
READS = ()
_INFLECTION = {"n": "plural", "v": "gerund"}


@each
def describe(context: QueryContext, pool: Pool) -> None:
    for proposal in (p for p in pool.scored if not p.target):
        proposal.features |= of_word(context.resources, context.grammar, proposal.lemma.lower(), context.pos)
        if context.dictionary and proposal.sense:
            proposal.features |= of_sense(context.view, context.grammar, context.dictionary, proposal.sense)


def of_word(resources: Resources, grammar: Language, word: str, pos: str) -> dict[str, float]:
    """A frequency list has no capitals. A word differs from a name in that it inflects and defines others."""
    if " " in word:
        return {}
    code = resources.code
    features: dict[str, float] = {
        "usage.listed": listed_lemma(code, word) == word,
        "usage.listed_as_name": listed_lemma(code, word.capitalize()) == word.capitalize(),
    }
    if pos in _INFLECTION:
        features["usage.inflected"] = zipf(grammar.inflect(word, pos, _INFLECTION[pos]), code)
    return features


def of_sense(view: View, grammar: Language, dictionary: SenseIndex, sense: Sense) -> dict[str, float]:
    """A transparent derivative or compound is glossed with its own parts, and a synonym with its equal."""
    word, said, senses = sense.word, tokens(sense.gloss), dictionary.dictionary.senses(sense.word)
    opening = max((Prefix.similarity(word, other) for other in said), default=0)
    inside = max((len(other) for other in said if other[: max(4, len(other) - 2)] in word[1:]), default=0)
    bases = ((base, pos) for pos in "nva" for base in grammar.derivations(word, sense.pos, pos))
    return {
        "usage.in_dictionary": len(dictionary.opening_with(word)),
        "usage.senses": len(senses),
        "usage.sense_number": senses.index(sense),
        "usage.sense_examples": len(sense.examples),
        "usage.sense_informal": any(tag.split("-")[-1] in TAGS["informal"] for tag in sense.tags),
        "usage.sense_regional": any(tag[0].isupper() for tag in sense.tags),
        "usage.sense_tags": len(sense.tags),
        "usage.gloss_words": len(said),
        "usage.gloss_has_its_start": opening / len(word),
        "usage.gloss_has_its_end": inside / len(word),
        "usage.gloss_equals": sum(view.knows(other, sense.pos) for other in paraphrases(sense)),
        "usage.gloss_clauses": sense.gloss.count(";"),
        "usage.gloss_is_derived": any(view.knows(base, pos) for base, pos in bases),
    }
