"""Where a candidate stands in the wordnet, and how well that place fits the query."""

import math
from collections.abc import Mapping

from lexenrich.records import Relation, Synset
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.neighbours import shares
from lexenrich.sources.pool import Pool, roughly


def describe(inquiry: Inquiry, pool: Pool) -> None:
    view, subject = inquiry.side, inquiry.subject
    _kinship(inquiry, pool)
    above = view.ancestors(inquiry.id)
    depth = max(above.values(), default=0)
    under = _shares_under(inquiry) if inquiry.relation is Relation.HYPERNYM else {}
    for id, proposal in pool.synsets.items():
        features, other = proposal.features, view[id]
        if inquiry.relation is Relation.MANNER:
            features["graph.pertainym"] = any(link.kind == "pertainym" for link in other.sense_links)
            continue
        ancestors = view.ancestors(id)
        features["graph.depth"] = max(ancestors.values(), default=0)
        features["graph.own_hyponyms"] = len(subject.linked("hyponym"))
        if subject.lexfile and other.lexfile:
            features["graph.same_lexfile"] = subject.lexfile == other.lexfile
            features["graph.top_lexfile"] = other.lexfile.endswith("Tops")
        if subject.frames and other.frames:
            features["graph.shared_frames"] = _jaccard(subject.frames, other.frames)
            features["graph.frames_covered"] = len({*subject.frames} & {*other.frames}) / len(subject.frames)
        if topics := subject.linked("domain_topic"):
            features["graph.shared_topic"] = _jaccard(topics, other.linked("domain_topic"))
        if inquiry.relation is Relation.HYPERNYM:
            features["graph.neighbours_under"] = under.get(id, 0.0)
            features["graph.neighbours_under_parent"] = max(
                (under.get(p, 0.0) for p in view.parents(id)), default=0
            )
            _as_parent(inquiry, pool, other, features, ancestors)
            continue
        features["graph.hyponyms"] = len(other.linked("hyponym"))
        steps = [up + above[id] for id, up in ancestors.items() if id in above]
        steps += [known[id] for known, id in ((above, id), (ancestors, inquiry.id)) if id in known]
        features["graph.path_similarity"] = 1 / (1 + min(steps)) if steps else 0.0
        features["graph.depth_difference"] = features["graph.depth"] - depth
        features["graph.depth_ratio"] = (features["graph.depth"] + 1) / (depth + 1)
        if inquiry.relation is Relation.ANTONYM:
            _as_opposite(subject, other, features)
            features["graph.family"] = sum(
                len(view.hyponyms(up)) for up in ancestors if ancestors[up] == 1 == above.get(up)
            )
        else:
            features["graph.orphan"] = not ancestors
            features["graph.siblings"] = sum(
                len(view.hyponyms(parent)) for parent in other.linked("hypernym")
            )


def _kinship(inquiry: Inquiry, pool: Pool) -> None:
    """For a word, what its senses are to the query."""
    view = inquiry.view
    parents, children = set(view.hypernyms(inquiry.id)), set(view.hyponyms(inquiry.id))
    for word, proposal in pool.words.items():
        if senses := view.senses(word, inquiry.pos)[:12]:
            kin = {
                "parent": sum(id in parents for id in senses),
                "child": sum(id in children for id in senses),
                "sibling": sum(not parents.isdisjoint(view.hypernyms(id)) for id in senses),
            }
            proposal.features.update({f"graph.senses_as_{name}": n / len(senses) for name, n in kin.items()})


def _shares_under(inquiry: Inquiry) -> dict[str, float]:
    """For each synset, how much of the query's neighbourhood lies anywhere below it."""
    under: dict[str, float] = {}
    for id, share in shares(inquiry.nearest(20)):
        for ancestor in inquiry.side.ancestors(id):
            under[ancestor] = under.get(ancestor, 0.0) + share
    return under


def _as_parent(
    inquiry: Inquiry, pool: Pool, parent: Synset, features: dict[str, float], ancestors: Mapping[str, int]
) -> None:
    view, lexfile = inquiry.side, inquiry.subject.lexfile
    children = parent.linked("hyponym")
    features["graph.hyponyms"] = roughly(len(children))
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


def _as_opposite(subject: Synset, other: Synset, features: dict[str, float]) -> None:
    """Whether the candidate has an antonym is left out: a hidden link would show as the lack of one."""
    own, others = len(subject.linked("similar")), len(other.linked("similar"))
    features["graph.satellite"] = other.satellite
    features["graph.own_satellite"] = subject.satellite
    features["graph.own_antonyms"] = len(subject.antonyms)
    features["graph.same_cluster"] = not set(subject.linked("similar")).isdisjoint(other.linked("similar"))
    features["graph.similar"] = others
    features["graph.own_similar"] = own
    features["graph.similar_ratio"] = (min(own, others) + 1) / (max(own, others) + 1)
    features["graph.linked"] = other.id in subject.linked("similar") + subject.linked("also")
    features["graph.same_kinds_of_link"] = _jaccard(_kinds(subject), _kinds(other))


def _kinds(synset: Synset) -> tuple[str, ...]:
    return tuple({*synset.links, *(link.kind for link in synset.sense_links)} - {"antonym", "sense_source"})


def _jaccard(left: tuple[str, ...], right: tuple[str, ...]) -> float:
    return len(set(left) & set(right)) / max(len({*left, *right}), 1)
