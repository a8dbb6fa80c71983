"""Questions to the log of decisions, and additions to it."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import astuple
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import msgspec

from lexenrich.cache import digest
from lexenrich.errors import StoreError
from lexenrich.records import Action, Edit, Verdict
from lexenrich.store.decision import Decision, Shown, Withdrawal, split_unit
from lexenrich.store.file import ProjectFile

Scope = Literal["log", "live", "standing", "disputed", "agreed"]
"""All rows; those not undone; those in force; those in force that conflict; those in force that do not."""

Values = Sequence[object] | Mapping[str, object]
Position = tuple[int, int, int]
"""The last row of the log, of the withdrawals, and of what decisions were made in sight of."""
START: Position = (0, 0, 0)

_STORED = """id, grp, action, relation, source, target, lemma, source_lemma, hypernym, definition, example,
    verdict, annotator, time, note, score, model, ranker, list, typed, settles, unreviewed, vals, pos,
    since"""
_COLUMNS = f"""{_STORED},
    (SELECT group_concat(supersedes || earlier, char(9)) FROM sight WHERE later = d.id)"""
_AMONG = "IN (SELECT value FROM json_each(?))"
_ITEMS_SINCE = """
    WITH news AS (
        SELECT id, item FROM log WHERE seq > :log UNION ALL
        SELECT id, item FROM log WHERE grp IN (SELECT grp FROM withdrawals WHERE seq > :withdrawals))
    SELECT item FROM news UNION
    SELECT item FROM log WHERE id IN (
        SELECT earlier FROM sight WHERE later IN (SELECT id FROM news) UNION ALL
        SELECT earlier FROM sight WHERE rowid > :sight)"""
_decode_list = msgspec.json.Decoder(tuple[Shown, ...]).decode


def timestamp(moment: datetime) -> str:
    """Of one width and zone, so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


