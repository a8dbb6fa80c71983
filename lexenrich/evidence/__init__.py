"""What can be said for a candidate, and where candidates come from.

A step is a function of some pools (`pool.Step`), which proposes candidates or gives them features. Its module
declares `WRITES`, each feature that it sets with a sentence on what that means, and `READS`, the features
of other modules that it needs. A `*` in a name stands for any text.
"""

import pkgutil
from fnmatch import fnmatchcase
from functools import cache
from importlib import import_module


def meaning(feature: str) -> str:
    """One sentence on what a feature measures, or "" for one that no evidence declares."""
    declared = [(name, line) for name, line in _declarations() if fnmatchcase(feature, name)]
    return max(declared, key=lambda pair: (pair[0][0] == "*", len(pair[0])), default=("", ""))[1]


@cache
def _declarations() -> list[tuple[str, str]]:
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return [pair for module in modules for pair in getattr(module, "WRITES", {}).items()]
