"""Properties of any edits and undos, by two annotators, judged by rules written apart from the product's."""

import uuid
from contextlib import suppress
from dataclasses import replace

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from lexenrich import LexenrichError

quick = settings(
    max_examples=25,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
KINDS = """link link move unlink word unword oppose create define insert reverse reject gap undo old revise
    resolve recast"""
number = st.integers(0, 59)
steps = st.lists(
    st.tuples(st.sampled_from(KINDS.split()), st.booleans(), number, number), min_size=8, max_size=30
)


def act(project, kind, i, j):
    view = project.view
    nouns, adjectives = sorted(view.ids("n")), sorted(view.ids("a"))
    a, b, word = nouns[i % len(nouns)], nouns[j % len(nouns)], f"w{j % 3}"
    hot, cold = view[adjectives[i % 3]], view[adjectives[j % 3]]
    parent = (view.hypernyms(a) or [a])[-1]

    def pick(items):
        return items[j % len(items)] if items else None

    past, conflict = pick(project.decisions()), pick(project.conflicts())
    actions = {
        "link": lambda: project.decide(a, "hypernym", b, "accept", drop_redundant=bool(i % 2)),
        "move": lambda: project.decide(b, "hyponym", a, "accept", replace=[parent]),
        "unlink": lambda: project.remove(a, "hypernym", parent),
        "word": lambda: project.decide(hot.id, "synonym", word, "accept"),
        "unword": lambda: project.remove(hot.id, "synonym", pick(hot.members) or word),
        "oppose": lambda: project.decide(
            hot.id, "antonym", cold.id, "accept", source_lemma=pick(hot.members)
        ),
        "create": lambda: project.create(word, a, f"sense {j % 4}" if i % 2 else ""),
        "define": lambda: project.define(pick([id for id in nouns if "new" in id]) or a, f"sense {i % 4}"),
        "insert": lambda: project.insert(word if i % 2 else b, parent, a),
        "reverse": lambda: project.reverse(a, parent),
        "reject": lambda: project.decide(a, "hypernym", parent, "reject"),
        "gap": lambda: project.mark(hot.id, "synonym", "gap", drop_members=True),
        "recast": lambda: project.decide(a, "synonym", word, "accept", instead_of=("hyponym", word)),
        "undo": project.undo,
        "old": lambda: past and project.undo(past.group, cascade=bool(i % 2)),
        "revise": lambda: past and project.revise(past.id, ["accept", "reject", "skip"][i % 3]),
        "resolve": lambda: conflict and project.resolve(conflict[i % len(conflict)].id),
    }
    with suppress(LexenrichError):
        actions[kind]()


def content(view):
    return {
        id: (
            set(s.members),
            s.definition,
            s.lexicalized,
            set(s.antonyms),
            {k: set(v) for k, v in s.links.items()},
        )
        for id in view.ids()
        for s in [view[id]]
    }


def assert_sound(project):
    view = project.view
    synsets = [view[id] for id in view.ids()]
    definitions = [s.definition for s in synsets if s.definition]
    assert len(definitions) == len(set(definitions))
    for s in synsets:
        above = set(s.linked("hypernym"))
        assert s.members or not s.lexicalized
        assert s.pos != "n" or s.id == "zoo-entity" or above or s.linked("instance_hypernym")
        assert s.id not in view.ancestors(s.id)
        assert all(s.id in view.hypernyms(id) for id in s.linked("hyponym"))
        for id in above:
            assert s.id in view.hyponyms(id)
            assert above.isdisjoint(view.hypernyms(id))
            assert not view[id].linked("instance_hypernym")
        for link in s.antonyms:
            assert link.lemma in s.members
            assert ("antonym", link.target_lemma, s.id, link.lemma) in view[link.target].antonyms
    assert project.check().violations == ()


@quick
@given(steps=steps)
def test_no_edits_and_undos_break_a_rule_and_reopening_gives_the_same_wordnet(open_project, steps):
    file = uuid.uuid4().hex
    team = open_project("ana", file), open_project("rui", file)
    for kind, who, i, j in steps:
        act(team[who], kind, i, j)
        assert_sound(team[who])
    reopened = open_project("ana", file)
    for project in team:
        assert (content(project.view), project.decisions()) == (content(reopened.view), reopened.decisions())


@quick
@given(steps=steps)
def test_any_merge_is_sound_and_a_second_changes_nothing(open_project, steps):
    ana, rui = (open_project(name, uuid.uuid4().hex) for name in ("ana", "rui"))
    for half in steps[::2], steps[1::2]:
        for project in ana, rui:
            project.mark("zoo-dog", "synonym", "confirm")
        for kind, who, i, j in half:
            act((ana, rui)[who], kind, i, j)
        for project, other in (ana, rui), (rui, ana):
            project.import_file(other.path)
            assert_sound(project)
            merged = project.path.read_bytes()
            project.import_file(other.path)
            assert project.path.read_bytes() == merged
        assert ana.decisions() == rui.decisions()


awkward = st.lists(
    st.sampled_from([*"=+-@'\"\t\n\r,;\\_ é\x01\x1b\u2028#1", "_x0009_", "[MASK]", "true"])
).map("".join)


@quick
@given(steps=steps, word=awkward, note=awkward)
def test_any_project_survives_a_table_round_trip(open_project, tmp_path, steps, word, note):
    ana, copy = (open_project("ana", uuid.uuid4().hex) for _ in range(2))
    for kind, _, i, j in steps:
        act(ana, kind, i, j)
    ana.decide("zoo-speak", "synonym", word if word.split() else "x", "accept", note=note)
    table = tmp_path / "table.tsv"
    ana.export(table, "tsv")
    copy.import_file(table)
    assert copy.decisions() == [replace(d, settles=False) for d in ana.decisions()]
    assert content(copy.view) == content(ana.view)
    assert ana.import_file(table).added == copy.import_file(table).added == 0
