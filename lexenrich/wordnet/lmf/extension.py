"""Writes what a revision adds as a lexicon extension."""

from collections.abc import Iterator

from lexenrich.errors import InputError
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.markup import HEAD, TAIL, attributes, element, legal_id, metadata
from lexenrich.wordnet.lmf.patch import Patch
from lexenrich.wordnet.lmf.tables import dependencies
from lexenrich.wordnet.revision import Revision


def extension(inventory: Inventory, revision: Revision) -> Iterator[str]:
    """Its version follows its content, because `wn.add` silently skips a version that it has."""
    base = revision.view.lexicon
    if len(inventory.rows) > 1:
        raise InputError(
            f"{base.specifier} is itself an extension, and wn cannot load an extension of one. "
            "Use --format lmf-full."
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
    for entry, senses in patch.old_entries.items():
        old = "".join(element(3, "ExternalSense", attributes(id=id), patch.new_links(id)) for id in senses)
        yield element(2, "ExternalLexicalEntry", attributes(id=entry), old + patch.new_senses(entry, True))
    yield from patch.new_entries()
    for synset in patch.old_synsets:
        yield element(2, "ExternalSynset", attributes(id=synset), patch.new_links(synset))
    yield from patch.new_synsets()
    yield f"  </LexiconExtension>\n{TAIL}"
