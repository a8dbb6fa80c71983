"""Ranked lists for one synset or word."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from lexenrich.cli import options
from lexenrich.cli.asking import asked_synsets
from lexenrich.cli.output import count, note, print_json, print_table, say, words_of
from lexenrich.project import Project
from lexenrich.records import Relation, lemma_key
from lexenrich.suggestions import Candidate, Suggestions
from lexenrich.wordnet.view import View

_PROVISIONAL = "The index is not built yet, so this is provisional. `lexenrich prepare` improves it."
_ALWAYS_SHOWN = 3

top_option = click.option(
    "--top", type=click.IntRange(1), default=10, show_default=True, metavar="K", help="How many to list."
)
all_option = click.option("--all", "unfold", is_flag=True, help="Also show the unlikely candidates.")


@click.command()
@click.argument("names", nargs=-1, metavar="[WORD|SYNSET]...")
@click.option("--relation", "-r", type=options.RELATION, required=True, help="What to suggest.")
@click.option("--from", "file", type=options.FILE, metavar="FILE", help="Read one WORD|SYNSET a line.")
@top_option
@all_option
@options.json_option
@options.with_project(models=True)
def suggest(
    project: Project,
    names: tuple[str, ...],
    relation: str,
    file: Path | None,
    top: int,
    unfold: bool,
    as_json: bool,
) -> None:
    """Rank candidates for a relation. A WORD stands for all of its senses that can take it."""
    queries, unknown = asked_synsets(project, names, file, relation)
    view, provisional = project.view, False
    lists = project.suggest_many((synset.id for _, synset in queries), relation, top) if queries else ()
    for (name, synset), found in zip(queries, lists, strict=True):
        provisional |= found.provisional
        if as_json:
            print_json({"query": name, "synset": synset.id, "relation": relation} | _record(found))
        else:
            say(f"{synset.id}  {words_of(synset)}: {synset.gloss}".rstrip(": "))
            _print_list(view, found, unfold, "Nothing likely is missing.")
    if provisional:
        note(_PROVISIONAL)
    if unknown:
        sys.exit(1)


@click.command()
@click.argument("word")
@click.option("--definition", required=True, metavar="TEXT", help="What the word means.")
@click.option(
    "--pos",
    type=click.Choice(["n", "v", "a"]),
    default="n",
    show_default=True,
    help="Noun, verb or adjective.",
)
@top_option
@all_option
@options.json_option
@options.with_project(models=True)
def place(
    project: Project, word: str, definition: str, pos: str, top: int, unfold: bool, as_json: bool
) -> None:
    """Rank parents, or an adjective's heads, for a word that the wordnet lacks.

    `lexenrich create` then puts it under one. A synset that may mean the same already is shown first.
    """
    view, found = project.view, project.place(word, definition, pos, top)
    if as_json:
        about = {"query": word, "synset": None, "relation": "similar" if pos == "a" else Relation.HYPERNYM}
        print_json(about | _record(found) | {"homes": list(map(_line, found.homes))})
    else:
        _print_homes(view, word, found.homes)
        role = "head" if pos == "a" else "parent"
        say(f"{role.capitalize()}s for a new synset:")
        # A word must go somewhere, so the best few are shown however unlikely each is.
        _print_list(view, found, unfold, f"No {role} stands out.", least=_ALWAYS_SHOWN)
    if found.provisional:
        note(_PROVISIONAL)


def _print_homes(view: View, word: str, homes: Sequence[Candidate]) -> None:
    if not homes:
        return
    say("The wordnet may have this meaning already:")
    synsets = [view[home.target or ""] for home in homes]
    rows = ((home.score, words_of(x), x.id, x.gloss) for home, x in zip(homes, synsets, strict=True))
    print_table(rows, indent="  ")
    if lemma_key(word) in map(lemma_key, synsets[0].members):
        say(f"  “{word}” is a member of {synsets[0].id} already.")
    else:
        say(f"  To add the word there: lexenrich decide {synsets[0].id} synonym {shlex.quote(word)} accept")


def _print_list(view: View, found: Suggestions, unfold: bool, if_all_unlikely: str, least: int = 0) -> None:
    shown = [x for at, x in enumerate(found.candidates) if unfold or at < least or not x.unlikely]
    labelled = [*(("now", x) for x in found.current), *((str(n), x) for n, x in enumerate(shown, 1))]
    print_table(((label, x.score, *_columns(view, x)) for label, x in labelled), indent="  ")
    if not found.candidates:
        say("  No suggestions.")
    elif folded := len(found.candidates) - len(shown):
        verdict = f"{if_all_unlikely} " if all(x.unlikely for x in found.candidates) else ""
        say(f"  {verdict}--all shows {count(folded, 'unlikely candidate')}.")


def _columns(view: View, candidate: Candidate) -> tuple[str, str, str]:
    finding = next(iter(candidate.evidence.findings), "")
    if candidate.target is None:
        return candidate.lemma + ("" if candidate.attested else " (unattested)"), "", finding
    word = f"{candidate.lemma} (of {candidate.source_lemma})" if candidate.source_lemma else candidate.lemma
    replaces = f"[replaces {', '.join(candidate.replaces)}] " if candidate.replaces else ""
    return (
        word,
        candidate.target,
        replaces + " | ".join(filter(None, [view[candidate.target].gloss, finding])),
    )


def _record(found: Suggestions) -> dict[str, object]:
    return {
        "candidates": list(map(_line, found.candidates)),
        "current": list(map(_line, found.current)),
        "model": found.model,
        "ranker": found.ranker,
        "provisional": found.provisional,
    }


def _line(candidate: Candidate) -> dict[str, object]:
    if_any = {"source_lemma": candidate.source_lemma, "replaces": candidate.replaces}
    return {
        "lemma": candidate.lemma,
        "target": candidate.target,
        "score": float(candidate.score),
        "sources": candidate.evidence.sources,
        "findings": candidate.evidence.findings,
        "attested": candidate.attested,
    } | {name: value for name, value in if_any.items() if value}
