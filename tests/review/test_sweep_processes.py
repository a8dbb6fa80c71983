import os
import subprocess
import sys
from collections import Counter
from types import SimpleNamespace

import psutil
import pytest
from sweep_script import ScriptedProject, asked, until

from lexenrich.review.proposals import Kind, Selection
from lexenrich.review.sweeping import BATCH

MEMBERS = Selection(Kind.MISSING_MEMBER)


def script(project, code):
    opening = (
        f"import sweep_script; project = sweep_script.ScriptedProject({str(project.path)!r}, 'starter-en')"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen([sys.executable, "-c", f"{opening}; {code}"], env=environment)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def slow(many, tmp_path):
    (tmp_path / "slow").touch()
    return many


def nouns(project):
    return len(list(project.base.ids("n")))


def test_the_most_promising_tasks_come_first(many, tmp_path, monkeypatch):
    monkeypatch.setattr("lexenrich.review.sweeping.BATCH", 1)
    many.sweep.run(kind=Kind.MISSING_MEMBER)
    promises = dict(many.ranker.promising(many.base, "synonym"))
    assert [synset for _, synset, _ in asked(tmp_path)] == sorted(promises, key=promises.get, reverse=True)


def test_a_killed_sweep_goes_on_from_where_it_was(slow, tmp_path):
    process = script(slow, "project.sweep.run(kind='missing-member')")
    until(lambda: len(slow.sweep.edits(MEMBERS)) > BATCH)
    process.kill()
    process.wait()
    kept = {edit.synset for edit in slow.sweep.edits(MEMBERS)}
    assert len(kept) < nouns(slow)
    asked(tmp_path)
    (tmp_path / "slow").unlink()
    slow.sweep.run(kind=Kind.MISSING_MEMBER)
    assert sorted([*kept, *(synset for _, synset, _ in asked(tmp_path))]) == sorted(slow.base.ids("n"))


def test_a_worker_shares_the_work_so_that_nothing_is_scored_twice(slow, tmp_path):
    def wait_for_the_worker(task, done, total):
        if done > 20:
            until(
                lambda: len({line.split()[0] for line in (tmp_path / "asked").read_text().splitlines()}) > 1
            )

    slow.sweep.run(wait_for_the_worker, kind=Kind.MISSING_MEMBER, processes=2)
    lists = asked(tmp_path)
    assert len({process for process, *_ in lists}) == 2
    assert Counter(synset for _, synset, _ in lists) == Counter(slow.base.ids("n"))
    assert len(slow.sweep.edits(MEMBERS)) == nouns(slow)
    assert not any(psutil.pid_exists(int(pid)) for pid, *_ in lists if int(pid) != os.getpid())


@pytest.mark.parametrize(("gigabytes", "workers"), [(0.01, 0), (100, 2)])
def test_there_are_as_many_processes_as_the_cores_and_the_memory_allow(many, monkeypatch, gigabytes, workers):
    started = []

    def worker(job, threads):
        started.append(threads)
        return SimpleNamespace(pid=os.getpid(), stop=lambda: None)

    monkeypatch.setattr("lexenrich.review.processes.Worker", worker)
    monkeypatch.setattr("lexenrich.review.processes.MEMORY_LIMIT", gigabytes * 10**9)
    monkeypatch.setattr("lexenrich.review.sweep._WORTH_WORKERS", 50)
    monkeypatch.setattr("joblib.cpu_count", lambda: 3)
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10**12))
    many.sweep.run(kind=Kind.MISSING_MEMBER)
    assert started == [1] * workers
    assert many.sweep.status(Kind.MISSING_MEMBER).finished


def test_the_background_sweep_has_low_priority_follows_decisions_and_stops(project, tmp_path):
    sweep = project.sweep
    sweep.start()
    until(lambda: sweep.status().finished)
    (process,) = {psutil.Process(int(pid)) for pid, *_ in asked(tmp_path)}
    assert (process.pid != os.getpid(), process.nice(), sweep.status().running) == (True, 19, True)
    sweep.decide(sweep.edits(MEMBERS)[0], "accept")
    until(lambda: sweep.status().finished)
    assert [edit.lemma for edit in sweep.edits(MEMBERS)] == ["puss", "cur"]
    sweep.stop()
    assert gone(process)
    assert not sweep.status().running


def test_the_background_sweep_ends_when_its_parent_is_killed(slow, tmp_path):
    parent = script(slow, "project.sweep.start(); import time; time.sleep(600)")
    until(lambda: slow.sweep.edits())
    (child,) = psutil.Process(parent.pid).children()
    parent.kill()
    parent.wait()
    until(lambda: gone(child))


def test_a_background_sweep_that_fails_says_why(project, tmp_path):
    (tmp_path / "broken").touch()
    project.sweep.start()
    until(lambda: not project.sweep.status().running)
    assert str(project.sweep.status()) == "The sweep stopped. The model cannot be fetched."


@pytest.mark.parametrize("fault", ["unwritable", "damaged"])
def test_a_sweep_finishes_whatever_the_state_of_the_cache(swept, tmp_path, monkeypatch, fault):
    expected = swept.sweep.edits()
    if fault == "unwritable":
        (tmp_path / "file").touch()
        monkeypatch.setenv("LEXENRICH_CACHE", str(tmp_path / "file" / "cache"))
    else:
        monkeypatch.setenv("LEXENRICH_CACHE", str(tmp_path / "cache"))
        folder = tmp_path / "cache" / "sweeps" / swept.sweep._agenda().key
        folder.mkdir(parents=True)
        (folder / "results.sqlite").write_bytes(b"not a database" * 100)
    with ScriptedProject(swept.path, "starter-en") as reopened:
        assert reopened.sweep.edits() == []
        reopened.sweep.run()
        assert reopened.sweep.edits() == expected
