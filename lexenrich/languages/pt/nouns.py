"""The genus of a Portuguese noun's definition: the first noun of the phrase that opens it."""

from collections.abc import Sequence

from lexenrich.languages.grammar import words
from lexenrich.languages.protocol import Mention
from lexenrich.languages.pt.verbs import is_infinitive
from lexenrich.languages.pt.words import CONJUNCTIONS, DETERMINERS, FUNCTION_WORDS, GRAMMAR, OF, PREPOSITIONS
from lexenrich.languages.tokens import Token
from lexenrich.languages.vocabulary import Vocabulary

_PRONOUNS = dict.fromkeys(("alguém", "quem", "aquele que", "aquela que"), "pessoa") | dict.fromkeys(
    ("algo", "aquilo", "o que"), "coisa"
)
_OPENERS = DETERMINERS | OF | GRAMMAR.hedges | words("dois duas três")
_CLOSERS = FUNCTION_WORDS - CONJUNCTIONS - {"ser"}
_PRENOMINAL = words("pequeno grande antigo velho novo bom mau longo breve curto alto baixo forte leve certo")
# In "tipo de cão" the second noun is the genus. In "pedaço de pano" either may be.
_TRANSPARENT = words("tipo espécie variedade forma raça estilo nome designação termo")
_PARTITIVE = words(
    """membro peça pedaço parte porção ato acto ação acção efeito processo estado qualidade condição
    propriedade característica grupo conjunto série classe família gênero género ramo unidade par"""
)


def noun_genus(vocabulary: Vocabulary, tokens: Sequence[Token], depth: int = 0) -> list[Mention]:
    written = [token.word for token in tokens] + [";", ";"]
    if written[0] in PREPOSITIONS and "," in written[:5] and not depth:  # "em música, ..."
        return noun_genus(vocabulary, tokens[written.index(",") + 1 :], 1)
    index = 0
    while True:
        word, following = written[index : index + 2]
        if lemma := _PRONOUNS.get(word) or _PRONOUNS.get(f"{word} {following}"):
            return [Mention(lemma, *tokens[index][1:])] if vocabulary.known(lemma, "n") else []
        prenominal = not _PRENOMINAL.isdisjoint((word, *vocabulary.bases(word, "a")))
        modifies = prenominal and (following == "e" or following not in FUNCTION_WORDS)
        if not (word in _OPENERS or modifies or (index and word == "e")):
            break
        index += 1

    heads: list[Mention] = []
    last = index
    while written[index] not in _CLOSERS:
        # A noun after "ou" is a second head, unless it is the second of two adjectives.
        coordinated = written[index - 1] in CONJUNCTIONS and (
            index - 2 == last or not vocabulary.word_lemmas(written[index], "a")
        )
        if (index == last or coordinated) and written[index] not in CONJUNCTIONS:
            if index > last and written[index - 1] == "," and index - 2 != last:
                break
            heads += vocabulary.starting_at(tokens, index, "n")
            last = index
        index += 1

    if written[index] not in OF or depth > 2 or index + 1 >= len(tokens):
        return heads
    head = {written[last], *vocabulary.bases(written[last], "n")}
    if heads and head.isdisjoint(_TRANSPARENT | _PARTITIVE):
        return heads
    complement = tokens[index + 1]
    if is_infinitive(complement.word) and not vocabulary.known(complement.word, "n"):  # "ato de comprar"
        return heads + vocabulary.derived(complement, "v", "n")[:2]
    if complement.word in _PRONOUNS:
        return heads
    inner = noun_genus(vocabulary, tokens[index + 1 :], depth + 1)
    return heads + inner if head.isdisjoint(_TRANSPARENT) else inner + heads
