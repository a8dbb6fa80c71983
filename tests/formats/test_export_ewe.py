"""Scripts for EWE, the editor of Open English WordNet."""

import pytest
import yaml
from ewe_model import Ewe
from miniature import EN, save
from small_oewn import ID, small_oewn
from small_oewn import oewn as oewn

from lexenrich import Project, install
from lexenrich.curation.proposals import Proposal
from lexenrich.errors import InputError
from lexenrich.export.ewe.names import new_synset_id
from lexenrich.records import Action, Edit

N = {name: id.removeprefix("oewn-") for name, id in ID.items()}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def script(oewn, out):
    """The actions, and the reasons for what is left out. With none, the script must make the view."""

    def export():
        report = oewn.export(out, "ewe")
        made, wanted = Ewe(oewn.base).run(yaml.safe_load(out.read_bytes())), Ewe(oewn.view)
        if not report.left_out and not report.notes:
            assert (made.synsets, made.links) == (wanted.synsets, wanted.links)
        steps = [next(iter(step.items())) for step in yaml.safe_load(out.read_bytes())[:-1]]
        return steps, [reason for _, reason in report.left_out]

    return export


def test_each_edit_keeps_its_actions_together_under_a_comment(oewn, script, out):
    oewn.decide(ID["taxi"], "hypernym", ID["car"], "accept", replace=[ID["motor"]], note="two\nlines")
    oewn.decide(ID["wheel"], "synonym", "disc", "accept", replace=["wheel"])
    assert script()[0] == [
        ("delete_relation", {"source": N["taxi"], "target": N["motor"]}),
        ("add_relation", {"source": N["taxi"], "target": N["car"], "relation": "hypernym"}),
        ("add_entry", {"synset": N["wheel"], "lemma": "disc", "pos": "n"}),
        ("delete_entry", {"synset": N["wheel"], "lemma": "wheel"}),
    ]
    _, parent, word, _ = out.read_text().split("\n\n")
    assert parent.splitlines()[:2] == [
        '# tester added "car" as a hypernym of "taxi", in place of "motorcar".',
        "# Note: two lines",
    ]
    assert word.startswith('# tester added "disc"') and word.count("\n- ") == 2


def test_the_other_links_that_a_delete_takes_are_restored_under_upstreams_names(oewn, script):
    oewn.remove(ID["drive"], "hypernym", ID["go"])
    oewn.unlink(ID["drive"], "derivation", ID["driver"])
    verbs = {"source": N["drive"], "target": N["go"]}
    senses = {"source": N["drive"], "target": N["driver"], "source_lemma": "drive", "target_lemma": "driver"}
    assert script()[0] == [
        ("delete_relation", verbs),
        ("add_relation", {**verbs, "relation": "entails"}),
        ("delete_relation", senses),
        ("add_relation", {**senses, "relation": "agent"}),
    ]


def test_a_link_is_written_one_way_but_an_attribute_both_ways(oewn, script):
    oewn.link(ID["wheel"], "holo_part", ID["taxi"])
    oewn.link(ID["size"], "attribute", ID["small"])
    assert [(step["source"], step["relation"], step["target"]) for _, step in script()[0]] == [
        (N["taxi"], "mero_part", N["wheel"]),
        (N["size"], "attribute", N["small"]),
        (N["small"], "attribute", N["size"]),
    ]


def test_a_respelt_word_is_added_with_its_frames_and_links_and_takes_its_old_place(oewn, script):
    oewn.rename(ID["drive"], "drive", "dryve")
    steps, _ = script()
    assert [name for name, _ in steps] == [
        "add_entry",
        *["add_relation"] * 2,
        "delete_entry",
        "change_members",
    ]
    assert steps[0][1]["subcat"] == ["vtai"] and steps[-1][1]["members"] == ["dryve", "motor"]


def test_a_moved_word_is_one_action(oewn, script):
    oewn.transfer(ID["car"], "auto", ID["vehicle"])
    assert script()[0] == [
        ("move_entry", {"synset": N["car"], "lemma": "auto", "target_synset": N["vehicle"]})
    ]


def test_a_merge_moves_the_children_first_and_repeats_no_example(oewn, script):
    oewn.merge(ID["motor"], ID["car"], note="the same thing")
    steps, _ = script()
    assert ("add_relation", {"source": N["taxi"], "target": N["car"], "relation": "hypernym"}) in steps
    assert steps[-2:] == [
        ("delete_example", {"synset": N["motor"], "number": 1}),
        ("delete_synset", {"synset": N["motor"], "reason": "the same thing", "superseded_by": N["car"]}),
    ]


def test_texts_are_changed_and_examples_go_by_their_number_at_the_time(oewn, script):
    oewn.define(ID["car"], "a motor vehicle")
    oewn.example(ID["car"], "park the car", remove=True)
    oewn.example(ID["car"], "go by car", replace="by car")
    assert script()[0] == [
        ("change_definition", {"synset": N["car"], "definition": "a motor vehicle"}),
        ("delete_example", {"synset": N["car"], "number": 1}),
        ("delete_example", {"synset": N["car"], "number": 2}),
        ("add_example", {"synset": N["car"], "example": "go by car"}),
    ]


def test_a_new_synset_under_a_new_one_names_its_parent_as_ewe_will(oewn, script):
    parent = oewn.create("cruise", ID["drive"], "drive slowly", frames=["via"])[0].edit.target
    oewn.create("kerb-crawl", parent, "cruise by the kerb")
    (_, cruise), _, _, (_, link) = script()[0]
    assert cruise == {
        "definition": "drive slowly",
        "lexfile": "verb.motion",
        "pos": "v",
        "lemmas": ["cruise"],
        "subcats": [["via"]],
    }
    assert link == {"source": "last", "target": Ewe.new_id("drive slowly", "v"), "relation": "hypernym"}


