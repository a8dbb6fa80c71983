"""Listing, trying and mining cloze patterns, and choosing which a project uses."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lexenrich.cli import options
from lexenrich.cli.learning import relation_option
from lexenrich.cli.output import count, note, print_json, print_table, progress, say
from lexenrich.files import atomic_write
from lexenrich.languages.patterns import Pattern, dump_patterns
from lexenrich.project import Project
from lexenrich.records import POS_NAMES
from lexenrich.training.patterns import MINING_PAIRS, PAIRS, read_patterns, typed_pattern
from lexenrich.training.scores import COLUMNS, FEWEST, Scores

if TYPE_CHECKING:
    from lexenrich.training.patterns.mining import Mined

POS = click.Choice(list(POS_NAMES), case_sensitive=False)
Line = tuple[Pattern, Scores | None]

ids_argument = click.argument("ids", nargs=-1, required=True, metavar="ID...")
mask_option = click.option(
    "--relation", "-r", type=options.RELATION, required=True, help="What the mask is to the word."
)


def pairs_option(
    default: int, least: int, help: str = "How many known pairs to measure on."
) -> options.Command:
    return click.option("--pairs", type=click.IntRange(least), default=default, show_default=True, help=help)


class ListsByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        bare = not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names)
        return super().parse_args(ctx, ["list", *args] if bare and not ctx.resilient_parsing else args)


@click.group(cls=ListsByDefault)
def patterns() -> None:
    """List, try and mine cloze patterns. With no command, it lists them."""


@patterns.command("list")
@relation_option
@pairs_option(PAIRS, 0, "How many known pairs to measure on. With 0, no model runs.")
@options.json_option
@options.with_project(models=True)
def list_patterns(project: Project, relation: str | None, pairs: int, as_json: bool) -> None:
    """List each pattern with its precision on pairs that the wordnet knows."""
    chosen = [pattern for pattern in project.patterns if relation in (None, pattern.relation)]
    lines = _measured(project, chosen, pairs) if pairs else [(pattern, None) for pattern in chosen]
    _print_lines(project, lines, as_json)


@patterns.command("try")
@click.argument("text")
@mask_option
@click.option(
    "--pos", type=POS, multiple=True, help="May be repeated.  [default: all that the relation takes]"
)
@click.option("--keep", is_flag=True, help="Add it to the project.")
@pairs_option(PAIRS, 1)
@options.json_option
@options.with_project(models=True)
def try_pattern(
    project: Project, text: str, relation: str, pos: tuple[str, ...], keep: bool, pairs: int, as_json: bool
) -> None:
    """Measure a pattern, such as "{A word} is a breed of {mask}.", beside those in use."""
    new, own = typed_pattern(text, relation, pos), project.patterns
    peers = [p for p in own if own.in_use(p) and p.relation is new.relation and set(p.pos) & set(new.pos)]
    lines = list(_measured(project, [new, *(p for p in peers if p.id != new.id)], pairs))
    if keep:
        own.add([new])
    _print_lines(project, lines, as_json)


@patterns.command()
@mask_option
@click.option("--pos", type=POS, help="[default: n; a for antonym; v for manner]")
@click.option(
    "--corpus", type=options.FILE, metavar="PATH", help="Text, SemCor or MAC-MORPHO.  [default: definitions]"
)
@click.option("--dry-run", is_flag=True, help="Add nothing to the project.")
@pairs_option(MINING_PAIRS, FEWEST, "How many held-out pairs choose, and how many more judge the choice.")
@options.json_option
@options.with_project(models=True)
def mine(
    project: Project,
    relation: str,
    pos: str | None,
    corpus: Path | None,
    dry_run: bool,
    pairs: int,
    as_json: bool,
) -> None:
    """Find patterns around known pairs, and keep those that add precision on held-out pairs."""
    with progress() as report:
        mined = project.patterns.mine(relation, pos, corpus, pairs=pairs, progress=report)
    if mined.kept and not dry_run:
        project.patterns.add(mined.kept)
    if as_json:
        for tried in mined.tried:
            print_json(_record(tried.pattern, tried.scores) | {"kept": tried.pattern in mined.kept})
    else:
        _print_mined(mined)
    if not mined.tried:
        note("The text joins too few known pairs to give a pattern. Try a larger one with --corpus.")
    elif not mined.kept:
        note("None adds precision to the patterns in use, so none was kept.")
    elif not dry_run:
        note(f"Added {count(len(mined.kept), 'pattern')} to the project. `patterns export` prints the TOML.")


@patterns.command()
@click.argument("file", type=options.FILE)
@options.with_project()
def add(project: Project, file: Path) -> None:
    """Add the patterns of a TOML file to the project."""
    project.patterns.add(added := read_patterns(file))
    print_table((pattern.id, pattern.relation, "".join(pattern.pos), pattern.text) for pattern in added)


@patterns.command()
@click.option("--output", "-o", type=options.FILE, metavar="FILE", help="[default: standard output]")
@options.with_project()
def export(project: Project, output: Path | None) -> None:
    """Write the project's own patterns as TOML."""
    text = dump_patterns(project.patterns.own)
    if output is None:
        for line in text.splitlines():
            say(line)
        return
    project.store.file.protect(output)
    with atomic_write(output) as file:
        file.write(text.encode())


