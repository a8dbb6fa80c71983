"""Adding, consulting, listing and removing dictionaries, thesauri and sister wordnets."""

import bz2
import gc
import gzip
import json
import lzma
import sys
import tracemalloc
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from miniature import ILI, english, portuguese, save
from wiktionary import ENGLISH, PORTUGUESE, THESAURUS, WIKCIONARIO, entry, lines

from lexenrich import Project
from lexenrich.errors import InputError
from lexenrich.records import lemma_key
from lexenrich.references import installed, reading
from lexenrich.references.folder import reference_path, references_folder
from lexenrich.references.install import install, list_references, remove
from lexenrich.references.offers import offers

pytestmark = pytest.mark.usefixtures("store", "data_folder")


@pytest.fixture
def add(tmp_path):
    return lambda name, data, **options: install(save(tmp_path, name, data), **options)


def spanish():
    text = portuguese().replace("omw-pt", "omw-es").replace('language="pt"', 'language="es"')
    return text.replace("cão", "perro").replace("perna", "can")


def test_a_sense_keeps_what_the_ranker_reads(add):
    add("en.jsonl", ENGLISH)
    pet, person = installed("en").dictionary("en").senses("Dog", "n")
    assert (pet.gloss, pet.gloss_language, pet.tags) == ("One that is kept as a pet.", "en", ("zoology",))
    assert pet.examples == ("The dog barked.", "Beware the dog.")
    assert (pet.synonyms, pet.hypernyms, pet.entry_synonyms) == (("hound",), ("canid",), ("mutt",))
    assert (person.rank, person.antonyms, person.entry_synonyms) == (1, ("gentleman",), ("mutt",))


def test_forms_phrases_names_and_function_words_are_told_apart(add):
    add("en.jsonl", ENGLISH)
    dictionary = installed("en").dictionary("en")
    assert [(s.word, s.pos, s.form_of, s.alt_of) for s in dictionary][2:] == [
        ("dog", "v", (), ()),
        ("dogs", "n", ("dog",), ()),
        ("dawg", "n", (), ("dog",)),
        ("Dog Star", "name", (), ()),
        ("give up", "v", (), ()),
        ("of", "function", (), ()),
    ]
    assert [dictionary.senses(word)[0].gloss for word in ("dogs", "give_up")] == [
        "inflection of dog: plural",
        "",
    ]
    assert dictionary.words("v") == ["dog", "give up"]


def test_a_word_of_an_unknown_part_of_speech_is_kept(add):
    add("en.jsonl", lines(entry("ouch", "intj"), entry("thing", "unknown"), entry("cat", "Noun")))
    assert [sense.pos for sense in installed("en").dictionary("en")] == ["other", "other", "n"]


def test_translations_come_from_both_wiktionaries_and_go_both_ways(add):
    add("en.jsonl", ENGLISH)
    add("pt-extract.jsonl", WIKCIONARIO)
    references = installed("pt")
    assert [(t.word, t.note, t.tags) for t in references.translations("dog", "n")] == [
        ("cão", "animal", ("masculine",)),
        ("cachorro", "pet", ("Brazil",)),
    ]
    assert {(t.english, t.note, t.note_language) for t in references.translations_of("cão")} == {
        ("dog", "animal", "en"),
        ("hammer", "peça de uma arma", "pt"),
    }
    assert references.translations("dog", "v") == references.translations_of("dog") == ()
    assert list(installed("en").all_translations()) == []


def test_of_an_extract_with_many_languages_the_portuguese_words_are_kept(add):
    (reference,) = add("pt-extract.jsonl.gz", gzip.compress(WIKCIONARIO))
    assert (reference.name, reference.languages) == ("wikcionario", ("pt",))
    animal, hammer = installed("pt").dictionary("pt")
    assert (animal.gloss_language, animal.synonyms, hammer.synonyms) == ("pt", ("cachorro",), ())
    assert (hammer.tags, hammer.entry_synonyms) == (("Armamento", "masculine"), ("perro",))
    assert installed("pt").dictionary("en") is None


