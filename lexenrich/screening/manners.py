"""Verbs whose definition says how their hypernym is done."""

from collections.abc import Iterator

from lexenrich.evidence.resources import Resources
from lexenrich.screening import Lead
from lexenrich.wordnet.triples import extract_triples
from lexenrich.wordnet.view import View


def screen(resources: Resources, view: View) -> Iterator[Lead]:
    for triple in extract_triples(view.english)[0]:
        verb, definition = view[triple.troponym], view.english[triple.troponym].definition
        worded = any(view[id].members for adverb in triple.adverbs for id in view.english.senses(adverb, "r"))
        if worded and verb.members and view[triple.hypernym].members and not verb.linked("in_manner"):
            features: dict[str, float] = {
                "strict": triple.strict,
                "definition_length": len(definition.split()),
                "opens_with_hypernym": definition.removeprefix("to ").startswith(triple.verb),
                "adverbs": len(triple.adverbs),
                "borrows": bool(verb.english),
            }
            yield Lead(verb.id, "", features)
