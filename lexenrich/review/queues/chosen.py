"""Queues that the curators themselves fill: by skipping, by disagreeing, or by naming synsets."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from lexenrich.errors import InputError
from lexenrich.records import Relation, Verdict
from lexenrich.review.listing import subtree
from lexenrich.review.queues.queue import Item, Queue
from lexenrich.store.decision import Decision, is_mark
from lexenrich.text import read_word_list
from lexenrich.wordnet.search import word_senses
from lexenrich.wordnet.view import View


class Skipped(Queue):
    name = "skipped"
    title = "Skipped earlier"

    def stock(self) -> Iterable[Item]:
        skips = self.workspace.store.log.select("standing", verdict=Verdict.SKIP, lists=False)
        listed = (skip for skip in skips if isinstance(skip.edit.relation, Relation))
        yield from dict.fromkeys(Item.of(skip.edit, skip.note) for skip in listed)

    def is_settled(self, item: Item, decisions: Sequence[Decision], view: View) -> bool:
        """A skipped suggestion waits for its own verdict, and a skipped synset for any edit."""
        waiting: list[Decision] = []
        for decision in decisions:
            if decision.verdict is Verdict.SKIP:
                waiting.append(decision)
            elif is_mark(decision.edit):  # fine as it is
                waiting = []
            elif decision.verdict is Verdict.ACCEPT:
                waiting = [skip for skip in waiting if not is_mark(skip.edit)]
        return not waiting


class Conflicts(Queue):
    name = "conflicts"
    title = "Conflicts between annotators"

    def stock(self) -> Iterable[Item]:
        yield from dict.fromkeys(Item.of(conflict[0].edit) for conflict in self.workspace.conflicts())

    def settled(self, items: Sequence[Item]) -> set[Item]:
        disputes = self.workspace.conflicts(items[0].synset if len(items) == 1 else None) if items else []
        return set(items) - {Item.of(conflict[0].edit) for conflict in disputes}


class Subtree(Queue):
    name = "subtree"
    title = "A synset and all below it"
    takes_argument = True

    def stock(self) -> Iterable[Item]:
        if not self.argument:
            raise InputError("A subtree needs a synset to start from. Give its id or ILI.")
        view = self.workspace.view
        ids = subtree(view, view.resolve(self.argument).id)
        return (Item(id, self.relation) for id in ids if view.pos(id) in self.relation.parts_of_speech)


class OwnList(Queue):
    name = "list"
    title = "Your own list"
    takes_argument = True
    asks = "File with a word, synset id or ILI on each line"

    def stock(self) -> Iterable[Item]:
        if not self.argument:
            raise InputError("A list needs a file. Give one with a word, synset id or ILI on each line.")
        view = self.workspace.view
        ids = listed_synsets(view, self.argument, self.warnings)
        return (Item(id, self.relation) for id in ids if view.pos(id) in self.relation.parts_of_speech)


def listed_synsets(view: View, file: str, warnings: list[str]) -> Iterator[str]:
    """The synsets that a file names, once each. The file is read now, and its words looked up later."""
    lines = read_word_list(Path(file).expanduser())
    if not lines:
        raise InputError(f"{file} lists nothing. Put a word, synset id or ILI on each line.")

    def look_up() -> Iterator[str]:
        seen: set[str] = set()
        for line, name in lines:
            synsets = [named] if (named := view.find(name)) else word_senses(view, name)
            if not synsets:
                warnings.append(f"{Path(file).name}, line {line}: {name!r} is not in the wordnet.")
            yield from (synset.id for synset in synsets if synset.id not in seen)
            seen.update(synset.id for synset in synsets)

    return look_up()
