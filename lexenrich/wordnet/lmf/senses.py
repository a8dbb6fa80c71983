"""Writes senses: the installed ones as patched, and the new."""

from collections.abc import Iterable, Sequence

from lexenrich.wordnet.inventory import StoredSense
from lexenrich.wordnet.lmf.markup import attributes, element, escape, sense_relation, text_element
from lexenrich.wordnet.lmf.patch import Patch, SensePatch
from lexenrich.wordnet.lmf.tables import Rows, Stretch, stored_metadata

_Relation = tuple[str, str, bytes | None]  # its name, target and metadata


class StoredSenses:
    """The senses of a stretch of entries."""

    def __init__(self, stretch: Stretch, patch: Patch) -> None:
        def of_sense(columns: str, tables: str) -> Rows:
            return stretch.grouped(f"s.rowid, {columns}", f"senses s CROSS JOIN {tables}", "s.entry_rowid")

        def relations(table: str, targets: str) -> Rows:
            return of_sense(
                "k.type, t.id, x.metadata",
                f"""{table} x ON x.source_rowid = s.rowid JOIN relation_types k ON k.rowid = x.type_rowid
                    JOIN {targets} t ON t.rowid = x.target_rowid""",
            )

        self._patch = patch
        self.by_entry = stretch.grouped(
            "x.entry_rowid, x.rowid, x.id, y.id, x.entry_rank, x.metadata, a.adjposition, u.sense_rowid",
            """senses x JOIN synsets y ON y.rowid = x.synset_rowid
               LEFT JOIN adjpositions a ON a.sense_rowid = x.rowid
               LEFT JOIN unlexicalized_senses u ON u.sense_rowid = x.rowid""",
            "x.entry_rowid",
        )
        self._to_senses = relations("sense_relations", "senses")
        self._to_synsets = relations("sense_synset_relations", "synsets")
        self._examples = of_sense(
            "example, language, x.metadata", "sense_examples x ON sense_rowid = s.rowid"
        )
        self._counts = of_sense("count, x.metadata", "counts x ON sense_rowid = s.rowid")
        self._frames = of_sense(
            "frame",
            """syntactic_behaviour_senses b ON b.sense_rowid = s.rowid
               CROSS JOIN syntactic_behaviours x ON x.rowid = b.syntactic_behaviour_rowid""",
        )

    @classmethod
    def find(cls, stored: StoredSense, patch: Patch) -> tuple[StoredSenses, tuple]:
        """One sense, wherever it lies, with the senses of its entry."""
        senses = cls(Stretch(patch.inventory, stored.entry_row, stored.entry_row), patch)
        return senses, next(sense for sense in senses.by_entry[stored.entry_row] if sense[2] == stored.id)

    def write(self, sense: tuple, number: int | None) -> str:
        _, row, id, synset, _, meta, adjposition, gap = sense
        patch, parts = self._patch, [(self, sense)]
        frames: Sequence[str] = [frame for _, frame in self._frames.get(row, ())]
        if changed := patch.senses.get(id):
            synset, frames = changed.synset, changed.frames
            parts += [self.find(merged, patch) for merged in changed.stored[1:]]
        head = f' id="{escape(id)}" synset="{escape(synset)}"'
        if number is not None or gap or adjposition or frames:
            subcat = _subcat(frames, patch)
            head += attributes(n=number, lexicalized=gap and "false", adjposition=adjposition, subcat=subcat)
        relations = [found for senses, part in parts for found in senses._relations(part)]
        if patch.successors:
            relations = _redirected(relations, patch)
        body = [sense_relation(kind, target, stored_metadata(about)) for kind, target, about in relations]
        body += patch.links.get(id, ())
        for senses, part in parts:
            for _, text, language, about in senses._examples.get(part[1], ()):
                body.append(
                    text_element(4, "Example", attributes(language=language) + stored_metadata(about), text)
                )
        for senses, part in parts:
            for _, count, about in senses._counts.get(part[1], ()):
                body.append(text_element(4, "Count", stored_metadata(about), str(count)))
        return element(3, "Sense", head + stored_metadata(meta), "".join(body))

    def _relations(self, sense: tuple) -> list[_Relation]:
        _, row, id, *_ = sense
        stored = (*self._to_senses.get(row, ()), *self._to_synsets.get(row, ()))
        dropped = self._patch.dropped_links
        return [
            (kind, target, about) for _, kind, target, about in stored if (id, kind, target) not in dropped
        ]


def arrivals(patch: Patch, entry: str, last_number: int | None) -> str:
    """The senses that an entry gains, numbered on from its last if it has numbers."""
    written = []
    for place, sense in enumerate(patch.arrivals.get(entry, ()), 1):
        number = None if last_number is None else last_number + place
        if sense.stored:
            senses, stored = StoredSenses.find(sense.stored[0], patch)
            written.append(senses.write(stored, number))
        else:
            written.append(_new_sense(sense, number, patch))
    return "".join(written)


def distinct(numbers: Sequence[int]) -> list[int]:
    """wn counts an extension's senses from 1 again, so a number that is taken gives way to the next free."""
    given: dict[int, None] = {}
    last = max(numbers, default=0)
    for number in numbers:
        if number in given:
            number = last = last + 1
        given[number] = None
    return list(given)


def _new_sense(sense: SensePatch, number: int | None, patch: Patch) -> str:
    head = attributes(id=sense.id, synset=sense.synset, n=number, subcat=_subcat(sense.frames, patch))
    return element(3, "Sense", head + sense.meta, patch.new_links(sense.id))


def _subcat(frames: Iterable[str], patch: Patch) -> str | None:
    return " ".join(map(patch.ids.frame, frames)) or None


def _redirected(relations: list[_Relation], patch: Patch) -> list[_Relation]:
    """Each link once, to what is there now. Only its `dc:type` tells one `other` link from another."""
    kept: dict[tuple, _Relation] = {}
    for kind, old_target, about in relations:
        if target := patch.successors.get(old_target, old_target):
            kept.setdefault((kind, target, about if kind == "other" else None), (kind, target, about))
    return list(kept.values())
