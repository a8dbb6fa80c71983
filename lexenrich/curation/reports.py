"""How a project stands: its counts, its annotators' agreement, and the rules run over all of it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from lexenrich.curation import stock
from lexenrich.curation.conflicts import conflicts
from lexenrich.curation.editions import left_behind
from lexenrich.curation.history import in_force
from lexenrich.curation.ledger import Ledger
from lexenrich.records import Synset, Verdict
from lexenrich.rules import Violation, drafts, holds, misfit, violations
from lexenrich.rules.upstream import shortcomings
from lexenrich.store.decision import Decision


@dataclass(frozen=True)
class Agreement:
    annotators: tuple[str, str]
    items: int  # those that both judged
    agreed: int
    kappa: float | None  # None when both always gave the same one answer, which chance would too


@dataclass(frozen=True)
class Status:
    wordnet: str
    counts: dict[tuple[str, Verdict], int]  # of the decisions in force
    annotators: dict[str, int]
    agreement: tuple[Agreement, ...]
    conflicts: int
    drafts: int

    @property
    def decisions(self) -> int:
        return sum(self.counts.values())


@dataclass(frozen=True)
class Findings:
    violations: tuple[Violation, ...]  # those that the installed wordnet does not have
    drafts: tuple[Synset, ...]
    conflicts: tuple[tuple[Decision, ...], ...]
    shortcomings: tuple[Violation, ...] = ()  # what upstream would send back
    left_behind: tuple[tuple[Decision, str], ...] = ()  # edits that this edition has no place for


def cohens_kappa(answers: Sequence[tuple[bool, bool]]) -> float | None:
    """Agreement beyond chance: 1 if perfect, and 0 if two coins of the same bias would do as well."""
    observed = sum(a == b for a, b in answers) / len(answers)
    first, second = (sum(side) / len(answers) for side in zip(*answers, strict=True))
    expected = first * second + (1 - first) * (1 - second)
    return None if expected == 1 else (observed - expected) / (1 - expected)


def agreement(decisions: Iterable[Decision]) -> tuple[Agreement, ...]:
    """From each annotator's own last word on an item. Resolving a conflict does not make them agree."""
    stances: dict[str, dict[str, bool | None]] = defaultdict(dict)
    for decision in decisions:
        if not decision.settles:
            stances[decision.item][decision.annotator] = decision.wants
    answers = defaultdict(list)
    for by_annotator in stances.values():
        sides = sorted((name, wants) for name, wants in by_annotator.items() if wants is not None)
        for (one, first), (other, second) in combinations(sides, 2):
            answers[one, other].append((first, second))
    return tuple(
        Agreement(pair, len(both), sum(a == b for a, b in both), cohens_kappa(both))
        for pair, both in sorted(answers.items())
    )


def status(ledger: Ledger) -> Status:
    decisions = in_force(ledger, lists=False)
    return Status(
        ledger.log.wordnet,
        dict(Counter((d.edit.relation, d.verdict) for d in decisions)),
        dict(Counter(d.annotator for d in decisions)),
        agreement(ledger.log.select("live", item=ledger.log.contested_items(), lists=False)),
        len(conflicts(ledger)),
        len(drafts(ledger.view)),
    )


def check(ledger: Ledger) -> Findings:
    state = ledger.state
    view, found = state.view, ledger.stranded()
    for decision in state.replayed.decisions.values():
        edit = decision.edit
        if decision.wants and edit.link and holds(view, edit) and (reason := misfit(view, edit)):
            found.append(Violation("fit", (decision.id,), (edit.source,), reason))
    found += violations(view, view.changed, ledger.base)
    once = {(violation.rule, frozenset(violation.synsets)): violation for violation in reversed(found)}
    return Findings(
        tuple(reversed(once.values())),
        tuple(drafts(view)),
        tuple(conflicts(ledger)),
        tuple(shortcomings(view, view.changed, stock.wants_frames(view))),
        tuple(left_behind(ledger)),
    )
