"""Adding WN-LMF files as people save them, and as they arrive damaged."""

import bz2
import gzip
import io
import lzma
import os
import signal
import subprocess
import sys
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
import wn
from miniature import DECLARATION, DOCTYPE, EN, ROOT, document, english, portuguese, save

from lexenrich.errors import InputError, LexenrichError, NotFoundError
from lexenrich.wordnet import catalogue, unpack
from lexenrich.wordnet.install import install

pytestmark = pytest.mark.usefixtures("store")

BODY = """<LexicalEntry id="m-e"><Lemma writtenForm="ação" partOfSpeech="n"/>
<Sense id="m-s" synset="m-1" dc:source="book"/></LexicalEntry>
<Synset id="m-1" ili="" partOfSpeech="n"><Definition>a deed</Definition></Synset>
"""
CLEAN = document("m", BODY)
EXTENSION = document(
    "x",
    """<Extends ref="m" version="1"/><LexicalEntry id="x-e"><Lemma writtenForm="ato" partOfSpeech="n"/>
    <Sense id="x-s" synset="m-1"/></LexicalEntry><ExternalSynset id="m-1"/>""",
    tag="LexiconExtension",
)


def tarred(mode, files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def zipped(name, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


def names():
    return [lexicon.specifier for lexicon in catalogue.installed()]


PACKAGE = {"m/LICENSE": b"CC0", "m/._m.xml": b"\0\5", "m/m.xml": CLEAN.encode()}
SAVED_AS = {
    "single quotes": CLEAN.replace('"', "'"),
    "lower-case utf-8": CLEAN.replace("UTF-8", "utf-8"),
    "byte order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "one line": CLEAN.replace("\n", " "),
    "no declaration": CLEAN.replace(DECLARATION, ""),
    "no DOCTYPE": CLEAN.replace(DOCTYPE, ""),
    "comments": CLEAN.replace(DOCTYPE, f"<!-- from WN-LMF-9.9 -->\n{DOCTYPE}<?editor x?>\n"),
    "Latin-1": CLEAN.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    "Windows-1252": CLEAN.replace("UTF-8", "windows-1252").encode("cp1252"),
    "UTF-16": CLEAN.replace("UTF-8", "UTF-16").encode("utf-16"),
    **{
        f"DOCTYPE {kind}{version}": CLEAN.replace("LMF-1.4", f"LMF-{kind}{version}")
        for version in ("1.1", "1.2", "1.3", "1.4")
        for kind in ("", "relaxed-")
    },
    **{
        f"DOCTYPE {kind}1.0": CLEAN.replace("LMF-1.4", f"LMF-{kind}1.0").replace(
            "https://globalwordnet.github.io/schemas/dc/", "http://purl.org/dc/elements/1.1/"
        )
        for kind in ("", "relaxed-")
    },
    "gz": gzip.compress(CLEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "bz2": bz2.compress(CLEAN.encode()),
    "tar": tarred("w", PACKAGE),
    "tar.gz": tarred("w:gz", PACKAGE),
    "tar.xz of gz": tarred("w:xz", {"m.xml.gz": gzip.compress(CLEAN.encode())}),
    "zip": zipped("m.xml", CLEAN),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_loads_however_it_was_saved_and_whatever_it_is_called(form, tmp_path):
    (lexicon,) = install(save(tmp_path, "wordnet.txt", SAVED_AS[form]))
    synset = catalogue.open_view(lexicon.specifier)["m-1"]
    assert (synset.members, synset.definition) == (("ação",), "a deed")
    assert wn.sense("m-s").metadata() == {"source": "book"}


def half(data):
    return data[: len(data) // 2]


LAUGHS = '<!DOCTYPE LexicalResource [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]>\n'
REFUSED = {
    "half of XML": (half(english().encode()), "cut off"),
    "half of gz": (half(gzip.compress(english().encode())), "cut off"),
    "half of xz": (half(lzma.compress(english().encode())), "cut off"),
    "half of tar.gz": (half(tarred("w:gz", PACKAGE)), "cut off"),
    "half of tar": (tarred("w", {"m.xml": english().encode()})[:2000], "cut off"),
    "unknown version": (CLEAN.replace("LMF-1.4", "LMF-2.7"), "WN-LMF 2.7"),
    "entities": (CLEAN.replace(DOCTYPE, LAUGHS).replace("a deed", "&b;"), "entities"),
    "an entity in a file": (
        CLEAN.replace(DOCTYPE, '<!DOCTYPE LexicalResource [<!ENTITY e SYSTEM "words.txt">]>\n'),
        "entities",
    ),
    "an undeclared entity": (CLEAN.replace("ação", "caf&eacute;"), "undefined entity, line 5"),
    "empty": ("", "is empty"),
    "other XML": ("<html><body/></html>", "WN-LMF"),
    "DEBVisDic": ("<SYNSET><ID>ENG30-1-n</ID><POS>n</POS></SYNSET>\n" * 2, "DEBVisDic"),
    "DEBVisDic with a root": (f"{DECLARATION}<WN>\n<SYNSET>\n <ID>1</ID></SYNSET></WN>", "DEBVisDic"),
    "Kyoto-LMF": ('<LexicalResource><GlobalInformation label="x"/></LexicalResource>', "Kyoto-LMF"),
    "JSON-LD": ('{"@context": "wn.json", "@graph": []}', "JSON-LD"),
    "Turtle": ("# a wordnet\n@prefix wn: <urn:wn> .", "RDF"),
    "an OMW table": ("# mini\tpor\n02084071-n\tpor:lemma\tcão\n", "Open Multilingual Wordnet table"),
    "Latin-1 called UTF-8": (CLEAN.encode("latin-1"), "encoding UTF-8, but line 5 is not in it"),
    "Latin-1 called UTF-8, far in": (
        CLEAN.replace(ROOT, ROOT + "\n" * 2**21).encode("latin-1"),
        "but line 2,097,157 is not in it",
    ),
    "UTF-8 called Latin-1": (CLEAN.replace("UTF-8", "ISO-8859-1"), "ISO-8859-1, but is in UTF-8"),
    "UTF-16 called UTF-8": (CLEAN.encode("utf-16"), "UTF-8, but is in UTF-16"),
    "UTF-8 called UTF-16": (CLEAN.replace("UTF-8", "UTF-16"), "UTF-16, but is not in it"),
    "an unknown encoding": (CLEAN.replace("UTF-8", "ANSI"), "ANSI, which is not a known encoding"),
    "a synset of another lexicon": (
        CLEAN.replace(
            "</LexicalResource>",
            document("p", BODY.split("<Synset")[0].replace('id="m-', 'id="p-'), "pt").partition(ROOT)[2],
        ),
        "p-s in the lexicon p points at m-1, which belongs to another lexicon, m",
    ),
    "no lexicon": (ROOT + "</LexicalResource>", "holds no wordnet"),
    "an unknown element": (CLEAN.replace("Definition", "Gloss"), "unexpected element, line 7"),
    "no lemma": (CLEAN.replace('writtenForm="ação"', ""), "m-e lacks `writtenForm`"),
    "no licence": (CLEAN.replace('license="CC0"', ""), "lacks `license`"),
    "a dangling sense": (CLEAN.replace('synset="m-1"', 'synset="m-9"'), "m-s points at m-9"),
    "a repeated id": (document("m", BODY + '<Synset id="m-1" ili=""/>'), "2 synsets have the id m-1"),
    "a good lexicon, then a bad one": (
        tarred("w", {"a.xml": english().encode(), "b.xml": CLEAN.replace('t="m-1"', 't="m-9"').encode()}),
        "m-9",
    ),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_bad_file_gets_one_line_that_names_it_and_installs_nothing(fault, tmp_path):
    data, cause = REFUSED[fault]
    with pytest.raises(InputError) as raised:
        install(save(tmp_path, "bad.dat", data))
    message = str(raised.value)
    assert "bad.dat" in message and cause in message and "\n" not in message
    assert names() == []


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped("m.xml", data)])
def test_a_file_past_the_limit_packed_or_unpacked_is_refused(pack, tmp_path, monkeypatch):
    monkeypatch.setattr(unpack, "MAX_BYTES", 5000)
    with pytest.raises(InputError, match="the limit"):
        install(save(tmp_path, "big", pack(CLEAN.encode() + b" " * 5000)))


def test_the_lexicons_of_a_real_file_that_share_a_synset_are_both_named(shared):
    with pytest.raises(InputError, match=r"lexicon pair-pt points at pair-en-1-n.*another lexicon, pair-en"):
        install(shared / "cases" / "files" / "shared-synset.xml")


def test_a_source_that_is_nothing_says_what_would_do():
    with pytest.raises(NotFoundError, match=r"wordnet\.xml.*oewn:2025"):
        install("wordnet.xml")


@pytest.mark.parametrize("add", [install, lambda file: wn.add(file, progress_handler=None)])
@pytest.mark.parametrize("again", [CLEAN, SAVED_AS["CRLF"]])
def test_adding_the_same_content_again_says_so_and_writes_nothing(add, again, tmp_path):
    catalogue.store_path().parent.mkdir(exist_ok=True)
    add(save(tmp_path, "m.xml", CLEAN))
    before, news = catalogue.store_path().read_bytes(), []
    (lexicon,) = install(save(tmp_path, "again.xml", again), notify=news.append)
    assert (lexicon.specifier, news) == ("m:1", ["m:1 is already installed, with the same content."])
    assert catalogue.store_path().read_bytes() == before


def test_other_content_under_an_installed_name_is_refused_until_replace_is_asked(tmp_path):
    old = save(tmp_path, "old.xml", CLEAN)
    install(old)
    install(save(tmp_path, "x.xml", EXTENSION))
    new, news = save(tmp_path, "new.xml", CLEAN.replace("a deed", "a feat")), []
    with pytest.raises(InputError, match=r"m:1 is already installed.*different.*new\.xml.*replace it"):
        install(new)
    assert catalogue.open_view("m")["m-1"].definition == "a deed"

    install(new, replace=True, notify=news.append)
    assert catalogue.open_view("m")["m-1"].definition == "a feat"
    assert names() == ["m:1"] and "x:1" in news[-1]
    with pytest.raises(InputError, match="different"):
        install(old)


def test_adding_a_wordnet_reads_no_other_again_unless_that_one_borrows_from_it(tmp_path, monkeypatch):
    for text in english(), portuguese(), CLEAN:
        install(save(tmp_path, "file.xml", text))
    read, read_snapshot = [], catalogue._read_snapshot
    monkeypatch.setattr(catalogue, "_read_snapshot", lambda *a: read.append(a[0].id) or read_snapshot(*a))

    def read_again_after(add, text, **options):
        read.clear()
        add(save(tmp_path, "file.xml", text), **options)
        for name in "omw-en", "omw-pt", "m":
            catalogue.open_view(name)
        return read

    assert read_again_after(install, CLEAN.replace("a deed", "a feat"), replace=True) == ["m"]
    assert read_again_after(install, english().replace("dog means", "dog meant"), replace=True)[:2] == [
        "omw-en",
        "omw-pt",
    ]
    assert catalogue.open_view("omw-pt").resolve("i3").gloss == "what dog meant"
    assert read_again_after(install, EXTENSION) == ["x"]


def test_a_wordnet_that_another_program_replaced_is_read_again(tmp_path):
    install(save(tmp_path, "old.xml", CLEAN))
    install(save(tmp_path, "en.xml", english()))
    wn.remove("m:1", progress_handler=None)
    wn.add(save(tmp_path, "new.xml", CLEAN.replace("a deed", "a feat")), progress_handler=None)
    install(save(tmp_path, "pt.xml", portuguese()))
    assert catalogue.open_view("m")["m-1"].definition == "a feat"


def test_a_replacement_that_fails_keeps_the_old_wordnet(tmp_path):
    install(save(tmp_path, "old.xml", CLEAN))
    with pytest.raises(InputError):
        install(save(tmp_path, "new.xml", CLEAN.replace('synset="m-1"', 'synset="m-9"')), replace=True)
    assert catalogue.open_view("m")["m-1"].members == ("ação",)


@pytest.mark.parametrize("attribute", ["ref", "id"])
def test_an_extension_names_its_missing_base_and_loads_once_that_is_there(attribute, tmp_path):
    extension = save(tmp_path, "x.xml", EXTENSION.replace("ref=", f"{attribute}="))
    with pytest.raises(NotFoundError, match="Run: lexenrich add m:1"):
        install(extension)
    install(save(tmp_path, "m.xml", CLEAN))
    install(extension)
    assert catalogue.open_view("x")["m-1"].members == ("ação", "ato")


@pytest.mark.parametrize("attribute", ["ref", "id"])
def test_a_borrowing_wordnet_names_its_missing_lender_and_works_once_that_is_there(attribute, tmp_path):
    with pytest.raises(NotFoundError, match="Run: lexenrich add omw-en:1"):
        install(save(tmp_path, "pt.xml", portuguese().replace("ref=", f"{attribute}=")))
    install(save(tmp_path, "en.xml", english()))
    assert catalogue.open_view("omw-pt").resolve("i3").gloss == "what dog means"


def test_an_adjective_marker_is_no_part_of_the_word(tmp_path):
    install(save(tmp_path, "en.xml", english().replace('Form="icy"', 'Form="icy(p)"')))
    assert catalogue.open_view("omw-en").senses("icy") == (EN["icy"],)


@pytest.mark.parametrize(
    ("written", "read"),
    [("", ""), ("<Definition/>", ""), ("<Definition>\n a\n\tgood   deed </Definition>", "a good deed")],
)
def test_a_definition_may_be_missing_blank_or_wrapped(written, read, tmp_path):
    install(save(tmp_path, "m.xml", CLEAN.replace("<Definition>a deed</Definition>", written)))
    assert catalogue.open_view("m")["m-1"].definition == read


def test_several_threads_can_install_at_once(tmp_path):
    files = [save(tmp_path, f"{id}.xml", document(id, BODY)) for id in "abcd"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(install, files))
    assert sorted(names()) == ["a:1", "b:1", "c:1", "d:1"]


KILLED = """
import os, signal, sys
from lexenrich.wordnet.install import install

def progress(task, done, total):
    if task.startswith("Adding") and done >= total:
        os.kill(os.getpid(), signal.SIGKILL)

install(sys.argv[1], progress, replace=True)
"""


def test_a_kill_while_replacing_leaves_the_old_wordnet_and_the_next_add_works(tmp_path):
    install(save(tmp_path, "old.xml", CLEAN))
    new = save(tmp_path, "new.xml", CLEAN.replace("a deed", "a feat"))
    assert subprocess.run([sys.executable, "-c", KILLED, new]).returncode == -signal.SIGKILL
    assert catalogue.open_view("m")["m-1"].definition == "a deed"
    install(new, replace=True)
    assert catalogue.open_view("m")["m-1"].definition == "a feat"


def test_a_store_that_is_no_database_is_reported_and_left_alone(tmp_path):
    catalogue.store_path().parent.mkdir(exist_ok=True)
    catalogue.store_path().write_bytes(b"notes" * 100)
    with pytest.raises(LexenrichError, match=r"wn\.db.*Move it away"):
        install(save(tmp_path, "m.xml", CLEAN))
    assert catalogue.store_path().read_bytes() == b"notes" * 100


def test_accents_survive_add_decide_and_export_in_an_ascii_locale(tmp_path):
    script = (
        "import lexenrich; from lexenrich.wordnet.install import install; install('m.xml');"
        "p = lexenrich.Project(); p.decide('m-1', 'synonym', 'atua\\xe7\\xe3o', 'accept');"
        "p.export('out.xml', 'lmf-full')"
    )
    save(tmp_path, "m.xml", CLEAN)
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | locale, check=True)
    written = (tmp_path / "out.xml").read_text("utf-8")
    assert 'writtenForm="ação"' in written and 'writtenForm="atuação"' in written
