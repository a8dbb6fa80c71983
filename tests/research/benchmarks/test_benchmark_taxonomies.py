"""HyperLex and the two tests of placing new words, on miniature files made from the starter wordnet."""

import json
import math

import pytest

from lexenrich.errors import InputError
from lexenrich.records import Lexicon, Synset
from lexenrich.research.benchmarks.hyperlex.entailment import link_features
from lexenrich.research.benchmarks.options import Options
from lexenrich.research.benchmarks.taxonomy import princeton_names, wordnet_noun, wordnet_verb
from lexenrich.research.benchmarks.taxonomy.newcomers import Parent, without
from lexenrich.research.benchmarks.taxonomy.positions import Position
from lexenrich.research.benchmarks.taxonomy.verb_taxonomy import Taxonomy, read_taxonomy
from lexenrich.research.hyperlex import Pair
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.view import View


def verb(id, word, definition, *parents):
    return Synset(id, "v", (word,), definition, links={"hypernym": parents} if parents else {})


@pytest.fixture
def verbs():
    return View.of(
        Lexicon("verbs", "1", "en"),
        [
            verb("move", "move", "change place"),
            verb("travel", "go", "move to somewhere else", "move"),
            verb("walk", "walk", "go on foot", "travel"),
            verb("stroll", "stroll", "walk slowly", "walk"),
            verb("march", "march", "walk in step", "walk"),
            verb("function", "go", "work as it should"),
        ],
    )


@pytest.fixture
def starter(starters):
    return open_view("starter-en")


def name_of(view, id):
    word, pos = view[id].name.lower(), view.pos(id)
    return f"{word.replace(' ', '_')}.{pos}.{view.senses(word, pos).index(id) + 1:02}"


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_name_is_found_by_its_definition_whatever_its_number(verbs):
    assert princeton_names.find(verbs, "go.v.01", 'work as it should; "the clock goes"') == "function"
    assert princeton_names.find(verbs, "go.v.01", "be spent or used up") is None


def test_a_removed_synset_leaves_no_word_and_its_children_move_up(verbs):
    left = without(verbs, ["travel", "walk"])
    assert set(left.snapshot.ids) == {"move", "stroll", "march", "function"}
    assert (left.senses("go"), left.words.synsets("walk")) == (("function",), [])
    assert set(left.hyponyms("move")) == {"stroll", "march"}


def test_a_position_passes_through_the_removed_nodes(verbs):
    taxonomy = Taxonomy(verbs, {}, validation=["walk"], test=["travel", "march"])
    assert wordnet_verb.gold_positions(taxonomy, taxonomy.test) == [
        {Position("move", "stroll")},
        {Position("move", None)},
    ]


def test_senses_with_one_name_add_up_their_odds(verbs):
    odds = {"move": 4, "travel": 3, "function": 2}
    parents = [Parent(id, math.log(x), {}) for id, x in odds.items()]
    assert wordnet_noun.by_lemma(verbs, parents) == ["go", "move"]


def test_the_files_links_replace_the_wordnets_and_added_terms_join_it(verbs, tmp_path):
    (tmp_path / "semeval_verb.desc").write_text(
        "move||move.v.01\tmove is to change place\nwalk||walk.v.01\twalk is to go on foot\n"
        "moonwalk||new.1\tmoonwalk is to walk as if it is the moon\n"
    )
    (tmp_path / "semeval_verb.taxo").write_text("move.v.01\twalk.v.01\nwalk.v.01\tnew.1\n")
    taxonomy = read_taxonomy(tmp_path, verbs)
    assert taxonomy.view.path("new.1") == ["walk", "move"]
    assert taxonomy.newcomers["new.1"] == Synset("new.1", "v", ("moonwalk",), "walk as if it is the moon")


def test_nouns_of_another_wordnet_are_refused_with_the_remedy(verbs, tmp_path):
    (tmp_path / "n.tsv").write_text("dog.n.01\tcanine.n.02\ta pet that barks\n")
    with pytest.raises(InputError, match=r"line 1: verbs:1 has no dog\.n\.01 .* --wordnet omw-en:2\.0"):
        wordnet_noun.read_nodes(tmp_path / "n.tsv", verbs)


