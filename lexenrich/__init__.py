"""Suggest, check and record edits to English and Portuguese wordnets.

with Project("lexenrich.db", "oewn:2024") as project:
    puppy = project.lookup("puppy")[0]
    best = project.suggest(puppy.id, "synonym").candidates[0]
    project.decide(puppy.id, "synonym", best.lemma, "accept")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lexenrich.errors import LexenrichError, RuleError
    from lexenrich.project import Project
    from lexenrich.records import Relation, Synset, Verdict
    from lexenrich.references.install import install
    from lexenrich.store.decision import Decision
    from lexenrich.suggestions import Candidate, Suggestions

__all__ = [
    "Candidate",
    "Decision",
    "LexenrichError",
    "Project",
    "Relation",
    "RuleError",
    "Suggestions",
    "Synset",
    "Verdict",
    "install",
]

_HOMES = {
    "Candidate": "suggestions",
    "Decision": "store.decision",
    "LexenrichError": "errors",
    "Project": "project",
    "RuleError": "errors",
    "Suggestions": "suggestions",
    "install": "references.install",
}


def __getattr__(name: str) -> Any:
    """Imported on first use, so that `lexenrich --help` pays for none of it."""
    if name not in __all__:
        raise AttributeError(f"module 'lexenrich' has no attribute {name!r}")
    return getattr(import_module(f"lexenrich.{_HOMES.get(name, 'records')}"), name)
