"""How a word of a kindred language would be spelt in Portuguese, accents apart: `canción`, `cancao`."""

import re

from lexenrich.records import fold

_IBERIAN = (
    (r"ñ", "nh"),
    (r"\bll", "ch"),
    (r"ll", "lh"),
    (r"ción\b", "cao"),
    (r"[óá]n\b", "ao"),
    (r"ble\b", "vel"),
    (r"a[jx]e\b", "agem"),
    (r"(?<=[aeií]r)se\b", "-se"),
)
_RULES = {
    "gl": (
        *_IBERIAN,
        (r"(?<!e)x(?=[ei])", "g"),
        (r"(?<!e)x(?=[aou])", "j"),
        (r"\bunha\b", "uma"),
        (r"\bun\b", "um"),
    ),
    "es": (
        *_IBERIAN,
        (r"(?<=[dt])ad\b", "ade"),
        (r"(?<![qg])ue(?=\w\w)", "o"),
        (r"ie(?=\w\w)", "e"),
        (r"ero\b", "eiro"),
        (r"(?<=[aeiou])ct", "t"),
        (r"\bdel\b", "do"),
        (r"\bde la\b", "da"),
        (r"\b(e|co|u)n\b", r"\1m"),
        (r"\bsin\b", "sem"),
        (r"y", "i"),
    ),
    "ca": (
        (r"ció\b", "cao"),
        (r"tat\b", "dade"),
        (r"itz", "iz"),
        (r"ny", "nh"),
        (r"l·l", "l"),
        (r"ble\b", "vel"),
        (r"atge\b", "agem"),
        (r"ic\b", "ico"),
        (r"ós\b", "oso"),
        (r"isme\b", "ismo"),
    ),
    "it": (
        (r"zione\b", "cao"),
        (r"tà\b", "dade"),
        (r"bile\b", "vel"),
        (r"(?<=[aei]r)si\b", "-se"),
        (r"(?<=[aeio]r)e\b|(?<=al)e\b", ""),
        (r"gn", "nh"),
        (r"gli", "lh"),
        (r"([^rs])\1", r"\1"),
        (r"enza\b", "encia"),
    ),
    "fr": (
        (r"tion\b", "cao"),
        (r"ité\b", "idade"),
        (r"ble\b", "vel"),
        (r"ique\b", "ico"),
        (r"eux\b", "oso"),
        (r"eur\b", "or"),
        (r"is(m|t)e\b", r"is\1o"),
        (r"ph", "f"),
        (r"th", "t"),
        (r"y", "i"),
        (r"([^rs])\1", r"\1"),
    ),
}
_VERB_RULES = {
    "fr": ((r"iser\b", "izar"), (r"ifier\b", "ificar"), (r"er\b", "ar"), (r"^s(?:e |')(\w+)", r"\1-se"))
}


def sister_spelling(word: str, language: str, pos: str) -> str | None:
    if language not in _RULES:
        return None
    for pattern, replacement in (*_RULES[language], *(_VERB_RULES.get(language, ()) if pos == "v" else ())):
        if pos == "v" or replacement != "-se":
            word = re.sub(pattern, replacement, word)
    return fold(word)
