"""Makes users' text safe to show in a terminal."""

import re

# Control characters, line separators, and the marks that reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line that cannot move a terminal's cursor or change its colours."""
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)
