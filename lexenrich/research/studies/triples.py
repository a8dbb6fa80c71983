"""Troponym, hypernym and adverb: from Algorithm 1 (section 4.1), or from a curator's decisions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lexenrich.errors import InputError
from lexenrich.records import Action, Relation, Verdict
from lexenrich.research.studies.results import Result, Row, Table
from lexenrich.store.decision import Decision
from lexenrich.wordnet.triples import Triple, extract_triples
from lexenrich.wordnet.view import View


@dataclass(frozen=True)
class Triples:
    view: View
    items: list[Triple]
    counts: dict[str, int]  # how many were left after each filter
    origin: str

    def troponym(self, triple: Triple) -> str:
        return self.view[triple.troponym].name.lower()


def from_definitions(view: View) -> Triples:
    """Nobody has read them: the thesis's 178, which were cleaned by hand, are not public."""
    triples, counts = extract_triples(view)
    strict = [triple for triple in triples if triple.strict]
    if not strict:
        raise InputError(
            f"No definition in {view.lexicon.specifier} gives a manner triple. Choose another with --wordnet."
        )
    return Triples(view, strict, counts, f"uncleaned, from {view.lexicon.specifier}")


def from_decisions(view: View, decisions: Iterable[Decision]) -> Triples:
    """The accepted manner links. In a wordnet of another language, they stand under their English words."""
    adverbs: dict[tuple[str, str], dict[str, None]] = {}
    for decision in decisions:
        edit = decision.edit
        if (edit.relation, edit.action, decision.verdict) != (Relation.MANNER, Action.ADD, Verdict.ACCEPT):
            continue
        ends = edit.source, edit.hypernym or "", edit.target or ""
        # A link that is in conflict is in force, but not in the view.
        if all(id in view and view[id].members for id in ends) and ends[2] in view[ends[0]].linked(
            "in_manner"
        ):
            adverb = view[ends[2]]
            word = edit.lemma if edit.lemma in adverb.members else adverb.name
            adverbs.setdefault(ends[:2], {})[word.lower()] = None
    triples = [
        Triple(*ends, view[ends[1]].name.lower(), tuple(words), True) for ends, words in adverbs.items()
    ]
    if not triples:
        raise InputError("The project has no accepted manner link. Accept some, or leave out --accepted.")
    return Triples(view, triples, {"accepted in the project": len(triples)}, "accepted in the project")


def run(triples: Triples) -> Iterator[Result]:
    view = triples.view
    left = [{"filter": name, "left": count} for name, count in triples.counts.items()]
    yield Table("filters", f"Pairs left after each filter ({triples.origin})", left)

    counts = Counter(adverb for triple in triples.items for adverb in triple.adverbs)
    rows: list[Row] = [{"adverb": adverb, "triples": count} for adverb, count in counts.most_common()]
    once = sum(count == 1 for count in counts.values())
    yield Table("adverbs", f"{len(counts)} adverbs, of which {once} occur once", rows, rows[:10])

    rows = [
        {
            "troponym": triples.troponym(triple),
            "hypernym": triple.verb,
            "adverbs": ", ".join(triple.adverbs),
            "troponym_synset": triple.troponym,
            "hypernym_synset": triple.hypernym,
            "definition": view[triple.troponym].definition,
            "examples": " | ".join(view[triple.troponym].examples),
        }
        for triple in triples.items
    ]
    yield Table("list", "The triples", rows, [])
