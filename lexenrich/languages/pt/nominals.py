"""Number and gender of Portuguese nouns and adjectives."""

import re
from functools import lru_cache

from lexenrich.languages.affixes import others, swap_endings
from lexenrich.languages.grammar import pairs, words
from lexenrich.languages.pt.words import FUNCTION_WORDS, PREFIXES, VERBS_IN_COMPOUNDS

_ACCENTED = re.compile("[áéíóúâêô]")
_IN_AES = words("cão pão alemão capitão catalão charlatão escrivão guardião tabelião capelão sacristão")
_IN_AOS = words("mão irmão grão chão cristão cidadão pagão são vão artesão órgão órfão sótão bênção acórdão")
_PLURALS = dict(
    pairs(
        """mal>males cônsul>cônsules caráter>caracteres raiz>raízes juiz>juízes país>países gol>gols ás>ases
        júnior>juniores sênior>seniores"""
    )
)
_INVARIABLE = PREFIXES | VERBS_IN_COMPOUNDS | words("recém sem")  # before a hyphen
_STRESSED_PLURAL = pairs(
    "ão>ões al>ais el>éis ol>óis ul>uis il>is m>ns r>res z>zes ês>eses ás>ases eus>euses"
)
_UNSTRESSED_PLURAL = pairs("el>eis il>eis ol>ois")
_SINGULAR = pairs(
    "s> ões>ão ães>ão ais>al éis>el eis>el eis>il óis>ol ois>ol uis>ul is>il ns>m es> eses>ês ases>ás"
)

_FEMININES = dict(
    pairs(
        """bom>boa mau>má judeu>judia espanhol>espanhola são>sã vão>vã cru>crua nu>nua anão>anã ancião>anciã
        cortês>cortês descortês>descortês"""
    )
)
_FEMININE = pairs("eu>eia ês>esa dor>dora tor>tora sor>sora o>a")
_MASCULINE = pairs("a>o ora>or esa>ês eia>eu ã>ão ona>ão")

_FEMININE_ENDING = re.compile(
    r"(?:[aã]|[çsz]ão|stão|xão|idão|ião|dade|tude|gem|ice|ie|ez|eza|triz|ite|[eiíóo]se)$"
)
_MASCULINE_ENDING = re.compile(r"(?:[^g]ema|grama|oma|[aá]sma|orama|drama|[^e]ésma|á)$")
_FEMININE_NOUNS = words(
    """mão mãe avó mulher flor cor dor colher árvore ave arte parte morte sorte noite gente mente fonte ponte
    frente fome carne chave classe cidade rede sede parede pele febre fase base frase crise análise lei luz
    voz paz cruz raiz noz foz nuvem ordem tarde saúde face foto moto tribo torre neve nave greve lente
    semente serpente corrente estante catástrofe pirâmide higiene hélice síndrome variável fé pá maré
    chaminé goma soma redoma gema ema algema grama cal catedral moral vogal espiral lebre alface couve
    libido vontade metade grade fraude tosse posse haste peste hipótese tese ênfase equipe gripe chance
    boate suíte estirpe plebe lápide prole internet perdiz asma manchete omelete enchente nascente vertente
    patente aguardente constante variante filial diagonal"""
)
_MASCULINE_NOUNS = words(
    """dia mapa clima planeta cometa poeta profeta atleta idioma enigma dogma estigma paradigma prisma
    carisma aneurisma trauma pijama puma gorila panda coala papa pirata patriarca monarca diplomata
    ímã talismã clã afã divã ecrã sutiã coração calção avião camião lampião pião escorpião gavião campeão
    cirurgião guardião anfitrião tabelião ancião espião bastião caixão brasão artesão faisão leite azeite
    limite convite apetite palpite açoite deleite enfeite satélite índice vértice ápice apêndice cálice
    códice cúmplice vórtice xadrez abade"""
)
_FEMININE_IN_ISTA = words("lista pista vista revista entrevista conquista crista ametista")


def is_feminine(noun: str) -> bool:
    """The gender of a noun or compound, by its head's ending and the common exceptions."""
    first, hyphen, rest = noun.lower().partition("-")
    if hyphen and first in VERBS_IN_COMPOUNDS:
        return False
    word = re.split("[ -]", rest if hyphen and first in PREFIXES else first)[0]
    if word.endswith(("as", "ões", "des")):
        word = swap_endings(word, pairs("ões>ão s>"), stem=1)[0]
    if word in _FEMININE_NOUNS or word in _FEMININE_IN_ISTA:
        return True
    if word in _MASCULINE_NOUNS or word.endswith("ista") or _MASCULINE_ENDING.search(word):
        return False
    return bool(_FEMININE_ENDING.search(word))


def plural(lemma: str) -> str:
    """Every word up to a preposition takes it: `casas grandes`, `caixas de ferramentas`."""
    parts = re.split("([ -])", lemma)
    for index in range(0, len(parts), 2):
        if index and parts[index].lower() in FUNCTION_WORDS:
            break
        prefix = parts[index + 1 : index + 2] == ["-"] and parts[index] in _INVARIABLE
        if parts[index].isalpha() and not prefix:
            parts[index] = _plural(parts[index])
    return "".join(parts)


def _plural(word: str) -> str:
    if word in _PLURALS:
        return _PLURALS[word]
    if word in _IN_AES:
        return word[:-2] + "ães"
    if word in _IN_AOS:
        return word + "s"
    rules = (*_UNSTRESSED_PLURAL, *_STRESSED_PLURAL) if _ACCENTED.search(word) else _STRESSED_PLURAL
    return next(iter(swap_endings(word, rules, stem=1)), word if word.endswith(("s", "x")) else word + "s")


def feminine(adjective: str) -> str:
    if " " in adjective:
        return adjective
    if adjective in _FEMININES:
        return _FEMININES[adjective]
    if adjective.endswith("ão"):
        return adjective[:-2] + ("ã" if adjective in _IN_AES | _IN_AOS else "ona")
    return next(iter(swap_endings(adjective, _FEMININE)), adjective)


@lru_cache(maxsize=100_000)
def bases(word: str, pos: str) -> tuple[str, ...]:
    """What inflects to `word`. A noun keeps its gender: `casa` is no form of `caso`, nor `avó` of `avô`."""
    singulars = []
    if word.endswith("s"):
        guesses = [*swap_endings(word, _SINGULAR, stem=1), *(s for s, p in _PLURALS.items() if p == word)]
        # Many nouns in -ão have a second plural in -ões.
        singulars = [
            s for s in guesses if _plural(s.split("-")[-1]) == word.split("-")[-1] or word[-3:] == "ões"
        ]
        singulars += ["avô"] * (word == "avós")
    first, hyphen, rest = word.partition("-")
    if hyphen and pos == "n":
        singulars += [f"{head}-{tail}" for head in bases(first, pos) for tail in (*bases(rest, pos), rest)]
    if pos == "n":
        return tuple(others(word, singulars))
    masculines = [
        guess
        for form in (word, *singulars)
        for guess in (*(m for m, f in _FEMININES.items() if f == form), *swap_endings(form, _MASCULINE))
        if feminine(guess) == form
    ]
    return tuple(others(word, [*masculines, *singulars]))
