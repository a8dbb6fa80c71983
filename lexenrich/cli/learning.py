"""Measuring the ranker on the decisions, and training probes on them."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lexenrich.cli import options
from lexenrich.cli.output import note, print_json, print_table, progress, say
from lexenrich.errors import InputError, NotFoundError
from lexenrich.project import Project

if TYPE_CHECKING:
    from lexenrich.training.evaluation import Evaluation
    from lexenrich.training.scores import Scores
    from lexenrich.training.versions import Version

relation_option = click.option("--relation", "-r", type=options.RELATION, help="Only this relation.")


@click.command()
@relation_option
@click.option("--gold", type=options.FILE, metavar="FILE", help="Score this table, not the decisions.")
@click.option(
    "--plot", type=options.FILE, metavar="FILE", help="Save the learning curve: .png, .svg or .pdf."
)
@options.json_option
@options.with_project(models=True)
def evaluate(
    project: Project, relation: str | None, gold: Path | None, plot: Path | None, as_json: bool
) -> None:
    """Score the ranker on the project's decisions, each hidden from the wordnet and from training.

    First comes the share of judged lists whose first suggestion was accepted. Then, of the queries with an
    accepted answer, P@k is the share that have one in the top k. A gold table has the columns synset,
    relation and target, and may have verdict.
    """
    if plot:
        from lexenrich.training.plot import format_of, save_curves

        project.store.file.protect(plot)
        format_of(plot)
    with progress() as report:
        evaluations = project.evaluate(relation, gold=gold, curve=bool(plot), progress=report)
    if gold and not evaluations:
        raise InputError(f"{gold} has no {relation} row. Choose another --relation, or leave it out.")
    if not evaluations:
        note("Nothing to score yet. It needs 1 more query with an accepted answer.")
    for evaluation in evaluations:
        if not as_json:
            _print_evaluation(evaluation)
        elif evaluation.scores:
            print_json(_evaluation_record(evaluation, evaluation.scores))
        else:
            note(f"{evaluation.relation}: {' '.join([evaluation.headline, *evaluation.remarks])}")
    if plot:
        save_curves(evaluations, plot)
        note(f"Saved the learning curve in {plot}.")


@click.command()
@relation_option
@options.json_option
@options.with_project(models=True)
def train(project: Project, relation: str | None, as_json: bool) -> None:
    """Fit a probe on each relation's decisions. It goes live only if it wins on held-out ones."""
    from lexenrich.training.scores import FEWEST

    with progress() as report:
        trainings = project.train(relation, progress=report)
    if not trainings:
        note(f"Nothing to learn from yet. A probe needs {FEWEST} more queries with an accepted answer.")
    for training in trainings:
        if as_json:
            own = {"relation": training.relation, "message": training.message, "needs": training.needs}
            unfitted = {"version": None, "live": False}
            print_json(own | (_version_record(training.version) if training.version else unfitted))
        else:
            say(f"{training.relation}: {training.message}")


@click.command()
@click.argument("relation", type=options.RELATION, required=False)
@click.argument("number", type=click.IntRange(0), required=False, metavar="[VERSION]")
@click.option("--use", is_flag=True, help="Make this version the live one. 0 is the starting ranker.")
@options.json_option
@options.with_project()
def probes(project: Project, relation: str | None, number: int | None, use: bool, as_json: bool) -> None:
    """List the trained probes, show which features matter to one, or roll back with --use."""
    if use:
        if relation is None or number is None:
            raise click.UsageError("--use takes a RELATION and a VERSION.")
        project.use_probe(relation, number)
        say(f"{relation} suggestions now come from {f'probe {number}' if number else 'the starting ranker'}.")
        return
    versions = [version for version in project.probes(relation) if number in (None, version.number)]
    if number is not None and not versions:
        raise NotFoundError(f"There is no {relation} probe {number}. `lexenrich probes` lists them.")
    if as_json:
        for version in versions:
            print_json(_version_record(version) | {"features": dict(version.strongest())})
    elif not versions:
        say("No probe has been trained. `lexenrich train` fits one.")
    else:
        header = "relation", "version", "live", "trained", "queries", "P@1 before", "after", "model"
        print_table(map(_version_row, versions), header)
        if number is not None:
            say(f"When it was trained: {versions[0].trained.verdict}")
            say()
            print_table(((name, f"{x:+.2f}") for name, x in versions[0].strongest()), ("feature", "log-odds"))


def _evaluation_record(evaluation: Evaluation, scores: Scores) -> dict[str, object]:
    rest = asdict(evaluation) | {"curve": [{"learnt": n, **asdict(each)} for n, each in evaluation.curve]}
    first = evaluation.first_accepted / evaluation.judged
    return {"relation": evaluation.relation, "first_accepted_share": first, **asdict(scores), **rest}


def _print_evaluation(evaluation: Evaluation) -> None:
    from lexenrich.training.scores import COLUMNS

    say(f"{evaluation.relation}: {evaluation.headline}")
    if evaluation.scores:
        print_table(
            ([name, *scores.cells()] for name, scores in evaluation.rows()), (evaluation.relation, *COLUMNS)
        )
    for remark in evaluation.remarks:
        say(f"  {remark}")
    say()


def _version_record(version: Version) -> dict[str, object]:
    trained = version.trained
    held_out = {name: {"p_at_1": p, "mrr": mrr} for name, (p, mrr) in trained.held_out.items()}
    own = {"relation": version.relation, "version": version.number, "live": version.live}
    return own | {
        "created": version.created,
        "queries": trained.queries,
        "held_out": held_out,
        "model": trained.model,
    }


def _version_row(version: Version) -> list[object]:
    trained = version.trained
    before, after = (trained.held_out[name][0] for name in ("starting", "probe"))
    when = version.created[:16].replace("T", " ")
    live = "yes" if version.live else "no"
    return [version.relation, version.number, live, when, trained.queries, before, after, trained.model]
