"""How a page looks: the synset's card, the relation tabs, the rows, and the detail of one row."""

import sys
from collections.abc import Iterator

from textual.content import Content

from lexenrich.records import POS_NAMES, Relation, Verdict
from lexenrich.store.decision import is_mark, link_of
from lexenrich.suggestions import Evidence
from lexenrich.tui import keys
from lexenrich.tui.display import lines, synsets
from lexenrich.tui.display.lines import ACCENT, BAD, BLANK, CAUTION, GOOD, QUIET, WORD, line, percent, wrap
from lexenrich.tui.workbench import relations
from lexenrich.tui.workbench.evidence import all_evidence, gist
from lexenrich.tui.workbench.page import Page
from lexenrich.tui.workbench.row import Row, Status

_DOUBTFUL = 0.5  # from this chance on, a row shows its doubt without the cursor being on it
_UNATTESTED = "not attested in any wordnet, dictionary or frequency list"
_TIGHT = 16  # lines
_TONES = {Status.ACCEPTED: GOOD, Status.REJECTED: BAD, Status.REMOVED: BAD, Status.SKIPPED: CAUTION}
_MARKS = {
    Verdict.CONFIRM: "✓ Fine as it is",
    Verdict.SKIP: "» Skipped for now",
    Verdict.GAP: "∅ No word for this",
}


def card(page: Page, width: int, tight: bool) -> list[Content]:
    synset, candidate = page.synset, page.row.candidate if page.row else None
    genus = candidate.evidence.span if candidate else None
    drawn = synsets.card(page.view, synset, width, page.name, tight=tight, genus=genus)
    if remarks := _remarks(page):
        drawn += wrap(line((" · ".join(remarks), CAUTION)), width, 1 if tight else 3)
    if page.conflicts:
        sides = "; ".join(f"{d.annotator}: {page.project.tell([d])}" for d in page.conflicts[0])
        drawn += wrap(line((f"! Conflict (C resolves it). {sides}", BAD)), width, 2)
    return drawn


def tabs(page: Page, width: int) -> list[Content]:
    """In the fullest form that fits."""
    counts = [len(relations.links(page.view, page.synset, relation)) for relation in Relation]

    def tab(number: int, relation: Relation, count: str, padding: str) -> Content:
        if relation is page.query.relation:
            style = "bold reverse $text-primary"
        else:
            style = "" if page.synset.pos in relation.parts_of_speech else "strike $foreground 40%"
        label = f"{padding}{number + 1} {relation.capitalize()}{count if counts[number] else ''}{padding}"
        return lines.clickable(line((label, style)), f"command('relation', '{relation}')")

    for count, padding, gap in (" ({})", " ", ""), ("({})", "", "  "), ("({})", "", " "), ("", "", " "):
        drawn = Content(gap).join(tab(n, r, count.format(counts[n]), padding) for n, r in enumerate(Relation))
        if drawn.cell_length <= width:
            break
    return [drawn]


def question(page: Page, width: int, indexed: bool) -> list[Content]:
    asked = relations.question(page.view, page.synset, page.query.relation, page.name, page.parent)
    aside = ""
    if page.ranked and page.ranked.provisional:
        aside = "index ready: ctrl+r ranks again" if indexed else "provisional: improves with the index"
    return [lines.rule(line(("Suggested: ", QUIET), asked), width, line((aside, CAUTION)))]


def fold(page: Page) -> Content:
    """The line that stands for the suggestions which are not listed."""
    lead = "Nothing likely is missing here.  " if page.folded and not page.suggested else ""
    told = f" unfolds the unlikely ({len(page.unlisted)})" if page.folded else " shows more"
    return lines.clickable(line("  ", lead, ("+", ACCENT), (told, QUIET)), "command('more')")


def row_text(page: Page, row: Row, tall: bool) -> Content:
    edit, view = row.edit, page.view
    score = percent(row.candidate.score) if row.candidate else ""
    prefix = line(("now " if row.today else "", QUIET), f"{score:>4}  ")
    if edit.target:
        title = synsets.words(view[edit.target], edit.lemma, sys.maxsize if tall else synsets.WORDS_IN_A_ROW)
        gloss = line((view[edit.target].gloss, QUIET))
    elif _is_unattested(row):
        title, gloss = line((f"*{edit.lemma}", "italic")), line((_UNATTESTED, CAUTION))
    else:
        title, gloss = line((edit.lemma, WORD)), line(("" if row.today else _standing(page, row), QUIET))
    if edit.source_lemma:
        title = line((f"{edit.source_lemma} ↔ ", QUIET), title)
    if row.status in (Status.REJECTED, Status.REMOVED, Status.RULED_OUT):
        title = title.stylize("strike")
    elif row.doubt and row.doubt.chance >= _DOUBTFUL:
        doubt = " → ".join(filter(None, (percent(row.doubt.chance), _correction(page, row))))
        gloss = line((f"? {doubt}  ", CAUTION), gloss or (row.doubt.reason, QUIET))
    status = line((f"{row.status.value}  ", _TONES.get(row.status, QUIET))) if row.status.value else BLANK
    if row.marked:
        status = line(("* to be replaced  ", CAUTION))
    lead = line(prefix, status, "✎ " if row.decision and row.decision.note else "")
    if tall:
        return Content("\n").join([line(lead, title), line(" " * prefix.cell_length, gloss)])
    return line(lead, title, "  ", gloss)


