"""Texts, senses, whole synsets and every kind of link. `park.py` has the wordnet that they are made on."""

import json

import pytest
from zoo import ZOO, write_lexicon

from lexenrich import LexenrichError, Project, install
from lexenrich.curation.proposals import Proposal
from lexenrich.records import Action, Edit

SOMEBODY, TRANSITIVE, SOMETHING = "Somebody ----s", "Somebody ----s something", "Something ----s"


def sense_links(project):
    """Each as `source kind target`, with senses written `synset.word`."""
    view = project.view
    return {
        f"{id}.{own} {kind} {target}.{their}".replace("park-", "")
        for id in view.ids()
        for kind, own, target, their in view[id].sense_links
    }


def changed(project):
    return {
        id for id in project.view.changed if id not in project.view or project.view[id] != project.base[id]
    }


def test_a_definition_is_reworded_and_nothing_else_changes(park):
    park.define("park-car", "a vehicle")
    park.define("i103", "a motor\n vehicle")
    assert (park.view["park-car"].definition, changed(park)) == ("a motor vehicle", {"park-car"})
    assert len(park.decisions()) == 1
    park.undo()
    assert park.view["park-car"].definition == "a vehicle"


def test_a_definition_is_free_once_its_synset_has_another_and_that_rewording_is_then_needed(park):
    first = park.define("park-car", "a motor vehicle")[0]
    park.define("park-coach", "the meaning of car")
    with pytest.raises(LexenrichError, match=r'depend on this one: redefined "coach"'):
        park.undo(first.group)


def test_an_example_is_added_mended_and_removed(park):
    park.example("park-car", '"she parked teh car"')
    park.example("park-car", "she parked the car", replace="she parked teh car")
    park.example("park-car", "an example of car", remove=True)
    assert park.view["park-car"].examples == ("she parked the car",)


def test_a_borrowed_concept_gains_texts_of_its_own_and_the_english_ones_stay_on_show(open_project, cli):
    bicho = open_project(file="lexenrich", wordnet="bicho")
    bicho.define("i6", "um canídeo selvagem", "o lobo uiva")
    shown = [" ".join(line.split()) for line in cli("show", "i6").stdout.splitlines()]
    assert shown[1:5] == [
        "definition um canídeo selvagem",
        "example o lobo uiva",
        "English wolf",
        "English definition the meaning of wolf",
    ]


def test_a_respelt_sense_keeps_its_place_its_frames_and_its_links_in_and_out(park):
    before = sense_links(park)
    park.rename("park-car", "Automobile", "autocar")
    rows = park.rename("park-drive", "drive", "steer")
    assert park.view["park-car"].members == ("car", "autocar", "motorcar")
    assert sense_links(park) == {link.replace("car.automobile", "car.autocar") for link in before}
    assert park.view["park-drive"].frames_of("steer") == (SOMEBODY, TRANSITIVE)
    assert park.view.origin("park-drive", "steer") == ("park-drive", "drive")
    assert (park.lookup("automobile"), park.losses(rows, park.base)) == ([], [])


def test_the_old_spelling_can_come_back_as_a_new_sense(park):
    park.decide("park-taxi", "synonym", "hack", "accept")
    park.rename("park-taxi", "hack", "hackney")
    park.decide("park-taxi", "synonym", "hack", "accept")
    park.rename("park-taxi", "cab", "taxicab")
    park.decide("park-taxi", "synonym", "cab", "accept")
    assert park.view["park-taxi"].members == ("taxi", "taxicab", "hackney", "hack", "cab")
    assert (park.view.origin("park-taxi", "cab"), park.conflicts()) == (None, [])


def test_a_new_note_does_not_move_an_edit_after_those_that_rest_on_it(park, open_project):
    framed = park.frames("park-roll", ["via"])[0]
    park.rename("park-roll", "roll", "trundle")
    park.revise(framed.id, note="of people too")
    assert open_project(wordnet=None).view["park-roll"].frames_of("trundle") == (SOMEBODY,)


