"""Portuguese verbs: from a conjugated form to its infinitive, and the few forms that patterns need."""

import re
from functools import lru_cache

from lexenrich.languages.affixes import others, swap_endings
from lexenrich.languages.grammar import pairs
from lexenrich.languages.pt.dictionary import listed_lemma
from lexenrich.languages.pt.words import CLITICS

_INFINITIVE = re.compile(r".*(?:[aei]r|p[oô]r)")
_TO_INFINITIVE = pairs(
    """ando>ar endo>er indo>ir ado>ar ada>ar ados>ar adas>ar ido>er ido>ir ida>er ida>ir ou>ar eu>er iu>ir
    aram>ar eram>er iram>ir ava>ar avam>ar amos>ar emos>er imos>ir am>ar em>er em>ir a>ar e>er e>ir"""
)
_BEFORE_CLITIC = pairs("á>ar ê>er í>ir i>ir ô>or mo>mos")
_REGULAR = {
    "gerund": pairs("ôr>ondo r>ndo"),
    "participle": pairs("por>posto pôr>posto air>aído uir>uído ar>ado er>ido ir>ido"),
    "third": pairs("por>põe pôr>põe ear>eia air>ai guir>gue uir>ui uzir>uz ar>a er>e ir>e"),
    "past": pairs("por>pôs pôr>pôs ar>ou er>eu ir>iu"),
}
_IRREGULAR = {
    "gerund": {},
    "participle": dict(
        pairs("fazer>feito dizer>dito ver>visto vir>vindo abrir>aberto cobrir>coberto escrever>escrito")
    ),
    "third": dict(
        pairs(
            """ser>é estar>está ter>tem haver>há ir>vai vir>vem ver>vê ler>lê crer>crê dar>dá rir>ri
            sorrir>sorri fazer>faz dizer>diz trazer>traz querer>quer subir>sobe fugir>foge consumir>consome
            manter>mantém obter>obtém conter>contém deter>detém construir>constrói destruir>destrói
            odiar>odeia agredir>agride"""
        )
    ),
    "past": dict(
        pairs(
            """ser>foi ir>foi estar>esteve ter>teve haver>houve vir>veio ver>viu dar>deu fazer>fez
            dizer>disse trazer>trouxe querer>quis saber>soube poder>pôde caber>coube manter>manteve
            obter>obteve conter>conteve deter>deteve"""
        )
    ),
}


def is_infinitive(word: str) -> bool:
    return bool(_INFINITIVE.fullmatch(word.removesuffix("-se")))


def conjugates(infinitive: str) -> bool:
    """Whether a word is a listed verb: `falar` is, and `lugar` is not."""
    bare = infinitive.removesuffix("-se")
    forms = (conjugate(bare, form) for form in ("gerund", "past"))
    return is_infinitive(bare) and bare in map(listed_lemma, forms)


def conjugate(lemma: str, form: str) -> str:
    """`queixar-se de` in the `past` is `queixou-se de`."""
    verb = re.split("[ -]", lemma)[0]
    if form not in _REGULAR or not is_infinitive(verb):
        return lemma
    conjugated = _IRREGULAR[form].get(verb) or swap_endings(verb, _REGULAR[form], stem=0)[0]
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
        listed = listed_lemma(form)
        if is_infinitive(form):
            infinitives.append(form)
        elif listed and is_infinitive(listed):
            infinitives.append(listed)
        else:
            infinitives += swap_endings(form, _TO_INFINITIVE)
    pronominal = [f"{infinitive}-se" for infinitive in infinitives]
    reflexive = clitic in ("se", "me", "te", "nos", "vos")
    return tuple(others(word, pronominal + infinitives if reflexive else infinitives + pronominal))
