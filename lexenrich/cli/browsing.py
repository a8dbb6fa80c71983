"""Reading the wordnet, with the project's edits applied."""

from collections import defaultdict
from collections.abc import Iterator

import click

from lexenrich.cli import options
from lexenrich.cli.output import print_json, print_table, say, words_of
from lexenrich.curation.linking import links_into, links_of
from lexenrich.curation.naming import names_a_synset
from lexenrich.errors import NotFoundError
from lexenrich.project import Project
from lexenrich.records import POS_NAMES, Edit, SenseLink, Synset
from lexenrich.wordnet.view import View

_FIRST = ("hypernym", "instance_hypernym", "hyponym", "instance_hyponym")


def senses_of(project: Project, name: str, relation: str | None = None) -> list[Synset]:
    """What WORD|SYNSET stands for."""
    if found := project.lookup(name, relation):
        return found
    if relation and project.lookup(name):
        raise NotFoundError(
            f"No sense of {name!r} can take the relation {relation}. Choose another relation."
        )
    if names_a_synset(project.view, name):
        project.view.resolve(name)  # says why, if it was merged or deleted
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
    """Show synsets with their texts, frames, hypernym paths and all their links."""
    view = project.view
    for place, synset in enumerate(s for name in names for s in senses_of(project, name)):
        if as_json:
            print_json(_record(synset) | _whole_record(view, synset))
            continue
        if place:
            say()
        kind = POS_NAMES.get(synset.pos, "other") + ", satellite" * synset.satellite
        say(f"{synset.id}  {words_of(synset)}  ({kind})")
        print_table((row for row in _details(view, synset) if row[1]), indent="  ")


def _details(view: View, synset: Synset) -> Iterator[tuple[str, str]]:
    yield "definition", synset.definition
    yield from (("example", example) for example in synset.examples)
    yield "English", ", ".join(synset.english)
    yield "English definition", synset.english_definition
    yield from (("English example", example) for example in synset.english_examples)
    yield "ILI", synset.ili or ""
    yield "lexfile", synset.lexfile
    yield "gap", "" if synset.lexicalized else "the language has no word for this"
    yield from (("supersedes", id) for id in synset.supersedes)
    for frame in synset.frames:
        members = [member for member in synset.members if frame in synset.frames_of(member)]
        yield "frame", f"{frame}  ({', '.join(members) or 'in English'})"
    yield "path", " > ".join(view[id].name for id in view.path(synset.id))
    for link in _links(view, synset):
        target = link.target or ""
        words = f"{link.lemma} (of {link.source_lemma})" if link.source_lemma else words_of(view[target])
        yield link.link or "", f"{target}  {words}"
    for link in links_into(view, synset):
        words = f"{link.source_lemma} (to {link.lemma})" if link.source_lemma else words_of(view[link.source])
        yield f"{link.link} from", f"{link.source}  {words}"


def _links(view: View, synset: Synset) -> list[Edit]:
    """The hierarchy, then the synset's other links, then those of its senses."""

    def place(link: Edit) -> tuple[bool, int, str]:
        kind = link.link or ""
        return bool(link.source_lemma), _FIRST.index(kind) if kind in _FIRST else len(_FIRST), kind

    return sorted(links_of(view, synset), key=place)


def _whole_record(view: View, synset: Synset) -> dict[str, object]:
    links, sense_links = defaultdict(list), []
    for link in _links(view, synset):
        if link.source_lemma:
            sense_links.append(SenseLink(link.link or "", link.source_lemma, link.target or "", link.lemma))
        else:
            links[link.link].append(link.target)
    return {
        "path": view.path(synset.id),
        "links": links,
        "antonyms": [link._asdict() for link in synset.antonyms],
        "sense_links": [link._asdict() for link in sense_links],
        "frames": {member: synset.frames_of(member) for member in synset.members if synset.frames_of(member)},
        "lexfile": synset.lexfile,
        "satellite": synset.satellite,
        "english_definition": synset.english_definition,
        "english_examples": synset.english_examples,
        "supersedes": synset.supersedes,
    }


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
