"""Properties of any edits, undos, tables and merges, judged by rules written apart from the product's."""

import csv
import io
import os
import random
from contextlib import suppress

import pytest

from lexenrich import LexenrichError
from lexenrich.curation.proposals import Proposal
from lexenrich.records import Action, Edit
from lexenrich.rules import holds

SEEDS = range(int(os.environ.get("LEXENRICH_TEST_SEEDS", "8")))
BACK = {"hypernym": "hyponym", "instance_hypernym": "instance_hyponym", "mero_part": "holo_part"}
BACK |= {"domain_topic": "has_domain_topic", "similar": "similar"}
BACK |= {back: forth for forth, back in BACK.items()}
SENSE_BACK = {"antonym": "antonym", "derivation": "derivation", "exemplifies": "is_exemplified_by"}


def edits(project, chance):
    """Each kind of edit, on a few synsets and words, so that edits often meet."""
    view, pick = project.view, chance.choice
    ids = list(view.ids(pick("nnnvva"))) or list(view.ids())
    ids = ids[1:5] + ids[-2:] if chance.random() < 0.7 else ids
    a, b, other = view[pick(ids)], view[pick(ids)], view[pick(list(view.ids()))]
    word, text = pick(["w1", "w2", "car"]), f"text {chance.randrange(4)}"
    member, their = pick(a.members or [word]), pick(other.members or [word])
    parent = pick(view.hypernyms(a.id) or [b.id])
    link = pick(project.links(a.id) or [Edit(Action.ADD, "also", a.id, b.id)])
    lemmas = {"source_lemma": link.source_lemma, "target_lemma": link.source_lemma and link.lemma}
    proposals = [
        Proposal(Edit(Action.ADD, "synonym", b.id, None, word)),
        Proposal(Edit(Action.ADD, "hypernym", a.id, b.id, b.name), (parent,)),
        Proposal(Edit(Action.REMOVE, "synonym", a.id, None, member)),
        Proposal(Edit(Action.RENAME, "synonym", a.id, None, word, member)),
    ]
    return [
        lambda: project.decide(a.id, "hypernym", b.id, "accept", drop_redundant=pick([True, False])),
        lambda: project.decide(b.id, "hyponym", a.id, "accept", replace=[parent]),
        lambda: project.decide(a.id, "hypernym", parent, "reject"),
        lambda: project.decide(a.id, "synonym", word, pick(["accept", "accept", "reject", "skip"])),
        lambda: project.decide(a.id, "synonym", word, "accept", replace=[member]),
        lambda: project.decide(a.id, "synonym", word, "accept", instead_of=("hyponym", word)),
        lambda: project.decide(a.id, "antonym", b.id, "accept", source_lemma=member),
        lambda: project.remove(a.id, "hypernym", parent),
        lambda: project.remove(a.id, "synonym", member),
        lambda: project.mark(a.id, "synonym", "gap", drop_members=True),
        lambda: project.mark(a.id, pick(["synonym", "hypernym"]), "confirm"),
        lambda: project.create(word, a.id, pick([text, ""])),
        lambda: project.create(word, None, text, ["one", "two"], pos=pick("var"), members=["w3"]),
        lambda: project.insert(pick([word, member, b.id]), parent, a.id),
        lambda: project.reverse(a.id, parent),
        lambda: project.define(a.id, text),
        lambda: project.example(a.id, text),
        lambda: project.example(a.id, pick(a.examples or [text]), remove=True),
        lambda: project.lexfile(a.id, pick(project.known_lexfiles(a.pos)[:3])),
        lambda: project.frames(a.id, [pick(["via", "vtai"])], word=member),
        lambda: project.rename(a.id, member, word),
        lambda: project.transfer(a.id, member, b.id),
        lambda: project.order(a.id, [member]),
        lambda: project.merge(a.id, b.id),
        lambda: project.split(a.id, [member], text),
        lambda: project.delete(a.id),
        lambda: project.link(a.id, pick([*BACK, "causes", "other"]), b.id),
        lambda: project.link(
            a.id, pick(["derivation", "pertainym"]), other.id, source_lemma=member, target_lemma=their
        ),
        lambda: project.label(a.id, member, "informal"),
        lambda: project.unlink(a.id, link.link, link.target, **lemmas),
        lambda: project.answer(pick(proposals), pick(["accept", "reject"])),
        lambda: project.accept_unreviewed(proposals).decisions,
    ]