class Log:
    """The decisions about one edition of a wordnet. Whatever adds to it needs `file.write` around it."""

    def __init__(self, file: ProjectFile, edition: str) -> None:
        self.file = file
        self.edition = edition  # `ID:VERSION`, and after a `#` a digest if that name has had other content
        self.wordnet = edition.partition("#")[0]

    def select(
        self, scope: Scope, *, lists: bool = True, synset: Collection[str] | None = None, **among: object
    ) -> list[Decision]:
        """Oldest first. Each keyword names a column and the values it may have; `synset` is either end.

        The column `grp` holds each row's `unit`.
        """
        conditions, values = ["wordnet = ?"], [self.edition]
        if synset is not None:
            conditions += [
                f"seq IN (SELECT seq FROM log WHERE source {_AMONG} "
                f"UNION SELECT seq FROM log WHERE target {_AMONG})"
            ]
            values += [json.dumps(list(synset))] * 2
        for column, allowed in among.items():
            if allowed is not None:
                conditions.append(f"{column} {_AMONG}")
                values.append(json.dumps([allowed] if isinstance(allowed, str) else allowed, default=list))
        sql = f"SELECT {_COLUMNS} FROM {scope} d WHERE {' AND '.join(conditions)}"
        return self._decisions(sql, values, lists)

    def agreed_among(self, decisions: Iterable[Decision]) -> set[str]:
        """The ids of those of these decisions that are in force and in no conflict."""
        sql = f"SELECT id FROM agreed WHERE wordnet = ? AND id {_AMONG}"
        return {id for (id,) in self._rows(sql, [self.edition, json.dumps([d.id for d in decisions])])}

    def units(self, group: str) -> list[str]:
        """The group itself, or the parts of a bulk group."""
        sql = "SELECT DISTINCT grp FROM log WHERE grp = ? OR (grp > ? AND grp < ? AND unreviewed)"
        return [unit for (unit,) in self._rows(sql, [group, f"{group}/", f"{group}0"])]

    def last_group(self, annotator: str) -> str | None:
        sql = f"SELECT {_COLUMNS} FROM live d WHERE wordnet = ? AND annotator = ? ORDER BY time DESC LIMIT 1"
        return next((d.group for d in self._decisions(sql, [self.edition, annotator], lists=False)), None)

    def position(self) -> Position:
        lasts = (f"(SELECT ifnull(max(rowid), 0) FROM {table})" for table in ("log", "withdrawals", "sight"))
        return next(iter(self._rows(f"SELECT {', '.join(lasts)}")), START)

    def synsets_since(self, position: Position) -> set[str]:
        """Those of the decisions that have since been made, superseded, undone, held or released."""
        sql = f"SELECT source, target FROM log WHERE wordnet = :edition AND item IN ({_ITEMS_SINCE})"
        return {
            id for ends in self._rows(sql, _named(position) | {"edition": self.edition}) for id in ends if id
        }

    def decided(self, items: Sequence[str]) -> set[str]:
        sql = f"SELECT item FROM standing WHERE wordnet = ? AND wants IS NOT NULL AND item {_AMONG}"
        return {item for (item,) in self._rows(sql, [self.edition, json.dumps(items)])}

    def contested_items(self) -> list[str]:
        """The few with more than one decision, which alone can show agreement or conflict."""
        return [item for (item,) in self._rows("SELECT item FROM log GROUP BY item HAVING count(*) > 1")]

    def unsettled_since(self, position: Position) -> list[Decision]:
        """The accepted edits and gaps that later rows may have brought into the view or taken out of it."""
        sql = f"""
            WITH stirred AS (SELECT id, grp FROM log WHERE item IN ({_ITEMS_SINCE}))
            SELECT {_COLUMNS} FROM log d WHERE wordnet = :edition AND verdict IN ('accept', 'gap')
            AND grp IN (
                SELECT grp FROM stirred UNION ALL
                SELECT grp FROM clashes WHERE kind = 'clash' AND rival IN (SELECT id FROM stirred))"""
        return self._decisions(sql, _named(position) | {"edition": self.edition}, lists=False)

    def undos(self) -> list[Withdrawal]:
        """An undo holds in every edition."""
        return self._withdrawals("withdrawals WHERE kind = 'undo'")

    def holds(self, *, past: bool = False) -> list[Withdrawal]:
        """The holds and clashes that keep units out of this edition; with `past`, all that ever did."""
        table = "withdrawals WHERE kind != 'undo' AND" if past else "holds WHERE"
        return self._withdrawals(f"{table} wordnet = ?", self.edition)

    def editions(self) -> list[str]:
        """All that the file has decisions about, the latest first."""
        return [name for (name,) in self._rows("SELECT wordnet FROM log GROUP BY 1 ORDER BY max(seq) DESC")]

    def anchors(self) -> dict[str, str]:
        """What each installed synset that the decisions name was, when the first of them was made."""
        return dict(self._rows("SELECT id, concept FROM anchors WHERE wordnet = ?", [self.edition]))

    def unanchored_since(self, position: Position) -> list[str]:
        ends = (
            f"SELECT {end} AS named FROM log WHERE seq > :log AND wordnet = :edition"
            for end in ("source", "target", "hypernym")
        )
        sql = f"""SELECT DISTINCT named FROM ({" UNION ALL ".join(ends)}) WHERE named IS NOT NULL
                  AND NOT EXISTS (SELECT 1 FROM anchors WHERE wordnet = :edition AND id = named)"""
        return [id for (id,) in self._rows(sql, _named(position) | {"edition": self.edition})]

    def anchor(self, concepts: Mapping[str, str]) -> None:
        self._insert("anchors", [(self.edition, *pair) for pair in concepts.items()])

    def next_times(self, count: int) -> list[str]:
        """Later than any in the log, so that a colleague's fast clock cannot outrank a newer decision."""
        start = datetime.now(UTC)
        for (latest,) in self._rows("SELECT time FROM log ORDER BY time DESC LIMIT 1"):
            start = max(start, datetime.fromisoformat(latest))
        return [timestamp(start + timedelta(microseconds=step + 1)) for step in range(count)]

    def append(self, decisions: Iterable[Decision]) -> int:
        """Add those that the log lacks, and say how many they were."""
        lists: dict[tuple[Shown, ...], str] = {}
        rows, sight = [], []
        for d in decisions:
            if d.shown and d.shown not in lists:
                lists[d.shown] = digest(msgspec.json.encode(d.shown))[:20]
            e = d.edit
            edit = e.action, e.relation, e.source, e.target, e.lemma, e.source_lemma, e.hypernym
            texts = e.definition, e.example, d.verdict, d.annotator, d.time, d.note
            ranking = d.score, d.model, d.ranker, lists.get(d.shown), d.typed
            rest = d.settles, d.unreviewed, json.dumps(e.values) if e.values else "", e.pos, d.since
            rows.append((d.id, d.unit, *edit, *texts, *ranking, *rest, self.edition, d.item, d.wants))
            sight += [(d.id, id, id in d.supersedes) for id in (*d.supersedes, *d.follows) if id != d.id]
        self._insert("lists", [(id, msgspec.json.encode(shown).decode()) for shown, id in lists.items()])
        self._insert("sight", sight)
        return self._insert(f"log ({_STORED}, wordnet, item, wants)", rows)

    def withdraw(self, withdrawals: Iterable[Withdrawal]) -> int:
        rows = [(*astuple(withdrawal), self.edition) for withdrawal in withdrawals]
        return self._insert("withdrawals (id, grp, kind, annotator, time, note, rivals, wordnet)", rows)

    def _withdrawals(self, source: str, *values: str) -> list[Withdrawal]:
        sql = f"SELECT seq, id, grp, kind, annotator, time, note, rivals FROM {source}"
        return [Withdrawal(*row[1:]) for row in sorted(self._rows(sql, values))]

    def _insert(self, table: str, rows: Sequence[tuple]) -> int:
        with self.file.reading() as db:
            assert db is not None
            if not rows:
                return 0
            marks = ", ".join("?" * len(rows[0]))
            return db.executemany(
                f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT DO NOTHING", rows
            ).rowcount

    def _rows(self, sql: str, values: Values = ()) -> list[Any]:
        with self.file.reading() as db:
            return db.execute(sql, values).fetchall() if db else []

    def _decisions(self, sql: str, values: Values, lists: bool) -> list[Decision]:
        rows = sorted(self._rows(sql, values), key=lambda row: (row[13], row[0]))
        wanted = list({row[18] for row in rows} - {None}) if lists else []
        stored = self._rows(f"SELECT * FROM lists WHERE id {_AMONG}", [json.dumps(wanted)]) if wanted else []
        try:
            shown = {id: _decode_list(candidates) for id, candidates in stored}
            return [_decision(row, shown) for row in rows]
        except (ValueError, msgspec.DecodeError) as error:
            raise StoreError(f"{self.file.path} is damaged ({error}). Restore it from a copy.") from error


def _named(position: Position) -> dict[str, object]:
    return dict(zip(("log", "withdrawals", "sight"), position, strict=True))


def _decision(row: Sequence[Any], lists: dict[str, tuple[Shown, ...]]) -> Decision:
    """From the values of `_COLUMNS`."""
    id, unit, action, relation, *about = row[:11]
    verdict, who, time, note, score, model, ranker, list_id, typed, settles, unreviewed = row[11:22]
    values, pos, since, sight = row[22:]
    edit = Edit(Action(action), relation, *about, tuple(json.loads(values)) if values else (), pos)  # type: ignore[call-arg]
    group, part = split_unit(unit, unreviewed)
    seen = sorted(sight.split("\t")) if sight else ()
    supersedes, follows = [tuple(x[1:] for x in seen if x[0] == flag) for flag in "10"] if seen else ((), ())
    ranking = score, model, ranker, lists.get(list_id, ()), bool(typed)
    marks: Sequence[Any] = bool(settles), bool(unreviewed), part, supersedes, follows, since
    return Decision(id, group, edit, Verdict(verdict), who, time, note, *ranking, *marks)
