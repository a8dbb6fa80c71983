"""What an edit may not break: the rules that Open English WordNet's validators enforce."""

from lexenrich.rules.edits import holds, misfit, offer
from lexenrich.rules.hierarchy import redundant_links
from lexenrich.rules.links import relations_for, target_parts_of_speech
from lexenrich.rules.violations import Violation, drafts, violations

__all__ = [
    "Violation",
    "drafts",
    "holds",
    "misfit",
    "offer",
    "redundant_links",
    "relations_for",
    "target_parts_of_speech",
    "violations",
]
