"""Reads a lexicon from wn's tables in bulk. Through wn's own API, a synset at a time, it takes a minute."""

import re
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from lexenrich.records import SenseLink, Synset, lemma_key

_ADJECTIVE_MARKER = re.compile(r"\s*\((?:a|p|ip)\)$")


@dataclass(frozen=True)
class Content:
    synsets: dict[str, Synset]
    senses: dict[str, list[str]]  # lemma key -> synset ids, in sense order


def bare_lemma(written: str) -> str:
    """A written form as curators see it: `large(p)` is `large`."""
    return unicodedata.normalize("NFC", " ".join(_ADJECTIVE_MARKER.sub("", written).split()))


def read_content(db: sqlite3.Connection, lexicons: list[int]) -> Content:
    """The synsets of a lexicon, given by its rowid followed by those of the bases that it extends."""
    scope = _scope(lexicons)

    def texts(column: str, table: str) -> dict[int, list[str]]:
        found = defaultdict(list)
        for row, text in db.execute(
            f"SELECT synset_rowid, {column} FROM {table} WHERE {scope} ORDER BY rowid"
        ):
            if text := " ".join((text or "").split()):
                found[row].append(text)
        return found

    rows = db.execute(
        f"""SELECT s.rowid, s.id, i.id, s.pos, f.name FROM synsets s
            LEFT JOIN ilis i ON i.rowid = s.ili_rowid LEFT JOIN lexfiles f ON f.rowid = s.lexfile_rowid
            WHERE s.{scope} ORDER BY s.rowid"""
    ).fetchall()
    ids = {row[0]: row[1] for row in rows}

    senses: dict[int, tuple[int, str]] = {}
    members: dict[int, list[str]] = defaultdict(list)
    entry_pos: dict[int, str] = {}
    ranked = []
    for sense, row, written, rank, pos in db.execute(
        f"""SELECT s.rowid, s.synset_rowid, f.form, s.entry_rank, e.pos FROM senses s
            JOIN entries e ON e.rowid = s.entry_rowid JOIN forms f ON f.entry_rowid = e.rowid AND f.rank = 0
            WHERE s.{scope} ORDER BY s.lexicon_rowid, s.synset_rank, s.rowid"""
    ):
        if row in ids and (lemma := bare_lemma(written)):
            senses[sense] = row, lemma
            members[row].append(lemma)
            entry_pos[row] = pos
            ranked.append((not lemma.islower(), rank or 0, sense, lemma_key(lemma), ids[row]))
    by_lemma = defaultdict(list)
    for *_, key, id in sorted(ranked):
        by_lemma[key].append(id)

    def relations(table: str) -> Iterator[tuple[int, str, int]]:
        return db.execute(
            f"""SELECT r.source_rowid, t.type, r.target_rowid FROM {table} r
                JOIN relation_types t ON t.rowid = r.type_rowid WHERE r.{scope} ORDER BY r.rowid"""
        )

    links: dict[int, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    for source, kind, target in relations("synset_relations"):
        if target in ids:
            links[source][kind][ids[target]] = None
    sense_links: dict[int, dict[SenseLink, None]] = defaultdict(dict)
    joined = set()
    for source, kind, target in relations("sense_relations"):
        if source in senses and target in senses:
            (row, lemma), (other, other_lemma) = senses[source], senses[target]
            sense_links[row][SenseLink(kind, lemma, ids[other], other_lemma)] = None
            joined.add((row, other))
    for row, other in sorted(joined):
        if (other, row) not in joined:  # so that a removed sense can find the one-way links into it
            links[other]["sense_source"][ids[row]] = None

    frames: dict[int, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for sense, frame in db.execute(
        f"""SELECT s.sense_rowid, b.frame FROM syntactic_behaviour_senses s
            JOIN syntactic_behaviours b ON b.rowid = s.syntactic_behaviour_rowid WHERE b.{scope}"""
    ):
        if sense in senses:
            row, lemma = senses[sense]
            frames[row][lemma].add(frame)

    definitions, examples = texts("definition", "definitions"), texts("example", "synset_examples")
    gaps = {row for (row,) in db.execute("SELECT synset_rowid FROM unlexicalized_synsets")}
    synsets = {}
    for row, id, ili, pos, lexfile in rows:
        pos = (pos or entry_pos.get(row) or "u")[0]
        synsets[id] = Synset(
            id,
            "a" if pos == "s" else pos,
            tuple(dict.fromkeys(members.get(row, ()))),
            next(iter(definitions.get(row, ())), ""),
            tuple(example.strip('"') for example in examples.get(row, ())),
            ili,
            lexfile or "",
            satellite=pos == "s",
            lexicalized=row not in gaps,
            frames=tuple(sorted(set().union(*frames.get(row, {}).values()))),
            member_frames={lemma: tuple(sorted(own)) for lemma, own in frames.get(row, {}).items()},
            links={kind: tuple(targets) for kind, targets in links.get(row, {}).items()},
            sense_links=tuple(sense_links.get(row, ())),
        )
    return Content(synsets, by_lemma)


def read_frames(db: sqlite3.Connection, lexicons: list[int]) -> dict[str, str]:
    """The text of each verb frame that a lexicon declares, by its id; one with no id goes by its text."""
    sql = f"SELECT ifnull(id, frame), frame FROM syntactic_behaviours WHERE {_scope(lexicons)} ORDER BY rowid"
    return dict(db.execute(sql).fetchall())


def read_lexfiles(db: sqlite3.Connection, lexicons: list[int]) -> dict[str, set[str]]:
    """The lexicographer files that a lexicon uses, by part of speech."""
    found = defaultdict(set)
    for pos, name in db.execute(
        f"""SELECT DISTINCT replace(pos, 's', 'a'), name FROM synsets
            JOIN lexfiles f ON f.rowid = lexfile_rowid WHERE {_scope(lexicons)}"""
    ):
        found[pos].add(name)
    return found


def _scope(lexicons: list[int]) -> str:
    return f"lexicon_rowid IN ({','.join(map(str, lexicons))})"
