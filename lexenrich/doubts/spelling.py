"""The features of a member that need only look-ups, and so can be had for a whole wordnet."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from lexenrich.doubts import fellows
from lexenrich.doubts.casing import is_common, is_name
from lexenrich.doubts.faults import Fault, Mend
from lexenrich.doubts.fellows import Row
from lexenrich.doubts.forms import Forms
from lexenrich.evidence.capitals import WORD
from lexenrich.index.words import FAMILIAR, zipf
from lexenrich.languages import Language, get_language
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.records import Synset, fold, lemma_key
from lexenrich.wordnet.view import View

# An English member that is no plain slip. English wordnets keep odd spellings on purpose far more often.
ODDITY = "form.english_oddity"


def describe(forms: Forms, view: View, id: str, mends: Sequence[Mend]) -> list[Row]:
    """A row for each member."""
    synset, grammar = view[id], get_language(view.language, view.knows)
    keys = [lemma_key(member) for member in synset.members]
    about_synset = {
        "synset.borrows": bool(synset.english),
        "synset.pos": "nvar".find(synset.pos),
        "synset.members": len(set(map(fold, keys))),
        "synset.name": is_name(synset),
        "synset.common": is_common(synset),
        **{f"synset.consults.{kind}": 1 for kind in forms.references.kinds},
    }
    rows = [about_synset | _form(forms, grammar, view, synset, mend.member) for mend in mends]
    for row, mend in zip(rows, mends, strict=True):
        if mend.faults:
            row |= _fault(forms, view, synset, mend)
        if view.language == "en" and not _is_plain_slip(forms, mend):
            row[ODDITY] = 1
    if synset.english:
        for row, found in zip(rows, _english(forms, view, synset, keys), strict=True):
            row |= found
    fellows.describe(mends, rows)
    return rows


def _is_plain_slip(forms: Forms, mend: Mend) -> bool:
    """A bracketed note, or a familiar word misspelt or capitalised."""
    miswritten = Fault.MISSPELLING in mend.faults or Fault.CAPITAL in mend.faults
    return Fault.ASIDE in mend.faults or (miswritten and forms.zipf(mend.correction) > FAMILIAR)


def _form(forms: Forms, grammar: Language, view: View, synset: Synset, member: str) -> Row:
    key, pos = lemma_key(member), synset.pos
    words, senses = WORD.findall(key), view.senses(key, pos)
    head = key.split()[grammar.head_index(key.split(), pos)].removesuffix("-se") if key else ""
    row: Row = {
        "form.frequency": forms.zipf(key),
        "form.listings": max(forms.listings(member), forms.listings(key)),
        "form.listed_as_capital": forms.listings(key.capitalize()) if member != key else 0,
        "form.words": len(key.split()),
        "form.length": len(key),
        "form.hyphen": "-" in key,
        "form.capital": member != key,
        "form.marks": not all(c.isalnum() or c in " -'." for c in key),
        "form.opens_with_function_word": len(words) > 1 and grammar.is_function_word(words[0]),
        "form.unlisted_words": sum(not forms.is_listed(word) for word in words) / max(len(words), 1),
        "form.head_inflected": listed_lemma(forms.code, head) not in (head, None),
        "form.head_ends_in_s": head.endswith("s"),
        "form.head_senses": len(senses if head == key else view.senses(head, pos)),
        "form.senses": len(senses),
        "form.other_senses": len(view.senses(key)) - len(senses),
    }
    if forms.dictionary:
        entries = forms.dictionary.senses(key.removesuffix("-se"))
        own = [sense for sense in entries if sense.pos == pos]
        row["dictionary.own_senses"] = sum(not sense.form_of for sense in own)
        row["dictionary.as_form"] = any(sense.form_of for sense in own)
        row["dictionary.other_pos"] = len(entries) - len(own)
    if synset.english:
        row["form.commoner_in_english"] = zipf(key, "en") - row["form.frequency"]
        row["form.head_fits"] = grammar.guess_lemma(head, pos) == head
    return row


def _fault(forms: Forms, view: View, synset: Synset, mend: Mend) -> Row:
    member, correction = mend.member, mend.correction
    namesakes = set().union(*_meanings(view, synset)) - {synset.id}
    return {f"fault.{fault.name.lower()}": 1 for fault in mend.faults} | {
        "fault.count": len(mend.faults),
        "fault.correction_is_member": correction != member and correction in synset.members,
        "fault.correction_listings": forms.listings(correction),
        "fault.listings_gained": forms.listings(correction) - forms.listings(member),
        "fault.frequency_gained": forms.zipf(correction) - forms.zipf(member),
        "fault.correction_shared": len(namesakes.intersection(view.senses(correction))),
        "fault.correction_frequency": forms.zipf(correction),
        "fault.same_letters": sorted(correction.lower()) == sorted(member.lower()),
        "fault.corrected": correction != member,
        "fault.case_alone": mend.is_of_case,
        "fault.correction_translates": _translates(forms, synset, correction),
    }


def _translates(forms: Forms, synset: Synset, word: str) -> bool:
    found = forms.translations_of(word.removesuffix("-se"))
    return bool(found) and not {lemma_key(x.english) for x in found}.isdisjoint(
        map(lemma_key, synset.english)
    )


def _meanings(view: View, synset: Synset) -> list[tuple[str, ...]]:
    """The synsets that hold each of its English words."""
    return [view.english.senses(term, synset.pos) for term in synset.english[:8]]


def _english(forms: Forms, view: View, synset: Synset, keys: Sequence[str]) -> Iterator[Row]:
    terms = [lemma_key(term) for term in synset.english[:8]]
    meanings = _meanings(view, synset)
    namesakes = set().union(*meanings) - {synset.id}
    ranks = [ids.index(synset.id) for ids in meanings if synset.id in ids]
    frequencies = [zipf(term, "en") for term in terms]
    for key in keys:
        translations = sum(x.pos == synset.pos for x in forms.translations_of(key))
        senses = view.senses(key, synset.pos)
        shared, translates = len(namesakes.intersection(senses)), _translates(forms, synset, key)
        yield {
            "english.same": key in terms,
            "english.spelling": max(Indel.normalized_similarity(fold(key), term) for term in terms),
            "english.extra_words": len(key.split()) - max(len(term.split()) for term in terms),
            "english.frequency": frequencies[0],
            "english.frequency_gap": forms.zipf(key) - max(frequencies),
            "english.sense_rank": min(ranks, default=0),
            "english.members": len(terms),
            "english.other_translations": translations - translates,
            "english.namesakes": len(namesakes),
            "english.shared": shared,
            "english.unshared": len(senses) - 1 - shared,
            "english.translates": translates,
            "english.support": translates + shared / max(len(senses), 1),
        }
