"""Installing wordnets and references."""

import click

from lexenrich.cli import options
from lexenrich.cli.output import progress, say


@click.command()
@click.argument("source")
@click.option("--replace", is_flag=True, help="Replace other content under the same id and version.")
@options.project_options
def add(source: str, replace: bool, **_: object) -> None:
    """Install a wordnet.

    SOURCE is an id (oewn:2024, omw-pt, own-pt, starter), a WN-LMF file (plain, .gz, .xz or .tar.*), or
    an NLTK or Princeton database folder.
    """
    from lexenrich.records import Lexicon
    from lexenrich.references.install import install

    news: list[str] = []
    with progress() as report:
        lexicons = install(source, report, replace=replace, notify=news.append)
    for line in news:
        say(line)
    for lexicon in lexicons:
        if isinstance(lexicon, Lexicon):
            say(f"To use it: lexenrich --wordnet {lexicon.specifier}")
        else:
            say(f"{lexicon.name}: {lexicon.contents}.")
