"""Where a candidate stands in the wordnet, and how well that place fits the query."""

import math
from collections.abc import Mapping

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.neighbours import shares
from lexenrich.evidence.pool import Pool, bucketed, each
from lexenrich.records import Synset

WRITES = {
    "graph.depth*": "How deep it lies in the hierarchy, alone and beside the synset.",
    "graph.*hyponyms": "About how many hyponyms it or the synset has, and how many are in the synset's file.",
    "graph.siblings": "About how large its present family is.",
    "graph.family": "About how large the family is that the two share.",
    "graph.orphan": "Whether it has no parent.",
    "graph.*_lexfile": "Whether the two are in one lexicographer file, or it is a top concept.",
    "graph.*frames*": "How far the two verbs take the same frames.",
    "graph.shared_topic": "How far the two have the same topics.",
    "graph.path_similarity": "How short the path between the two is.",
    "graph.senses_as_*": "The share of the word's senses that are its parents, children or siblings.",
    "graph.neighbours_under*": "How much of the synset's neighbourhood lies below it, or below its parent.",
    "graph.steps_below_*": "How far it lies below the definition's genus, or a member's head.",
    "graph.votes_for_*": "How strongly the neighbours point at its parent, or at a child of it.",
    "graph.parent_of_genus": "Whether it is the parent of the definition's genus.",
    "graph.*satellite": "Whether either is a satellite adjective.",
    "graph.own_antonyms": "How many antonyms the synset has.",
    "graph.opposes_namesake": "Whether it is already the antonym of a member, in another sense.",
    "graph.same_cluster": "Whether the two are satellites of one head.",
    "graph.*similar*": "About how many similar adjectives each has.",
    "graph.linked": "Whether the two are linked as similar already.",
    "graph.same_kinds_of_link": "How far the two have links of the same kinds.",
    "graph.pertainym": "Whether the adverb is made from an adjective.",
}
READS = ("definition.genus", "morphology.head", "neighbours.meaning_share")


@each
def position(context: QueryContext, pool: Pool) -> None:
    view, synset = context.english, context.english_synset
    for id, proposal in pool.synsets.items():
        features, other = proposal.features, view[id]
        features["graph.depth"] = max(view.ancestors(id).values(), default=0)
        features["graph.own_hyponyms"] = bucketed(len(synset.linked("hyponym")))
        if synset.lexfile and other.lexfile:
            features["graph.same_lexfile"] = synset.lexfile == other.lexfile
            features["graph.top_lexfile"] = other.lexfile.endswith("Tops")
        if synset.frames and other.frames:
            features["graph.shared_frames"] = _jaccard(synset.frames, other.frames)
            features["graph.frames_covered"] = len({*synset.frames} & {*other.frames}) / len(synset.frames)
        if topics := synset.linked("domain_topic"):
            features["graph.shared_topic"] = _jaccard(topics, other.linked("domain_topic"))


@each
def distance(context: QueryContext, pool: Pool) -> None:
    view = context.english
    above = view.ancestors(context.id)
    depth = max(above.values(), default=0)
    for id, proposal in pool.synsets.items():
        features, ancestors = proposal.features, view.ancestors(id)
        features["graph.hyponyms"] = bucketed(len(view.hyponyms(id)))
        steps = [up + above[id] for id, up in ancestors.items() if id in above]
        steps += [known[id] for known, id in ((above, id), (ancestors, context.id)) if id in known]
        features["graph.path_similarity"] = 1 / (1 + min(steps)) if steps else 0.0
        features["graph.depth_difference"] = features["graph.depth"] - depth
        features["graph.depth_ratio"] = (features["graph.depth"] + 1) / (depth + 1)


@each
def as_parent(context: QueryContext, pool: Pool) -> None:
    view, under = context.english, _shares_under(context)
    for id, proposal in pool.synsets.items():
        features = proposal.features
        features["graph.neighbours_under"] = under.get(id, 0.0)
        features["graph.neighbours_under_parent"] = max(
            (under.get(p, 0.0) for p in view.parents(id)), default=0
        )
        _as_parent(context, pool, view[id], features, view.ancestors(id))


@each
def as_child(context: QueryContext, pool: Pool) -> None:
    view = context.english
    for id, proposal in pool.synsets.items():
        proposal.features["graph.orphan"] = not view.ancestors(id)
        proposal.features["graph.siblings"] = bucketed(
            sum(len(view.hyponyms(up)) for up in view.hypernyms(id))
        )


