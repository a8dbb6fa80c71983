"""Portuguese word formation: compounds, negation, spelling variants and derivation."""

import re
from functools import lru_cache

from lexenrich.languages.affixes import (
    Swaps,
    both_ways,
    flipped,
    others,
    rejoined,
    swap_beginnings,
    swap_endings,
    swap_inside,
    swap_words,
)
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.grammar import pairs, words
from lexenrich.languages.pt import nominals
from lexenrich.languages.pt.accents import respelled, unstressed
from lexenrich.languages.pt.verbs import conjugate
from lexenrich.languages.pt.words import FUNCTION_WORDS, PREFIXES, VERBS_IN_COMPOUNDS
from lexenrich.languages.vocabulary import Vocabulary

_HEADLESS = VERBS_IN_COMPOUNDS | words("lava conta")
_DIMINUTIVES = pairs("zinho> zinha> quinho>co quinha>ca inho>o inha>a inho>e")

_NEGATING = pairs("in> im> i> des> dis> a> an> anti> anti-> contra> não-> des>e")
_OPPOSED_PREFIXES = both_ways(
    pairs(
        """sobre>sub super>sub hiper>hipo pré>pós pró>anti in>ex im>ex i>e in>de en>des em>des a>des a>de
        intra>extra intro>extro endo>exo micro>macro homo>hetero mono>poli uni>multi max>min máx>mín
        con>di con>dis as>dis pro>re bem>mal ben>mal bene>male su>inf"""
    )
)
_OPPOSED_WORDS = both_ways(
    pairs(
        """com>sem bem>mal bom>mau boa>má alto>baixo alta>baixa cima>baixo dentro>fora mais>menos
        maior>menor norte>sul leste>oeste superior>inferior interno>externo interna>externa
        positivo>negativo positiva>negativa direito>esquerdo direita>esquerda longo>curto"""
    )
)
_OPPOSED_ENDINGS = both_ways(pairs("filia>fobia filo>fobo fílico>fóbico"))

_REGIONAL = (
    *((f"{a}(?=[mn][aeiou])", b) for a, b in both_ways(pairs("ô>ó ê>é"))),
    *((f"{a}(?=[aoc])", b) for a, b in both_ways(pairs("éi>ei ói>oi"))),
    ("ói(?=d)", "oi"),
    ("oi(?=de)", "ói"),
    ("ôo", "oo"),
    ("ü", "u"),
    ("(?<=[aeiouáéíóú])[cp](?=[tç])", ""),
    ("(?<=[aeiouáéíóú])c(?=ci)", ""),
    ("ou(?=[rçs])", "oi"),
    ("oi(?=[rçs])", "ou"),
    *pairs("^úmid>húmid ^umid>humid registr>regist ^húmid>úmid ^humid>umid regist(?=[ao])>registr ê$>é é$>ê"),
)
_SILENT_CONSONANTS = (
    ("(?<=[aeiáéí])(?=[tç][aãeiíoõuú]|tr)", "c"),
    ("(?<=[eoó])(?=[tç][aãio])", "p"),
    ("(?<=[ae])(?=cion)", "c"),
)
_LOOK_ALIKES = words("pato pacto rato rapto apto repto")
_TWIN_ENDINGS = {
    "n": pairs("ção>mento ez>eza ância>ança ência>ença ton>tão"),
    "v": pairs("ear>ejar izar>ar ificar>izar"),
    "a": pairs("dor>nte ivo>ório ico>al ense>ês ano>ense"),
    "r": (),
}

_DERIVING: dict[tuple[str, str], Swaps] = {
    ("a", "n"): pairs(
        """vel>bilidade o>idade e>idade >idade z>cidade o>eza e>eza o>ez o>ura ente>ência ante>ância
        ista>ismo o>idão o>ia e>ia o>ice"""
    ),
    ("n", "a"): pairs(
        "o>oso a>oso e>oso >oso ção>cional o>al a>al o>udo a>udo ia>ico o>ico o>ado a>ado o>ento"
    ),
    ("v", "n"): pairs(
        """ar>ação ir>ição ar>amento er>imento ir>imento ar>agem ar>ança er>ência ir>ência dir>são ar>o ar>a
        er>a r>dor"""
    ),
    ("v", "a"): pairs("ar>ável er>ível ir>ível ar>ante er>ente ir>ente ar>ativo r>dor"),
    ("a", "v"): pairs(">izar o>izar o>ificar o>ar e>ar"),
}


