"""Where the curator left off.

It is kept in the cache as they go, so that browsing neither creates a project file nor competes for one.
An existing project file gets a copy on leaving, which travels with it.
"""

from contextlib import suppress

import msgspec

from lexenrich import cache
from lexenrich.errors import StoreError
from lexenrich.project import Project
from lexenrich.records import Relation


class Bookmark(msgspec.Struct, frozen=True):
    synset: str | None = None
    relation: Relation = Relation.HYPERNYM
    queue: tuple[str, str | None, Relation] | None = None
    theme: str | None = None
    best_first: bool = False


def load(project: Project) -> Bookmark:
    with suppress(msgspec.MsgspecError):
        if cached := cache.load(_file(project)):
            return msgspec.json.decode(cached, type=Bookmark)
        return msgspec.convert(project.setting(_setting(project), {}), Bookmark)
    return Bookmark()


def save(project: Project, bookmark: Bookmark, leaving: bool = False) -> None:
    cache.save(_file(project), msgspec.json.encode(bookmark))
    with suppress(StoreError):  # a project that is read-only can still be browsed
        if leaving and project.exists:
            project.set_setting(_setting(project), msgspec.to_builtins(bookmark))


def _setting(project: Project) -> str:
    return f"bookmark.{project.annotator}"


def _file(project: Project) -> str:
    return f"bookmarks/{cache.digest(str(project.path), project.annotator, project.base.lexicon.specifier)}"
