"""NLTK's tagged corpora, SemCor and MAC-MORPHO, turned back into running text."""

import html
import re
from collections.abc import Iterable, Iterator

_SENTENCE = re.compile(r"<s [^<>]*>((?:[^<]++|<(?!/?s[ >]))*+)</s>")
_TOKEN = re.compile(r"<(?:wf|punc)\b[^<>]*>([^<]*)")
_TAGGED_LINES = re.compile(rb"(?:\s*\S+_[^\sa-z]+\r?\n){3}")
_CLOSE_UP = re.compile(r" (?=[,.;:!?)\]]|n't\b|'(?:s|re|ve|ll|d|m)\b)|(?<=[(\[]) ")
_PAIRED_QUOTES = re.compile(r'" ([^"]*) "')
_FUSING = re.compile(r"[oa]s?|el[ea]s?|es[st][ea]s?|is[st]o|aquel[ea]s?|aquilo")
_FUSED = {"de": "d", "em": "n"}
_BEFORE_ARTICLE = {"por": "pel", "a": "a"}


def is_semcor(data: bytes) -> bool:
    return data.lstrip().startswith(b"<contextfile")


def is_mac_morpho(data: bytes) -> bool:
    return bool(_TAGGED_LINES.match(data[:2000]))


def semcor_sentences(data: bytes) -> Iterator[str]:
    for sentence in _SENTENCE.findall(data.decode(errors="replace")):
        text = html.unescape(" ".join(_TOKEN.findall(sentence))).replace("_", " ")
        yield _running(text.replace("`` ", '"').replace(" ''", '"').split())


def mac_morpho_sentences(data: bytes) -> Iterator[str]:
    """The corpus is Latin-1, and splits `do` into `de_PREP|+ o_ART` and `sabe-se` into two words."""
    words: list[str] = []
    before = ""
    for token in data.decode("latin-1").split():
        word, _, tag = token.rpartition("_")
        if words and before.endswith("|+"):
            words[-1] = _rejoined(words[-1], word, before)
        else:
            words.append(word)
        before = tag
        if tag in (".", "?", "!"):
            yield _running(words)
            words = []
    yield _running(words)


def _rejoined(first: str, second: str, tag: str) -> str:
    if tag.startswith("V"):
        return f"{first}-{second}"
    start = _FUSED.get(first.lower()) or (_BEFORE_ARTICLE.get(first.lower()) if len(second) < 3 else None)
    if not (start and _FUSING.fullmatch(second)):
        return f"{first} {second}"
    joined = (start + second).replace("aa", "à")
    return joined.capitalize() if first.istitle() else joined


def _running(words: Iterable[str]) -> str:
    return _PAIRED_QUOTES.sub(r'"\1"', _CLOSE_UP.sub("", " ".join(words)))
