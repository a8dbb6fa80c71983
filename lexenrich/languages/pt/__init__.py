"""Portuguese, Brazilian and European."""

from collections.abc import Iterator, Sequence
from itertools import product

from lexenrich.languages.definitions import DefinitionReader
from lexenrich.languages.protocol import Mention
from lexenrich.languages.pt import guessing, morphology, nominals, nouns, sisters, verbs
from lexenrich.languages.pt.cognates import cognates
from lexenrich.languages.pt.composing import Translate, compose
from lexenrich.languages.pt.words import GENDERED, GRAMMAR
from lexenrich.languages.tokens import Token
from lexenrich.records import lemma_key

_GENDERS = {form: pair for pair in GENDERED for form in pair}


class Portuguese(DefinitionReader):
    code = "pt"
    grammar = GRAMMAR

    def bases(self, word: str, pos: str) -> Sequence[str]:
        if pos == "r":
            return ()
        return verbs.bases(word) if pos == "v" else nominals.bases(word, pos)

    def phrase_bases(self, parts: Sequence[str], pos: str) -> Iterator[str]:
        first, second, *rest = parts
        if pos == "v" and first == "se":
            yield from (" ".join([verb, *rest]) for verb in verbs.bases(f"{second}-se"))
            yield " ".join([f"{second}-se", *rest])
            return
        # An adjective loses its plural with the noun, but keeps its gender.
        agrees = pos == "n" and second not in GRAMMAR.function_words
        seconds = (*nominals.bases(second, "n"), second) if agrees else (second,)
        for head, modifier in product(self.bases(first, pos), seconds):
            yield " ".join([head, modifier, *rest])

    def head_index(self, parts: Sequence[str], pos: str) -> int:
        return 0

    def guess_word(self, word: str, pos: str) -> str | None:
        return guessing.guess_word(self, word, pos)

    def inflect(self, lemma: str, pos: str, form: str) -> str:
        if pos == "v":
            return verbs.conjugate(lemma, form)
        if form == "plural" and pos != "r":
            return nominals.plural(lemma)
        return nominals.feminine(lemma) if (pos, form) == ("a", "feminine") else lemma

    def agree(self, determiner: str, word: str | None, pos: str) -> tuple[str, ...]:
        forms = _GENDERS.get(determiner, (determiner,))
        if pos != "n":
            return forms[:1]
        if word is None:
            return forms
        return forms[-1:] if nominals.is_feminine(word) else forms[:1]

    def noun_genus(self, tokens: Sequence[Token]) -> list[Mention]:
        return nouns.noun_genus(self, tokens)

    def heads(self, lemma: str, pos: str) -> list[str]:
        return morphology.heads(self, lemma_key(lemma), pos)

    def negations(self, lemma: str, pos: str) -> list[str]:
        return morphology.negations(lemma_key(lemma), pos)

    def variants(self, lemma: str, pos: str) -> list[str]:
        return morphology.variants(lemma_key(lemma), pos)

    def derivations(self, lemma: str, pos: str, to_pos: str) -> list[str]:
        return list(morphology.derivations(lemma_key(lemma), pos, to_pos))

    def cognates(self, english: str, pos: str) -> list[str]:
        return list(cognates(lemma_key(english), pos))

    def sister_spelling(self, word: str, language: str, pos: str) -> str | None:
        return sisters.sister_spelling(word, language, pos)

    def pronominal(self, verb: str) -> str | None:
        return f"{verb}-se" if verb.isalpha() and verb.endswith("r") else None

    def compose(self, english: str, pos: str, translate: Translate) -> list[str]:
        return compose(lemma_key(english), pos, translate)
