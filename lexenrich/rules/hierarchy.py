"""Paths in the hierarchy, and the links that a new one would make redundant."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from lexenrich.wordnet.view import View

Upward = Callable[[str], Sequence[str]]
"""The synsets that one step leads to."""


def route(up: Upward, child: str, ancestor: str) -> tuple[str, ...]:
    """The shortest way up from `child` to `ancestor`, both included; empty if there is none."""
    came_from, frontier = {child: child}, [child]
    for node in frontier:
        if node == ancestor:
            way = [node]
            while way[-1] != child:
                way.append(came_from[way[-1]])
            return tuple(reversed(way))
        for parent in up(node):
            if parent not in came_from:
                came_from[parent] = node
                frontier.append(parent)
    return ()


def near_cycles(up: Upward, ids: Iterable[str]) -> set[str]:
    """Of these synsets and all above them, those on a cycle or between two. It takes one pass."""
    above: dict[str, Sequence[str]] = dict.fromkeys(ids, ())
    below, frontier = defaultdict(list), list(above)
    for node in frontier:
        above[node] = up(node)
        for parent in above[node]:
            below[parent].append(node)
            if parent not in above:
                above[parent] = ()
                frontier.append(parent)
    upon = _unpeeled(above)
    return upon and upon & _unpeeled({node: below[node] for node in above})


def _unpeeled(steps: Mapping[str, Sequence[str]]) -> set[str]:
    """What is left after taking away, again and again, each node that no step leads to."""
    entries = Counter(target for targets in steps.values() for target in targets)
    free = [node for node in steps if not entries[node]]
    for node in free:
        for target in steps[node]:
            entries[target] -= 1
            free += [target] * (not entries[target])
    return steps.keys() - free


def leading_to(view: View, child: str, ancestor: str) -> tuple[str, ...]:
    """The hypernyms through which `child` is already a kind of `ancestor`."""
    return tuple(p for p in view.hypernyms(child) if p != ancestor and ancestor in view.ancestors(p))


def displaced(view: View, child: str, parent: str) -> tuple[str, ...]:
    """The child's hypernyms that cannot stay beside `parent`, since they lie above it or below it."""
    above, below = view.ancestors(parent), leading_to(view, child, parent)
    return tuple(p for p in view.hypernyms(child) if p != parent and (p in above or p in below))


def redundant_links(view: View, child: str, parent: str) -> tuple[tuple[str, str], ...]:
    """The (child, parent) links to drop with this one: the child's own, and its hyponyms' short cuts."""
    own = [(child, old) for old in displaced(view, child, parent)]
    return (*own, *((below, parent) for below in view.hyponyms(child) if parent in view.hypernyms(below)))
