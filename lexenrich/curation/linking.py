"""Any WN-LMF relation, between two synsets or between two senses."""

from collections.abc import Iterator, Set
from dataclasses import replace
from difflib import get_close_matches

from lexenrich.curation import naming, stock
from lexenrich.errors import InputError, NotFoundError, RuleError
from lexenrich.languages import LANGUAGES, get_language
from lexenrich.links import INVERSE, SENSE_INVERSE, SENSE_RELATIONS, SYNSET_RELATIONS
from lexenrich.records import POS_NAMES, Action, Aspect, Edit, Relation, Synset, lemma_key
from lexenrich.rules import holds
from lexenrich.wordnet.view import View

Lemmas = tuple[str | None, str | None]

_LINKS = frozenset((*SYNSET_RELATIONS, *SENSE_RELATIONS))
_SUBJECTS = _LINKS.union(Relation, Aspect)


def relation_named(name: str) -> str:
    """The WN-LMF name of a link, however it was typed."""
    kind = _known(name, _LINKS | {Relation.MANNER})
    return "in_manner" if kind == Relation.MANNER else kind


def subject_named(name: str) -> str:
    """Anything that a decision can be about: a suggested relation, an aspect or a WN-LMF relation."""
    kind = _known(name, _SUBJECTS)
    return Edit(Action.ADD, Relation.MANNER if kind == "in_manner" else kind, "").relation


def _known(name: str, known: Set[str]) -> str:
    words = name.lower().replace("-", " ").replace("_", " ").split()
    if (kind := "_".join(words)) in known:
        return kind
    # "part of" and "part meronym" look like other names, but share their telling word with mero_part.
    stems = {word[:4] for word in words if len(word) > 3}
    sharing = [other for other in sorted(known) if stems and stems <= {x[:4] for x in other.split("_")}]
    close = get_close_matches(kind, known, cutoff=0.8) or sharing[:3] or get_close_matches(kind, known)
    remedy = f"Did you mean {' or '.join(close)}?" if close else "Use one such as hypernym or mero_part."
    raise InputError(f"{name!r} is no relation. {remedy}")


def link(view: View, synset: str, relation: str, target: str, lemmas: Lemmas = (None, None)) -> Edit:
    """The edit that adds a link. It joins senses if a member is named, or if only senses take the relation.

    A member that is not named is the synset's first.
    """
    source, other, kind = view.resolve(synset), view.resolve(target), relation_named(relation)
    if not any(lemmas) and kind in SYNSET_RELATIONS and kind != Relation.ANTONYM:
        if kind == "manner_of":
            source, other, kind = other, source, "in_manner"
        if kind == "in_manner":
            return naming.addition(view, source.id, Relation.MANNER, other.id)
        return Edit(Action.ADD, kind, source.id, other.id, other.name)
    if kind not in SENSE_RELATIONS:
        raise InputError(f"{kind} joins whole synsets, not words. Name no member.")
    ends = naming.linked_member(other, lemmas[1]), naming.linked_member(source, lemmas[0])
    return Edit(Action.ADD, kind, source.id, other.id, *ends)


def unlink(view: View, synset: str, relation: str, target: str, lemmas: Lemmas = (None, None)) -> list[Edit]:
    """The edits that take a link out. With no member named, it is the synsets' own, or else their senses'."""
    source, kind = view.resolve(synset), relation_named(relation)
    present = [
        replace(edit, action=Action.REMOVE)
        for edit in links_of(view, source)
        if edit.link == kind and _joins(edit, lemmas)
    ]
    other = naming.among(view, target, {edit.target or "" for edit in present})
    if found := [edit for edit in present if other and edit.target == other.id]:
        return [_forwards(view, edit) for edit in [e for e in found if not e.source_lemma] or found]
    named = f'"{other.name}" ({other.id})' if other else f'"{target}"'
    listed = ", ".join(f'"{edit.lemma}" ({edit.target})' for edit in present[:5]) or "none"
    raise NotFoundError(f'"{lemmas[0] or source.name}" has no {relation} {named}. It has: {listed}.')


def links_of(view: View, synset: Synset) -> list[Edit]:
    """Each link of a synset and of its senses, as the edit that would add it.

    A link that the wordnet states only from its other end is listed under the name of its inverse.
    """
    id = synset.id
    joined, by_sense = dict.fromkeys(synset.relations), dict.fromkeys(map(tuple, synset.sense_links))
    for other in (view[other] for other in synset.incoming if other in view):
        joined |= {(INVERSE[k], other.id): None for k, to in other.relations if to == id and k in INVERSE}
        for x in (x for x in other.sense_links if x.target == id and x.kind in SENSE_INVERSE):
            by_sense[SENSE_INVERSE[x.kind], x.target_lemma, other.id, x.lemma] = None
    return [
        *(
            Edit(Action.ADD, Relation.MANNER if k == "in_manner" else k, id, to, view[to].name)
            for k, to in joined
        ),
        *(Edit(Action.ADD, kind, id, to, their, own) for kind, own, to, their in by_sense),
    ]


