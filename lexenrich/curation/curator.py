"""Everything that a curator can decide. Each write returns its group's rows once they are on disk."""

from collections.abc import Sequence
from pathlib import Path

from lexenrich.curation import (
    conflicts,
    editions,
    groups,
    history,
    importing,
    lists,
    naming,
    reports,
    reshaping,
)
from lexenrich.curation.ledger import Ledger
from lexenrich.errors import InputError
from lexenrich.records import Action, Relation, Verdict
from lexenrich.rules import redundant_links
from lexenrich.store.decision import Decision, link_of
from lexenrich.store.store import Store
from lexenrich.suggestions import Suggestions
from lexenrich.wordnet.choice import available
from lexenrich.wordnet.view import View


class Curator:
    """The half of `Project` that needs no model. A synset is named by its id or its ILI."""

    def __init__(self, store: Store, annotator: str) -> None:
        self.store = store
        self.annotator = annotator
        self._ledger = Ledger(store, annotator, store.wordnet)

    @property
    def wordnet(self) -> str:
        """As `ID:VERSION`."""
        return self.store.wordnet

    @property
    def base(self) -> View:
        """The wordnet as installed."""
        return self._ledger.base

    @property
    def view(self) -> View:
        """The wordnet with the accepted edits, those of other processes included."""
        return self._ledger.view

    def decide(
        self,
        synset: str,
        relation: str,
        target: str | None,
        verdict: str,
        *,
        replace: Sequence[str] = (),
        drop_redundant: bool = False,
        instead_of: Sequence[str] = (),
        source_lemma: str | None = None,
        target_lemma: str | None = None,
        hypernym: str | None = None,
        definition: str = "",
        example: str = "",
        shown: Suggestions | None = None,
        note: str = "",
    ) -> list[Decision]:
        """Accept, reject or skip `target`: a synset, or a word for a synonym or a new hyponym.

        `replace` names the parents or members that go in the same edit, and `shown` the list answered.
        `instead_of` is the right word in the wrong place, which goes too: ("synonym", "hound"), or for an
        antonym also its two lemmas.
        """

        def build(view: View) -> list[Decision]:
            edit = naming.addition(
                view,
                synset,
                naming.choice(Relation, relation),
                target or target_lemma or "",
                source_lemma=source_lemma,
                target_lemma=target_lemma,
                hypernym=hypernym or (shown.query.hypernym if shown else None),
                definition=definition,
                example=example,
            )
            old = [replace] if isinstance(replace, str) else replace
            first, *rest = groups.decide(
                self._ledger, edit, naming.choice(Verdict, verdict), old, drop_redundant
            )
            moved = reshaping.dismiss(self._ledger, first, shown, *instead_of) if instead_of else []
            return [lists.with_list(first, shown), *rest, *moved]

        return self._ledger.record(build, note)

    def replacements(self, synset: str, relation: str, target: str) -> tuple[tuple[str, str], ...]:
        """The (child, parent) links that accepting this would make redundant."""
        view = self.view
        joined = link_of(naming.addition(view, synset, naming.choice(Relation, relation), target))
        return redundant_links(view, *joined) if joined else ()

    def remove(
        self,
        synset: str,
        relation: str,
        target: str,
        *,
        source_lemma: str | None = None,
        target_lemma: str | None = None,
        note: str = "",
    ) -> list[Decision]:
        """Take out a link or a member."""
        what = synset, naming.choice(Relation, relation), target, (source_lemma, target_lemma)
        return self._ledger.record(lambda _: groups.remove(self._ledger, *what), note)

    def reverse(self, child: str, parent: str, *, note: str = "") -> list[Decision]:
        """Turn a link round, so that the parent becomes a kind of its child."""
        return self._ledger.record(lambda _: reshaping.reverse(self._ledger, child, parent), note)

    def insert(
        self, middle: str, parent: str, child: str, definition: str = "", example: str = "", *, note: str = ""
    ) -> list[Decision]:
        """Put a synset, or a new word, between a parent and its child."""
        what = middle, parent, child, definition, example
        return self._ledger.record(lambda _: reshaping.insert(self._ledger, *what), note)

    def create(
        self, word: str, parent: str, definition: str = "", example: str = "", *, note: str = ""
    ) -> list[Decision]:
        """A new synset, whose id is the first row's `edit.target`. With no definition it is a draft."""
        if naming.addition(self.view, parent, Relation.HYPONYM, word).action is not Action.CREATE:
            raise InputError(f"{word!r} names a synset. Give the word for the new one.")
        return self.decide(
            parent, "hyponym", word, "accept", definition=definition, example=example, note=note
        )

    def define(self, draft: str, definition: str, example: str = "", *, note: str = "") -> list[Decision]:
        """Give a synset made in this project its definition, or another."""
        return self._ledger.record(lambda _: reshaping.define(self._ledger, draft, definition, example), note)

    def reject_rest(self, shown: Suggestions, *, note: str = "") -> list[Decision]:
        """Reject every candidate of the list that is still undecided."""
        return self._ledger.record(lambda _: lists.reject_rest(self._ledger, shown), note)

    def mark(
        self, synset: str, relation: str, verdict: str, *, drop_members: bool = False, note: str = ""
    ) -> list[Decision]:
        """Skip or confirm a synset as a whole, or say that the language has no word for it (gap)."""
        what = synset, naming.choice(Relation, relation), naming.choice(Verdict, verdict), drop_members
        return self._ledger.record(lambda _: groups.mark(self._ledger, *what), note)

    def undo(self, group: str | None = None, *, cascade: bool = False, note: str = "") -> list[Decision]:
        """Take back a group, by default the annotator's last; with `cascade`, those that need it too."""
        return history.undo(self._ledger, group, cascade, note)

    def revise(self, group: str, verdict: str | None = None, note: str | None = None) -> list[Decision]:
        """Change the verdict or the note of a past group, named by its id or by one of its decisions'."""
        changed = naming.choice(Verdict, verdict) if verdict else None
        return self._ledger.record(lambda _: history.revise(self._ledger, group, changed, note))

    def decisions(
        self,
        *,
        synset: str | None = None,
        relation: str | None = None,
        verdict: str | None = None,
        annotator: str | None = None,
    ) -> list[Decision]:
        """Those in force, oldest first. `synset` may be either end, and `relation` is then seen from it."""
        relation = relation and naming.choice(Relation, relation)
        verdict = verdict and naming.choice(Verdict, verdict)
        return history.in_force(self._ledger, synset, relation, verdict, annotator)

    def conflicts(self) -> list[tuple[Decision, ...]]:
        return conflicts.conflicts(self._ledger)

    def why_conflict(self, conflict: tuple[Decision, ...]) -> str:
        return conflicts.reason(self._ledger, conflict)

    def resolve(self, decision_id: str, *, note: str = "") -> list[Decision]:
        """End a conflict in favour of one of its decisions."""
        return self._ledger.record(lambda _: conflicts.resolve(self._ledger, decision_id), note)

    def status(self) -> reports.Status:
        return reports.status(self._ledger)

    def check(self) -> reports.Findings:
        return reports.check(self._ledger)

    def import_file(self, path: str | Path) -> importing.Imported:
        """Merge a colleague's project file, or a table: all of it or nothing."""
        return importing.import_file(self._ledger, Path(path).expanduser())

    def move_to(self, wordnet: str) -> editions.Moved:
        """Carry the decisions over to another installed edition."""
        ledger = Ledger(self.store, self.annotator, available(wordnet))
        moved = editions.move(self._ledger, ledger)
        self._ledger = ledger
        return moved
