"""All that a synset has, as rows."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.content import Content

from lexenrich.curation.linking import links_of
from lexenrich.records import Edit, Synset
from lexenrich.tui.display.lines import EXAMPLE, QUIET, WORD, line
from lexenrich.tui.display.synsets import summary, words
from lexenrich.wordnet.view import View

WORDS = "word"
DEFINITION = "definition"
EXAMPLES = "example"
ENGLISH = "in English"
FRAMES = "frames"
LEXFILE = "lexfile"
_LONG_LISTS = ("hyponym", "instance_hyponym", "has_domain_topic", "has_domain_region", "is_exemplified_by")


class Entry(NamedTuple):
    part: str  # one of the names above, or a link's
    value: str  # the word, text or file; for frames, the first word that has them
    shown: Content
    link: Edit | None = None

    @property
    def word(self) -> str:
        """The member that it is about, if there is one."""
        return self.link.source_lemma if self.link else self.value if self.part in (WORDS, FRAMES) else ""

    @property
    def identity(self) -> tuple[str, str, Edit | None]:
        return self.part, self.value, self.link


def entries(view: View, synset: Synset) -> Iterator[Entry]:
    """The links come last, and among them those that can run to hundreds."""
    for member in synset.members:
        yield Entry(WORDS, member, line((member, WORD)))
    if not synset.members:
        yield Entry(WORDS, "", line(("none yet", EXAMPLE)))
    yield Entry(DEFINITION, synset.definition, line(synset.definition or ("none yet", EXAMPLE)))
    for text in synset.examples:
        yield Entry(EXAMPLES, text, line((f"“{text}”", "italic")))
    english = [
        ", ".join(synset.english),
        synset.english_definition,
        *(f"“{x}”" for x in synset.english_examples),
    ]
    for text in filter(None, english):
        yield Entry(ENGLISH, text, line((text, QUIET)))
    by_frames: dict[tuple[str, ...], list[str]] = {}
    for member in synset.members if synset.pos == "v" else ():
        by_frames.setdefault(synset.frames_of(member), []).append(member)
    for frames, members in by_frames.items():
        owners = f"{', '.join(members)}: " if len(by_frames) > 1 else ""
        yield Entry(FRAMES, members[0], line((owners, WORD), "; ".join(frames) or ("none yet", EXAMPLE)))
    yield Entry(LEXFILE, synset.lexfile, line(synset.lexfile or ("none", EXAMPLE)))
    links = links_of(view, synset)
    for link in sorted(
        links, key=lambda x: (x.link in _LONG_LISTS, bool(x.source_lemma), x.link != "hypernym", x.link)
    ):
        target = view[link.target or ""]
        shown = summary(target)
        if link.source_lemma:
            end = line((link.lemma, WORD)) if link.lemma else words(target)
            shown = line(link.source_lemma, (" → ", QUIET), end, (f"  {target.gloss}", QUIET))
        yield Entry(link.link or "", "", shown, link)


def entry_line(entry: Entry, label_width: int) -> Content:
    return line((f"{entry.part:{label_width}}  ", QUIET), entry.shown)


def draw_entries(view: View, synset: Synset, width: int) -> list[Content]:
    return [entry_line(entry, 12).truncate(width, ellipsis=True) for entry in entries(view, synset)]
