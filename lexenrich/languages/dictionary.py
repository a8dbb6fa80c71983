"""simplemma's lists of word forms, which are drawn from dictionaries and corpora."""

from collections.abc import Mapping
from functools import cache, lru_cache


@cache
def _dictionary(code: str) -> Mapping[str, str]:
    # The default factory would unpack every form into some 100 MB of Python objects.
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(code)


@lru_cache(maxsize=50_000)
def listed_lemma(code: str, form: str) -> str | None:
    """The one lemma that is listed for a form, of whatever part of speech."""
    return _dictionary(code).get(form)
