"""Which synsets the cheap passes send on to be ranked. The synsets here are model-written."""

import pytest

from lexenrich.ranking.promise import promising
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.trees import Trees
from lexenrich.records import Lexicon, Synset
from lexenrich.screening import Lead, manners, opposites
from lexenrich.wordnet.view import View


def leads(screen, like, *synsets):
    resources = Ranker(View.of(Lexicon("toy", "1", "en"), synsets)).resources
    resources.word_index = like.resources.word_index
    resources.index.finish_if_small()
    return {lead[:2]: lead.features for lead in screen(resources, resources.base)}


@pytest.mark.models
def test_opposites_are_found_by_affix_by_part_and_by_definition(english):
    found = leads(
        opposites.screen,
        english,
        Synset("tidy", "a", ("tidy",), "neatly arranged"),
        Synset("untidy", "a", ("untidy",), "in a mess"),
        Synset("raw", "a", ("raw",), "not cooked"),
        Synset("cooked", "a", ("cooked",), "prepared by heat"),
        Synset("high", "n", ("high tide",), "the sea at its fullest"),
        Synset("low", "n", ("low tide",), "the sea at its furthest out"),
        Synset("man", "n", ("frogman",), "a man who works under water"),
        Synset("woman", "n", ("frogwoman",), "a woman who works under water"),
    )
    assert set(map(frozenset, found)) == set(
        map(frozenset, [("tidy", "untidy"), ("raw", "cooked"), ("high", "low")])
    )


@pytest.mark.models
def test_a_manner_is_told_from_an_adverb_that_goes_with_another_verb(english):
    found = leads(
        manners.screen,
        english,
        Synset("take", "v", ("take",), "get hold of", links={"hyponym": ("steal",)}),
        Synset(
            "steal", "v", ("steal",), "take unlawfully", links={"hypernym": ("take",), "hyponym": ("rustle",)}
        ),
        Synset("rustle", "v", ("rustle",), "take unlawfully, as cattle", links={"hypernym": ("steal",)}),
        Synset("how", "r", ("unlawfully",), "against the law"),
    )
    told = {
        id: (x["definition.adverb_modifies"], x["definition.in_hypernym"]) for (id, _), x in found.items()
    }
    assert told == {"steal": (True, False), "rustle": (False, True)}


def test_two_synsets_that_point_at_each_other_are_ranked_from_one_end():
    found = [Lead("wet", "dry", {}), Lead("dry", "wet", {}), Lead("damp", "dry", {})]
    assert [id for id, _ in promising(found, Trees())] == ["wet", "damp"]
