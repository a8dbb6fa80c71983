"""Evaluation and training for a whole project, relation by relation. Models load only if there is work."""

from __future__ import annotations  # so that `inspect` can read signatures whose types load late

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lexenrich.records import Progress, Relation
from lexenrich.store.store import Store
from lexenrich.training.gold import read_gold
from lexenrich.training.questions import Question, questions
from lexenrich.training.scores import FEWEST, queries
from lexenrich.training.versions import Training
from lexenrich.wordnet.view import View

if TYPE_CHECKING:
    from lexenrich.ranking.ranker import Ranker
    from lexenrich.training.decided_lists import JudgedList
    from lexenrich.training.evaluation import Evaluation


class Learner:
    """It reads the decisions once, those in a conflict left out."""

    def __init__(self, store: Store, base: View, ranker: Callable[[], Ranker], progress: Progress) -> None:
        self._store, self._base, self._ranker, self._progress = store, base, ranker, progress
        self._decisions = store.log.select("agreed", lists=False)
        self._asked = _by_relation(questions(base, self._decisions))

    def evaluate(self, relations: Iterable[Relation], curve: bool) -> list[Evaluation]:
        return [self._evaluate(r, self._asked[r], None, curve) for r in relations if self._asked[r]]

    def evaluate_gold(
        self, path: Path, view: View, relations: Iterable[Relation], curve: bool
    ) -> list[Evaluation]:
        gold = _by_relation(questions(self._base, read_gold(path, self._base, view), self._decisions))
        teachers = {r: asked if _answered(asked) >= FEWEST else [] for r, asked in self._asked.items()}
        return [self._evaluate(r, gold[r], self._lists(teachers[r]), curve) for r in relations if gold[r]]

    def train(self, relations: Iterable[Relation]) -> list[Training]:
        return [
            self._train(relation, self._asked[relation]) for relation in relations if self._asked[relation]
        ]

    def _evaluate(
        self,
        relation: Relation,
        asked: Sequence[Question],
        teachers: Sequence[JudgedList] | None,
        curve: bool,
    ) -> Evaluation:
        from lexenrich.training.evaluation import evaluate

        lists, probed = self._lists(asked), bool(self._store.live_probe(relation))
        self._progress(f"Scoring {relation}s", 0, 0)
        return evaluate(relation, lists, probed=probed, teachers=teachers, curve=curve)

    def _train(self, relation: Relation, asked: Sequence[Question]) -> Training:
        if (needs := FEWEST - _answered(asked)) > 0:
            return Training(
                relation, f"Needs {queries(needs, 'more ')} with an accepted answer.", needs=needs
            )
        from lexenrich.training.training import train

        lists, ranker = self._lists(asked), self._ranker()
        self._progress(f"Fitting the {relation} probe", 0, 0)
        return train(
            self._store, relation, lists, ranker.resources.model_name, ranker.starting(relation).version
        )

    def _lists(self, asked: Sequence[Question]) -> list[JudgedList]:
        from lexenrich.training.decided_lists import judged_lists

        return judged_lists(self._ranker(), asked, self._progress) if asked else []


def _by_relation(asked: Sequence[Question]) -> dict[Relation, list[Question]]:
    return {relation: [q for q in asked if q.query.relation is relation] for relation in Relation}


def _answered(asked: Sequence[Question]) -> int:
    return sum(bool(question.accepted) for question in asked)
