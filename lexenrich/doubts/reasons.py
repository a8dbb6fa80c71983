"""Says in a sentence why a member is doubted, or why it is not."""

from lexenrich.doubts.faults import Mend
from lexenrich.ranking.trees import Features
from lexenrich.records import POS_NAMES, Synset
from lexenrich.suggestions import Doubt

_WORTH_SAYING = 0.1  # below this, a rule has most likely taken a right word for a fault
_DOUBTFUL = 0.3
_FITS = 0.5  # the cosine at which a dictionary's sense is taken to be the synset's


def explained(synset: Synset, mend: Mend, row: Features, chance: float) -> Doubt:
    member = mend.member
    if mend.faults and chance >= _WORTH_SAYING:
        correction = "" if mend.correction == member else mend.correction
        return Doubt(member, chance, _fault(synset, mend, correction), correction)
    found = _against(synset, row) if chance >= _DOUBTFUL else _in_favour(row)
    return Doubt(member, chance, found.format(f"“{member}”"))


def _fault(synset: Synset, mend: Mend, correction: str) -> str:
    *others, last = (fault.value for fault in mend.faults)
    faults = f"{', '.join(others)} and {last}" if others else last
    if correction in synset.members:
        return f"“{mend.member}” {faults}, and the synset has “{correction}” already."
    return f"“{mend.member}” {faults}" + (f": it should be “{correction}”." if correction else ".")


def _against(synset: Synset, row: Features) -> str:
    if row["form.marks"]:
        return "{} holds marks that words seldom have."
    if row.get("fellows.twins"):
        return "{} is in the synset twice, with other accents, spaces or hyphens."
    if row["form.unlisted_words"] and not row["form.listings"]:
        return "No word list or dictionary has {}" + (
            ", or one of its words." if row["form.words"] > 1 else "."
        )
    if row["form.words"] > 1 and not row["form.listings"]:
        return "No word list or dictionary has {} as a set phrase, so it may be only a description."
    if row.get("dictionary.other_pos") and not row.get("dictionary.own_senses"):
        return f"The dictionary has {{}}, but as no {POS_NAMES[synset.pos]} in its own right."
    if synset.english and row.get("fellows.masculine"):
        return "{} looks like the feminine of another member."
    if row["form.head_inflected"]:
        return "{} looks like an inflected form."
    if row.get("graph.senses_as_parent"):
        return "{} also names the synset's parent, so it may be too broad."
    if row.get("graph.senses_as_child"):
        return "{} also names a kind of this, so it may be too narrow."
    if row.get("dictionary.cosine", 1) < _FITS:
        return "None of the dictionary's senses of {} is close to this one."
    if synset.english and not row["english.support"]:
        return "Nothing else gives {} as a translation of the English words."
    return "{} may belong to another sense: little ties it to this one."


def _in_favour(row: Features) -> str:
    if row.get("english.translates"):
        return "The dictionary gives {} as a translation of the English words."
    if row.get("dictionary.cosine", 0) >= _FITS:
        return "The dictionary has {} in a sense close to this one."
    if row.get("sisters.agreement"):
        return "Kindred languages have a word like {} for this concept."
    if row.get("english.shared"):
        return "{} translates the same English word in another synset."
    if row.get("thesaurus.members"):
        return "The thesaurus groups {} with other members."
    return (
        "{} is a listed word, and little speaks against it."
        if row["form.listings"]
        else "Little speaks against {}."
    )
