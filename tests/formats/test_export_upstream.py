"""EWE scripts and OpenWordnet-PT records."""

import json
from datetime import datetime

import pytest
import yaml
from miniature import EN, ILI, PT, english, save

from lexenrich import Project
from lexenrich.wordnet.install import install


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def script(project, out):
    report = project.export(out, "ewe")
    *steps, last = yaml.safe_load(out.read_bytes())
    assert last == "validate"
    return [next(iter(step.items())) for step in steps], [reason for _, reason in report.left_out]


def test_ewe_deletes_links_first_and_members_last_and_writes_one_direction(en, out):
    en.decide(EN["icy"], "synonym", "frosty", "accept", replace=["icy"])
    en.decide(EN["dog"], "hyponym", EN["puppy"], "accept", replace=[EN["animal"]])
    en.decide(EN["icy"], "antonym", EN["hot"], "accept", target_lemma="warm")
    senses = {"source_lemma": "frosty", "target_lemma": "warm"}
    assert script(en, out)[0] == [
        ("delete_relation", {"source": "00000004-n", "target": "00000002-n"}),
        ("add_entry", {"synset": "00000012-a", "lemma": "frosty", "pos": "a"}),
        ("add_relation", {"source": "00000004-n", "target": "00000003-n", "relation": "hypernym"}),
        ("add_relation", {"source": "00000012-a", "target": "00000010-a", **senses, "relation": "antonym"}),
        ("delete_entry", {"synset": "00000012-a", "lemma": "icy"}),
    ]


def test_ewe_restores_the_other_links_that_a_delete_takes(en, out):
    en.remove(EN["whisper"], "hypernym", EN["speak"])
    en.remove(EN["hot"], "antonym", EN["cold"])
    verbs = {"source": "00000008-v", "target": "00000007-v"}
    senses = {"source": "00000010-a", "target": "00000011-a", "source_lemma": "hot", "target_lemma": "cold"}
    assert script(en, out)[0] == [
        ("delete_relation", verbs),
        ("delete_relation", senses),
        ("add_relation", {**verbs, "relation": "entails"}),
        ("add_relation", {**senses, "relation": "also"}),
    ]


def test_ewe_links_a_new_synset_as_last_and_cannot_link_two(en, out):
    mallet = en.create("mallet", EN["hammer"], "a wooden hammer", "use a mallet")[0].edit.target
    en.decide(mallet, "synonym", "beetle", "accept")
    en.create("gavel", mallet, "a small mallet")
    steps, reasons = script(en, out)
    new = {"definition": "a wooden hammer", "lexfile": "n.all", "pos": "n", "lemmas": ["mallet", "beetle"]}
    assert steps == [
        ("add_synset", new),
        ("add_example", {"synset": "last", "example": "use a mallet"}),
        ("add_relation", {"source": "last", "target": "00000006-n", "relation": "hypernym"}),
    ]
    assert len(reasons) == 1 and "two of them" in reasons[0]


def test_ewe_lists_manner_links(en, out):
    en.decide(EN["whisper"], "manner", EN["quietly"], "accept")
    assert script(en, out) == ([], ["EWE has no manner relation"])


def test_ewe_names_a_homograph_by_its_key(store, tmp_path, out):
    install(save(tmp_path, "en.xml", english().replace("omw-en-hound-n", "omw-en-hound-n-1")))
    with Project(tmp_path / "p.db", "omw-en") as project:
        project.decide(EN["puppy"], "synonym", "hound", "accept")
        assert script(project, out)[0][0][1]["pos"] == "n-1"


def test_words_that_mean_something_in_yaml_stay_words(en, out):
    words = ["no", "null", "1.5", "1e3", "0o7", "y", "a: b", "#x", "*x", "- x", "!!x", "{x}", "it's"]
    for word in words:
        en.decide(EN["dog"], "synonym", word, "accept")
    assert [step["lemma"] for _, step in script(en, out)[0]] == words
    assert 'lemma: "1e3"' in out.read_text()  # a number in YAML 1.2, though not for PyYAML


def test_own_pt_has_a_record_for_each_word_added_or_removed(pt, out):
    (removal,) = pt.remove(PT["dog"], "synonym", "perna")
    pt.decide(ILI["shout"], "synonym", "gritar à toa", "accept")
    pt.decide(PT["hammer"], "hypernym", PT["dog"], "accept")
    pt.mark(ILI["icy"], "synonym", "gap")
    report = pt.export(out, "own-pt")
    records = [json.loads(line)["_source"] for line in out.read_bytes().splitlines()]
    assert [(r["action"], r["doc_id"], r["params"], r["user"], r["status"]) for r in records] == [
        ("remove-word-pt", "00000003-n", "perna", "tester", "new"),
        ("add-word-pt", "00000009-v", "gritar à toa", "tester", "new"),
    ]
    assert records[0]["date"] == pytest.approx(datetime.fromisoformat(removal.time).timestamp() * 1000, abs=1)
    assert records[0]["id"] != records[1]["id"]
    assert [reason.split()[-1] for _, reason in report.left_out] == ["links", "gaps"]


def test_each_upstream_format_takes_its_own_language_only(en, pt, out):
    en.decide(EN["dog"], "synonym", "cur", "accept")
    pt.decide(PT["dog"], "synonym", "cachorro", "accept")
    for project, format in (en, "own-pt"), (pt, "ewe"):
        report = project.export(out, format)
        assert (report.written, len(report.left_out)) == (0, 1)
