"""Every edit. Each is checked against the rules, and is on disk before it is confirmed."""

from collections.abc import Sequence
from typing import Any

import click

from lexenrich.cli import options
from lexenrich.cli.output import note, say
from lexenrich.curation.naming import describe
from lexenrich.project import Project
from lexenrich.records import Action, Relation, Verdict
from lexenrich.rules import holds
from lexenrich.store.decision import Decision, link_of

link_arguments = options.stacked(
    click.argument("synset"),
    click.argument("relation", type=options.RELATION, metavar="RELATION"),
    click.argument("target"),
)
lemma_options = options.stacked(
    click.option("--source-lemma", metavar="W", help="For an antonym, the member of SYNSET."),
    click.option("--target-lemma", metavar="W", help="For an antonym, the member of TARGET."),
)
example_option = click.option("--example", default="", metavar="TEXT", help="An example for the new synset.")
wording_options = options.stacked(
    click.option(
        "--definition", default="", metavar="TEXT", help="For a new synset, which is a draft without."
    ),
    example_option,
)
edit_options = options.stacked(options.note_option, options.with_project(writes=True))
_ONLY_FOR = {"source_lemma": Relation.ANTONYM, "target_lemma": Relation.ANTONYM, "hypernym": Relation.MANNER}


def verdicts(*allowed: Verdict) -> click.Choice:
    return click.Choice([verdict.value for verdict in allowed], case_sensitive=False)


def confirm(project: Project, rows: Sequence[Decision]) -> None:
    """Say what was saved, and what is left to do about it."""
    view = project.view
    for decision in rows:
        edit = decision.edit
        say(f"Saved: {describe(view, decision)}" + (f" ({edit.target})" if edit.target else ""))
    edit = rows[0].edit
    if edit.action is Action.CREATE and rows[0].wants and not edit.definition:
        note(f"It is a draft until it has a definition: lexenrich define {edit.target} TEXT")
    others = [d for d in project.decisions(synset=edit.source) if d.item == rows[0].item]
    if rivals := [d.annotator for d in others if {d.wants, rows[0].wants} == {True, False}]:
        note(f"{', '.join(rivals)} decided otherwise, so this waits in `lexenrich conflicts`.")


@click.command()
@link_arguments
@click.argument("verdict", type=verdicts(Verdict.ACCEPT, Verdict.REJECT, Verdict.SKIP))
@click.option("--replace", multiple=True, metavar="OLD", help="A parent or member that goes. Repeatable.")
@click.option("--drop-redundant", is_flag=True, help="Remove the links that this one makes redundant.")
@click.option(
    "--instead-of",
    nargs=2,
    metavar="RELATION TARGET",
    help="Its wrong place: removed there, or rejected.",
)
@lemma_options
@click.option("--hypernym", metavar="SYNSET", help="For a manner, the hypernym.  [default: the first]")
@wording_options
@edit_options
def decide(project: Project, **given: Any) -> None:
    """Accept or reject a link or a word.

    RELATION is hypernym, hyponym, synonym, antonym or manner. SYNSET is a synset id or an ILI. So is
    TARGET, or else it is a word, for a synonym and for a hyponym that needs a new synset.
    """
    unused = [name for name, relation in _ONLY_FOR.items() if given[name] and given["relation"] != relation]
    given |= dict.fromkeys(unused)
    rows = project.decide(**given)
    confirm(project, rows)
    for name in unused:
        note(f"--{name.replace('_', '-')} is for the relation {_ONLY_FOR[name]}, so it was not used.")
    view, edit, verdict = project.view, rows[0].edit, rows[0].verdict
    if edit.relation is Relation.ANTONYM and not (given["source_lemma"] and given["target_lemma"]):
        note(
            f'Where no lemma was given, the first member was used: "{edit.source_lemma}" and "{edit.lemma}". '
            "--source-lemma and --target-lemma choose others."
        )
    if edit.action is not Action.CREATE and (given["definition"] or given["example"]):
        note("--definition and --example are for a hyponym that needs a new synset, so they were not used.")
    if edit.action is Action.CREATE and verdict is Verdict.ACCEPT:
        senses = [id for id in view.senses(edit.lemma, view.pos(edit.source)) if id != edit.target]
        if senses:
            note(
                f'This made a new sense of "{edit.lemma}". To link {senses[0]} instead, undo and give its id.'
            )
    if verdict is Verdict.REJECT and holds(view, edit):
        note("The wordnet has this already, and keeps it. `lexenrich remove` takes it out.")
    if verdict is Verdict.ACCEPT and len(rows) == 1 and (link := link_of(edit)) and holds(view, edit):
        for old in (view[id] for id in view.hypernyms(link[0]) if id != link[1]):
            note(f'"{view[link[0]].name}" also keeps "{old.name}". To drop it, add: --replace {old.id}')


@click.command()
@link_arguments
@lemma_options
@edit_options
def remove(project: Project, **given: Any) -> None:
    """Take out a link, or with the relation synonym, a member."""
    confirm(project, project.remove(**given))


@click.command()
@click.argument("word")
@click.argument("parent")
@wording_options
@edit_options
def create(project: Project, **given: Any) -> None:
    """Make a new synset for WORD, under the synset PARENT."""
    confirm(project, project.create(**given))


@click.command()
@click.argument("synset")
@click.argument("definition")
@example_option
@edit_options
def define(project: Project, **given: Any) -> None:
    """Give a synset made in this project its definition, or another."""
    confirm(project, project.define(**given))


@click.command()
@click.argument("middle", metavar="WORD|SYNSET")
@click.argument("parent")
@click.argument("child")
@wording_options
@edit_options
def insert(project: Project, **given: Any) -> None:
    """Put a synset, or a new one for WORD, between PARENT and its CHILD."""
    confirm(project, project.insert(**given))


@click.command()
@click.argument("child")
@click.argument("parent")
@edit_options
def reverse(project: Project, **given: Any) -> None:
    """Make PARENT a kind of its CHILD. A child with no other parent takes over its parent's place."""
    confirm(project, project.reverse(**given))


@click.command()
@click.argument("synset")
@click.argument("relation", type=options.RELATION, metavar="RELATION")
@click.argument("verdict", type=verdicts(Verdict.SKIP, Verdict.CONFIRM, Verdict.GAP))
@click.option("--drop-members", is_flag=True, help="For a gap, remove the words that the synset has.")
@edit_options
def mark(project: Project, **given: Any) -> None:
    """Judge a synset as a whole, for one relation.

    \b
    skip     come back to it later
    confirm  it is fine as it is
    gap      the language has no word for it (relation synonym)
    """
    confirm(project, project.mark(**given))
