"""Writes a whole installed wordnet, revised or as it is. An extension is merged into its base."""

import hashlib
from collections.abc import Iterator

from lexenrich.cache import digest
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.entries import new_entries, stored_entries
from lexenrich.wordnet.lmf.markup import HEAD, TAIL, attributes, frame_declarations
from lexenrich.wordnet.lmf.patch import Patch
from lexenrich.wordnet.lmf.synsets import new_synsets, stored_synsets
from lexenrich.wordnet.lmf.tables import dependencies, stored_metadata, stretches
from lexenrich.wordnet.revision import Revision

_HEADING = ("id", "label", "language", "email", "license", "version", "url", "citation", "logo", "metadata")
_LIST_ENTRIES = ("oewn", "ewn")  # in `members`; wn keeps the order, but not which kind of id gave it


def whole(inventory: Inventory, revision: Revision | None = None) -> Iterator[str]:
    """Other content gets another version, because `wn.add` silently skips a version that it has."""
    *extensions, heading = (_heading(inventory, row) for row in inventory.rows)
    key = revision.key if revision else ""
    if key := digest(key, extensions)[:8] if extensions else key:
        heading["version"] += f"+{key}"
    meta = stored_metadata(heading.pop("metadata"))
    yield f"{HEAD}  <Lexicon{attributes(**heading)}{meta}>\n"
    yield dependencies(inventory)

    patch = Patch(inventory, revision, heading["id"])
    by_entry = heading["id"] in _LIST_ENTRIES
    for stretch in stretches(inventory, "entries"):
        yield "".join(stored_entries(stretch, patch))
    yield from new_entries(patch)
    for stretch in stretches(inventory, "synsets"):
        yield "".join(stored_synsets(stretch, patch, by_entry))
    yield from new_synsets(patch, by_entry, revision.view.language if revision else "")
    yield frame_declarations(patch.ids.frames)
    yield f"  </Lexicon>\n{TAIL}"


def fingerprint(inventory: Inventory) -> bytes:
    """Equal for equal content, however its file was laid out and whichever program installed it."""
    state = hashlib.sha256()
    for text in whole(inventory):
        state.update(text.encode())
    return state.digest()


def _heading(inventory: Inventory, row: int) -> dict:
    values = inventory.db.execute(f"SELECT {', '.join(_HEADING)} FROM lexicons WHERE rowid = ?", [row])
    return dict(zip(_HEADING, values.fetchone(), strict=True))
