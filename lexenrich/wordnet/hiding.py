"""Views with something hidden, so that it can be asked for again."""

from collections.abc import Collection
from dataclasses import replace

from lexenrich.records import SenseLink, Synset, lemma_key
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.view import View


def with_hypernyms(view: View, id: str, hypernyms: Collection[str] = ()) -> View:
    """The synset under these parents in place of its own. Its hyponyms go with it."""
    changes = Changes(view)
    for parent in view.hypernyms(id):
        changes.set_link(id, "hypernym", parent, False)
    for parent in hypernyms:
        changes.set_link(id, "hypernym", parent, True)
    return view.with_changes(changes.synsets)


def without_antonyms(view: View, id: str, *, english: bool = True) -> View:
    """No antonym link into or out of the synset; with `english`, none among its English members either."""

    def kept(synset: Synset, links: tuple[SenseLink, ...]) -> tuple[SenseLink, ...]:
        return tuple(x for x in links if x.kind != "antonym" or id not in (synset.id, x.target))

    synset = view[id]
    others = [link.target for link in synset.sense_links + synset.english_links if link.kind == "antonym"]
    touched = (view[other] for other in (id, *others, *synset.linked("sense_source")) if other in view)
    return view.with_synsets(
        *(
            replace(
                s,
                sense_links=kept(s, s.sense_links),
                english_links=kept(s, s.english_links) if english else s.english_links,
            )
            for s in touched
        )
    )


def without_members(view: View, id: str, lemmas: Collection[str]) -> View:
    """The members gone with their sense links, and with the examples that were written to show them."""
    changes = Changes(view)
    for lemma in lemmas:
        changes.set_member(id, lemma, False)
    examples = _not_showing(changes[id].examples, lemmas)
    return view.with_changes({**changes.synsets, id: replace(changes[id], examples=examples)})


def with_definition(view: View, id: str, definition: str, secrets: Collection[str] = ()) -> View:
    """The synset defined otherwise, on whichever side defines it, with no example that shows a secret."""
    synset = view[id]
    return view.with_synsets(
        replace(
            synset,
            definition="" if synset.english else definition,
            english_definition=definition if synset.english else "",
            examples=_not_showing(synset.examples, secrets),
            english_examples=_not_showing(synset.english_examples, secrets),
        )
    )


def without_synsets(view: View, ids: Collection[str]) -> View:
    """The synsets gone with every link to them. Their hyponyms move up to the nearest parent left."""
    changes = Changes(view)
    for id in ids:
        synset = changes[id]
        for child in synset.linked("hyponym"):
            for parent in synset.linked("hypernym"):
                if child != parent:
                    changes.set_link(child, "hypernym", parent, True)
        neighbours = {other for targets in synset.links.values() for other in targets}
        for other in neighbours | {link.target for link in synset.sense_links + synset.english_links}:
            if other in changes:
                changes.synsets[other] = _unlinked(changes[other], id)
        changes.synsets[id] = None
    return view.with_changes(changes.synsets)


def as_newcomer(view: View, id: str) -> View:
    """The synset as a word that has yet to be placed: one member and a definition, and no link."""
    synset = view[id]
    bare = Synset(
        id,
        synset.pos,
        synset.members[:1],
        synset.definition,
        english=synset.english[:1],
        english_definition=synset.english_definition,
    )
    return without_synsets(view, [id]).with_synsets(bare)


def _unlinked(synset: Synset, id: str) -> Synset:
    links = {kind: tuple(other for other in targets if other != id) for kind, targets in synset.links.items()}
    return replace(
        synset,
        links={kind: targets for kind, targets in links.items() if targets},
        sense_links=tuple(link for link in synset.sense_links if link.target != id),
        english_links=tuple(link for link in synset.english_links if link.target != id),
    )


def _not_showing(examples: tuple[str, ...], words: Collection[str]) -> tuple[str, ...]:
    """A stem is enough to drop an example, since it may hold an inflected form."""
    stems = [key[: max(3, len(key) - 2)] for word in words for key in lemma_key(word).split()[:1]]
    return tuple(example for example in examples if not any(stem in example.lower() for stem in stems))
