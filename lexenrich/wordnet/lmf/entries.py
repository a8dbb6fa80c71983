"""Writes the installed entries, with their senses patched."""

from collections.abc import Iterator, Mapping

from lexenrich.wordnet.lmf.markup import attributes, element, escape, sense_relation, text_element
from lexenrich.wordnet.lmf.patch import Patch
from lexenrich.wordnet.lmf.tables import Rows, Stretch, stored_metadata


def entries(stretch: Stretch, patch: Patch, frame_ids: Mapping[str, str]) -> Iterator[str]:
    forms = _Forms(stretch)
    senses = _Senses(stretch, patch, frame_ids)
    for row, id, pos, meta, index in stretch.select(
        "x.rowid, x.id, x.pos, x.metadata, i.lemma",
        "entries x LEFT JOIN entry_index i ON i.entry_rowid = x.rowid",
        "x.rowid",
    ):
        old = senses.by_entry.get(row, ())
        # wn stores a number for every sense; only those that say more than the order are written.
        numbered = bool(index) or any(sense[4] != place for place, sense in enumerate(old, 1))
        kept = [senses.write(sense, numbered) for sense in old if sense[2] not in patch.dropped_senses]
        body = "".join(kept) + patch.new_senses(id, numbered)
        if body or not old:
            head = attributes(id=id, index=index) + stored_metadata(meta)
            yield element(2, "LexicalEntry", head, forms.write(row, pos) + body)


class _Forms:
    def __init__(self, stretch: Stretch) -> None:
        def of_form(columns: str, table: str) -> Rows:
            tables = f"forms f CROSS JOIN {table} x ON x.form_rowid = f.rowid"
            return stretch.grouped(f"f.rowid, {columns}", tables, "f.entry_rowid")

        self._forms = stretch.grouped(
            "entry_rowid, rowid, id, form, script, rank", "forms x", "entry_rowid", "rank, rowid"
        )
        self._sounds = of_form("value, variety, notation, phonemic, audio", "pronunciations")
        self._tags = of_form("tag, category", "tags")

    def write(self, entry: int, pos: str) -> str:
        written = ""
        for _, row, id, form, script, rank in self._forms[entry]:
            body = ""
            for _, sound, variety, notation, phonemic, audio in self._sounds.get(row, ()):
                head = attributes(
                    variety=variety, notation=notation, phonemic=None if phonemic else "false", audio=audio
                )
                body += text_element(4, "Pronunciation", head, sound)
            for _, tag, category in self._tags.get(row, ()):
                body += text_element(4, "Tag", attributes(category=category), tag)
            head = attributes(id=id, writtenForm=form, script=script, partOfSpeech=None if rank else pos)
            written += element(3, "Form" if rank else "Lemma", head, body)
        return written


class _Senses:
    def __init__(self, stretch: Stretch, patch: Patch, frame_ids: Mapping[str, str]) -> None:
        def of_sense(columns: str, tables: str) -> Rows:
            return stretch.grouped(f"s.rowid, {columns}", f"senses s CROSS JOIN {tables}", "s.entry_rowid")

        def relations(table: str, targets: str) -> Rows:
            return of_sense(
                "k.type, t.id, x.metadata",
                f"""{table} x ON x.source_rowid = s.rowid JOIN relation_types k ON k.rowid = x.type_rowid
                    JOIN {targets} t ON t.rowid = x.target_rowid""",
            )

        self._patch, self._frame_ids = patch, frame_ids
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

    def write(self, sense: tuple, numbered: bool) -> str:
        _, row, id, synset, rank, meta, adjposition, gap = sense
        patch = self._patch
        head = f' id="{escape(id)}" synset="{escape(synset)}"'
        if numbered or gap or adjposition or row in self._frames:
            head += attributes(
                n=rank if numbered else None,
                lexicalized=gap and "false",
                adjposition=adjposition,
                subcat=" ".join(self._frame_ids[frame] for _, frame in self._frames.get(row, ())) or None,
            )
        body = [
            sense_relation(kind, target, stored_metadata(about))
            for _, kind, target, about in (*self._to_senses.get(row, ()), *self._to_synsets.get(row, ()))
            if target not in patch.dropped_senses and (id, kind, target) not in patch.dropped_links
        ]
        body += patch.links.get(id, ())
        for _, text, language, about in self._examples.get(row, ()):
            body.append(
                text_element(4, "Example", attributes(language=language) + stored_metadata(about), text)
            )
        for _, count, about in self._counts.get(row, ()):
            body.append(text_element(4, "Count", stored_metadata(about), str(count)))
        return element(3, "Sense", head + stored_metadata(meta), "".join(body))
