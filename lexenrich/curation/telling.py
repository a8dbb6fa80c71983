"""Decisions in plain words: what each did, and what went with it."""

from collections.abc import Sequence
from dataclasses import replace

from lexenrich.curation.linking import links_into, links_of
from lexenrich.curation.replay import MOVING, RETIRING, taken_sense
from lexenrich.records import POS_NAMES, Action, Aspect, Edit, Relation, Synset, Verdict
from lexenrich.rules import holds
from lexenrich.store.decision import Decision, is_mark, item_of, link_of
from lexenrich.wordnet.view import View

_VERDICTS = {Verdict.REJECT: "rejected", Verdict.SKIP: "skipped", Verdict.CONFIRM: "confirmed"}
_ROLES = {"hyponym": "a kind of", "instance_hyponym": "an instance of", "similar": "a satellite of"}


def describe(view: View, decision: Decision) -> str:
    """One row, as a curator would say it: `added "hound" as a synonym of "dog"`."""
    edit, verdict = decision.edit, decision.verdict
    if is_mark(edit):
        name = _name(view, edit.source)
        if verdict is Verdict.GAP:
            return f"marked {name} as a concept that the language has no word for"
        what = f"the {'members' if edit.relation is Relation.SYNONYM else f'{edit.relation}s'} of {name}"
        return (
            f"left {what} for later"
            if verdict is Verdict.SKIP
            else f"confirmed that {what} are fine as they are"
        )
    done, doing, what = _phrase(view, edit)
    if verdict is Verdict.ACCEPT:
        return f"{done} {what}"
    if edit.action is Action.REMOVE and decision.wants:
        return f"kept {what}"
    plain = edit.action in (Action.ADD, Action.CREATE)
    return f"{_VERDICTS.get(verdict, verdict)} {what if plain else f'{doing} {what}'}"


def tell(view: View, rows: Sequence[Decision], whole: bool = False) -> str:
    """What a group did, in one sentence with no capital or full stop. Unless `whole`, it is kept short."""
    if not rows:
        return "decided nothing"
    lead, rest = rows[0], rows[1:]
    if len(units := {row.unit for row in rows}) > 1 and lead.unreviewed:
        return f"accepted {len(units):,} edits in bulk, unreviewed"
    if len(rows) > 3 and all(row.verdict is lead.verdict is not Verdict.ACCEPT for row in rows):
        return f"{describe(view, lead)}, and {len(rest):,} more"
    sentence, told = _gist(view, rows)
    rest = [row for row in rest if row.edit not in told]
    if len(rest) > 2 and not whole:
        return f"{sentence}; {describe(view, rest[0])}; and {len(rest) - 1:,} more changes"
    return "; ".join([sentence, *(describe(view, row) for row in rest)])


def headline(view: View, rows: Sequence[Decision]) -> str:
    """What a group is for, without the rest of what it did."""
    return _gist(view, rows)[0]


def _gist(view: View, rows: Sequence[Decision]) -> tuple[str, list[Edit]]:
    """The sentence for the first row with those of the others that are only its means, and their edits."""
    edit, plain = rows[0].edit, describe(view, rows[0])
    others = [row.edit for row in rows[1:] if row.verdict is rows[0].verdict is Verdict.ACCEPT]
    removed = {link_of(e): e for e in others if e.action is Action.REMOVE and link_of(e)}
    if edit.action is Action.CREATE:
        for lower in (e for e in others if e.target == edit.target and (e.source, edit.source) in removed):
            between = f"{_name(view, edit.source)} and {_name(view, lower.source, edit.lemma)}"
            if lower.relation is Relation.HYPERNYM:
                means = [lower, removed[lower.source, edit.source]]
                return f'inserted "{edit.lemma}" between {between}', means
        if moved := [e for e in others if e.action is Action.TRANSFER]:
            words = _listed([f'"{e.lemma}"' for e in moved])
            old = _name(view, moved[0].source, edit.lemma)
            filed = [e for e in others if e.relation is Aspect.LEXFILE]
            return f'split {words} off {old}, as "{edit.definition}"', moved + filed
    if (joined := link_of(edit)) and (joined[1], joined[0]) in removed:
        return f"{plain}, and not the other way round", [removed[joined[1], joined[0]]]
    if replaced := [e for e in others if _is_replaced(edit, e)]:
        old_names = [
            _name(view, x[1]) if (x := link_of(e)) else f'"{e.example or e.lemma}"' for e in replaced
        ]
        return f"{plain}, in place of {_listed(old_names)}", replaced
    return plain, []


