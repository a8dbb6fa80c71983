"""The options that commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lexenrich.cli.output import note
from lexenrich.errors import LexenrichError
from lexenrich.records import Relation

if TYPE_CHECKING:
    from lexenrich.project import Project

Command = Callable[..., Any]

FILE = click.Path(path_type=Path, readable=False)
RELATION = click.Choice([relation.value for relation in Relation], case_sensitive=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines.")
note_option = click.option("--note", default="", metavar="TEXT", help="Keep a note with the decision.")
annotator_option = click.option(
    "--annotator", metavar="NAME", help="Who decides.  [default: $LEXENRICH_ANNOTATOR, or your login]"
)


def stacked(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


project_options = stacked(
    click.option(
        "--project",
        "path",
        type=FILE,
        default="lexenrich.db",
        show_default=True,
        metavar="FILE",
        help="The project file.",
    ),
    click.option("--wordnet", metavar="ID[:VERSION]", help="The wordnet of a new project."),
)
"""Passes `path` and `wordnet`, for a command that opens the project itself or not at all."""

model_options = stacked(
    click.option("--model", metavar="NAME", help="A masked language model, by name or folder."),
    click.option("--device", metavar="NAME", help="cpu, cuda or mps.  [default: the best present]"),
)
"""Passes `model` and `device`."""


def with_project(*, models: bool = False, writes: bool = False) -> Callable[[Command], Command]:
    """Gives a command the shared options, and the open `Project` as its first argument.

    `models` adds --model and --device, and `writes` adds --annotator. It goes directly above the function.
    """

    def decorate(command: Command) -> Command:
        own = ["model", "device"] * models + ["annotator"] * writes

        @wraps(command)
        def run(path: Path, wordnet: str | None, **given: Any) -> None:
            from lexenrich.wordnet.catalogue import collector_paused

            given = {name: as_text(value) for name, value in given.items()}
            with (
                nullcontext() if models else collector_paused(),
                opened(path, wordnet, **{name: given.pop(name) for name in own}) as project,
            ):
                command(project, **given)

        return stacked(project_options, *[model_options] * models, *[annotator_option] * writes)(run)

    return decorate


@contextmanager
def opened(path: Path, wordnet: str | None, **options: str | None) -> Iterator[Project]:
    """The project, with word of a fallback on the starter and of a new file."""
    from lexenrich.project import Project

    with Project(path, wordnet, **options) as project:
        existed = project.exists

        def announce() -> None:
            if project.uses_starter:
                note(f"This used the small {project.wordnet}. For a real wordnet: lexenrich add oewn:2025")
            if moved := project.carried_over:
                note(
                    f"{moved.wordnet} has other content than this project was made on. Carried over: "
                    f"{moved.carried:,}. Left behind: {len(moved.left):,}. See `lexenrich check`."
                )
            if not existed and project.exists:
                note(f"Created the project file {project.path}, on {project.wordnet}.")

        # Said last, so that a mistake is still one line.
        try:
            yield project
        except SystemExit:
            announce()
            raise
        except LexenrichError:
            if project.carried_over:  # it happens once, so it must not go unsaid
                announce()
            raise
        announce()


def note_if_missing(project: Project) -> None:
    """A mistyped --project, or the wrong folder, must not pass for a project with no decisions."""
    if not project.exists:
        note(f"There is no project file at {project.path}. --project names another.")


def as_text(value: Any) -> Any:
    """Under an ASCII locale, Python leaves the UTF-8 bytes of `ação` in an argument undecoded."""
    if isinstance(value, tuple):
        return tuple(map(as_text, value))
    return value.encode(errors="surrogateescape").decode(errors="replace") if type(value) is str else value
