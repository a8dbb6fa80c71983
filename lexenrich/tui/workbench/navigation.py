"""Where the curator goes: to a synset, a relation or the next item, with its list asked for ahead."""

from collections.abc import Callable

from lexenrich.errors import InputError, NotFoundError
from lexenrich.project import Project
from lexenrich.records import POS_NAMES, Edit, Relation
from lexenrich.review.queues import Item, Queue
from lexenrich.store.decision import Decision, item_of
from lexenrich.suggestions import Query
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.flow import Outcome
from lexenrich.tui.display.lines import CAUTION
from lexenrich.tui.review.sweeping import BackgroundSweep
from lexenrich.tui.workbench.bookmark import Bookmark
from lexenrich.tui.workbench.page import Page
from lexenrich.tui.workbench.queues import OpenQueue
from lexenrich.tui.workbench.relations import FOR_MEMBERS, member_edit, relations_of
from lexenrich.tui.workbench.suggester import Suggester
from lexenrich.wordnet.search import ordered_senses


class Navigation:
    """The page on show, the way to it, and the work that goes on for what may come next.

    A step that has something to tell the curator returns it. `changed` is called when a result arrives.
    """

    def __init__(self, project: Project, background: Background, changed: Callable[[], None]) -> None:
        self.project, self.background, self._changed = project, background, changed
        self.suggester = Suggester(project, background, self._arrived)
        self.sweep = BackgroundSweep(project, background, lambda: self.suggester.settled)
        self.page: Page | None = None
        self.queue: OpenQueue | None = None
        self._word = ""  # by which the curator came to the synset; [ and ] go through its senses
        self._chosen = next(iter(Relation))  # the relation last asked for, which a synset may not have
        self._trail: list[Query] = []

    @property
    def current(self) -> Page:
        if self.page is None:
            raise InputError("No synset is open. / searches for one.")
        return self.page

    @property
    def relation(self) -> Relation:
        return self.page.query.relation if self.page else self._chosen

    def resume(self, place: Bookmark, start: str | None) -> str:
        self._chosen = place.relation
        named = self.project.view.find(start or place.synset or "")
        senses = [named] if named else self.project.lookup(start) if start else []
        if len(senses) == 1:
            self.visit(senses[0].id, place.relation, word=start or "")
        return self.begin(self.project.queue(*place.queue), not named) if place.queue and not start else ""

    def bookmark(self, theme: str) -> Bookmark:
        queue = self.queue.queue if self.queue else None
        opened = (queue.name, queue.argument, queue.relation) if queue else None
        return Bookmark(
            self.page.synset.id if self.page else None, self.relation, opened, theme, self.sweep.reviewing
        )

    def visit(
        self, id: str, relation: Relation | None = None, hypernym: str | None = None, word: str = ""
    ) -> Page:
        """Open a synset. With no relation named, it stays the same where that makes sense."""
        view = self.project.view
        if id not in view:
            raise NotFoundError(f"{id} is no longer in the wordnet.")
        self._chosen, self._word = relation or self._chosen, word or self._word
        relation = relation or (self._chosen if view[id].members else FOR_MEMBERS)
        if relation not in relations_of(view[id]):
            relation = relations_of(view[id])[0]
        if self.page and self.page.query.synset != id:
            self._trail.append(self.page.query)
        if self.queue:
            self.queue.waiting = False
        self.page = Page(self.project, Query(id, relation, hypernym), self._word)
        self.look_ahead()
        return self.page

    def visit_edit(self, edit: Edit) -> None:
        """Open the page that an edit belongs on, with the cursor on it."""
        relation = edit.relation if isinstance(edit.relation, Relation) else None
        page = self.page
        if not page or page.query.synset != edit.source or relation not in (None, self.relation):
            page = self.visit(edit.source, relation, edit.hypernym)
        if self.queue and (item := Item(edit.source, self.relation)) in self.queue.queue:
            self.queue.item = item  # so that the next is the one that the curator was taken from
        page.seek(item_of(edit))

    def revisit(self, decision: Decision) -> None:
        if decision.edit.source in self.project.view:
            self.visit_edit(decision.edit)
            if decision.score is not None and self.current.lacks(decision.item):
                self.rank_again()  # the list was ranked without it
                self.current.seek(decision.item)

    def look_ahead(self) -> None:
        """Ask for the list on show, then for those that may be next, and take what has arrived."""
        if not (page := self.page):
            return
        items = self.queue.upcoming() if self.queue else []
        others = [Query(page.synset.id, relation) for relation in relations_of(page.synset)]
        if self.queue and self.queue.is_short(items):
            others = []  # the scan for the next items runs only while no list is wanted
        doubted = [page.synset.id] if page.has_doubts else []
        self.suggester.want([page.query, *doubted, *(Query(i.synset, i.relation) for i in items), *others])
        self._take_results()

    def _take_results(self) -> None:
        if page := self.page:
            if not page.ranked and (found := self.suggester.suggestions(page.query)):
                page.fill(found)
            page.doubt(self.suggester.doubts(page.synset.id))

    def rank_again(self) -> None:
        query = self.current.query
        self.suggester.forget(lambda wish: wish in (query, query.synset))
        self.suggester.retry()
        self.visit(query.synset, query.relation, query.hypernym)

    def catch_up(self, outcome: Outcome) -> None:
        """Lists that are ready stay so, but for those of the synsets that changed."""
        view, page = self.project.view, self.page
        ends = {id for decision in outcome.decisions for id in decision.edit.synsets}
        if self.queue:
            self.queue.queue.review(ends)
        if outcome.undone or not page or page.view.key != view.key:
            shown = page and page.query
            self.suggester.forget(lambda x: x != shown and (x if isinstance(x, str) else x.synset) in ends)
        if page and page.query.synset not in view:
            self.page = None
            self.back()
        elif page:
            page.sync()
        self.look_ahead()

    def switch_relation(self, relation: Relation) -> str:
        """The relation on show, asked for again, goes on to the next parent that its question can name."""
        page = self.current
        if relation not in relations_of(page.synset):
            kinds = " and ".join(f"{POS_NAMES[pos]}s" for pos in relation.parts_of_speech)
            return f"Only {kinds} have a {relation}."
        if relation is not self.relation:
            self.visit(page.synset.id, relation)
        elif page.parent and len(parents := page.view.hypernyms(page.synset.id)) > 1:
            self.visit(page.synset.id, relation, parents[(parents.index(page.parent) + 1) % len(parents)])
        return ""

    def back(self) -> str:
        view = self.project.view
        trail = [query for query in self._trail if query.synset in view]
        if not trail:
            return "There is nowhere to go back to."
        self.visit(trail[-1].synset, trail[-1].relation)
        self._trail = trail[:-1]
        return ""

    def other_sense(self, step: int) -> str:
        page = self.current
        side = page.view if page.synset.members else page.view.english
        if page.synset.id not in side.senses(self._word):
            self._word = page.synset.name
        senses = ordered_senses(side, self._word) or [page.synset.id]
        at = (senses.index(page.synset.id) + step) % len(senses)
        self.visit(senses[at])
        return f"Sense {at + 1} of {len(senses)} of “{self._word}”."

    def begin(self, queue: Queue | None, at_once: bool = True) -> str:
        """Leave the present queue for this one."""
        if self.queue:
            self.queue.close()
        self.queue = OpenQueue(queue, self.background, self.suggester.idle, self._scanned) if queue else None
        if self.queue and self.page and not at_once:
            self.queue.item = Item(self.page.synset.id, self.relation)
        return self.next_item() if at_once else ""

    def next_item(self) -> str:
        if not (queue := self.queue):
            return ""
        if item := queue.forward():
            page = self.visit(item.synset, item.relation)
            if item.member:
                page.seek(item_of(member_edit(item.synset, item.member)))
        elif queue.waiting:
            self.suggester.want([])
            # The item will come at no set moment, so nothing stays on screen that a key could be meant for.
            self._trail += [self.page.query] if self.page else []
            self.page = None
        elif not queue.failure:
            return "Nothing is left in this queue. W chooses another."
        return ""

    def previous_item(self) -> str:
        if not (item := self.queue and self.queue.backward()):
            return "This is the first item that you have seen."
        self.visit(item.synset, item.relation)
        return ""

    def _arrived(self) -> None:
        """Most results are for other pages, and cost no drawing."""
        page = self.page
        before = page and (page.ranked, page.doubts)
        self._take_results()
        if not (page and page.ranked) or page.ranked.provisional or before != (page.ranked, page.doubts):
            self._changed()

    def _scanned(self) -> None:
        queue = self.queue
        if queue and queue.waiting and (ended := self.next_item()):
            self.background.announce(ended, "")
        if queue and queue.queue.complete and (unknown := queue.queue.warnings):
            more = f" Nor are {len(unknown) - 1:,} more lines." if unknown[1:] else ""
            self.background.announce(unknown[0] + more, CAUTION)
        self.look_ahead()
        self._changed()
