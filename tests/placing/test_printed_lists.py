"""How `suggest` and `place` print a list, whatever ranked it."""

import json
import shlex

import pytest

from lexenrich import Project
from lexenrich.records import Relation
from lexenrich.suggestions import Candidate, Evidence, Query, Suggestions

CAR, DOG = "starter-en-car-n", "starter-en-dog-n"
AUTOMOBILE = Candidate(
    "automobile", None, 0.9, evidence=Evidence(findings=("It is glossed so.", "It is common."))
)
CARMOBILE = Candidate("carmobile", None, 0.8, attested=False)
WAGON = Candidate("wagon", None, 0.1)


@pytest.fixture
def listing(cli, monkeypatch):
    def run(command, candidates, *options, homes=()):
        found = Suggestions(Query(CAR, Relation.SYNONYM), tuple(candidates), homes=homes)
        monkeypatch.setattr(Project, "suggest_many", lambda *_: [found])
        monkeypatch.setattr(Project, "place", lambda *_: found)
        return cli(*shlex.split(command), "--wordnet", "starter-en", *options).stdout

    return run


def test_unlikely_candidates_fold_away_until_they_are_asked_for(listing):
    folded = listing("suggest car -r synonym", [AUTOMOBILE, WAGON])
    assert "automobile" in folded and "wagon" not in folded
    assert folded.splitlines()[-1] == "  --all shows 1 unlikely candidate."
    unfolded = listing("suggest car -r synonym", [AUTOMOBILE, WAGON], "--all")
    assert "wagon" in unfolded and "unlikely" not in unfolded


def test_a_complete_synset_says_so_in_one_line(listing):
    lines = listing("suggest car -r synonym", [WAGON, WAGON]).splitlines()
    assert lines[1:] == ["  Nothing likely is missing. --all shows 2 unlikely candidates."]


def test_a_row_shows_its_first_finding_and_marks_an_unattested_word(listing):
    _, first, second = listing("suggest car -r synonym", [AUTOMOBILE, CARMOBILE]).splitlines()
    assert first.endswith("It is glossed so.") and "unattested" not in first
    assert second.endswith("carmobile (unattested)")


def test_json_folds_nothing(listing):
    lines = json.loads(listing("suggest car -r synonym --json", [AUTOMOBILE, CARMOBILE, WAGON]))["candidates"]
    assert [(x["lemma"], x["attested"], len(x["findings"])) for x in lines] == [
        ("automobile", True, 2),
        ("carmobile", False, 0),
        ("wagon", True, 0),
    ]
    assert {"target", "score", "sources"} < lines[0].keys()


def test_a_word_to_place_is_shown_its_best_parents_however_unlikely(listing):
    lines = listing("place pooch --definition x", [Candidate("dog", DOG, 0.1)] * 5).splitlines()
    assert sum(DOG in line for line in lines) == 3
    assert lines[-1] == "  No parent stands out. --all shows 2 unlikely candidates."


def test_the_command_offered_with_a_home_adds_the_word_there(listing, cli):
    homes = Candidate("dog", DOG, 0.7), Candidate("car", CAR, 0.3)
    printed = listing("""place "man's best friend" --definition x""", [], homes=homes)
    assert "may have this meaning already" in printed and CAR in printed
    [command] = [line.partition("lexenrich ")[2] for line in printed.splitlines() if "lexenrich " in line]
    cli(*shlex.split(command), "--wordnet", "starter-en")
    assert "man's best friend" in cli("show", DOG).stdout


def test_a_word_that_is_in_its_home_is_not_offered_to_it_again(listing):
    printed = listing("place Dog --definition x", [], homes=(Candidate("dog", DOG, 0.7),))
    assert f"is a member of {DOG} already" in printed and "decide" not in printed


def test_an_adjective_is_given_heads_and_json_lists_its_homes(listing):
    homes = (Candidate("hot", "starter-en-hot-a", 0.4),)
    record = json.loads(listing("place torrid --definition x --pos a --json", [], homes=homes))
    assert (record["relation"], [x["target"] for x in record["homes"]]) == ("similar", ["starter-en-hot-a"])
