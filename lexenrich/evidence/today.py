"""How a candidate parent stands to the parents that the synset has today."""

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import FIRST_STAGE, Pool, each

WRITES = {
    "today.parents": "How many parents the synset has.",
    "today.is_parent": "Whether it is one of them.",
    "today.steps_*": "How many steps it lies below, or above, one of them.",
    "today.sibling": "Whether it is a sibling of one of them.",
    "today.namesake": "Whether it is another sense of one of their words.",
    "today.genus_*": "How far above the synset its definition's genus, and its name's head, lie today.",
    "today.kind_of_synset": "Whether the candidate's own definition calls it a kind of this synset.",
    "today.same_genus": "Whether the two definitions have the same genus, as those of siblings do.",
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
    "graph.hyponyms",
    "cluster.silhouette",
    "dictionary.genus",
    "sisters.shared",
    "lexical.named_in_definition",
    "lexical.named_in_members",
    "neighbours.meaning_share",
)
READS = _OF_THE_PARENT
_NOWHERE = 20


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
    steps = dict.fromkeys(pool.current, 0) | {
        up: n for id in pool.current for up, n in view.ancestors(id).items()
    }
    genus = [mention.lemma for mention in context.genus[:2]]
    about = {
        f"today.genus_{name}": min(
            (steps.get(id, _NOWHERE) for term in terms for id in view.senses(term, context.pos)), default=-1
        )
        for name, terms in (("first", genus[:1]), ("second", genus[1:]), ("of_name", context.heads))
    }
    ids = [proposal.target or "" for proposal in scored]
    cosines = (context.search.vectors(ids) @ context.search.vectors(pool.current).T).max(1).tolist()
    for id, proposal, cosine in zip(ids, scored, cosines, strict=True):
        features = proposal.features
        own = {mention.lemma for mention in context.readings.genus(view[id].definition, context.pos)[:2]}
        features |= about
        features["today.kind_of_synset"] = not own.isdisjoint(context.english_lemmas)
        features["today.same_genus"] = not own.isdisjoint(genus[:1])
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
