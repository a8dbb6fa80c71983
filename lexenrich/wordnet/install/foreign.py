"""Says what a file is, when it is something that people mistake for one that `add` reads."""

import re

EXPECTED = (
    "Give a WN-LMF file, a Princeton database folder, Wiktionary in wiktextract's JSON Lines, "
    "a MyThes .dat file, or an id."
)

_CONVERT = "Convert it to WN-LMF XML."
_SIGNS = (
    (rb"\A\s*\Z", f"is empty. {EXPECTED}"),
    (rb"<SYNSET>\s*<(ID|STAMP|POS)>", f"is in DEBVisDic's format, not WN-LMF. {_CONVERT}"),
    (rb"<GlobalInformation", f"is in Kyoto-LMF, not WN-LMF. {_CONVERT}"),
    (rb'"@context"', f"is JSON-LD. {_CONVERT}"),
    (rb"<rdf:RDF|(?m:^@prefix )|\A<https?://", f"is RDF. {_CONVERT}"),
    (rb"\d{8}-[nvars]\t[\w:]*lemma\t", "is an Open Multilingual Wordnet table. Import it into a project."),
    (rb"<mediawiki", "is a raw Wiktionary dump. Give wiktextract's JSON Lines, from kaikki.org."),
    (rb"(?i:<!doctype html|<html)", "is a web page, not WN-LMF. Download the file that the page links to."),
    (rb"\Aversion https://git-lfs", "is a Git LFS pointer. Fetch the file that it stands for."),
    (rb"\A[\w-]+\s+\d+\s*\n[^|\n]*\|\d+", "is a thesaurus's index. Give the .dat file that lies beside it."),
    (rb"\A(\xff\xfe|\xfe\xff\0)[^<]", "is UTF-16 text, and not WN-LMF. Save it as UTF-8."),
    (rb"\A(\xef\xbb\xbf)?\s*[\[{]", "is JSON, but not one entry on each line, as wiktextract writes them."),
)


def describe(head: bytes) -> str:
    """The rest of a sentence about a file that begins so, and the remedy."""
    known = (text for sign, text in _SIGNS if re.search(sign, head[:8192]))
    return next(known, f"is in no format that can be added. {EXPECTED}")
