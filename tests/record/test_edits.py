import csv

import pytest

from lexenrich import Candidate, LexenrichError, Project, Relation, RuleError, Suggestions
from lexenrich.suggestions import CandidateKey, Query


def parents(project, name):
    return {id.removeprefix("zoo-") for id in project.view.hypernyms(f"zoo-{name}")}


def verdicts(project):
    return [(d.edit.lemma, d.verdict) for d in project.decisions()]


def test_the_only_parent_is_replaced_and_restored_as_one(zoo):
    rows = zoo.decide("zoo-dog", "hypernym", "zoo-pet", "accept", replace=["zoo-canine"])
    assert (len(rows), len({d.group for d in rows}), parents(zoo, "dog")) == (2, 1, {"pet"})
    assert zoo.undo() == rows
    assert (parents(zoo, "dog"), zoo.decisions()) == ({"canine"}, [])


def test_a_hyponym_moves_down_from_its_old_parent(zoo):
    zoo.decide("zoo-dog", "hyponym", "zoo-wolf", "accept", replace=["canine"])
    assert parents(zoo, "wolf") == {"dog"}


def test_a_link_added_beside_a_parent_can_replace_it_afterwards(zoo):
    zoo.decide("zoo-dog", "hypernym", "zoo-pet", "accept")
    assert parents(zoo, "dog") == {"canine", "pet"}
    zoo.decide("zoo-dog", "hypernym", "zoo-pet", "accept", replace=["zoo-canine"])
    assert parents(zoo, "dog") == {"pet"}


def test_one_word_replaces_several_members_and_their_antonyms_go(zoo):
    zoo.decide("zoo-hot", "antonym", "zoo-icy", "accept", source_lemma="torrid")
    zoo.decide("zoo-hot", "synonym", "red hot", "accept", replace=["hot", "TORRID"])
    assert zoo.view["zoo-hot"].members == ("red hot",)
    assert zoo.view["zoo-cold"].antonyms == zoo.view["zoo-icy"].antonyms == ()
    zoo.undo()
    assert [zoo.view[id].antonyms[0].target_lemma for id in ("zoo-cold", "zoo-icy")] == ["hot", "torrid"]


def test_words_that_differ_in_an_accent_or_in_case_are_different(zoo):
    for word in "avó", "avô", "Avô":
        zoo.decide("zoo-wolf", "synonym", word, "accept")
    with pytest.raises(RuleError, match="already has"):
        zoo.decide("zoo-wolf", "synonym", " avo\u0301 ", "accept")
    assert zoo.view["zoo-wolf"].members == ("wolf", "avó", "avô", "Avô")


@pytest.mark.parametrize(
    ("word", "left"),
    [("hound", ("remove", "accept")), ("beagle", ("add", "reject"))],
    ids=["member", "guess"],
)
def test_a_word_moves_to_another_relation_as_one_edit_even_after_a_restart(zoo, open_project, word, left):
    made, old = zoo.decide("zoo-dog", "hyponym", word, "accept", instead_of=("synonym", word))
    assert (old.edit.relation, old.edit.lemma, old.edit.action, old.verdict) == ("synonym", word, *left)
    assert (zoo.view["zoo-dog"].members.count(word), zoo.view.senses(word)) == (0, (made.edit.target,))
    assert open_project().undo() == [made, old]
    assert (zoo.decisions(), zoo.view["zoo-dog"].members) == ([], ("dog", "hound"))


def test_moving_an_accepted_parent_elsewhere_brings_back_the_one_that_it_replaced(zoo):
    zoo.decide("zoo-wolf", "hypernym", "zoo-pet", "accept", replace=["canine"])
    zoo.decide("zoo-wolf", "antonym", "zoo-pet", "accept", instead_of=("hypernym", "zoo-pet"))
    assert (parents(zoo, "wolf"), zoo.view["zoo-wolf"].antonyms[0].target) == ({"canine"}, "zoo-pet")


def test_revising_a_move_leaves_the_word_rejected_where_it_was(zoo):
    rows = zoo.decide("zoo-dog", "hyponym", "pug", "accept", instead_of=("synonym", "pug"))
    for verdict in "reject", "accept":
        rows = zoo.revise(rows[0].group, verdict)
    assert (zoo.view["zoo-dog"].members, len(zoo.lookup("pug"))) == (("dog", "hound"), 1)


def test_a_reversed_child_takes_its_parents_place(zoo):
    zoo.reverse("zoo-dog", "zoo-canine")
    assert (parents(zoo, "dog"), parents(zoo, "canine")) == ({"animal"}, {"dog"})


def test_a_new_or_an_existing_synset_is_inserted_between_two(zoo):
    new = zoo.insert("young dog", "zoo-dog", "zoo-puppy", "a dog not yet grown")[0].edit.target
    assert zoo.view.path("zoo-puppy")[:2] == [new, "zoo-dog"]
    zoo.insert("zoo-pet", "zoo-animal", "zoo-cat")
    assert [parents(zoo, name) for name in ("tabby", "cat", "pet")] == [{"cat"}, {"pet"}, {"animal"}]


