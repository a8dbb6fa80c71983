"""Verdicts, and the edits of links."""

from typing import Any

import click

from lexenrich.cli import options
from lexenrich.cli.output import note
from lexenrich.cli.saving import saves, verdicts
from lexenrich.curation.stock import LABELS
from lexenrich.project import Project
from lexenrich.records import Action, Relation, Verdict
from lexenrich.rules import holds
from lexenrich.store.decision import Decision, link_of

suggested_link_arguments = options.stacked(
    click.argument("synset"),
    click.argument("relation", type=options.RELATION, metavar="RELATION"),
    click.argument("target"),
)
any_link_arguments = options.stacked(
    click.argument("synset"), click.argument("relation", metavar="TYPE"), click.argument("target")
)
lemma_options = options.stacked(
    click.option("--source-lemma", metavar="W", help="For a link between senses, the member of SYNSET."),
    click.option("--target-lemma", metavar="W", help="For a link between senses, the member of TARGET."),
)
replacing_options = options.stacked(
    click.option("--replace", multiple=True, metavar="OLD", help="What it takes the place of. Repeatable."),
    click.option("--drop-redundant", is_flag=True, help="Remove the links that this one makes redundant."),
)
wording_options = options.stacked(
    click.option(
        "--definition", default="", metavar="TEXT", help="For a new synset, which is a draft without."
    ),
    click.option("--example", default="", metavar="TEXT", help="An example for the new synset."),
)
_ONLY_FOR = {
    "source_lemma": [Relation.ANTONYM],
    "target_lemma": [Relation.ANTONYM],
    "hypernym": [Relation.MANNER],
    "drop_redundant": [Relation.HYPERNYM, Relation.HYPONYM],
}


def _unused(given: dict[str, Any]) -> list[str]:
    return [
        name for name, relations in _ONLY_FOR.items() if given[name] and given["relation"] not in relations
    ]


def _advise_on_link(project: Project, rows: list[Decision], given: dict[str, Any]) -> None:
    view, edit = project.view, rows[0].edit
    if edit.source_lemma and not (given["source_lemma"] and given["target_lemma"]):
        note(
            f'Where no lemma was given, the first member was used: "{edit.source_lemma}" and "{edit.lemma}". '
            "--source-lemma and --target-lemma choose others."
        )
    if rows[0].verdict is Verdict.ACCEPT and len(rows) == 1 and (link := link_of(edit)) and holds(view, edit):
        for old in (view[id] for id in view.hypernyms(link[0]) if id != link[1]):
            note(f'"{view[link[0]].name}" also keeps "{old.name}". To drop it, add: --replace {old.id}')


def _advise_on_verdict(project: Project, rows: list[Decision], given: dict[str, Any]) -> None:
    for name in _unused(given):
        note(f"--{name.replace('_', '-')} is for the relation {_ONLY_FOR[name][0]}, so it was not used.")
    _advise_on_link(project, rows, given)
    view, edit, verdict = project.view, rows[0].edit, rows[0].verdict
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


@click.command()
@suggested_link_arguments
@click.argument("verdict", type=verdicts(Verdict.ACCEPT, Verdict.REJECT, Verdict.SKIP))
@replacing_options
@click.option(
    "--instead-of",
    nargs=2,
    metavar="RELATION TARGET",
    help="Its wrong place: removed there, or rejected.",
)
@lemma_options
@click.option("--hypernym", metavar="SYNSET", help="For a manner, the hypernym.  [default: the first]")
@wording_options
@saves(_advise_on_verdict)
def decide(project: Project, **given: Any) -> list[Decision]:
    """Accept or reject a link or a word.

    RELATION is hypernym, hyponym, synonym, antonym or manner. SYNSET is a synset id or an ILI. So is
    TARGET, or else it is a word, for a synonym and for a hyponym that needs a new synset.
    """
    unused = _unused(given)
    return project.decide(**{name: value for name, value in given.items() if name not in unused})


@click.command()
@suggested_link_arguments
@lemma_options
@saves()
def remove(project: Project, **given: Any) -> list[Decision]:
    """Take out a link, or with the relation synonym, a member."""
    return project.remove(**given)


@click.command()
@any_link_arguments
@lemma_options
@replacing_options
@saves(_advise_on_link)
def link(project: Project, **given: Any) -> list[Decision]:
    """Add a WN-LMF relation, such as mero_part, domain_topic or derivation, with its inverse.

    It joins two senses if a lemma is given, or if only senses take that TYPE.
    """
    return project.link(**given)


@click.command()
@any_link_arguments
@lemma_options
@saves()
def unlink(project: Project, **given: Any) -> list[Decision]:
    """Remove a WN-LMF relation, with its inverse. `lexenrich show` lists a synset's."""
    return project.unlink(**given)


@click.command()
@click.argument("synset")
@click.argument("word")
@click.argument("label", type=click.Choice(list(LABELS), case_sensitive=False))
@click.option("--remove", is_flag=True, help="Take the label off.")
@saves()
def label(project: Project, **given: Any) -> list[Decision]:
    """Say where or how a member is used. The label is a domain_region or exemplifies link of its sense."""
    return project.label(**given)


@click.command()
@click.argument("middle", metavar="WORD|SYNSET")
@click.argument("parent")
@click.argument("child")
@wording_options
@saves()
def insert(project: Project, **given: Any) -> list[Decision]:
    """Put a synset, or a new one for WORD, between PARENT and its CHILD. If CHILD has WORD, it moves up."""
    return project.insert(**given)


@click.command()
@click.argument("child")
@click.argument("parent")
@saves()
def reverse(project: Project, **given: Any) -> list[Decision]:
    """Make PARENT a kind of its CHILD. A child with no other parent takes over its parent's place."""
    return project.reverse(**given)


@click.command()
@click.argument("synset")
@click.argument("relation", type=options.RELATION, metavar="RELATION")
@click.argument("verdict", type=verdicts(Verdict.SKIP, Verdict.CONFIRM, Verdict.GAP))
@click.option("--drop-members", is_flag=True, help="For a gap, remove the words that the synset has.")
@saves()
def mark(project: Project, **given: Any) -> list[Decision]:
    """Judge a synset as a whole, for one relation.

    \b
    skip     come back to it later
    confirm  it is fine as it is
    gap      the language has no word for it (relation synonym)
    """
    return project.mark(**given)
