"""Reading the wordnet, with the project's edits applied."""

from collections.abc import Iterator

import click

from lexenrich.cli import options
from lexenrich.cli.output import print_json, print_table, say, words_of
from lexenrich.errors import NotFoundError
from lexenrich.project import Project
from lexenrich.records import POS_NAMES, Synset
from lexenrich.wordnet.view import View

_LINKS = {
    "hypernym": "hypernym",
    "instance_hypernym": "instance of",
    "hyponym": "hyponym",
    "in_manner": "manner",
    "manner_of": "manner of",
    "similar": "similar",
}


def senses_of(project: Project, name: str, relation: str | None = None) -> list[Synset]:
    """What WORD|SYNSET stands for."""
    if found := project.lookup(name, relation):
        return found
    if relation and project.lookup(name):
        raise NotFoundError(
            f"No sense of {name!r} can take the relation {relation}. Choose another relation."
        )
    raise NotFoundError(f"{name!r} is not in {project.wordnet}. Try `lexenrich search` on its first letters.")


@click.command()
@click.argument("text", nargs=-1, required=True)
@click.option(
    "--limit", type=click.IntRange(1), default=50, show_default=True, help="The most synsets to list."
)
@options.json_option
@options.with_project()
def search(project: Project, text: tuple[str, ...], limit: int, as_json: bool) -> None:
    """List the synsets of a word, in any form and with or without accents, then of words that start so."""
    found = project.search(" ".join(text), limit)
    if not found:
        raise NotFoundError(f"Nothing in {project.wordnet} matches {' '.join(text)!r}. Try fewer letters.")
    if as_json:
        for synset in found:
            print_json(_record(synset))
    else:
        print_table((synset.id, words_of(synset), synset.gloss) for synset in found)


@click.command()
@click.argument("names", nargs=-1, required=True, metavar="WORD|SYNSET...")
@options.json_option
@options.with_project()
def show(project: Project, names: tuple[str, ...], as_json: bool) -> None:
    """Show synsets with their definitions, hypernym paths and links."""
    view = project.view
    for place, synset in enumerate(s for name in names for s in senses_of(project, name)):
        if as_json:
            links = {kind: synset.linked(kind) for kind in _LINKS if synset.linked(kind)}
            antonyms = [link._asdict() for link in synset.antonyms]
            print_json(_record(synset) | {"path": view.path(synset.id), "links": links, "antonyms": antonyms})
            continue
        if place:
            say()
        say(f"{synset.id}  {words_of(synset)}  ({POS_NAMES.get(synset.pos, 'other')})")
        print_table((row for row in _details(view, synset) if row[1]), indent="  ")


def _details(view: View, synset: Synset) -> Iterator[tuple[str, str]]:
    yield "definition", synset.gloss
    yield from (("example", example) for example in synset.examples or synset.english_examples)
    yield "English", ", ".join(synset.english)
    yield "ILI", synset.ili or ""
    yield "gap", "" if synset.lexicalized else "the language has no word for this"
    yield "path", " > ".join(view[id].name for id in view.path(synset.id))
    for kind, label in _LINKS.items():
        yield from ((label, f"{id}  {words_of(view[id])}") for id in synset.linked(kind))
    yield from (("antonym", f"{x.target}  {x.target_lemma} (of {x.lemma})") for x in synset.antonyms)


def _record(synset: Synset) -> dict[str, object]:
    return {
        "synset": synset.id,
        "ili": synset.ili,
        "pos": synset.pos,
        "members": synset.members,
        "definition": synset.gloss,
        "examples": synset.examples,
        "english": synset.english,
    }