def test_a_draft_keeps_its_id_and_its_later_links_when_it_is_defined(zoo, open_project):
    draft = zoo.create("poodle", "zoo-dog")[0].edit.target
    zoo.decide(draft, "hypernym", "zoo-pet", "accept", replace=["zoo-dog"])
    assert [synset.id for synset in zoo.check().drafts] == [draft]
    zoo.define(draft, "a curly\n dog", "she clips her poodle")
    for project in zoo, open_project():
        synset = project.view[draft]
        assert (synset.definition, synset.examples) == ("a curly dog", ("she clips her poodle",))
        assert (project.view.hypernyms(draft), project.check().drafts) == (("zoo-pet",), ())


def test_creating_a_word_again_does_not_overwrite_its_definition(zoo):
    zoo.create("poodle", "zoo-dog")
    zoo.create("poodle", "zoo-dog", "a curly dog")
    with pytest.raises(RuleError, match="Define it to reword it"):
        zoo.create("poodle", "zoo-dog", "a lapdog")
    assert [synset.definition for synset in zoo.lookup("poodle")] == ["a curly dog"]


def test_removing_a_new_synset_from_its_only_parent_takes_it_out(zoo):
    zoo.create("poodle", "zoo-dog")
    zoo.remove("zoo-dog", "hyponym", "poodle")
    assert (zoo.lookup("poodle"), verdicts(zoo)) == ([], [("poodle", "reject")])


def test_a_later_decision_supersedes_from_either_end_until_it_is_undone(zoo):
    zoo.decide("zoo-dog", "hypernym", "zoo-pet", "accept")
    zoo.decide("zoo-pet", "hyponym", "zoo-dog", "reject")
    zoo.decide("zoo-hot", "antonym", "zoo-icy", "reject")
    zoo.decide("zoo-icy", "antonym", "zoo-hot", "accept")
    assert (verdicts(zoo), parents(zoo, "dog")) == ([("dog", "reject"), ("hot", "accept")], {"canine"})
    for _ in range(3):
        zoo.undo()
    assert (verdicts(zoo), parents(zoo, "dog")) == ([("pet", "accept")], {"canine", "pet"})


def test_rejecting_a_replacement_brings_back_what_it_replaced(zoo):
    zoo.decide("zoo-dog", "hypernym", "zoo-pet", "accept", replace=["zoo-canine"])
    zoo.decide("zoo-dog", "hypernym", "zoo-cat", "accept", replace=["zoo-pet"])
    zoo.decide("zoo-dog", "hypernym", "zoo-cat", "reject")
    assert parents(zoo, "dog") == {"pet"}


def test_rejecting_what_was_removed_does_not_bring_it_back(zoo):
    zoo.remove("zoo-dog", "synonym", "hound")
    with pytest.raises(RuleError, match="already decided"):
        zoo.decide("zoo-dog", "synonym", "hound", "reject")


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (lambda p: p.create("poodle", "zoo-dog"), lambda p, new: p.create("toy poodle", new)),
        (lambda p: p.create("poodle", "zoo-dog"), lambda p, new: p.define(new, "a curly dog")),
        (
            lambda p: p.create("poodle", "zoo-dog"),
            lambda p, new: p.decide("zoo-wolf", "hypernym", new, "accept", drop_redundant=True),
        ),
        (
            lambda p: p.decide("zoo-dog", "hypernym", "zoo-pet", "accept"),
            lambda p, _: p.remove("zoo-dog", "hypernym", "zoo-canine"),
        ),
        (
            lambda p: p.decide("zoo-icy", "synonym", "frosty", "accept"),
            lambda p, _: p.decide("zoo-hot", "antonym", "zoo-icy", "accept", target_lemma="frosty"),
        ),
        (
            lambda p: p.remove("zoo-whisper", "hypernym", "zoo-speak"),
            lambda p, _: p.decide("zoo-speak", "hypernym", "zoo-whisper", "accept"),
        ),
    ],
)
def test_undoing_what_others_depend_on_names_them_or_takes_them_too(zoo, first, then):
    needed = first(zoo)[0]
    dependant = then(zoo, needed.edit.target)[0]
    zoo.decide("zoo-cat", "synonym", "puss", "accept")
    before = zoo.view.key, zoo.decisions()
    with pytest.raises(RuleError, match=f'depend on this one: .*"{dependant.edit.lemma}"'):
        zoo.undo(needed.group)
    assert (zoo.view.key, zoo.decisions()) == before
    zoo.undo(needed.group, cascade=True)
    assert (verdicts(zoo), zoo.check().violations) == ([("puss", "accept")], ())


def test_a_past_group_is_revised_whole_and_the_revision_can_be_undone(zoo):
    group = zoo.decide("zoo-dog", "hypernym", "zoo-pet", "accept", replace=["zoo-canine"], note="why")[
        0
    ].group
    group = zoo.revise(group, "reject")[0].group
    assert parents(zoo, "dog") == {"canine"}
    group = zoo.revise(group, "accept")[0].group
    zoo.revise(group, note="better")
    assert (parents(zoo, "dog"), {d.note for d in zoo.decisions()}) == ({"pet"}, {"better"})
    zoo.undo()
    assert {d.note for d in zoo.decisions()} == {"why"}


