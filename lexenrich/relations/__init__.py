"""One module for each member of `Relation`, named after it. Its `METHOD` says how it is suggested."""

from importlib import import_module
from typing import TYPE_CHECKING

from lexenrich.records import Relation

if TYPE_CHECKING:
    from lexenrich.relations.method import Method


def method_of(relation: Relation) -> Method:
    return import_module(f"{__name__}.{relation.name.lower()}").METHOD
