"""Where the curator left off. Until there is a project file, it is kept in the cache."""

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


def load(project: Project) -> Bookmark:
    with suppress(msgspec.MsgspecError):
        if stored := project.setting(_setting(project)):
            return msgspec.convert(stored, Bookmark)
        if cached := cache.load(_file(project)):
            return msgspec.json.decode(cached, type=Bookmark)
    return Bookmark()


def save(project: Project, bookmark: Bookmark) -> None:
    with suppress(StoreError):  # a project that is read-only can still be browsed
        if project.exists:
            project.set_setting(_setting(project), msgspec.to_builtins(bookmark))
        else:
            cache.save(_file(project), msgspec.json.encode(bookmark))


def _setting(project: Project) -> str:
    return f"bookmark.{project.annotator}"


def _file(project: Project) -> str:
    return f"bookmarks/{cache.digest(str(project.path), project.base.lexicon.specifier)}"
