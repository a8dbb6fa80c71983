"""Joins a wordnet to an English one by ILI, so that both sides share one graph."""

from dataclasses import replace

from lexenrich.records import Synset
from lexenrich.wordnet.database import Content

UPWARD = ("hypernym", "instance_hypernym")
_HOLES = 0.1  # the share of its synsets that must have lost their parents, for a wordnet to have holes


def has_hierarchy(content: Content) -> bool:
    """Whether links are its own. A few added to a borrowed hierarchy, as by an export, do not count."""
    nouns = [synset for synset in content.synsets.values() if synset.pos == "n"]
    return 2 * sum(bool(_parents(synset)) for synset in nouns) > len(nouns)


def join(
    own: Content, english: Content, borrow: bool, required: bool
) -> tuple[list[Synset], dict[str, list[str]]]:
    """The joined synsets, and each English lemma's senses among them.

    With `borrow`, the English links are taken over, and a concept that only English has words for
    appears with no members, under its ILI. A wordnet with its own links that `required` the English one
    gets those concepts too, each hung from its English parents. So does one whose hierarchy has holes
    where it lacks concepts, and the English links then close the holes.
    """
    by_ili = {synset.ili: synset.id for synset in own.synsets.values() if synset.ili}
    holes = not borrow and _has_holes(own, english, by_ili)
    ids = {
        synset.id: by_ili.get(synset.ili, synset.ili)
        for synset in english.synsets.values()
        if synset.ili and (borrow or required or holes or synset.ili in by_ili)
    }
    joined = dict(own.synsets)
    for english_id, id in ids.items():
        pivot = english.synsets[english_id]
        synset = joined.get(id) or Synset(id, pivot.pos, ili=pivot.ili)
        links = dict(synset.links)
        for kind in pivot.links if borrow else () if id in own.synsets else UPWARD:
            targets = (ids[target] for target in pivot.linked(kind) if target in ids)
            if merged := [*links.get(kind, ()), *targets]:
                links[kind] = tuple(dict.fromkeys(merged))
        joined[id] = replace(
            synset,
            links=links,
            lexfile=synset.lexfile or pivot.lexfile,
            satellite=pivot.satellite if borrow or id not in own.synsets else synset.satellite,
            frames=synset.frames or pivot.frames,
            english_id=english_id,
            english=pivot.members,
            english_definition=pivot.definition,
            english_examples=pivot.examples,
            english_links=tuple(
                x._replace(target=ids[x.target]) for x in pivot.sense_links if x.target in ids
            ),
        )
    if holes:
        _close_holes(joined, own, english, ids)
    senses = {key: [ids[id] for id in found if id in ids] for key, found in english.senses.items()}
    return list(joined.values()), {key: found for key, found in senses.items() if found}


def _parents(synset: Synset) -> list[str]:
    return [parent for kind in UPWARD for parent in synset.linked(kind)]


def _has_holes(own: Content, english: Content, by_ili: dict[str, str]) -> bool:
    """Whether many synsets have no parent because the wordnet lacks the concept that English puts there."""
    lost = [
        not _parents(own.synsets[by_ili[synset.ili]])
        and not any(english.synsets[parent].ili in by_ili for parent in _parents(synset))
        for synset in english.synsets.values()
        if synset.ili in by_ili and _parents(synset)
    ]
    return sum(lost) > _HOLES * len(lost)


def _close_holes(joined: dict[str, Synset], own: Content, english: Content, ids: dict[str, str]) -> None:
    """Hang each synset that has no parent from its English ones, and others from those that are empty."""
    shared = [(english_id, id) for english_id, id in ids.items() if id in own.synsets]
    shared.sort(key=lambda pair: bool(_parents(own.synsets[pair[1]])))  # or a link could become redundant
    for english_id, id in shared:
        for kind in UPWARD:
            for parent in (
                ids[target] for target in english.synsets[english_id].linked(kind) if target in ids
            ):
                wanted = parent not in own.synsets or not _parents(own.synsets[id])
                if wanted and not (_descends(joined, parent, id) or _descends(joined, id, parent)):
                    links = {**joined[id].links, kind: (*joined[id].linked(kind), parent)}
                    joined[id] = replace(joined[id], links=links)


def _descends(synsets: dict[str, Synset], id: str, ancestor: str) -> bool:
    level, seen = {id}, set()
    while level:
        seen |= level
        level = {parent for each in level for parent in _parents(synsets[each])} - seen
    return ancestor in seen
