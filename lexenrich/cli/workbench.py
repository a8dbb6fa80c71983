"""Opening the UI, and getting ready for it."""

import sys
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.shell_completion import get_completion_class

from lexenrich.cli import COMMANDS, options
from lexenrich.cli.output import print_table, progress, say
from lexenrich.errors import InputError

if TYPE_CHECKING:
    from lexenrich.project import Project

SETTINGS = ("model", "layer", "corpus")


@click.command()
@click.argument("start", nargs=-1, metavar="[WORD|SYNSET]")
@options.project_options
@options.model_options
@options.annotator_option
def annotate(start: tuple[str, ...], path: Path, wordnet: str | None, **given: str | None) -> None:
    """Open the terminal UI, at a word or a synset, or else where you left off."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        close = get_close_matches(start[0], COMMANDS, 1) if start else []
        remedy = (
            f"Did you mean `lexenrich {close[0]}`?"
            if close
            else "`lexenrich --help` lists the other commands."
        )
        raise InputError(f"The UI needs a terminal. {remedy}")
    from lexenrich import tui
    from lexenrich.project import Project

    given = {name: options.as_text(value) for name, value in given.items()}
    tui.run(
        lambda picked: Project(path, picked or wordnet, **given), options.as_text(" ".join(start)) or None
    )


@click.command()
@click.option("--refit", is_flag=True, help="Fit starting rankers even if some suit this model and wordnet.")
@options.with_project(models=True)
def prepare(project: Project, refit: bool) -> None:
    """Build the index and starting rankers now, not in the background. It resumes if stopped."""
    with progress() as report:
        project.prepare(report, refit=refit)
    say(f"{project.wordnet} is ready.")


@click.command()
@click.argument("name", type=click.Choice(SETTINGS), required=False)
@click.argument("value", required=False)
@click.option("--unset", is_flag=True, help="Go back to the default.")
@options.with_project()
def config(project: Project, name: str | None, value: str | None, unset: bool) -> None:
    """Show or set what the project remembers.

    \b
    model   the masked language model, by name or folder
    layer   the layer that contextual vectors come from
    corpus  a plain-text file of further contexts
    """
    if unset and (name is None or value is not None):
        raise click.UsageError("--unset takes the name of a setting, and no value.")
    if name and (value is not None or (unset and project.exists)):
        project.set_setting(name, None if value is None else _checked(name, value))
    print_table((shown, project.setting(shown, "(default)")) for shown in ([name] if name else SETTINGS))


def _checked(name: str, value: str) -> str | int:
    if not value.strip():
        raise InputError(f"The {name} is empty. Give one, or --unset for the default.")
    if name == "layer":
        if not value.isdecimal():
            raise InputError(f"{value!r} is no layer. Give a whole number, such as 9.")
        return int(value)
    if name == "corpus" and not Path(value).exists():
        raise InputError(f"There is no corpus at {value}. Check the path.")
    return str(Path(value).resolve()) if Path(value).exists() else value


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@options.project_options
@click.pass_context
def completion(context: click.Context, shell: str, **_: object) -> None:
    """Print the script for shell completion. For bash: eval "$(lexenrich completion bash)"."""
    script = get_completion_class(shell)
    assert script is not None
    click.echo(script(context.find_root().command, {}, "lexenrich", "_LEXENRICH_COMPLETE").source())
