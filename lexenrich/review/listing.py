"""The sweep's list: narrowed, without rivals, and in order of score or mixed for review."""

import heapq
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from operator import attrgetter, itemgetter

from lexenrich.review.agenda import Agenda
from lexenrich.review.proposals import Kind, ProposedEdit, Selection
from lexenrich.review.results import Entry
from lexenrich.wordnet.view import View

RECENT = 10
_WEARINESS = 0.06  # what each of the recent edits takes off the scores of its own kind
_SMALL_SUBTREE = 3000


def best_first(agenda: Agenda, selection: Selection) -> Iterator[ProposedEdit]:
    """Each is looked at only when it is reached, so the first few come at once."""
    entries = heapq.merge(*_by_kind(agenda, selection).values(), key=attrgetter("order"))
    return without_rivals(entry.edit for entry in entries)


def in_review_order(
    agenda: Agenda, selection: Selection, answered: Iterable[ProposedEdit]
) -> Iterator[ProposedEdit]:
    """Best first, but a kind gives way as it repeats itself, and what was skipped comes last."""
    streams = _by_kind(agenda, selection)
    shown = deque((edit.kind for edit in answered if agenda.standing.decisions(edit)), RECENT)  # not undone
    skipped = []

    def mixed() -> Iterator[ProposedEdit]:
        heads = {kind: head.edit for kind, stream in streams.items() if (head := next(stream, None))}
        while heads:
            kind = max(heads, key=lambda kind: heads[kind].score - _WEARINESS * shown.count(kind))
            yield heads.pop(kind)
            if head := next(streams[kind], None):
                heads[kind] = head.edit

    for edit in without_rivals(mixed()):
        if skips := agenda.standing.decisions(edit, marks=True):  # an open edit has no other verdict
            skipped.append((skips[-1].time, edit))
        else:
            shown.append(edit.kind)
            yield edit
    yield from (edit for _, edit in sorted(skipped, key=itemgetter(0)))


def _by_kind(agenda: Agenda, selection: Selection) -> Mapping[Kind, Iterator[Entry]]:
    with agenda.lock:
        agenda.refresh()
        lists = {kind: agenda.results.entries(kind) for kind in Kind if selection.kind in (None, kind)}
    view = agenda.standing.view
    root = view.resolve(selection.subtree).id if selection.subtree else None

    is_below = _subtree_test(view, root)

    def selected(entries: Iterable[Entry]) -> Iterator[Entry]:
        for entry in entries:
            edit = entry.edit
            if edit.score < selection.min_score:
                return
            if not agenda.is_current(entry.result) or edit.synset not in view:
                continue
            inside = selection.pos in (None, view.pos(edit.synset)) and is_below(edit.synset)
            if inside and agenda.standing.is_open(edit):
                yield entry

    return {kind: selected(entries) for kind, entries in lists.items()}


def _subtree_test(view: View, root: str | None) -> Callable[[str], bool]:
    """A small subtree is listed. A large one holds so many edits that it is quicker to look up from each."""
    if root is None:
        return lambda id: True
    below = set(islice(subtree(view, root), _SMALL_SUBTREE + 1))
    if len(below) <= _SMALL_SUBTREE:
        return below.__contains__
    return lambda id: id == root or root in view.ancestors(id)


def subtree(view: View, root: str) -> Iterator[str]:
    """A synset and all below it, instances too, depth first."""
    seen, stack = set(), [root]
    while stack:
        if (id := stack.pop()) not in seen:
            seen.add(id)
            yield id
            stack += reversed(view.hyponyms(id) + view[id].linked("instance_hyponym"))


def without_rivals(edits: Iterable[ProposedEdit]) -> Iterator[ProposedEdit]:
    answered: set[tuple[str, ...]] = set()
    for edit in edits:
        if answered.isdisjoint(questions := edit.questions):
            answered |= questions
            yield edit
