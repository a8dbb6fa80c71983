"""Paths in the hierarchy, and the links that a new one would make redundant."""

from lexenrich.wordnet.view import View


def route(view: View, child: str, ancestor: str) -> tuple[str, ...]:
    """The shortest way up from `child` to `ancestor`, both included; empty if there is none."""
    routes: dict[str, tuple[str, ...]] = {child: (child,)}
    frontier = [child]
    for node in frontier:
        if node == ancestor:
            return routes[node]
        for parent in view.parents(node):
            if parent not in routes:
                routes[parent] = (*routes[node], parent)
                frontier.append(parent)
    return ()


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
