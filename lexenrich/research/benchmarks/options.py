"""What every benchmark is given, and what it gives back."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from lexenrich.errors import InputError
from lexenrich.records import Progress, quiet
from lexenrich.suggestions import Settings

Row = dict[str, object]
"""One line of results, by column. Rows in a run with the same columns make one table."""


@dataclass(frozen=True, slots=True)
class Options:
    wordnet: str | None = None  # None leaves the choice to the benchmark
    data: Path | None = None
    settings: Settings = field(default_factory=Settings)
    queries: int | None = None  # at most this many test items a row; None is the benchmark's own number
    seed: int = 0
    only: tuple[str, ...] = ()  # the parts to run; all of them if empty
    vectors: Path | None = None  # static word vectors, as word2vec or GloVe text
    progress: Progress = quiet
    references: tuple[str, ...] | None = None  # the kinds to consult; by default, all that are installed

    def parts(self, names: Collection[str]) -> list[str]:
        """Those of a benchmark's parts that are to be run, in its own order."""
        if unknown := [name for name in self.only if name not in names]:
            remedy = f"Choose from: {', '.join(names)}" if names else "Leave out --only"
            raise InputError(f'This benchmark has no part "{unknown[0]}". {remedy}.')
        return [name for name in names if name in self.only or not self.only]

    def data_path(self, what: str) -> Path:
        """The data that a benchmark cannot do without. `what` tells the user what to bring."""
        if self.data is None or not self.data.exists():
            cause = f"{self.data} does not exist" if self.data else "This benchmark's data is not bundled"
            raise InputError(f"{cause}. Give --data {what}.")
        return self.data

    def find(self, name: str) -> Path | None:
        """Data that a benchmark can do without: a file or folder of this name, anywhere under --data."""
        return min(self.data_path("a folder").rglob(name), default=None) if self.data else None
