"""How a candidate parent stands to the parents that the synset has today."""

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.margins import FIRST_STAGE
from lexenrich.evidence.pool import Pool, each

WRITES = {
    "today.parents": "How many parents the synset has.",
    "today.is_parent": "Whether it is one of them.",
    "today.steps_*": "How many steps it lies below, or above, one of them.",
    "today.sibling": "Whether it is a sibling of one of them.",
    "today.namesake": "Whether it is another sense of one of their words.",
    "today.cosine": "How near in meaning it is to the nearest of them.",
    "today.lead": "How far it leads the weakest of them, or they lead the best rival, in the first stage.",
    "today.parent.*": "That feature of the weakest of them.",
}
_OF_THE_PARENT = (
    FIRST_STAGE,
    "definition.genus",
    "morphology.head",
    "cluster.cosine",
    "graph.same_lexfile",
    "graph.depth",
)
READS = _OF_THE_PARENT


@each
def describe(context: QueryContext, pool: Pool) -> None:
    view, scored = context.english, pool.scored
    for proposal in scored:
        proposal.features["today.parents"] = len(pool.current)
    if not (parents := [pool.synsets[id] for id in pool.current]):
        return
    weakest = min(parents, key=lambda p: p.features[FIRST_STAGE]).features
    rival = max((p.features[FIRST_STAGE] for p in scored if p not in parents), default=0)
    words = {word for id in pool.current for word in view[id].members}
    above = {up for id in pool.current for up in view.parents(id)}
    ids = [proposal.target or "" for proposal in scored]
    cosines = (context.search.vectors(ids) @ context.search.vectors(pool.current).T).max(1).tolist()
    for id, proposal, cosine in zip(ids, scored, cosines, strict=True):
        features = proposal.features
        features["today.is_parent"] = is_parent = id in pool.current
        features["today.lead"] = features[FIRST_STAGE] - (rival if is_parent else weakest[FIRST_STAGE])
        if is_parent:
            continue
        features |= {f"today.parent.{name}": weakest[name] for name in _OF_THE_PARENT if name in weakest}
        features["today.cosine"] = cosine
        features["today.sibling"] = not above.isdisjoint(view.parents(id))
        features["today.namesake"] = not words.isdisjoint(view[id].members)
        for parent in pool.current:
            if parent in view.ancestors(id):
                proposal.least("today.steps_below", view.ancestors(id)[parent])
            if id in view.ancestors(parent):
                proposal.least("today.steps_above", view.ancestors(parent)[id])
