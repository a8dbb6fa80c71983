"""Faults that show without any model, each with one definite edit that mends it.

A score is the share of such edits that a model, reading them one by one, would have accepted in
oewn:2024 and omw-pt:2.0. The counts are beside each; one more of each verdict tempers the small ones.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from lexenrich.records import Relation, Synset, lemma_key
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.rules.hierarchy import leading_to
from lexenrich.wordnet.view import View


def _share(accepted: int, read: int) -> float:
    return round((accepted + 1) / (read + 2), 2)


_SHORT_CUT = _share(30, 32)
_LONG_SHORT_CUT = _share(33, 36)
_COPY_WITH_A_COMMON_WORD = _share(4, 5)
_COPY_IN_THE_SAME_PLACE = _share(7, 13)
_COPY_ELSEWHERE = _share(8, 35)  # most of these need a better definition instead
_REPEATED_CLAUSE = _share(3, 3)
_DOUBLED_WORDS = _share(10, 10)
_STRAY_PUNCTUATION = _share(21, 21)

# One word twice is often right ("sets in in", "large large-footed"), so only these are taken.
_DOUBLED = re.compile(
    r"(?<![\w-])(an?|the|of|to|who|which|and|or|being|um|uma|de|que|[a-z]+(?: [a-z]+){1,4}) \1(?![\w-])"
)
_MEANT_TWICE = re.compile(r"\b(?:and|or|per|by|e|ou|por)\b| to$|^to (?!the)")


class PlainChecks:
    name = "plain checks"
    kinds = (Kind.REDUNDANT_PARENT, Kind.SAME_DEFINITION, Kind.MALFORMED_DEFINITION)
    relation = None

    def __init__(self) -> None:
        self._sharers: dict[tuple[str, str], list[str]] | None = None

    def tasks(self, view: View) -> Iterable[tuple[float, str]]:
        """They cost next to nothing, so all are done first."""
        return ((1.0, id) for id in view.ids() if self._edits(view, view.snapshot.decode(id)))

    def takes(self, view: View, synset: str) -> bool:
        return True

    def score(self, view: View, tasks: Sequence[str]) -> Iterator[list[ProposedEdit]]:
        return (self._edits(view, view[id]) for id in tasks)

    def _edits(self, view: View, synset: Synset) -> list[ProposedEdit]:
        return [*_redundant_parents(view, synset), *_mended_definition(synset), *self._merger(view, synset)]

    def _merger(self, view: View, synset: Synset) -> Iterator[ProposedEdit]:
        """Three or more with one definition are a family, such as the genera of a fish, and no copies."""
        sharers = self._sharing(view).get(definition_key(synset), [])
        if len(sharers) != 2 or synset.id not in sharers or not all(id in view for id in sharers):
            return
        other = view[next(id for id in sharers if id != synset.id)]
        if definition_key(other) != definition_key(synset) or _weight(other) < _weight(synset):
            return
        if judged := _chance_of_merging(view, synset, other):
            yield ProposedEdit(
                Kind.SAME_DEFINITION, synset.id, None, "remove", other.name, other.id, (), *judged
            )

    def _sharing(self, view: View) -> dict[tuple[str, str], list[str]]:
        """The installed synsets that have each definition, where more than one has it."""
        if self._sharers is None:
            owners = defaultdict(list)
            for synset in map(view.snapshot.decode, view.snapshot.ids):
                if synset.definition:
                    owners[definition_key(synset)].append(synset.id)
            self._sharers = {key: ids for key, ids in owners.items() if len(ids) > 1}
        return self._sharers


def definition_key(synset: Synset) -> tuple[str, str]:
    return synset.pos, synset.definition.lower().strip(" .;:")


def _weight(synset: Synset) -> tuple[int, int, str]:
    """The synset with more links and words is the one to keep."""
    return sum(map(len, synset.links.values())) + len(synset.sense_links), len(synset.members), synset.id


def _chance_of_merging(view: View, first: Synset, second: Synset) -> tuple[float, str] | None:
    """With the reason. Two different names, or two opposites, are never one concept."""
    if set(map(lemma_key, first.members)) & set(map(lemma_key, second.members)):
        return _COPY_WITH_A_COMMON_WORD, "They have the same definition, and a word in common."
    named = first.name[:1].isupper() or second.name[:1].isupper()
    if named or any(link.target == second.id for link in first.antonyms):
        return None
    here, there = ({*view.parents(each.id), *each.linked("similar")} for each in (first, second))
    if here and here == there and len(first.definition.split()) > 2:
        return _COPY_IN_THE_SAME_PLACE, "They have the same definition, and the same place in the hierarchy."
    return _COPY_ELSEWHERE, "They have the same definition. If they differ, reword one instead."


def _redundant_parents(view: View, synset: Synset) -> Iterator[ProposedEdit]:
    parents = synset.linked("hypernym")
    for parent in parents if len(parents) > 1 else ():
        routes = [id for id in leading_to(view, synset.id, parent) if id not in view.ancestors(parent)]
        if routes:
            above, middle = view[parent].name, view[routes[0]].name
            score = _SHORT_CUT if parent in view.hypernyms(routes[0]) else _LONG_SHORT_CUT
            why = f"It is a kind of “{middle}”, which is already a kind of “{above}”."
            yield ProposedEdit(
                Kind.REDUNDANT_PARENT, synset.id, Relation.HYPERNYM, "remove", above, parent, (), score, why
            )


def _mended_definition(synset: Synset) -> Iterator[ProposedEdit]:
    text, faults = synset.definition, []
    clauses = [clause.strip() for clause in text.split(";") if clause.strip()]
    if len(set(clauses)) < len(clauses):
        text = "; ".join(dict.fromkeys(clauses))
        faults.append((_REPEATED_CLAUSE, "The definition repeats itself."))
    if (doubled := _DOUBLED.search(text)) and not (" " in doubled[1] and _MEANT_TWICE.search(doubled[1])):
        text = text[: doubled.end(1)] + text[doubled.end() :]
        faults.append((_DOUBLED_WORDS, f"It says “{doubled[1]}” twice in a row."))
    if text.endswith((";", ":", ",")) and text.strip(";:, "):
        text = text.rstrip(";:, ")
        faults.append((_STRAY_PUNCTUATION, "It ends in a stray punctuation mark."))
    if faults:
        score, why = min(faults)
        yield ProposedEdit(
            Kind.MALFORMED_DEFINITION, synset.id, None, "rename", score=score, why=why, definition=text
        )