def losses(before: View, rows: Sequence[Decision]) -> list[Edit]:
    """The links that go with these accepted edits, which no row of theirs was asked for by name."""
    view, lost = before.scratch(), {}
    for edit in (row.edit for row in rows if row.verdict is Verdict.ACCEPT):
        sense = taken_sense(edit)
        takes = (sense or edit.action in RETIRING) and edit.source in view
        synset = view[edit.source] if takes else Synset(edit.source, "")
        links = [*links_of(view, synset), *links_into(view, synset)]
        view.make(edit)
        for link in (link for link in links if not sense or sense in link.senses):
            if not holds(view, _carried(link, edit)):
                lost[item_of(link)] = replace(link, action=Action.REMOVE)
    return list(lost.values())


def describe_link(view: View, edit: Edit) -> str:
    """`the derivation link from "automobile" to "automobilist"`."""
    start = f'"{edit.source_lemma}"' if edit.source_lemma else _name(view, edit.source)
    return f'the {edit.relation} link from {start} to "{edit.lemma}"'


def _carried(link: Edit, edit: Edit) -> Edit:
    """The link as it is once `edit` has moved one of its ends."""
    if edit.action is Action.MERGE:
        source, target = (edit.target if id == edit.source else id for id in (link.source, link.target))
        return replace(link, source=source or "", target=target)
    if edit.action in MOVING:
        old, new = edit.senses
        start, end = (new if sense == old else sense for sense in link.senses)
        return replace(
            link, source=start.synset, source_lemma=start.lemma, target=end.synset, lemma=end.lemma
        )
    return link


def _phrase(view: View, edit: Edit) -> tuple[str, str, str]:
    """The verb as done and as doing, and what it is done to."""
    word, target = f'"{edit.lemma}"', edit.target or ""
    name = _name(view, edit.source, edit.lemma if edit.relation is Relation.SYNONYM else "")
    match edit.action, edit.relation:
        case Action.CREATE, _:
            role = _ROLES.get(edit.relation, f"the {edit.relation} of")
            what = f"{word} as {role} {name}" if edit.link else f"the {POS_NAMES.get(edit.pos)} {word}"
            return "created", "creating", what
        case Action.RENAME, _:
            return "respelt", "respelling", f'"{edit.source_lemma}" as {word}'
        case Action.TRANSFER, _:
            return "moved", "moving", f"{word} from {name} to {_name(view, target, edit.lemma)}"
        case Action.MERGE, _:
            return "merged", "merging", f"{word} ({edit.source}) into {_name(view, target)} ({target})"
        case Action.DELETE, _:
            return "deleted", "deleting", f"{word} ({edit.source})"
        case _, Aspect.DEFINITION:
            had_one = edit.source in view.snapshot.rows and view.snapshot.read(edit.source).definition
            verbs = ("redefined", "redefining") if had_one else ("defined", "defining")
            return *verbs, f'{name} as "{edit.definition}"'
        case _, Aspect.LEXFILE:
            return "filed", "filing", f"{name} under {edit.values[0]}"
        case _, Aspect.ORDER:
            return "ordered", "ordering", f"the members as {', '.join(edit.values)}"
        case _, Aspect.FRAMES:
            frames = _listed([f'"{frame}"' for frame in edit.values])
            given = f"the frame{'s' * (len(edit.values) > 1)} {frames}" if frames else "no frame"
            return "gave", "giving", f"{word} {given}"
    if edit.relation is Aspect.EXAMPLE:
        what = f'"{edit.example}" as an example of {name}'
    elif edit.relation is Relation.SYNONYM and _is_only_word(view, edit):
        what = f"{word} as a word for {name}"
    elif isinstance(edit.relation, Relation):
        article = "an" if edit.relation[0] in "aeiou" else "a"
        owner = f'"{edit.source_lemma}"' if edit.source_lemma else name
        what = f"{word if edit.lemma else _name(view, target)} as {article} {edit.relation} of {owner}"
    else:
        what = describe_link(view, edit)
    return ("removed", "removing", what) if edit.action is Action.REMOVE else ("added", "adding", what)


def _name(view: View, id: str, besides: str = "") -> str:
    """A word for a synset, even one that is gone; where it can be, not the word that an edit is about."""
    synset = (
        view[id] if id in view else view.snapshot.read(id) if id in view.snapshot.rows else Synset(id, "")
    )
    word = next((m for m in (*synset.members, *synset.english) if m != besides), None)
    return f'"{word}"' if word else id


def _is_only_word(view: View, edit: Edit) -> bool:
    """Whether a concept has no other word but its English ones, of which this one is no synonym."""
    synset = view[edit.source] if edit.source in view else Synset(edit.source, "")
    return bool(synset.english) and set(synset.members) <= {edit.lemma}


def _is_replaced(edit: Edit, other: Edit) -> bool:
    if edit.action is not Action.ADD or other.action is not Action.REMOVE:
        return False
    if (new := link_of(edit)) and (old := link_of(other)):
        return new[0] == old[0]
    return (edit.source, edit.relation) == (other.source, other.relation)


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
