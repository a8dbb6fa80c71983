"""The project as reviewing sees it. `Project` lies in the layer above, so only its type is named here."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lexenrich.project import Project as Workspace
else:
    Workspace = Any

__all__ = ["Workspace"]