def detail(page: Page, width: int, height: int = sys.maxsize) -> list[Content]:
    """The sense under the cursor and the evidence for it, cut to `height` with a pointer to the rest."""
    row, view = page.row, page.view
    if row is None or height < 2:
        return []
    tight = height <= _TIGHT
    edit, senses = row.edit, page.senses(row)
    place = BLANK
    if len(senses) > 1:
        keyed = "o" if row.today else "← →"
        place = line((f"sense {senses.index(edit.target) + 1} of {len(senses)}  {keyed}", ACCENT))
    if edit.target:
        title, *body = synsets.card(view, view[edit.target], width, edit.lemma, tight=tight)
    else:
        title, body = line((edit.lemma, WORD)), _other_senses(page, row, width, tight)
    warnings = [part for text in _warnings(page, row) for part in wrap(text, width, 2 if tight else None)]
    more = lines.hints(keys.pick(keys.LOOK, "evidence"), width)
    evidence = row.candidate.evidence if row.candidate else Evidence()
    if tight:
        # The sense gives way to what was found about it, but keeps its definition.
        spare = height - 1 - len(warnings) - max(len(evidence.findings), 1)
        body = body[: max(spare, 2 if edit.target else 1)]
        told = gist(evidence, edit.lemma, width, 2 if spare > len(body) else 1)
        *drawn, last = [lines.rule(title, width, place), *body, *warnings, *told][:height]
        return [*drawn, lines.spread(last, more, width)]
    drawn = [title, *body, *wrap(place, width), *warnings]
    drawn += all_evidence(view, evidence, page.name, edit.lemma, width)
    if len(drawn) > height:
        return [*drawn[: height - 1], lines.spread(drawn[height - 1], more, width)]
    return drawn


def hints(page: Page | None, in_a_queue: bool) -> list[str]:
    """The keys that matter for the row under the cursor, the most useful first."""
    if page is None:
        return ["best first", "search", "queues", "place", "history", "quit", "help"]
    row = page.row
    if row is None:
        acting = ["your own"]
    elif not row.today:
        acting = ["accept", "reject", "skip", *(["sense"] if len(page.senses(row)) > 1 else [])]
    elif row.status is Status.REMOVED:
        acting = []
    elif link_of(row.edit):
        acting = ["remove", "reverse", "insert"]
    else:
        acting = ["remove"] if row.edit.target else ["remove", "spelling", "mark"]
    first = ["resolve"] if page.conflicts else []
    whole = ["no word"] if not page.synset.members else ["fine"] if in_a_queue else []
    whole += ["next"] if in_a_queue else []
    listed = ["evidence", "reject rest", "move"] if row and not row.today else []
    usual = ["undo", "edit synset", "search", "your own", "best first", "queues"]
    rarer = [*listed, "note", "tree", "history", "quit", "help"]
    return list(dict.fromkeys(first + acting + whole + usual + rarer))


def _warnings(page: Page, row: Row) -> Iterator[Content]:
    if row.doubt and row.status is Status.OPEN:
        tone = CAUTION if row.doubt.chance >= _DOUBTFUL else QUIET
        better = f" e corrects it to “{_correction(page, row)}”." if _correction(page, row) else ""
        yield line((f"Doubt: {percent(row.doubt.chance)}.{better} {row.doubt.reason}", tone))
    if _is_unattested(row):
        yield line((f"This word is {_UNATTESTED}.", CAUTION))
    if row.replaces:
        names = ", ".join(f"“{page.view[id].name}”" for id in row.replaces)
        yield line((f"Only in place of {names}.", CAUTION))
    if row.decision and row.decision.note:
        yield line(("✎ ", CAUTION), row.decision.note)
    if not (row.candidate or row.today):
        yield line(("The ranker has not scored this one.", QUIET))


def _is_unattested(row: Row) -> bool:
    return row.candidate is not None and not row.candidate.attested


def _correction(page: Page, row: Row) -> str:
    """The better spelling, or the name of the better parent."""
    correction = row.doubt.correction if row.doubt else ""
    if not row.edit.target:
        return correction
    return page.view[correction].name if correction in page.view else ""


def _remarks(page: Page) -> list[str]:
    synset = page.synset
    marks = [d for d in page.decisions if is_mark(d.edit) and d.edit.relation is page.query.relation]
    remarks = [
        _MARKS[d.verdict]
        + (f", says {d.annotator}" if d.annotator != page.project.annotator else "")
        + (f": {d.note}" if d.note else "")
        for d in marks
        if d.verdict is not Verdict.GAP or not synset.members
    ]
    if not synset.members and not remarks:
        remarks.append("No words in this language yet" if synset.lexicalized else _MARKS[Verdict.GAP])
    if not synset.gloss and synset.id not in page.project.base:
        remarks.append("A draft until it has a definition: press d")
    if classes := synset.linked("instance_hypernym"):
        remarks.append(f"An instance of “{page.view[classes[0]].name}”")
    return remarks


def _standing(page: Page, row: Row) -> str:
    """What the wordnet already knows of a bare word."""
    if row.is_new_word:
        return "as a new synset"
    others = page.other_senses(row.edit.lemma)
    if others and others[0].pos == page.synset.pos:
        return f"also: {others[0].gloss}"
    article = "an" if page.synset.pos in "ar" else "a"
    return f"new as {article} {POS_NAMES[page.synset.pos]}" if others else "new to the wordnet"


def _other_senses(page: Page, row: Row, width: int, tight: bool) -> list[Content]:
    others = page.other_senses(row.edit.lemma)
    if not others:
        return [line(("No other synset has this word.", QUIET))]
    shown = others[: 3 if tight else 5]
    more = [] if tight or shown == others else [line((f"and {len(others) - len(shown)} more", QUIET))]
    return [*(synsets.other_sense(other).truncate(width, ellipsis=True) for other in shown), *more]
