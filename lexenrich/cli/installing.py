"""Installing wordnets and references."""

import click

from lexenrich.cli import options
from lexenrich.cli.output import note, print_json, print_table, progress, say
from lexenrich.records import Lexicon


@click.command()
@click.argument("source")
@click.option("--replace", is_flag=True, help="Replace other content under the same name, or download anew.")
@options.project_options
def add(source: str, replace: bool, **_: object) -> None:
    """Install a wordnet, a dictionary or a thesaurus.

    SOURCE is an id (oewn:2025, omw-pt, own-pt, starter; wiktionary-en, wiktionary-pt, wikcionario, omw-es),
    an NLTK or Princeton database folder, or a file: WN-LMF, wiktextract's JSON Lines, or a MyThes .dat.
    A file may be compressed.
    """
    from lexenrich.languages import LANGUAGES
    from lexenrich.references.install import install
    from lexenrich.references.sisters import describe_sister

    news: list[str] = []
    with progress() as report:
        added = install(source, report, replace=replace, notify=news.append)
    for line in news:
        say(line)
    for each in added:
        if isinstance(each, Lexicon) and each.language in LANGUAGES:
            say(f"To use it: lexenrich --wordnet {each.specifier}")
        else:
            reference = describe_sister(each) if isinstance(each, Lexicon) else each
            say(f"{reference.name} has {reference.contents}, which suggestions now draw on.")


@click.command()
@click.option("--remove", "removed", metavar="NAME", multiple=True, help="Remove this reference.")
@options.json_option
@options.project_options
def references(removed: tuple[str, ...], as_json: bool, **_: object) -> None:
    """List or remove the installed dictionaries, thesauri and sister wordnets."""
    from lexenrich.references.install import list_references, remove

    found = map(remove, removed) if removed else list_references()
    if as_json:
        for each in found:
            print_json({field: getattr(each, field) for field in ("name", "kind", "languages", "contents")})
    elif removed:
        for each in found:
            say(f"Removed {each.name}.")
    elif found:
        rows = [(each.name, each.kind, ", ".join(each.languages), each.contents) for each in found]
        print_table(rows, ("name", "kind", "language", "contents"))
    else:
        note("No references are installed. To add one: lexenrich add wiktionary-en")
