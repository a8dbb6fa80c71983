"""Refuses XML that is not in the encoding that it declares.

The parser would blame the markup for that, or would turn `ação` into `aÃ§Ã£o` without a word.
"""

import codecs
import re

from lexenrich.errors import InputError

_DECLARATION = re.compile(r"\s*<\?xml(?:[^>]*?encoding\s*=\s*[\"']([^\"']*))?|\s*<LexicalResource")


class EncodingCheck:
    """Checks the head of a file when it is made, and must then be shown each later chunk."""

    def __init__(self, name: str, head: bytes) -> None:
        self._name, self._line = name, 1
        self._as_utf8 = codecs.getincrementaldecoder("utf-8")()
        wide = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        match = _DECLARATION.match(head[:400].decode("utf-16" if wide else "utf-8-sig", "replace"))
        self._declared = (match and match[1]) or ("UTF-16" if wide else "UTF-8")
        self._settled = wide or not match  # nothing further on could tell more
        try:
            self._codec = codecs.lookup(self._declared).name
        except (LookupError, ValueError) as error:
            raise self._refusal("which is not a known encoding") from error
        if wide != self._codec.startswith("utf-16"):
            raise self._refusal("but is in UTF-16" if wide else "but is not in it")
        self.check(head)

    def check(self, chunk: bytes) -> None:
        if self._settled:
            return
        try:
            if not self._as_utf8.decode(chunk).isascii() and self._codec != "utf-8":
                raise self._refusal("but is in UTF-8")
        except UnicodeDecodeError as error:
            if self._codec in ("utf-8", "ascii"):
                line = self._line + error.object.count(b"\n", 0, error.start)
                raise self._refusal(f"but line {line:,} is not in it") from error
            self._settled = True
        self._line += chunk.count(b"\n")

    def _refusal(self, fault: str) -> InputError:
        return InputError(
            f"{self._name} declares the encoding {self._declared}, {fault}. "
            'Save it as UTF-8, with encoding="UTF-8" in its first line.'
        )
