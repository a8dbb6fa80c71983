"""An automaton script for EWE, the editor of Open English WordNet.

Each edit's actions stand together, under a comment that says who did what and why. Some edits take several:

- `delete_relation` takes every link between a pair, so the script adds back those that should stay.
- No action respells a word. The script adds the new one with its frames and links, deletes the old, and
  restores the order. The old entry's forms and pronunciations do not go over.
- A merge moves the children and links itself before `delete_synset`, which would hang them from the wrong
  parent.
- A new synset is `last`, and later the id that EWE works out from its definition. The rule for those ids
  gives 602 of the 720 ids of that form in oewn:2024.

The actions that have been run through EWE are `add_entry`, `delete_entry`, `add_synset`, `add_example`,
`add_relation` and `delete_relation`. Those that have not are `move_entry`, `change_members`,
`change_definition`, `delete_example` and `delete_synset`.
"""

import json
import re
from collections.abc import Iterator

from lexenrich.curation.telling import describe
from lexenrich.errors import InputError
from lexenrich.export.ewe.actions import translations
from lexenrich.export.net_changes import NetChanges
from lexenrich.export.selection import Obstacles, Selection
from lexenrich.records import Lexicon
from lexenrich.text import printable
from lexenrich.wordnet.inventory import Inventory

_WORDNETS = ("oewn", "ewn")
_NEAREST_EDITION = 2025  # to upstream's main branch
_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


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
    return ((edit.decisions[0], edit.obstacles[0]) for edit in translations(net, inventory) if edit.obstacles)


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
    for edit in translations(selection.net, inventory):
        yield from edit.notes


def write(selection: Selection, inventory: Inventory) -> Iterator[str]:
    net = selection.net
    yield _comment(f"Exported by lexenrich, for {net.base.lexicon.specifier}.")
    yield from map(_comment, notes(selection, inventory))
    for decision, reason in selection.left_out:
        yield _comment(f"Left out: {describe(selection.whole.view, decision)}: {reason}.")
    for edit in (edit for edit in translations(net, inventory) if edit.actions):
        first = edit.decisions[0]
        yield "\n" + _comment(f"{first.annotator} {edit.told}{' (unreviewed)' * first.unreviewed}.")
        for note in dict.fromkeys(d.note for d in edit.decisions if d.note):
            yield _comment(f"Note: {note}")
        for name, fields in edit.actions:
            yield f"- {name}:\n"
            yield from (f"    {field}: {_quoted(value)}\n" for field, value in fields.items())
    yield "\n- validate\n"


def _comment(text: str) -> str:
    """One line, with only the characters that YAML allows."""
    return "# " + _NOT_IN_YAML.sub("\ufffd", printable(text)) + "\n"


def _quoted(value: object) -> str:
    """As JSON, which is YAML with all text in quotes: its readers disagree on a bare `1e3` or `no`."""
    return _NOT_IN_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))
