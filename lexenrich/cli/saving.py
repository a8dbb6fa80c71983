"""What every command that edits shares: its options, and how it says what was saved."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from lexenrich.cli import options
from lexenrich.cli.output import note, say
from lexenrich.curation.naming import twins
from lexenrich.curation.telling import headline, tell
from lexenrich.project import Project
from lexenrich.records import Action, Relation, Verdict
from lexenrich.store.decision import Decision
from lexenrich.wordnet.view import View

Advice = Callable[[Project, list[Decision], dict[str, Any]], None]
"""Says more about a saved group, knowing the options that it was asked for with."""

edit_options = options.stacked(options.note_option, options.with_project(writes=True))


def verdicts(*allowed: Verdict) -> click.Choice:
    return click.Choice([verdict.value for verdict in allowed], case_sensitive=False)


def saves(advise: Advice | None = None) -> Callable[[options.Command], options.Command]:
    """For a command that returns the group that it saved. It gains the shared options and --dry-run."""

    def decorate(command: options.Command) -> options.Command:
        @wraps(command)
        def run(project: Project, dry_run: bool, **given: Any) -> None:
            if dry_run:
                preview = project.preview(lambda: command(project, **given))
                say(f"Not saved: {tell(project.view, preview.decisions, whole=True)}")
                for loss in preview.losses:
                    say(f"Would go with it: {loss}")
                return
            before = project.view
            rows = command(project, **given)
            confirm(project, rows, before)
            if advise:
                advise(project, rows, given)

        dry = click.option("--dry-run", is_flag=True, help="Say what would happen, and save nothing.")
        return options.stacked(dry, edit_options)(run)

    return decorate


def confirm(project: Project, rows: Sequence[Decision], before: View | None = None) -> None:
    """Say what was saved, what went with it, and what is left to do about it."""
    view, edit = project.view, rows[0].edit
    told = tell(view, rows, whole=True)
    if edit.action is Action.CREATE and edit.target:
        told = told.replace(main := headline(view, rows), f"{main} ({edit.target})", 1)
    say(f"Saved: {told}")
    waiting = [c for c in project.conflicts(edit.source) if any(d.unit == rows[0].unit for d in c)]
    if rivals := dict.fromkeys(d.annotator for c in waiting for d in c if d.unit != rows[0].unit):
        note(f"{', '.join(rivals)} decided otherwise, so this waits in `lexenrich conflicts`.")
        return
    for loss in project.losses(rows, before) if before else ():
        say(f"Gone with it: {loss}")
    for made in (d.edit for d in rows if d.verdict is Verdict.ACCEPT and d.wants):
        home = made.target or made.source
        if made.action is Action.CREATE and home in view and not view[home].gloss:
            note(f"It is a draft until it has a definition: lexenrich define {home} TEXT")
        for twin in (
            twins(view[home], made.lemma) if made.relation is Relation.SYNONYM and home in view else ()
        ):
            note(f'The synset also has "{twin}". If one spelling is wrong, remove it.')
    for fault in project.shortcomings(id for d in rows if d.wants for id in d.edit.synsets):
        note(f"Upstream would send this back. {fault.message}")