def links_into(view: View, synset: Synset) -> Iterator[Edit]:
    """The links that have no inverse, such as a pertainym, and that end at this synset."""
    for other in (view[id] for id in synset.incoming if id in view and id != synset.id):
        for edit in links_of(view, other):
            if edit.target == synset.id and edit.link not in (
                SENSE_INVERSE if edit.source_lemma else INVERSE
            ):
                yield edit


def label(view: View, synset: str, word: str, name: str, remove: bool = False) -> list[Edit]:
    """The link from a sense to the region or the usage that a label stands for.

    Such a link joins two words, so a Portuguese wordnet that has none for the usage is first given one.
    """
    kind, noun, meaning = _meaning_of(view, name)
    if remove:
        return unlink(view, synset, kind, meaning.id, (word, None))
    edits = []
    if not meaning.members and view.language == "pt" and noun in stock.USAGES_IN_PORTUGUESE:
        edits = [Edit(Action.ADD, Relation.SYNONYM, meaning.id, None, stock.USAGES_IN_PORTUGUESE[noun])]
    view = view.apply(edits)
    edit = link(view, synset, kind, meaning.id, (word, None))
    naming.require_fit(view, edit)
    require_new(view, edit)
    return [*edits, edit]


def _meaning_of(view: View, name: str) -> tuple[str, str, Synset]:
    """A label's relation, its English noun, and that noun's first sense in just that spelling."""
    known = next((label for label in stock.LABELS if lemma_key(label) == lemma_key(name)), None)
    if known is None:
        raise InputError(f"{name!r} is no label. Use one of {', '.join(stock.LABELS)}, or link the sense.")
    for kind, noun in filter(None, [stock.DIALECTS.get(known), stock.LABELS[known]]):
        for id in view.english.senses(noun, "n"):
            if noun in view.english[id].members:
                return kind, noun, view[id]
    raise NotFoundError(f'{view.lexicon.specifier} has no synset for "{noun}". Link the sense by {kind}.')


def derivations(view: View, synset: str, word: str | None = None) -> list[Edit]:
    """The derivation links that regular morphology suggests for a member, likeliest first.

    Of each related word's senses, those whose definition shares most words with this one come first.
    """
    source = view.resolve(synset)
    if view.language not in LANGUAGES or not source.members:
        return []
    language, member = get_language(view.language, view.knows), naming.linked_member(source, word)

    def content(synset: Synset) -> set[str]:
        words = lemma_key(" ".join((synset.gloss, *synset.members))).split()
        return {word[:5] for word in words if not language.is_function_word(word)}

    key = lemma_key(member)
    found: dict[Edit, int] = {}
    for pos in (pos for pos in POS_NAMES if pos != source.pos):
        # The word may also be a form of the other, as the noun "swimming" is, or be spelt just like it.
        for form in (*language.derivations(key, source.pos, pos), *language.lemmas(key, pos)):
            for spelling in dict.fromkeys([form, form.replace("-", " "), form.replace(" ", "-")]):
                for other in map(view.__getitem__, view.senses(spelling, pos)):
                    edit = Edit(
                        Action.ADD, "derivation", source.id, other.id, naming.member(other, spelling), member
                    )
                    found[edit] = len(content(source) & content(other))
    return sorted((edit for edit in found if not holds(view, edit)), key=lambda edit: -found[edit])


def require_new(view: View, edit: Edit) -> None:
    if holds(view, edit):
        name = edit.source_lemma or view[edit.source].name
        raise RuleError(f'"{name}" already has the {edit.relation} "{edit.lemma}". There is nothing to add.')


def _joins(edit: Edit, lemmas: Lemmas) -> bool:
    own = edit.source_lemma, edit.lemma if edit.source_lemma else ""
    return all(lemma_key(asked) == lemma_key(word) for asked, word in zip(lemmas, own, strict=True) if asked)


def _forwards(view: View, edit: Edit) -> Edit:
    """A manner is one item, and always stated from its verb."""
    if edit.link != "manner_of":
        return edit
    return Edit(edit.action, Relation.MANNER, edit.target or "", edit.source, view[edit.source].name)
