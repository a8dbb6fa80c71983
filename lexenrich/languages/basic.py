"""The least that a language needs. A new one starts from this, and replaces its methods one at a time."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from typing import Any

from lexenrich.languages.definitions import DefinitionReader
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.grammar import Grammar, words
from lexenrich.languages.protocol import Mention
from lexenrich.languages.tokens import Token


def basic_grammar(
    *, determiners: str, prepositions: str, conjunctions: str, others: str, adverb_ending: str
) -> Grammar:
    """Takes each class as words with spaces between. The classes that it does not ask for stay empty."""
    empty: dict[str, Any] = {field.name: frozenset() for field in fields(Grammar)}
    return replace(
        Grammar(**empty),
        function_words=words(f"{determiners} {prepositions} {conjunctions} {others} ,"),
        determiners=words(determiners),
        prepositions=words(prepositions),
        conjunctions=words(f"{conjunctions} ,"),
        adverb_ending=adverb_ending,
        changes={},
        qualities={},
        adjective_follows=False,
        comitative="",
    )


class BasicLanguage(DefinitionReader):
    """It takes lemmas from simplemma's lists, inflects nothing, and knows no rule of word formation."""

    head_first = True  # as in "perro de caza", and unlike "hunting dog"

    def bases(self, word: str, pos: str) -> Sequence[str]:
        lemma = listed_lemma(self.code, word)
        return [lemma.lower()] if lemma and lemma.lower() != word else []

    def phrase_bases(self, parts: Sequence[str], pos: str) -> Iterable[str]:
        head = self.head_index(parts, pos)
        return (" ".join([*parts[:head], x, *parts[head + 1 :]]) for x in self.bases(parts[head], pos))

    def head_index(self, parts: Sequence[str], pos: str) -> int:
        return 0 if self.head_first else len(parts) - 1

    def guess_word(self, word: str, pos: str) -> str | None:
        """The lists give no part of speech, so only adverbs are told from the rest."""
        if self.is_function_word(word) or (pos == "r") != word.endswith(self.grammar.adverb_ending):
            return None
        lemma = listed_lemma(self.code, word)
        return lemma and lemma.lower()

    def noun_genus(self, tokens: Sequence[Token]) -> list[Mention]:
        """The first noun of a definition is taken for its genus."""
        starts = (at for at, token in enumerate(tokens) if not self.is_function_word(token.word))
        return next(filter(None, (self.starting_at(tokens, at, "n") for at in starts)), [])

    def heads(self, lemma: str, pos: str) -> list[str]:
        parts = lemma.split()
        return list(self.lemmas(parts[self.head_index(parts, pos)], pos)) if len(parts) > 1 else []

    def inflect(self, lemma: str, pos: str, form: str) -> str:
        return lemma

    def agree(self, determiner: str, word: str | None, pos: str) -> tuple[str, ...]:
        return (determiner,)

    def negations(self, lemma: str, pos: str) -> list[str]:
        return []

    def variants(self, lemma: str, pos: str) -> list[str]:
        return []

    def derivations(self, lemma: str, pos: str, to_pos: str) -> list[str]:
        return []

    def cognates(self, english: str, pos: str) -> list[str]:
        return []

    def compose(self, english: str, pos: str, translate: Callable[[str, str], Sequence[str]]) -> list[str]:
        return []
