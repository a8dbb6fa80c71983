"""What upstream would send back. These block no edit, since the next one may be what completes the synset."""

from collections.abc import Iterable, Iterator

from lexenrich.records import Synset
from lexenrich.rules.violations import Violation
from lexenrich.wordnet.view import View


def shortcomings(view: View, ids: Iterable[str], wants_frames: bool) -> list[Violation]:
    """Those of these synsets that the installed wordnet did not have."""
    base, found = View(view.snapshot), []
    for id in (id for id in dict.fromkeys(ids) if id in view):
        known = set(_of_synset(base, base[id], False)) if id in base else set()
        found += [fault for fault in _of_synset(view, view[id], wants_frames) if fault not in known]
    return found


def _of_synset(view: View, synset: Synset, wants_frames: bool) -> Iterator[Violation]:
    def fault(rule: str, message: str, *about: str) -> Violation:
        return Violation(rule, (synset.id, *about), (synset.id,), message)

    name, is_new = synset.name, synset.id not in view.snapshot.rows
    if not synset.members and not synset.english:
        yield fault("no-members", f"{synset.id} has no members. Give it one, or delete it.")
    for member in synset.members if synset.pos == "v" and wants_frames else ():
        if not synset.frames_of(member) and not view.origin(synset.id, member):
            yield fault("no-frame", f'The verb "{member}" has no frame. Give it one.', member)
    if is_new and synset.pos == "v" and not (synset.linked("hypernym") or synset.antonyms):
        yield fault("unlinked", f'The verb "{name}" has neither a hypernym nor an antonym. Give it one.')
    if is_new and synset.lexfile == "noun.Tops":
        yield fault("lexfile", f'"{name}" does not belong in noun.Tops. Give it another lexicographer file.')
    if synset.pos != "a":
        return
    similar = synset.linked("similar")
    if synset.satellite and len(similar) != 1:
        yield fault("head", f'The satellite "{name}" has {len(similar)} heads, and needs exactly one.')
    elif not synset.relations and not synset.sense_links and not synset.english:
        yield fault(
            "unlinked", f'The adjective "{name}" has no link. Give it a head, an antonym or a pertainym.'
        )
    for other in (view[id] for id in similar if view[id].satellite == synset.satellite and id > synset.id):
        message = f'"{name}" and "{other.name}" are similar, but only a head and its satellite can be.'
        yield fault("head", message, other.id)
