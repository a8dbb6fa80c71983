"""Gives a proposed word its capitals. Sources work in lower case, and `chaucer` is no word for Chaucer."""

import re

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each
from lexenrich.records import fold

WRITES = {"lexical.of_a_name": "Whether the synset is one particular person, place or thing."}
READS = ("morphology.variant",)
WORD = re.compile(r"[^\W\d_]+")
LIVING = ("noun.animal", "noun.plant")  # where a word with a capital is likely to be Latin


@each
def restore(context: QueryContext, pool: Pool) -> None:
    synset = context.synset
    is_name = bool(synset.linked("instance_hypernym"))
    all_capitals = not synset.english and all(member[0].isupper() for member in synset.members)
    for proposal in (p for p in pool.scored if not p.target):
        proposal.features["lexical.of_a_name"] = is_name
        if proposal.found and proposal.lemma.islower() and not re.search(r"[\d.]", proposal.lemma):
            word = _cased(context, proposal.lemma, is_name)
            respelt = all_capitals and "morphology.variant" in proposal.features
            proposal.lemma = word[0].upper() + word[1:] if respelt else word


def _cased(context: QueryContext, lemma: str, is_name: bool) -> str:
    """A word is cased as the members on either side have it, where they agree."""
    synset, models = context.synset, dict[str, str]()
    if same := next((x for x in synset.english if is_name and x.lower() == lemma), None):
        return same
    for word in sorted(WORD.findall(" ".join((*synset.members, *synset.english))), key=str.islower):
        models[fold(word)] = word
    # Of other nouns, English alone gives a capital to `Hindi` and `Brahman`.
    follows_english = is_name or not synset.english or synset.lexfile in LIVING

    def case(match: re.Match[str]) -> str:
        word, model = match[0], models.get(fold(match[0]), "")
        if match.start() and context.grammar.is_function_word(word):
            return word
        if model.isupper():
            return word.upper()
        after_a_particle = context.grammar.is_function_word(lemma[: match.start()].strip().rpartition(" ")[2])
        if is_name or (model.istitle() and context.pos == "n" and (follows_english or after_a_particle)):
            return word.capitalize()
        return word

    return WORD.sub(case, lemma)
