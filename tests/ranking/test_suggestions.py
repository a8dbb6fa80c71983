"""What the real models suggest on the starters, through the ranker that every front end uses."""

import re
from dataclasses import replace

import numpy as np
import pytest

from lexenrich.ranking.pipeline import Request
from lexenrich.records import Action, Edit, Lexicon, Relation, Synset
from lexenrich.suggestions import CandidateKey, Query, Settings
from lexenrich.wordnet.view import View

pytestmark = pytest.mark.models


def ranked(ranker, name, relation, view=None, **options):
    base = ranker.resources.base
    return ranker.rank(view or base, Query(f"{base.lexicon.id}-{name}", Relation(relation)), **options)


def lemmas(found):
    return [candidate.lemma for candidate in found.candidates]


def sibling(ranker, view, settings=None):
    """Another ranker, with the models that this one has loaded."""
    from lexenrich.ranking.ranker import Ranker

    other = Ranker(view, settings)
    other.resources.word_index = ranker.resources.word_index
    other.resources.prompter = type(ranker.resources.prompter)(
        ranker.resources.prompter.model, other.resources.patterns
    )
    return other


@pytest.mark.parametrize(
    ("language", "name", "relation", "expected"),
    [
        ("english", "poodle-n", "hypernym", "dog"),
        ("english", "dog-n", "hyponym", "poodle"),
        ("english", "car-n", "synonym", "automobile"),
        ("english", "hot-a", "antonym", "cold"),
        ("english", "whisper-v", "manner", "quietly"),
        ("portuguese", "pardal-n", "hypernym", "ave"),
        ("portuguese", "ave-n", "hyponym", "pardal"),
        ("portuguese", "cao-n", "synonym", "cachorro"),
        ("portuguese", "quente-a", "antonym", "frio"),
        ("portuguese", "devorar-v", "manner", "avidamente"),
    ],
)
def test_the_starters_gaps_are_filled_from_the_top_five(request, language, name, relation, expected):
    assert expected in lemmas(ranked(request.getfixturevalue(language), name, relation))[:5]


def test_a_hypernym_that_closes_a_cycle_is_never_suggested(english):
    view = english.resources.base
    found = ranked(english, "animal-n", "hypernym")
    assert found.candidates
    assert all("starter-en-animal-n" not in (c.target, *view.ancestors(c.target)) for c in found.candidates)


def test_an_ancestor_is_offered_only_in_place_of_todays_parent(english):
    view = english.resources.base
    found = ranked(english, "puppy-n", "hypernym")
    assert [candidate.target for candidate in found.current] == ["starter-en-dog-n"]
    above = [c for c in found.candidates if c.target in view.ancestors("starter-en-puppy-n")]
    assert above
    assert all(candidate.replaces == ("starter-en-dog-n",) for candidate in above)
    assert found.current[0].score > found.candidates[0].score


def test_no_member_inflection_or_function_word_is_offered_as_a_synonym(english):
    found = ranked(english, "dog-n", "synonym")
    assert not {"dog", "dogs", "the", "it", "one", "ing"} & set(lemmas(found))
    assert [c.score for c in found.candidates] == sorted((c.score for c in found.candidates), reverse=True)


def test_hyponyms_include_words_that_need_a_new_synset(english):
    new = [c.lemma for c in ranked(english, "dog-n", "hyponym").candidates if c.target is None]
    assert new
    assert not any(english.resources.base.knows(word, "n") for word in new)


def test_what_was_decided_is_not_offered_and_what_was_asked_for_is_scored_apart(english):
    dog, bank = CandidateKey.of("starter-en-dog-n"), CandidateKey.of("starter-en-quietly-r")
    found = ranked(english, "poodle-n", "hypernym", exclude=[dog], include=[bank])
    assert dog not in {candidate.key for candidate in found.candidates}
    assert [candidate.key for candidate in found.unoffered] == [bank]


def test_the_best_candidate_comes_with_its_evidence(english):
    best = ranked(english, "poodle-n", "hypernym").candidates[0]
    gloss = english.resources.base["starter-en-poodle-n"].gloss
    assert gloss[slice(*best.evidence.span)] == "dog"
    assert {"definition", "cloze"} <= set(best.evidence.sources)
    assert "A poodle is a kind of ____." in [score.prompt for score in best.evidence.patterns]
    assert {"cluster.silhouette", "cluster.word_silhouette", "cloze.reverse"} <= best.features.keys()
    assert len(best.evidence.clusters.query) == len(best.evidence.clusters.candidate) > 1


