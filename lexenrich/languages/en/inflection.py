"""English inflection, both ways, from pyinflect's tables."""

import re
from functools import cache, lru_cache

import msgspec
from rapidfuzz.distance import Prefix

from lexenrich.languages.affixes import others, swap_endings
from lexenrich.languages.en.tables import all_forms, forms_of, remembered
from lexenrich.languages.en.words import FUNCTION_WORDS, GRAMMAR
from lexenrich.languages.grammar import pairs, words

_FORM_TAGS = {
    ("n", "plural"): "NNS",
    ("v", "gerund"): "VBG",
    ("v", "third"): "VBZ",
    ("v", "past"): "VBD",
    ("v", "participle"): "VBN",
}
_TAGS = {"n": ("NNS",), "v": ("VBZ", "VBG", "VBD", "VBN", "VBP"), "a": ("JJR", "JJS"), "r": ("RBR", "RBS")}
_DEGREES = pairs("ier>y iest>y er>e est>e er> est>")
_ENDINGS = {
    "n": pairs("ies>y s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man"),
    "v": pairs("ies>y ied>y s> es> ed>e ed> ing>e ing>"),
    "a": _DEGREES,
    "r": _DEGREES,
}
_REGULAR = ("s", "ed", "ing", "er", "est")
_DOUBLED = re.compile(r"(.{2,}([b-df-hj-np-tv-z]))\2(?:ed|ing|er|est)")
_PLURALS = {"person": "people"}
# Where pyinflect's first choice is archaic, or belongs to another word.
_USUAL = {
    "NNS": _PLURALS
    | dict(
        pairs(
            """brother>brothers penny>pennies motif>motifs axis>axes ban>bans beef>beefs go>goes lens>lenses
            summons>summonses sibling>siblings passer-by>passers-by runner-up>runners-up"""
        )
    ),
    "VBG": {"singe": "singeing"},
    "VBD": dict(pairs("work>worked quit>quit bet>bet beget>begot")),
    "VBN": dict(
        pairs("work>worked quit>quit hide>hidden ring>rung wind>wound wake>woken awake>awoken spit>spat")
    ),
}
_UNCOUNTED = words(
    """information equipment furniture knowledge advice clothing music fish sheep deer people cattle luggage
    homework software hardware data media dice clergy"""
)
_PLURAL_SHAPE = re.compile(r".+[^aiosu]s")  # news, series, physics; but not gas, iris, boss or bus
_POSTMODIFIER = re.compile(r"([ -])(?:of|in|at|for|on|de)\1")
_CONSONANT_SOUND = re.compile(r"eu|ewe|on[c]?e\b|u\b|u[bkrstv][aeiou]|uni(?![mn]|d[el])|unanim|ukr|ufo|ouija")
_VOWEL_SOUND = re.compile(r"[aeioué8]|hour|hono|honest|heir|[fhlmnrsx](?:\b|$)")


@cache
def _irregular() -> dict[str, dict[str, list[str]]]:
    """By part of speech, the lemmas of forms that no ending leads back from, such as `geese` and `ran`."""

    def find() -> object:
        lemmas: dict[str, dict[str, list[str]]] = {pos: {} for pos in _TAGS}
        parts_of_speech = {tag: pos for pos, tags in _TAGS.items() for tag in tags}
        for lemma, tag, form in all_forms():
            regular = form.startswith(lemma) and form.endswith(_REGULAR)
            pos = parts_of_speech.get(tag)
            if pos and not regular and lemma not in swap_endings(form, _ENDINGS[pos]):
                lemmas[pos].setdefault(form, []).append(lemma)
        return lemmas

    return msgspec.msgpack.decode(remembered("irregular", find, _TAGS, _ENDINGS, _REGULAR))


def listed_forms(lemma: str, pos: str) -> list[str]:
    """A lemma's inflections, if the tables have it with this part of speech. They mix up `a` and `r`."""
    table = forms_of(lemma)
    return [form for tag in _TAGS[pos] for form in table.get(tag, ())]


