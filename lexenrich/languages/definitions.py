"""Reading a definition for its genus, what it denies, and its manner, by word order alone."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence

from lexenrich.languages.protocol import Mention
from lexenrich.languages.tokens import Token, clauses, tokenize
from lexenrich.languages.vocabulary import Vocabulary, distinct
from lexenrich.records import lemma_key

MAX_DENIED_WORDS = 4


class DefinitionReader(Vocabulary):
    """What every language does alike, given its `Grammar` and where its noun phrases have their head."""

    @abstractmethod
    def noun_genus(self, tokens: Sequence[Token]) -> list[Mention]: ...

    def sister_spelling(self, word: str, language: str, pos: str) -> str | None:
        return None

    def pronominal(self, verb: str) -> str | None:
        return None

    def genus(self, definition: str, pos: str) -> list[Mention]:
        found: list[Mention] = []
        for tokens in _clauses(definition):
            found += self.noun_genus(tokens) if pos == "n" else self._leading(tokens, pos)
            if pos == "r":
                found += (mention for _, mention in self._manner_phrases(tokens))
        return distinct(found)

    def _leading(self, tokens: Sequence[Token], pos: str) -> list[Mention]:
        """The coordinated words that open a clause: "*cut* or *tear* roughly"."""
        grammar = self.grammar
        found: list[Mention] = []
        implied: list[Mention] = []
        expected = True
        for index, token in enumerate(tokens):
            word = token.word
            following = tokens[index + 1] if index + 1 < len(tokens) else None
            infinitive = word in grammar.infinitive_markers and pos == "v" and (expected or implied)
            if word in grammar.conjunctions or infinitive:
                expected = True
            elif word in grammar.hedges and not found:
                continue
            elif word in grammar.function_words and not (pos == "v" and word in grammar.auxiliaries):
                stranded = following and following.word in grammar.conjunctions  # "flow over or cover"
                if not (word in grammar.particles or word in grammar.determiners or stranded):
                    break
                if pos != "v" or not found:
                    break
                expected = False
            elif expected:
                here = self.starting_at(tokens, index, pos)
                if pos != "r" and word.endswith(grammar.adverb_ending) and following and not here:
                    continue
                if found and pos == "v":  # after "or", an inflected form is likelier a noun
                    here = [mention for mention in here if re.match(rf"{re.escape(word)}\b", mention.lemma)]
                expected = False
                if pos == "v" and word in grammar.causatives and self._governs_verb(tokens, index):
                    implied += here or [Mention("", token.start, token.end)]
                    expected = bool(following and following.word not in grammar.function_words)
                    continue
                found += here
                if pos == "v" and word in grammar.changes and self._governs_adjective(tokens, index):
                    found.append(Mention(grammar.changes[word], token.start, token.end))
        return [mention for mention in found + implied if self.known(mention.lemma, pos)]

    def _governs_verb(self, tokens: Sequence[Token], index: int) -> bool:
        following = [token.word for token in tokens[index + 1 : index + 4]]
        if not self.grammar.infinitive_markers:
            return bool(following) and self.known(following[0], "v")
        return not self.grammar.infinitive_markers.isdisjoint(following)

    def _governs_adjective(self, tokens: Sequence[Token], index: int) -> bool:
        for token in tokens[index + 1 : index + 5]:
            if token.word in self.grammar.determiners and token.word not in self.grammar.hedges:
                return False
            if token.word not in self.grammar.function_words and self.word_lemmas(token.word, "a"):
                return True
        return False

    def negated(self, definition: str, pos: str) -> list[Mention]:
        grammar = self.grammar
        found: list[Mention] = []
        for tokens in _clauses(definition):
            for index, token in enumerate(tokens):
                forms = (token.word, "_".join(t.word for t in tokens[index : index + 2]))
                privative = not grammar.privatives.isdisjoint(forms)
                if privative or not grammar.denials.isdisjoint(forms):
                    for at in self._denied(tokens, index + 1):
                        found += self._as_part_of_speech(tokens, at, pos, privative)
        return distinct(found)

    def _denied(self, tokens: Sequence[Token], start: int) -> list[int]:
        """The content words in the scope of a denial."""
        grammar = self.grammar
        scope: list[int] = []
        for index in range(start, len(tokens)):
            word = tokens[index].word
            if word in grammar.conjunctions or word in grammar.hedges or word in grammar.manner_nouns:
                continue
            if not scope and (word in grammar.denial_fillers or word in grammar.determiners):
                continue
            if word in grammar.function_words or word in grammar.privatives or len(scope) == MAX_DENIED_WORDS:
                break
            scope.append(index)
        return scope

    def _as_part_of_speech(
        self, tokens: Sequence[Token], index: int, pos: str, privative: bool
    ) -> list[Mention]:
        token = tokens[index]
        direct = self.starting_at(tokens, index, pos)
        if direct and not privative:
            return direct
        sources = (other for other in "nav" if other != pos and self.word_lemmas(token.word, other))
        return direct + [mention for other in sources for mention in self.derived(token, other, pos)]

    def manner_adverbs(self, definition: str, verbs: Sequence[str] = ()) -> list[Mention]:
        wanted = {lemma_key(verb) for verb in verbs}
        found: list[Mention] = []
        for tokens in _clauses(definition):
            placed = sorted([*self._adverbs(tokens), *self._manner_phrases(tokens)], key=lambda item: item[0])
            if wanted and placed:
                reach = self._reach(tokens, wanted)
                placed = [(index, mention) for index, mention in placed if index in reach]
            found += (mention for _, mention in placed)
        return distinct(found)

    def _is_adverb(self, word: str) -> bool:
        grammar = self.grammar
        shaped = word.endswith(grammar.adverb_ending) or word in grammar.plain_adverbs
        return shaped and word not in grammar.hedges and self.known(word, "r")

    def _adverbs(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Mention]]:
        """The adverbs that stand on no adjective or noun, unlike "get *excessively* hot"."""
        grammar = self.grammar
        end = next((i for i, t in enumerate(tokens) if i and t.word in grammar.clause_openers), len(tokens))
        for index, token in enumerate(tokens[:end]):
            if not self._is_adverb(token.word):
                continue
            before = [t.word for t in tokens[:index] if t.word not in grammar.hedges]
            after = tokens[index + 1].word if index + 1 < len(tokens) else ","
            opens = all(
                w in grammar.infinitive_markers | grammar.conjunctions or self._is_adverb(w) for w in before
            )
            if not opens:
                if before[-1] in grammar.determiners or before[-1] in grammar.changes:
                    continue
                if before[-1] in grammar.prepositions and before[-1] not in grammar.particles:
                    continue
                if after not in grammar.function_words and after not in grammar.hedges:
                    plain = token.word in grammar.plain_adverbs
                    if self.word_lemmas(after, "a") or (plain and self.word_lemmas(after, "n")):
                        continue
            elif token.word in grammar.plain_adverbs and self.known(token.word, "v"):
                continue
            yield index, Mention(token.word, token.start, token.end)

    def _manner_phrases(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Mention]]:
        """The adverbs that "in a quiet manner" and "with care" stand for, placed where the phrase begins."""
        grammar = self.grammar
        step = 1 if grammar.adjective_follows else -1
        for index, token in enumerate(tokens):
            if token.word in grammar.manner_nouns:
                adjectives = []
                at = index + step
                while 0 <= at < len(tokens):
                    word = tokens[at].word
                    if word not in grammar.conjunctions and word not in grammar.hedges:
                        if word in grammar.function_words:
                            break
                        adjectives.append(tokens[at])
                    at += step
                for adjective in sorted(adjectives, key=lambda t: t.start):
                    yield from ((min(at + 1, index), m) for m in self.derived(adjective, "a", "r")[:1])
            elif adverb := grammar.qualities.get(token.word):
                preceding = (t.word for t in tokens[max(index - 3, 0) : index])
                if grammar.comitative in preceding and self.known(adverb, "r"):
                    yield index, Mention(adverb, token.start, token.end)

    def _reach(self, tokens: Sequence[Token], verbs: set[str]) -> range:
        """The tokens among which an adverb modifies one of `verbs`, if the clause opens with one."""
        grammar = self.grammar
        for mention in self._leading(tokens, "v"):
            end = next(index for index, token in enumerate(tokens) if token.end == mention.end) + 1
            # "come down violently" is a manner of coming down, and not of coming.
            if mention.lemma not in verbs or (end < len(tokens) and tokens[end].word in grammar.particles):
                continue
            stops = (index for index in range(end, len(tokens)) if self._subordinates(tokens, index))
            return range(next(stops, len(tokens)))
        return range(0)

    def _subordinates(self, tokens: Sequence[Token], index: int) -> bool:
        grammar = self.grammar
        word, following = tokens[index].word, tokens[min(index + 1, len(tokens) - 1)].word
        if word in grammar.subordinators:
            return True
        if following in grammar.function_words or not self.known(following, "v"):
            return False
        if word in grammar.conjunctions:  # "cut or tear" shares its adverbs; "cut hair and wash" does not
            previous = tokens[index - 1].word
            shared = previous in grammar.conjunctions or self.known(previous, "v")
            return not shared and not self._is_adverb(following)
        return word in grammar.infinitive_markers


def _clauses(definition: str) -> Iterator[list[Token]]:
    return (tokenize(clause, offset) for offset, clause in clauses(definition))
