"""The ways of finding edits. A new one follows `Finder`, and is listed in `all_finders`."""

from lexenrich.records import Relation
from lexenrich.review.finders.checks import PlainChecks
from lexenrich.review.finders.concepts import MissingConcepts
from lexenrich.review.finders.doubts import DoubtedMembers
from lexenrich.review.finders.lists import RankedLists
from lexenrich.review.finders.protocol import Finder
from lexenrich.review.workspace import Workspace


def all_finders(project: Workspace) -> list[Finder]:
    """Those that plan quickest come first, so that the cores have work while the rest plan."""
    relations = Relation.MANNER, Relation.ANTONYM, Relation.SYNONYM, Relation.HYPERNYM
    return [
        PlainChecks(),
        *(RankedLists(project, relation) for relation in relations),
        DoubtedMembers(project),
        MissingConcepts(project),
    ]
