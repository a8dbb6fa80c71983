"""The genus of an English noun's definition: the last noun of the phrase that opens it."""

from collections.abc import Sequence

from lexenrich.languages.en.inflection import is_participle
from lexenrich.languages.en.words import CONJUNCTIONS, DETERMINERS, FUNCTION_WORDS, GRAMMAR, PREPOSITIONS
from lexenrich.languages.grammar import words
from lexenrich.languages.protocol import Mention
from lexenrich.languages.tokens import Token
from lexenrich.languages.vocabulary import MAX_PHRASE_WORDS, Vocabulary

_PEOPLE = words("someone somebody anyone anybody one those")
_THINGS = words("something anything")
_QUANTIFIERS = words("any one either each some all both two three")
_OPENERS = DETERMINERS | GRAMMAR.hedges | words("one other two three four five")
# In "a kind of dog" the second noun is the genus. In "a piece of cloth" either may be.
_TRANSPARENT = words(
    "kind type sort variety form species breed style brand make version number name term word strain"
)
_PARTITIVE = words(
    """member piece part portion act action process state quality condition property trait feeling instance
    group set collection series class family genus order branch unit pair item article bit sheet strip
    length body mass layer period system method means practice activity example case range fold
    mixture amount quantity area field"""
)
_POSTMODIFIERS = words(
    "having used consisting containing made found resembling including comprising located worn known"
)
_PREDICATIVE = words(
    """native capable able similar responsible common typical characteristic equal equivalent useful
    suitable present rich due free full unable available essential necessary important famous close high
    low good endemic indigenous widespread popular active opposite parallel adjacent prior"""
)


def noun_genus(vocabulary: Vocabulary, tokens: Sequence[Token], depth: int = 0) -> list[Mention]:
    written = [token.word for token in tokens]
    if ":" in written[:4]:  # "type genus of the Canidae: dogs" has its colon later
        return noun_genus(vocabulary, tokens[written.index(":") + 1 :], depth)
    start = 0
    while start < len(tokens):
        word, following = written[start], written[start + 1 : start + 2]
        if word in _QUANTIFIERS and following == ["of"]:
            start += 1
        elif word in _THINGS or (
            word in _PEOPLE and (word not in _OPENERS or following in (["who"], ["that"]))
        ):
            lemma = "thing" if word in _THINGS else "person"
            return [Mention(lemma, *tokens[start][1:])] if vocabulary.known(lemma, "n") else []
        elif word not in _OPENERS and not (start and word in CONJUNCTIONS):
            break
        start += 1
    if start < len(tokens) and written[start] in PREPOSITIONS and "," in written and not depth:
        return noun_genus(vocabulary, tokens[written.index(",") + 1 :], 1)  # "in music, a ..."

    end = _phrase_end(vocabulary, written, start)
    heads = _heads(vocabulary, tokens, start, end)
    if start < end < len(tokens) - 1 and written[end] in ("of", "for") and depth < 3:
        head = {written[end - 1], *vocabulary.bases(written[end - 1], "n")}
        transparent = not head.isdisjoint(_TRANSPARENT if written[end] == "of" else ("name", "term", "word"))
        if transparent or (written[end] == "of" and (not heads or not head.isdisjoint(_PARTITIVE))):
            inner = _complement(vocabulary, tokens[end + 1 :], depth + 1)
            transparent |= "branch" in head or "of" in written[:start]  # "any of a group of drugs"
            return inner + heads if transparent else heads + inner
    return heads


def _complement(vocabulary: Vocabulary, tokens: Sequence[Token], depth: int) -> list[Mention]:
    """What follows "of": a noun phrase, or the nouns for "being *wet*" and "*moving* something"."""
    first = tokens[0]
    if first.word == "being" and len(tokens) > 1:
        return vocabulary.derived(tokens[1], "a", "n")[:2]
    if first.word.endswith("ing") and first.word not in FUNCTION_WORDS and is_participle(first.word):
        actions = vocabulary.spanning([first], "n") + vocabulary.derived(first, "v", "n")[:2]
        bare = len(tokens) == 1 or tokens[1].word in FUNCTION_WORDS
        return actions if bare else noun_genus(vocabulary, tokens, depth) + actions
    return noun_genus(vocabulary, tokens, depth)


