import itertools
import json
import multiprocessing
import random
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest
from scripted import WORDS, decide_many, en, marked

from lexenrich import Project

pytestmark = pytest.mark.usefixtures("rankers")


@pytest.fixture
def unseen(project):
    return list(project.base.ids())[-1]


def first(project, synset):
    return project.suggest(synset, "synonym").candidates[0].lemma


def test_a_consistent_taste_is_learnt_and_used_for_every_list(project, unseen, cli, records):
    decide_many(project, marked, 60)
    assert first(project, unseen) == "worda"
    assert "Probe 1 is live" in cli("train").stdout
    found = project.suggest(unseen, "synonym", top=1)
    assert (found.candidates[0].lemma, found.ranker) == (marked(unseen), "v1+probe1")
    assert found.candidates[0].evidence.reasons[0][0] == "your decisions"
    assert list(project.suggest_many([unseen], "synonym", top=1)) == [found]
    assert project.suggest(en("poodle-n"), "hypernym").ranker == "v1"
    (line,) = records("evaluate")
    assert (line["in_use"], line["p_at"]["1"], line["methods"]["starting ranker"]["p_at"]["1"]) == (
        "probe",
        1,
        0,
    )


def test_ten_decisions_train_nothing_and_load_no_model(project, cli, rankers):
    assert "20 more" in cli("train").stderr
    assert not project.exists
    decide_many(project, marked, 10)
    assert "Needs 10 more queries" in cli("train").stdout
    assert (project.probes(), rankers) == ([], {})


@pytest.mark.parametrize("seed", range(5))
def test_random_verdicts_put_no_probe_to_use(project, unseen, seed):
    rng = random.Random(seed)
    decide_many(project, lambda synset: rng.choice(WORDS[:10]), 100)
    (training,) = project.train()
    assert not training.version.live
    assert project.suggest(unseen, "synonym").ranker == "v1"


def judge_first_suggestions(project, monkeypatch, accepts):
    """As in the sweep: a verdict on each list's first suggestion. In half of the lists it is a rare word."""
    rank = project.ranker.rank

    def with_rarity(view, query, exclude=()):
        found = rank(view, query, exclude)
        rare = {"lexical.rare": float(is_rare(query.synset))}
        return replace(
            found, candidates=tuple(replace(c, features=c.features | rare) for c in found.candidates)
        )

    monkeypatch.setattr(project.ranker, "rank", with_rarity)
    for synset in list(project.base.ids())[:150]:
        project.decide(synset, "synonym", "worda", "accept" if accepts(synset) else "reject")
    return project.train()[0]


def is_rare(synset):
    return random.Random(f"rare {synset}").random() < 0.5


def test_verdicts_on_first_suggestions_alone_teach_the_chance_of_acceptance(project, monkeypatch):
    rng = random.Random(0)
    training = judge_first_suggestions(
        project, monkeypatch, lambda s: rng.random() < (0.1 if is_rare(s) else 0.9)
    )
    assert training.version.live
    for synset in list(project.base.ids())[150:]:
        best = project.suggest(synset, "synonym").candidates[0]
        assert best.lemma == "worda"
        assert best.score < 0.4 if is_rare(synset) else best.score > 0.6


@pytest.mark.parametrize("share", [0.3, 0.5, 0.8, 1.0])
def test_first_suggestions_accepted_at_random_or_without_fail_put_no_probe_to_use(
    project, monkeypatch, share
):
    rng = random.Random(share)
    assert not judge_first_suggestions(project, monkeypatch, lambda _: rng.random() < share).version.live


def test_a_curator_who_never_rejects_changes_the_order_and_not_the_level_of_the_scores(project, unseen):
    before = sum(c.score for c in project.suggest(unseen, "synonym", top=12).candidates)
    for synset in list(project.base.ids())[:60]:
        project.decide(synset, "synonym", marked(synset), "accept")
    assert project.train()[0].version.live
    after = project.suggest(unseen, "synonym", top=12).candidates
    assert (after[0].lemma, sum(c.score for c in after)) == (marked(unseen), pytest.approx(before, rel=0.25))


