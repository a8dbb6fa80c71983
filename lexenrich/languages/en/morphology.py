"""English word formation: compounds, negation, spelling variants and derivation."""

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
from lexenrich.languages.en.inflection import inflect
from lexenrich.languages.en.words import FUNCTION_WORDS, PREPOSITIONS
from lexenrich.languages.grammar import pairs, words
from lexenrich.languages.vocabulary import Vocabulary

_PREFIXES = words(
    """re un de dis mis pre sub over under out up co inter super semi anti non counter fore micro macro mini
    mega hyper hypo auto bio neo poly mono multi tele ultra photo electro neuro psycho radio hydro thermo
    geo astro immuno pseudo proto para meta mid ex"""
)
_SUFFIXES = words("ion ness ship hood ant ate age ism ist ity let ling ring ping ting king ding ally ted")

_NEGATING = ("un", "non", "non-", "in", "dis", "de", "a", "an", "anti", "anti-", "mis", "counter")
_ASSIMILATED = {"b": "im", "m": "im", "p": "im", "l": "il", "r": "ir"}
_OPPOSED_PREFIXES = both_ways(
    pairs(
        """over>under hyper>hypo pre>post ante>post pro>anti in>ex im>ex in>out in>de en>de en>dis em>dis
        intra>extra intra>inter intro>extro endo>exo endo>ecto sub>super up>down micro>macro homo>hetero
        mono>poly uni>multi max>min con>di con>dis as>dis ac>de a>de at>de pro>re pro>retro bene>male
        eu>dys on>off fore>hind fore>back north>south east>west high>low long>short
        mater>pater major>minor in>di"""
    )
)
_OPPOSED_ENDINGS = both_ways(
    pairs(
        """ful>less fully>lessly fulness>lessness ed>less y>less ous>less phile>phobe philic>phobic
        philia>phobia >less >lessness er>ee or>ee"""
    )
)
_OPPOSED_WORDS = both_ways(
    pairs(
        """up>down in>out on>off high>low long>short good>bad well>ill well>badly left>right top>bottom
        upper>lower inner>outer front>back hard>soft hot>cold warm>cold big>small large>small open>closed
        light>heavy light>dark north>south east>west male>female man>woman positive>negative major>minor
        first>last early>late old>new for>against with>without more>less fast>slow thick>thin wide>narrow
        broad>narrow strong>weak active>passive direct>indirect wet>dry full>half
        black>white internal>external public>private"""
    )
)

_REGIONAL = (
    *((rf"(?<=..[^aeo]){a}(?=e\b|e[dr]|ing|ation|abl)", b) for a, b in both_ways(pairs("iz>is yz>ys"))),
    (r"(?<=..[^aeiou])our", "or"),
    (r"(?<=..[bdilmnpv])or(?=\b|[aefil])", "our"),
    (r"(?<=..[btg])re\b", "er"),
    (r"(?<=..[btg])er\b", "re"),
    (r"(?<=[^aeiou])[ao]e(?=[a-z]{2})", "e"),
    (r"(?<=h)e(?=m[aoi])|(?<=p)e(?=d[io])|(?<=[a-z]{2})e(?=mi[ac]\b|sthe)", "ae"),
    (r"\be(?=stro|dem|soph)|(?<=rrh)e(?=a)", "oe"),
    (r"(?<=..[aei])ll(?=ed\b|er\b|ing\b|or\b|ous|ful|ment|\b)", "l"),
    (r"(?<=..[aei])l(?=ed\b|er\b|ing\b|or\b|ous|ful|ment)", "ll"),
    *both_ways(pairs("gray>grey sulf>sulph mold>mould plow>plough skept>scept disk>disc")),
)
_TWIN_ENDINGS = {
    "n": pairs(
        """ence>ency ance>ancy ense>ence og>ogue gram>gramme ie>y er>or ity>eness ity>ness bility>bleness
        in>ine ment>ement ette>et"""
    ),
    "v": pairs("ify>ize"),
    "a": pairs("ic>ical ic>ous able>ible able>eable ive>ory ist>istic ate>ated y>ey al>ar oid>oidal ish>y"),
    "r": pairs("ward>wards ways>wise"),
}

_DERIVING: dict[tuple[str, str], Swaps] = {
    ("a", "r"): pairs("ic>ically y>ily le>ly ll>lly ue>uly >ly"),
    ("a", "n"): pairs(
        """y>iness >ness ble>bility e>ity >ity ous>osity ent>ence ant>ance ent>ency ant>ancy ate>acy
        ic>ism ist>ism"""
    ),
    ("n", "a"): pairs(
        """>ful y>iful >y e>y >ous e>ous y>ous y>ious ion>ious >al e>al y>ical y>ic >ic e>ic >ed e>ed >ish
        ion>ive >ary >ly"""
    ),
    ("v", "n"): pairs(
        """e>ion >ion e>ation >ation ify>ification >ment de>sion mit>mission e>al >al >ance e>ance >ence
        e>ure >er e>er >or e>or"""
    ),
    ("v", "a"): pairs("e>able >able y>iable ate>able e>ible >ible e>ive >ive >ent >ant e>ant"),
    ("a", "v"): pairs(">en e>en >ize e>ize >ify e>ify"),
    ("n", "v"): pairs(">ize y>ize y>ify"),
}
# A last consonant after one vowel may double before these endings: swimmer, stoppable, sunny, redden.
_DOUBLES = re.compile("(?:[^aeiou]|qu)[aeiou][bdglmnprt]$")
_AFTER_DOUBLING = {("v", "n"): ("er", "age"), ("v", "a"): ("able",), ("n", "a"): ("y",), ("a", "v"): ("en",)}


