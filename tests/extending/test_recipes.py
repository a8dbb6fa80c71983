"""Follows each recipe of docs/extending.md in a copy of the package, and uses what it adds."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.models

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(py|toml|diff)\n(?:#|---) (\S+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# Indexing all of a language's frequent words would take a minute.
FEW_WORDS = "import lexenrich.index.words; lexenrich.index.words.SIZE = 3000\n"
COMMANDS = """
import json, shlex, sys
from click.testing import CliRunner
from lexenrich.cli import command_line

results = [CliRunner().invoke(command_line, shlex.split(x), catch_exceptions=False) for x in sys.argv[1:]]
assert not any(result.exit_code for result in results), [result.output for result in results]
print(json.dumps([result.stdout for result in results]))
"""
THINGS = {
    "thing": ("anything that exists", None),
    "vehicle": ("a thing that carries people", "thing"),
    "bicycle": ("a vehicle with two wheels", "vehicle"),
    "wheel": ("a round thing that turns", "thing"),
    "pedal": ("a thing that the foot presses", "thing"),
}
COSAS = {
    "animal": ("ser vivo que se mueve", None),
    "perro": ("un animal que ladra", None),
    "gato": ("animal que caza ratones", "animal"),
    "mesa": ("mueble con cuatro patas", None),
    "flor": ("parte de una planta", None),
}


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        for name in "lexenrich", "patterns", "lexicons":
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))

    def follow(self, heading, leave_out=""):
        """Writes the files that the section shows, and makes the changes that it shows."""
        section = (ROOT / "docs/extending.md").read_text("utf-8").split(f"\n## {heading}\n")[1]
        for kind, name, text in BLOCK.findall(section.split("\n## ")[0]):
            if kind != leave_out:
                (file := self.folder / name).parent.mkdir(exist_ok=True)
                file.write_text(patched(file.read_text("utf-8"), text) if kind == "diff" else text, "utf-8")

    def python(self, script, *arguments):
        environment = os.environ | {"WN_DATA_DIR": str(self.folder / "wn"), "PYTHONPATH": str(self.folder)}
        command = [sys.executable, "-c", FEW_WORDS + script, *arguments]
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def lexenrich(self, *commands):
        """Runs the commands in one process, so that the models load once, and gives what each printed."""
        return self.python(COMMANDS, *commands)

    def write_wordnet(self, language, nouns, inside=None):
        """`inside` has further XML for some synsets. The wordnet also has one verb."""
        entries, synsets = [], []
        for word, (definition, parent) in (nouns | {"go": ("move", None)}).items():
            pos = "n" if word in nouns else "v"
            lemma = f'<Lemma writtenForm="{word}" partOfSpeech="{pos}"/>'
            sense = f'<Sense id="s-{word}" synset="toy-{word}"/>'
            entries.append(f'<LexicalEntry id="w-{word}">{lemma}{sense}</LexicalEntry>')
            link = f'<SynsetRelation relType="hypernym" target="toy-{parent}"/>' if parent else ""
            body = f"<Definition>{definition}</Definition>{link}{(inside or {}).get(word, '')}"
            synsets.append(f'<Synset id="toy-{word}" ili="" partOfSpeech="{pos}">{body}</Synset>')
        head = (ROOT / "lexicons/starter-en.xml").read_text("utf-8").split("<Lexicon ")[0]
        lexicon = f'<Lexicon id="toy" label="Toy" language="{language}" email="" license="" version="1">'
        lines = [head + lexicon, *entries, *synsets, "</Lexicon></LexicalResource>"]
        (self.folder / "toy.xml").write_text("\n".join(lines), "utf-8")


def patched(source, diff):
    """A line with a space or a minus must be in the source. One with a plus goes after the last of those."""
    lines, at = source.split("\n"), 0
    for change in diff.splitlines():
        if change[0] == "+":
            lines.insert(at, change[1:])
        else:
            at = lines.index(change[1:], at)
        if change[0] == "-":
            del lines[at]
        else:
            at += 1
    return "\n".join(lines)


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def candidates(output):
    return {candidate["lemma"]: candidate for candidate in json.loads(output)["candidates"]}


def test_a_new_relation_is_suggested_decided_and_exported(checkout):
    checkout.follow("Adding a relation")
    checkout.write_wordnet("en", THINGS)
    ask = "suggest toy-bicycle --relation mero_part --json"
    _, before, _, after, _ = checkout.lexenrich(
        "add toy.xml",
        ask,
        "decide toy-bicycle mero_part toy-wheel accept",
        ask,
        "export --output edits.xml",
    )
    assert "wheel" in candidates(before) and "vehicle" not in candidates(before)
    assert any("cloze" in x["sources"] for x in candidates(before).values())
    assert "pedal" in candidates(after) and "wheel" not in candidates(after)
    links = re.findall(r"<SynsetRelation [^>]*>", (checkout.folder / "edits.xml").read_text("utf-8"))
    assert any('"mero_part"' in link and '"toy-wheel"' in link for link in links)


def test_a_new_relation_needs_no_patterns_and_learns_from_its_cases_when_refitted(checkout):
    checkout.follow("Adding a relation", leave_out="toml")
    wholes = {f"machine{n}": (f"a thing with a part{n % 20}", "thing") for n in range(300)}
    parts = {f"part{n}": (f"a small thing of size {n}", "thing") for n in range(20)}
    links = {
        f"machine{n}": f'<SynsetRelation relType="mero_part" target="toy-part{n % 20}"/>' for n in range(300)
    }
    checkout.write_wordnet("en", THINGS | wholes | parts, links)
    # The fewest cases are lowered to what this wordnet has, and the other relations are spared the wait.
    small = (
        "from lexenrich.training import refitting\n"
        "refitting.FEWEST_FOR_A_FIRST_STAGE = refitting.FEWEST_FOR_A_RERANKER = 20\n"
        "refitting.Relation = [refitting.Relation.PART]\n"
    )
    ask = "suggest toy-bicycle --relation mero_part --json"
    _, before, _, after = checkout.python(small + COMMANDS, "add toy.xml", ask, "prepare --refit", ask)
    assert len({candidate["score"] for candidate in candidates(before).values()}) == 1
    first, second, *_ = candidates(after).values()
    assert first["lemma"] == "wheel" and first["score"] > second["score"]


def test_a_new_relation_has_its_place_in_the_ui(checkout):
    checkout.follow("Adding a relation")
    checkout.write_wordnet("en", THINGS)
    script = """