def test_a_moved_sense_takes_its_links_along(park):
    before = sense_links(park)
    park.transfer("park-car", "automobile", "park-vehicle")
    assert park.view["park-vehicle"].members == ("vehicle", "automobile")
    assert sense_links(park) == {link.replace("car.automobile", "vehicle.automobile") for link in before}
    park.remove("park-vehicle", "synonym", "automobile")
    assert not any("automobile" in link for link in sense_links(park))


def test_the_members_named_come_first(park):
    park.order("park-car", ["motorcar"])
    assert park.view["park-car"].members == ("motorcar", "car", "automobile")


def test_a_new_verb_starts_with_the_frames_that_its_siblings_share(park):
    park.decide("park-drive", "synonym", "steer", "accept")
    new = park.create("cruise", "park-roll", "move smoothly", members=["coast"])[0].edit.target
    assert park.view["park-drive"].frames_of("steer") == (SOMEBODY,)
    assert [park.view[new].frames_of(word) for word in ("cruise", "coast")] == [(SOMETHING,)] * 2
    park.frames(new, ["VTAI", SOMEBODY], word="coast")
    assert park.view[new].frames_of("coast") == (SOMEBODY, TRANSITIVE)


def test_a_merge_hands_over_members_examples_children_and_links(park):
    park.merge("park-car", "park-coach")
    coach = park.view["park-coach"]
    assert coach.members == ("coach", "car", "automobile", "motorcar")
    assert (coach.examples, coach.supersedes) == (("an example of coach", "an example of car"), ("park-car",))
    assert sorted(coach.relations) == [
        ("domain_topic", "park-sport"),
        ("hypernym", "park-vehicle"),
        ("hyponym", "park-taxi"),
        ("mero_part", "park-wheel"),
    ]
    assert "automotive.automotive pertainym coach.automobile" in sense_links(park)
    assert not any("park-car" in dict(park.view[id].relations).values() for id in park.view.ids())
    with pytest.raises(LexenrichError, match=r'merged into "coach"'):
        park.define("i103", "a car")


@pytest.mark.parametrize(
    ("old", "heir", "paths"),
    [
        ("taxi", "vehicle", {"vehicle": ["entity"], "car": ["vehicle", "entity"]}),
        ("vehicle", "taxi", {"taxi": ["car", "entity"], "coach": ["taxi", "car", "entity"]}),
        ("car", "vehicle", {"taxi": ["vehicle", "entity"]}),
    ],
)
def test_a_merge_along_the_hierarchy_closes_no_cycle(park, old, heir, paths):
    park.merge(f"park-{old}", f"park-{heir}")
    for name, path in paths.items():
        assert park.view.path(f"park-{name}") == [f"park-{above}" for above in path]
        assert len(park.view.hypernyms(f"park-{name}")) == 1


def test_a_merged_satellite_leaves_its_heir_one_head(park):
    new = park.create("sluggish", "park-slow", "moving slowly")[0].edit.target
    park.merge(new, "park-speedy")
    assert (park.view["park-speedy"].linked("similar"), park.view["park-slow"].relations) == (
        ("park-fast",),
        [],
    )


def test_a_split_makes_a_sibling_with_the_senses_links_and_the_example_named(park):
    new = park.split("park-car", ["motorcar", "automobile"], "a vintage car", "an example of car")[
        0
    ].edit.target
    made, old = park.view[new], park.view["park-car"]
    assert (made.members, made.examples) == (("motorcar", "automobile"), ("an example of car",))
    assert (old.members, old.examples, made.relations) == (("car",), (), [("hypernym", "park-vehicle")])
    assert park.view.origin(new, "motorcar") == ("park-car", "motorcar")
    assert f"drive.motor derivation {new.removeprefix('park-')}.automobile" in sense_links(park)