def heads(vocabulary: Vocabulary, lemma: str, pos: str) -> list[str]:
    parts = re.split("[ -]", lemma)
    if len(parts) == 1:
        return _closed_heads(vocabulary, lemma, pos)
    if pos == "v" and " " in lemma:
        spans = [parts[:end] for end in range(len(parts) - 1, 0, -1)]
    else:
        # "bird of prey" and "passer-by" have their head before the preposition.
        end = next((at for at in range(1, len(parts)) if parts[at] in PREPOSITIONS), len(parts))
        spans = [parts[start:end] for start in range(end)]
    phrases = (" ".join(span) for span in spans if pos == "v" or span[0] not in FUNCTION_WORDS)
    found = others(lemma, (head for phrase in phrases for head in vocabulary.lemmas(phrase, pos)))
    return [head for head in found if head != " ".join(parts)] or _closed_heads(vocabulary, parts[-1], pos)


def _closed_heads(vocabulary: Vocabulary, word: str, pos: str) -> list[str]:
    """Both halves must be words, or a prefix and a word, so `scandal` is no kind of `dal`."""

    def modifies(first: str) -> bool:
        spellings = {first, first.removesuffix("s")}
        return first in _PREFIXES or any(
            len(s) > 2 and vocabulary.known(s, p) for s in spellings for p in "nav"
        )

    splits = ((word[:at], word[at:]) for at in range(2, len(word) - 2))
    return [h for first, h in splits if h not in _SUFFIXES and vocabulary.known(h, pos) and modifies(first)]


def negations(lemma: str, pos: str) -> list[str]:
    removable = [(prefix, "") for prefix in (*_NEGATING, *_ASSIMILATED.values())]
    prefixes = [_ASSIMILATED.get(lemma[:1], "in") if prefix == "in" else prefix for prefix in _NEGATING]
    prefixes.remove("a" if lemma[:1] in "aeiou" else "an")
    if pos == "v":
        prefixes = ["un", "dis", "de", "mis"]
    return others(
        lemma,
        [
            *(bare.lstrip("- ") for bare in swap_beginnings(lemma, removable)),
            *(prefix + lemma for prefix in prefixes),
            *swap_endings(lemma, _OPPOSED_ENDINGS, stem=3),
            *swap_beginnings(lemma, _OPPOSED_PREFIXES),
            *swap_words(lemma, _OPPOSED_WORDS),
            *([f"{lemma}-free"] if pos == "a" else []),
        ],
    )


def variants(vocabulary: Vocabulary, lemma: str, pos: str) -> list[str]:
    spellings = [*swap_inside(lemma, _REGIONAL), *rejoined(lemma)]
    spellings += swap_endings(lemma, both_ways(_TWIN_ENDINGS[pos]), stem=4)
    if lemma.isalpha():
        for head in _closed_heads(vocabulary, lemma, pos):
            first = lemma.removesuffix(head)
            spellings += [f"{first}-{head}"] if first in _PREFIXES else rejoined(f"{first} {head}")
    return others(lemma, spellings)


@lru_cache(maxsize=20_000)
def derivations(lemma: str, pos: str, to_pos: str) -> tuple[str, ...]:
    if pos == to_pos:
        return ()
    if "r" in (pos, to_pos) and "a" not in (pos, to_pos):
        through = (
            word for adjective in derivations(lemma, pos, "a") for word in derivations(adjective, "a", to_pos)
        )
        return tuple(others(lemma, through))
    undone = swap_endings(lemma, flipped(_DERIVING.get((to_pos, pos), ())), stem=3)
    spellings = undone + swap_endings(lemma, _DERIVING.get((pos, to_pos), ()))
    if pos == "v":
        spellings += [inflect(lemma, "v", "gerund"), *([inflect(lemma, "v", "participle")] * (to_pos == "a"))]
    if _DOUBLES.search(lemma):
        spellings += [lemma + lemma[-1] + ending for ending in _AFTER_DOUBLING.get((pos, to_pos), ())]
    for ending in filter(lemma.endswith, _AFTER_DOUBLING.get((to_pos, pos), ())):
        stem = lemma.removesuffix(ending)
        if _DOUBLES.search(stem[:-1]) and stem[-1] == stem[-2]:
            spellings.append(stem[:-1])
    converted = [lemma] if {pos, to_pos} == {"n", "v"} else []
    return (*others(lemma, spellings), *converted)