import asyncio, json
from lexenrich import Project
from lexenrich.tui import Lexenrich
from lexenrich.wordnet.install import install

async def accept_a_part(project):
    project.suggest("toy-bicycle", "mero_part")  # so that the models have loaded before the wait begins
    app = Lexenrich(lambda wordnet: project, "toy-bicycle")
    async with app.run_test(size=(80, 24)) as pilot, asyncio.timeout(90):
        while "wheels" not in app.export_screenshot():
            await pilot.pause(0.2)
        await pilot.press("6")
        while not project.decisions():
            await pilot.pause(0.5)
            await pilot.press("a")
        return project.decisions()[0].edit.relation

install("toy.xml")
print(json.dumps(asyncio.run(accept_a_part(Project("lexenrich.db", "toy")))))
"""
    assert checkout.python(script) == "mero_part"


def test_new_evidence_proposes_describes_and_explains(checkout):
    checkout.follow("Adding evidence")
    checkout.write_wordnet(
        "en", THINGS, {"bicycle": "<Example>push the pedals, one pedal at a time</Example>"}
    )
    script = """
import json
from lexenrich import Project, evidence
from lexenrich.wordnet.install import install

install("toy.xml")
found = Project("lexenrich.db", "toy").suggest("toy-bicycle", "hypernym").candidates
named = {x.lemma: x.features["examples.mentions"] for x in found if "examples" in x.evidence.sources}
print(json.dumps([named, evidence.meaning("examples.mentions")]))
"""
    assert checkout.python(script) == [{"pedal": 2}, "How often the synset's examples name it."]


def test_a_new_language_is_installed_searched_suggested_decided_and_exported(checkout):
    checkout.follow("Adding a language")
    checkout.write_wordnet("es", COSAS)
    (checkout.folder / "texto.txt").write_text("El perro ve un caballo. Los caballos corren.", "utf-8")
    _, found, *lists, _, _, missing = checkout.lexenrich(
        "add toy.xml",
        "search perros",
        *(f"suggest toy-perro --relation {x} --json" for x in ("hypernym", "hyponym", "synonym", "antonym")),
        "decide toy-perro hypernym toy-animal accept",
        "export --output edits.xml",
        "missing texto.txt",
    )
    assert "toy-perro" in found and "caballo" in missing
    parent = next(iter(candidates(lists[0]).values()))
    assert parent["lemma"] == "animal" and {"definition", "cloze"} <= set(parent["sources"])
    assert 'target="toy-animal"' in (checkout.folder / "edits.xml").read_text("utf-8")
