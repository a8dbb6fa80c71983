"""What is never offered, whichever source proposed it."""

from rapidfuzz.distance import Indel

from lexenrich import rules
from lexenrich.index.vocabulary import FAMILIAR, zipf
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.records import Action, Edit, Relation, lemma_key
from lexenrich.sources import translation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Proposal
from lexenrich.suggestions import Query


def edit_of(query: Query, proposal: Proposal) -> Edit:
    target, lemma = proposal.target, proposal.lemma
    return Edit(Action.ADD, query.relation, query.synset, target, lemma, proposal.source_lemma)


class Vetting:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        view, language, pos = inquiry.view, inquiry.language, inquiry.pos
        self._forms = {lemma for word in inquiry.words for lemma in language.lemmas(word, pos)}
        self._opposites = {link.target_lemma.lower() for link in inquiry.synset.antonyms}
        self._familiar = {w for w in inquiry.words if w.isalpha() and zipf(w, view.language) > FAMILIAR}
        self._contrary = _contrary(inquiry)
        if inquiry.relation is Relation.SYNONYM:
            negated = (word for word in inquiry.words[:1] if view.knows(word, pos))
            self._opposites |= {form for word in negated for form in language.negations(word, pos)}

    def admits(self, proposal: Proposal) -> bool:
        inquiry = self._inquiry
        view, relation = inquiry.view, inquiry.relation
        if proposal.target is None:
            sound = self._is_lemma(proposal) and not self._is_opposite(proposal)
            sound = sound and not (relation is Relation.HYPONYM and self._is_other_form(proposal.lemma))
        elif proposal.target in self._contrary:
            sound = False
        elif relation is Relation.HYPERNYM:
            sound = True  # a parent may be a concept with no words yet
        else:
            alike = relation is Relation.ANTONYM and proposal.target in inquiry.synset.linked("similar")
            sound = bool(view[proposal.target].members) and not alike and not self._in_line(proposal.target)
        return sound and rules.offer(view, edit_of(inquiry.query, proposal)) is not None

    def _is_lemma(self, proposal: Proposal) -> bool:
        """Of the right part of speech, and no function word, fragment or inflection of a member."""
        inquiry, word = self._inquiry, lemma_key(proposal.lemma)
        language, pos = inquiry.language, inquiry.pos
        if not any(map(str.isalnum, word)) or (language.is_function_word(word) and pos != "r"):
            return False
        if word in self._forms or any(base in inquiry.words for base in language.lemmas(word, pos)):
            return False
        if inquiry.synset.english and word.isalpha() and self._is_stray(word):
            return False
        if self._garbles_a_member(word):
            return False
        if _is_direct(proposal):
            return True
        if senses := inquiry.view.senses(word, pos):
            # The pirate Teach does not make a noun of `teach`.
            named = all(word not in inquiry.view[id].members for id in senses)
            return not (named and proposal.lemma == word and inquiry.synset.name.islower())
        if self._inflects_a_member(word):
            return False
        if " " in word:
            dangling = pos == "n" and language.is_function_word(word.split()[-1])
            return not (dangling or inquiry.view.knows(word))
        return language.guess_lemma(word, pos) == word

    def _garbles_a_member(self, word: str) -> bool:
        """`docter` and `angre`: the true variants of a familiar word are in the dictionary."""
        view = self._inquiry.view
        if not (
            word.isalpha() and any(Indel.normalized_similarity(word, own) >= 0.8 for own in self._familiar)
        ):
            return False
        return not (view.knows(word) or listed_lemma(view.language, word))

    def _inflects_a_member(self, word: str) -> bool:
        """`braved` and `braver`, for `brave`. Of a rare member, such a form may be a word of its own."""
        lemmas = self._inquiry.language.lemmas
        return any(base in self._familiar for pos in "nva" for base in lemmas(word, pos))

    def _is_stray(self, word: str) -> bool:
        """Translated wordnets hold plurals, finite verbs and words that lost their accents."""
        inquiry, code = self._inquiry, self._inquiry.view.language
        if inquiry.language.guess_lemma(word, inquiry.pos) not in (None, word):
            return True
        usual = inquiry.vocabulary.accented(word)[:1] if word.isascii() else []
        return any(zipf(x, code) > zipf(word, code) + 1 and inquiry.view.knows(x, inquiry.pos) for x in usual)

    def _is_opposite(self, proposal: Proposal) -> bool:
        return lemma_key(proposal.lemma) in self._opposites and not _is_direct(proposal)

    def names_a_relative(self, proposal: Proposal) -> bool:
        """A word that chiefly names a relative, as `sofa` does for `chair`, is seldom a synonym as well."""
        inquiry = self._inquiry
        senses = () if proposal.target else inquiry.view.senses(proposal.lemma, inquiry.pos)
        if not senses or _is_direct(proposal) or "graph.co_member" in proposal.features:
            return False
        # Sibling verbs often are synonyms that were filed apart, and sibling nouns are not.
        above, others = inquiry.view.ancestors(inquiry.id), inquiry.view.ancestors(senses[0])
        cousins = any(steps <= 2 and others.get(id, 3) <= 2 for id, steps in above.items())
        return self._in_line(senses[0]) or (cousins and inquiry.pos == "n")

    def _in_line(self, id: str) -> bool:
        """Whether a synset is above or below the query."""
        view, query = self._inquiry.view, self._inquiry.id
        return id in view.ancestors(query) or query in view.ancestors(id)

    def _is_other_form(self, word: str) -> bool:
        """`purring`, `programmable` and `headteacher` pass for nouns, but name no new kind of thing."""
        language, pos = self._inquiry.language, self._inquiry.pos
        inflected = any(language.lemmas(word, other) for other in "nva" if other != pos)
        respelt = any(self._inquiry.view.knows(variant, pos) for variant in language.variants(word, pos))
        return respelt or (" " not in word and (inflected or language.guess_lemma(word, "a") == word))


def _is_direct(proposal: Proposal) -> bool:
    """A translation, or a member in another spelling."""
    return translation.NAME in proposal.sources or "morphology.variant" in proposal.features


def _contrary(inquiry: Inquiry) -> set[str]:
    """Its antonyms, for the hierarchy; for a manner, the opposites of the adverbs in its definition."""
    side = inquiry.side
    if inquiry.relation is Relation.ANTONYM:
        return set()
    if inquiry.relation is not Relation.MANNER:
        return {link.target for link in inquiry.subject.antonyms}
    adverbs = inquiry.side_language.manner_adverbs(inquiry.subject.definition)
    senses = {id for mention in adverbs for id in side.senses(mention.lemma, "r")}
    return {link.target for id in senses for link in side[id].antonyms} - senses
