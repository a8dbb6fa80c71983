"""The sweep's finder of the concepts that a dictionary has and the wordnet lacks."""

import pytest

from lexenrich import Project
from lexenrich.review.finders.concepts import MissingConcepts
from lexenrich.review.proposals import Kind
from lexenrich.training.labels import read_labels
from lexenrich.wordnet.splits import Split, tenth


def edits_of(project):
    finder = MissingConcepts(project)
    tasks = [task for _, task in finder.tasks(project.base)]
    return (
        {edit.lemma: edit for found in finder.score(project.view, tasks) for edit in found} if tasks else {}
    )


@pytest.mark.models
def test_only_current_words_for_new_concepts_are_proposed_each_where_place_puts_it(dictionary, project):
    edits = edits_of(project)
    assert edits.keys() == {"greyhound", "tractor", "waddle"}
    assert edits["greyhound"].synset == "starter-en-dog-n"
    assert edits["tractor"].synset == "starter-en-vehicle-n"
    # Most of the starter's verbs of motion lie directly under "move", so it is a close rival of "walk".
    parents = project.place("waddle", edits["waddle"].meaning, "v").candidates[:2]
    assert {parent.target for parent in parents} == {"starter-en-walk-v", "starter-en-move-v"}
    for word, edit in edits.items():
        assert (edit.kind, edit.action, edit.definition) == (Kind.MISSING_CONCEPT, "create", "")
        assert 0 < edit.score < 1
        assert project.place(word, edit.meaning, edit.synset[-1]).candidates[0].target == edit.synset

    [made] = project.sweep.decide(edits["greyhound"], "accept")
    assert project.view.hypernyms(made.edit.target) == ("starter-en-dog-n",)
    assert project.view[made.edit.target].definition == ""
    assert edits_of(project).keys() == {"tractor", "waddle"}


def test_with_no_dictionary_nothing_is_found(data_folder, project):
    assert edits_of(project) == {}


@pytest.mark.models
def test_a_wordnet_that_borrows_from_english_is_not_given_english_words(dictionary, tmp_path):
    with Project(tmp_path / "pt.db", "starter-pt") as project:
        assert edits_of(project) == {}


@pytest.mark.slow
def test_the_labels_are_tables_to_import_and_are_split_by_the_parents_concept(real_wordnets, cli, tmp_path):
    from lexenrich.training.labels import LABELS

    with Project(tmp_path / "labels.db", "oewn:2024") as project:
        for part, split in ("train", Split.ALL_BUT_TEST), ("test", Split.TEST):
            parents = [project.view.resolve(x.edit.source) for x in read_labels(f"concepts-en-{part}")]
            assert {tenth(parent) for parent in parents} == set(split.value)
    cli("import", LABELS / "concepts-en-test.tsv", "--wordnet", "oewn:2024")
