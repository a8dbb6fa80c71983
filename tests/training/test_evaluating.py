from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted import WORDS, decide_many, en, marked

from lexenrich.suggestions import Suggestions
from lexenrich.training.decided_lists import judged_lists
from lexenrich.training.questions import questions
from lexenrich.training.scores import Outcome, Scores

pytestmark = pytest.mark.usefixtures("rankers")


@pytest.fixture
def handful(project):
    """Answers at ranks 1 and 3, at rank 4, and outside the list; and a query with a rejection alone."""
    for synset, word, verdict in [
        ("dog-n", "worda", "accept"),
        ("dog-n", "wordb", "reject"),
        ("dog-n", "wordc", "accept"),
        ("cat-n", "wordd", "accept"),
        ("hot-a", "scalding", "accept"),
        ("cold-a", "worda", "reject"),
    ]:
        project.decide(en(synset), "synonym", word, verdict)
    return project


def test_a_handful_of_decisions_gives_the_figures_worked_out_by_hand(handful, records):
    (line,) = records("evaluate")
    assert (line["relation"], line["queries"]) == ("synonym", 3)
    assert line["p_at"] == pytest.approx({"1": 1 / 3, "3": 1 / 3, "5": 2 / 3, "10": 2 / 3})
    assert line["mrr"] == pytest.approx((1 + 1 / 4) / 3)
    assert line["map"] == pytest.approx(((1 + 2 / 3) / 2 + 1 / 4) / 3)
    assert line["methods"]["one pattern"]["mrr"] == pytest.approx((1 / 10 + 1 / 9) / 3)
    assert line["methods"]["fused patterns"]["mrr"] == pytest.approx((1 / 2 + 1 / 3) / 3)
    assert {pos: x["mrr"] for pos, x in line["by_pos"].items()} == {"noun": 0.625, "adjective": 0}
    assert list(line["by_pattern"]) == ["backwards", "forwards"]


def test_the_report_leads_with_all_judged_lists_and_counts_those_rejected_whole(handful, cli, records):
    for synset in "puppy-n", "fox-n", "friend-n", "animal-n":
        handful.reject_rest(handful.suggest(en(synset), "synonym"))
    handful.remove(en("person-n"), "synonym", "individual")  # no verdict on any suggestion
    first_line = cli("evaluate").stdout.splitlines()[0]
    assert first_line == "synonym: First suggestion accepted: 12% (1 of 8 judged lists)."
    (line,) = records("evaluate")
    assert (line["first_accepted_share"], line["p_at"]["1"]) == pytest.approx((1 / 8, 1 / 3))


def test_a_gold_table_with_a_column_that_is_not_understood_is_refused(project, cli, tmp_path):
    (tmp_path / "gold.csv").write_text(f"synset,relation,target,correct\n{en('dog-n')},synonym,worda,no")
    assert "correct" in cli("evaluate", "--gold", "gold.csv", fails=True).stderr


def test_a_pattern_that_names_a_synset_by_two_words_finds_it_once(project, monkeypatch):
    guesses = [(en("cat-n"), "cat"), (en("friend-n"), "friend"), (en("friend-n"), "pal")]
    monkeypatch.setattr("lexenrich.training.baseline.pattern_lists", lambda *_: [{"twice": guesses}])
    project.decide(en("poodle-n"), "hypernym", en("friend-n"), "accept")
    assert project.evaluate()[0].by_pattern["twice"].map == 1 / 2


def test_typed_answers_are_misses_and_unjudged_candidates_are_counted(handful, records):
    (line,) = records("evaluate")
    assert (line["accepted"], line["unoffered"], line["unanswered"]) == (4, 1, 1)
    assert (line["shown"], line["unjudged"], line["unjudged_first"]) == (30, 26, 2)


def test_too_few_decisions_give_no_interval_and_no_probe_but_say_how_many_are_needed(handful, cli, records):
    (line,) = records("evaluate")
    assert (line["needs"], line["intervals"], "probe" in line["methods"]) == (17, {}, False)
    assert "Needs 17 more queries" in cli("evaluate").stdout
    assert "needs 17 more" in cli("evaluate", "--plot", "curve.png", fails=True).stderr


