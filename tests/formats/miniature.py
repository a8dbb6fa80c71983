"""Miniature wordnets, and ways to look at an export that do not go through lexenrich."""

import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import wn
from lxml import etree

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
DOCTYPE = '<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">\n'
ROOT = '<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">\n'


def document(id, body, language="en", tag="Lexicon"):
    head = f'id="{id}" label="Mini" language="{language}" email="a@example.org" license="CC0" version="1"'
    return f"{DECLARATION}{DOCTYPE}{ROOT}<{tag} {head}>\n{body}</{tag}>\n</LexicalResource>\n"


# name: part of speech, members, parent. The ILI is i1, i2... and the offset 00000001... in this order.
CONCEPTS = {
    "entity": ("n", "entity", None),
    "animal": ("n", "animal beast", "entity"),
    "dog": ("n", "dog hound", "animal"),
    "puppy": ("n", "puppy", "animal"),
    "tool": ("n", "tool", "entity"),
    "hammer": ("n", "hammer", "tool"),
    "speak": ("v", "speak talk", None),
    "whisper": ("v", "whisper", "speak"),
    "shout": ("v", "shout", "speak"),
    "hot": ("a", "hot warm", None),
    "cold": ("a", "cold", None),
    "icy": ("a", "icy", None),
    "quietly": ("r", "quietly", None),
}
PORTUGUESE = {
    "entity": "entidade", "dog": "cão perna", "puppy": "filhote", "hammer": "martelo", "speak": "falar",
    "whisper": "sussurrar", "hot": "quente", "cold": "frio",
}  # fmt: skip
ILI = {name: f"i{number}" for number, name in enumerate(CONCEPTS, 1)}
EN, PT = (
    {name: f"{id}-{number:08}-{CONCEPTS[name][0]}" for number, name in enumerate(CONCEPTS, 1)}
    for id in ("omw-en", "omw-pt")
)
_SENSE_LINKS = {
    "hot": [("antonym", "cold"), ("also", "cold")],
    "cold": [("antonym", "hot")],
    "hound": [("derivation", "shout")],
    "shout": [("derivation", "hound")],
    "icy": [("pertainym", "warm")],
}


def _entries(id, word, pos, synset):
    links = "".join(
        f'<SenseRelation relType="{k}" target="{id}-{t}-1"/>' for k, t in _SENSE_LINKS.get(word, ())
    )
    return (
        f'<LexicalEntry id="{id}-{word}-{pos}"><Lemma writtenForm="{word}" partOfSpeech="{pos}"/>'
        f'<Sense id="{id}-{word}-1" synset="{synset}">{links}</Sense></LexicalEntry>\n'
    )


def english():
    entries = synsets = ""
    for name, (pos, words, parent) in CONCEPTS.items():
        entries += "".join(_entries("omw-en", word, pos, EN[name]) for word in words.split())
        links = [("hypernym", parent)] if parent else []
        links += [("hyponym", child) for child, (*_, above) in CONCEPTS.items() if above == name]
        links += {"whisper": [("entails", "speak")], "speak": [("is_entailed_by", "whisper")]}.get(name, [])
        members = " ".join(f"omw-en-{word}-1" for word in words.split())
        synsets += (
            f'<Synset id="{EN[name]}" ili="{ILI[name]}" partOfSpeech="{pos}" members="{members}" '
            f'lexfile="{pos}.all"><Definition>what {name} means</Definition>'
            + "".join(f'<SynsetRelation relType="{kind}" target="{EN[other]}"/>' for kind, other in links)
            + "</Synset>\n"
        )
    return document("omw-en", entries + synsets)


def portuguese():
    """Like omw-pt: words alone, with links and definitions borrowed by ILI."""
    entries = synsets = ""
    for name, words in PORTUGUESE.items():
        pos = CONCEPTS[name][0]
        entries += "".join(_entries("omw-pt", word, pos, PT[name]) for word in words.split())
        synsets += f'<Synset id="{PT[name]}" ili="{ILI[name]}" partOfSpeech="{pos}"/>\n'
    return document("omw-pt", '<Requires ref="omw-en" version="1"/>\n' + entries + synsets, "pt")


def save(folder, name, text):
    path = folder / name
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def assert_valid(path, shared):
    dtd = etree.DTD(shared / "dtd" / "WN-LMF-1.4.dtd")
    assert dtd.validate(etree.parse(path)), dtd.error_log


@contextmanager
def plain_wn(*files):
    """A new store that plain `wn.add` has filled. Gives the specifiers of its lexicons."""
    previous = wn.config.data_directory
    with tempfile.TemporaryDirectory() as folder:
        wn.config.data_directory = Path(folder)
        with closing(sqlite3.connect(":memory:")) as db:  # on disk, wn waits for a sync after each table
            wn._db._init_db(db)
            wn.config.database_path.write_bytes(db.serialize())
        try:
            for file in files:
                wn.add(file, progress_handler=None)
            yield [lexicon.specifier() for lexicon in wn.lexicons()]
        finally:
            wn._db.clear_connections()
            wn.config.data_directory = previous


def content(path):
    """A WN-LMF file as wn reads it. Only the order of a sense's frames is lost in wn's store."""
    lexicons = wn.lmf.load(path, progress_handler=None)["lexicons"]
    for entry in (entry for lexicon in lexicons for entry in lexicon["entries"]):
        for sense in entry.get("senses", ()):
            sense.get("subcat", []).sort()
    return lexicons