def heads(vocabulary: Vocabulary, lemma: str, pos: str) -> list[str]:
    parts = list(re.finditer("[^ -]+", lemma))
    if len(parts) > 1 and parts[0][0] in PREFIXES:
        spellings = [lemma[parts[1].start() :]]
    elif len(parts) > 1:
        if pos == "n" and parts[0][0] in _HEADLESS and parts[1][0] not in FUNCTION_WORDS:
            return []  # a "guarda-chuva" is neither a guard nor rain
        spellings = [lemma[: part.end()] for part in reversed(parts[:-1]) if part[0] not in FUNCTION_WORDS]
    else:
        bare = [lemma[at:] for at in range(2, len(lemma) - 3) if lemma[:at] in PREFIXES]
        spellings = [re.sub(r"^([rs])\1", r"\1", word) for word in bare]
        spellings += swap_endings(lemma, _DIMINUTIVES, stem=3) if pos == "n" else []
    return others(lemma, (head for spelling in spellings for head in vocabulary.lemmas(spelling, pos)[:1]))


def negations(lemma: str, pos: str) -> list[str]:
    bare = lemma.removeprefix("h")
    assimilated = {"b": "im", "p": "im", "l": "i", "m": "i", "n": "i", "r": "ir"}.get(lemma[:1], "in")
    spellings = [
        *swap_beginnings(lemma, (("não ", ""), ("ir", ""), ("in", "h"), ("des", "h"), *_NEGATING)),
        assimilated + bare,
        f"des{bare}",
        f"dis{bare}",
    ]
    if pos != "v":
        joined = lemma[0] + lemma if lemma.startswith(("r", "s")) else lemma
        privative = f"an{bare}" if bare[:1] in "aeiouáéíóú" else f"a{joined}"
        anti = f"anti-{lemma}" if lemma.startswith(("h", "i")) else f"anti{joined}"
        spellings += [privative, anti, f"não {lemma}", f"não-{lemma}"]
    spellings += swap_beginnings(lemma, _OPPOSED_PREFIXES)
    return others(
        lemma, [*spellings, *swap_words(lemma, _OPPOSED_WORDS), *swap_endings(lemma, _OPPOSED_ENDINGS)]
    )


def variants(lemma: str, pos: str) -> list[str]:
    # A consonant could be put back almost anywhere, so only listed words count.
    restored = [
        word for word in swap_inside(lemma, _SILENT_CONSONANTS) if " " in word or listed_lemma("pt", word)
    ]
    spellings = [word for word in (*restored, *swap_inside(lemma, _REGIONAL)) if word not in _LOOK_ALIKES]
    if pos == "v":
        spellings.append(lemma.removesuffix("-se") if "-se" in lemma else re.sub(r"^(\w+)", r"\1-se", lemma))
    if not lemma.endswith("-se"):
        spellings += rejoined(lemma)
    return others(lemma, [*spellings, *swap_endings(lemma, both_ways(_TWIN_ENDINGS[pos]), stem=4)])


def adverb(adjective: str) -> str:
    return unstressed(adjective if adjective.endswith("ês") else nominals.feminine(adjective)) + "mente"


@lru_cache(maxsize=20_000)
def derivations(lemma: str, pos: str, to_pos: str) -> tuple[str, ...]:
    lemma = lemma.removesuffix("-se")
    if pos == to_pos or (pos == "r" and not lemma.endswith("mente")):
        return ()
    if (pos, to_pos) == ("a", "r"):
        return (adverb(lemma),)
    if (pos, to_pos) == ("r", "a"):
        stem = lemma.removesuffix("mente")
        spellings = [*nominals.bases(stem, "a"), stem]
    elif "r" in (pos, to_pos):
        spellings = [
            w for adjective in derivations(lemma, pos, "a") for w in derivations(adjective, "a", to_pos)
        ]
    else:
        spellings = swap_endings(lemma, flipped(_DERIVING.get((to_pos, pos), ())), stem=3)
        spellings += swap_endings(unstressed(lemma), _DERIVING.get((pos, to_pos), ()))
        if (pos, to_pos) == ("v", "a"):
            spellings.insert(0, conjugate(lemma, "participle"))
    return tuple(others(lemma, map(respelled, spellings)))