def test_with_nothing_accepted_no_figure_is_printed(project, cli):
    assert "needs 1 more" in cli("evaluate", "--json").stderr
    assert not project.exists
    project.decide(en("dog-n"), "synonym", "worda", "reject")
    result = cli("evaluate", "--json")
    assert result.stdout == ""
    assert "Needs 20 more" in result.stderr


def test_an_accepted_link_is_hidden_while_it_is_scored(project, rankers):
    project.decide(en("poodle-n"), "hypernym", en("friend-n"), "accept")
    project.evaluate()
    ((view, _),) = rankers[None].asked
    assert en("friend-n") not in view.ancestors(en("poodle-n"))
    assert en("poodle-n") not in view.hyponyms(en("friend-n"))


def test_a_new_synset_can_be_asked_about_but_is_hidden_from_the_query_that_made_it(project, rankers):
    beagle = project.create("beagle", en("dog-n"), "a small hound")[0].edit.target
    project.decide(beagle, "synonym", "wordb", "accept")
    scores = {each.relation: each.scores.mrr for each in project.evaluate()}
    assert scores == {"hyponym": 0, "synonym": 0.5}
    views = {query.relation: view for view, query in rankers[None].asked}
    assert beagle not in views["hyponym"]
    assert views["synonym"][beagle].members == ("beagle",)


def test_undone_and_disputed_decisions_are_not_scored(handful, cli):
    cli("decide", en("cat-n"), "synonym", "wordd", "reject", "--annotator", "other")
    handful.undo(handful.decisions(synset=en("hot-a"))[0].group)
    assert handful.evaluate()[0].scores.queries == 1


def test_rejections_that_no_list_could_have_shown_are_left_out(project):
    made = project.create("beagle", en("dog-n"))[0]
    project.decide(made.edit.target, "synonym", "worda", "reject")
    project.undo(made.group)
    assert project.evaluate() == []


def test_empty_lists_are_misses_and_teach_nothing(project, monkeypatch):
    monkeypatch.setattr(project.ranker, "rank", lambda view, query, exclude: Suggestions(query, ()))
    decide_many(project, marked, 25)
    (evaluation,) = project.evaluate(curve=True)
    assert (evaluation.methods["probe"].mrr, evaluation.unoffered) == (0, 25)
    assert not project.train()[0].version.live


def test_a_parent_found_fine_teaches_the_probe_but_is_no_answer_to_score(project):
    project.mark(en("puppy-n"), "hypernym", "confirm")
    (judged,) = judged_lists(project.ranker, questions(project.base, project.decisions()))
    assert (judged.offered, judged.right.tolist(), judged.answers) == (3, [False, False, False, True], 0)
    assert project.evaluate()[0].scores is None


def test_one_more_decision_ranks_one_more_query(handful, rankers):
    handful.evaluate()
    rankers[None].asked.clear()
    handful.decide(en("dog-n"), "synonym", "worde", "accept")
    handful.decide(en("poodle-n"), "synonym", "worda", "accept")
    handful.evaluate()
    assert [query.synset for _, query in rankers[None].asked] == [en("poodle-n")]


def test_the_probe_is_scored_on_synsets_that_it_has_not_seen(project, rankers, monkeypatch):
    """Each synset's answer has a feature of its own, which only a leak could exploit."""
    rank = project.ranker.rank

    def telling(view, query, exclude=()):
        found = rank(view, query, exclude)
        own = [
            replace(c, features={query.synset: 1.0} if c.lemma == marked(query.synset) else {})
            for c in found.candidates
        ]
        return replace(found, candidates=tuple(own))

    monkeypatch.setattr(project.ranker, "rank", telling)
    monkeypatch.setattr("lexenrich.training.probe_fitting.PENALTY", 0.01)
    decide_many(project, marked, 60)
    assert project.evaluate()[0].methods["probe"].p_at[1] < 0.4


