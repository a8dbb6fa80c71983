"""Verbs whose definition says how their hypernym is done."""

from lexenrich.evidence.resources import Resources
from lexenrich.screening import highest
from lexenrich.wordnet.triples import extract_triples
from lexenrich.wordnet.view import View


def screen(resources: Resources, view: View) -> dict[str, float]:
    def promises(troponym: str, hypernym: str, strict: bool) -> float:
        if not (view[troponym].members and view[hypernym].members) or view[troponym].linked("in_manner"):
            return 0.0
        return 0.3 + 0.3 * strict + 0.8 / (1 + len(view.english[troponym].definition.split()))

    triples, _ = extract_triples(view.english)
    return highest((x.troponym, promises(x.troponym, x.hypernym, x.strict)) for x in triples)
