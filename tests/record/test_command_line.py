import json
import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from lexenrich import Project
from lexenrich.cli import COMMANDS, command_line

ROOT = Path(__file__).parents[2]


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_day_of_edits_comes_out_in_the_documented_json(run):
    assert "Created the project file" in run("decide i4 synonym ação accept --note", "a note").stderr
    assert "Created" not in run("decide zoo-whisper MANNER zoo-quietly reject").stderr
    run("remove zoo-dog synonym hound")
    run("mark zoo-cat hypernym confirm")
    run("decide zoo-cat synonym puss accept")
    assert run("undo").stdout == 'Undone: added "puss" as a synonym of "cat"\n'
    keys = "synset", "relation", "target", "lemma", "verdict", "action"
    assert [tuple(map(record.get, keys)) for record in records(run("decisions --json"))] == [
        ("zoo-dog", "synonym", None, "ação", "accept", "add"),
        ("zoo-whisper", "manner", "zoo-quietly", "quietly", "reject", "add"),
        ("zoo-dog", "synonym", None, "hound", "accept", "remove"),
        ("zoo-cat", "hypernym", None, "", "confirm", "add"),
    ]
    assert records(run("show dog --json"))[0]["members"] == ["dog", "ação"]
    assert records(run("status --json"))[0]["counts"]["synonym"]["accept"] == 2


def test_a_second_hypernym_is_added_with_word_of_how_to_replace(run):
    assert "--replace zoo-canine" in run("decide zoo-dog hypernym zoo-pet accept").stderr
    run("decide zoo-dog hypernym zoo-pet accept --replace zoo-canine")
    assert records(run("show dog --json"))[0]["path"] == ["zoo-pet", "zoo-entity"]
    assert "lmf-full" in run("export -o out.xml", fails=True).stderr


def test_an_antonym_with_no_lemmas_joins_the_first_members_and_says_so(run):
    assert 'first member was used: "hot" and "icy"' in run("decide zoo-hot antonym zoo-icy accept").stderr
    run("remove zoo-icy antonym zoo-hot")
    assert records(run("show icy --json"))[0]["antonyms"] == []


def test_a_draft_is_reported_until_it_is_defined(run):
    draft = re.search(r"lexenrich define (\S+)", run("insert youngster zoo-dog zoo-puppy").stderr)[1]
    assert [(r["rule"], r["synset"]) for r in records(run("check --json"))] == [("draft", draft)]
    run(f"define {draft}", "a dog not yet grown")
    assert run("check").stdout == "No rule is broken.\n"


def test_check_fails_when_the_file_holds_an_edit_that_breaks_a_rule(run, open_project, monkeypatch):
    with monkeypatch.context() as unchecked:
        unchecked.setattr("lexenrich.curation.ledger.Ledger.breaches", lambda *_: [])
        open_project(file="lexenrich").decide("zoo-canine", "hypernym", "zoo-puppy", "accept")
    assert [record["rule"] for record in records(run("check --json", fails=True))] == ["cycle"]


def test_a_colleagues_file_starts_a_project_and_a_conflict_is_resolved(run, cli):
    run("decide zoo-dog synonym cur accept --annotator ana --project ana.db")
    cli("import", "ana.db")
    assert "ana decided otherwise" in run("decide zoo-dog synonym cur reject --annotator rui").stderr
    assert "ana and rui: 0 of 1 item" in run("status").stdout
    run("resolve", records(run("conflicts --json"))[0]["decisions"][0]["id"])
    assert (run("conflicts").stdout, records(run("search cur --json"))[0]["synset"]) == ("", "zoo-dog")


