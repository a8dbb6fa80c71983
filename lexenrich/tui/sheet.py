"""One synset and one relation, as rows that keep their places whatever is decided."""

from dataclasses import replace
from itertools import islice

from lexenrich.project import Project
from lexenrich.records import Action, Edit, Relation, Synset, Verdict
from lexenrich.review.queues.chosen import contested
from lexenrich.rules import holds, offer
from lexenrich.store.decision import item_of
from lexenrich.suggestions import Candidate, CandidateKey, Query, Suggestions
from lexenrich.tui.keyboard import now
from lexenrich.tui.row import Row, State, links, spelling, target_pos
from lexenrich.wordnet.search import nearest_senses, ordered_senses

PAGE = 10


class Sheet:
    """The synset is called by `word`, if it has it: who looks for "stroll" is not asked about "amble"."""

    def __init__(self, project: Project, query: Query, word: str = "") -> None:
        self.project = project
        self.query = query
        self._word = word
        self.today: list[Row] = []
        self.suggested: list[Row] = []
        self.row: Row | None = None  # under the cursor
        self.ranked: Suggestions | None = None
        self.failure = ""
        self.opened = self.filled = now()
        self.sought = ""  # the item to put the cursor on when the list arrives
        self._listed: list[Candidate] = []
        self._scored: dict[CandidateKey, Candidate] = {}
        self.sync()

    def sync(self) -> None:
        """Catch up with the project. A row changes its state, but not its place."""
        view = self.project.view
        if self.query.synset not in view:  # a colleague undid its creation
            return
        self.view, self.synset = view, view[self.query.synset]
        self.name = spelling(self.synset, self._word)
        self._other_senses: dict[str, list[Synset]] = {}
        self.decisions = self.project.store.log.select("standing", synset=[self.synset.id], lists=False)
        self.conflicts = contested(self.project, [self.synset.id]) if self.decisions else []
        own_last = sorted(self.decisions, key=lambda d: d.annotator == self.project.annotator)
        self._decided = {decision.item: decision for decision in own_last}
        self.today = [row for row in self.today if self._stays(row.edit)]
        self.suggested = [row for row in self.suggested if (row.edit.target or self.synset.id) in view]
        listed = {item_of(row.edit) for row in self.rows}
        created = {
            d.edit.target for d in self.decisions if d.item in listed and d.edit.action is Action.CREATE
        }
        self.today += [
            Row(edit, today=True)
            for edit in links(view, self.synset, self.query.relation)
            if item_of(edit) not in listed and edit.target not in created - {None}
        ]
        for row in self.rows:
            self._update(row)
        if self.row not in self.rows:
            self.row = None

    def fill(self, found: Suggestions | str) -> None:
        """Take a list, which may have been ranked before the latest decisions, or the reason for none."""
        if isinstance(found, str):
            self.failure = found
            return
        self.ranked, self.failure, self.filled = found, "", now()
        self._scored = {candidate.key: candidate for candidate in found.candidates + found.current}
        for row in self.today:
            self._update(row)
        self.more()
        if not self.point_at(self.sought):
            self.row = self.row or next(iter(self.suggested), None)

    def more(self) -> list[Row]:
        """List the next suggestions that are still open."""
        ranked = self.ranked.candidates if self.ranked else ()
        fresh = (c for c in ranked if c not in self._listed and (c.target or self.synset.id) in self.view)
        rows = (self._update(Row(self._edit(candidate))) for candidate in fresh)
        added = list(islice((row for row in rows if row.awaits), PAGE))
        self._listed += [row.candidate for row in added if row.candidate]
        self.suggested += added
        return added

    @property
    def rows(self) -> list[Row]:
        return self.today + self.suggested

    @property
    def shown(self) -> Suggestions | None:
        return self.ranked and replace(self.ranked, candidates=tuple(self._listed))

    @property
    def manner_hypernym(self) -> str | None:
        return self.query.hypernym or next(iter(self.synset.linked("hypernym")), None)

    def move(self, step: int) -> None:
        """With no cursor yet, it starts from between today's links and the suggestions."""
        if rows := self.rows:
            at = rows.index(self.row) if self.row else len(self.today) - (step > 0)
            self.row = rows[max(0, min(at + step, len(rows) - 1))]

    def advance(self) -> None:
        """On to the next suggestion that awaits a verdict."""
        if self.row in self.suggested:
            later = self.suggested[self.suggested.index(self.row) + 1 :]
            self.row = next((row for row in later if row.awaits), self.row)

    def point_at(self, item: str) -> bool:
        found = next((row for row in self.rows if item_of(row.edit) == item), None)
        self.row = found or self.row
        return found is not None

    def has_decided(self, item: str) -> bool:
        return item in self._decided

    def senses(self, row: Row) -> list[str | None]:
        """The synsets that a row's word could stand for. None is a new one."""
        relation = self.query.relation
        if relation is Relation.SYNONYM:
            return []
        pos = target_pos(self.synset, relation)
        borrowed = row.edit.target is not None and not self.view[row.edit.target].members
        ids = ordered_senses(self.view.english if borrowed else self.view, row.edit.lemma, pos)
        found: list[str | None] = [id for id in ids if id != self.synset.id]
        if relation is Relation.HYPONYM and not borrowed:
            found.append(None)
        return found if row.edit.target in found else [row.edit.target, *found]

    def other_senses(self, word: str) -> list[Synset]:
        if word not in self._other_senses:
            self._other_senses[word] = nearest_senses(self.view, word, self.synset)
        return self._other_senses[word]

    def switch(self, row: Row, target: str | None) -> None:
        lemma = spelling(self.view[target], row.edit.lemma) if target else row.edit.lemma
        row.edit = replace(row.edit, target=target, lemma=lemma)
        self.sync()

    def _edit(self, candidate: Candidate) -> Edit:
        query, opposes = self.query, ""
        if query.relation is Relation.ANTONYM:
            opposes = candidate.source_lemma or self.synset.name
        return Edit(Action.ADD, query.relation, query.synset, candidate.target, candidate.lemma, opposes)

    def _stays(self, edit: Edit) -> bool:
        """A link that was removed stays in sight. One that was undone never was."""
        known = item_of(edit) in self._decided and (edit.target or edit.source) in self.view
        return known or holds(self.view, edit)

    def _update(self, row: Row) -> Row:
        edit = row.edit
        row.candidate = self._scored.get(CandidateKey.of(edit.target, edit.lemma))
        row.decision = decision = self._decided.get(item_of(edit))
        replaces = None if row.today else offer(self.view, edit)
        row.replaces = replaces or ()
        if row.today:
            row.state = State.REMOVED if not holds(self.view, edit) else State.OPEN
            row.marked &= row.state is State.OPEN
        elif decision and decision.verdict is not Verdict.SKIP:
            row.state = State.ACCEPTED if decision.wants else State.REJECTED
        elif replaces is None:
            row.state = State.PRESENT if holds(self.view, edit) else State.RULED_OUT
        else:
            row.state = State.SKIPPED if decision else State.OPEN
        return row
