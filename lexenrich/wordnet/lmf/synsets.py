"""Writes the installed synsets, patched."""

from collections.abc import Iterator

from lexenrich.wordnet.lmf.markup import attributes, element, synset_relation, text_element
from lexenrich.wordnet.lmf.patch import Patch
from lexenrich.wordnet.lmf.tables import Stretch, stored_metadata

_UNLISTED = 127  # the rank that wn gives a sense that `members` does not list


def synsets(stretch: Stretch, patch: Patch, by_entry: bool) -> Iterator[str]:
    """With `by_entry`, `members` lists entries and not senses."""
    members = stretch.grouped(
        "x.synset_rowid, x.id, e.id, x.synset_rank",
        "senses x JOIN entries e ON e.rowid = x.entry_rowid",
        "x.synset_rowid",
        "x.lexicon_rowid, x.synset_rank, x.rowid",
    )
    contents = _Contents(stretch, patch)
    for row, id, ili, proposed, pos, lexfile, gap, meta in stretch.select(
        "x.rowid, x.id, i.id, p.rowid, x.pos, f.name, u.synset_rowid, x.metadata",
        """synsets x LEFT JOIN ilis i ON i.rowid = x.ili_rowid
           LEFT JOIN proposed_ilis p ON p.synset_rowid = x.rowid
           LEFT JOIN lexfiles f ON f.rowid = x.lexfile_rowid
           LEFT JOIN unlexicalized_synsets u ON u.synset_rowid = x.rowid""",
        "x.rowid",
    ):
        old, new = members.get(row, ()), patch.members.get(id, ())
        listed = []
        if new or any(rank != _UNLISTED for *_, rank in old):
            senses = [(sense, entry) for _, sense, entry, _ in old if sense not in patch.dropped_senses]
            listed = [entry if by_entry else sense for sense, entry in (*senses, *new)]
        head = attributes(
            id=id,
            ili=ili or ("in" if proposed else ""),
            partOfSpeech=pos,
            lexicalized="false" if (gap and not new) or id in patch.gaps else None,
            members=" ".join(listed) or None,
            lexfile=lexfile,
        )
        yield element(2, "Synset", head + stored_metadata(meta), contents.write(row, id))


class _Contents:
    def __init__(self, stretch: Stretch, patch: Patch) -> None:
        self._patch = patch
        self._definitions = stretch.grouped(
            "x.synset_rowid, definition, language, s.id, x.metadata",
            "definitions x LEFT JOIN senses s ON s.rowid = x.sense_rowid",
            "x.synset_rowid",
        )
        self._proposals = stretch.grouped(
            "x.rowid, p.definition, p.metadata",
            "synsets x CROSS JOIN proposed_ilis p ON p.synset_rowid = x.rowid AND p.definition NOT NULL",
            "x.rowid",
        )
        # All lexicons share one table of ILIs, which keeps the definition from the first to name each.
        self._proposals |= stretch.grouped(
            "x.rowid, i.definition, i.metadata",
            """synsets x CROSS JOIN ilis i ON i.rowid = x.ili_rowid AND i.definition NOT NULL
               AND i.status_rowid = (SELECT rowid FROM ili_statuses WHERE status = 'presupposed')
               AND x.rowid = (SELECT min(rowid) FROM synsets WHERE ili_rowid = i.rowid)""",
            "x.rowid",
        )
        self._relations = stretch.grouped(
            "x.source_rowid, k.type, t.id, x.metadata",
            """synset_relations x JOIN relation_types k ON k.rowid = x.type_rowid
               JOIN synsets t ON t.rowid = x.target_rowid""",
            "x.source_rowid",
        )
        self._examples = stretch.grouped(
            "synset_rowid, example, language, metadata", "synset_examples x", "synset_rowid"
        )

    def write(self, row: int, id: str) -> str:
        patch, body = self._patch, []
        for _, text, language, sense, meta in self._definitions.get(row, ()):
            head = attributes(language=language, sourceSense=None if sense in patch.dropped_senses else sense)
            body.append(text_element(3, "Definition", head + stored_metadata(meta), text))
        for _, text, meta in self._proposals.get(row, ()):
            body.append(text_element(3, "ILIDefinition", stored_metadata(meta), text))
        for _, kind, target, meta in self._relations.get(row, ()):
            if (id, kind, target) not in patch.dropped_links:
                body.append(synset_relation(kind, target, stored_metadata(meta)))
        body += patch.links.get(id, ())
        for _, text, language, meta in self._examples.get(row, ()):
            body.append(
                text_element(3, "Example", attributes(language=language) + stored_metadata(meta), text)
            )
        return "".join(body)
