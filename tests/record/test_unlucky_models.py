"""Real models, in processes that are killed while they index, have no network, or meet strange code."""

import json
import multiprocessing
import os
import random
import socket
import subprocess
import sys
import time

import pytest

pytestmark = pytest.mark.models


def prepare(cache, pipe, then_suggest):
    os.environ["LEXENRICH_CACHE"] = str(cache)
    from lexenrich import Project
    from lexenrich.index import words

    words.SIZE = 4000
    with Project(cache / "none.db", "starter-en") as project:
        pipe.send("started")
        project.prepare()
        pipe.send("prepared")
        if then_suggest:
            found = project.suggest_many(["starter-en-poodle-n", "starter-en-swim-v"], "hypernym", top=3)
            pipe.send({(x.query.synset, c.target): c.score for x in found for c in x.candidates})


@pytest.mark.slow
def test_an_index_that_kills_broke_into_gives_the_lists_of_an_unbroken_one(starters, tmp_path):
    context = multiprocessing.get_context("forkserver")  # torch is imported once, and not for each kill
    context.set_forkserver_preload(["lexenrich.ranking.ranker", "transformers.models.bert.modeling_bert"])

    def start(cache, then_suggest):
        hearing, telling = context.Pipe(duplex=False)
        process = context.Process(target=prepare, args=(tmp_path / cache, telling, then_suggest), daemon=True)
        process.start()
        telling.close()
        assert hearing.recv() == "started"
        return process, hearing

    def finish(cache):
        process, hearing = start(cache, True)
        began = time.monotonic()
        hearing.recv()
        seconds, lists = time.monotonic() - began, hearing.recv()
        process.join()
        return seconds, lists

    seconds, unbroken = finish("unbroken")
    assert next(iter(unbroken)) == ("starter-en-poodle-n", "starter-en-dog-n")
    moments, broken_off = random.Random(1), 0
    for number in range(8):
        for _ in range(4):
            process, hearing = start(str(number), False)
            broken_off += not hearing.poll(moments.uniform(0, seconds))
            process.kill()
            process.join()
        assert finish(str(number))[1] == pytest.approx(unbroken, abs=0.02)
        assert list((tmp_path / str(number)).rglob("*.part")) == []
    assert broken_off >= 8


@pytest.fixture
def offline(starters, tmp_path):
    """Runs a command whose model hub is a port of our own, at which nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        hub["LEXENRICH_CACHE"] = str(tmp_path / "cache")  # a cached list would load no model

        def run(line):
            command = [sys.executable, "-m", "lexenrich", *line.split(), "--wordnet", "starter-en"]
            return subprocess.run(command, cwd=tmp_path, env=os.environ | hub, capture_output=True, text=True)

        yield run


def test_cached_models_work_with_no_network(offline, project):
    project.suggest("starter-en-dog-n", "antonym")  # fetches them, on a machine that has yet to
    done = offline("suggest starter-en-hot-a --relation antonym --json")
    assert (json.loads(done.stdout)["candidates"][0]["lemma"], done.stderr) == ("cold", "")


def test_the_code_that_comes_with_a_model_is_never_run(cli, tmp_path):
    folder, mark = tmp_path / "model", tmp_path / "ran"
    folder.mkdir()
    (folder / "config.json").write_text('{"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}')
    (folder / "own.py").write_text(f"open({str(mark)!r}, 'w').close()")
    result = cli("suggest", "hot", "-r", "antonym", "--wordnet", "starter-en", "--model", folder, fails=True)
    assert ("cannot be loaded" in result.stderr, result.stderr.count("\n"), mark.exists()) == (True, 1, False)


def test_a_missing_model_with_no_network_gets_one_line(offline):
    done = offline("suggest starter-en-hot-a --relation antonym --model nobody/nothing")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Check its name and the network" in done.stderr
