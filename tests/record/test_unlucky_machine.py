"""Real processes that are killed, crowded, or out of space."""

import os
import random
import subprocess
import sys
import time
from textwrap import dedent

import pytest

PRELUDE = """
import itertools, os, sys
from lexenrich import LexenrichError, Project
project, tag = Project("ana.db", "zoo:1"), sys.argv[1]
project.view
"""
JOBS = {
    "deciding": """
        for n in itertools.count():
            project.decide("zoo-dog", "synonym", f"{tag}-{n}", "reject")
            print(f"{tag}-{n}", flush=True)
        """,
    "importing": """
        for n in itertools.count():
            rows = "".join(f"zoo-dog,synonym,{tag}-{n}-{i},reject\\n" for i in range(50))
            with open("table.csv", "w") as file:
                file.write("synset,relation,target,verdict\\n" + rows)
            project.import_file("table.csv")
            print(f"{tag}-{n}-49", flush=True)
        """,
    "exporting": """
        while True:
            project.export("out.tsv", "tsv")
            print("seed-0", flush=True)
        """,
}


@pytest.fixture
def start(zoo, tmp_path):
    def start_process(code, tag="x"):
        command = [sys.executable, "-c", PRELUDE + dedent(code), tag]
        return subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True)

    return start_process


@pytest.mark.parametrize("rounds", [2, pytest.param(67, marks=pytest.mark.slow)])
@pytest.mark.parametrize("job", JOBS)
def test_a_kill_loses_nothing_confirmed_and_leaves_nothing_half_done(
    start, open_project, tmp_path, job, rounds
):
    seeded = open_project()
    for n in range(50):
        seeded.decide("zoo-dog", "synonym", f"seed-{n}", "reject")
    moments = random.Random(1)
    for round in range(rounds):
        with start(JOBS[job], f"r{round}") as process:
            first = process.stdout.readline()
            time.sleep(moments.uniform(0, 0.05))
            process.kill()
            confirmed = (first + process.stdout.read()).split()
        with open_project() as project:
            saved = {d.edit.lemma for d in project.decisions()}
        assert confirmed
        assert saved >= set(confirmed)
        assert job == "deciding" or len(saved) % 50 == 0
        assert job != "exporting" or (tmp_path / "out.tsv").read_text().count("\n") == 51
    seeded.export(tmp_path / "out.tsv", "tsv")
    assert list(tmp_path.glob("*.part")) == []


def test_what_a_killed_write_left_goes_with_the_next_of_that_file_or_once_it_is_stale(start, zoo, tmp_path):
    code = """
        os.fsync = lambda _: os.kill(os.getpid(), 9)
        project.export(tag, "tsv")
        """
    (tmp_path / ".mine.12345678.part").write_text("a browser's download")
    for name in "a.tsv", "b.tsv":
        start(code, name).communicate()

    def left_after(name):
        zoo.export(tmp_path / name, "tsv")
        return len(list(tmp_path.glob(".*")))

    assert (left_after("c.tsv"), left_after("a.tsv")) == (3, 2)
    for file in tmp_path.glob(".*"):
        os.utime(file, (0, 0))
    assert (left_after("c.tsv"), (tmp_path / ".mine.12345678.part").exists()) == (1, True)


def test_four_writers_on_a_new_project_lose_nothing_and_close_no_cycle(start, zoo):
    code = """
        verbs = ["zoo-shout", "zoo-speak"][:: 1 if int(tag) % 2 else -1]
        try:
            project.decide(verbs[0], "hypernym", verbs[1], "accept")
        except LexenrichError:
            pass
        for n in range(25):
            project.decide("zoo-dog", "synonym", f"{tag}-{n}", "accept")
        """
    writers = [start(code, str(tag)) for tag in range(4)]
    assert [(writer.communicate(), writer.returncode)[1] for writer in writers] == [0] * 4
    assert set(zoo.view["zoo-dog"].members[2:]) == {f"{tag}-{n}" for tag in range(4) for n in range(25)}
    assert len(zoo.view.hypernyms("zoo-shout") + zoo.view.hypernyms("zoo-speak")) == 1


@pytest.mark.parametrize(
    "misfortune",
    [
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512))",
        "os.chmod('.', 0o555); os.geteuid() or os.seteuid(65534)",  # root can write anywhere
    ],
    ids=["full disk", "read-only folder"],
)
def test_a_decision_that_cannot_be_saved_says_so_and_is_not_shown(start, zoo, tmp_path, misfortune):
    zoo.decide("zoo-dog", "synonym", "doggy", "accept")
    code = f"""
        {misfortune}
        try:
            project.decide("zoo-dog", "synonym", "lost", "accept")
        except LexenrichError as error:
            print(error)
        print(*project.view["zoo-dog"].members)
        """
    message, members = start(code).communicate()[0].splitlines()
    tmp_path.chmod(0o755)
    assert message.startswith("The decision was not saved")
    assert (members, [d.edit.lemma for d in zoo.decisions()]) == ("dog hound doggy", ["doggy"])
