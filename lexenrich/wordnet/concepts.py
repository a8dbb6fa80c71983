"""A wordnet's words by ILI, which is all that is read of a sister wordnet."""

from lexenrich.records import Lexicon
from lexenrich.wordnet.catalogue import lexicon_rows, reading
from lexenrich.wordnet.database import bare_lemma


def words_by_ili(lexicon: Lexicon) -> dict[str, tuple[str, ...]]:
    """The members of each synset that has some, and has an ILI."""
    found: dict[str, dict[str, None]] = {}
    with reading() as db:
        for ili, written in db.execute(
            """SELECT i.id, f.form FROM senses s JOIN synsets y ON y.rowid = s.synset_rowid
               JOIN ilis i ON i.rowid = y.ili_rowid JOIN forms f ON f.entry_rowid = s.entry_rowid
               WHERE f.rank = 0 AND s.lexicon_rowid = ? ORDER BY y.rowid, s.synset_rank, s.rowid""",
            lexicon_rows(db, lexicon.specifier)[:1],
        ):
            if word := bare_lemma(written):
                found.setdefault(ili, {})[word] = None
    return {ili: tuple(words) for ili, words in found.items()}
