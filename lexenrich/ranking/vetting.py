"""What is never offered, whichever source proposed it."""

from lexenrich import rules
from lexenrich.records import Action, Edit, Query, Relation, lemma_key
from lexenrich.sources import translation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Proposal


def edit_of(query: Query, proposal: Proposal) -> Edit:
    target, lemma = proposal.target, proposal.lemma
    return Edit(Action.ADD, query.relation, query.synset, target, lemma, proposal.source_lemma)


class Vetting:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        view, language, pos = inquiry.view, inquiry.language, inquiry.pos
        self._forms = {lemma for word in inquiry.words for lemma in language.lemmas(word, pos)}
        self._opposites = {link.target_lemma.lower() for link in inquiry.synset.antonyms}
        if inquiry.relation is Relation.SYNONYM:
            negated = (word for word in inquiry.words[:1] if view.knows(word, pos))
            self._opposites |= {form for word in negated for form in language.negations(word, pos)}

    def admits(self, proposal: Proposal) -> bool:
        inquiry = self._inquiry
        view, relation = inquiry.view, inquiry.relation
        if proposal.target is None:
            sound = self._is_lemma(proposal) and not self._means_otherwise(proposal)
        elif relation is Relation.HYPERNYM:
            sound = True  # a parent may be a concept with no words yet
        else:
            below = relation is Relation.HYPONYM and inquiry.id in view.ancestors(proposal.target)
            sound = bool(view[proposal.target].members) and not below
        return sound and rules.offer(view, edit_of(inquiry.query, proposal)) is not None

    def _is_lemma(self, proposal: Proposal) -> bool:
        """Of the right part of speech, and no function word, fragment or inflection of a member."""
        inquiry, word = self._inquiry, lemma_key(proposal.lemma)
        language, pos = inquiry.language, inquiry.pos
        if not any(map(str.isalnum, word)) or (language.is_function_word(word) and pos != "r"):
            return False
        if word in self._forms or any(base in inquiry.words for base in language.lemmas(word, pos)):
            return False
        if inquiry.view.knows(word, pos) or translation.NAME in proposal.sources:
            return True
        if "morphology.variant" in proposal.features:
            return True
        if " " in word:
            dangling = pos == "n" and language.is_function_word(word.split()[-1])
            return not (dangling or inquiry.view.knows(word))
        return language.guess_lemma(word, pos) == word

    def _means_otherwise(self, proposal: Proposal) -> bool:
        """An antonym, or a noun whose one sense is a sibling or a kind of the query: `sofa` for `chair`."""
        inquiry = self._inquiry
        if translation.NAME in proposal.sources or "morphology.variant" in proposal.features:
            return False
        if lemma_key(proposal.lemma) in self._opposites:
            return True
        view, senses = inquiry.view, inquiry.view.senses(proposal.lemma, inquiry.pos)
        if inquiry.pos != "n" or len(senses) != 1 or inquiry.synset.english:
            return False
        siblings = not set(view.hypernyms(senses[0])).isdisjoint(view.hypernyms(inquiry.id))
        return siblings or inquiry.id in view.ancestors(senses[0])
