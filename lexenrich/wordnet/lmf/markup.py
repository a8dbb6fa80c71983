"""WN-LMF 1.4 as text. Strings are joined directly, since a tree of a million elements is slow to build."""

import re
from collections.abc import Mapping

HEAD = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">\n'
    '<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">\n'
    "  <!-- Exported by lexenrich -->\n"
)
TAIL = "</LexicalResource>\n"

_SPECIAL = re.compile('[&<>"\x00-\x1f\ud800-\udfff\ufffe\uffff]')
_REFERENCES = {"&": "amp", "<": "lt", ">": "gt", '"': "quot", "\t": "#9", "\n": "#10", "\r": "#13"}
_NOT_IN_ID = re.compile(r"[^A-Za-z0-9_.\-À-ÖØ-öø-ÿ]")
_NOT_DUBLIN_CORE = ("status", "note", "confidenceScore")


def escape(text: str) -> str:
    """XML has no way to write most control characters, so they become U+FFFD."""
    return _SPECIAL.sub(lambda m: f"&{_REFERENCES[m[0]]};" if m[0] in _REFERENCES else "\ufffd", text)


def legal_id(text: str) -> str:
    """`rock 'n' roll` becomes `rock_-27-n-27-_roll`."""
    id = _NOT_IN_ID.sub(lambda match: "_" if match[0] == " " else f"-{ord(match[0]):x}-", text)
    return id if id[0].isalpha() else f"_{id}"


def attributes(**values: object) -> str:
    """Those that are None are left out."""
    return "".join([f' {name}="{escape(str(v))}"' for name, v in values.items() if v is not None])


def metadata(values: Mapping[str, str]) -> str:
    return attributes(**{key if key in _NOT_DUBLIN_CORE else f"dc:{key}": v for key, v in values.items()})


def element(depth: int, name: str, attributes: str, children: str = "") -> str:
    pad = "  " * depth
    if not children:
        return f"{pad}<{name}{attributes}/>\n"
    return f"{pad}<{name}{attributes}>\n{children}{pad}</{name}>\n"


def text_element(depth: int, name: str, attributes: str, text: str | None) -> str:
    text = text or ""
    if text != " ".join(text.split()):
        attributes += ' xml:space="preserve"'
    return f"{'  ' * depth}<{name}{attributes}>{escape(text)}</{name}>\n"


def frame_declarations(ids: Mapping[str, str]) -> str:
    declared = (attributes(id=id, subcategorizationFrame=frame) for frame, id in ids.items())
    return "".join(element(2, "SyntacticBehaviour", head) for head in declared)


def sense_relation(kind: str, target: str, meta: str) -> str:
    return f'        <SenseRelation relType="{escape(kind)}" target="{escape(target)}"{meta}/>\n'


def synset_relation(kind: str, target: str, meta: str) -> str:
    return f'      <SynsetRelation relType="{escape(kind)}" target="{escape(target)}"{meta}/>\n'
