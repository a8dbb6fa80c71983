"""What the `study` commands share: the wordnet and model that they get, and how results leave."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lexenrich.cli import output
from lexenrich.cli.options import FILE, Command, json_option, opened, project_options
from lexenrich.errors import InputError

if TYPE_CHECKING:
    from lexenrich.project import Project
    from lexenrich.research.studies.contexts import Contexts
    from lexenrich.research.studies.results import Result
    from lexenrich.research.studies.subject import Subject
    from lexenrich.research.studies.triples import Triples
    from lexenrich.wordnet.view import View

_THESIS_WORDNET = "omw-en:2.0"  # WordNet 3.0


@dataclass(frozen=True)
class Lab:
    """What every study draws on."""

    project: Project
    view: View  # the installed wordnet, under its English words
    subject: Subject

    def triples(self, accepted: bool) -> Triples:
        from lexenrich.research.studies.triples import from_decisions, from_definitions

        if accepted:
            return from_decisions(self.project.view.english, self.project.decisions(relation="manner"))
        return from_definitions(self.view)

    def contexts(self, corpus: Path | None, window: int) -> Contexts:
        from lexenrich.research.studies.contexts import Contexts

        own = self.project.settings.corpus if self.project.base.language == "en" else None
        return Contexts(self.view, corpus or own, window)


def with_lab(experiment: Callable[..., Iterable[Result]]) -> Command:
    """Gives an experiment the shared options and a `Lab`, and reports what it yields."""

    @click.option(
        "-o",
        "--output",
        "folder",
        type=FILE,
        default="studies",
        show_default=True,
        metavar="FOLDER",
        help="For the tables and figures.",
    )
    @project_options
    @json_option
    @wraps(experiment)
    def run(folder: Path, path: Path, wordnet: str | None, as_json: bool, **given: Any) -> None:
        from lexenrich.research.studies.subject import Subject
        from lexenrich.wordnet.catalogue import installed

        if not (wordnet or path.exists()) and _THESIS_WORDNET in (x.specifier for x in installed()):
            wordnet = _THESIS_WORDNET
        model, device = given.pop("model", None), given.pop("device", None)
        with opened(path, wordnet, device=device) as project:
            view = project.base.english
            if view.language != "en":
                raise InputError(
                    f"The studies need English words, and {project.wordnet} has none. Use another --wordnet."
                )
            name = click.get_current_context().command.name or ""
            with output.progress() as progress:
                results = experiment(Lab(project, view, Subject(model, device, progress)), **given)
                written = list(_written(results, folder, name))
            _print(written, as_json)
            output.note(f"Wrote {output.count(len(written), 'file')} to {folder}.")

    return run


def _written(results: Iterable[Result], folder: Path, study: str) -> Iterator[Result]:
    """Each as soon as it is ready, so that a later failure loses none."""
    from lexenrich.research.studies.results import Table, write_chart, write_table

    for result in results:
        folder.mkdir(parents=True, exist_ok=True)
        if isinstance(result, Table):
            write_table(result, folder / f"{study}-{result.name}.tsv")
        else:
            write_chart(result, folder / f"{study}-{result.name}.png")
        yield result


def _print(results: Iterable[Result], as_json: bool) -> None:
    from lexenrich.research.studies.results import Table, defined

    for table in (result for result in results if isinstance(result, Table)):
        if as_json:
            for row in table.rows:
                output.print_json({"table": table.name} | defined(row))
        elif shown := table.rows if table.shown is None else table.shown:
            output.say(table.title)
            output.print_table([list(defined(row).values()) for row in shown], list(shown[0]), "  ")
            output.say()
