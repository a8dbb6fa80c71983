"""How a sheet looks: the synset's card, the relation tabs, the rows, and the detail of one row."""

import sys

from textual.content import Content

from lexenrich.curation.naming import describe
from lexenrich.records import POS_NAMES, Relation, Verdict
from lexenrich.store.decision import is_mark
from lexenrich.tui import keys, lines
from lexenrich.tui.evidence import all_evidence, gist
from lexenrich.tui.lines import ACCENT, BAD, BLANK, CAUTION, GOOD, QUIET, WORD, line, percent, rule, wrap
from lexenrich.tui.row import Row, State, links
from lexenrich.tui.sheet import Sheet

_TIGHT = 6  # lines
_TONES = {State.ACCEPTED: GOOD, State.REJECTED: BAD, State.REMOVED: BAD, State.SKIPPED: CAUTION}
_MARKS = {
    Verdict.CONFIRM: "✓ Fine as it is",
    Verdict.SKIP: "» Skipped for now",
    Verdict.GAP: "∅ No word for this",
}


def card(sheet: Sheet, width: int, tight: bool) -> list[Content]:
    synset, candidate = sheet.synset, sheet.row.candidate if sheet.row else None
    genus = candidate.evidence.span if candidate else None
    drawn = lines.sense(sheet.view, synset, width, sheet.name, tight=tight, genus=genus)
    if remarks := _remarks(sheet):
        drawn += wrap(line((" · ".join(remarks), CAUTION)), width, 1 if tight else 3)
    if sheet.conflicts:
        sides = "; ".join(f"{d.annotator}: {describe(sheet.view, d)}" for d in sheet.conflicts)
        drawn += wrap(line((f"! Conflict (C resolves it). {sides}", BAD)), width, 2)
    return drawn


def tabs(sheet: Sheet, width: int) -> list[Content]:
    """In the fullest form that fits."""
    counts = [len(links(sheet.view, sheet.synset, relation)) for relation in Relation]

    def tab(number: int, relation: Relation, count: str, padding: str) -> Content:
        if relation is sheet.query.relation:
            style = "bold reverse $text-primary"
        else:
            style = "" if sheet.synset.pos in relation.parts_of_speech else "strike $foreground 40%"
        label = f"{padding}{number + 1} {relation.capitalize()}{count if counts[number] else ''}{padding}"
        return lines.clickable(line((label, style)), f"relation('{relation}')")

    for count, padding, gap in (" ({})", " ", ""), ("({})", "", "  "), ("({})", "", " "), ("", "", " "):
        drawn = Content(gap).join(tab(n, r, count.format(counts[n]), padding) for n, r in enumerate(Relation))
        if drawn.cell_length <= width:
            break
    return [drawn]


def question(sheet: Sheet, width: int, indexed: bool) -> list[Content]:
    name, above = sheet.name, sheet.manner_hypernym
    to = "to " if sheet.view.language == "en" else ""
    verb = sheet.view[above].name if above and above in sheet.view else "act"
    asked = {
        Relation.HYPERNYM: f"{name} is a kind of …",
        Relation.HYPONYM: f"… is a kind of {name}",
        Relation.SYNONYM: f"{'another' if sheet.synset.members else 'a'} word for {name} is …",
        Relation.ANTONYM: f"the opposite of {name} is …",
        Relation.MANNER: f"{to}{name} is {to}{verb} …",
    }[sheet.query.relation]
    aside = ""
    if sheet.ranked and sheet.ranked.provisional:
        aside = "index ready: ctrl+r ranks again" if indexed else "provisional: improves with the index"
    return [rule(line(("Suggested: ", QUIET), asked), width, line((aside, CAUTION)))]


def row_lines(sheet: Sheet, row: Row, tall: bool) -> list[Content]:
    edit, view = row.edit, sheet.view
    score = percent(row.candidate.score) if row.candidate else ""
    prefix = line(("now " if row.today else "", QUIET), f"{score:>4}  ")
    if edit.target:
        target = view[edit.target]
        title, gloss = lines.words(target, edit.lemma), target.gloss
    else:
        title, gloss = line((edit.lemma, WORD)), "" if row.today else _standing(sheet, row)
    if edit.source_lemma:
        title = line((f"{edit.source_lemma} ↔ ", QUIET), title)
    if row.state in (State.REJECTED, State.REMOVED, State.RULED_OUT):
        title = title.stylize("strike")
    state = line((f"{row.state.value}  ", _TONES.get(row.state, QUIET))) if row.state.value else BLANK
    if row.marked:
        state = line(("* to be replaced  ", CAUTION))
    noted = "✎ " if row.decision and row.decision.note else ""
    if tall:
        return [line(prefix, state, noted, title), line(" " * prefix.cell_length, (gloss, QUIET))]
    return [
        line(
            prefix, state, noted, title.truncate(34, ellipsis=True) if gloss else title, "  ", (gloss, QUIET)
        )
    ]


