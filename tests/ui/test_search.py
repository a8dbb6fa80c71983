import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexenrich.records import Action, Edit, Lexicon, Relation, Synset, fold
from lexenrich.wordnet.search import search, word_senses
from lexenrich.wordnet.snapshot import Snapshot
from lexenrich.wordnet.view import View

PORTUGUESE = View.of(
    Lexicon("pt", "1", "pt", pivot="en:1"),
    [
        Synset("pt-granny", "n", ("avó",), ili="i1", english=("grandmother",)),
        Synset("pt-grandpa", "n", ("avô",), english=("grandfather",)),
        Synset("pt-swell", "v", ("avolumar",)),
        Synset("pt-heart", "n", ("coração",)),
        Synset("pt-speak", "v", ("falar",)),
        Synset("i7", "n", ili="i7", english=("goose",)),
    ],
)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("avô", ["pt-grandpa", "pt-granny", "pt-swell"]),
        (" AVÓ ", ["pt-granny", "pt-grandpa", "pt-swell"]),
        ("avol", ["pt-swell"]),
        ("falou", ["pt-speak"]),
        ("coracoes", ["pt-heart"]),
        ("I1", ["pt-granny"]),
        ("heart", ["pt-heart"]),  # an id without the wordnet's prefix
        ("grandm", ["pt-granny"]),
        ("geese", ["i7"]),
        ("", []),
    ],
)
def test_search_puts_the_most_literal_reading_first(typed, found):
    assert [synset.id for synset in search(PORTUGUESE, typed)] == found


@pytest.mark.parametrize(
    ("word", "found"),
    [("avó", ["pt-granny"]), ("avo", ["pt-granny", "pt-grandpa"]), ("av", []), ("goose", ["i7"])],
)
def test_a_whole_word_has_only_its_best_reading(word, found):
    assert [synset.id for synset in word_senses(PORTUGUESE, word)] == found


def test_the_part_of_speech_with_most_senses_leads_and_the_others_take_turns_with_it():
    kinds = {"general": "a", "canopy": "n", "cover": "n"}
    view = View.of(Lexicon("x", "1", "en"), [Synset(id, pos, ("umbrella",)) for id, pos in kinds.items()])
    assert [synset.id for synset in search(view, "umbrella")] == ["canopy", "general", "cover"]


def test_a_wordnet_that_borrows_its_links_orders_senses_as_their_english_words_do():
    synsets = [
        Synset("abstraction", "n", ("professor",), english=("teacher",)),
        Synset("person", "n", ("professor",), english=("teacher",)),
    ]
    lexicon = Lexicon("pt", "1", "pt", pivot="en:1", borrows_links=True)
    view = View(Snapshot.pack(lexicon, synsets, english_senses={"teacher": ["person", "abstraction"]}))
    for typed in "professor", "profe", "professores":
        assert [synset.id for synset in search(view, typed)] == ["person", "abstraction"]


def test_search_follows_the_edits():
    view = PORTUGUESE.apply(
        [
            Edit(Action.ADD, Relation.SYNONYM, "i7", None, "ganso-comum"),
            Edit(Action.REMOVE, Relation.SYNONYM, "pt-speak", None, "falar"),
        ]
    )
    assert [synset.id for synset in search(view, "gans")] == ["i7"]
    assert search(view, "fal") == []


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.text("aáãbcç-", min_size=1, max_size=5), min_size=1, unique=True),
    st.text("aábcç", min_size=1, max_size=2),
)
def test_every_word_that_starts_so_is_found_whatever_its_accents(words, typed):
    view = View.of(Lexicon("x", "1", "pt"), [Synset(f"s{n}", "r", (word,)) for n, word in enumerate(words)])
    found = {synset.name for synset in search(view, typed, len(words), forms=False)}
    assert found == {word for word in words if fold(word).startswith(fold(typed))}
