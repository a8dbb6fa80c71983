"""The edits of a synset's texts, of its members, and of whole synsets."""

import shlex
from typing import Any

import click

from lexenrich.cli.output import note
from lexenrich.cli.saving import saves
from lexenrich.project import Project
from lexenrich.records import POS_NAMES
from lexenrich.store.decision import Decision

synset_argument = click.argument("synset")
examples_option = click.option(
    "--example", multiple=True, metavar="TEXT", help="An example of the new synset. Repeatable."
)
_OFFERED = 3


def offer_derivations(project: Project, rows: list[Decision], given: dict[str, Any]) -> None:
    made, view = rows[0].edit, project.view
    for edit in project.derivations(made.target)[:_OFFERED] if made.target and made.target in view else ():
        lemmas = ["--source-lemma", edit.source_lemma, "--target-lemma", edit.lemma]
        command = shlex.join(["lexenrich", "link", edit.source, "derivation", edit.target or "", *lemmas])
        note(f'If it is related to "{edit.lemma}" ({view[edit.target or ""].gloss}): {command}')


def point_out_parents(project: Project, rows: list[Decision], given: dict[str, Any]) -> None:
    view, heir = project.view, rows[0].edit.target or ""
    if len(parents := view.hypernyms(heir)) > 1:
        listed = ", ".join(f'"{view[id].name}" ({id})' for id in parents)
        note(f"Its hypernyms are now {listed}. To drop one: lexenrich unlink {heir} hypernym ID")


@click.command()
@click.argument("word")
@click.argument("parent", required=False)
@click.option(
    "--pos", type=click.Choice(list(POS_NAMES), case_sensitive=False), help="[default: the parent's]"
)
@click.option("--definition", default="", metavar="TEXT", help="Without one, it is a draft.")
@examples_option
@click.option("--member", "members", multiple=True, metavar="WORD", help="A further member. Repeatable.")
@click.option("--frame", "frames", multiple=True, metavar="ID", help="Repeatable.  [default: the parent's]")
@click.option("--lexfile", metavar="NAME", help="Its lexicographer file.  [default: the parent's]")
@click.option("--link", "links", multiple=True, nargs=2, metavar="TYPE TARGET", help="Repeatable.")
@saves(offer_derivations)
def create(project: Project, **given: Any) -> list[Decision]:
    """Make a new synset for WORD, under the synset PARENT.

    An adjective's PARENT is its head. An adverb has none, and only a noun must have one.
    """
    return project.create(**given)


@click.command()
@synset_argument
@click.argument("definition", metavar="TEXT")
@click.option("--example", default="", metavar="TEXT", help="An example to add in the same edit.")
@saves()
def define(project: Project, **given: Any) -> list[Decision]:
    """Write or reword the definition of any synset, in the wordnet's own language."""
    return project.define(**given)


@click.command()
@synset_argument
@click.argument("text")
@click.option("--remove", is_flag=True, help="Take this example out.")
@click.option("--replace", metavar="OLD", help="The example that it takes the place of.")
@saves()
def example(project: Project, **given: Any) -> list[Decision]:
    """Add an example, in the wordnet's own language, or remove one."""
    return project.example(**given)


@click.command()
@synset_argument
@click.argument("name")
@saves()
def lexfile(project: Project, **given: Any) -> list[Decision]:
    """Put a synset in the lexicographer file NAME, such as noun.artifact."""
    return project.lexfile(**given)


@click.command()
@synset_argument
@click.argument("old")
@click.argument("new")
@saves()
def rename(project: Project, **given: Any) -> list[Decision]:
    """Respell a member. It is the same sense, so its links, frames and place stay."""
    return project.rename(**given)


@click.command()
@synset_argument
@click.argument("word")
@click.argument("target")
@saves()
def transfer(project: Project, **given: Any) -> list[Decision]:
    """Move a member to the synset TARGET, with its links and frames."""
    return project.transfer(**given)


@click.command()
@synset_argument
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@saves()
def order(project: Project, **given: Any) -> list[Decision]:
    """Put these members first, in this order. The others follow as they were."""
    return project.order(**given)


@click.command()
@synset_argument
@click.argument("frames", nargs=-1, required=True, metavar="ID...")
@click.option("--word", metavar="W", help="The member that takes them.  [default: every member]")
@saves()
def frames(project: Project, **given: Any) -> list[Decision]:
    """Give a verb just these frames, each named by its id (vtai) or its text."""
    return project.frames(**given)


@click.command()
@synset_argument
@click.argument("into")
@saves(point_out_parents)
def merge(project: Project, **given: Any) -> list[Decision]:
    """Merge SYNSET into another, which takes its members, examples, children and links."""
    return project.merge(**given)


@click.command()
@synset_argument
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option("--definition", required=True, metavar="TEXT", help="What the new synset means.")
@examples_option
@saves()
def split(project: Project, **given: Any) -> list[Decision]:
    """Move these members, with their links, to a new synset that has the same parents.

    An --example that the old synset has moves with them.
    """
    return project.split(**given)


@click.command()
@synset_argument
@saves()
def delete(project: Project, **given: Any) -> list[Decision]:
    """Delete a synset with its senses and every link to it. Its children move up to its parents."""
    return project.delete(**given)
