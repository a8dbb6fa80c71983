"""After any edits and undos, exports are valid, load in wn, and say what the curator sees."""

import graphlib
import os
import uuid
from contextlib import suppress

import pytest
import wn
import yaml
from ewe_model import Ewe
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from miniature import assert_valid, plain_wn
from small_oewn import oewn as oewn

from lexenrich import Project
from lexenrich.errors import LexenrichError
from lexenrich.export import FORMATS

EXAMPLES = int(os.environ.get("LEXENRICH_TEST_EXAMPLES", 20))
WORDS = ["auto", "hound", "warm", "cão", "avó", "avô", "a <&> b", "x: y"]
KINDS = [
    *("link", "replace", "replace", "unlink", "reverse", "insert", "create", "draft", "define", "word"),
    *("respell", "unword", "antonym", "unantonym", "manner", "gap", "undo"),
    *("rename", "rename", "transfer", "transfer", "order", "merge", "merge", "split", "delete", "reword"),
    *("example", "unexample", "lexfile", "frames", "relate", "relate", "derive", "unrelate", "adjective"),
]
STEPS = st.lists(st.tuples(st.sampled_from(KINDS), *[st.integers(0, 40)] * 3), min_size=3, max_size=25)


def take(project, number, kind, first, second, third):
    """One step, with arguments chosen among those that fit, so that most steps are allowed."""
    view = project.view

    def pick(options, index):
        return options[index % len(options)] if options else "none"

    everything = list(view.ids())[::-1]
    in_hierarchy = kind in ("link", "replace", "unlink", "reverse", "insert", "create", "draft")
    source = pick([id for id in everything if view.pos(id) in "nv" or not in_hierarchy], first)
    peer = pick([id for id in view.ids(view.pos(source)) if id != source], second)
    parent, member = pick(view.hypernyms(source), third), pick(view[source].members, third)
    word, definition = pick(WORDS, second), f"meaning <{number}>"
    opposed = pick([id for id in everything if view[id].antonyms], first)
    other, verb = pick(everything, second), pick(list(view.ids("v")), first)
    relation = pick(["mero_part", "domain_topic", "also", "attribute", "entails", "pertainym"], third)
    linked = pick(project.links(source), second)
    {
        "rename": lambda: project.rename(source, member, word),
        "transfer": lambda: project.transfer(source, member, peer),
        "order": lambda: project.order(source, [member]),
        "merge": lambda: project.merge(source, peer),
        "split": lambda: project.split(source, [member], definition),
        "delete": lambda: project.delete(source),
        "reword": lambda: project.define(source, definition),
        "example": lambda: project.example(source, f"a {word}"),
        "unexample": lambda: project.example(source, pick(view[source].examples, third), remove=True),
        "lexfile": lambda: project.lexfile(source, pick(project.known_lexfiles(view.pos(source)), third)),
        "frames": lambda: project.frames(verb, [pick(["via", "vii", "vtai"], third)]),
        "relate": lambda: project.link(source, relation, other),
        "derive": lambda: project.link(source, "derivation", other, source_lemma=member),
        "unrelate": lambda: linked != "none" and project.unlink(source, linked.relation, linked.target),
        "adjective": lambda: project.create(word, pick(list(view.ids("a")), first), definition),
        "link": lambda: project.decide(source, "hypernym", peer, "accept", drop_redundant=True),
        "replace": lambda: project.decide(source, "hypernym", peer, "accept", replace=[parent]),
        "unlink": lambda: project.remove(source, "hypernym", parent),
        "reverse": lambda: project.reverse(source, parent),
        "insert": lambda: project.insert(word, parent, source, definition if third % 2 else ""),
        "create": lambda: project.create(word, source, definition),
        "draft": lambda: project.create(word, source),
        "define": lambda: project.define(everything[0], definition),
        "word": lambda: project.decide(source, "synonym", word, "accept"),
        "respell": lambda: project.decide(source, "synonym", word, "accept", replace=[member]),
        "unword": lambda: project.remove(source, "synonym", member),
        "antonym": lambda: project.decide(source, "antonym", peer, "accept", source_lemma=member),
        "unantonym": lambda: project.remove(opposed, "antonym", view.resolve(opposed).antonyms[0].target),
        "manner": lambda: project.decide(verb, "manner", pick(list(view.ids("r")), 0), "accept"),
        "gap": lambda: project.mark(source, "synonym", "gap", drop_members=True),
        "undo": lambda: project.undo(pick([d.group for d in project.decisions()], first), cascade=True),
    }[kind]()


def edited(project, steps):
    for number, step in enumerate(steps):
        with suppress(LexenrichError):
            take(project, number, *step)
    return project