def _phrase_end(vocabulary: Vocabulary, written: Sequence[str], start: int) -> int:
    """Where the nouns and their adjectives stop, and whatever describes them begins."""
    for index in range(start, len(written)):
        word = written[index]
        following = written[index + 1] if index + 1 < len(written) else ";"
        previous = written[index - 1] if index > start else ","
        if word in CONJUNCTIONS or word == "other":
            continue
        after_noun = previous not in FUNCTION_WORDS and bool(vocabulary.word_lemmas(previous, "n"))
        modifier = previous in CONJUNCTIONS or vocabulary.known(previous, "a") or not after_noun
        if word in FUNCTION_WORDS:
            ranged = word == "to" and index > start and modifier and vocabulary.known(following, "a")
            if ranged or word == "very" or (word in ("a", "an") and previous == "or"):  # "small to large"
                continue
            return index
        if not after_noun:
            if word in _POSTMODIFIERS and following in FUNCTION_WORDS and index > start:
                return index
            continue
        closes = following in FUNCTION_WORDS and following not in CONJUNCTIONS
        if following in DETERMINERS and word.endswith(("ing", "ed")) and is_participle(word):
            return index  # it has an object, so it is a verb
        if word in _POSTMODIFIERS or (word in _PREDICATIVE and following in PREPOSITIONS and not modifier):
            return index
        if following == "to" and word in ("prior", "similar", "native", "equal", "due"):
            return index
        if word in GRAMMAR.hedges or (word.endswith("ly") and vocabulary.known(word, "r")):
            if not modifier:
                return index
        elif is_participle(word) and not vocabulary.known(f"{previous} {word}", "n"):
            noun = vocabulary.known(word, "n")
            if noun and (modifier or following in ("of", "that", ";")):
                continue
            if closes or not (modifier or vocabulary.known(f"{word} {following}", "n")):
                return index
    return len(written)


def _heads(vocabulary: Vocabulary, tokens: Sequence[Token], start: int, end: int) -> list[Mention]:
    """The head of each conjunct. "Tree or shrub" has two, and "red or white wine" one."""
    conjuncts: list[tuple[list[Mention], int, bool]] = []
    cuts = [index for index in range(start, end) if tokens[index].word in CONJUNCTIONS]
    for first, stop in zip([start, *(cut + 1 for cut in cuts)], [*cuts, end], strict=True):
        for last in range(stop - 1, first - 1, -1):
            if tokens[last].word not in FUNCTION_WORDS and (
                found := _ending_at(vocabulary, tokens, first, last)
            ):
                conjuncts.append((found, stop - first, vocabulary.known(tokens[last].word, "a")))
                break
            if stop != end:
                break
    if not conjuncts:
        return []
    *earlier, (final, length, _) = conjuncts
    nouns = [m for found, _, adjective in earlier if length == 1 or not adjective for m in found]
    # "a rayon fabric" may well be a kind of rayon.
    inside = (token for token in tokens[start:end] if token.end < final[0].start and len(token.word) > 2)
    modifiers = [t for t in inside if t.word not in FUNCTION_WORDS and not vocabulary.known(t.word, "a")]
    return nouns + final + vocabulary.spanning(modifiers[-1:], "n")[:1] if modifiers else nouns + final


def _ending_at(vocabulary: Vocabulary, tokens: Sequence[Token], first: int, last: int) -> list[Mention]:
    """The known nouns whose head is this token, longest first: "body of water", "water bird", "bird"."""
    found = []
    if last + 2 < len(tokens) and tokens[last + 1].word == "of":
        found += [m for m in vocabulary.starting_at(tokens, last, "n") if m.end > tokens[last].end]
    for begin in range(max(first, last - MAX_PHRASE_WORDS + 1), last + 1):
        # A plural such as "plants" or "devices" is seldom meant as a lemma of its own.
        lemmas = vocabulary.spanning(tokens[begin : last + 1], "n")
        found += lemmas if tokens[last].word == "people" else reversed(lemmas)
    if not found and "-" in (token := tokens[last]).word and last == len(tokens) - 1:
        found += vocabulary.spanning([token._replace(word=token.word.replace("-", " "))], "n")
    return found