def test_links_say_which_word_is_above_and_how_far(verbs):
    features = link_features(verbs, Pair("stroll", "go", "v", 0.0))
    assert (features["graph.nearness_forth"], features["graph.above_back"]) == (0.5, False)


@pytest.mark.models
def test_no_training_query_is_a_test_noun_or_has_its_answer(starter):
    tested = starter.senses("dog", "n")[0]
    assert starter.hyponyms(tested)
    placer = wordnet_noun.placer_without(
        starter, [wordnet_noun.Node(starter[tested], frozenset())], Options()
    )
    assert tested not in placer.base
    assert {tested, *starter.hyponyms(tested)}.isdisjoint(
        [*placer.for_reranker, *placer.for_first_stage, *placer.spare]
    )


@pytest.mark.models
def test_new_nouns_are_placed_by_a_ranker_fitted_without_them(cli, starter, tmp_path):
    leaves = [id for id in starter.ids("n") if starter.hypernyms(id) and not starter.hyponyms(id)][:6]
    lines = (
        f"{name_of(starter, id)}\t{name_of(starter, starter.hypernyms(id)[0])}\t{starter[id].definition}\n"
        for id in leaves
    )
    (tmp_path / "noun-test.tsv").write_text("".join(lines))
    found = rows(cli("benchmark", "wordnet-noun", "--data", ".", "--wordnet", "starter-en", "--json"))
    (row,) = (
        x for x in found if (x["method"], x["scored by"], x["nodes"]) == ("ranker, full", "lemma", "all")
    )
    assert row["queries"] == 6
    assert row["P@10"] >= 0.8


@pytest.mark.models
def test_new_verbs_go_under_the_verb_that_defines_them(cli, tmp_path):
    heads = ["walk", "speak", "eat", "write", "sleep", "sing", "cut", "throw", "wash", "build"]
    manners = ["slowly", "fast", "badly", "well", "alone", "again", "outdoors", "gently", "early", "late"]
    terms = {head: head for head in heads} | {f"{h}{m}": f"{h} {m}" for h in heads for m in manners}
    (tmp_path / "semeval_verb.desc").write_text("".join(f"{x}||{x}\t{x} is to {terms[x]}\n" for x in terms))
    (tmp_path / "semeval_verb.taxo").write_text("".join(f"{h}\t{h}{m}\n" for h in heads for m in manners))
    found = rows(cli("benchmark", "wordnet-verb", "--data", ".", "--wordnet", "starter-en", "--json"))
    (row,) = (x for x in found if (x["method"], x["scored by"]) == ("ranker, full", "position"))
    assert (row["queries"], row["Hit@10"]) == (10, 1)
    assert row["Hit@1"] >= 0.8


@pytest.mark.models
def test_hyperlex_learns_direction_from_pairs_that_share_no_word_with_the_test(cli, tmp_path):
    parts = {
        "training": "oak tree, rose flower, hammer tool, salmon fish, chair furniture",
        "dev": "wine drink",
        "test": "sparrow bird, violin instrument",
    }
    for part, text in parts.items():
        pairs = [pair.split() for pair in text.split(", ")]
        lines = "".join(f"{x} {y} N - 9.0\n{y} {x} N - 2.0\n" for x, y in pairs)
        (tmp_path / f"hyperlex_{part}_all_lexical.txt").write_text(
            f"WORD1 WORD2 POS TYPE AVG_SCORE_0_10\n{lines}"
        )
    found = rows(cli("benchmark", "hyperlex", "--data", ".", "--wordnet", "starter-en", "--json"))
    (row,) = (x for x in found if x["method"] == "without the wordnet's links")
    assert row["Spearman"] == pytest.approx(2 / 5**0.5)  # both true pairs above both reversed ones
    assert row["verbs"] is None


@pytest.mark.slow
def test_the_split_is_tacoprompts(real_wordnets, shared):
    folder = shared / "benchmarks/wordnet-verb"
    taxonomy = read_taxonomy(folder, open_view("omw-en"))
    order = list(taxonomy.newcomers)
    published = [order[int(line.split()[0])] for line in (folder / "test-nodes.tsv").read_text().splitlines()]
    assert taxonomy.test == published
