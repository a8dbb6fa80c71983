"""The main screen's keys that decide nothing themselves: they move, look, or open another screen.

Each is a flow, or a plain function, that gives what to tell the curator or the outcome of an edit.
"""

from typing import TYPE_CHECKING

from lexenrich.records import Relation, Synset
from lexenrich.suggestions import Query
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Asking, Flow, optional
from lexenrich.tui.dialogs.pages import Reading
from lexenrich.tui.dialogs.picker import Offer, Picker
from lexenrich.tui.display.lines import BLANK, GOOD, titled
from lexenrich.tui.display.status import whereabouts
from lexenrich.tui.editor import placing
from lexenrich.tui.editor.screen import Editor
from lexenrich.tui.review.best_first import BestFirst
from lexenrich.tui.review.missing import choose_texts
from lexenrich.tui.screens import evaluation
from lexenrich.tui.screens.exporting import export_decisions
from lexenrich.tui.screens.history import History
from lexenrich.tui.screens.tree import Tree
from lexenrich.tui.workbench import drawing
from lexenrich.tui.workbench.navigation import Navigation
from lexenrich.tui.workbench.queues import choose_queue
from lexenrich.tui.workbench.relations import relations_of

if TYPE_CHECKING:
    from lexenrich.training.versions import Training


def search(navigation: Navigation, text: str = "") -> Asking:
    project = navigation.project
    advice = ["Or type a word. Inflected forms are found too, and accents can be left out."]
    if project.uses_starter:
        advice += ["This is the small starter wordnet. For a real one, run: lexenrich add oewn:2025"]
    picker = Picker(
        project.view,
        "Search",
        text=text,
        offered=[*(Offer(label, command) for _, label, command in _WORK), Offer(_QUEUES, queues)],
        new="place it as a new word",
        advice=advice,
        aside=lambda width: whereabouts(project, width),
    )
    answer = yield picker
    if isinstance(answer, Synset):
        return navigation.visit(answer.id, word=picker.matched(answer) or picker.text)
    return (yield from placing.place(project, answer) if isinstance(answer, str) else answer(navigation))


def visit(navigation: Navigation) -> Asking:
    if (row := navigation.current.row) and row.target:
        navigation.visit(row.target, word=row.edit.lemma)
    elif row:
        return (yield from search(navigation, row.edit.lemma))
    return ""


def relation(navigation: Navigation, name: str) -> str:
    return navigation.switch_relation(Relation(name))


def next_relation(navigation: Navigation, step: int) -> str:
    possible = relations_of(navigation.current.synset)
    return navigation.switch_relation(possible[(possible.index(navigation.relation) + step) % len(possible)])


def queues(navigation: Navigation) -> Asking:
    synset = navigation.page.synset if navigation.page else None
    chosen = yield from choose_queue(navigation.project, synset, navigation.relation, _WORK)
    return (yield from chosen(navigation)) if callable(chosen) else navigation.begin(chosen or None)


def item(navigation: Navigation, step: int) -> Asking | str:
    if not navigation.queue:
        return queues(navigation)
    return navigation.next_item() if step > 0 else navigation.previous_item()


def best_first(navigation: Navigation) -> Asking:
    sweep, near = navigation.sweep, navigation.page.synset if navigation.page else None
    sweep.reviewing = True
    edit = yield from optional(BestFirst(navigation.project, sweep, near))
    sweep.reviewing = False
    if edit:
        navigation.visit_edit(edit)
    return "B goes back to the best edits." if edit else ""


def missing_words(navigation: Navigation) -> Asking:
    return choose_texts(navigation.project)


def place(navigation: Navigation) -> Flow:
    return placing.place(navigation.project)


def undo(navigation: Navigation) -> Flow:
    return saving.undo(navigation.project)


def editor(navigation: Navigation) -> Asking:
    screen = Editor(navigation.project, navigation.current.synset.id)
    if not (id := (yield from optional(screen))):
        return screen.news  # which tells why the synset is gone
    return "" if navigation.page and navigation.page.synset.id == id else navigation.visit(id)


def evidence(navigation: Navigation) -> Asking:
    page = navigation.current
    yield Reading("", lambda width: [*drawing.card(page, width, False), BLANK, *drawing.detail(page, width)])


def tree(navigation: Navigation) -> Asking:
    navigation.visit((yield Tree(navigation.current.view, navigation.current.synset.id)))


def history(navigation: Navigation) -> Asking:
    navigation.revisit((yield History(navigation.project)))


def evaluate(navigation: Navigation) -> Asking:
    return evaluation.evaluate(navigation.project)


def export(navigation: Navigation) -> Asking:
    return export_decisions(navigation.project, navigation.background)


def train(navigation: Navigation) -> str:
    def take_probes(trainings: list[Training]) -> None:
        """The list on screen keeps its order, so that the next key decides what the curator was reading."""
        live = [training for training in trainings if training.version and training.version.live]
        changed, shown = {x.relation for x in live}, navigation.page and navigation.page.query
        navigation.suggester.forget(lambda x: isinstance(x, Query) and x.relation in changed and x != shown)
        told = " ".join(f"{x.relation}: {x.message}" for x in live + [x for x in trainings if x not in live])
        background.announce(
            told or "Nothing to learn from yet. Accept some suggestions first.", GOOD * bool(live)
        )

    background = navigation.background
    background.run_task("training", lambda report: navigation.project.train(progress=report), take_probes)
    return "Training in the background. You can go on deciding."


def more(navigation: Navigation) -> str:
    if not (added := navigation.current.more()):
        return "There are no more. ctrl+r ranks again without those that you have decided."
    navigation.current.row = added[0]
    return ""


back, homonym, rank_again = Navigation.back, Navigation.other_sense, Navigation.rank_again

_QUEUES = titled("Work queues", "one synset after another")
_WORK = (
    ("B", titled("Best first", "the likeliest edits of the whole wordnet"), best_first),
    ("m", titled("Missing words", "those of your texts that the wordnet lacks"), missing_words),
)
