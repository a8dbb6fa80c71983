"""The doubt on members, in two stages: how each is written, and then what it means."""

from collections.abc import Iterator, Sequence
from itertools import islice

from lexenrich.doubts import meaning, spelling
from lexenrich.doubts.forms import Forms
from lexenrich.doubts.model import shipped_model
from lexenrich.doubts.reasons import explained
from lexenrich.suggestions import Doubt
from lexenrich.wordnet.view import View

SETTLED = 0.85  # a member that is this surely miswritten is wrong whatever it means
SUSPECT = 0.4  # the doubt on its spelling at which a member is worth a closer look
_BATCH = 1000


def member_doubts(
    forms: Forms, view: View, ids: Sequence[str], *, only_suspects: bool = False
) -> list[tuple[Doubt, ...]]:
    """For each synset, a doubt for each member. Leaving the unsuspected out changes no other's score."""
    model, floor = shipped_model(), SUSPECT if only_suspects else 0
    described = {id: spelling.describe(forms, view, id) for id in ids}
    first = {id: model.spelling.chances(rows).tolist() for id, (_, rows) in described.items()}
    unsettled = [id for id, chances in first.items() if any(floor <= x < SETTLED for x in chances)]
    final = dict(first)
    for id, more in zip(unsettled, meaning.describe(forms, view, unsettled), strict=True):
        rows = described[id][1]
        for row, features in zip(rows, more, strict=True):
            row |= features
        second = model.meaning.chances(rows).tolist()
        final[id] = [a if a >= SETTLED else b for a, b in zip(first[id], second, strict=True)]
    return [
        tuple(
            explained(view[id], mend, row, chance)
            for mend, row, suspicion, chance in zip(*described[id], first[id], final[id], strict=True)
            if suspicion >= floor
        )
        for id in ids
    ]


def suspects(forms: Forms, view: View) -> Iterator[tuple[str, float]]:
    """The synsets of a whole wordnet that have a suspect member, each with the highest suspicion."""
    ids = (id for id in view.ids() if view[id].members)
    while batch := list(islice(ids, _BATCH)):
        described = [spelling.describe(forms, view, id)[1] for id in batch]
        chances = iter(shipped_model().spelling.chances([row for rows in described for row in rows]).tolist())
        for id, rows in zip(batch, described, strict=True):
            if (highest := max(islice(chances, len(rows)))) >= SUSPECT:
                yield id, highest