def test_the_learning_curve_rises_from_the_starting_ranker_and_is_saved(project, records, tmp_path, cli):
    decide_many(project, marked, 100)
    (line,) = records("evaluate", "--plot", "curve.svg")
    assert [point["learnt"] for point in line["curve"]] == [0, 10, 20, 40, 80]
    assert (line["curve"][0]["p_at"]["1"], line["curve"][-1]["p_at"]["1"]) == (0, 1)
    low, high = line["intervals"]["p@3"]
    assert low < line["p_at"]["3"] < high
    assert "synonym: 100 held-out queries" in (tmp_path / "curve.svg").read_text()
    assert "no kind of picture" in cli("evaluate", "--plot", "curve.txt", fails=True).stderr
    assert "none/curve.png" in cli("evaluate", "--plot", "none/curve.png", fails=True).stderr
    assert "is the project file" in cli("evaluate", "--plot", "lexenrich.db", fails=True).stderr


GOLD = [
    ("synset", "relation", "target"),
    (en("puppy-n"), "hypernym", en("dog-n")),
    (en("cat-n"), "synonym", "wordc"),
]


@pytest.mark.parametrize(
    "write",
    [
        lambda rows: "\n".join(map("\t".join, rows)),
        lambda rows: "\ufeffMy gold\r\n\r\n" + "\r\n;;\r\n".join(" ; ".join(row).upper() for row in rows),
    ],
)
def test_a_gold_table_is_scored_with_its_links_hidden_and_makes_no_project(project, records, tmp_path, write):
    (tmp_path / "gold.csv").write_text(write(GOLD), encoding="utf-8", newline="")
    assert en("dog-n") in project.base.hypernyms(en("puppy-n"))
    lines = records("evaluate", "--gold", "gold.csv")
    assert {line["relation"]: line["mrr"] for line in lines} == pytest.approx(
        {"hypernym": 1 / 2, "synonym": 1 / 3}
    )
    assert not project.exists


def test_a_short_gold_table_is_not_told_that_more_rows_would_give_a_probe(cli, tmp_path):
    (tmp_path / "gold.csv").write_text("\n".join(map(",".join, GOLD)))
    printed = cli("evaluate", "--gold", "gold.csv", "-r", "synonym").stdout
    assert "Needs 19 more queries with an accepted answer for intervals.\n" in printed
    assert "A probe needs 20 answered queries in the project" in printed
    assert "no antonym row" in cli("evaluate", "--gold", "gold.csv", "-r", "antonym", fails=True).stderr


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("dog,synonym,cur,accept", "line 3: 'dog' is not a synset"),
        (f"{en('cat-n')},synonym,puss,", "line 3: The verdict is missing"),
        (f"{en('dog-n')},synonym,cur,reject", "line 3: Line 2 has the other verdict"),
    ],
)
def test_a_bad_gold_row_is_named_by_its_line(cli, tmp_path, row, cause):
    (tmp_path / "gold.csv").write_text(
        f"synset,relation,target,verdict\n{en('dog-n')},synonym,cur,accept\n{row}"
    )
    assert cause in cli("evaluate", "--gold", "gold.csv", fails=True).stderr


def test_the_probe_for_a_gold_table_learns_from_no_decision_on_its_synsets(project, tmp_path):
    decide_many(project, marked, 60)
    project.export(tmp_path / "same.tsv", "tsv")
    assert "probe" not in project.evaluate(gold=tmp_path / "same.tsv")[0].methods
    others = list(project.base.ids())[60:90]
    (tmp_path / "gold.csv").write_text(
        "synset,relation,target\n" + "".join(f"{id},synonym,{marked(id)}\n" for id in others)
    )
    methods = project.evaluate(gold=tmp_path / "gold.csv")[0].methods
    assert (methods["starting ranker"].p_at[1], methods["probe"].p_at[1]) == (0, 1)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.sets(st.integers(1, len(WORDS))), st.integers(1, 2)), min_size=1, max_size=30))
def test_the_measures_keep_their_order(queries):
    scores = Scores.of([Outcome(sorted(ranks), len(ranks) + missed) for ranks, missed in queries])
    assert list(scores.p_at.values()) == sorted(scores.p_at.values())
    assert scores.p_at[1] == pytest.approx(sum(1 in ranks for ranks, _ in queries) / len(queries))
    assert scores.p_at[1] <= scores.mrr <= 1
    assert all(low <= high for low, high in scores.intervals.values())
