"""`lexenrich study`, end to end, on the starter wordnet and a tiny model."""

import csv
import json

import pytest

PNG = b"\x89PNG"


def table(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_triples_are_listed_with_the_count_after_each_filter(cli, tmp_path):
    assert "uncleaned" in cli("study", "triples").stdout
    found = table(tmp_path / "studies/triples-list.tsv")
    left = [int(row["left"]) for row in table(tmp_path / "studies/triples-filters.tsv")]
    assert ("devour", "eat") in {(row["troponym"], row["hypernym"]) for row in found}
    assert left == sorted(left, reverse=True) and left[0] > left[-1] == len(found)
    assert not (tmp_path / "lexenrich.db").exists()


def test_a_projects_accepted_manners_can_be_the_triples(cli, project, tmp_path):
    project.decide("starter-en-tiptoe-v", "manner", "starter-en-carefully-r", "accept")
    project.decide("starter-en-tiptoe-v", "manner", "starter-en-gently-r", "accept")
    project.decide("starter-en-march-v", "manner", "starter-en-sadly-r", "reject")
    cli("study", "triples", "--accepted", "-o", "mine")
    [row] = table(tmp_path / "mine/triples-list.tsv")
    assert (row["troponym"], row["hypernym"], row["adverbs"]) == ("tiptoe", "walk", "carefully, gently")


def test_algebra_draws_every_layer_and_keeps_odd_words_as_text(cli, tiny_model, tmp_path):
    cli("study", "algebra", "--model", tiny_model, "--adverb", r"=$\frac$[MASK]")
    figures = sorted((tmp_path / "studies").glob("algebra-isolation-*.png"))
    assert [path.read_bytes()[:4] for path in figures] == [PNG] * 3
    assert table(tmp_path / "studies/algebra-coverage.tsv")[-1]["word"] == r"'=$\frac$[mask]"


def test_cloze_asks_each_slot_of_each_template_and_repeats_itself(cli, tiny_model, invented):
    arguments = "study", "cloze", "--model", tiny_model, "--data", invented[0], "--limit", 5, "--json"
    printed = cli(*arguments).stdout
    rows = [row for row in map(json.loads, printed.splitlines()) if row["table"] == "precision"]
    assert [row["queries"] for row in rows if row["data"] == "triples"] == [5] * (4 + 7 * 2)
    assert len([row for row in rows if row["data"] == "HyperLex ≥ 9"]) == 7 * 2
    assert cli(*arguments).stdout == printed


def test_probes_write_their_controls_and_curves(cli, tiny_model, invented, tmp_path):
    data = "--data", invented[0], "--corpus", invented[1]
    cli("study", "probes", "--model", tiny_model, *data, "--combine", "max", "--hidden", 4)
    rows = table(tmp_path / "studies/probes-score.tsv")
    assert len(rows) == 2 * 2 * 2  # parts of speech, kinds of vector, probes
    assert all(-1 <= float(row["shuffled_rho"]) <= 1 for row in rows)
    assert (tmp_path / "studies/probes-curves-context-layer-0.png").read_bytes()[:4] == PNG


def test_features_print_strict_json_and_draw_the_figures(cli, tiny_model, invented, tmp_path):
    result = cli(
        "study", "features", "--model", tiny_model, "--data", invented[0], "--corpus", invented[1], "--json"
    )
    rows = [json.loads(line, parse_constant=pytest.fail) for line in result.stdout.splitlines()]
    assert rows[0] == {
        "table": "coverage",
        "pos": "verb",
        "pairs": 40,
        "with_1": 40,
        "with_5": 40,
        "with_10": 0,
    }
    assert {row["layer"] for row in rows if row["table"] == "regression"} == {None, 0, 1, 2}
    assert len(list((tmp_path / "studies").glob("features-*.png"))) == 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("triples --accepted", "no accepted manner link"),
        ("cloze --template 9.9", "Choose from: 5.1a"),
        ("cloze --data nowhere", "nowhere cannot be read"),
        ("cloze --accepted --ranker", "lexenrich evaluate"),
        ("algebra --model {model} --layer 3", "Choose 0 to 2"),
        ("algebra --verbs go go run", "five different words"),
        ("algebra --corpus nowhere", "nowhere cannot be read"),
        ("features", "--data"),
        ("features --data {data}", "Only 0 verb pairs"),
        ("probes --data {data} --split random", "hyperlex_training_all_random.txt"),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(cli, tiny_model, invented, tmp_path, arguments, cause):
    given = [word.format(model=tiny_model, data=invented[0]) for word in arguments.split()]
    [line] = cli("study", *given, fails=True).stderr.splitlines()
    assert cause in line
    assert not (tmp_path / "studies").exists()
