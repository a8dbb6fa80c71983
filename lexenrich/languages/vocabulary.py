"""Finding a word list's lemmas behind inflected forms, and in running text."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from lexenrich.languages.frequency import per_million
from lexenrich.languages.grammar import Grammar
from lexenrich.languages.protocol import Known, Mention
from lexenrich.languages.tokens import MAX_LENGTH, Token, tokenize
from lexenrich.records import lemma_key

MAX_PHRASE_WORDS = 4

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


class Vocabulary(ABC):
    """What every language does alike, given how its single words inflect."""

    code: str
    grammar: ClassVar[Grammar]

    def __init__(self, known: Known) -> None:
        self.known = known

    @abstractmethod
    def bases(self, word: str, pos: str) -> Sequence[str]:
        """The other spellings, known or not, that one word could be an inflection of."""

    @abstractmethod
    def phrase_bases(self, parts: Sequence[str], pos: str) -> Iterable[str]:
        """The same for several words."""

    @abstractmethod
    def head_index(self, parts: Sequence[str], pos: str) -> int:
        """Which word of a multiword lemma is its head."""

    @abstractmethod
    def guess_word(self, word: str, pos: str) -> str | None:
        """`guess_lemma` for one lower-case word."""

    @abstractmethod
    def derivations(self, lemma: str, pos: str, to_pos: str) -> list[str]: ...

    def is_function_word(self, word: str) -> bool:
        return word.lower() in self.grammar.function_words

    def lemmas(self, form: str, pos: str) -> tuple[str, ...]:
        parts = lemma_key(form).split()
        if not parts:
            return ()
        return self.word_lemmas(parts[0], pos) if len(parts) == 1 else self._phrase_lemmas(parts, pos)

    def guess_lemma(self, form: str, pos: str) -> str | None:
        parts = lemma_key(form).split()
        if not 0 < len(parts) <= MAX_PHRASE_WORDS or not all(map(_WORD.fullmatch, parts)):
            return None
        if len(parts) == 1:
            return self.guess_word(parts[0], pos)
        if lemmas := self._phrase_lemmas(parts, pos):
            return lemmas[0]
        function_words = self.grammar.function_words
        if parts[0] in function_words or (pos != "v" and parts[-1] in function_words):
            return None
        index = self.head_index(parts, pos)
        head = self.guess_word(parts[index], pos)
        if head is None or not all(per_million(self.code, part) for part in parts):
            return None
        spellings = (" ".join(parts), *self.phrase_bases(parts, pos))
        return next((spelling for spelling in spellings if spelling.split()[index] == head), None)

    def word_lemmas(self, word: str, pos: str) -> tuple[str, ...]:
        """`lemmas` for one word that is already in lower case."""
        return tuple(lemma for lemma in (word, *self.bases(word, pos)) if self.known(lemma, pos))

    def _phrase_lemmas(self, parts: Sequence[str], pos: str) -> tuple[str, ...]:
        spellings = dict.fromkeys((" ".join(parts), *self.phrase_bases(parts, pos)))
        return tuple(lemma for lemma in spellings if self.known(lemma, pos))

    def mentions(self, text: str, pos: str) -> list[Mention]:
        tokens = tokenize(text[:MAX_LENGTH])
        found = []
        for index, token in enumerate(tokens):
            if token.word not in self.grammar.function_words:
                found += self.starting_at(tokens, index, pos)
            elif pos == "r" and token.word in self.grammar.prepositions:  # "at once"
                found += (m for m in self.starting_at(tokens, index, pos) if m.end > token.end)
        return found

    def spanning(self, tokens: Sequence[Token], pos: str) -> list[Mention]:
        """The known lemmas that exactly these tokens spell."""
        if len(tokens) == 1:
            lemmas = self.word_lemmas(tokens[0].word, pos)
        else:
            lemmas = self._phrase_lemmas([token.word for token in tokens], pos)
        return [Mention(lemma, tokens[0].start, tokens[-1].end) for lemma in lemmas]

    def starting_at(self, tokens: Sequence[Token], index: int, pos: str) -> list[Mention]:
        """The known lemmas that begin at a token, longest first."""
        found: list[Mention] = []
        for end in range(index, min(index + MAX_PHRASE_WORDS, len(tokens))):
            word = tokens[end].word
            if not word[0].isalnum():
                break
            dangling = word in self.grammar.determiners or word in self.grammar.conjunctions
            if end == index or not (dangling or (pos == "n" and word in self.grammar.function_words)):
                found[:0] = self.spanning(tokens[index : end + 1], pos)
        return found

    def derived(self, token: Token, pos: str, to_pos: str) -> list[Mention]:
        """The known lemmas that derive from a word in the text: `hair` stands for the adjective `hairy`."""
        lemmas = self.word_lemmas(token.word, pos) or (token.word,)
        spellings = (spelling for lemma in lemmas for spelling in self.derivations(lemma, pos, to_pos))
        return [Mention(lemma, token.start, token.end) for lemma in spellings if self.known(lemma, to_pos)]


def distinct(mentions: Iterable[Mention]) -> list[Mention]:
    """The first mention of each lemma."""
    first: dict[str, Mention] = {}
    for mention in mentions:
        first.setdefault(mention.lemma, mention)
    return list(first.values())
