"""An automaton script for EWE, the editor of Open English WordNet."""

import re
import sys
from collections.abc import Iterator

import yaml

from lexenrich.curation.telling import describe, tell
from lexenrich.errors import InputError
from lexenrich.export.ewe.actions import Script
from lexenrich.export.net_changes import NetChanges
from lexenrich.export.selection import Obstacles, Selection
from lexenrich.export.steps import by_unit, steps
from lexenrich.records import Lexicon
from lexenrich.text import printable
from lexenrich.wordnet.inventory import Inventory

_WORDNETS = ("oewn", "ewn")
_NEAREST_EDITION = 2025  # to upstream's main branch


def require_fit(lexicon: Lexicon) -> None:
    """Other wordnets have ids of the same shape, which name other concepts upstream."""
    if lexicon.id not in _WORDNETS:
        remedy = (
            f"Add oewn:{_NEAREST_EDITION} and move the project to it, or export as lmf-full."
            if lexicon.language == "en"
            else "Export as own-pt or lmf-full."
        )
        raise InputError(
            f"An EWE script edits Open English WordNet, where the ids of {lexicon.specifier} name other "
            f"concepts or none. {remedy}"
        )


def obstacles(net: NetChanges, inventory: Inventory) -> Obstacles:
    script = Script(net, inventory)
    for step in steps(net.base, by_unit(net.decisions)):
        for reason in script.translate(step).obstacles[:1]:
            yield step.decisions[0], reason


def notes(selection: Selection, inventory: Inventory) -> Iterator[str]:
    lexicon = selection.net.base.lexicon
    year = re.match(r"\d{4}", lexicon.version)
    if year and int(year[0]) < _NEAREST_EDITION:
        yield (
            f"Upstream has dropped thousands of synsets since {lexicon.specifier}, and one such id stops the "
            f"script. Move first: lexenrich add oewn:{_NEAREST_EDITION}, then lexenrich move "
            f"oewn:{_NEAREST_EDITION}, and export again."
        )
    elif lexicon.version.endswith("+"):
        yield f"{lexicon.specifier} has names that upstream may lack, and one such id stops the script."
    script = Script(selection.net, inventory)
    for step in steps(selection.net.base, by_unit(selection.net.decisions)):
        yield from script.translate(step).notes


def write(selection: Selection, inventory: Inventory) -> Iterator[str]:
    net = selection.net
    yield _comment(f"Exported by lexenrich, for {net.base.lexicon.specifier}.")
    yield from map(_comment, notes(selection, inventory))
    for decision, reason in selection.left_out:
        yield _comment(f"Left out: {describe(selection.whole.view, decision)}: {reason}.")
    script = Script(net, inventory)
    for step in steps(net.base, by_unit(net.decisions)):
        if actions := script.translate(step).actions:
            first = step.decisions[0]
            review = " (unreviewed)" if first.unreviewed else ""
            yield "\n" + _comment(f"{first.annotator} {tell(step.named_view, step.decisions)}{review}.")
            for note in dict.fromkeys(d.note for d in step.decisions if d.note):
                yield _comment(f"Note: {note}")
        for name, fields in actions:
            yield f"- {name}:\n"
            yield from (f"    {field}: {_quoted(value)}" for field, value in fields.items())
    yield "\n- validate\n"


def _comment(text: str) -> str:
    """One line, with only the characters that YAML allows."""
    return "# " + re.sub("[\ufeff\ufffe\uffff]", "\ufffd", printable(text)) + "\n"


def _quoted(value: object) -> str:
    """Text is always in quotes: readers of YAML disagree on whether a bare `1e3` or `no` is text."""
    if isinstance(value, int):
        return f"{value}\n"
    return yaml.safe_dump(
        value, default_style='"', default_flow_style=True, allow_unicode=True, width=sys.maxsize
    )