@patterns.command()
@ids_argument
@options.with_project()
def remove(project: Project, ids: tuple[str, ...]) -> None:
    """Take patterns that were added out of the project."""
    project.patterns.remove(ids)
    say(f"Removed {', '.join(ids)}.")


@patterns.command()
@ids_argument
@options.with_project()
def disable(project: Project, ids: tuple[str, ...]) -> None:
    """Stop the ranker from running these patterns."""
    project.patterns.disable(ids)
    say(f"Disabled {', '.join(ids)}.")


@patterns.command()
@ids_argument
@options.with_project()
def enable(project: Project, ids: tuple[str, ...]) -> None:
    """Have the ranker run these patterns."""
    project.patterns.enable(ids)
    say(f"Enabled {', '.join(ids)}.")


def _measured(project: Project, chosen: Sequence[Pattern], pairs: int) -> Iterable[Line]:
    with progress() as report:
        return [(m.pattern, m.scores) for m in project.patterns.measure(chosen, pairs, report)]


def _print_lines(project: Project, lines: Iterable[Line], as_json: bool) -> None:
    own = project.patterns
    used = {pattern for pattern in own if own.in_use(pattern)}
    for relation, group in groupby(sorted(lines, key=lambda x: x[0].relation), key=lambda x: x[0].relation):
        if as_json:
            for pattern, scores in group:
                print_json(_record(pattern, scores) | {"in_use": pattern in used})
            continue
        rows = ([p.id, "".join(p.pos), _yes(p in used), *_cells(x), p.text] for p, x in group)
        print_table(rows, (relation, "pos", "in use", "pairs", "P@1", "P@10", "MRR", "text"))
        say()


def _print_mined(mined: Mined) -> None:
    if not (mined.written and mined.together):
        return
    rows = ([_yes(m.pattern in mined.kept), *_cells(m.scores), m.pattern.text] for m in mined.tried)
    print_table(rows, ("kept", "pairs", "P@1", "P@10", "MRR", "text"))
    say()
    fused = [["the patterns in use", *mined.written.cells()], ["with those kept", *mined.together.cells()]]
    print_table(fused[: 1 + bool(mined.kept)], ("on other pairs, fused", *COLUMNS))


def _yes(truth: bool) -> str:
    return "yes" if truth else "no"


def _cells(scores: Scores | None) -> list[str | None]:
    cells = dict(zip(COLUMNS, scores.cells(["p@1"]), strict=True)) if scores else {}
    return [cells.get(column) for column in ("queries", "P@1", "P@10", "MRR")]


def _record(pattern: Pattern, scores: Scores | None) -> dict[str, object]:
    own = {name: getattr(pattern, name) for name in ("id", "relation", "pos", "text", "source")}
    return own | (asdict(scores) if scores else {"queries": 0})