def test_rejections_alone_say_nothing_against_the_unjudged(project, unseen):
    for synset in list(project.base.ids())[20:80]:
        project.decide(synset, "synonym", marked(synset), "reject")
    decide_many(project, lambda synset: "worda", 20)
    project.train()
    project.use_probe("synonym", 1)
    scores = {c.lemma: c.score for c in project.suggest(unseen, "synonym", top=12).candidates}
    assert scores["worda"] >= 0.25
    moved = {word: scores[word] / (0.25 * 0.7**at) for at, word in enumerate(WORDS)}
    at = WORDS.index(marked(unseen))
    assert moved[WORDS[at]] < 0.8 * (moved[WORDS[at - 1]] * moved[WORDS[at + 1]]) ** 0.5


def test_versions_are_listed_inspected_and_rolled_back(project, unseen, cli, records):
    decide_many(project, marked, 60)
    project.train()
    assert "Nothing has changed since probe 1" in project.train()[0].message
    decide_many(project, marked, 20, start=60)
    assert "no better than probe 1 on the 20 decided since" in project.train()[0].message
    assert [(x["version"], x["live"], x["queries"]) for x in records("probes")] == [
        (1, True, 60),
        (2, False, 80),
    ]
    features = records("probes", "synonym", 1)[0]["features"]
    assert max(features, key=features.get) == "lexical.marked"
    assert "lexical.marked" in cli("probes", "synonym", 2).stdout
    cli("probes", "synonym", 0, "--use")
    assert first(project, unseen) == "worda"
    cli("probes", "synonym", 2, "--use")
    assert project.suggest(unseen, "synonym").ranker == "v1+probe2"
    assert "no synonym probe 3" in cli("probes", "synonym", 3, "--use", fails=True).stderr


def test_a_probe_that_follows_a_change_of_taste_takes_over(project, unseen):
    decide_many(project, marked, 40)
    project.train()
    decide_many(project, lambda synset: "wordl", 150, start=40)
    assert project.train()[0].version.live
    assert [version.live for version in project.probes()] == [False, True]
    assert first(project, unseen) == "wordl"


def test_a_probe_is_plain_data_and_a_damaged_one_can_be_switched_off(project, unseen, cli):
    decide_many(project, marked, 60)
    project.train()
    with closing(sqlite3.connect(project.path)) as db, db:
        assert (
            "lexical.marked"
            in json.loads(db.execute("SELECT body FROM probes").fetchone()[0])["probe"]["weights"]
        )
        db.execute("UPDATE probes SET body = '{}'")
    assert "probes synonym 0 --use" in cli("suggest", unseen, "-r", "synonym", fails=True).stderr
    cli("probes", "synonym", 0, "--use")
    assert first(project, unseen) == "worda"
    assert "Probe 2 is live" in cli("train").stdout
    assert [version.number for version in project.probes()] == [2]


def test_the_cache_can_be_deleted_and_the_model_changed(project, unseen, rankers, monkeypatch, tmp_path):
    monkeypatch.setenv("LEXENRICH_CACHE", str(tmp_path / "cache"))
    decide_many(project, marked, 60)
    project.train()
    before = project.evaluate()
    shutil.rmtree(tmp_path / "cache")
    assert project.evaluate() == before
    assert len(rankers[None].asked) == 120
    project.set_setting("model", "another")
    assert first(project, unseen) == marked(unseen)
    version = project.train()[0].version
    assert (version.number, version.live, version.trained.model) == (2, True, "another")
    assert len(rankers["another"].asked) == 61


def _train_for_ever(path, tag, confirmed):
    with Project(path) as project:
        for n in itertools.count():
            project.decide(en("dog-n"), "synonym", f"{tag}-{n}", "accept")
            confirmed.send(project.train()[0].version.number)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.parametrize("rounds", [6, pytest.param(50, marks=pytest.mark.slow)])
def test_a_kill_while_training_keeps_every_confirmed_probe_whole(project, unseen, rounds):
    decide_many(project, marked, 60)
    project.train()
    project.close()
    moments, context = random.Random(1), multiprocessing.get_context("fork")
    for round in range(rounds):
        heard, confirmed = context.Pipe(duplex=False)
        process = context.Process(target=_train_for_ever, args=(project.path, f"r{round}", confirmed))
        process.start()
        confirmed.close()
        number = heard.recv()
        time.sleep(moments.uniform(0, 0.2))
        process.kill()
        process.join()
        with Project(project.path) as reopened:
            versions = reopened.probes()
            assert len(versions) >= number
            assert sum(version.live for version in versions) == 1
            assert first(reopened, unseen) == marked(unseen)
