"""Training hides a link, which takes one from a count. Given the exact count, trees would learn that.

So one member is hidden from each family of 188, and then another in its place. A feature that changes by the
same amount whichever of the two is hidden has counted them. A mean over the family has not.
"""

import math

import pytest

from lexenrich.evidence import adverbs, graph
from lexenrich.evidence.resources import Resources
from lexenrich.ranking import pipeline
from lexenrich.records import Lexicon, Relation, Synset
from lexenrich.suggestions import Query, Settings
from lexenrich.wordnet import hiding
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.view import View

pytestmark = pytest.mark.models

SIZE = 188  # the clusters sample every seventh member of such a family, which misses the last two
# The head of each family, with its part of speech, its parent, and how its members are defined.
FAMILIES = {
    "animal": ("n", "being", "a wild animal or plant"),
    "plant": ("n", "being", "a green plant or animal"),
    "move": ("v", "act", "move slowly"),
    "hot": ("a", None, "very hot"),
    "cold": ("a", None, "very cold"),
}
# The two that are hidden mean something else, so that they are nobody's neighbours.
STRANGERS = {"invoice": "pay a tax bill slowly", "sonata": "play piano music slowly"}


def link_of(head):
    return "hypernym" if FAMILIES[head][1] else "similar"


@pytest.fixture(scope="module")
def resources():
    synsets = [Synset(id, pos, (id,), "the most general") for id, pos in {"being": "n", "act": "v"}.items()]
    synsets.append(Synset("slowly", "r", ("slowly",), "without speed"))
    for head, (pos, parent, definition) in FAMILIES.items():
        members = {f"{head}-{n}": (f"{head}{n}", definition) for n in range(SIZE - len(STRANGERS))}
        members |= {f"{head}-{word}": (word, text) for word, text in STRANGERS.items()}
        links = {"hypernym": (parent,)} if parent else {"similar": tuple(members)}
        synsets.append(Synset(head, pos, (head,), f"not {'cold' if head == 'hot' else 'hot'}", links=links))
        synsets += [
            Synset(id, pos, (word,), text, satellite=not parent, links={link_of(head): (head,)})
            for id, (word, text) in members.items()
        ]
    return Resources(View.of(Lexicon("families", "1", "en"), synsets), Settings())


def without(view, stranger):
    """Hides its link in every family, and cuts the verb's definition, as the cases of a manner do."""
    changes = Changes(view)
    for head in FAMILIES:
        changes.set_link(f"{head}-{stranger}", link_of(head), head, False)
    return hiding.with_definition(view.with_changes(changes.synsets), f"move-{stranger}", "pay")


def features(resources, view, relation):
    ids = [id for head in FAMILIES for id in (head, f"{head}-0") if view.pos(id) in relation.parts_of_speech]
    requests = [pipeline.Request(view, Query(id, relation), references=()) for id in ids]
    return {
        (pool.context.id, proposal.key, name): value
        for pool in pipeline.describe_candidates(resources, requests, prompt=False)
        for proposal in pool
        for name, value in proposal.features.items()
    }


def exact_counts(resources, relation):
    base = resources.base
    whole, one, other = (
        features(resources, x, relation) for x in (base, *(without(base, y) for y in STRANGERS))
    )
    return {
        key[-1]
        for key in whole.keys() & one.keys() & other.keys()
        if one[key] == other[key] and not math.isclose(one[key], whole[key], abs_tol=1e-6)
    }


@pytest.mark.parametrize("relation", Relation)
def test_no_feature_tells_a_family_from_one_that_is_one_larger(resources, relation):
    assert exact_counts(resources, relation) == set()


@pytest.mark.parametrize(
    ("relation", "counts"),
    [
        (Relation.HYPERNYM, "graph.hyponyms graph.own_hyponyms"),
        (Relation.HYPONYM, "graph.siblings graph.hyponyms graph.own_hyponyms"),
        (Relation.ANTONYM, "graph.family graph.similar graph.own_similar graph.hyponyms graph.own_hyponyms"),
        (Relation.MANNER, "neighbours.uses"),
    ],
)
def test_every_count_would_be_caught_if_it_were_exact(resources, relation, counts, monkeypatch):
    for module in graph, adverbs:
        monkeypatch.setattr(module, "bucketed", float)
    assert exact_counts(resources, relation) >= set(counts.split())
