"""English."""

from collections.abc import Callable, Iterator, Sequence

from lexenrich.languages.definitions import DefinitionReader
from lexenrich.languages.en import guessing, inflection, morphology, nouns
from lexenrich.languages.en.words import GRAMMAR
from lexenrich.languages.protocol import Mention
from lexenrich.languages.tokens import Token
from lexenrich.records import lemma_key


class English(DefinitionReader):
    code = "en"
    grammar = GRAMMAR

    def bases(self, word: str, pos: str) -> Sequence[str]:
        return inflection.bases(word, pos)

    def phrase_bases(self, parts: Sequence[str], pos: str) -> Iterator[str]:
        head = self.head_index(parts, pos)
        if pos in "nv":
            for base in inflection.bases(parts[head], pos):
                yield " ".join([*parts[:head], base, *parts[head + 1 :]])

    def head_index(self, parts: Sequence[str], pos: str) -> int:
        if pos == "v":
            return 0
        return next((at for at in range(1, len(parts)) if parts[at] in GRAMMAR.prepositions), len(parts)) - 1

    def guess_word(self, word: str, pos: str) -> str | None:
        return guessing.guess_word(self, word, pos)

    def inflect(self, lemma: str, pos: str, form: str) -> str:
        return inflection.inflect(lemma, pos, form)

    def agree(self, determiner: str, word: str | None, pos: str) -> tuple[str, ...]:
        if determiner not in ("a", "an"):
            return (determiner,)
        return ("a", "an") if word is None else (inflection.article(word),)

    def noun_genus(self, tokens: Sequence[Token]) -> list[Mention]:
        return nouns.noun_genus(self, tokens)

    def heads(self, lemma: str, pos: str) -> list[str]:
        return morphology.heads(self, lemma_key(lemma), pos)

    def negations(self, lemma: str, pos: str) -> list[str]:
        return morphology.negations(lemma_key(lemma), pos)

    def variants(self, lemma: str, pos: str) -> list[str]:
        return morphology.variants(self, lemma_key(lemma), pos)

    def derivations(self, lemma: str, pos: str, to_pos: str) -> list[str]:
        return list(morphology.derivations(lemma_key(lemma), pos, to_pos))

    def cognates(self, english: str, pos: str) -> list[str]:
        return []

    def compose(self, english: str, pos: str, translate: Callable[[str, str], Sequence[str]]) -> list[str]:
        return []
