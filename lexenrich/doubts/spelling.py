"""The features of a member that need only look-ups, and so can be had for a whole wordnet."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from lexenrich.doubts.casing import WORD, is_common, is_name
from lexenrich.doubts.faults import Fault, Mend, Mender
from lexenrich.doubts.forms import Forms
from lexenrich.index.words import FAMILIAR, zipf
from lexenrich.languages import Language, get_language
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.records import Synset, fold, lemma_key
from lexenrich.wordnet.view import View

Row = dict[str, float]
# An English member that is no plain slip. English wordnets keep odd spellings on purpose far more often.
ODDITY = "form.english_oddity"


def describe(forms: Forms, view: View, id: str) -> tuple[list[Mend], list[Row]]:
    """Each member's faults, and its features."""
    synset, grammar = view[id], get_language(view.language, view.knows)
    mends = list(map(Mender(forms, grammar, synset).mend, synset.members))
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
    for row, key, mend in zip(rows, keys, mends, strict=True):
        others = [other for other in keys if other != key]
        row["fellows.spelling"] = max((Indel.normalized_similarity(key, x) for x in others), default=0)
        row["fellows.holds_one"] = any(f" {other} " in f" {key} " for other in others)
        row["fellows.case_twins"] = keys.count(key) - 1
        row["fellows.accent_twins"] = any(fold(other) == fold(key) for other in others)
        if mend.faults:
            row |= _fault(forms, view, synset, mend)
        if view.language == "en" and not _is_plain_slip(forms, mend):
            row[ODDITY] = 1
    if synset.english:
        for row, found in zip(rows, _english(forms, view, synset, keys), strict=True):
            row |= found
    add_margins(rows, keys, ("form.frequency", "form.listings", "english.support", "english.spelling"))
    return mends, rows


def _is_plain_slip(forms: Forms, mend: Mend) -> bool:
    """A bracketed note, or a familiar word misspelt or capitalised."""
    miswritten = Fault.MISSPELLING in mend.faults or Fault.CAPITAL in mend.faults
    return Fault.ASIDE in mend.faults or (miswritten and forms.zipf(mend.correction) > FAMILIAR)


def add_margins(rows: Sequence[Row], keys: Sequence[str], names: Sequence[str]) -> None:
    """How far each member is ahead of the best of the others. A feature that it lacks counts as 0."""
    for name in names if len(rows) > 1 else ():
        values = {key: row[name] for key, row in zip(keys, rows, strict=True) if name in row}
        for key, row in zip(keys, rows, strict=True) if values else ():
            rival = max((value for other, value in values.items() if other != key), default=0)
            row[f"{name}_lead"] = row.get(name, 0) - rival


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
        "form.head_senses": len(view.senses(head, pos)),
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
    return {f"fault.{fault.name.lower()}": 1 for fault in mend.faults} | {
        "fault.count": len(mend.faults),
        "fault.correction_is_member": correction != member and correction in synset.members,
        "fault.correction_listings": forms.listings(correction),
        "fault.listings_gained": forms.listings(correction) - forms.listings(member),
        "fault.frequency_gained": forms.zipf(correction) - forms.zipf(member),
        "fault.correction_shared": len(_namesakes(view, synset).intersection(view.senses(correction))),
        "fault.correction_frequency": forms.zipf(correction),
        "fault.same_letters": sorted(correction.lower()) == sorted(member.lower()),
        "fault.corrected": correction != member,
        "fault.correction_translates": _translates(forms, synset, correction),
    }


def _translates(forms: Forms, synset: Synset, word: str) -> bool:
    english = set(map(lemma_key, synset.english))
    return any(
        lemma_key(x.english) in english for x in forms.references.translations_of(word.removesuffix("-se"))
    )


def _namesakes(view: View, synset: Synset) -> set[str]:
    """The other synsets that hold one of its English words."""
    return {id for term in synset.english[:8] for id in view.english.senses(term, synset.pos)} - {synset.id}


def _english(forms: Forms, view: View, synset: Synset, keys: Sequence[str]) -> Iterator[Row]:
    terms = [lemma_key(term) for term in synset.english[:8]]
    namesakes = _namesakes(view, synset)
    meanings = [view.english.senses(term, synset.pos) for term in terms]
    ranks = [ids.index(synset.id) for ids in meanings if synset.id in ids]
    for key in keys:
        senses = view.senses(key, synset.pos)
        shared, translates = len(namesakes.intersection(senses)), _translates(forms, synset, key)
        yield {
            "english.same": key in terms,
            "english.spelling": max(Indel.normalized_similarity(fold(key), term) for term in terms),
            "english.extra_words": len(key.split()) - max(len(term.split()) for term in terms),
            "english.frequency": zipf(terms[0], "en"),
            "english.frequency_gap": forms.zipf(key) - max(zipf(term, "en") for term in terms),
            "english.sense_rank": min(ranks, default=0),
            "english.members": len(terms),
            "english.other_translations": len(forms.references.translations_of(key, synset.pos)) - translates,
            "english.namesakes": len(namesakes),
            "english.shared": shared,
            "english.unshared": len(senses) - 1 - shared,
            "english.translates": translates,
            "english.support": translates + shared / max(len(senses), 1),
        }