@each
def as_opposite(context: QueryContext, pool: Pool) -> None:
    view = context.english
    parents = set(view.parents(context.id))
    for id, proposal in pool.synsets.items():
        _as_opposite(context.english_synset, view[id], proposal.features)
        opposed = {link.target_lemma.lower() for link in view[id].antonyms if link.target != context.id}
        proposal.features["graph.opposes_namesake"] = not opposed.isdisjoint(context.english_lemmas)
        shared = parents.intersection(view.parents(id))
        proposal.features["graph.family"] = bucketed(sum(len(view.hyponyms(up)) for up in shared))


@each
def as_adverb(context: QueryContext, pool: Pool) -> None:
    for id, proposal in pool.synsets.items():
        links = context.english[id].sense_links
        proposal.features["graph.pertainym"] = any(link.kind == "pertainym" for link in links)


@each
def kinship(context: QueryContext, pool: Pool) -> None:
    """For a word, what its senses are to the query."""
    view = context.view
    parents, children = set(view.hypernyms(context.id)), set(view.hyponyms(context.id))
    for word, proposal in pool.words.items():
        if senses := view.senses(word, context.pos)[:12]:
            kin = {
                "parent": sum(id in parents for id in senses),
                "child": sum(id in children for id in senses),
                "sibling": sum(not parents.isdisjoint(view.hypernyms(id)) for id in senses),
            }
            proposal.features.update({f"graph.senses_as_{name}": n / len(senses) for name, n in kin.items()})


def _shares_under(context: QueryContext) -> dict[str, float]:
    """For each synset, how much of the query's neighbourhood lies anywhere below it."""
    under: dict[str, float] = {}
    for id, share in shares(context.search.nearest(20)):
        for ancestor in context.english.ancestors(id):
            under[ancestor] = under.get(ancestor, 0.0) + share
    return under


def _as_parent(
    context: QueryContext,
    pool: Pool,
    parent: Synset,
    features: dict[str, float],
    ancestors: Mapping[str, int],
) -> None:
    view, lexfile = context.english, context.english_synset.lexfile
    children = parent.linked("hyponym")
    features["graph.hyponyms"] = bucketed(len(children))
    if lexfile and children:
        sample = children[:: math.ceil(len(children) / 8)]
        features["graph.lexfile_of_hyponyms"] = sum(view[id].lexfile == lexfile for id in sample) / len(
            sample
        )
    # The definition often names a grandparent, and the neighbours often vote for one.
    for id, steps in ancestors.items():
        if higher := pool.synsets.get(id):
            if higher.features.get("definition.genus") == 0:
                features["graph.steps_below_genus"] = min(
                    steps, features.get("graph.steps_below_genus", steps)
                )
            if "morphology.head" in higher.features:
                features["graph.steps_below_head"] = min(steps, features.get("graph.steps_below_head", steps))
            if steps == 1:
                features["graph.votes_for_parent"] = higher.features.get("neighbours.meaning_share", 0.0)
                if "definition.genus" in features:
                    higher.least("graph.parent_of_genus", features["definition.genus"])
                higher.most("graph.votes_for_child", features.get("neighbours.meaning_share", 0.0))


def _as_opposite(synset: Synset, other: Synset, features: dict[str, float]) -> None:
    """Whether the candidate has an antonym is left out: a hidden link would show as the lack of one."""
    own, others = (bucketed(len(x.linked("similar"))) for x in (synset, other))
    features["graph.satellite"] = other.satellite
    features["graph.own_satellite"] = synset.satellite
    features["graph.own_antonyms"] = len(synset.antonyms)
    features["graph.same_cluster"] = not set(synset.linked("similar")).isdisjoint(other.linked("similar"))
    features["graph.similar"] = others
    features["graph.own_similar"] = own
    features["graph.similar_ratio"] = (min(own, others) + 1) / (max(own, others) + 1)
    features["graph.linked"] = other.id in synset.linked("similar") + synset.linked("also")
    features["graph.same_kinds_of_link"] = _jaccard(_kinds(synset), _kinds(other))


def _kinds(synset: Synset) -> tuple[str, ...]:
    return tuple({*synset.links, *(link.kind for link in synset.sense_links)} - {"antonym", "sense_source"})


def _jaccard(left: tuple[str, ...], right: tuple[str, ...]) -> float:
    return len(set(left) & set(right)) / max(len({*left, *right}), 1)