@lru_cache(maxsize=200_000)
def bases(word: str, pos: str) -> tuple[str, ...]:
    """What `word` could inflect. The tables overrule the endings, so `seed` is no past of `see`."""
    if pos == "n" and word.endswith("'s"):
        return (word[:-2],)
    first, hyphen, last = word.rpartition("-")
    if hyphen:
        return tuple(f"{first}-{base}" for base in bases(last, pos))
    guesses = [] if word.endswith(("ss", "genus")) else swap_endings(word, _ENDINGS[pos])
    if pos != "n" and (doubled := _DOUBLED.fullmatch(word)):
        guesses.append(doubled[1])
    listed = [guess for guess in guesses if word in listed_forms(guess, pos)]
    unlisted = [guess for guess in guesses if not listed_forms(guess, pos) and pos in "nv"]
    plural_of = [lemma for lemma, plural in _PLURALS.items() if (word, pos) == (plural, "n")]
    return tuple(others(word, [*_irregular()[pos].get(word, ()), *plural_of, *(listed or unlisted)]))


@lru_cache(maxsize=50_000)
def inflect(lemma: str, pos: str, form: str) -> str:
    """Inflect the head of a lemma: `gave up`, `birds of prey`, `hot dogs`, `roller skated`."""
    tag = _FORM_TAGS.get((pos, form))
    if tag is None or not lemma.strip():
        return lemma
    if usual := _USUAL.get(tag, {}).get(lemma):
        return usual
    if pos == "v":
        first, last = lemma.split(" ")[0], lemma.split(" ")[-1]
        particle = last in FUNCTION_WORDS or last in GRAMMAR.particles
        compound = not particle and listed_forms(last, "v") and not listed_forms(first, "v")
        end = len(lemma if compound else first)
    else:
        end = match.start() if (match := _POSTMODIFIER.search(lemma)) else len(lemma)
    start = max(lemma.rfind(" ", 0, end), lemma.rfind("-", 0, end)) + 1
    head = lemma[start:end]
    if not head.isalpha():
        return lemma
    inflected = _inflect_word(head.lower(), tag)
    shared = Prefix.similarity(head.lower(), inflected)  # these letters keep their capitals
    return lemma[:start] + head[:shared] + inflected[shared:] + lemma[end:]


def _inflect_word(word: str, tag: str) -> str:
    import pyinflect

    if usual := _USUAL.get(tag, {}).get(word):
        return usual
    listed = forms_of(word).get(tag, ())
    if tag == "NNS":
        if word in _UNCOUNTED or _PLURAL_SHAPE.fullmatch(word):
            return word
        if word.endswith("man") and not listed:
            return word.removesuffix("man") + "men"
        if word.endswith("s") and not listed and any(listed_forms(base, "n") for base in bases(word, "n")):
            return word
    elif not listed:  # a new verb may be an old noun: to text
        return str(pyinflect.getAllInflectionsOOV(word, "V")[tag][0])
    # pyinflect lays the output of a tagger over its tables, slips included: "stickes", "staring" for star.
    preferred: str = (pyinflect.getInflection(word, tag, inflect_oov=True) or (word,))[0]
    slip = preferred not in listed or preferred in forms_of(f"{word}e").get(tag, ())
    return listed[0] if listed and slip else preferred


def is_participle(word: str) -> bool:
    if word.endswith(("ing", "ed")):
        return any(listed_forms(base.rpartition("-")[2], "v") for base in bases(word, "v"))
    return any(word in _participles(lemma) for lemma in _irregular()["v"].get(word, ()))


def _participles(verb: str) -> tuple[str, ...]:
    """The tables list only the past where the participle is the same. Others that they give are archaic."""
    table = forms_of(verb)
    return (table.get("VBN") or table.get("VBD", ()))[:1]


def article(word: str) -> str:
    """`a` or `an`, by the first sound: an hour, a unicorn, an MRI."""
    letters = word.split(" ")[0]
    if letters.isupper() and len(letters) <= 3:
        return "an" if letters[0] in "AEFHILMNORSX8" else "a"
    word = word.lower()
    return "an" if _VOWEL_SOUND.match(word) and not _CONSONANT_SOUND.match(word) else "a"
