"""Hiding a wordnet's links and seeing whether they are found again, by the ranker and by simple rules."""

import json
from dataclasses import replace

import pytest

from lexenrich.ranking.ranker import Ranker
from lexenrich.records import Lexicon, Relation, Synset
from lexenrich.relations.method import Case
from lexenrich.research import manner_folds
from lexenrich.research.benchmarks import baselines, recovery
from lexenrich.suggestions import CandidateKey, Query
from lexenrich.training import fitting
from lexenrich.wordnet.view import View


@pytest.fixture(autouse=True)
def few_words(monkeypatch):
    """Indexing the language's frequent words would take longer than all of these tests."""
    words = ["car", "automobile", "tree", "happy", "banana"]
    monkeypatch.setattr("lexenrich.index.words.frequent_words", lambda code: words)


def tables(cli, *arguments):
    lines = cli("benchmark", "recovery", "--queries", 4, "--json", *arguments).stdout.splitlines()
    rows = list(map(json.loads, lines))
    return [[row for row in rows if key in row] for key in ("queries", "baseline", "without graph")]


@pytest.mark.models
def test_every_task_stands_beside_the_strongest_of_its_baselines(cli):
    figures, rivals, losses = tables(cli, "--wordnet", "starter-en")
    assert [row["task"] for row in figures] == [task for task in recovery.TASKS if task != "emptied"]
    assert figures[0]["pool recall"] >= figures[0]["P@10"] >= 0.75
    for row in figures:
        own = [x["P@1"] for x in rivals if x["task"] == row["task"] and "queries" not in x]
        assert len(own) > 1 and row["baseline P@1"] == max(own)
    for group in "translation", "dictionary", "sisters", "thesaurus":  # none of these has a feature here
        assert {row[f"without {group}"] for row in losses} == {0}


@pytest.mark.models
def test_no_references_leaves_an_installed_dictionary_out(cli, tmp_path, data_folder):
    entry = {"word": "dog", "pos": "noun", "lang_code": "en", "senses": [{"glosses": ["A canine."]}]}
    (tmp_path / "en.jsonl").write_text(json.dumps(entry) + "\n")
    cli("add", "en.jsonl")
    chosen = "--wordnet", "starter-en", "--only", "synonym"
    found = [tables(cli, *chosen, *more)[0][0]["references"] for more in ((), ("--no-references",))]
    assert found == ["dictionary", "none"]


def noun(id, members, definition, parent=None):
    return Synset(
        id, "n", tuple(members.split()), definition, links={"hypernym": (parent,)} if parent else {}
    )


@pytest.mark.models
@pytest.mark.parametrize(
    ("baseline", "relation", "synset", "answer", "rank"),
    [
        (baselines.genus_first_sense, Relation.HYPERNYM, "lender", "firm", 2),
        (baselines.genus_nearest_sense, Relation.HYPERNYM, "lender", "firm", 1),
        (baselines.sibling_naming_it, Relation.HYPONYM, "car", "hearse", 1),
        (baselines.nearest_definition, Relation.ANTONYM, "car", "van", 1),
        (baselines.negating_affix, Relation.ANTONYM, "happy", "unhappy", 1),
        (baselines.nearest_word, Relation.SYNONYM, "car", "automobile", 1),
        (baselines.dictionary_gloss, Relation.SYNONYM, "car", "automobile", None),
    ],
)
def test_a_baseline_follows_its_rule(baseline, relation, synset, answer, rank, data_folder):
    synsets = [
        noun("slope", "bank", "sloping land beside a river"),
        noun("firm", "bank", "a firm that keeps and lends money"),
        noun("lender", "lender", "a bank that lends money for houses"),
        noun("vehicle", "vehicle", "a means of transport"),
        noun("car", "car", "a motor vehicle with four wheels", "vehicle"),
        noun("van", "van", "a large motor vehicle with four wheels", "vehicle"),
        noun("hearse", "hearse", "a black car for coffins at a funeral", "vehicle"),
        *(Synset(word, "a", (word,), text) for word, text in {"happy": "joyful", "glad": "joyful"}.items()),
        Synset("unhappy", "a", ("unhappy",), "in sorrow"),
    ]
    ranker = Ranker(view := View.of(Lexicon("few", "1", "en"), synsets))
    ranker.prepare()
    case = Case(view, Query(synset, relation), frozenset([answer]), frozenset([answer]))
    assert baselines.baseline_ranks(ranker.resources, [case], {"rule": baseline}) == {"rule": [rank]}


def test_the_constant_list_adds_the_word_that_answers_most_of_what_is_left():
    answers = ["fast quickly", "fast quickly", "quickly", "softly"]
    cases = [Case(None, Query("v", Relation.MANNER), words=frozenset(x.split())) for x in answers]
    assert baselines.constant_list(cases) == [1, 1, 1, 2]


@pytest.mark.models
def test_no_manner_is_ranked_by_trees_that_learnt_from_its_verb_or_its_hypernym(monkeypatch):
    heads = ["walk", "speak", "eat", "write", "sleep", "sing", "cut", "throw", "wash", "build"]
    adverbs = ["slowly", "loudly", "badly"]
    synsets = [Synset(word, "r", (word,), f"in a {word[:-2]} way") for word in adverbs]
    for head in heads:
        synsets.append(Synset(head, "v", (head,), "do something"))
        for adverb in adverbs:
            # A troponym of two words gives a loose triple, which only the first stage learns from.
            for id in head + adverb[:3], f"{head}{adverb[:3]} about":
                synsets.append(Synset(id, "v", (id,), f"{head} {adverb}", links={"hypernym": (head,)}))
    view = View.of(Lexicon("verbs", "1", "en"), synsets)
    label = Case(view, Query("walkslo", Relation.MANNER), verdicts={CandidateKey.of("slowly"): True})
    monkeypatch.setattr(manner_folds, "FEWEST_FOR_A_RERANKER", 10)
    monkeypatch.setattr(manner_folds, "labelled_cases", lambda view, relation: [label])
    gather, fit, gathered, learnt = fitting.training_lists, fitting.fit_reranker, [], []

    def training_lists(resources, cases, *rest):
        gathered.extend((case.query, case.view[case.query.synset].definition) for case in cases)
        return gather(resources, cases, *rest)

    def fit_reranker(first_stage, lists):
        learnt.append({x.concept for x in lists})
        return replace(fit(first_stage, lists), intercept=len(learnt) - 1)

    monkeypatch.setattr(fitting, "training_lists", training_lists)
    monkeypatch.setattr(fitting, "fit_reranker", fit_reranker)
    outcomes = manner_folds.manner_folds(Ranker(view))
    assert len(outcomes) == 30 and len(gathered) == len(set(gathered))
    assert (label.query, "walk slowly") in gathered
    for case, _, starting in outcomes:
        taught = learnt[int(starting.intercept)]
        assert taught and taught.isdisjoint(view.hyponyms(case.query.hypernym))
        assert case.view[case.query.synset].definition == case.query.hypernym
