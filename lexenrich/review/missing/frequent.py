"""The words of the language's frequency list that the wordnet lacks."""

from collections import Counter, defaultdict

from lexenrich.languages.frequency import frequencies, per_million
from lexenrich.review.missing.forms import Forms, MissingWord, Reading
from lexenrich.wordnet.view import View

_RAREST = 0.1e-6  # below this, the list is mostly names and slips
_MARGIN = 5  # a lemma may owe most of its count to forms that are this much rarer than the last one wanted
_INFLECTIONS = {"n": ("plural",), "a": ("plural",), "v": ("gerund", "past"), "r": ()}
_INFLECTED, _INFLECTED_IF_DOUBTFUL = 0.04, 0.2  # how common a word's inflections are, beside itself
_MOST_UNEVEN = 8
_BORROWED = 5
_SHORT, _LONG = 5, 7  # letters


def missing_from_language(forms: Forms, top: int | None) -> list[MissingWord]:
    """Each with the uses of all its forms in a billion words."""
    shares: dict[str, Counter[str]] = defaultdict(Counter)
    rarest, names = _RAREST, _parts_of_names(forms.view)
    for form, share in frequencies(forms.code).items():  # commonest first
        if share < rarest:
            break
        readings = forms.readings(form)
        if readings and (reading := readings[0]).lemma not in names and _is_wanted(forms, form, reading):
            shares[reading.lemma][reading.pos] += round(share * 1e9)
            if len(shares) == top:
                rarest = max(rarest, share / _MARGIN)
    found = ((lemma, counts.most_common(1)[0][0], counts.total()) for lemma, counts in shares.items())
    return [MissingWord(lemma, pos, count, (), forms.meaning(lemma, pos)) for lemma, pos, count in found]


def _parts_of_names(view: View) -> set[str]:
    """The words that the wordnet itself writes only with a capital: `Marco`, for it has Marco Polo."""
    written: set[str] = set()
    for synset in map(view.snapshot.decode, view.snapshot.ids):
        written.update(" ".join([*(synset.english or synset.members), synset.gloss]).split())
    return {word.lower() for word in written if word.istitle() and word.lower() not in written}


def _is_wanted(forms: Forms, form: str, reading: Reading) -> bool:
    """The list has no capitals, so it mixes words with names, fragments and shortenings.

    What tells a word from those is that it inflects, or is long and built as words are.
    """
    lemma, pos = reading
    own = per_million(forms.code, lemma)
    if own * _MOST_UNEVEN < per_million(forms.code, form):
        return False  # the form owes its count to something else, as "Lakers" does
    defined = bool(forms.meaning(lemma, pos))
    if not defined and forms.strays.is_foreign(lemma, ratio=_BORROWED):
        return False
    doubtful = len(lemma) < _SHORT or forms.may_be_a_name(lemma)
    inflections = [forms.language.inflect(lemma, pos, each) for each in _INFLECTIONS[pos]]
    shares = [per_million(forms.code, each) / own for each in inflections if each != lemma]
    inflects = min(shares, default=0) > (_INFLECTED_IF_DOUBTFUL if doubtful else _INFLECTED)
    if inflects and not any(map(forms.may_be_a_name, inflections)):
        return True
    built = defined or any(lemma.endswith(ending) for ending, _ in forms.prose.endings)
    return (
        len(lemma) >= _LONG
        and not doubtful
        and pos != "v"
        and (built or bool(forms.language.heads(lemma, pos)))
    )