def test_a_deletion_names_what_goes_with_it_and_its_children_move_up(park):
    preview = park.preview(lambda: park.delete("park-car"))
    assert not park.path.exists()
    assert sorted(preview.losses) == [
        'the derivation link from "automobile" to "motor"',
        'the domain_topic link from "car" to "sport"',
        'the hypernym link from "car" to "vehicle"',
        'the hyponym link from "car" to "taxi"',
        'the mero_part link from "car" to "wheel"',
        'the pertainym link from "automotive" to "automobile"',
    ]
    park.delete("park-car")
    park.delete("park-roll")
    view = park.view
    assert (view.hypernyms("park-taxi"), view.senses("car")) == (("park-vehicle",), ("park-coach",))
    assert view["park-drive"].relations == [("hypernym", "park-go")]
    assert view["park-automotive"].sense_links == ()


def test_a_link_is_added_and_removed_with_its_inverse_from_either_end(park):
    park.link("park-wheel", "Holo-Part", "park-coach")
    assert park.view["park-coach"].linked("mero_part") == ("park-wheel",)
    park.unlink("park-coach", "mero_part", "wheel")
    park.unlink("park-sport", "has_domain_topic", "park-car")
    park.unlink("park-roll", "is_caused_by", "park-drive")  # the wordnet states only `causes`
    assert changed(park) == {"park-sport", "park-car", "park-drive"}
    assert park.view["park-drive"].linked("causes") == park.view["park-car"].linked("domain_topic") == ()


def test_a_label_is_a_link_of_one_sense(park):
    before = sense_links(park)
    park.label("park-car", "motorcar", "brazilian")
    park.label("park-taxi", "cab", "informal", remove=True)
    assert sense_links(park) ^ before == {
        "car.motorcar domain_region Brazil.Brazil",
        "Brazil.Brazil has_domain_region car.motorcar",
        "taxi.cab exemplifies colloquialism.colloquialism",
        "colloquialism.colloquialism is_exemplified_by taxi.cab",
    }


def test_a_usage_that_has_no_portuguese_word_is_given_one_with_its_first_label(use_store, tmp_path):
    use_store(tmp_path / "store")
    synsets = ZOO | {"colloquialism": ("n", "entity", "")}
    install(write_lexicon(tmp_path, "zoo", "1", synsets))
    install(write_lexicon(tmp_path, "bicho", "1", synsets, words={"dog": "totó"}, requires="zoo"))
    with Project(tmp_path / "bicho.db", "bicho") as project:
        project.label("bicho-dog", "totó", "informal")
        assert project.view["bicho-dog"].sense_links == (("exemplifies", "totó", "i18", "coloquialismo"),)
        assert (len(project.undo()), project.view.key) == (2, project.base.key)


def test_a_synset_is_created_whole_as_one_edit(park):
    more = {"members": ["motor_bike"], "lexfile": "noun.object", "links": [("mero_part", "park-wheel")]}
    rows = park.create("moped", "park-vehicle", "a light motorcycle", ["one", "two"], **more)
    new = park.view[rows[0].edit.target]
    assert (new.members, new.examples, new.lexfile) == (
        ("moped", "motor bike"),
        ("one", "two"),
        "noun.object",
    )
    assert new.linked("mero_part") == ("park-wheel",)
    assert (park.undo(), park.view.key) == (rows, park.base.key)


@pytest.mark.parametrize(
    ("parent", "pos", "expected"),
    [
        ("park-fast", None, ("a", True, "adj.all", [("similar", "park-fast")])),
        (None, "a", ("a", False, "adj.all", [])),
        (None, "r", ("r", False, "adv.all", [])),
        ("park-entity", "n", ("n", False, "noun.artifact", [("hypernym", "park-entity")])),
    ],
)
def test_each_part_of_speech_is_created_in_its_place(park, parent, pos, expected):
    id = park.create("new", parent, "something new", pos=pos)[0].edit.target
    new = park.view[id]
    assert (new.pos, new.satellite, new.lexfile, new.relations) == expected


