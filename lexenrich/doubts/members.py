"""The doubt on members, in two stages: how each is written, and then what it means."""

from collections.abc import Iterator, Sequence
from itertools import batched, islice

from lexenrich.doubts import meaning, spelling
from lexenrich.doubts.faults import mend_members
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
    mends = {id: mend_members(forms, view, id) for id in ids}
    rows = {id: spelling.describe(forms, view, id, mends[id]) for id in mends}
    first = {id: model.spelling.chances(rows[id]).tolist() for id in mends}
    unsettled = {id: mends[id] for id in mends if any(floor <= x < SETTLED for x in first[id])}
    final = dict(first)
    for id, more in zip(unsettled, meaning.describe(forms, view, unsettled), strict=True):
        rows[id] = [row | features for row, features in zip(rows[id], more, strict=True)]
        second = model.meaning.chances(rows[id]).tolist()
        final[id] = [a if a >= SETTLED else b for a, b in zip(first[id], second, strict=True)]
    return [
        tuple(
            explained(view[id], mend, row, chance)
            for mend, row, suspicion, chance in zip(mends[id], rows[id], first[id], final[id], strict=True)
            if suspicion >= floor
        )
        for id in ids
    ]


def suspects(forms: Forms, view: View) -> Iterator[tuple[str, float]]:
    """The synsets of a whole wordnet that have a suspect member, each with the highest suspicion."""
    mended = ((id, mend_members(forms, view, id)) for id in view.ids() if view[id].members)
    # In English only a fault makes a member suspect, and describing the rest would take most of the time.
    described = (
        (id, spelling.describe(forms, view, id, mends))
        for id, mends in mended
        if forms.code != "en" or any(mend.faults for mend in mends)
    )
    for batch in map(dict, batched(described, _BATCH, strict=False)):
        every_row = [row for rows in batch.values() for row in rows]
        chances = iter(shipped_model().spelling.chances(every_row).tolist())
        for id, rows in batch.items():
            if (highest := max(islice(chances, len(rows)))) >= SUSPECT:
                yield id, highest