def test_a_batch_ranks_as_single_queries_do(english):
    from lexenrich.ranking.ranker import Request

    view = english.resources.base
    requests = [Request(view, Query(id, Relation.HYPERNYM)) for id in list(view.ids("v"))[:4]]
    together = english.rank_many(requests, remember=False)
    alone = [english.rank_many([request], remember=False)[0] for request in requests]
    assert [lemmas(found)[:5] for found in together] == [lemmas(found)[:5] for found in alone]


def test_a_created_synset_is_found_without_rebuilding_the_index(english):
    made = Edit(
        Action.CREATE,
        Relation.HYPONYM,
        "starter-en-dog-n",
        "new-1",
        "water dog",
        definition="a clever dog with a curly coat, bred to fetch game from water",
    )
    view = english.resources.base.apply([made])
    found = {c.target: c for c in ranked(english, "poodle-n", "hypernym", view).candidates}
    assert "new-1" in found["starter-en-dog-n"].evidence.voters


def test_a_projects_own_pattern_is_run_and_a_disabled_one_is_not(english):
    own = '[[pattern]]\nid = "mine"\nrelation = "antonym"\ntext = "Not {word}, but rather {mask}."'
    settings = Settings(patterns=(own,), disabled=frozenset({"antonym-opposite"}))
    best = ranked(sibling(english, english.resources.base, settings), "hot-a", "antonym").candidates[0]
    assert {score.pattern for score in best.evidence.patterns} & {"mine", "antonym-opposite"} == {"mine"}


@pytest.mark.parametrize("relation", list(Relation))
@pytest.mark.parametrize("flaw", ["cycle", "no definitions", "no relations", "markup"])
def test_a_flawed_wordnet_still_gets_suggestions(english, flaw, relation):
    synsets = [
        Synset("move", "v", ("move",), "change place", links={"hypernym": ("run",)}),
        Synset("run", "v", ("run",), "move fast", links={"hypernym": ("move",)}),
        Synset("walk", "v", ("walk",), "move slowly on foot", links={"hypernym": ("move",)}),
        Synset("stroll", "v", ("stroll",), "walk slowly", links={"hypernym": ("move",)}),
        Synset("stop", "v", ("stop",), "cease to move"),
        Synset("slowly", "r", ("slowly",), "without speed"),
    ]
    changes = {"no definitions": {"definition": ""}, "no relations": {"links": {}}}.get(flaw, {})
    synsets = [replace(synset, **changes) for synset in synsets]
    if flaw == "markup":
        synsets[2] = replace(synsets[2], members=('[MASK] {x} <&"', "walk"))
    view = View.of(Lexicon("flawed", "1", "en"), synsets)
    found = sibling(english, view).rank(view, Query("walk", relation))
    assert found.candidates or (flaw, relation) in {("no definitions", "manner"), ("no relations", "manner")}
    assert all(0 <= candidate.score <= 1 for candidate in found.candidates)


def test_a_concept_with_no_portuguese_words_gets_some(portuguese):
    view = View.of(
        Lexicon("toy", "1", "pt", pivot="english:1", borrows_links=True),
        [
            Synset("i1", "n", english=("navigation",), english_definition="the guiding of ships"),
            Synset("i2", "n", english=("bank",), english_definition="a building where money is kept"),
            Synset("banco", "n", ("banco",), english=("bank",), english_definition="a firm that lends money"),
        ],
    )
    ranker = sibling(portuguese, view)
    assert lemmas(ranker.rank(view, Query("i1", Relation.SYNONYM)))[0] == "navegação"
    assert lemmas(ranker.rank(view, Query("i2", Relation.SYNONYM)))[0] == "banco"


