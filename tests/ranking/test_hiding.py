"""A view without a link must look as if the wordnet had never had it."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexenrich.records import Action, Edit, Lexicon, Relation, SenseLink, Synset
from lexenrich.relations import antonym, hypernym, hyponym, synonym
from lexenrich.training import cases
from lexenrich.wordnet import hiding
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.snapshot import Snapshot
from lexenrich.wordnet.splits import Split, tenth
from lexenrich.wordnet.view import View


def features(view, base, query, like):
    from lexenrich.ranking.ranker import Ranker, Request

    ranker = Ranker(base)
    ranker.resources.prompter, ranker.resources.word_index = (
        like.resources.prompter,
        like.resources.word_index,
    )
    found = ranker.rank_many([Request(view, query)], remember=False)[0]
    return {candidate.key: candidate.features for candidate in found.candidates}


@pytest.mark.models
@pytest.mark.parametrize(
    "make", [hypernym.hidden_hypernym, hyponym.raised_hyponym, antonym.hidden_antonyms, synonym.hidden_member]
)
def test_hiding_leaves_no_trace_in_any_feature(english, make):
    base = english.resources.base
    case = next(cases.sample(base, make, Split.FIRST_STAGE))
    same_order = Snapshot.pack(
        base.lexicon,
        (case.view[id] for id in case.view.ids()),
        {key: found for key in base.words.senses if (found := case.view.senses(key))},
    )
    hidden = features(case.view, base, case.query, english)
    rebuilt = features(View(same_order), View(same_order), case.query, english)
    assert hidden.keys() == rebuilt.keys()
    for key, values in hidden.items():
        assert values == pytest.approx(rebuilt[key], abs=0.05, rel=0.02), key


def test_a_hidden_member_takes_its_senses_links_and_examples_with_it():
    link = SenseLink("antonym", "chilly", "hot", "hot")
    view = View.of(
        Lexicon("toy", "1", "en"),
        [
            Synset(
                "cold", "a", ("cold", "chilly"), examples=("a chillier day", "cold tea"), sense_links=(link,)
            ),
            Synset("hot", "a", ("hot",), sense_links=(SenseLink("antonym", "hot", "cold", "chilly"),)),
        ],
    )
    hidden = hiding.without_members(view, "cold", ["chilly"])
    assert not hidden.knows("chilly")
    assert (hidden["cold"].examples, hidden["cold"].antonyms, hidden["hot"].antonyms) == (
        ("cold tea",),
        (),
        (),
    )
    assert view["cold"].antonyms == (link,)


def test_a_borrowed_link_is_hidden_in_both_wordnets():
    view = View.of(
        Lexicon("toy", "1", "pt", pivot="english:1", borrows_links=True),
        [
            Synset("cão", "n", ("cão",), english=("dog",), links={"hypernym": ("i1",)}),
            Synset("i1", "n", english=("canine",)),
        ],
    )
    hidden = hiding.with_hypernyms(view, "cão")
    assert view.english.hyponyms("i1") == ("cão",)
    assert hidden.english.hyponyms("i1") == hidden.english.hypernyms("cão") == hidden.hypernyms("cão") == ()


def test_no_test_or_validation_concept_is_trained_on(starters):
    view = open_view("starter-en")
    for relation in Relation.HYPERNYM, Relation.HYPONYM, Relation.SYNONYM, Relation.ANTONYM:
        learnt = [
            case
            for split in (Split.FIRST_STAGE, Split.RERANKER)
            for case in cases.hidden_cases(view, relation, split)
        ]
        ends = {case.query.synset for case in learnt}
        ends |= {id for case in learnt if relation is Relation.ANTONYM for id in case.targets}
        assert ends
        assert min(tenth(view[id]) for id in ends) >= 2


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.integers())
def test_edits_made_and_taken_back_give_the_same_words_and_links(starters, seed):
    view, rng = open_view("starter-en"), random.Random(seed)
    child, parent = rng.sample([id for id in view.ids("n") if not view.hyponyms(id)], 2)
    edits = [
        Edit(Action.ADD, Relation.HYPERNYM, child, parent),
        Edit(Action.ADD, Relation.SYNONYM, child, lemma="zzz"),
    ]
    edited = view.apply(edits)
    assert edited.hyponyms(parent) == (child,)
    assert edited.senses("ZZZ") == (child,)
    assert edited.key != view.key
    restored = edited.apply(Edit(Action.REMOVE, e.relation, e.source, e.target, e.lemma) for e in edits)
    assert (restored[child], restored[parent], restored.senses("zzz")) == (view[child], view[parent], ())