def test_two_dictionaries_of_a_language_are_one_whatever_their_names(add):
    def read():
        dictionary = installed("pt").dictionary("pt")
        assert [sense.row for sense in dictionary] == [0, 1, 2]
        assert [dictionary.sense(row) for row in range(3)] == list(dictionary.senses("cão"))
        return dictionary.key, list(dictionary)

    add("a.jsonl", PORTUGUESE), add("b.jsonl", WIKCIONARIO)
    first = read()
    remove("a")
    add("c.jsonl", PORTUGUESE)
    assert read() == first


WORDS = st.text("aAãé -_'", min_size=1, max_size=5).filter(lemma_key)


@settings(derandomize=True, max_examples=20, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(WORDS, min_size=1, max_size=30), WORDS)
def test_a_look_up_finds_exactly_the_senses_of_its_word(add, words, other):
    add("any.jsonl", lines(*(entry(word, "noun", str(n)) for n, word in enumerate(words))), replace=True)
    dictionary = installed("en").dictionary("en")
    for word in *words, other:
        expected = [str(n) for n, each in enumerate(words) if lemma_key(each) == lemma_key(word)]
        assert [sense.gloss for sense in dictionary.senses(word)] == expected


def test_a_thesaurus_gives_each_group_once_without_remarks_or_antonyms(add):
    add("th_pt_BR.dat", THESAURUS)
    thesaurus = installed("pt").thesaurus
    assert thesaurus.groups("cão") == (("cachorro", "perro", "cão"), ("gatilho", "cão"))
    assert (thesaurus.groups("Perro"), thesaurus.groups("gato")) == ((("cachorro", "perro", "cão"),), ())
    assert not installed("en").thesaurus


def test_sisters_are_the_wordnets_in_other_languages(add):
    install("starter")
    add("en.xml", english()), add("pt.xml", portuguese()), add("es.xml", spanish())
    sisters = installed("pt").sisters
    assert (sisters.words(ILI["dog"]), sisters.words(ILI["tool"])) == ({"es": ("perro", "can")}, {})
    assert (sisters.ilis("Perro", "es"), sisters.ilis("perro", "gl")) == ((ILI["dog"],), ())
    assert installed("en").sisters.languages == ("es", "pt")

    before = installed("pt").key
    add("es.xml", spanish().replace("perro", "chucho"), replace=True)
    assert installed("pt").sisters.words(ILI["dog"]) == {"es": ("chucho", "can")}
    assert installed("pt").key != before


def test_a_sister_that_was_read_afresh_is_let_go_of_in_silence(add, tmp_path, monkeypatch):
    add("es.xml", spanish())
    monkeypatch.setenv("LEXENRICH_CACHE", str(tmp_path / "empty"))
    complaints = []
    monkeypatch.setattr(sys, "unraisablehook", complaints.append)
    circle = [installed("pt").sisters]
    assert circle[0].words(ILI["dog"]) == {"es": ("perro", "can")}
    circle.append(circle)  # as a project holds it
    del circle
    gc.collect()
    assert [complaint.exc_value for complaint in complaints] == []


def test_a_sister_does_not_make_a_new_project_ask_which_wordnet(add, tmp_path):
    add("en.xml", english()), add("es.xml", spanish())
    with Project(tmp_path / "en.db") as project:
        assert project.view.lexicon.id == "omw-en"
    add("pt.xml", portuguese())
    with Project(tmp_path / "pt.db") as project:
        assert project.view.lexicon.id == "omw-pt"


def test_the_key_tells_every_subset_apart(add):
    assert installed("pt").key == ""
    add("en.jsonl", ENGLISH), add("th_pt_BR.dat", THESAURUS), add("es.xml", spanish())
    whole = installed("pt")
    subsets = [whole.subset(kinds) for kinds in ([], ["dictionary"], ["thesaurus"], ["sisters"])]
    assert len({each.key for each in (whole, *subsets)}) == 5
    nothing = subsets[0]
    assert (nothing.key, nothing.dictionary("en"), nothing.translations("dog")) == ("", None, ())
    assert (nothing.thesaurus.groups("cão"), nothing.sisters.words(ILI["dog"])) == ((), {})


