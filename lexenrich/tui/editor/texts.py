"""The edits that are typed: spellings, definitions and examples."""

from functools import partial

from lexenrich.project import Project
from lexenrich.records import Synset
from lexenrich.tui.dialogs.flow import Flow, Outcome
from lexenrich.tui.dialogs.forms import Field, Form
from lexenrich.tui.display.lines import paragraphs


def respell(project: Project, synset: Synset, word: str, correction: str = "") -> Flow:
    fields = [Field("Word; it keeps its links, frames and place", correction or word, required=True)]
    return Outcome((yield Form(f"Respell “{word}”", fields, partial(project.rename, synset.id, word))))


def define(project: Project, synset: Synset) -> Flow:
    """A synset that has no example of its own is asked for one along with its first definition."""
    fields = [Field("Definition", synset.definition, required=True)]
    fields += [] if synset.definition or synset.examples else [Field("Example")]
    english = partial(
        paragraphs, [f"In English: {synset.english_definition}"] if synset.english_definition else []
    )
    return Outcome(
        (yield Form(f"Define “{synset.name}”", fields, partial(project.define, synset.id), english))
    )


def example(project: Project, synset: Synset, old: str | None = None) -> Flow:
    fields, about = [Field("Example", old or "", required=True)], partial(paragraphs, [synset.gloss])
    write = partial(project.example, synset.id, replace=old)
    return Outcome((yield Form(f"An example of “{synset.name}”", fields, write, about)))