WORDS = Suggestions(
    Query("zoo-dog", Relation.HYPONYM),
    (Candidate("poodle", None, 0.6), Candidate("wolf", "zoo-wolf", 0.3), Candidate("pug", None, 0.1)),
    model="m",
    ranker="r",
)


def test_a_decision_keeps_the_list_shown_and_whether_it_was_typed(zoo, open_project):
    zoo.decide("zoo-dog", "hyponym", "poodle", "accept", shown=WORDS)
    zoo.decide("zoo-dog", "hyponym", "collie", "accept", shown=WORDS)
    zoo.reject_rest(WORDS)
    found = open_project().decisions()
    assert [(d.edit.lemma, d.verdict, d.score, d.typed) for d in found] == [
        ("poodle", "accept", 0.6, False),
        ("collie", "accept", None, True),
        ("wolf", "reject", 0.3, False),
        ("pug", "reject", 0.1, False),
    ]
    lines = ((None, "poodle", 0.6), ("zoo-wolf", "wolf", 0.3), (None, "pug", 0.1))
    assert {(d.shown, d.model, d.ranker) for d in found} == {(lines, "m", "r")}


def test_a_rejected_ancestor_cannot_be_revised_into_a_second_parent(zoo):
    rejected = zoo.decide("zoo-puppy", "hypernym", "zoo-entity", "reject")[0]
    with pytest.raises(RuleError, match="redundant"):
        zoo.revise(rejected.id, "accept")


def test_one_of_a_batch_of_rejections_can_be_accepted_later(zoo):
    zoo.revise(zoo.reject_rest(WORDS)[2].id, "accept")
    assert verdicts(zoo) == [("poodle", "reject"), ("wolf", "reject"), ("pug", "accept")]
    assert zoo.view.hypernyms(zoo.lookup("pug")[0].id) == ("zoo-dog",)


def test_what_was_decided_from_either_end_is_withheld_from_the_ranker_but_a_skip_is_not(zoo, monkeypatch):
    class Recorder:
        def rank_many(self, requests, remember):
            self.exclude = requests[0].exclude
            return [WORDS]

    monkeypatch.setattr(Project, "ranker", Recorder())
    zoo.decide("zoo-wolf", "hypernym", "zoo-dog", "reject")
    zoo.decide("zoo-dog", "hyponym", "Pug", "reject")
    zoo.decide("zoo-dog", "hyponym", "poodle", "skip")
    zoo.decide("zoo-dog", "hypernym", "zoo-cat", "reject")
    assert len(zoo.suggest("i4", "hyponym", top=2).candidates) == 2
    assert zoo.ranker.exclude == {CandidateKey("zoo-wolf", ""), CandidateKey(None, "pug")}


def test_an_empty_concept_takes_a_gap_then_a_word_and_a_wrong_word_can_go(open_project):
    bicho = open_project(wordnet="bicho")
    bicho.mark("i6", "synonym", "gap")
    assert (bicho.view["i6"].lexicalized, verdicts(bicho)) == (False, [("", "gap")])
    bicho.decide("i6", "synonym", "lobo", "accept")
    assert (bicho.view["i6"].lexicalized, verdicts(bicho)) == (True, [("lobo", "accept")])
    bicho.remove("bicho-dog", "synonym", "cão")
    assert (bicho.view["bicho-dog"].members, bicho.check().violations) == ((), ())


@pytest.mark.parametrize(
    ("target", "options", "reason"),
    [
        ("x" * 201, {}, "limit of 200"),
        ("  ", {}, "empty"),
        ("a\0b", {}, "null character"),
        ("zoo-dgo", {}, "not a synset id"),
        ("i999", {}, "not a synset id"),
        ("pug", {"note": "x" * 10_001}, "limit of 10,000"),
        ("zoo-wolf", {"replace": ["zoo-pet"]}, 'no hypernym "pet".*It has: "canine"'),
    ],
)
def test_bad_input_is_refused_with_its_cause(zoo, target, options, reason):
    with pytest.raises(LexenrichError, match=reason):
        zoo.decide("zoo-dog", "hyponym", target, "accept", **options)


@pytest.mark.slow
def test_every_edit_that_real_curators_asked_for_passes_the_rules(shared, real_wordnets, tmp_path):
    projects = {"oewn": Project(tmp_path / "en.db", "oewn"), "omw-": Project(tmp_path / "pt.db", "omw-pt")}
    with (shared / "cases/curator-edits.tsv").open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    for synset, relation, adds, drops, _ in (case.values() for case in cases):
        project = projects[synset[:4]]

        def held(project=project, synset=synset):
            return {*project.view[synset].members, *project.view.hypernyms(synset)}

        before, gone = held(), list(filter(None, drops.split("/")))
        if drops == "the reverse link":
            project.reverse(adds, synset)
        elif adds:
            project.decide(synset, relation, adds, "accept", replace=gone)
        else:
            project.remove(synset, relation, drops)
        assert held() == (before | {adds}) - {"", *gone}
    assert [project.check().violations for project in projects.values()] == [(), ()]
