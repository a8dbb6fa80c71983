"""Measurements of quality and speed. A benchmark's module is imported only when it is run."""

from collections.abc import Iterable
from importlib import import_module

from lexenrich.research.benchmarks.options import Options, Row

# Name -> its module, which has `run(options) -> Iterable[Row]`, and what it measures.
BENCHMARKS = {
    "speed": ("speed", "Time the prompts, the ranked lists, the keys and the launch."),
    "recovery": ("recovery", "Hide links or members, and ask for them back."),
    "edits": ("edits", "Ask for the edits that curators really made (--data: the folder of their edits)."),
    "sweep": ("sweep", "How many of the sweep's best edits are right, by the model-written labels."),
    "doubt": ("doubt", "Tell wrong hypernyms from right ones."),
    "learning": ("learning", "What the decisions of a simulated curator teach the probe."),
    "tales": ("words.tales", "Find related Portuguese words (--data: the TALES folder)."),
    "bats": ("words.bats", "Find related English words (--data: the BATS folder)."),
    "b2sg": ("words.b2sg", "Pick the related word out of four (--data: B²SG files; generated if not given)."),
    "hyperlex": ("hyperlex", "Grade how far one word is a type of another (--data: the HyperLex folder)."),
    "wordnet-noun": (
        "taxonomy.wordnet_noun",
        "Name the parent of a new noun (--data: TaxoLLaMA's test nodes).",
    ),
    "wordnet-verb": (
        "taxonomy.wordnet_verb",
        "Place a new verb in the hierarchy (--data: the SemEval-Verb folder).",
    ),
}


def run(name: str, options: Options) -> Iterable[Row]:
    rows: Iterable[Row] = import_module(f"{__name__}.{BENCHMARKS[name][0]}").run(options)
    return rows
