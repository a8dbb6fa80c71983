"""Edits that create a synset for a word of the dictionary, under the parent that `place` gives it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from lexenrich.records import Relation
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.review.workspace import Workspace
from lexenrich.wordnet.view import View

if TYPE_CHECKING:
    from lexenrich.placing.concepts import Placed

_WORDS = 2000  # the most promising, which are ranked


class MissingConcepts:
    """A task is a word, its part of speech and the number of its sense: `podcast n 1`."""

    name = "missing concepts"
    kinds = (Kind.MISSING_CONCEPT,)
    relation = Relation.HYPERNYM

    def __init__(self, project: Workspace) -> None:
        self._project = project

    def tasks(self, view: View) -> Iterable[tuple[float, str]]:
        from lexenrich.placing import concepts

        resources = self._project.ranker.resources
        for sense, promise in concepts.promising(resources)[:_WORDS]:
            number = concepts.sense_number(resources.sense_indexes[resources.code].dictionary, sense)
            yield promise, f"{sense.word} {sense.pos} {number}"

    def takes(self, view: View, synset: str) -> bool:
        return False

    def score(self, view: View, tasks: Sequence[str]) -> Iterator[list[ProposedEdit]]:
        from lexenrich.placing import concepts

        resources = self._project.ranker.resources
        dictionary = resources.sense_indexes[resources.code].dictionary
        senses = [
            concepts.numbered_sense(dictionary, word, pos, int(n)) for word, pos, n in map(str.split, tasks)
        ]
        lists = self._project.place_many(((x.word, x.gloss, x.pos) for x in senses), None, remember=False)
        placed = {
            task: concepts.Placed(sense, found, found.candidates[0])
            for task, sense, found in zip(tasks, senses, lists, strict=True)
            if found.candidates and not view.knows(sense.word, sense.pos)
        }
        scores = concepts.acceptance(resources, list(placed.values()))
        edits = {
            task: _edit_of(view, each, score)
            for (task, each), score in zip(placed.items(), scores, strict=True)
        }
        return ([edits[task]] if task in edits else [] for task in tasks)


def _edit_of(view: View, placed: Placed, score: float) -> ProposedEdit:
    sense, found, parent = placed
    why = ["The dictionary has the word, and the wordnet lacks it."]
    if parent.evidence.span:
        why.append(f"Its definition says “{sense.gloss[slice(*parent.evidence.span)]}”.")
    elif parent.evidence.voters:
        why.append(f"“{view[parent.evidence.voters[0]].name}” is near in meaning, and has this parent.")
    why += [f"It may only be another word for “{x.lemma}”." for x in found.homes[:1]]
    return ProposedEdit(
        Kind.MISSING_CONCEPT,
        parent.target or "",
        Relation.HYPONYM,
        "create",
        sense.word,
        score=score,
        why=" ".join(why),
        meaning=sense.gloss,
        model=found.model,
        ranker=found.ranker,
    )