@pytest.mark.parametrize(
    "line",
    [
        "status",
        "check",
        "decisions",
        "conflicts",
        "search dog",
        "show dog",
        "config",
        "queue no-hypernym",
        "export --format tsv -o x",
    ],
)
def test_a_command_that_only_reads_creates_no_project_file(run, tmp_path, line):
    run(line)
    assert not (tmp_path / "lexenrich.db").exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("decide zoo-dog hypernym zoo-puppy accept", "cycle"),
        ("decide dog hypernym zoo-pet accept", "lexenrich search"),
        ("decide zoo-dog cousin zoo-pet accept", "'cousin' is not one of"),
        ("decide zoo-dog", "Missing argument"),
        ("decide zoo-dog synonym x accept --project nowhere/x.db", "was not saved"),
        ("status --project .", "is a folder"),
        ("undo", "nothing to undo"),
        ("import nothing.tsv", "cannot be read"),
        ("export -o lexenrich.db", "is the project file"),
        ("export --format tsv -o edits.xlsx", "Name it edits.tsv"),
        ("export -o edits.xlsx", "Name it edits.tsv"),
        ("link zoo-dog part_of zoo-pet", "holo_part or mero_part?"),
        ("export -o -", "standard output"),
        ("export -o /dev/null", "a device"),
        ("decide zoo-dog hyponym starter-en-cat-n accept", "not a synset id"),
        ("decide zoo-dog hypernym zoo-pet accept --replace cat", 'no hypernym "cat". It has: "canine"'),
        ("decide zoo-dog synonym cur accept --instead-of synonym hound", "replace it"),
        ("config layer nine", "is no layer"),
        ("config corpus nothing.txt", "no corpus"),
        ("suggest hot --relation hypernym", "No sense of 'hot' can take"),
        ("decide zoo-whisper manner zoo-quietly accept --hypernym zoo-shout", "not a hypernym of"),
        ("stauts", "Did you mean `lexenrich status`"),
        ("--project x.db status", "Options go after the command"),
    ],
)
def test_a_mistake_is_one_line_with_its_cause(run, tmp_path, line, cause):
    result = run(line, fails=True)
    assert (result.stdout, result.stderr.count("\n"), list(tmp_path.iterdir())) == ("", 1, [])
    assert result.stderr.startswith("error: ")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("decide zoo-dog hyponym wolf accept", "To link zoo-wolf instead"),
        ("decide zoo-whisper manner zoo-quietly accept --target-lemma x", "--target-lemma is for"),
        ("export -o out.xml --project mistyped.db", "no project file at"),
        ("decisions", "no project file at"),
        ("check", "no project file at"),
    ],
)
def test_what_was_probably_not_meant_is_pointed_out(run, line, warning):
    assert warning in run(line).stderr


@pytest.mark.parametrize(
    ("name", "start"), [("e.tsv", "synset\trelation"), ("e.CSV", "synset,relation"), ("e.md", "<!--")]
)
def test_with_no_format_the_ending_of_the_name_chooses_one(run, tmp_path, name, start):
    run("remove zoo-dog synonym hound")
    for _ in range(2):
        run(f"export -o {name}")
    assert (tmp_path / name).read_text().startswith(start)


def test_every_command_counts_the_same_decisions(run):
    run("decide zoo-dog hypernym zoo-pet accept --replace zoo-canine")  # two
    run("decide zoo-dog synonym mutt reject")
    run("create kitten zoo-cat")  # a draft
    run("decide zoo-cat synonym puss accept")
    run("decide zoo-cat synonym puss reject --annotator rui")
    lines = run("decisions").stdout.splitlines()
    assert '+ removed "canine" as a hypernym of "dog"' in lines[1]
    assert len(lines) == len(records(run("decisions --json"))) == 6
    assert records(run("status --json"))[0]["decisions"] == 6
    assert run("import lexenrich.db --project copy.db").stdout.startswith("Imported 6 decisions.")
    told = run("export --format lmf-full -o all.xml").stdout
    assert told.startswith("Wrote 2 decisions") and "Nothing to write for 1 decision:" in told
    assert "Left out: created" in told and "Left out: 2 decisions in 1 unresolved conflict." in told
    assert run("export -o all.tsv").stdout.startswith("Wrote 4 decisions")


def test_the_first_word_of_an_empty_concept_is_not_called_a_synonym_of_the_english(open_project):
    bicho = open_project(wordnet="bicho:1")
    told = [bicho.tell(bicho.decide("i5", "synonym", word, "accept")) for word in ("cachorrinho", "filhote")]
    assert told == [
        'added "cachorrinho" as a word for "puppy"',
        'added "filhote" as a synonym of "cachorrinho"',
    ]


def test_the_decisions_on_a_synset_are_listed_after_it_has_gone(run):
    run("create kitten zoo-cat --definition", "a young cat")
    kitten = records(run("search kitten --json"))[0]["synset"]
    for line in f"delete {kitten}", "merge zoo-wolf zoo-dog":
        run(line)
    for id, actions in (kitten, ["create", "delete"]), ("zoo-wolf", ["merge"]):
        assert [record["action"] for record in records(run(f"decisions --json --synset {id}"))] == actions


@pytest.mark.parametrize("typed", ['"it barks"', "“it barks”", "« it barks »"])
def test_an_example_loses_the_quotes_around_it_however_it_is_added(zoo, typed):
    zoo.example("zoo-dog", typed)
    made = [
        zoo.create("cur", "zoo-dog", "a bad dog", typed),
        zoo.insert("pup", "zoo-dog", "zoo-puppy", "", typed),
    ]
    for id in "zoo-dog", *(rows[0].edit.target for rows in made):
        assert zoo.view[id].examples == ("it barks",)


def test_an_empty_shell_variable_undoes_and_sets_nothing(run):
    run("decide zoo-dog synonym cur accept")
    for line in "undo", "config model":
        run(line, "", fails=True)
    assert (len(records(run("decisions --json"))), run("config model").stdout) == (1, "model  (default)\n")


def test_a_command_that_falls_back_on_the_starter_says_so(cli, use_store, tmp_path):
    use_store(tmp_path / "empty")
    assert "starter-en" in cli("status").stderr
    assert cli("status", "--wordnet", "starter-pt").stderr == ""


