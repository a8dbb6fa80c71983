"""The body of a pull request or an issue, in Markdown: each edit before and after, with its credit.

An edit that was accepted in bulk has one line, under the heading "Accepted in bulk".
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from lexenrich.curation.telling import describe, tell
from lexenrich.export.net_changes import NetChanges
from lexenrich.export.selection import Obstacles, Selection
from lexenrich.export.steps import Step, steps
from lexenrich.records import Synset
from lexenrich.store.decision import Decision, by_unit
from lexenrich.text import printable
from lexenrich.wordnet.difference import Fact, Kind
from lexenrich.wordnet.inventory import Inventory

_MARKUP = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|:(?=//|[\w+-]+:)|(?<=www)\.")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_REFERENCE = re.compile(r"[@#](?=\w)")
_GITHUB_LIMIT = 65_536  # characters in the body of a pull request
_NOTHING = "—"
_TABLE_HEAD = "| | Before | After |\n|---|---|---|\n"


def obstacles(net: NetChanges, inventory: Inventory) -> Obstacles:
    yield from ()


def notes(selection: Selection, inventory: Inventory) -> Iterator[str]:
    length = 0
    for piece in write(selection, inventory):
        if (length := length + len(piece)) > _GITHUB_LIMIT:
            yield f"GitHub takes {_GITHUB_LIMIT:,} characters in a pull request. This has more, so attach it."
            return


def write(selection: Selection, inventory: Inventory) -> Iterator[str]:
    net = selection.net
    backers = defaultdict(list)
    for decision in net.decisions:
        backers[_claim(decision)].append(decision)
    yield f"<!-- Exported by lexenrich -->\n# Edits to {_text(net.base.lexicon.specifier)}\n"
    if unreviewed := len({decision.unit for decision in net.decisions if decision.unreviewed}):
        yield f"\n**Unreviewed:** {unreviewed:,} of these were accepted in bulk, and nobody has read them.\n"
    numbers, in_bulk = count(1), defaultdict(list)
    for step in (step for step in steps(net.base, by_unit(net.decisions)) if step.difference):
        first, told = step.decisions[0], tell(step.named_view, step.decisions)
        told = _text(told[:1].upper() + told[1:])
        if first.unreviewed:
            score = "" if first.score is None else f" Score {first.score:.2f}."
            in_bulk[_credit(replace(first, score=None), ()), first.note].append(
                f"- {told}, in {_named(step.synset(first.edit.source))}.{score}\n"
            )
            continue
        yield f"\n## {next(numbers)}. {told}\n"
        yield from _synsets(step)
        for note in dict.fromkeys(decision.note for decision in step.decisions if decision.note):
            yield f"\n> Note: {_text(note)}\n"
        yield f"\n{_credit(first, backers[_claim(first)])}\n"
    for (credit, note), lines in in_bulk.items():  # they may be thousands, so each has only a line
        yield f"\n## Accepted in bulk\n\n{credit}\n\n" + f"> Note: {_text(note)}\n\n" * bool(note)
        yield from lines
    if selection.left_out:
        yield "\n## Left out\n\n"
    for decision, reason in selection.left_out:
        yield f"- {_text(describe(selection.whole.view, decision))}: {_text(reason)}\n"


def _synsets(step: Step) -> Iterator[str]:
    """A table for each synset that changed. A link is shown once, from the end that the edit names first."""
    links: dict[str, dict[str, tuple[list[Fact], list[Fact]]]] = defaultdict(
        lambda: defaultdict(lambda: ([], []))
    )
    made = [fact.source for fact in step.difference.added if fact.kind is Kind.SYNSET]
    named = [id for d in step.decisions for id in d.edit.synsets if id in step.after]
    order = {id: place for place, id in enumerate(dict.fromkeys([*made, *named, *step.after]))}
    for side, facts in enumerate((step.difference.removed, step.difference.added)):
        seen: set[Fact | None] = set()
        for link in sorted((fact for fact in facts if fact.target), key=lambda fact: order[fact.source]):
            if link not in seen:
                seen.add(link.inverse)
                links[link.source][link.kind][side].append(link)
    for id in order:
        rows = list(_rows(step.before[id], step.after[id]))
        for kind, sides in links[id].items():
            rows.append((_text(kind), *(_lines(_link(step, link) for link in side) for side in sides)))
        if rows:
            yield f"\n{_named(step.synset(id))}{_fate(step, id)}\n\n{_TABLE_HEAD}"
            yield from (f"| {' | '.join(row)} |\n" for row in rows)
    for new in step.difference.moved.values():
        if kept := [x for x in step.view[new.synset].sense_links if x.lemma == new.lemma]:
            listed = ", ".join(f'{x.kind} "{x.target_lemma}"' for x in kept)
            yield f"\nLinks that stay with the word: {_text(f'{new.lemma} has {listed}')}.\n"


def _fate(step: Step, id: str) -> str:
    if step.after[id]:
        return "" if step.before[id] else " — **new**"
    heir = step.heir(id)
    return f" — **merged into {_text(heir)}**" if heir else " — **deleted**"


def _rows(before: Synset | None, after: Synset | None) -> Iterator[tuple[str, ...]]:
    old, new = (_described(synset) if synset else {} for synset in (before, after))
    for name in new | old:
        if (pair := (old.get(name, _NOTHING), new.get(name, _NOTHING)))[0] != pair[1]:
            yield name, *pair


def _described(synset: Synset) -> dict[str, str]:
    no_word = _NOTHING if synset.lexicalized else "no word in this language"
    framed = (member for member in synset.members if synset.frames_of(member))
    return {
        "Members": _text(", ".join(synset.members)) or no_word,
        "Definition": _text(synset.definition) or _NOTHING,
        "Examples": _lines(map(_text, synset.examples)),
        "Frames": _lines(_text(f"{member}: {'; '.join(synset.frames_of(member))}") for member in framed),
        "Lexicographer file": _text(synset.lexfile) or _NOTHING,
    }


def _link(step: Step, link: Fact) -> str:
    words = _text(f"{link.lemma} → {link.target_lemma}, in ") if link.lemma else ""
    return words + _named(step.synset(link.target))


def _named(synset: Synset) -> str:
    words = ", ".join(synset.members) or f"[{', '.join(synset.english) or 'no words'}]"
    return f"**{_text(words)}** ({_text(synset.id)})" + (f": {_text(synset.gloss)}" if synset.gloss else "")


def _claim(decision: Decision) -> tuple[object, ...]:
    """The same for colleagues who made the same edit."""
    return decision.item, decision.wants, decision.edit.definition, decision.edit.values


def _credit(decision: Decision, backers: Sequence[Decision]) -> str:
    names = _text(", ".join(dict.fromkeys(d.annotator for d in (decision, *backers))))
    verb = "**Unreviewed:** accepted in bulk" if decision.unreviewed else "Decided"
    credit = f"{verb} by {names} on {decision.time[:10]}."
    if decision.typed or decision.score is None:
        return credit
    return (
        f"{credit} Suggested by {_text(decision.model or 'lexenrich')}, with a score of {decision.score:.2f}."
    )


def _lines(texts: Iterable[str]) -> str:
    return "<br>".join(texts) or _NOTHING


def _text(text: str) -> str:
    """Stays as typed: no emphasis, link, HTML or table cell, and no mention of a person or an issue."""
    plain = re.sub("[&<>]", lambda match: _ENTITIES[match[0]], printable(text))
    return _REFERENCE.sub(lambda match: f"{match[0]}\u2060", _MARKUP.sub(r"\\\g<0>", plain))
