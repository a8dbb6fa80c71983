"""Writes lexical entries: the installed ones with their senses patched, and the new."""

from collections.abc import Iterator

from lexenrich.wordnet.lmf.markup import attributes, element, text_element
from lexenrich.wordnet.lmf.patch import Patch
from lexenrich.wordnet.lmf.senses import StoredSenses, arrivals, distinct
from lexenrich.wordnet.lmf.tables import Rows, Stretch, stored_metadata


def stored_entries(stretch: Stretch, patch: Patch) -> Iterator[str]:
    """An entry that is left with no senses goes."""
    forms, senses = _Forms(stretch), StoredSenses(stretch, patch)
    for row, id, pos, meta, index in stretch.select(
        "x.rowid, x.id, x.pos, x.metadata, i.lemma",
        "entries x LEFT JOIN entry_index i ON i.entry_rowid = x.rowid",
        "x.rowid",
    ):
        old = senses.by_entry.get(row, ())
        numbers = distinct([sense[4] for sense in old])
        # wn stores a number for every sense; only those that say more than the order are written.
        numbered = bool(index) or any(number != place for place, number in enumerate(numbers, 1))
        body = "".join(
            senses.write(sense, number if numbered else None)
            for sense, number in zip(old, numbers, strict=True)
            if sense[2] not in patch.departed
        )
        if id in patch.arrivals:
            body += arrivals(patch, id, patch.inventory.last_sense_number(id) if numbered else None)
        if body or not old:
            head = attributes(id=id, index=index) + stored_metadata(meta)
            yield element(2, "LexicalEntry", head, forms.write(row, pos) + body)


def new_entries(patch: Patch) -> Iterator[str]:
    for id, lemma, pos, respells in patch.new_entries.values():
        if respells:
            row = respells.entry_row
            forms = _Forms(Stretch(patch.inventory, row, row)).write(row, pos, respelt=lemma)
        else:
            forms = element(3, "Lemma", attributes(writtenForm=lemma, partOfSpeech=pos))
        yield element(2, "LexicalEntry", attributes(id=id), forms + arrivals(patch, id, None))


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

    def write(self, entry: int, pos: str, respelt: str = "") -> str:
        """With `respelt`, a copy for the entry of that other spelling."""
        written = ""
        for _, row, id, form, script, rank in self._forms[entry]:
            if respelt:
                if rank and form == respelt:
                    continue
                id, form = None, form if rank else respelt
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
