"""`lexenrich study`."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lexenrich.cli.options import FILE, Command, as_text, model_options, stacked
from lexenrich.errors import InputError
from lexenrich.records import lemma_key
from lexenrich.research import hyperlex
from lexenrich.research.studies.lab import Lab, with_lab
from lexenrich.text import MAX_WORD_LENGTH

if TYPE_CHECKING:
    from lexenrich.research.studies.results import Result


def _word(text: str) -> str:
    word = lemma_key(as_text(text))
    if not (word.isprintable() and 0 < len(word) <= MAX_WORD_LENGTH):
        raise ValueError(f"a word has 1 to {MAX_WORD_LENGTH} printable characters")
    return word


_accepted = click.option(
    "--accepted", is_flag=True, help="Use the project's accepted manner links as triples."
)
_seed = click.option(
    "--seed", type=click.IntRange(0, 2**31), default=0, metavar="N", help="For samples and splits."
)
_layers = click.option("--layer", "layers", type=int, multiple=True, metavar="N", help="May be repeated.")
_contexts = stacked(
    click.option(
        "--corpus",
        type=FILE,
        metavar="PATH",
        help="SemCor or plain text.  [default: the project's, or else the wordnet's examples]",
    ),
    click.option(
        "--window",
        type=click.IntRange(1, 100),
        default=5,
        show_default=True,
        metavar="N",
        help="Words kept on each side of a word.",
    ),
)


def _data(required: bool = False) -> Callable[[Command], Command]:
    return click.option("--data", type=FILE, required=required, metavar="PATH", help="The HyperLex folder.")


@click.group("study")
def study() -> None:
    """Repeat an experiment of the troponymy thesis (Narkevich 2021).

    Each prints its findings, and writes all its tables and figures to a folder. The model is
    bert-base-uncased unless --model names another.
    """


@study.command()
@_accepted
@with_lab
def triples(lab: Lab, accepted: bool) -> Iterable[Result]:
    """Extract troponym, hypernym and adverb from definitions."""
    from lexenrich.research.studies.triples import run

    return run(lab.triples(accepted))


@study.command()
@click.option("--verbs", type=_word, nargs=3, metavar="LOW MID HIGH", help="[default: whisper talk shout]")
@click.option("--manners", type=_word, nargs=2, metavar="LOW HIGH", help="[default: quietly loudly]")
@click.option(
    "--adverb", "others", type=_word, multiple=True, metavar="WORD", help="An unrelated one. May be repeated."
)
@_layers
@_contexts
@model_options
@with_lab
def algebra(lab: Lab, corpus: Path | None, window: int, **chosen: Any) -> Iterable[Result]:
    """Compare verbs, their differences and adverbs, at every layer."""
    from lexenrich.research.studies.algebra import run

    return run(lab.subject, lab.contexts(corpus, window), **{name: x for name, x in chosen.items() if x})


@study.command()
@_data()
@click.option(
    "--template", "templates", multiple=True, metavar="NUMBER", help="5.1a to 5.2e. May be repeated."
)
@click.option(
    "--example",
    "examples",
    type=_word,
    nargs=3,
    multiple=True,
    metavar="TROPONYM VERB ADVERB",
    help="Show its predictions.",
)
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="A sample of N triples.")
@click.option("--ranker", is_flag=True, help="Score the product's ranker on the same triples (minutes).")
@_accepted
@_seed
@model_options
@with_lab
def cloze(lab: Lab, data: Path | None, ranker: bool, accepted: bool, **plan: Any) -> Iterator[Result]:
    """Mask each slot of each template, on triples and HyperLex verbs."""
    from lexenrich.research.studies.cloze import Plan, run

    if ranker and accepted:
        raise InputError("--ranker is for the wordnet's triples. On a project's, use `lexenrich evaluate`.")
    if ranker and lab.project.base.language != "en":
        raise InputError("--ranker needs an English wordnet. Choose one with --wordnet.")
    found = lab.triples(accepted)
    yield from run(lab.subject, found, hyperlex.read_hyperlex(data) if data else [], Plan(**plan))
    if ranker:
        from lexenrich.research.studies import rival

        yield from rival.run(lab.subject, found, lab.project.ranker)


@study.command()
@_data()
@click.option(
    "--split", type=click.Choice(hyperlex.SPLITS), default="lexical", show_default=True, help="Of HyperLex."
)
@click.option("--vectors", type=FILE, metavar="FILE", help="fastText's .vec file, for the adverbs.")
@click.option(
    "--combine",
    "combinations",
    multiple=True,
    type=click.Choice(["all", "concatenate", "subtract", "max"]),
    help="May be repeated.",
)
@click.option(
    "--hidden",
    "widths",
    type=click.IntRange(1, 4096),
    multiple=True,
    metavar="N",
    help="An MLP's width. May be repeated.",
)
@_layers
@_contexts
@_accepted
@_seed
@model_options
@with_lab
def probes(
    lab: Lab, data: Path | None, split: str, corpus: Path | None, window: int, accepted: bool, **plan: Any
) -> Iterable[Result]:
    """Predict the adverb or the HyperLex score from a pair's vectors."""
    from lexenrich.research.studies.probes import Plan, run

    scored = _with_splits(data, split) if data else None
    return run(lab.subject, lab.triples(accepted), lab.contexts(corpus, window), scored, Plan(**plan))


@study.command()
@_data(required=True)
@click.option(
    "--min-contexts",
    "least",
    type=click.IntRange(2, 10),
    default=5,
    show_default=True,
    metavar="N",
    help="Leave out words with fewer sentences.",
)
@click.option("--layer", type=int, metavar="N", help="The one to print.  [default: 9 of 12]")
@_contexts
@_seed
@model_options
@with_lab
def features(lab: Lab, data: Path, corpus: Path | None, window: int, **options: Any) -> Iterable[Result]:
    """Correlate and regress cluster features with HyperLex."""
    from lexenrich.research.studies.features import run

    return run(lab.subject, lab.view, lab.contexts(corpus, window), *_with_splits(data, "lexical"), **options)


def _with_splits(folder: Path, kind: str) -> tuple[list[hyperlex.Pair], hyperlex.Splits]:
    return hyperlex.read_hyperlex(folder), hyperlex.read_splits(folder, kind)