def second_thoughts(project, chance):
    past, conflicts = project.decisions(), project.conflicts()
    pick = chance.choice
    return [
        project.undo,
        lambda: past and project.undo(pick(past).group, cascade=pick([True, False])),
        lambda: past and project.revise(pick(past).id, pick(["accept", "reject", "skip"])),
        lambda: past and project.revise(pick(past).id, note="a note"),
        *[lambda: project.resolve(pick(pick(conflicts)).id)] * (3 if conflicts else 0),
    ]


def act(project, chance, afterthoughts=0.25):
    """One edit or second thought. If it is refused, it must have changed nothing."""
    before = project.view.key, project.decisions()
    try:
        return chance.choice(
            (second_thoughts if chance.random() < afterthoughts else edits)(project, chance)
        )()
    except LexenrichError:
        assert (project.view.key, project.decisions()) == before
        return []


def content(view):
    return {id: view[id] for id in view.ids()}


def assert_sound(project):
    view = project.view
    synsets = content(view).values()
    definitions = [s.definition for s in synsets if s.definition]
    assert len(definitions) == len(set(definitions))
    for s in synsets:
        above = set(s.linked("hypernym"))
        assert s.members or not s.lexicalized
        assert len(set(s.members)) == len(s.members)
        assert all(s.id in view.senses(member) for member in s.members)
        assert set(s.member_frames) <= set(s.members)
        assert s.pos != "n" or s.id == "park-entity" or above or s.linked("instance_hypernym")
        assert s.id not in view.ancestors(s.id)
        for kind, id in s.relations:
            assert id in view and id != s.id
            assert kind not in BACK or s.id in view[id].linked(BACK[kind])
        for id in above:
            assert above.isdisjoint(view.hypernyms(id))
            assert (view[id].pos, view[id].linked("instance_hypernym")) == (s.pos, ())
        for kind, lemma, id, theirs in s.sense_links:
            assert lemma in s.members and theirs in view[id].members
            assert kind not in SENSE_BACK or (SENSE_BACK[kind], theirs, s.id, lemma) in view[id].sense_links
    origins = [origin for s in synsets for member in s.members if (origin := view.origin(s.id, member))]
    assert len(origins) == len(set(origins))
    assert project.check().violations == ()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_edits_and_undos_break_a_rule_and_reopening_gives_the_same_wordnet(open_project, seed):
    chance, team = random.Random(seed), [open_project(name, "team", "park:1") for name in ("ana", "rui")]
    for _ in range(60):
        project = chance.choice(team)
        act(project, chance)
        assert_sound(project)
    reopened = open_project("ana", "team", "park:1")
    for project in team:
        assert (content(project.view), project.decisions()) == (content(reopened.view), reopened.decisions())


@pytest.mark.parametrize("seed", SEEDS)
def test_each_edit_does_what_it_says_and_all_undo_to_the_start(park, seed):
    chance, states = random.Random(seed), []
    for _ in range(60):
        before = content(park.view)
        if rows := act(park, chance, afterthoughts=0):
            states.append(before)
            lead = rows[0]
            assert park.tell(rows)
            if lead.verdict == "accept" and not lead.unreviewed:
                assert holds(park.view, lead.edit) == lead.wants or lead.edit.action == "remove"
                assert content(park.view) != before
    assert len(states) > 15
    for state in reversed(states):
        park.undo()
        assert content(park.view) == state
    assert (park.view.key, park.decisions()) == (park.base.key, [])


