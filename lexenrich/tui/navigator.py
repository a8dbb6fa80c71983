"""Where the curator goes: to a synset, a relation or the next item, with its list asked for ahead."""

from functools import partial

from lexenrich.errors import LexenrichError
from lexenrich.project import Project
from lexenrich.records import POS_NAMES, Action, Edit, Relation, Synset
from lexenrich.review.queues import Item, Queue
from lexenrich.store.decision import item_of
from lexenrich.suggestions import Query
from lexenrich.tui import bookmark
from lexenrich.tui.background import Background
from lexenrich.tui.board import Board
from lexenrich.tui.flow import follow
from lexenrich.tui.lines import CAUTION
from lexenrich.tui.picker import Picker
from lexenrich.tui.rounds import Round, choose_queue
from lexenrich.tui.sheet import Sheet
from lexenrich.tui.suggester import Suggester
from lexenrich.wordnet.search import ordered_senses

_WITHOUT_A_SHEET = (
    "search",
    "queues",
    "item",
    "history",
    "place",
    "undo",
    "back",
    "evaluate",
    "train",
    "export",
)


class Navigator(Board):
    def __init__(self, project: Project, background: Background) -> None:
        super().__init__(project)
        self.background = background
        self.suggester = Suggester(project, background, self._take_list, partial(self.report, "index"))
        self._chosen = Relation.HYPERNYM  # the relation last asked for, which a synset may not have
        self._trail: list[Query] = []
        self._word = ""  # by which the curator came to the synset; [ and ] go through its senses

    def resume(self, place: bookmark.Bookmark, start: str | None) -> None:
        """Open what the command line named, or else the bookmark, or else the search box."""
        self._chosen = place.relation
        named = self.project.view.find(start or place.synset or "")
        senses = [named] if named else self.project.lookup(start) if start else []
        if len(senses) == 1:
            self._word = start or ""
            self.visit(senses[0].id, place.relation)
        if place.queue and not start:
            try:
                self._begin(self.project.queue(*place.queue), at_once=not named)
            except LexenrichError as error:
                self.refuse(str(error))
        if not (self.sheet or self.round):
            self.action_search(start or "")
        self.call_after_refresh(self.suggester.start)

    def place(self) -> bookmark.Bookmark:
        queue = self.round.queue if self.round else None
        opened = (queue.name, queue.argument, queue.relation) if queue else None
        return bookmark.Bookmark(
            self.sheet.synset.id if self.sheet else None, self._relation, opened, self.app.theme
        )

    def report(self, who: str, task: str, done: int, total: int) -> None:
        """With `who` bound, a `Progress` for any thread. The top line shows it until `task` is empty."""
        text = f"{task} {done / total:.0%}" if total else task
        if self.activities.get(who) != text:
            self.activities = {**self.activities, who: text}
            self.background.tell(self.redraw)

    def visit(self, id: str, relation: Relation | None = None, hypernym: str | None = None) -> None:
        """Open a synset. With no relation named, it stays the same where that makes sense."""
        view = self.project.view
        if id not in view:
            self.refuse(f"{id} is no longer in the wordnet.")
            return
        synset = view[id]
        self._chosen = relation or self._chosen
        relation = relation or (self._chosen if synset.members else Relation.SYNONYM)
        if synset.pos not in relation.parts_of_speech:
            relation = Relation.HYPERNYM if synset.pos == "n" else Relation.SYNONYM
        if self.sheet and self.sheet.query.synset != id:
            self._trail.append(self.sheet.query)
        if self.round:
            self.round.waiting = False
        self.sheet = Sheet(self.project, Query(id, relation, hypernym), self._word)
        self.rewind()
        self._look_ahead()
        self.say()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.sheet is not None or action in _WITHOUT_A_SHEET

    @property
    def _relation(self) -> Relation:
        return self.sheet.query.relation if self.sheet else self._chosen

    @property
    def _sheet(self) -> Sheet:
        assert self.sheet  # `check_action` has seen to it
        return self.sheet

    def _look_ahead(self) -> None:
        if sheet := self.sheet:
            items = self.round.upcoming() if self.round else []
            others = [Query(sheet.synset.id, r) for r in Relation if sheet.synset.pos in r.parts_of_speech]
            if self.round and self.round.is_short(items):
                others = []  # the scan for the next items runs only while no list is wanted
            self.suggester.want([sheet.query, *(Query(i.synset, i.relation) for i in items), *others])
        self._take_list()

    def _take_list(self) -> None:
        sheet = self.sheet
        if sheet and not sheet.ranked and (found := self.suggester.ready(sheet.query)):
            sheet.fill(found)
        self.redraw()

    def action_relation(self, name: str) -> None:
        sheet, relation = self._sheet, Relation(name)
        parents = sheet.synset.linked("hypernym")
        if sheet.synset.pos not in relation.parts_of_speech:
            kinds = " and ".join(f"{POS_NAMES[pos]}s" for pos in relation.parts_of_speech)
            self.say(f"Only {kinds} have a {relation}.")
        elif relation is not self._relation:
            self.visit(sheet.synset.id, relation)
        elif relation is Relation.MANNER and len(parents) > 1 and sheet.manner_hypernym in parents:
            following = parents[(parents.index(sheet.manner_hypernym) + 1) % len(parents)]
            self.visit(sheet.synset.id, relation, following)

    def action_next_relation(self, step: int) -> None:
        possible = [relation for relation in Relation if self._sheet.synset.pos in relation.parts_of_speech]
        self.action_relation(possible[(possible.index(self._relation) + step) % len(possible)])

    def action_search(self, text: str = "") -> None:
        def found(synset: Synset | None) -> None:
            if synset:
                self._word = picker.matched(synset) or picker.text
                self.visit(synset.id)

        advice = [
            "Inflected forms are found too, and accents can be left out.",
            "",
            "Or press esc, then W for a work queue or ? for help.",
        ]
        if self.project.uses_starter:
            advice += ["", "This is the small starter wordnet. For a real one, run: lexenrich add oewn:2024"]
        where = self.whereabouts(self.app.size.width - 12)
        picker = Picker(self.project.view, "Search", text=text, advice=advice, aside=where)
        self.app.push_screen(picker, found)

    def action_visit(self) -> None:
        row = self._sheet.row
        if row and row.target:
            self._word = row.edit.lemma
            self.visit(row.target)
        elif row:
            self.action_search(row.edit.lemma)

    def action_back(self) -> None:
        view = self.project.view
        trail = [query for query in self._trail if query.synset in view]
        if not trail:
            self.say("There is nowhere to go back to.")
            return
        self.visit(trail[-1].synset, trail[-1].relation)
        self._trail = trail[:-1]

    def action_homonym(self, step: int) -> None:
        sheet = self._sheet
        side = sheet.view if sheet.synset.members else sheet.view.english
        if sheet.synset.id not in side.senses(self._word):
            self._word = sheet.synset.name
        senses = ordered_senses(side, self._word) or [sheet.synset.id]
        at = (senses.index(sheet.synset.id) + step) % len(senses)
        self.visit(senses[at])
        self.say(f"Sense {at + 1} of {len(senses)} of “{self._word}”.")

    def action_queues(self) -> None:
        synset = self.sheet.synset if self.sheet else None
        follow(self.app, lambda: choose_queue(self.project, synset, self._relation), self._begin, self.refuse)

    def action_item(self, step: int) -> None:
        if not self.round:
            self.action_queues()
        elif step > 0:
            self.say(self._next_item())
        elif item := self.round.backward():
            self.visit(item.synset, item.relation)
        else:
            self.say("This is the first item that you have seen.")

    def _begin(self, queue: Queue | None, at_once: bool = True) -> None:
        if self.round:
            self.round.close()
        self.round = Round(queue, self.background, self.suggester.idle, self._scanned) if queue else None
        if self.round and self.sheet and not at_once:
            self.round.item = Item(self.sheet.synset.id, self._relation)
        self.say(self._next_item() if self.round and at_once else "")

    def _next_item(self) -> str:
        """Go to it, or say why not."""
        assert self.round
        if item := self.round.forward():
            self.visit(item.synset, item.relation)
            if item.member:
                self._sheet.point_at(item_of(Edit(Action.ADD, item.relation, item.synset, None, item.member)))
            return ""
        if self.round.waiting:
            self.suggester.want([])
            # The item will come at no set moment, so nothing stays on screen that a key could be meant for.
            self._trail += [self.sheet.query] if self.sheet else []
            self.sheet = None
            return ""
        return "" if self.round.failure else "Nothing is left in this queue. W chooses another."

    def _scanned(self) -> None:
        if self.round and self.round.waiting and (ended := self._next_item()):
            self.say(ended)
        if self.round and self.round.queue.complete and (unknown := self.round.queue.warnings):
            more = f" Nor are {len(unknown) - 1:,} more lines." if unknown[1:] else ""
            self.say(unknown[0] + more, CAUTION)
        self._look_ahead()