@pytest.mark.slow
def test_the_ids_are_those_that_ewe_gave_upstreams_own_new_synsets(real_wordnets, tmp_path):
    with Project(tmp_path / "p.db", "oewn:2024") as project:
        made = [project.base[id] for id in project.base.ids() if id.startswith("oewn-8")]
    same = [s for s in made if s.id[5:13] == new_synset_id(s.definition, s.pos)[:8]]
    assert len(same) > 0.8 * len(made) > 500  # the others may have been reworded since


def test_a_satellite_gets_its_head_before_its_words_whose_entries_are_plain_adjectives(oewn, script):
    oewn.create("vast", ID["big"], "very big")
    assert script()[0] == [
        ("add_synset", {"definition": "very big", "lexfile": "adj.all", "pos": "s", "lemmas": []}),
        ("add_relation", {"source": "last", "target": N["big"], "relation": "similar"}),
        ("add_entry", {"synset": "last", "lemma": "vast", "pos": "a"}),
    ]


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda p: p.decide(ID["big"], "synonym", "sizeable", "accept", replace=["big"]), "sense keys"),
        (lambda p: p.rename(ID["big"], "big", "bigg"), "sense keys"),
        (lambda p: p.order(ID["big"], ["large"]), "sense keys"),
        (lambda p: p.transfer(ID["big"], "big", ID["huge"]), "sense keys"),
        (lambda p: p.decide(ID["go"], "manner", ID["fast"], "accept"), "no manner relation"),
        (lambda p: p.link(ID["go"], "subevent", ID["ride"]), "no subevent relation"),
        (lambda p: p.lexfile(ID["car"], "noun.object"), "lexicographer file"),
        (lambda p: p.frames(ID["go"], ["vtai"], word="go"), "frames"),
        (lambda p: p.mark(ID["small"], "synonym", "gap", drop_members=True), "gap"),
    ],
)
def test_what_ewe_cannot_do_is_left_out_and_the_script_says_so(oewn, script, out, edit, reason):
    edit(oewn)
    steps, reasons = script()
    assert steps == [] and reason in reasons[0]
    assert "# Left out: " in out.read_text()


def test_a_later_member_of_a_head_can_be_replaced(oewn, script):
    oewn.decide(ID["big"], "synonym", "sizeable", "accept", replace=["large"])
    assert script()[1] == []


def test_a_homograph_is_named_by_its_key(store, tmp_path, out):
    install(save(tmp_path, "en.xml", small_oewn().replace("oewn-cab-n", "oewn-cab-n-1")))
    with Project(tmp_path / "p.db", "oewn") as project:
        project.decide(ID["car"], "synonym", "cab", "accept")
        project.create("cab", ID["entity"], "where the driver sits")
        project.export(out, "ewe")
    entries = [step["add_entry"] for step in yaml.safe_load(out.read_bytes()) if "add_entry" in step]
    assert [entry["pos"] for entry in entries] == ["n-1", "n-1"]


def test_words_that_mean_something_in_yaml_stay_words(oewn, script, out):
    words = ["no", "null", "1.5", "1e3", "0o7", "y", "a: b", "#x", "*x", "- x", "!!x", "{x}", "it's"]
    for word in words:
        oewn.decide(ID["car"], "synonym", word, "accept", note="a\u2028- validate\x85b\uffff")
    assert [step["lemma"] for _, step in script()[0]] == words
    assert 'lemma: "1e3"' in out.read_text()  # a number in YAML 1.2, though not for PyYAML


def test_an_edit_that_was_accepted_in_bulk_is_marked(oewn, script, out):
    oewn.accept_unreviewed([Proposal(Edit(Action.ADD, "synonym", ID["car"], lemma="motor"))])
    script()
    assert '"motor" as a synonym of "car" (unreviewed).' in out.read_text()


def test_a_wordnet_whose_ids_name_other_concepts_upstream_is_refused(en, pt, out):
    en.decide(EN["dog"], "synonym", "cur", "accept")
    with pytest.raises(InputError, match=r"omw-en:1 name other concepts.*oewn:2025 and move"):
        en.export(out, "ewe")
    with pytest.raises(InputError, match="own-pt"):
        pt.export(out, "ewe")
    assert not out.exists()


def test_a_starter_is_refused(cli):
    cli("decide", "starter-en-dog-n", "synonym", "pooch", "accept", "--wordnet", "starter-en")
    assert "oewn:2025" in cli("export", "--format", "ewe", "-o", "x.yaml", fails=True).stderr


def test_an_older_edition_says_to_move_first(cli, store, tmp_path):
    install(save(tmp_path, "en.xml", small_oewn("2024")))
    cli("decide", ID["car"], "synonym", "motor", "accept", "--wordnet", "oewn:2024")
    assert "lexenrich move oewn:2025" in cli("export", "--format", "ewe", "-o", "x.yaml").stdout
    assert "lexenrich move oewn:2025" in (tmp_path / "x.yaml").read_text()


def test_frames_that_a_merged_word_brings_are_named_for_the_curator_to_add(oewn, out):
    oewn.merge(ID["drive"], ID["ride"])
    (note,) = oewn.export(out, "ewe").notes
    assert note.startswith(f'Give "drive" in {ID["ride"]} these frames by hand: Somebody ----s; Somebody')
