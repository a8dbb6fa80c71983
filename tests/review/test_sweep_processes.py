import gc
import os
import subprocess
import sys
import threading
import time
from collections import Counter

import psutil
import pytest
from sweep_script import ScriptedProject, ScriptedRanker, asked, until

from lexenrich import cache
from lexenrich.errors import ModelError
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


def test_two_sweeps_share_the_work_so_that_nothing_is_scored_twice(slow, tmp_path):
    def wait_for_the_other(task, done, total):
        until(
            lambda: (
                done < 20 or len({x.split()[0] for x in (tmp_path / "asked").read_text().splitlines()}) > 1
            )
        )

    other = script(slow, "project.sweep.run(kind='missing-member')")
    slow.sweep.run(wait_for_the_other, kind=Kind.MISSING_MEMBER)
    other.wait()
    assert Counter(synset for _, synset, _ in asked(tmp_path)) == Counter(slow.base.ids("n"))
    assert len(slow.sweep.edits(MEMBERS)) == nouns(slow)


@pytest.fixture
def threaded(many, monkeypatch):
    """Each list goes through `threaded(before)` first, in a sweep that is worth further threads."""
    monkeypatch.setattr("lexenrich.review.sweeping._WORTH_THREADS", 0)
    monkeypatch.setattr("lexenrich.review.sweeping.BATCH", 2)
    rank = ScriptedRanker.rank

    def use(before):
        monkeypatch.setattr(ScriptedRanker, "rank", lambda *x, **more: before() or rank(*x, **more))

    return use


@pytest.mark.parametrize("folder", ["cache", "many/unwritable"])
def test_three_threads_score_at_once_and_nothing_twice(many, threaded, tmp_path, monkeypatch, folder):
    monkeypatch.setenv("LEXENRICH_CACHE", str(tmp_path / folder))
    scoring, reporting, settings = set(), set(), (sys.getswitchinterval(), gc.get_threshold())

    def meet():
        scoring.add(threading.get_ident())
        until(lambda: threading.current_thread() is threading.main_thread() or len(scoring) == 3)
        time.sleep(0.002)

    threaded(meet)
    many.sweep.run(lambda *_: reporting.add(threading.get_ident()), kind=Kind.MISSING_MEMBER)
    assert (len(scoring), reporting) == (3, {threading.get_ident()})
    assert Counter(synset for _, synset, _ in asked(tmp_path)) == Counter(many.base.ids("n"))
    assert (sys.getswitchinterval(), gc.get_threshold()) == settings


def test_memory_that_is_handed_back_is_still_there_to_read(many, monkeypatch):
    cache.save("large", data := os.urandom(1 << 20))
    mapped = cache.mapped("large")
    monkeypatch.setattr("lexenrich.review.tuning._CROWDED", 0)
    many.sweep.run(kind=Kind.MISSING_MEMBER)
    assert many.sweep.status(Kind.MISSING_MEMBER).finished
    assert mapped == data


def test_an_error_in_a_further_thread_stops_the_sweep(many, threaded):
    def fail():
        if threading.current_thread() is not threading.main_thread():
            raise ModelError("Out of memory.")
        time.sleep(0.01)

    threaded(fail)
    before = threading.active_count()
    with pytest.raises(ModelError, match="Out of memory"):
        many.sweep.run(kind=Kind.MISSING_MEMBER)
    assert threading.active_count() == before
    assert not many.sweep.status(Kind.MISSING_MEMBER).finished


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
