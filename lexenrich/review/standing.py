"""Where the project's decisions leave the sweep: which results are outdated, and which edits still open."""

from collections import defaultdict

from lexenrich.cache import digest
from lexenrich.records import Relation, Verdict
from lexenrich.review import answers
from lexenrich.review.proposals import ProposedEdit
from lexenrich.review.workspace import Workspace
from lexenrich.store.decision import Decision, is_mark, seen_from
from lexenrich.store.log import START


class Standing:
    """As of the last `refresh`, whose cost follows what was decided since the one before."""

    def __init__(self, project: Workspace) -> None:
        self._project = project
        self.view = project.base
        self.probes: dict[Relation | None, str] = {}
        self._position = START
        self._decisions: dict[str, list[Decision]] = {}  # by the synset at either end
        self._stamps: dict[str, dict[Relation | None, str]] = {}

    def refresh(self) -> set[str]:
        """Catch up with the project file, and give the synsets that were touched meanwhile."""
        store = self._project.store
        self.probes = {p.relation: f"{p.version} {p.created}" for p in store.probes(only_live=True)}
        position, touched = self._project.touched_since(self._position)
        if position == self._position:
            return set()
        before, view = self.view.changed, self._project.view
        decisions = defaultdict(list)
        for decision in store.log.select("standing", synset=touched, lists=False):
            for id in decision.edit.synsets:
                decisions[id].append(decision)
        self._decisions |= {id: decisions[id] for id in touched}
        touched |= {id for id, synset in view.changed.items() if before.get(id, False) is not synset}
        touched |= before.keys() - view.changed.keys()
        self.view, self._position = view, position
        self._stamps |= {id: {} for id in touched}
        return touched

    @property
    def touched(self) -> set[str]:
        """Every synset that a decision has been about."""
        return set(self._stamps)

    def stamp(self, relation: Relation | None, task: str) -> str:
        """What the project adds to a task's score: its synset, the verdicts on its list, and the probe."""
        probe = self.probes.get(relation, "")
        if (stamps := self._stamps.get(task)) is None:
            return probe
        if relation not in stamps:
            base = self._project.base
            now, installed = (view[task] if task in view else None for view in (self.view, base))
            decided = sorted({d.item for d in self._on(task, relation) if d.wants is not None})
            stamps[relation] = digest(now, decided) if decided or now != installed else ""
        return probe + stamps[relation]

    def is_open(self, edit: ProposedEdit) -> bool:
        """Whether nobody has decided it, and it can be made as it reads."""
        settled = any(d.verdict is not Verdict.SKIP for d in self.decisions(edit, marks=True))
        overruled = any(answers.overrules(d, edit) for d in self._decisions.get(edit.synset, ()))
        return not settled and not overruled and answers.applies(self.view, edit)

    def decisions(self, edit: ProposedEdit, *, marks: bool = False) -> list[Decision]:
        """Those on the edit, oldest first; with `marks`, also those on its synset's relation as a whole."""
        decisions = self._decisions.get(edit.synset, ())
        return [
            d
            for d in decisions
            if answers.is_answer(d, edit) or (marks and is_mark(d.edit) and d.edit.relation is edit.relation)
        ]

    def _on(self, synset: str, relation: Relation | None) -> list[Decision]:
        return [d for d in self._decisions.get(synset, ()) if seen_from(d.edit, synset) is relation]
