"""Reads wn's tables a stretch of rows at a time, so that writing a whole wordnet takes little memory."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.markup import attributes, element, metadata

_STRETCH = 5000

Rows = dict[int, list[Any]]
"""Rows by the rowid of the element that holds them, which is their first column."""


class Stretch:
    """Some neighbouring entries or synsets."""

    def __init__(self, inventory: Inventory, first: int, last: int) -> None:
        self._inventory, self._bounds = inventory, (first, last)

    def select(self, columns: str, tables: str, key: str, order: str = "x.rowid") -> list[Any]:
        """The rows of `x` whose `key` is in this stretch. The `+` keeps SQLite to the index on `key`."""
        sql = f"""SELECT {columns} FROM {tables}
                  WHERE {key} BETWEEN ? AND ? AND x.{self._inventory.scope} ORDER BY +{order}"""
        return self._inventory.db.execute(sql, self._bounds).fetchall()

    def grouped(self, columns: str, tables: str, key: str, order: str = "x.rowid") -> Rows:
        groups = defaultdict(list)
        for row in self.select(columns, tables, key, order):
            groups[row[0]].append(row)
        return groups


def stretches(inventory: Inventory, table: str) -> Iterator[Stretch]:
    sql = f"SELECT min(rowid), max(rowid) FROM {table} WHERE {inventory.scope}"
    first, last = inventory.db.execute(sql).fetchone()
    for start in range(first, last + 1, _STRETCH) if first else ():
        yield Stretch(inventory, start, start + _STRETCH - 1)


@lru_cache(maxsize=1000)
def stored_metadata(stored: bytes | None) -> str:
    return metadata(json.loads(stored)) if stored else ""


def dependencies(inventory: Inventory) -> str:
    rows = inventory.db.execute(
        f"""SELECT DISTINCT provider_id, provider_version, provider_url FROM lexicon_dependencies
            WHERE dependent_rowid IN ({",".join("?" * len(inventory.rows))}) ORDER BY rowid""",
        inventory.rows,
    )
    return "".join(element(2, "Requires", attributes(ref=id, version=v, url=url)) for id, v, url in rows)
