"""Writes synsets: the installed ones as patched, and the new."""

import json
from collections.abc import Iterator, Sequence

from lexenrich.wordnet.difference import Kind
from lexenrich.wordnet.inventory import example_as_shown
from lexenrich.wordnet.lmf.markup import attributes, element, metadata, synset_relation, text_element
from lexenrich.wordnet.lmf.patch import Member, Patch, SynsetPatch
from lexenrich.wordnet.lmf.tables import Stretch, stored_metadata

_UNLISTED = 127  # the rank that wn gives a sense that `members` does not list


def stored_synsets(stretch: Stretch, patch: Patch, by_entry: bool) -> Iterator[str]:
    """With `by_entry`, `members` lists entries and not senses."""
    members = stretch.grouped(
        "x.synset_rowid, x.id, e.id, x.synset_rank",
        "senses x JOIN entries e ON e.rowid = x.entry_rowid",
        "x.synset_rowid",
        "x.lexicon_rowid, x.synset_rank, x.rowid",
    )
    contents = _Contents(stretch, patch)
    for row, id, ili, proposed, pos, lexfile, gap, stored in stretch.select(
        "x.rowid, x.id, i.id, p.rowid, x.pos, f.name, u.synset_rowid, x.metadata",
        """synsets x LEFT JOIN ilis i ON i.rowid = x.ili_rowid
           LEFT JOIN proposed_ilis p ON p.synset_rowid = x.rowid
           LEFT JOIN lexfiles f ON f.rowid = x.lexfile_rowid
           LEFT JOIN unlexicalized_synsets u ON u.synset_rowid = x.rowid""",
        "x.rowid",
    ):
        if id in patch.successors:
            continue
        old = members.get(row, ())
        listed = [Member(sense, entry) for _, sense, entry, _ in old]
        is_listed, meta = any(rank != _UNLISTED for *_, rank in old), stored_metadata(stored)
        if changed := patch.synsets.get(id):
            if changed.members is not None:
                is_listed = is_listed or not set(changed.members) < set(listed)
                listed = (
                    changed.members if Kind.ORDER in changed.changed else _in_order(changed.members, listed)
                )
            gap = not changed.synset.lexicalized
            lexfile = changed.synset.lexfile if Kind.LEXFILE in changed.changed else lexfile
            meta = _with_superseded(json.loads(stored or "{}"), changed)
        head = attributes(
            id=id,
            ili=ili or ("in" if proposed else ""),
            partOfSpeech=pos,
            lexicalized="false" if gap else None,
            members=_listing(listed, by_entry) if is_listed else None,
            lexfile=lexfile,
        )
        yield element(2, "Synset", head + meta, contents.write(row, id))


def new_synsets(patch: Patch, by_entry: bool, language: str) -> Iterator[str]:
    """One that is no borrowed concept asks for an ILI, whose definition must be in English."""
    for id, new in patch.synsets.items():
        if not new.is_new:
            continue
        synset = new.synset
        head = attributes(
            id=id,
            ili=synset.ili or "in",
            partOfSpeech="s" if synset.satellite and not synset.ili else synset.pos,
            lexicalized=None if synset.lexicalized else "false",
            members=_listing(new.members or (), by_entry),
            lexfile=synset.lexfile if Kind.LEXFILE in new.changed else None,
        )
        proposed = not synset.ili and language == "en"
        proposal = text_element(3, "ILIDefinition", "", synset.definition) if proposed else ""
        body = new.definition + proposal + patch.new_links(id) + new.examples
        yield element(2, "Synset", head + new.meta + _with_superseded({}, new), body)


def _listing(members: Sequence[Member], by_entry: bool) -> str | None:
    return " ".join(member.entry if by_entry else member.sense for member in members) or None


def _in_order(members: Sequence[Member], old: Sequence[Member]) -> list[Member]:
    """The file's own order, which need not be the one that curators see, with the new ones last."""
    places = {member.sense: place for place, member in enumerate(old)}
    return sorted(members, key=lambda member: places.get(member.sense, len(old)))


def _with_superseded(values: dict[str, str], patch: SynsetPatch) -> str:
    """WN-LMF has no attribute for a merge, so `dc:relation` says it."""
    if patch.supersedes:
        relations = values.get("relation"), f"supersedes {' '.join(patch.supersedes)}"
        values = values | {"relation": "; ".join(filter(None, relations))}
    return metadata(values)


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
        patch, changed, body = self._patch, self._patch.synsets.get(id), []
        reworded = changed.definition if changed else ""
        for _, text, language, sense, meta in self._definitions.get(row, ()):
            if reworded and text and text.strip():  # the one that curators see
                body.append(reworded)
                reworded = ""
                continue
            has_left = sense in patch.successors or (
                sense in patch.senses and patch.senses[sense].synset != id
            )
            head = attributes(language=language, sourceSense=None if has_left else sense)
            body.append(text_element(3, "Definition", head + stored_metadata(meta), text))
        body = [reworded] if reworded else body
        for _, text, meta in self._proposals.get(row, ()):
            body.append(text_element(3, "ILIDefinition", stored_metadata(meta), text))
        for _, kind, target, meta in self._relations.get(row, ()):
            if target not in patch.successors and (id, kind, target) not in patch.dropped_links:
                body.append(synset_relation(kind, target, stored_metadata(meta)))
        body += patch.links.get(id, ())
        for _, text, language, meta in self._examples.get(row, ()):
            if not changed or example_as_shown(text) not in changed.dropped_examples:
                head = attributes(language=language) + stored_metadata(meta)
                body.append(text_element(3, "Example", head, text))
        return "".join(body) + (changed.examples if changed else "")
