"""The evidence in a lexicographer's terms: the dictionary's sense, the sisters' words, the frequency."""

from collections.abc import Iterator

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, Proposal, each
from lexenrich.index.words import FAMILIAR, zipf

WRITES = {"lexical.listings": "How many of the wordnet and the references have the word."}
READS = (
    "translation.antonym",
    "morphology.negation",
    "morphology.variant",
    "dictionary.cosine",
    "thesaurus.members",
    "translation.votes",
    "graph.co_member",
    "lexical.attested",
)
_LANGUAGES = {
    "es": "Spanish",
    "gl": "Galician",
    "ca": "Catalan",
    "it": "Italian",
    "fr": "French",
    "pt": "Portuguese",
}
_PLAIN_FINDINGS = {
    "translation.antonym": "The English words are antonyms.",
    "morphology.negation": "One word is the other with a negating or an opposite part.",
    "morphology.variant": "It is a regular other spelling of a member.",
}
_SAID_BY_THE_GLOSS = {"alt-of", "alternative", "form-of"}
_COMMONNESS = ((4.7, "a very common"), (FAMILIAR, "a common"), (2.7, "an uncommon"), (0, "a rare"))


@each
def describe(context: QueryContext, pool: Pool) -> None:
    for proposal in pool.scored:
        if not proposal.target:
            word = proposal.lemma
            proposal.features["lexical.listings"] = listings = context.listings(word)
            written = (
                zipf(word, context.view.language)
                if word.isalpha()
                else proposal.features.get("lexical.attested")
            )
            proposal.attested = bool(listings or written)
        proposal.findings = tuple(_findings(context, proposal))


def _findings(context: QueryContext, proposal: Proposal) -> Iterator[str]:
    features, view = proposal.features, context.view
    if not proposal.attested:
        yield "No wordnet, reference or frequency list has it."
    if sense := proposal.sense:
        labels = [tag.replace("-", " ") for tag in sense.tags if tag not in _SAID_BY_THE_GLOSS]
        tags = f" ({', '.join(labels)})" if labels else ""
        yield f"The dictionary defines “{sense.word}”{tags} as: {sense.gloss.rstrip('.')}."
    if translation := proposal.translation:
        note = f" ({translation.note})" if translation.note else ""
        yield f"The dictionary translates “{translation.english}”{note} as “{translation.word}”."
    if proposal.span:
        yield f"The definition says “{context.synset.gloss[slice(*proposal.span)]}”."
    yield from (sentence for name, sentence in _PLAIN_FINDINGS.items() if name in features)
    if proposal.target:
        return
    if "translation.votes" in features or "graph.co_member" in features:
        word, english = proposal.lemma, set(context.english_lemmas)
        shared = (
            m
            for id in view.senses(word, context.pos)
            for m in context.english[id].members
            if m.lower() in english
        )
        if member := next(shared, None):
            yield f"It shares another synset with “{member}”."
    if "thesaurus.members" in features:
        yield f"The thesaurus groups it with {features['thesaurus.members']:.0f} of the members."
    if kindred := [code for code in _LANGUAGES if code in context.sister_spellings]:
        yield " ".join(
            f"{_LANGUAGES[code]}: {', '.join(context.sister_words[code][:3])}." for code in kindred[:3]
        )
    if proposal.lemma.isalpha() and (frequency := zipf(proposal.lemma, view.language)):
        yield f"It is {next(name for floor, name in _COMMONNESS if frequency > floor)} word."
