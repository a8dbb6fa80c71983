"""A project's patterns: the bundled ones, and its own, which its file keeps as TOML.

`precision` measures them on the wordnet's own `pairs`, and `mining` tests those that `harvest` finds in text.
"""

from __future__ import annotations  # so that `inspect` can read signatures whose types load late

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any

import tomli_w

from lexenrich.curation.naming import choice
from lexenrich.errors import InputError, NotFoundError
from lexenrich.languages.patterns import Pattern, dump_patterns, load_patterns, parse_patterns
from lexenrich.languages.patterns.files import MAX_FILE_LENGTH
from lexenrich.records import Progress, Relation, quiet
from lexenrich.store.store import Store, put_setting
from lexenrich.text import read_text
from lexenrich.wordnet.view import View

if TYPE_CHECKING:
    from lexenrich.ranking.ranker import Ranker
    from lexenrich.training.patterns.mining import Mined
    from lexenrich.training.patterns.precision import Measured

PAIRS, MINING_PAIRS = 50, 150
_OWN, _DISABLED = "patterns", "disabled_patterns"


class Patterns:
    """Iterating gives all of them, in use or not."""

    def __init__(self, store: Store, view: View, ranker: Callable[[], Ranker]) -> None:
        self._store, self._view, self._ranker = store, view, ranker

    def __iter__(self) -> Iterator[Pattern]:
        return iter(load_patterns(self._view.language, list(self._store.setting(_OWN, {}).values())))

    @property
    def own(self) -> list[Pattern]:
        return [p for text in self._store.setting(_OWN, {}).values() for p in parse_patterns(text)]

    def in_use(self, pattern: Pattern) -> bool:
        """Whether the ranker runs it."""
        return pattern.ranked and pattern.id not in self._store.setting(_DISABLED, ())

    def named(self, id: str) -> Pattern:
        patterns = {pattern.id: pattern for pattern in self}
        if id not in patterns:
            close = get_close_matches(id, patterns, 1)
            remedy = f"Did you mean {close[0]}?" if close else "`lexenrich patterns --pairs 0` lists them."
            raise NotFoundError(f"There is no pattern {id!r}. {remedy}")
        return patterns[id]

    def measure(
        self, patterns: Iterable[Pattern] | None = None, pairs: int = PAIRS, progress: Progress = quiet
    ) -> Iterator[Measured]:
        """The precision of each, on pairs that the wordnet knows. They need not be the project's."""
        from lexenrich.training.patterns.precision import measure

        return measure(
            self._ranker(), self._view, list(self if patterns is None else patterns), pairs, progress
        )

    def mine(
        self,
        relation: str,
        pos: str | None = None,
        corpus: str | Path | None = None,
        *,
        pairs: int = MINING_PAIRS,
        progress: Progress = quiet,
    ) -> Mined:
        """From a corpus, or else from the definitions. `add` then puts those that it kept to use."""
        from lexenrich.index.corpus import read_sentences

        asked = choice(Relation, relation)
        pos = pos or ("a" if asked is Relation.ANTONYM else asked.parts_of_speech[0])
        if pos not in asked.parts_of_speech:
            raise InputError(
                f"A {asked} pattern cannot have pos {pos!r}. Use: {', '.join(asked.parts_of_speech)}."
            )
        sentences = read_sentences(Path(corpus)) if corpus else None
        from lexenrich.training.patterns.mining import mine

        return mine(self._ranker(), self._view, asked, pos, sentences, pairs=pairs, progress=progress)

    def add(self, patterns: Sequence[Pattern]) -> None:
        """One with the id of another takes its place."""
        self._change({p.id: dump_patterns([p]) for p in patterns}, {p.id: False for p in patterns})

    def remove(self, ids: Sequence[str]) -> None:
        """Of the project's own."""
        if bundled := {self.named(id).id for id in ids} - {pattern.id for pattern in self.own}:
            raise InputError(f"{min(bundled)} is bundled. Turn it off with `lexenrich patterns disable`.")
        self._change(dict.fromkeys(ids), dict.fromkeys(ids, False))

    def disable(self, ids: Sequence[str]) -> None:
        self._change({}, {self.named(id).id: True for id in ids})

    def enable(self, ids: Sequence[str]) -> None:
        """Also one that is only listed, which becomes the project's own."""
        idle = [replace(p, ranked=True) for p in map(self.named, ids) if not p.ranked]
        self._change({p.id: dump_patterns([p]) for p in idle}, dict.fromkeys(ids, False))

    def _change(self, texts: dict[str, str | None], off: dict[str, bool]) -> None:
        def write(db: Any) -> None:
            own = self._store.setting(_OWN, {}) | texts
            disabled = dict.fromkeys(self._store.setting(_DISABLED, ()), True) | off
            put_setting(db, _OWN, {id: text for id, text in own.items() if text})
            put_setting(db, _DISABLED, sorted(id for id in disabled if disabled[id]))

        self._store.write(write, "The pattern")


def read_patterns(path: str | Path) -> tuple[Pattern, ...]:
    return parse_patterns(read_text(path, 4 * MAX_FILE_LENGTH), str(path))


def typed_pattern(text: str, relation: str, pos: Sequence[str] = ()) -> Pattern:
    """Held to the same rules as one in a file."""
    table = tomli_w.dumps({"text": text, "relation": relation, "pos": list(pos)})
    try:
        return parse_patterns(f"[[pattern]]\n{table}")[0]
    except InputError as error:
        raise (error.__cause__ or error) from None
