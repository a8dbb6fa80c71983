"""Where the real models place a word in the starters."""

import random

import pytest

from lexenrich import Project
from lexenrich.errors import InputError

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def projects(starters, tmp_path_factory):
    folder = tmp_path_factory.mktemp("placing")
    with (
        Project(folder / "en.db", "starter-en") as english,
        Project(folder / "pt.db", "starter-pt") as portuguese,
    ):
        yield {"en": english, "pt": portuguese}


@pytest.mark.parametrize(
    ("language", "word", "definition", "head"),
    [
        ("en", "gigantic", "extremely big", "big"),
        ("en", "chilly", "cold enough to make one shiver", "cold"),
        ("en", "sweltering", "so high in temperature that one sweats", "hot"),
        ("pt", "gigantesco", "extremamente grande", "grande"),
        ("pt", "tórrido", "de temperatura tão alta que faz suar", "quente"),
    ],
)
def test_an_adjective_is_given_its_head(projects, language, word, definition, head):
    found = projects[language].place(word, definition, "a")
    assert found.candidates[0].target == f"starter-{language}-{head}-a"


@pytest.mark.parametrize(
    ("language", "word", "definition", "home"),
    [
        ("en", "automobile", "a car; a road vehicle with an engine and four wheels", "car-n"),
        ("en", "dog", "a tame animal that barks and is kept as a pet", "dog-n"),
        ("pt", "automóvel", "carro; veículo com motor que leva algumas pessoas", "carro-n"),
        ("pt", "viatura", "veículo de quatro rodas com motor", "carro-n"),
    ],
)
def test_a_synset_that_means_the_same_is_the_words_home(projects, language, word, definition, home):
    assert projects[language].place(word, definition).homes[0].target == f"starter-{language}-{home}"


@pytest.mark.parametrize(
    ("language", "word", "definition", "parent"),
    [
        ("en", "greyhound", "a tall, slender dog that is bred for racing", "dog-n"),
        ("pt", "galgo", "cão alto e esguio, criado para corridas", "cao-n"),
    ],
)
def test_a_new_concept_has_a_parent_and_no_home(projects, language, word, definition, parent):
    found = projects[language].place(word, definition)
    assert found.candidates[0].target == f"starter-{language}-{parent}"
    assert found.homes == ()


def test_a_synset_made_in_the_project_can_be_a_home_and_a_head(project):
    meaning = "having the sharp taste of a lemon"
    made = project.create("sour", pos="a", definition=meaning)[0].edit.target
    assert project.place("tart", meaning, "a").homes[0].target == made
    assert project.place("vinegary", "unpleasantly sour", "a").candidates[0].target == made


def test_any_text_gets_heads_that_can_take_a_satellite_and_chances_that_add_up(projects):
    rng = random.Random(0)
    for project in projects.values():
        view = project.view
        words = [view[id].name for id in view.ids("a")] + ["not", "não", ";", "(", "犬", "-"]
        asked = [(rng.choice(words), " ".join(rng.sample(words, length % 6)), "a") for length in range(24)]
        for found in project.place_many(asked, None):
            assert not any(view[x.target].satellite for x in found.candidates)
            assert all(view[x.target].pos == "a" for x in found.candidates + found.homes)
            assert max(sum(x.score for x in each) for each in (found.candidates, found.homes)) <= 1


def test_a_batch_places_each_word_as_it_is_placed_alone(projects):
    asked = [("minivan", "a large car", "n"), ("chilly", "rather cold", "a"), ("tiptoe", "walk quietly", "v")]
    together = projects["en"].place_many(asked, 1, remember=False)
    alone = [projects["en"].place(*each, top=1) for each in asked]
    assert [[x.target for x in found.candidates] for found in together] == [
        [found.candidates[0].target] for found in alone
    ]


def test_an_adverb_cannot_be_placed(projects):
    with pytest.raises(InputError, match="Use n, v or a"):
        projects["en"].place("briskly", "in a quick way", "r")