SAVED_AS = {
    "gz": gzip.compress,
    "xz": lzma.compress,
    "bz2": bz2.compress,
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "byte order mark": lambda data: b"\xef\xbb\xbf" + data,
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b"\n\n"),
    "no last line end": bytes.rstrip,
    "decomposed accents": lambda data: unicodedata.normalize("NFD", data.decode()).encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize(("name", "data"), [("en.jsonl", ENGLISH), ("th_pt_BR.dat", THESAURUS.encode())])
def test_a_reference_is_the_same_however_it_was_saved(add, name, data, form):
    news = []
    assert add(name, data) == add(name, SAVED_AS[form](data), notify=news.append)
    assert news == [f"{name.split('.')[0]} is already installed, with the same content."]


def test_a_thesaurus_is_read_in_the_encoding_that_it_names(add):
    add("th_pt_PT.dat", THESAURUS.replace("UTF-8", "ISO8859-1").encode("latin-1"))
    assert installed("pt").thesaurus.groups("gatilho") == (("gatilho", "cão"),)


REFUSED = {
    "cut in a line": ("en.jsonl", ENGLISH[:-20], "line 10: this is cut off"),
    "cut gz": ("en.jsonl.gz", gzip.compress(ENGLISH)[:-20], "cut off"),
    "cut xz, far in": ("en.jsonl.xz", lzma.compress(ENGLISH * 200)[:-20], "cut off"),
    "other JSON Lines": ("log.jsonl", lines({"level": "info"}), "no Wiktionary entry"),
    "other shapes": ("x.jsonl", lines(entry("a", "noun", synonyms=["b"])), "line 1: this is not an entry"),
    "French words": ("x.jsonl", lines(entry("chat", "noun", lang_code="fr")), "no Wiktionary entry"),
    "French glosses": ("x.jsonl", lines(entry("cat", "noun", "chat", lang="Anglais")), "no Wiktionary entry"),
    "Latin-1": ("pt.jsonl", PORTUGUESE.decode().encode("latin-1"), "UTF-8"),
    "UTF-16": ("pt.jsonl", PORTUGUESE.decode().encode("utf-16"), "Save it as UTF-8"),
    "indented JSON": ("x.json", json.dumps(entry("a", "noun"), indent=1), "one entry on each line"),
    "a raw dump": ("x.xml", "<mediawiki><page/></mediawiki>", "raw Wiktionary dump"),
    "cut thesaurus": ("th_pt_BR.dat", THESAURUS.rpartition("(Sin")[0], "cut off in the entry at line 5"),
    "wrong count": ("th_pt_BR.dat", THESAURUS.replace("cão|2", "cão|1"), "line 4"),
    "wrong encoding": ("th_pt_BR.dat", THESAURUS.encode("latin-1"), "not in UTF-8"),
    "UTF-8 called Latin-1": ("th_pt_BR.dat", THESAURUS.replace("UTF-8", "ISO8859-1"), "not in ISO8859-1"),
    "Spanish thesaurus": ("th_es_ES.dat", THESAURUS, "language 'es'"),
    "renamed thesaurus": ("words.dat", THESAURUS, "th_pt_BR.dat"),
    "its index": ("th_pt_BR.idx", "UTF-8\n2\ncachorro|70\ncão|6\n", "Give the .dat file"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_cut_off_or_foreign_file_gets_one_line_and_installs_nothing(add, fault):
    name, data, cause = REFUSED[fault]
    with pytest.raises(InputError) as raised:
        add(name, data)
    message = str(raised.value)
    assert name in message and cause in message and "\n" not in message, message
    assert [file.name for file in references_folder().glob("*") if file.name != ".lock"] == []


def test_an_endless_line_is_refused(add, monkeypatch):
    monkeypatch.setattr(reading, "MAX_LINE", 5000)
    with pytest.raises(InputError, match=r"line 2: .* the limit"):
        add("x.jsonl", lines(entry("a", "noun"), entry("b", "noun", "long " * 1000)))


def test_a_large_extract_is_never_held_in_memory(tmp_path):
    many = (entry(f"word{n}", "noun", "gloss " * 200, etymology_text="old " * 1000) for n in range(4000))
    path = save(tmp_path, "big.jsonl.gz", gzip.compress(data := lines(*many), 1))
    tracemalloc.start()
    install(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(data) / 10
    assert reference_path("big").stat().st_size < len(data) / 3


def test_other_content_under_an_installed_name_needs_replace(add, cli, tmp_path):
    add("words.jsonl", ENGLISH)
    new = save(tmp_path, "words.jsonl", PORTUGUESE)
    assert cli("add", new, fails=True).stderr.endswith("or replace it. Add: --replace\n")
    with pytest.raises(InputError, match="cut off"):
        add("words.jsonl.gz", gzip.compress(PORTUGUESE)[:-9], replace=True)
    assert list_references()[0].languages == ("en",)
    assert "Replaced the old words." in cli("add", new, "--replace").stdout
    assert list_references()[0].languages == ("pt",)


def test_references_are_listed_and_removed(add, cli):
    def listed():
        return [tuple(json.loads(line).values()) for line in cli("references", "--json").stdout.splitlines()]

    add("en.jsonl", ENGLISH), add("th_pt_BR.dat", THESAURUS), add("es.xml", spanish())
    assert listed() == [
        ("en", "dictionary", ["en"], "8 senses and 2 translations"),
        ("th_pt_BR", "thesaurus", ["pt"], "2 groups"),
        ("omw-es:1", "sister", ["es"], "words for 8 concepts"),
    ]
    assert "Installed: en, th_pt_BR, omw-es:1." in cli("references", "--remove", "../en", fails=True).stderr
    cli("references", "--remove", "th_pt_br", "--remove", "omw-es", "--remove", "en")
    assert (listed(), installed("pt").key) == ([], "")
    assert "lexenrich add" in cli("references").stderr


def test_a_wordnet_that_can_be_curated_is_not_removed_as_a_reference(add):
    add("en.xml", english()), add("pt.xml", portuguese())
    with pytest.raises(InputError, match="projects may be on"):
        remove("omw-pt")


def test_a_damaged_reference_is_named_and_can_be_added_again(add):
    add("en.jsonl", ENGLISH)
    reference_path("en").write_bytes(reference_path("en").read_bytes()[:-30])
    with pytest.raises(InputError, match=r"The reference en cannot be read.*Add it again"):
        installed("en").dictionary("en")
    assert [each.kind for each in list_references()] == ["unreadable"]
    add("en.jsonl", ENGLISH)
    assert len(installed("en").dictionary("en")) == 8


def test_the_offers_know_what_is_installed(add, tmp_path, monkeypatch):
    monkeypatch.setattr("lexenrich.references.offers._LIBREOFFICE", [tmp_path])
    thesaurus = save(tmp_path, "th_pt_BR.dat", THESAURUS)
    add("kaikki.org-dictionary-English.jsonl", ENGLISH), add("es.xml", spanish())
    assert [(each.name, each.installed) for each in offers("en")] == [("wiktionary-en", True)]
    assert [each.name for each in offers("pt") if each.installed] == ["wiktionary-en", "omw-es"]
    install(offers("pt")[-1].name)
    assert (offers("pt")[-1].name, offers("pt")[-1].installed) == (str(thesaurus), True)


def test_the_real_portuguese_references_are_read(shared):
    for name in "wiktionary-pt.jsonl.xz", "th_pt_BR.dat.xz":
        install(shared / "references" / name)
    references = installed("pt")
    assert [sense.gloss for sense in references.dictionary("pt").senses("afilar", "v")] == ["to sharpen"]
    assert ("franzir", "ababadar", "crispar", "enrugar", "preguear") in references.thesaurus.groups("crispar")
