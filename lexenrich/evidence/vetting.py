"""Tests of whether a candidate is a word of the right kind. What is never right is a rule, which a relation
lists under `never`. What is only suspicious is a feature."""

from rapidfuzz.distance import Indel

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, Proposal, each
from lexenrich.index.words import FAMILIAR, zipf
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.records import lemma_key

WRITES = {
    "vetting.relative": "Whether the word chiefly names a synset above, below or beside this one.",
    "vetting.garbled": "Whether it looks like a misspelling of a familiar member.",
    "vetting.negated": "Whether it looks like the negation of a member.",
    "vetting.only_a_name": "Whether the wordnet has it only as a name.",
    "vetting.inflected": "Whether it looks like an inflected form, of a member or of another word.",
    "vetting.lost_accent": "Whether a much commoner word is spelt like it but for the accents.",
    "vetting.respelt": "Whether the wordnet has it in another spelling.",
    "vetting.adjective": "Whether a new word looks like an adjective.",
}
READS = ("morphology.variant",)
_VOUCHING = {"English", "dictionary"}  # sources that know the part of speech of what they propose


def is_no_lemma(context: QueryContext, proposal: Proposal) -> bool:
    """A fragment, a function word, an inflection of a member, or a word of another part of speech."""
    if proposal.target:
        return False
    word, grammar, pos = lemma_key(proposal.lemma), context.grammar, context.pos
    if not any(map(str.isalnum, word)) or (grammar.is_function_word(word) and pos != "r"):
        return True
    if pos == "v" and grammar.pronominal(word.removesuffix("-se")) == word:
        return False
    if word in context.member_bases or any(base in context.lemmas for base in grammar.lemmas(word, pos)):
        return True
    if context.view.knows(word, pos) or "morphology.variant" in proposal.features:
        return False
    if not _VOUCHING.isdisjoint(proposal.sources):
        return False
    if " " in word:
        return (pos == "n" and grammar.is_function_word(word.split()[-1])) or context.view.knows(word)
    return context.guess_lemma(word, pos) != word


def is_antonym(context: QueryContext, proposal: Proposal) -> bool:
    if proposal.target:
        return any(link.target == proposal.target for link in context.english_synset.antonyms)
    return any(link.target_lemma.lower() == proposal.lemma.lower() for link in context.synset.antonyms)


def has_no_words(context: QueryContext, proposal: Proposal) -> bool:
    return bool(proposal.target and not context.view[proposal.target].members)


def is_above_or_below(context: QueryContext, proposal: Proposal) -> bool:
    return bool(proposal.target and _in_line(context, proposal.target))


def _in_line(context: QueryContext, id: str) -> bool:
    return id in context.view.ancestors(context.id) or context.id in context.view.ancestors(id)


@each
def suspicions(context: QueryContext, pool: Pool) -> None:
    view, grammar, pos, code = context.view, context.grammar, context.pos, context.view.language
    familiar = [word for word in context.lemmas if word.isalpha() and zipf(word, code) > FAMILIAR]
    negated = {form for word in context.lemmas[:3] for form in grammar.negations(word, pos)}
    for word, proposal in pool.words.items():
        found = {"negated": word in negated}
        if senses := view.senses(word, pos):
            found["relative"] = _is_relative(context, senses[0])
            found["only_a_name"] = proposal.lemma == word and all(
                word not in view[id].members for id in senses
            )
        elif word.isalpha():
            alike = any(Indel.normalized_similarity(word, member) >= 0.8 for member in familiar)
            found["garbled"] = alike and not (view.knows(word) or listed_lemma(code, word))
            found["inflected"] = any(base != word for other in "nva" for base in grammar.lemmas(word, other))
        if context.synset.english and word.isalpha():
            found["inflected"] = context.guess_lemma(word, pos) not in (None, word)
            usual = context.word_index.accented(word)[:1] if word.isascii() else []
            found["lost_accent"] = any(zipf(other, code) > zipf(word, code) + 1 for other in usual)
        if context.answers.synsets:
            found["respelt"] = any(view.knows(variant, pos) for variant in grammar.variants(word, pos))
            found["adjective"] = " " not in word and context.guess_lemma(word, "a") == word
        proposal.features.update({f"vetting.{name}": 1 for name, holds in found.items() if holds})


def _is_relative(context: QueryContext, id: str) -> bool:
    """As `sofa` is to `chair`."""
    above, others = context.view.ancestors(context.id), context.view.ancestors(id)
    return _in_line(context, id) or any(steps <= 2 and others.get(up, 3) <= 2 for up, steps in above.items())
