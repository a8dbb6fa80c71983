"""What the sweep asks of each way of finding edits."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from lexenrich.records import Relation
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.wordnet.view import View

LOWEST_SCORE = 0.1
"""The sweep keeps no edit that is less likely than this to be accepted."""


class Finder(Protocol):
    """It finds one family of kinds, in two steps: cheap passes choose tasks, and then each is scored.

    A task is a string. One that is a synset's id is scored again whenever a decision touches that synset.
    Making a finder must load no model.
    """

    @property
    def name(self) -> str: ...

    @property
    def kinds(self) -> tuple[Kind, ...]: ...

    @property
    def relation(self) -> Relation | None:
        """The relation whose ranker and probe give the scores; None if it needs no model."""

    def tasks(self, view: View) -> Iterable[tuple[float, str]]:
        """The tasks worth scoring in the installed wordnet, each after its promise, from 0 to 1."""

    def takes(self, view: View, synset: str) -> bool:
        """Whether a synset that the project has made, or emptied of words, becomes a task."""

    def score(self, view: View, tasks: Sequence[str]) -> Iterable[Sequence[ProposedEdit]]:
        """The edits that each task finds in the project's view, in the order of the tasks."""
