"""The parts of speech that each WN-LMF relation joins."""

from functools import cache

from lexenrich.links import INVERSE, SENSE_INVERSE, SENSE_RELATIONS, SYNSET_RELATIONS

_ANY = "nvar"
_PARTS = ("meronym", "mero_part", "mero_member", "mero_substance", "mero_portion", "mero_location")
_ALIKE = ("hypernym", "similar", "antonym", "anto_gradable", "anto_simple", "anto_converse", "eq_synonym")

# Relation -> what its source and its target may be. An inverse is read backwards, and the rest join any two.
_ENDS = {
    "hypernym": ("nv", "nv"),
    "instance_hypernym": ("n", "n"),
    **dict.fromkeys(_PARTS, ("n", "n")),
    **dict.fromkeys(("entails", "causes", "subevent"), ("v", "v")),
    "in_manner": ("v", "r"),
    "attribute": ("na", "na"),
    "participle": ("a", "v"),
    "pertainym": ("ar", _ANY),
    "domain_region": (_ANY, "n"),
    "exemplifies": (_ANY, "n"),
}


def source_parts_of_speech(kind: str) -> str:
    return _ends(kind)[0]


@cache
def target_parts_of_speech(kind: str, source_pos: str) -> str:
    """The letters of those that a link of this kind may lead to, from this one. Empty if it takes none."""
    sources, targets = _ends(kind)
    if source_pos not in sources:
        return ""
    if kind == "attribute":
        return "a" if source_pos == "n" else "n"
    return source_pos if kind in _ALIKE or INVERSE.get(kind) in _ALIKE else targets


def relations_for(pos: str, *, senses: bool = False) -> list[str]:
    """The relations that a synset of this part of speech, or one of its senses, can take."""
    names = SENSE_RELATIONS if senses else [name for name in SYNSET_RELATIONS if name != "antonym"]
    return [name for name in names if target_parts_of_speech(name, pos)]


def _ends(kind: str) -> tuple[str, str]:
    if kind in _ENDS:
        return _ENDS[kind]
    targets, sources = _ENDS.get(INVERSE.get(kind) or SENSE_INVERSE.get(kind, ""), (_ANY, _ANY))
    return sources, targets
