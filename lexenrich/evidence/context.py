"""One query, with what its words and definition say. Its `search` finds what is near it."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING

from lexenrich.evidence.search import Search
from lexenrich.index.postings import tokens
from lexenrich.index.synsets import text_of
from lexenrich.index.words import zipf
from lexenrich.languages import Mention, get_language
from lexenrich.records import lemma_key
from lexenrich.suggestions import Query
from lexenrich.wordnet.view import View

if TYPE_CHECKING:
    from lexenrich.evidence.resources import Resources


@dataclass(frozen=True)
class AnswerKind:
    """What a relation's candidates are."""

    synsets: bool = True
    words: bool = False  # with `synsets`, only the words that the wordnet lacks
    pos: str | None = None  # by default, the query's own
    modify_hypernym: bool = False  # as "quietly" modifies "speak" to say "whisper"


class QueryContext:
    """Definitions and links are read in `english`. As with `View.english`, that is the wordnet itself
    where the synset has no English words joined to it."""

    def __init__(
        self,
        resources: Resources,
        view: View,
        query: Query,
        answers: AnswerKind,
        reference_kinds: tuple[str, ...] | None = None,
    ) -> None:
        self.resources, self.view, self.answers = resources, view, answers
        self.index, self.word_index = resources.index, resources.word_index
        self.synset = view[query.synset]
        if answers.modify_hypernym and not query.hypernym:
            query = replace(query, hypernym=next(iter(self.synset.linked("hypernym")), None))
        self.query, self.relation = query, query.relation
        self.hypernym = view[query.hypernym] if answers.modify_hypernym and query.hypernym else None
        self.id, self.pos = self.synset.id, self.synset.pos
        self.answer_pos = answers.pos or self.pos
        self.lemmas = [lemma_key(member) for member in self.synset.members]
        self.grammar = get_language(view.language, view.knows)
        self.guess_lemma = cache(self.grammar.guess_lemma)
        self.english = view.english if self.synset.english else view
        self.english_synset = self.english[self.id]
        self.english_lemmas = [lemma_key(member) for member in self.english_synset.members]
        self.english_grammar = get_language(self.english.language, self.english.knows)
        self.readings = self.index.readings[self.english.language]
        self.references = resources.references_of(reference_kinds)
        indexes = resources.sense_indexes if "dictionary" in self.references.kinds else {}
        self.dictionary = indexes.get(resources.code)
        self.english_dictionary = indexes.get("en") if self.synset.english else self.dictionary
        self.search = Search(self)

    @cached_property
    def genus(self) -> list[Mention]:
        return self.english_grammar.genus(self.english_synset.definition, self.pos)

    @cached_property
    def mentions(self) -> list[Mention]:
        return self.english_grammar.mentions(self.english_synset.definition, self.pos)

    @cached_property
    def denied(self) -> list[Mention]:
        return self.english_grammar.negated(self.english_synset.definition, self.pos)

    @cached_property
    def opposite_words(self) -> set[str]:
        """The known antonyms of the words in its members and definition."""
        words = set(tokens(text_of(self.synset)))
        links = (
            link
            for word in words
            for id in self.english.senses(word)[:8]
            for link in self.english[id].antonyms
        )
        return {link.target_lemma.lower() for link in links if link.lemma.lower() in words}

    @cached_property
    def co_members(self) -> set[str]:
        """The words that share some synset with one of its members."""
        ids = (id for term in self.english_lemmas[:6] for id in self.english.senses(term, self.pos)[:12])
        return {member.lower() for id in ids for member in self.english[id].members}

    @cached_property
    def heads(self) -> set[str]:
        return {
            head for term in self.english_lemmas[:4] for head in self.english_grammar.heads(term, self.pos)
        }

    @cached_property
    def member_bases(self) -> set[str]:
        """The lemmas that its members are, or are inflections of."""
        return {base for lemma in self.lemmas for base in self.grammar.lemmas(lemma, self.pos)}

    @cached_property
    def sister_words(self) -> dict[str, tuple[str, ...]]:
        return self.references.sisters.words(self.synset.ili) if self.synset.ili else {}

    @cached_property
    def sister_spellings(self) -> dict[str, list[str]]:
        """By kindred language, how its words for the concept would be spelt in this one, less the accents."""
        respell = self.grammar.sister_spelling
        found = {
            language: [
                spelling for word in words[:8] if (spelling := respell(word.lower(), language, self.pos))
            ]
            for language, words in self.sister_words.items()
        }
        return {language: spellings for language, spellings in found.items() if spellings}

    def lemma_of(self, form: str) -> str | None:
        """The lemma that a word form could offer as an answer, known to the wordnet or not."""
        if self.grammar.is_function_word(form):
            return None
        known = self.grammar.lemmas(form, self.answer_pos)
        return known[0] if known else self.guess_lemma(form, self.answer_pos)

    @property
    def ordinary_words(self) -> list[str]:
        return self.index.readings[self.view.language].ordinary_words(self.pos)

    def attestations(self, phrase: str) -> int:
        """How many of the first few texts that hold all of a phrase's words hold the phrase itself."""
        ids = (self.index.ids[row] for row in self.index.using(phrase)[:8])
        texts = (
            " ".join((self.view[id].definition, *self.view[id].examples)) for id in ids if id in self.view
        )
        return sum(phrase in text.lower() for text in texts)

    def listings(self, word: str) -> int:
        """How many of the wordnet, the dictionary, its translations and the thesaurus have the word."""
        references = self.references
        defined = self.dictionary and self.dictionary.dictionary.senses(word)
        found = (
            self.view.knows(word),
            defined,
            references.translations_of(word),
            references.thesaurus.groups(word),
        )
        return sum(map(bool, found))

    def is_attested(self, word: str) -> bool:
        return self.in_use(word) or bool(self.listings(word))

    def in_use(self, word: str) -> bool:
        """Whether a spelling that rules have produced is a real word."""
        return zipf(word, self.view.language) > 0 or self.view.knows(word)
