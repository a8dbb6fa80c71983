"""How common a written form is."""

from collections.abc import Mapping
from functools import cache


def per_million(code: str, form: str) -> float:
    return frequencies(code).get(form, 0.0) * 1e6


@cache
def frequencies(code: str) -> Mapping[str, float]:
    from wordfreq import get_frequency_dict

    # Its cache goes by the arguments as written, so naming the default word list would load a second copy.
    return get_frequency_dict(code)
