"""simplemma's list of Portuguese forms."""

from collections.abc import Mapping
from functools import cache, lru_cache


@cache
def _dictionary() -> Mapping[str, str]:
    # The default factory would unpack every form into some 100 MB of Python objects.
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary("pt")


@lru_cache(maxsize=200_000)
def listed_lemma(form: str) -> str | None:
    """The one lemma that simplemma lists for a form, of whatever part of speech."""
    return _dictionary().get(form)
