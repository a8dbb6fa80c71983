"""Looking back over a project."""

import sys
from collections.abc import Sequence
from dataclasses import asdict

import click

from lexenrich.cli import options
from lexenrich.cli.output import count, note, print_json, print_table, say
from lexenrich.cli.saving import confirm, verdicts
from lexenrich.curation.history import grouped
from lexenrich.curation.telling import describe, headline, tell
from lexenrich.project import Project
from lexenrich.records import Relation, Verdict
from lexenrich.rules import holds
from lexenrich.store.decision import Decision, by_unit


def decision_record(decision: Decision) -> dict[str, object]:
    edit = decision.edit
    about = {"synset": edit.source, "relation": edit.relation, "target": edit.target, "lemma": edit.lemma}
    of_edit = ("action", "source_lemma", "hypernym", "definition", "example", "values")
    own = ("id", "group", "annotator", "time", "note", "score", "model", "ranker", "typed", "unreviewed")
    return (
        about
        | {"verdict": decision.verdict}
        | {name: getattr(edit, name) for name in of_edit}
        | {name: getattr(decision, name) for name in own}
    )


def print_decisions(project: Project, found: Sequence[Decision], indent: str = "") -> None:
    """A line for each decision. Those that were made with another stand under it, after a plus sign."""
    view, rows = project.view, []
    for unit in by_unit(found):
        first, *rest = unit
        made = first.time[:16].replace("T", " "), first.annotator
        told = headline(view, unit) + ", unreviewed" * first.unreviewed
        rows.append((first.id, *made, told, first.edit.source, first.edit.target or "", first.note))
        rows += [
            (d.id, "", "", f"+ {describe(view, d)}", d.edit.source, d.edit.target or "", "") for d in rest
        ]
    print_table(rows, indent=indent)


@click.command()
@click.option("--synset", metavar="SYNSET", help="Only those with this synset at either end.")
@click.option(
    "--relation", "-r", metavar="RELATION", help="Only those on this relation, or on: definition, example..."
)
@click.option("--verdict", type=verdicts(*Verdict), help="Only those with this verdict.")
@click.option("--annotator", metavar="NAME", help="Only this annotator's.")
@options.json_option
@options.with_project()
def decisions(project: Project, as_json: bool, **filters: str | None) -> None:
    """List the decisions in force, oldest first."""
    found = project.decisions(lists=False, **filters)
    options.note_if_missing(project)
    if as_json:
        for decision in found:
            print_json(decision_record(decision))
    elif found:
        print_decisions(project, found)
    else:
        note("No decisions.")


@click.command()
@click.argument("id", required=False)
@click.option("--cascade", is_flag=True, help="Also undo the decisions that depend on it.")
@options.note_option
@options.with_project(writes=True)
def undo(project: Project, id: str | None, cascade: bool, note: str) -> None:
    """Take back your last decision, or the one with this ID, with the rest of its group."""
    before = project.view
    undone = project.undo(id, cascade=cascade, note=note)
    for group in reversed(grouped(undone)):
        say(f"Undone: {tell(before, group)}")
    if any(d.verdict is Verdict.ACCEPT for d in undone) and project.view.key == before.key:
        say(f"That changes nothing in the wordnet: {_why_unchanged(project, undone)}.")


def _why_unchanged(project: Project, undone: list[Decision]) -> str:
    accepted = [d for d in undone if d.verdict is Verdict.ACCEPT]
    if all(holds(project.base, d.edit) == d.wants for d in accepted):
        return f"{project.wordnet} itself is so"
    return "it was not applied, or another decision says the same"


@click.command()
@click.argument("id")
@click.argument(
    "verdict", type=verdicts(Verdict.ACCEPT, Verdict.REJECT, Verdict.SKIP, Verdict.CONFIRM), required=False
)
@click.option("--note", metavar="TEXT", help="The new note.")
@options.with_project(writes=True)
def revise(project: Project, id: str, verdict: str | None, note: str | None) -> None:
    """Change the verdict or the note of a past decision. `lexenrich decisions` gives its ID."""
    before = project.view
    confirm(project, project.revise(id, verdict, note), before)


@click.command()
@options.json_option
@options.with_project()
def status(project: Project, as_json: bool) -> None:
    """Count the decisions in force, and measure how far annotators agree."""
    state = project.status()
    relations = dict.fromkeys([*Relation, *(relation for relation, _ in state.counts)])
    counts = {r: {v: state.counts.get((r, v), 0) for v in Verdict} for r in relations}
    if as_json:
        print_json(
            asdict(state) | {"project": str(project.path), "decisions": state.decisions, "counts": counts}
        )
        return
    facts: list[tuple[str, object]] = [
        ("Project", f"{project.path}{'' if project.exists else ' (not created yet)'}"),
        ("Wordnet", state.wordnet),
        ("Decisions", f"{state.decisions:,}"),
        ("Annotators", ", ".join(f"{name} ({n:,})" for name, n in state.annotators.items()) or "none"),
        ("Conflicts", state.conflicts),
        ("Drafts", state.drafts),
    ]
    for pair in state.agreement:
        kappa = "undefined, as every verdict is the same" if pair.kappa is None else f"{pair.kappa:.2f}"
        shared = f"{pair.agreed:,} of {count(pair.items, 'item')}"
        facts.append(("Agreement", f"{' and '.join(pair.annotators)}: {shared}, Cohen's κ {kappa}"))
    print_table(facts)
    if state.decisions:
        say()
        print_table(((relation, *row.values()) for relation, row in counts.items()), ("relation", *Verdict))


@click.command()
@options.json_option
@options.with_project()
def check(project: Project, as_json: bool) -> None:
    """Run the rules over the project, and list what upstream would send back.

    It fails if the edits break a rule that the wordnet did not.
    """
    found, view = project.check(), project.view
    options.note_if_missing(project)
    lines = [("error", v.rule, v.synsets[0], v.message) for v in found.violations]
    for draft in found.drafts:
        lines.append(
            ("warning", "draft", draft.id, f'"{draft.name}" has no definition. See `lexenrich define`.')
        )
    lines += [("warning", v.rule, v.synsets[0], v.message) for v in found.shortcomings]
    for decision, reason in found.left_behind:
        message = f"Not in this edition: {describe(view, decision)}. {reason}"
        lines.append(("warning", "left-behind", decision.edit.source, message))
    for first, *_ in found.conflicts:
        message = f"Unresolved: {describe(view, first)}. See `lexenrich conflicts`."
        lines.append(("warning", "conflict", first.edit.source, message))
    if as_json:
        for line in lines:
            print_json(dict(zip(("level", "rule", "synset", "message"), line, strict=True)))
    else:
        print_table(lines)
        say(f"{count(len(found.violations), 'rule')} broken." if found.violations else "No rule is broken.")
    if found.violations:
        sys.exit(1)