def test_settings_reach_the_ranker_and_an_option_beats_them(run, tmp_path):
    run("config model a-model")
    run("config layer 9")
    run("config layer --unset")
    with Project(tmp_path / "lexenrich.db") as stored, Project(stored.path, model="other") as asked:
        assert (stored.settings.model, stored.settings.layer, asked.settings.model) == (
            "a-model",
            None,
            "other",
        )


def test_users_text_cannot_steer_the_terminal(run):
    run("decide zoo-dog synonym \x1b[2J[b]x accept --note", "one\ntwo\x07")
    assert re.fullmatch(r'.*"\ufffd\[2J\[b\]x".*one two\ufffd\n', run("decisions").stdout)


def test_ctrl_c_ends_without_a_traceback(run, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Project, "status", interrupt)
    assert run("status", fails=True).exit_code == 130


def lexenrich(folder, line, *python_options, **options):
    command = [sys.executable, *python_options, "-m", "lexenrich", *line.split()]
    return subprocess.run(
        command, cwd=folder, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    )


def test_deciding_and_listing_load_no_heavy_library_and_keep_accents_in_an_ascii_locale(zoo, tmp_path):
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for line in "--help", "decide i4 synonym ação accept --wordnet zoo:1", "decisions":
        done = lexenrich(tmp_path, line, "-X", "importtime", env=env, check=True)
        imported = set(re.findall(r"\| +(\w+)$", done.stderr.decode(), re.MULTILINE))
        assert "click" in imported
        assert imported.isdisjoint(
            {"torch", "transformers", "sklearn", "lightgbm", "nltk", "scipy", "matplotlib"}
        )
    assert '"ação"' in done.stdout.decode()


def test_a_reader_that_has_gone_is_no_error_to_print(zoo, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed:
        assert lexenrich(tmp_path, "status --wordnet zoo:1", stdout=closed).stderr == b""


def test_an_export_never_replaces_the_log_that_its_output_goes_to(zoo, tmp_path):
    log = tmp_path / "log"
    log.write_text("earlier")
    with log.open("a") as file:
        done = lexenrich(tmp_path, "export -o /dev/stdout --wordnet zoo:1", stdout=file)
    assert (done.returncode, log.read_text()) == (1, "earlier")


def test_the_shell_completes_commands_and_their_options(tmp_path):
    def completions(words):
        state = {
            "COMP_WORDS": words,
            "COMP_CWORD": str(words.count(" ")),
            "_LEXENRICH_COMPLETE": "bash_complete",
        }
        return lexenrich(tmp_path, "", env=os.environ | state, text=True).stdout.split()

    assert completions("lexenrich dec") == ["plain,decide", "plain,decisions"]
    assert completions("lexenrich decide --rep") == ["plain,--replace"]


def options_of(command):
    subcommands = command.commands.values() if isinstance(command, click.Group) else ()
    own = [parameter for parameter in command.params if isinstance(parameter, click.Option)]
    return own + [option for subcommand in subcommands for option in options_of(subcommand)]


def test_the_table_of_commands_in_the_manual_has_every_command():
    table = (ROOT / "docs/commands.md").read_text("utf-8").split("| To | Commands |")[1].split("\n\n")[0]
    assert set(re.findall(r"`([a-z]+)`", table)) - {"lexenrich"} == set(COMMANDS)


def test_every_option_is_explained_by_the_help_and_the_manual_names_no_other():
    options = [option for name in COMMANDS for option in options_of(command_line.get_command(None, name))]
    assert [option.opts for option in options if not option.help] == []
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    named = set(re.findall(r"`(--[a-z][a-z-]*)", manual))
    assert len(named) > 20
    assert named - {"--help", *(name for option in options for name in option.opts)} == set()


def test_the_manual_lists_the_environment_variables_that_are_read():
    def variables(*files):
        return {name for file in files for name in re.findall(r"\bLEXENRICH_[A-Z]+", file.read_text("utf-8"))}

    assert variables(ROOT / "docs/commands.md") == variables(*(ROOT / "lexenrich").rglob("*.py"))


@pytest.mark.models
def test_suggest_answers_the_known_words_of_a_list_and_reports_the_rest(cli, tmp_path):
    (tmp_path / "words.txt").write_text("bank\nzzyzx\nstarter-en-dog-n\n")
    line = ["suggest", "--from", "words.txt", "--relation", "antonym", "--top", 3, "--json"]
    result = cli(*line, "--wordnet", "starter-en", fails=True)
    assert "words.txt, line 2: 'zzyzx'" in result.stderr
    assert [record["query"] for record in records(result)] == ["bank", "bank", "starter-en-dog-n"]
    for record in records(result):
        scores = [candidate["score"] for candidate in record["candidates"]]
        assert (len(scores), scores) == (3, sorted(scores, reverse=True))
