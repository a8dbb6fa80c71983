"""Choosing what an edit needs: a member, a link, frames or a lexicographer file."""

from collections.abc import Sequence
from typing import NamedTuple

from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.records import Synset
from lexenrich.rules import relations_for, target_parts_of_speech
from lexenrich.tui.dialogs.flow import Asking
from lexenrich.tui.dialogs.picker import Picker
from lexenrich.tui.dialogs.questions import Checklist, Choice, Menu, numbered
from lexenrich.tui.display.lines import QUIET, WORD, line
from lexenrich.wordnet.view import View

# The relations that wordnets use most, in that order, each with how its link reads.
_READINGS = {
    "hypernym": "is a kind of",
    "hyponym": "has as a kind",
    "derivation": "is derived from, or gives",
    "antonym": "is the opposite of",
    "similar": "is similar to",
    "pertainym": "pertains to",
    "domain_topic": "belongs to the topic",
    "domain_region": "is used in the region",
    "exemplifies": "has the usage",
    "mero_part": "has the part",
    "holo_part": "is a part of",
    "mero_member": "has the member",
    "holo_member": "is a member of",
    "mero_substance": "is made of",
    "holo_substance": "is a substance of",
    "instance_hypernym": "is an instance of",
    "instance_hyponym": "has the instance",
    "has_domain_topic": "is the topic of",
    "has_domain_region": "is the region of",
    "is_exemplified_by": "is the usage of",
    "also": "see also",
    "attribute": "has as its attribute or value",
    "entails": "entails",
    "causes": "causes",
    "in_manner": "is done in the manner",
    "participle": "is a participle of",
}


class Link(NamedTuple):
    """With lemmas, it joins one word of each synset."""

    relation: str
    target: str
    source_lemma: str | None = None
    target_lemma: str | None = None


def reading(relation: str) -> str:
    return _READINGS.get(relation, "")


def choose_member(synset: Synset, question: str, likeliest: str = "") -> Asking:
    if not synset.members:
        raise InputError(f"This needs a word, and “{synset.name}” has none yet. Add one first.")
    members = sorted(synset.members, key=lambda word: word.lower() != likeliest.lower())
    return (
        (yield Choice(question, numbered([(word, word) for word in members]))) if members[1:] else members[0]
    )


def choose_link(view: View, synset: Synset, likeliest: str = "") -> Asking:
    """Gives a `Link` from the synset, or from one of its words."""
    kinds = [(name, senses) for senses in (False, True) for name in relations_for(synset.pos, senses=senses)]
    kinds.sort(key=lambda kind: [*_READINGS, kind[0]].index(kind[0]))
    labels = [
        (
            line((f"{name:22}", WORD), (f"{'word' if senses else 'synset':8}", QUIET), reading(name)),
            (name, senses),
        )
        for name, senses in kinds
    ]
    name, senses = yield Menu(f"Which link, from “{synset.name}” as a synset or from one word of it?", labels)
    own = (
        (yield from choose_member(synset, f"Which word has the {name} link?", likeliest)) if senses else None
    )
    possible = target_parts_of_speech(name, synset.pos)
    title = f"{name}: “{own or synset.name}” {reading(name) or 'links to'}…"
    target = yield (picker := Picker(view, title, pos=None if possible[1:] else possible))
    if not senses:
        return Link(name, target.id)
    if name in ("domain_topic", "domain_region", "exemplifies"):  # any of the target's words names the domain
        return Link(name, target.id, own)
    return Link(
        name, target.id, own, picker.matched(target) or (yield from choose_member(target, "To which word?"))
    )


def choose_frames(project: Project, name: str, present: Sequence[str]) -> Checklist:
    return Checklist(f"The frames of “{name}”", sorted(project.known_frames().values(), key=len), present)


def choose_lexfile(project: Project, synset: Synset) -> Menu:
    title = f"The lexicographer file of “{synset.name}”, now {synset.lexfile or 'none'}"
    return Menu(title, [(name, name) for name in project.known_lexfiles(synset.pos)])