def test_an_interrupted_index_resumes_without_encoding_anything_twice(english, monkeypatch):
    from lexenrich.index.vectors import Vectors

    encoder, texts = english.resources.word_index.encoder, [f"thing number {n}" for n in range(200)]
    encoded, states = [], encoder.states
    monkeypatch.setattr(encoder, "states", lambda spans: encoded.extend(spans) or states(spans))
    steps = Vectors(encoder, "resumed", 200, texts.__getitem__).build()
    assert [next(steps), next(steps)] == [0, 96]
    resumed = Vectors(encoder, "resumed", 200, texts.__getitem__)
    assert list(resumed.build()) == [96, 192, 200]
    reopened = Vectors(encoder, "resumed", 200, texts.__getitem__)
    assert reopened.complete
    assert np.array_equal(reopened.matrix, encoder.encode(texts))
    assert len(encoded) == 200


def test_a_ranker_is_refitted_for_another_wordnet_and_kept(english, monkeypatch, tmp_path):
    from lexenrich.ranking import starting
    from lexenrich.training import refitting

    monkeypatch.setenv("LEXENRICH_CACHE", str(tmp_path))
    monkeypatch.setattr(
        refitting, "FEWEST_FOR_A_FIRST_STAGE", 170
    )  # which only the starter's hypernyms reach
    view = english.resources.base
    refitting.refit(sibling(english, view).resources)
    reopened = sibling(english, view)
    refitted = [r for r in Relation if reopened.starting(r) != starting.load_shipped(view.lexicon, r)]
    assert refitted == [Relation.HYPERNYM]
    assert lemmas(ranked(reopened, "poodle-n", "hypernym"))[0] == "dog"


@pytest.mark.parametrize(
    ("language", "name", "compound"),
    [("english", "car-n", r"\w+ car"), ("portuguese", "carro-n", r"carro \w+")],
)
def test_hyponyms_include_compounds_named_after_the_synset(request, language, name, compound):
    found = ranked(request.getfixturevalue(language), name, "hyponym")
    compounds = [c for c in found.candidates if "compounds" in c.evidence.sources]
    assert len(compounds) >= 3
    for candidate in compounds:
        assert re.fullmatch(compound, candidate.lemma)
        assert candidate.target is None
        assert "____" in candidate.evidence.patterns[0].prompt


def small(english, *synsets):
    view = View.of(Lexicon("small", "1", "en"), synsets)
    return view, sibling(english, view)


def test_a_familiar_word_is_not_split_into_unrelated_halves(english):
    words = [
        Synset(word, "n", (word,), f"the thing called {word}") for word in ("car", "pet", "smart", "phone")
    ]
    carpet = Synset("carpet", "n", ("carpet",), "a thick woven floor covering")
    phone = Synset("smartphone", "n", ("smartphone",), "a phone that runs programs")
    view, ranker = small(english, *words, carpet, phone)
    pools = ranker.first_stage(
        [Request(view, Query(id, Relation.SYNONYM)) for id in ("carpet", "smartphone")]
    )
    assert not {"car pet", "car-pet"} & set(pools[0].words)
    assert "smart phone" in pools[1].words


def test_an_antonym_is_never_offered_as_a_hypernym_or_hyponym(english):
    win = Synset("win", "v", ("win",), "come first in a contest")
    lose = Synset("lose", "v", ("lose",), "fail to win a contest")
    view, ranker = small(english, win, lose)
    opposed = view.apply([Edit(Action.ADD, Relation.ANTONYM, "lose", "win", "win", "lose")])
    for relation in Relation.HYPERNYM, Relation.HYPONYM:
        assert "win" in lemmas(ranker.rank(view, Query("lose", relation)))
        assert "win" not in lemmas(ranker.rank(opposed, Query("lose", relation)))


def test_the_opposite_of_the_definitions_adverb_is_not_offered_as_a_manner(english):
    view, ranker = small(
        english,
        Synset("speak", "v", ("speak",), "say words"),
        Synset("whisper", "v", ("whisper",), "speak softly", links={"hypernym": ("speak",)}),
        Synset("shout", "v", ("shout",), "speak loudly", links={"hypernym": ("speak",)}),
        Synset("softly", "r", ("softly",), "with low volume"),
        Synset("loudly", "r", ("loudly",), "with high volume"),
    )
    opposed = view.apply([Edit(Action.ADD, Relation.ANTONYM, "softly", "loudly", "loudly", "softly")])
    assert lemmas(ranker.rank(view, Query("whisper", Relation.MANNER))) == ["softly", "loudly"]
    assert lemmas(ranker.rank(opposed, Query("whisper", Relation.MANNER))) == ["softly"]
