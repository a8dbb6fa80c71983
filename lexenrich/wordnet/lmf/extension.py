"""Writes what a revision adds as a lexicon extension."""

from collections.abc import Iterator

from lexenrich.errors import InputError
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.entries import new_entries
from lexenrich.wordnet.lmf.markup import (
    HEAD,
    TAIL,
    attributes,
    element,
    frame_declarations,
    legal_id,
    metadata,
)
from lexenrich.wordnet.lmf.patch import Patch
from lexenrich.wordnet.lmf.senses import arrivals
from lexenrich.wordnet.lmf.synsets import new_synsets
from lexenrich.wordnet.lmf.tables import dependencies
from lexenrich.wordnet.revision import Revision


def extension(inventory: Inventory, revision: Revision) -> Iterator[str]:
    """Its version follows its content, because `wn.add` silently skips a version that it has."""
    base = revision.view.lexicon
    if len(inventory.rows) > 1:
        raise InputError(
            f"{base.specifier} is itself an extension, and wn cannot load an extension of one. "
            "Export it as lmf-full."
        )
    id = legal_id(f"{base.id}-lexenrich")
    patch = Patch(inventory, revision, id)
    sql = "SELECT language, email, license FROM lexicons WHERE rowid = ?"
    language, email, license = inventory.db.execute(sql, inventory.rows).fetchone()
    head = attributes(
        id=id,
        label=f"Additions to {base.label}",
        language=language,
        email=email,
        license=license,
        version=f"{base.version}+{revision.key or 0}",
    )
    yield f"{HEAD}  <LexiconExtension{head}{metadata({'creator': 'lexenrich'})}>\n"
    yield element(2, "Extends", attributes(ref=base.id, version=base.version))
    yield dependencies(inventory)
    created = {entry.id for entry in patch.new_entries.values()}
    for entry in dict.fromkeys([*patch.arrivals, *patch.linked_senses]):
        if entry not in created:
            senses = patch.linked_senses.get(entry, ())
            old = "".join(
                element(3, "ExternalSense", attributes(id=id), patch.new_links(id)) for id in senses
            )
            # wn counts an extension's senses from 1, so an unnumbered one would pass for the commonest.
            new = arrivals(patch, entry, inventory.last_sense_number(entry))
            yield element(2, "ExternalLexicalEntry", attributes(id=entry), old + new)
    yield from new_entries(patch)
    for id, synset in patch.synsets.items():
        if not synset.is_new:
            body = synset.definition + patch.new_links(id) + synset.examples
            yield element(2, "ExternalSynset", attributes(id=id), body)
    yield from new_synsets(patch, False, base.language)
    yield frame_declarations(patch.ids.frames)
    yield f"  </LexiconExtension>\n{TAIL}"
