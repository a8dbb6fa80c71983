"""One synset and one relation, as rows that keep their places whatever is decided."""

from dataclasses import replace

from lexenrich.project import Project
from lexenrich.records import Action, Edit, Synset, Verdict
from lexenrich.rules import holds, offer
from lexenrich.store.decision import item_of
from lexenrich.suggestions import Candidate, CandidateKey, Doubts, Query, Suggestions
from lexenrich.tui.display.synsets import spelling
from lexenrich.tui.keyboard import now
from lexenrich.tui.workbench import relations
from lexenrich.tui.workbench.row import Row, Status
from lexenrich.wordnet.search import nearest_senses, ordered_senses

AT_A_TIME = 10  # suggestions


class Page:
    """The synset is called by `word`, if it has it: who looks for "stroll" is not asked about "amble"."""

    def __init__(self, project: Project, query: Query, word: str = "") -> None:
        self.project = project
        self.query = query
        self._word = word
        self.today: list[Row] = []
        self.suggested: list[Row] = []
        self.unlisted: list[Row] = []  # the suggestions that `more` would add
        self.seen = 0  # how many of the first suggestions have been on screen
        self.row: Row | None = None  # under the cursor
        self.ranked: Suggestions | None = None
        self.doubts: Doubts | None = None
        self.failure = ""
        self.opened = self.filled = now()
        self._sought = ""  # the item to put the cursor on when the list arrives
        self._listed: list[Candidate] = []
        self._scored: dict[CandidateKey, Candidate] = {}
        self.sync()

    def sync(self) -> None:
        """Catch up with the project. A row changes its status, but not its place."""
        view = self.project.view
        if self.query.synset not in view:  # a colleague undid its creation
            return
        self.view, self.synset = view, view[self.query.synset]
        self.name = spelling(self.synset, self._word)
        self._other_senses: dict[str, list[Synset]] = {}
        self.decisions = self.project.decisions(synset=self.synset.id, lists=False)
        self.conflicts = self.project.conflicts(self.synset.id) if self.decisions else []
        own_last = sorted(self.decisions, key=lambda d: d.annotator == self.project.annotator)
        self._decided = {decision.item: decision for decision in own_last}
        at = self.today.index(self.row) if self.row in self.today else None
        self.today = [row for row in self.today if self._stays(row.edit)]
        self.suggested = [row for row in self.suggested if self._exists(row.edit)]
        self.unlisted = [row for row in self.unlisted if self._exists(row.edit) and self._update(row).awaits]
        listed = {item_of(row.edit) for row in self.rows}
        created = {
            d.edit.target for d in self.decisions if d.item in listed and d.edit.action is Action.CREATE
        }
        added = [
            Row(edit, today=True)
            for edit in relations.links(view, self.synset, self.query.relation)
            if item_of(edit) not in listed and edit.target not in created - {None}
        ]
        if self.row not in self.rows:  # a respelt member takes the place of the old one, and the cursor
            self.row = added[0] if added and at is not None else None
        else:
            at = None
        self.today[at if at is not None else len(self.today) : at] = added
        for row in self.rows:
            self._update(row)

    def fill(self, found: Suggestions | str) -> None:
        """Take a list, which may have been ranked before the latest decisions, or the reason for none."""
        if isinstance(found, str):
            self.failure = found
            return
        self.ranked, self.failure, self.filled = found, "", now()
        self._scored = {candidate.key: candidate for candidate in found.candidates + found.current}
        self.unlisted = [Row(self._edit(candidate)) for candidate in found.candidates]
        self.sync()
        if not self.folded:
            self.more()
        self.row = self.row or next(iter(self.suggested), None)
        self.seek(self._sought)

    def doubt(self, doubts: Doubts | None) -> None:
        """Doubts stay on their rows while they are being worked out again."""
        if doubts and self.has_doubts:
            self.doubts = doubts
            by_subject = {doubt.subject: doubt for doubt in doubts.members + doubts.hypernyms}
            for row in self.today:
                row.doubt = by_subject.get(row.edit.target or row.edit.lemma)

    def more(self) -> list[Row]:
        """List the next suggestions. The unlikely ones come only when no other is left."""
        likely = [row for row in self.unlisted if row.candidate and not row.candidate.unlikely]
        added = (likely or self.unlisted)[:AT_A_TIME]
        self.unlisted = [row for row in self.unlisted if row not in added]
        self._listed += [row.candidate for row in added if row.candidate]
        self.suggested += added
        return added

    @property
    def folded(self) -> bool:
        """Whether there are more suggestions, and all of them are unlikely."""
        return bool(self.unlisted) and all(row.candidate and row.candidate.unlikely for row in self.unlisted)

    @property
    def rows(self) -> list[Row]:
        return self.today + self.suggested

    @property
    def shown(self) -> Suggestions | None:
        """The list as far as it has been on screen."""
        return self.ranked and replace(self.ranked, candidates=tuple(self._listed[: self.seen]))

    @property
    def has_doubts(self) -> bool:
        return bool(self.today) and self.query.relation in (relations.FOR_MEMBERS, relations.FOR_PARENTS)

    @property
    def parent(self) -> str | None:
        """The one that the relation's question names, if it names one."""
        parents = self.synset.linked("hypernym") if relations.names_a_parent(self.query.relation) else ()
        return self.query.hypernym if self.query.hypernym in parents else next(iter(parents), None)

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

    def seek(self, item: str) -> None:
        """Put the cursor on this item, unfolding it or waiting for the list if need be."""
        while any(item_of(row.edit) == item for row in self.unlisted):
            self.more()
        self.row = next((row for row in self.rows if item_of(row.edit) == item), self.row)
        self._sought = item

    def lacks(self, item: str) -> bool:
        """Whether the list has come with no row for this item, though it is undecided."""
        listed = item in self._decided or any(item_of(row.edit) == item for row in self.rows)
        return self.ranked is not None and not listed

    def senses(self, row: Row) -> list[str | None]:
        """The synsets that a row's word could stand for. None is a new one."""
        relation = self.query.relation
        if relation is relations.FOR_MEMBERS:
            return []
        pos = relations.target_pos(self.synset, relation)
        borrowed = row.edit.target is not None and not self.view[row.edit.target].members
        ids = ordered_senses(self.view.english if borrowed else self.view, row.edit.lemma, pos)
        found: list[str | None] = [id for id in ids if id != self.synset.id]
        if relation is relations.FOR_CHILDREN and not borrowed:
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
        if query.relation is relations.BETWEEN_WORDS:
            opposes = candidate.source_lemma or self.synset.name
        return Edit(Action.ADD, query.relation, query.synset, candidate.target, candidate.lemma, opposes)

    def _exists(self, edit: Edit) -> bool:
        return (edit.target or edit.source) in self.view

    def _stays(self, edit: Edit) -> bool:
        """A link that was removed stays in sight. One that was undone never was."""
        decision = self._decided.get(item_of(edit))
        return holds(self.view, edit) or (decision is not None and not decision.wants and self._exists(edit))

    def _update(self, row: Row) -> Row:
        edit = row.edit
        row.candidate = self._scored.get(CandidateKey.of(edit.target, edit.lemma))
        row.decision = decision = self._decided.get(item_of(edit))
        replaces = None if row.today else offer(self.view, edit)
        row.replaces = replaces or ()
        if row.today:
            row.status = Status.REMOVED if not holds(self.view, edit) else Status.OPEN
            row.marked &= row.status is Status.OPEN
        elif decision and decision.verdict is not Verdict.SKIP:
            row.status = Status.ACCEPTED if decision.wants else Status.REJECTED
        elif replaces is None:
            row.status = Status.PRESENT if holds(self.view, edit) else Status.RULED_OUT
        else:
            row.status = Status.SKIPPED if decision else Status.OPEN
        return row