def as_wn_sees(lexicons):
    """Each concept, by ILI or else by id, with all that it says. Asserts the rules on the way."""
    synsets = wn.Wordnet(" ".join(lexicons), expand="").synsets()
    found = {}

    def key(synset):
        return synset.ili or synset.id

    for synset in synsets:
        assert key(synset) not in found, "a repeated ILI"
        senses = {sense.word().lemma(): sense for sense in synset.senses()}
        assert len(senses) == len(synset.senses())
        found[key(synset)] = {
            "members": list(senses),
            "definition": synset.definition() or "",
            "examples": synset.examples(),
            "lexfile": synset.lexfile(),
            "satellite": synset.pos == "s",
            "lexicalized": synset.lexicalized(),
            "frames": {(lemma, frame) for lemma, sense in senses.items() for frame in sense.frames()},
            "links": {(kind, key(to)) for kind, targets in synset.relations().items() for to in targets},
            "sense links": {
                (kind, lemma, key(to.synset()), to.word().lemma())
                for lemma, sense in senses.items()
                for kind, targets in sense.relations().items()
                for to in targets
            },
        }
    parents = {id: {to for kind, to in said["links"] if kind == "hypernym"} for id, said in found.items()}
    graphlib.TopologicalSorter(parents).prepare()
    assert not any(above & parents[middle] for above in parents.values() for middle in above), "redundant"
    return found


def as_the_curator_sees(view):
    key = {id: view[id].ili or id for id in view.ids()}
    return {
        key[synset.id]: {
            "members": list(synset.members),
            "definition": synset.definition,
            "examples": list(synset.examples),
            "lexfile": synset.lexfile,
            "satellite": synset.satellite,
            "lexicalized": synset.lexicalized,
            "frames": {(lemma, frame) for lemma in synset.members for frame in synset.frames_of(lemma)},
            "links": {(kind, key[to]) for kind, to in synset.relations},
            "sense links": {(x.kind, x.lemma, key[x.target], x.target_lemma) for x in synset.sense_links},
        }
        for synset in map(view.__getitem__, key)
    }


def unordered(concepts):
    """wn does not keep the order between the senses of an extension and those of its base."""
    return {id: said | {"members": set(said["members"])} for id, said in concepts.items()}


seeded = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@seeded
@given(steps=STEPS)
def test_english_exports_read_back_as_the_view_after_any_edits(steps, oewn, tmp_path):
    with Project(tmp_path / f"{uuid.uuid4()}.db", "oewn") as project:
        view = edited(project, steps).view
        reports = {name: project.export(tmp_path / name, name, force=True) for name in FORMATS}
        ewe = Ewe(project.base).run(yaml.safe_load((tmp_path / "ewe").read_bytes()))
    assert reports["lmf-full"].drafts or not reports["lmf-full"].left_out
    with plain_wn(tmp_path / "lmf-full") as lexicons:
        found = as_wn_sees(lexicons)
        assert reports["lmf-full"].left_out or found == as_the_curator_sees(view)
    with plain_wn(tmp_path / "oewn.xml", tmp_path / "lmf") as lexicons:
        found = as_wn_sees(lexicons)
        assert reports["lmf"].left_out or unordered(found) == unordered(as_the_curator_sees(view))
    if not reports["ewe"].left_out and not reports["ewe"].notes:
        assert ewe.synsets == Ewe(view).synsets
        assert ewe.links == Ewe(view).links


@seeded
@given(steps=STEPS)
def test_portuguese_exports_read_back_as_the_view_after_any_edits(steps, sources, tmp_path):
    with Project(tmp_path / f"{uuid.uuid4()}.db", "omw-pt") as project:
        expected, borrowed = (
            as_the_curator_sees(view) for view in (edited(project, steps).view, project.base)
        )
        names = "lmf", "lmf-full", "own-pt", "review"
        reports = {name: project.export(tmp_path / name, name, force=True) for name in names}
    with plain_wn(*sources, tmp_path / "lmf") as lexicons:
        as_wn_sees(lexicons[1:])
    with plain_wn(sources[0], tmp_path / "lmf-full") as lexicons:
        found = as_wn_sees(lexicons[1:])
    if not reports["lmf-full"].left_out:
        assert found.keys() <= expected.keys()
        for id, said in expected.items():
            own = found.get(id, {})
            assert own.get("links", set()) == said["links"] - borrowed.get(id, {}).get("links", set())
            for part in "members", "definition", "examples", "frames", "sense links":
                assert (own.get(part) or None) == (said[part] or None)


@pytest.mark.parametrize("wordnet", ["oewn", "omw-pt"])
@seeded
@given(steps=STEPS)
def test_exports_are_valid_by_the_dtd_after_any_edits(wordnet, steps, sources, oewn, shared, tmp_path):
    with Project(tmp_path / f"{uuid.uuid4()}.db", wordnet) as project:
        edited(project, steps)
        for name in "lmf", "lmf-full":
            project.export(tmp_path / name, name, force=True)
            assert_valid(tmp_path / name, shared)


@seeded
@given(steps=STEPS)
def test_a_table_of_any_edits_gives_another_project_the_same_decisions(steps, oewn, tmp_path):
    table = tmp_path / f"{uuid.uuid4()}.tsv"
    with Project(table.with_suffix(".db"), "oewn") as project, Project(f"{table}.db", "oewn") as copy:
        edited(project, steps).export(table, "tsv")
        copy.import_file(table)
        assert copy.decisions() == project.decisions()
        assert as_the_curator_sees(copy.view) == as_the_curator_sees(project.view)
        assert project.import_file(table).added == copy.import_file(table).added == 0
