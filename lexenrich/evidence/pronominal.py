"""Verbs with a reflexive pronoun, such as `queixar-se`. The evidence for the bare verb is theirs too."""

import re

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each

NAME = "morphology"
WRITES = {
    "morphology.pronominal": "Whether it is a verb with a reflexive pronoun.",
    "morphology.pronominal_listed": "How many of the wordnet and the references have the pronominal verb.",
    "morphology.pronominal_twin": "Whether the same verb with, or without, the pronoun is a member.",
    "morphology.pronominal_members": "The share of the members that are pronominal.",
    "morphology.pronominal_sisters": "The share of the sisters' words for the concept that are pronominal.",
    "morphology.intransitive": "The share of the synset's frames that take no object.",
}
READS = ("*",)
_OBJECT = re.compile(r"^vt|----s (some|it)", re.IGNORECASE)
_VERBS = 14


@each
def propose(context: QueryContext, pool: Pool) -> None:
    supported = sorted(pool.words.values(), key=lambda p: -len(p.sources) - len(p.features) / 10)
    for verb in (*context.lemmas, *(p.lemma for p in supported[:_VERBS])) if context.pos == "v" else ():
        if form := context.grammar.pronominal(verb.lower()):
            pool.word(NAME, form)


@each
def describe(context: QueryContext, pool: Pool) -> None:
    grammar = context.grammar
    forms = {
        word: form
        for word in (*pool.words, *context.lemmas)
        if context.pos == "v" and (form := grammar.pronominal(word))
    }
    if not forms:
        return
    bare = {form: word for word, form in forms.items()}
    sisters = [word for words in context.sister_spellings.values() for word in words]
    shares = {
        "morphology.pronominal_members": [word.endswith("-se") for word in context.lemmas],
        "morphology.pronominal_sisters": [word.endswith("-se") for word in sisters],
        "morphology.intransitive": [not _OBJECT.search(frame) for frame in context.english_synset.frames],
    }
    about_query = {name: sum(values) / len(values) for name, values in shares.items() if values}
    for word, proposal in pool.words.items():
        if twin := pool.words.get(bare.get(word, "")):
            proposal.features = twin.features | proposal.features
            proposal.sense, proposal.translation = (
                proposal.sense or twin.sense,
                proposal.translation or twin.translation,
            )
    for word, proposal in pool.words.items():
        proposal.features |= about_query | {
            "morphology.pronominal": word.endswith("-se"),
            "morphology.pronominal_listed": context.listings(forms.get(word, word)),
            "morphology.pronominal_twin": (forms.get(word) or bare.get(word)) in context.lemmas,
        }