def corrected(table, chance):
    """The table with a word or a verdict changed in one row, as in a spreadsheet."""
    rows = list(csv.DictReader(io.StringIO(table.read_text("utf-8")), delimiter="\t"))
    if words := [
        row for row in rows if (row["relation"], row["action"]) == ("synonym", "add") and row["target"]
    ]:
        chance.choice(words).update(
            chance.choice([{"target": "w4"}, {"verdict": "reject"}, {"verdict": "accept"}])
        )
        with table.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, rows[0], delimiter="\t")
            writer.writeheader()
            writer.writerows(rows)
    return table


@pytest.mark.parametrize("tables", [False, True], ids=["files", "files and tables"])
@pytest.mark.parametrize("seed", SEEDS)
def test_no_decision_vanishes_unless_undone_superseded_in_sight_or_in_a_conflict(
    open_project, tmp_path, seed, tables
):
    chance = random.Random(seed)
    names = ["ana", "rui"] if seed % 2 else ["login", "login"]
    team = [open_project(name, f"file-{n}", "park:1") for n, name in enumerate(names)]
    seen_by = {}  # each decision, and all that was before its maker
    for project in team:
        project.mark("park-sport", "antonym", "skip")
    for _ in range(70):
        project, other = chance.sample(team, 2)
        roll, in_table = chance.random(), set()
        if roll < 0.12:
            project.import_file(other.path)
        elif roll < 0.22 and tables:
            table = tmp_path / "table.tsv"
            (exporter := chance.choice(team)).export(table, "tsv", force=True)
            in_table = {d.id for d in exporter.decisions()}
            with suppress(LexenrichError):
                project.import_file(corrected(table, chance) if roll < 0.17 else table)
        else:
            act(project, chance)
        log = project.store.log.select("log")
        seen_by |= {d.id: in_table | {d.id for d in log} for d in log if d.id not in seen_by}
        assert_sound(project)
        assert_nothing_vanished(project, seen_by)

    for project, other in [team, team[::-1]] * 2:
        project.import_file(other.path)
    ana, rui = team
    merged = ana.path.read_bytes()
    ana.import_file(rui.path)
    assert ana.path.read_bytes() == merged
    assert (ana.decisions(), content(ana.view)) == (rui.decisions(), content(rui.view))


def assert_nothing_vanished(project, seen_by):
    live, in_force, view = project.store.log.select("live"), project.decisions(), project.view
    contested = {d.unit for conflict in project.conflicts() for d in conflict}
    for decision in (d for d in live if d.unit not in contested):
        # A new note restates an edit in its old place, so whoever saw the original has seen it.
        same = {decision.id, *(decision.supersedes + decision.follows if decision.since else ())}
        later = [d for d in live if d.id not in same and same & seen_by[d.id]]
        near = [d for d in later if set(d.edit.synsets) & set(decision.edit.synsets) or d.settles]
        if decision not in in_force:
            assert near, f"{decision} was dropped by no one who had seen it"
        elif decision.verdict == "accept" and decision.edit.action != "create":
            shows = holds(view, decision.edit) == decision.wants or decision.edit.relation == "order"
            assert shows or near, f"{decision} is in force and does not show"


@pytest.mark.parametrize("seed", SEEDS)
def test_any_project_survives_a_table_round_trip(open_project, tmp_path, seed):
    chance = random.Random(seed)
    ana, copy = (open_project("ana", file, "park:1") for file in ("ana", "copy"))
    for _ in range(40):
        act(ana, chance)
    awkward = [*"=+-@'\"\t\n\r,;\\_ é\x01\x1b\u2028#1", "_x0009_", "[MASK]", "true"]
    word, note = ("".join(chance.choices(awkward, k=chance.randrange(8))) for _ in range(2))
    ana.decide("park-quickly", "synonym", f"{word}x", "accept", note=note)
    table = tmp_path / "table.tsv"
    ana.export(table, "tsv")
    copy.import_file(table)
    assert copy.decisions() == ana.decisions()
    assert content(copy.view) == content(ana.view)
    assert ana.import_file(table).added == copy.import_file(table).added == 0
