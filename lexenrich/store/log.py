"""Questions to the log of decisions, and additions to it."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import astuple
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import msgspec

from lexenrich.cache import digest
from lexenrich.errors import StoreError
from lexenrich.records import Action, Edit, Relation, Verdict
from lexenrich.store.decision import Decision, Shown, Withdrawal
from lexenrich.store.file import ProjectFile

Scope = Literal["log", "live", "standing", "disputed", "agreed"]
"""All rows; those not undone; those in force; those in force that conflict; those in force that do not."""

Position = tuple[int, int]
START: Position = (0, 0)

_COLUMNS = """id, grp, action, relation, source, target, lemma, source_lemma, hypernym, definition, example,
    verdict, annotator, time, note, score, model, ranker, list, typed, settles"""
_AMONG = "IN (SELECT value FROM json_each(?))"
_ITEMS_SINCE = """SELECT item FROM log WHERE seq > ? UNION
    SELECT item FROM log WHERE grp IN (SELECT grp FROM withdrawals WHERE seq > ?)"""
_decode_list = msgspec.json.Decoder(tuple[Shown, ...]).decode


def timestamp(moment: datetime) -> str:
    """Of one width and zone, so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


class Log:
    """The decisions about one edition of a wordnet. `append` and `withdraw` need `file.write` around them."""

    def __init__(self, file: ProjectFile, wordnet: str) -> None:
        self.file = file
        self.wordnet = wordnet

    def select(
        self, scope: Scope, *, lists: bool = True, synset: Collection[str] | None = None, **among: object
    ) -> list[Decision]:
        """Oldest first. Each keyword names a column and the values it may have; `synset` is either end."""
        conditions, values = ["wordnet = ?"], [self.wordnet]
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
        return self._decisions(
            f"SELECT {_COLUMNS} FROM {scope} WHERE {' AND '.join(conditions)}", values, lists
        )

    def last_group(self, annotator: str) -> str | None:
        sql = "SELECT grp FROM live WHERE wordnet = ? AND annotator = ? ORDER BY time DESC LIMIT 1"
        return next((group for (group,) in self._rows(sql, [self.wordnet, annotator])), None)

    def position(self) -> Position:
        sql = "SELECT (SELECT ifnull(max(seq), 0) FROM log), (SELECT ifnull(max(seq), 0) FROM withdrawals)"
        return next(iter(self._rows(sql)), START)

    def items_since(self, position: Position) -> list[str]:
        return [item for (item,) in self._rows(_ITEMS_SINCE, position)]

    def contested_items(self) -> list[str]:
        """The few with more than one decision, which alone can show agreement or conflict."""
        return [item for (item,) in self._rows("SELECT item FROM log GROUP BY item HAVING count(*) > 1")]

    def unsettled_since(self, position: Position) -> list[Decision]:
        """The accepted edits and gaps that later rows may have brought into the view or taken out of it."""
        sql = f"""
            SELECT {_COLUMNS} FROM log WHERE wordnet = ? AND verdict IN ('accept', 'gap') AND grp IN (
                SELECT grp FROM log WHERE item IN ({_ITEMS_SINCE}))"""
        return self._decisions(sql, [self.wordnet, *position], lists=False)

    def withdrawals(self, kind: str) -> list[Withdrawal]:
        """An undo holds in every edition, and a hold only in the one whose rules the group broke."""
        sql = """SELECT id, grp, kind, annotator, time, note, rivals FROM withdrawals
                 WHERE kind = ? AND (kind = 'undo' OR wordnet = ?) ORDER BY seq"""
        return [Withdrawal(*row) for row in self._rows(sql, [kind, self.wordnet])]

    def next_times(self, count: int) -> list[str]:
        """Later than any in the log, so that a colleague's fast clock cannot outrank a newer decision."""
        start = datetime.now(UTC)
        for (latest,) in self._rows("SELECT time FROM log ORDER BY time DESC LIMIT 1"):
            start = max(start, datetime.fromisoformat(latest))
        return [timestamp(start + timedelta(microseconds=step + 1)) for step in range(count)]

    def append(self, decisions: Iterable[Decision]) -> int:
        """Add those that the log lacks, and say how many they were."""
        lists: dict[tuple[Shown, ...], str] = {}
        rows = []
        for d in decisions:
            if d.shown and d.shown not in lists:
                lists[d.shown] = digest(msgspec.json.encode(d.shown))[:20]
            e = d.edit
            edit = e.action, e.relation, e.source, e.target, e.lemma, e.source_lemma, e.hypernym
            texts = e.definition, e.example, d.verdict, d.annotator, d.time, d.note
            ranking = d.score, d.model, d.ranker, lists.get(d.shown), d.typed
            rows.append((d.id, d.group, *edit, *texts, *ranking, d.settles, self.wordnet, d.item, d.wants))
        self._insert("lists", [(id, msgspec.json.encode(shown).decode()) for shown, id in lists.items()])
        return self._insert(f"log ({_COLUMNS}, wordnet, item, wants)", rows)

    def withdraw(self, withdrawals: Iterable[Withdrawal]) -> int:
        rows = [(*astuple(withdrawal), self.wordnet) for withdrawal in withdrawals]
        return self._insert("withdrawals (id, grp, kind, annotator, time, note, rivals, wordnet)", rows)

    def _insert(self, table: str, rows: Sequence[tuple]) -> int:
        with self.file.reading() as db:
            assert db is not None
            if not rows:
                return 0
            marks = ", ".join("?" * len(rows[0]))
            return db.executemany(
                f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT DO NOTHING", rows
            ).rowcount

    def _rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self.file.reading() as db:
            return db.execute(sql, values).fetchall() if db else []

    def _decisions(self, sql: str, values: Sequence[object], lists: bool) -> list[Decision]:
        rows = sorted(self._rows(sql, values), key=lambda row: (row[13], row[0]))
        wanted = list({row[18] for row in rows} - {None}) if lists else []
        stored = self._rows(f"SELECT * FROM lists WHERE id {_AMONG}", [json.dumps(wanted)]) if wanted else []
        try:
            shown = {id: _decode_list(candidates) for id, candidates in stored}
            return [_decision(row, shown) for row in rows]
        except (ValueError, msgspec.DecodeError) as error:
            raise StoreError(f"{self.file.path} is damaged ({error}). Restore it from a copy.") from error


def _decision(row: Sequence[Any], lists: dict[str, tuple[Shown, ...]]) -> Decision:
    """From the values of `_COLUMNS`."""
    id, group, action, relation, *about = row[:11]
    verdict, who, time, note, score, model, ranker, list_id, typed, settles = row[11:]
    edit = Edit(Action(action), Relation(relation), *about)
    seen = score, model, ranker, lists.get(list_id, ()), bool(typed)
    return Decision(id, group, edit, Verdict(verdict), who, time, note, *seen, bool(settles))
