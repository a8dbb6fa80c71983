"""Joins a wordnet to an English one by ILI, so that both sides share one graph."""

from dataclasses import replace

from lexenrich.records import Synset
from lexenrich.wordnet.database import Content

UPWARD = ("hypernym", "instance_hypernym")


def has_hierarchy(content: Content) -> bool:
    """Whether links are its own. A few added to a borrowed hierarchy, as by an export, do not count."""
    nouns = [synset for synset in content.synsets.values() if synset.pos == "n"]
    return 2 * sum(any(map(synset.linked, UPWARD)) for synset in nouns) > len(nouns)


def join(
    own: Content, english: Content, borrow: bool, required: bool
) -> tuple[list[Synset], dict[str, list[str]]]:
    """The joined synsets, and each English lemma's senses among them.

    With `borrow`, the English links are taken over, and a concept that only English has words for
    appears with no members, under its ILI. A wordnet with its own links that `required` the English one
    gets those concepts too, each hung from its English parents.
    """
    by_ili = {synset.ili: synset.id for synset in own.synsets.values() if synset.ili}
    ids = {
        synset.id: by_ili.get(synset.ili, synset.ili)
        for synset in english.synsets.values()
        if synset.ili and (borrow or required or synset.ili in by_ili)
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
            english=pivot.members,
            english_definition=pivot.definition,
            english_examples=pivot.examples,
            english_links=tuple(
                x._replace(target=ids[x.target]) for x in pivot.sense_links if x.target in ids
            ),
        )
    senses = {key: [ids[id] for id in found if id in ids] for key, found in english.senses.items()}
    return list(joined.values()), {key: found for key, found in senses.items() if found}