def detail(sheet: Sheet, width: int, height: int = sys.maxsize) -> list[Content]:
    """The sense under the cursor and the evidence for it, cut to `height` with a pointer to the rest."""
    row, view = sheet.row, sheet.view
    if row is None:
        return []
    tight = height <= _TIGHT
    edit, senses = row.edit, sheet.senses(row)
    place = BLANK
    if len(senses) > 1:
        keyed = "o" if row.today else "← →"
        place = line((f"sense {senses.index(edit.target) + 1} of {len(senses)}  {keyed}", ACCENT))
    if edit.target:
        title, *body = lines.sense(view, view[edit.target], width, edit.lemma, tight=tight)
    else:
        title, body = line((edit.lemma, WORD)), _other_senses(sheet, row, width, tight)
    drawn = [rule(title, width, place), *body] if tight else [title, *body, *wrap(place, width)]
    if row.replaces:
        names = ", ".join(f"“{view[id].name}”" for id in row.replaces)
        drawn += wrap(line((f"Only in place of {names}.", CAUTION)), width)
    if row.decision and row.decision.note:
        drawn += wrap(line(("✎ ", CAUTION), row.decision.note), width)
    more = lines.hints(keys.pick(keys.LOOK, "evidence"), width)
    if not row.candidate:
        drawn += [] if row.today else [line(("The ranker has not scored this one.", QUIET))]
    elif tight:
        told = gist(row.candidate.evidence, edit.lemma, width - more.cell_length - 1)
        *drawn, last = [*drawn[: height - 1], *told][:height]
        return [*drawn, lines.spread(last, more, width)]
    else:
        drawn += all_evidence(view, row.candidate.evidence, sheet.name, edit.lemma, width)
    if len(drawn) > height:
        return [*drawn[: height - 1], lines.spread(drawn[height - 1], more, width)]
    return drawn


def _remarks(sheet: Sheet) -> list[str]:
    synset = sheet.synset
    marks = [d for d in sheet.decisions if is_mark(d.edit) and d.edit.relation is sheet.query.relation]
    remarks = [
        _MARKS[d.verdict]
        + (f", says {d.annotator}" if d.annotator != sheet.project.annotator else "")
        + (f": {d.note}" if d.note else "")
        for d in marks
        if d.verdict is not Verdict.GAP or not synset.members
    ]
    if not synset.members and not remarks:
        remarks.append("No words in this language yet" if synset.lexicalized else _MARKS[Verdict.GAP])
    if not synset.gloss and synset.id not in sheet.project.base:
        remarks.append("A draft until it has a definition: press d")
    if classes := synset.linked("instance_hypernym"):
        remarks.append(f"An instance of “{sheet.view[classes[0]].name}”")
    return remarks


def _standing(sheet: Sheet, row: Row) -> str:
    """What the wordnet already knows of a bare word."""
    if row.is_new_word:
        return "as a new synset"
    others = sheet.other_senses(row.edit.lemma)
    if others and others[0].pos == sheet.synset.pos:
        return f"also: {others[0].gloss}"
    return (
        f"new as {'an' if sheet.synset.pos in 'ar' else 'a'} {POS_NAMES[sheet.synset.pos]}"
        if others
        else "new to the wordnet"
    )


def _other_senses(sheet: Sheet, row: Row, width: int, tight: bool) -> list[Content]:
    others = sheet.other_senses(row.edit.lemma)
    if not others:
        return [line(("No other synset has this word.", QUIET))]
    shown = others[: 3 if tight else 5]
    drawn = [
        part for s in shown for part in wrap(line((f"also {s.pos}  ", QUIET), lines.summary(s)), width, 1)
    ]
    return (
        drawn if tight or shown == others else [*drawn, line((f"and {len(others) - len(shown)} more", QUIET))]
    )