def test_a_word_that_the_child_has_moves_up_into_the_inserted_synset(park):
    rows = park.insert("automobile", "park-vehicle", "park-car", "any motor vehicle")
    new = rows[0].edit.target
    assert (park.view.senses("automobile"), park.view.hypernyms("park-car")) == ((new,), (new,))
    assert park.view[new].sense_links == park.base["park-car"].sense_links


def test_check_reports_what_upstream_would_send_back(park):
    def faults():
        return sorted(fault.rule for fault in park.check().shortcomings)

    verb = park.create("zoom", None, "move fast", pos="v")[0].edit.target
    adjective = park.create("brisk", None, "lively", pos="a")[0].edit.target
    park.mark("park-coach", "synonym", "gap", drop_members=True)
    assert faults() == ["no-frame", "no-members", "unlinked", "unlinked"]
    park.frames(verb, ["via"])
    park.link(verb, "hypernym", "park-go")
    park.link(adjective, "similar", "park-fast")
    park.delete("park-coach")
    assert (faults(), park.view[adjective].satellite) == ([], True)
    park.link(adjective, "similar", "park-slow")
    assert faults() == ["head"]


def test_regular_derivations_are_offered_until_they_are_linked(park):
    (offer,) = park.derivations("park-drive", "drive")
    assert (offer.target, offer.lemma) == ("park-driver", "driver")
    park.link("park-drive", "derivation", "park-driver")
    assert park.derivations("park-drive", "drive") == []


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda p: p.define("park-car", "the meaning of coach"), "same definition"),
        (lambda p: p.define("park-car", " "), "is empty"),
        (lambda p: p.example("park-car", "another", remove=True), 'It has: "an example of car"'),
        (lambda p: p.lexfile("park-car", "verb.motion"), "no lexicographer file for this part"),
        (lambda p: p.rename("park-car", "car", "motorcar"), "is a member of park-car already"),
        (lambda p: p.transfer("park-wheel", "wheel", "park-car"), "Merge the synsets instead"),
        (lambda p: p.transfer("park-car", "car", "park-go"), "cross parts of speech"),
        (lambda p: p.order("park-car", ["car", "CAR"]), "named twice"),
        (lambda p: p.frames("park-go", ["vtaa"]), "Use one of: via, vtai, vii"),
        (lambda p: p.frames("park-car", ["via"]), "only verbs have frames"),
        (lambda p: p.merge("park-car", "i103"), "at both ends"),
        (lambda p: p.merge("park-car", "park-Brazil"), "an instance and a class"),
        (lambda p: p.split("park-taxi", ["taxi", "cab"], "a hired car"), "would have no members"),
        (lambda p: p.delete("park-entity"), "noun with no hypernym"),
        (lambda p: p.delete("park-fast"), "head of satellites"),
        (lambda p: p.link("park-car", "meronim", "park-wheel"), "Did you mean meronym"),
        (lambda p: p.link("park-car", "mero_part", "park-wheel"), "already has"),
        (lambda p: p.link("park-go", "mero_part", "park-roll"), "only nouns take"),
        (lambda p: p.link("park-car", "mero_part", "park-coach", source_lemma="car"), "joins whole synsets"),
        (lambda p: p.link("park-sport", "domain_topic", "park-car"), "close a cycle"),
        (lambda p: p.link("park-car", "antonym", "park-coach", target_lemma="car"), "two different words"),
        (lambda p: p.unlink("park-car", "mero_part", "park-taxi"), 'It has: "wheel"'),
        (lambda p: p.create("tram"), "A noun needs a parent"),
        (lambda p: p.create("swift", "park-speedy"), "Name its head park-fast"),
        (lambda p: p.create("fast", "park-quickly"), "An adverb has no parent"),
        (lambda p: p.create("tram", "park-car", pos="v"), "is no verb"),
        (lambda p: p.decide("park-car", "hypernym", "park-go", "reject"), "cross parts of speech"),
        (lambda p: p.mark("park-fast", "hypernym", "confirm"), "only nouns and verbs"),
        (lambda p: p.mark("park-car", "synonym", "skip", drop_members=True), "Only a gap"),
        (lambda p: p.remove("park-car", "synonym", "car", source_lemma="car"), "Name no lemma"),
        (lambda p: p.insert("park-coach", "park-vehicle", "park-car", "a text"), "only a new synset"),
    ],
)
def test_an_edit_that_cannot_be_made_is_refused_with_its_cause(park, edit, reason):
    with pytest.raises(LexenrichError, match=reason):
        edit(park)
    assert not park.path.exists()


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (
            "decide park-taxi synonym hack accept --replace cab",
            'added "hack" as a synonym of "taxi", in place of "cab"',
        ),
        ("mark park-car synonym confirm", 'confirmed that the members of "car" are fine as they are'),
        ("remove park-car synonym car", 'removed "car" as a synonym of "automobile"'),
        ("define park-car auto", 'redefined "car" as "auto"'),
        ("example park-car vroom", 'added "vroom" as an example of "car"'),
        ("lexfile park-car noun.object", 'filed "car" under noun.object'),
        ("rename park-taxi cab hack", 'respelt "cab" as "hack"'),
        ("transfer park-taxi cab park-coach", 'moved "cab" from "taxi" to "coach"'),
        ("order park-taxi cab", "ordered the members as cab, taxi"),
        ("frames park-roll via", 'gave "roll" the frame "Somebody ----s"'),
        ("merge park-taxi park-car", 'merged "taxi" (park-taxi) into "car" (park-car)'),
        ("split park-taxi cab --definition hansom", 'split "cab" off "taxi", as "hansom"'),
        ("delete park-wheel", 'deleted "wheel" (park-wheel)'),
        ("link park-taxi mero_part park-wheel", 'added the mero_part link from "taxi" to "wheel"'),
        ("unlink park-drive derivation park-car", 'removed the derivation link from "motor" to "automobile"'),
        ("label park-car car Brazilian", 'added the domain_region link from "car" to "Brazil"'),
        ("create slowly --pos r", 'created the adverb "slowly"'),
        ("create brisk park-fast", 'created "brisk" as a satellite of "fast"'),
        ("insert saloon park-car park-taxi", 'inserted "saloon" between "car" and "taxi"'),
        ("reverse park-drive park-go", 'added "drive" as a hypernym of "go", and not the other way round'),
    ],
)
def test_each_command_says_what_it_would_do_did_and_undid_in_the_same_words(cli, park, line, told):
    def run(*words):
        return cli(*words, "--wordnet", "park:1").stdout

    assert run(*line.split(), "--dry-run").splitlines()[0] == f"Not saved: {told}"
    assert run(*line.split()).startswith(f"Saved: {told}")
    assert told in run("decisions").splitlines()[0]
    assert (run("undo"), run("decisions")) == (f"Undone: {told}\n", "")


