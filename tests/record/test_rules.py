import re

import pytest

from lexenrich import RuleError, rules
from lexenrich.cli.output import with_options
from lexenrich.records import Action, Edit, Relation


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ("zoo-dog hypernym zoo-puppy", '"puppy" is already a kind of "dog".*cycle. Did you mean hyponym'),
        ("zoo-puppy hyponym zoo-animal", "cycle. Did you mean hypernym"),
        ("zoo-dog hypernym zoo-dog", "its own hypernym"),
        ("zoo-dog hypernym zoo-speak", "cross parts of speech"),
        ("zoo-dog antonym zoo-cold", "cross parts of speech"),
        ("zoo-hot hypernym zoo-cold", "only nouns and verbs"),
        ("zoo-hot hyponym tepid", "only nouns and verbs"),
        ("zoo-dog manner zoo-quietly", "only verbs"),
        ("zoo-whisper manner zoo-hot", "a manner is an adverb"),
        ("zoo-dog hypernym zoo-canine", "already has"),
        ("zoo-dog synonym hound", "already has"),
        ("zoo-cold antonym zoo-hot", "already has"),
        ("zoo-dog hyponym puppy", "already has"),
        ("zoo-puppy hypernym zoo-entity", "redundant.* Add: --replace zoo-dog"),
        ("zoo-dog hypernym zoo-wolf", "redundant.* Add: --replace zoo-canine"),
        ("zoo-cat hypernym zoo-pet", '"tabby" straight to "pet" is redundant.*--drop-redundant'),
        ("zoo-puppy hypernym zoo-Laika", "is an instance"),
        ("zoo-Laika hyponym pup", "is an instance"),
        ("zoo-Laika hypernym zoo-pet", "takes no hypernym as well"),
    ],
)
def test_an_edit_that_breaks_a_rule_is_refused_with_the_reason_and_leaves_no_file(zoo, edit, reason):
    with pytest.raises(RuleError) as refusal:
        zoo.decide(*edit.split(), "accept")
    assert re.search(reason, with_options(refusal.value))
    assert "--" not in str(refusal.value)
    assert not zoo.path.exists()
    assert zoo.view.key == zoo.base.key


@pytest.mark.parametrize(
    ("relation", "source", "target", "word", "expected"),
    [
        ("hypernym", "dog", "pet", "", ()),
        ("hypernym", "dog", "puppy", "", None),
        ("hypernym", "dog", "canine", "", None),
        ("hypernym", "dog", "Laika", "", None),
        ("hypernym", "dog", "speak", "", None),
        ("hypernym", "puppy", "animal", "", ("zoo-dog",)),
        ("hypernym", "dog", "wolf", "", ("zoo-canine",)),
        ("hypernym", "tabby", "entity", "", ("zoo-cat", "zoo-pet")),
        ("hyponym", "dog", "wolf", "", ("zoo-canine",)),
        ("hyponym", "dog", "animal", "", None),
        ("hyponym", "dog", None, "poodle", ()),
        ("hyponym", "dog", None, "Puppy", None),
        ("hyponym", "dog", None, "hound", None),
        ("synonym", "dog", None, "HOUND", None),
        ("synonym", "dog", None, "wolf", ()),
        ("antonym", "hot", "cold", "chilly", None),
        ("antonym", "hot", "icy", "icy", ()),
        ("manner", "whisper", "quietly", "", ()),
    ],
)
def test_a_suggestion_is_offered_only_as_the_rules_allow(zoo, relation, source, target, word, expected):
    edit = Edit(Action.ADD, Relation(relation), f"zoo-{source}", target and f"zoo-{target}", word)
    assert rules.offer(zoo.view, edit) == expected


def test_a_noun_keeps_a_parent_but_a_verb_need_not(zoo):
    with pytest.raises(RuleError, match="noun with no hypernym"):
        zoo.remove("zoo-dog", "hypernym", "zoo-canine")
    zoo.remove("zoo-whisper", "hypernym", "zoo-speak")
    assert zoo.view.hypernyms("zoo-whisper") == ()


def test_the_last_member_goes_only_for_another_or_for_a_gap(zoo):
    with pytest.raises(RuleError, match="no members"):
        zoo.remove("zoo-wolf", "synonym", "wolf")
    with pytest.raises(RuleError, match="no gap"):
        zoo.mark("zoo-wolf", "synonym", "gap")
    zoo.mark("zoo-wolf", "synonym", "gap", drop_members=True)
    assert (zoo.view["zoo-wolf"].members, zoo.view["zoo-wolf"].lexicalized) == ((), False)


def test_a_definition_may_not_repeat_another_even_a_borrowed_or_a_new_one(zoo, open_project):
    zoo.create("poodle", "zoo-dog", "a curly dog")
    for project, definition in (
        (zoo, "a curly dog"),
        (open_project("rui", wordnet="bicho"), "the meaning of wolf"),
    ):
        with pytest.raises(RuleError, match="same definition"):
            project.create("caniche", "i4", definition)


def test_a_link_that_makes_a_hyponyms_redundant_can_drop_it(zoo):
    assert zoo.replacements("zoo-cat", "hypernym", "zoo-pet") == (("zoo-tabby", "zoo-pet"),)
    zoo.decide("zoo-cat", "hypernym", "zoo-pet", "accept", drop_redundant=True)
    assert zoo.view.hypernyms("zoo-tabby") == ("zoo-cat",)


def test_what_the_base_already_breaks_blocks_nothing(open_project):
    knot = open_project(wordnet="knot")
    knot.decide("knot-hen", "synonym", "chicken", "accept")
    knot.decide("knot-nest", "hypernym", "knot-home", "accept")
    knot.decide("knot-egg", "hypernym", "knot-nest", "accept")
    with pytest.raises(RuleError, match="cycle"):
        knot.decide("knot-home", "hypernym", "knot-hen", "accept")
    assert knot.check().violations == ()
    for _ in range(3):
        knot.undo()
    assert knot.view.key == knot.base.key
