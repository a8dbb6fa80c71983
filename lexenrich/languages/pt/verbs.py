"""Portuguese verbs: from a conjugated form to its infinitive, and the few forms that patterns need."""

import re
from functools import lru_cache

from lexenrich.languages.affixes import others, swap_endings
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.grammar import pairs, words
from lexenrich.languages.pt.words import CLITICS

_INFINITIVE = re.compile(r".*(?:[aei]r|p[oô]r)")
_TO_INFINITIVE = pairs(
    """ando>ar endo>er indo>ir ado>ar ada>ar ados>ar adas>ar ido>er ido>ir ida>er ida>ir ou>ar eu>er iu>ir
    aram>ar eram>er iram>ir ava>ar avam>ar amos>ar emos>er imos>ir am>ar em>er em>ir a>ar e>er e>ir"""
)
_BEFORE_CLITIC = pairs("á>ar ê>er í>ir i>ir ô>or mo>mos")
# The first ending that fits. `desfazer` and `descrever` go as `fazer` and `escrever` do.
_ENDINGS = {
    "gerund": pairs("ôr>ondo r>ndo"),
    "participle": pairs(
        """por>posto pôr>posto fazer>feito dizer>dito abrir>aberto cobrir>coberto screver>scrito air>aído
        oer>oído guir>guido uir>uído ar>ado er>ido ir>ido"""
    ),
    "third": pairs(
        """por>põe pôr>põe azer>az dizer>diz gredir>gride ear>eia air>ai oer>ói guir>gue uir>ui
        uzir>uz ar>a er>e ir>e"""
    ),
    "past": pairs("por>pôs pôr>pôs fazer>fez dizer>disse ar>ou er>eu ir>iu"),
}
_IRREGULAR = {
    "participle": dict(pairs("ver>visto vir>vindo")),
    "third": dict(
        pairs(
            """ser>é estar>está ter>tem haver>há ir>vai vir>vem ver>vê ler>lê crer>crê dar>dá rir>ri
            querer>quer requerer>requer prover>provê subir>sobe fugir>foge sumir>some consumir>consome
            sacudir>sacode acudir>acode cuspir>cospe construir>constrói destruir>destrói odiar>odeia
            ansiar>anseia incendiar>incendeia mediar>medeia remediar>remedeia prevenir>previne
            proibir>proíbe reunir>reúne saudar>saúda"""
        )
    ),
    "past": dict(
        pairs(
            """ser>foi ir>foi estar>esteve ter>teve haver>houve vir>veio ver>viu dar>deu trazer>trouxe
            querer>quis saber>soube poder>pôde caber>coube"""
        )
    ),
}
# These go as their last three letters do, unlike `bater`, `mover` and `servir`.
_PREFIXED = words(
    """abster conter deter entreter manter obter reter suster antever entrever prever rever advir convir
    intervir provir sobrevir reler sorrir"""
)


def is_infinitive(word: str) -> bool:
    return bool(_INFINITIVE.fullmatch(word.removesuffix("-se")))


def conjugates(infinitive: str) -> bool:
    """Whether a word is a listed verb: `falar` is, and `lugar` is not."""
    bare = infinitive.removesuffix("-se")
    forms = (conjugate(bare, form) for form in ("gerund", "past"))
    return is_infinitive(bare) and any(listed_lemma("pt", form) == bare for form in forms)


def conjugate(lemma: str, form: str) -> str:
    """`queixar-se de` in the `past` is `queixou-se de`."""
    verb = re.split("[ -]", lemma)[0]
    if form not in _ENDINGS or not is_infinitive(verb):
        return lemma
    irregular = _IRREGULAR.get(form, {})
    if verb in _PREFIXED and verb[-3:] in irregular:
        conjugated = verb[:-3] + irregular[verb[-3:]].replace("em", "ém")  # tem, but mantém
    else:
        conjugated = irregular.get(verb) or swap_endings(verb, _ENDINGS[form], stem=0)[0]
    rest = lemma[len(verb) :]
    return conjugated + (rest.removeprefix("-se") if form == "participle" else rest)


@lru_cache(maxsize=100_000)
def bases(word: str) -> tuple[str, ...]:
    """The infinitives, plain and pronominal, that a form could belong to."""
    verb, _, clitic = word.partition("-")
    if clitic not in CLITICS:
        verb, clitic = word, ""
    forms = [*swap_endings(verb, _BEFORE_CLITIC, stem=1), verb] if clitic[:1] in ("l", "n") else [verb]
    infinitives = []
    for form in forms:
        listed = listed_lemma("pt", form)
        if is_infinitive(form):
            infinitives.append(form)
        elif listed and is_infinitive(listed):
            infinitives.append(listed)
        else:
            infinitives += swap_endings(form, _TO_INFINITIVE)
    pronominal = [f"{infinitive}-se" for infinitive in infinitives]
    reflexive = clitic in ("se", "me", "te", "nos", "vos")
    return tuple(others(word, pronominal + infinitives if reflexive else infinitives + pronominal))