def test_a_command_names_the_links_that_it_takes_and_show_lists_the_rest(cli, park):
    assert cli("remove", "park-fast", "synonym", "quick", "--wordnet", "park:1").stdout.splitlines()[1:] == [
        'Gone with it: the pertainym link from "quickly" to "quick"'
    ]
    shown = json.loads(cli("show", "park-drive", "--json").stdout)
    assert shown["links"] == {"hypernym": ["park-go"], "causes": ["park-roll"]}
    assert [link["target_lemma"] for link in shown["sense_links"]] == ["automobile"]
    assert shown["frames"] == {"drive": [SOMEBODY, TRANSITIVE], "motor": [SOMEBODY]}
    assert "pertainym from  park-automotive  automotive (to automobile)" in cli("show", "park-car").stdout


REMOVAL = Proposal(Edit(Action.REMOVE, "synonym", "park-taxi", None, "cab"), score=0.9)


def test_rejecting_a_proposed_removal_keeps_the_member_and_decides_the_item(park):
    (row,) = park.answer(REMOVAL, "reject")
    assert (park.tell([row]), row.score, park.view.key) == (
        'kept "cab" as a synonym of "taxi"',
        0.9,
        park.base.key,
    )
    assert park.decided([REMOVAL.edit]) == {row.item}


