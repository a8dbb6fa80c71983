"""Ranked lists for one synset or word."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from lexenrich.cli import options
from lexenrich.cli.browsing import senses_of
from lexenrich.cli.output import note, print_json, print_table, report_error, say, words_of
from lexenrich.errors import NotFoundError
from lexenrich.project import Project
from lexenrich.records import Relation
from lexenrich.suggestions import Candidate, Suggestions
from lexenrich.text import read_word_list
from lexenrich.wordnet.view import View

_PROVISIONAL = "The index is not built yet, so this is provisional. `lexenrich prepare` improves it."

top_option = click.option(
    "--top", type=click.IntRange(1), default=10, show_default=True, metavar="K", help="How many to list."
)


@click.command()
@click.argument("names", nargs=-1, metavar="[WORD|SYNSET]...")
@click.option("--relation", "-r", type=options.RELATION, required=True, help="What to suggest.")
@click.option("--from", "file", type=options.FILE, metavar="FILE", help="Read one WORD|SYNSET a line.")
@top_option
@options.json_option
@options.with_project(models=True)
def suggest(
    project: Project, names: tuple[str, ...], relation: str, file: Path | None, top: int, as_json: bool
) -> None:
    """Rank candidates for a relation. A WORD stands for all of its senses that can take it."""
    asked = [("", name) for name in names]
    if file:
        asked += [(f"{file}, line {line}: ", name) for line, name in read_word_list(file)]
    if not asked:
        raise click.UsageError("Give a WORD or SYNSET, or with --from a file that lists some.")
    queries, unknown = [], 0
    for where, name in asked:
        try:
            queries += [(name, synset) for synset in senses_of(project, name, relation)]
        except NotFoundError as error:
            report_error(f"{where}{error}")
            unknown += 1
    view, provisional = project.view, False
    lists = project.suggest_many((synset.id for _, synset in queries), relation, top) if queries else ()
    for (name, synset), found in zip(queries, lists, strict=True):
        provisional |= found.provisional
        if as_json:
            print_json({"query": name, "synset": synset.id, "relation": relation} | _record(found))
        else:
            say(f"{synset.id}  {words_of(synset)}: {synset.gloss}".rstrip(": "))
            _print_list(view, found)
    if provisional:
        note(_PROVISIONAL)
    if unknown:
        sys.exit(1)


@click.command()
@click.argument("word")
@click.option("--definition", required=True, metavar="TEXT", help="What the word means.")
@click.option("--pos", type=click.Choice(["n", "v"]), default="n", show_default=True, help="Noun or verb.")
@top_option
@options.json_option
@options.with_project(models=True)
def place(project: Project, word: str, definition: str, pos: str, top: int, as_json: bool) -> None:
    """Rank parents for a word that the wordnet lacks. `lexenrich create` then puts it under one."""
    found = project.place(word, definition, pos, top)
    if as_json:
        print_json({"query": word, "synset": None, "relation": Relation.HYPERNYM} | _record(found))
    else:
        _print_list(project.view, found)
    if found.provisional:
        note(_PROVISIONAL)


def _print_list(view: View, found: Suggestions) -> None:
    def rows() -> Iterator[tuple[object, ...]]:
        numbered = [("now", c) for c in found.current] + [
            (str(n), c) for n, c in enumerate(found.candidates, 1)
        ]
        for label, candidate in numbered:
            yield label, candidate.score, *_columns(view, candidate)

    print_table(rows(), indent="  ")
    if not found.candidates:
        say("  No suggestions.")


def _columns(view: View, candidate: Candidate) -> tuple[str, str, str]:
    if candidate.target is None:
        return candidate.lemma, "", ""
    word = f"{candidate.lemma} (of {candidate.source_lemma})" if candidate.source_lemma else candidate.lemma
    replaces = f"[replaces {', '.join(candidate.replaces)}] " if candidate.replaces else ""
    return word, candidate.target, replaces + view[candidate.target].gloss


def _record(found: Suggestions) -> dict[str, object]:
    def line(candidate: Candidate) -> dict[str, object]:
        more = {"source_lemma": candidate.source_lemma, "replaces": candidate.replaces}
        core = {"lemma": candidate.lemma, "target": candidate.target, "score": float(candidate.score)}
        return core | {"sources": candidate.evidence.sources} | {k: v for k, v in more.items() if v}

    return {
        "candidates": list(map(line, found.candidates)),
        "current": list(map(line, found.current)),
        "model": found.model,
        "ranker": found.ranker,
        "provisional": found.provisional,
    }