@pytest.mark.parametrize("verdict", ["reject", "skip"])
def test_turning_down_a_proposal_leaves_ones_own_edit_of_that_item_alone(park, verdict):
    park.decide("park-taxi", "synonym", "hack", "accept")
    park.define("park-taxi", "a car for hire")
    before = park.view.key
    park.answer(Proposal(Edit(Action.REMOVE, "synonym", "park-taxi", None, "hack")), verdict)
    park.answer(Proposal(Edit(Action.SET, "definition", "park-taxi", definition="a hired car")), verdict)
    assert (park.view.key, park.conflicts()) == (before, [])


def test_a_bulk_is_one_group_in_which_each_edit_stands_or_falls_alone(park, open_project):
    cycle = Proposal(Edit(Action.ADD, "hypernym", "park-car", "park-taxi", "taxi"))
    words = [Proposal(Edit(Action.ADD, "synonym", "park-coach", None, word)) for word in ("bus", "omnibus")]
    start, _ = park.touched_since()
    bulk = park.accept_unreviewed([words[0], cycle, REMOVAL, words[1], words[0]])
    assert [proposal for proposal, _ in bulk.skipped] == [cycle, words[0]]
    assert bulk.skipped[0][1] == park.would_break(cycle)
    assert (park.history(), all(d.unreviewed for d in bulk.decisions)) == ([bulk.decisions], True)
    assert park.touched_since(start)[1] == {"park-coach", "park-taxi"}

    open_project("rui", "ana", None).decide("park-coach", "synonym", "bus", "reject")
    assert park.view["park-coach"].members == ("coach", "car", "omnibus")
    park.undo(bulk.decisions[1].id)
    assert (park.view["park-taxi"].members, len(park.undo())) == (("taxi", "cab"), 2)
    assert park.view.key == park.base.key


@pytest.mark.parametrize("wordnet", ["starter-en", "starter-pt"])
def test_each_kind_of_edit_works_on_a_starter_and_undoes(starters, tmp_path, wordnet):
    with Project(tmp_path / "starter.db", wordnet) as project:
        view = project.base
        dog, cat, fox, whisper = (view.english.senses(word)[0] for word in ("dog", "cat", "fox", "whisper"))
        edits = [
            lambda: project.define(dog, "um cão", "o cão ladra"),
            lambda: project.decide(dog, "synonym", "x", "accept"),
            lambda: project.rename(dog, "x", "y"),
            lambda: project.order(dog, ["y"]),
            lambda: project.transfer(dog, "y", cat),
            lambda: project.split(cat, ["y"], "outro gato"),
            lambda: project.link(dog, "also", fox),
            lambda: project.create("z", whisper, "falar", frames=["via"]),
            lambda: project.merge(fox, cat),
            lambda: project.delete(dog),
        ]
        for edit in edits:
            before = project.view.key
            edit()
            assert (project.view.key != before, project.check().violations) == (True, ())
        for _ in edits:
            project.undo()
        assert project.view.key == view.key


@pytest.mark.parametrize("noun", ["swimmer", "swimming", "swim"])
def test_a_new_noun_is_offered_the_verb_that_it_is_made_from(park, noun):
    verb = park.create("swim", "park-go", "go through water")[0].edit.target
    made = park.create(noun, "park-entity", "to do with going through water")[0].edit.target
    assert [(offer.target, offer.lemma) for offer in park.derivations(made)] == [(verb, "swim")]
