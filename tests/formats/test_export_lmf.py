"""The extension, read back through plain wn."""

import pytest
import wn
from miniature import EN, ILI, PT, assert_valid, plain_wn

from lexenrich.errors import InputError
from lexenrich.records import Relation
from lexenrich.suggestions import Candidate, Query, Suggestions


def ids(synsets):
    return [synset.id for synset in synsets]


def left_out(report):
    return [(decision.edit.action, decision.edit.lemma) for decision, _ in report.left_out]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.xml"


def test_every_accepted_link_shows_through_wn_in_both_directions(en, sources, out, shared):
    en.decide(EN["hammer"], "hypernym", EN["animal"], "accept")
    en.decide(EN["icy"], "synonym", "frosty", "accept")
    en.decide(EN["icy"], "antonym", EN["hot"], "accept", source_lemma="frosty", target_lemma="warm")
    en.decide(EN["whisper"], "manner", EN["quietly"], "accept")
    mallet = en.create("mallet", EN["hammer"], "a wooden hammer", "tap it with a mallet")[0].edit.target
    en.decide(mallet, "synonym", "beetle", "accept")
    en.decide(EN["dog"], "synonym", "cat", "reject")
    report = en.export(out)
    assert (report.format, report.written, report.left_out) == ("lmf", 6, ())
    assert_valid(out, shared)

    with plain_wn(sources[0], out) as lexicons:
        net = wn.Wordnet(" ".join(lexicons))
        assert ids(net.synset(EN["hammer"]).hypernyms()) == [EN["tool"], EN["animal"]]
        assert EN["hammer"] in ids(net.synset(EN["animal"]).hyponyms())
        assert ids(net.synset(EN["whisper"]).get_related("in_manner")) == [EN["quietly"]]
        assert ids(net.synset(EN["quietly"]).get_related("manner_of")) == [EN["whisper"]]
        (frosty,), (warm,) = net.senses("frosty"), net.senses("warm")
        assert (frosty.get_related("antonym"), warm.get_related("antonym")) == ([warm], [frosty])
        (new,) = net.synset(EN["hammer"]).hyponyms()
        assert (new.lemmas(), new.definition()) == (["mallet", "beetle"], "a wooden hammer")
        assert (new.examples(), new.lexfile()) == (["tap it with a mallet"], "n.all")
        assert ids(new.hypernyms()) == [EN["hammer"]]
        assert net.words("cat") == []


def test_a_link_says_who_accepted_it_and_which_model_suggested_it(en, sources, out):
    query = Query(EN["hammer"], Relation.HYPERNYM)
    shown = Suggestions(query, (Candidate("animal", EN["animal"], 0.75),), model="some-bert")
    (made,) = en.decide(EN["hammer"], "hypernym", EN["animal"], "accept", shown=shown, note='<a> & "b"')
    en.export(out)
    with plain_wn(sources[0], out) as lexicons:
        relations = wn.Wordnet(" ".join(lexicons)).synset(EN["hammer"]).relations(data=True)
        assert [r.metadata() for r in relations if r.target_id == EN["animal"]] == [
            {
                "source": "some-bert",
                "identifier": made.id,
                "contributor": "tester",
                "date": made.time[:10],
                "status": "accepted",
                "note": '<a> & "b"',
                "confidenceScore": "0.750",
            }
        ]


@pytest.mark.parametrize("format", ["lmf", "lmf-full"])
def test_any_word_gets_an_id_of_its_own_and_keeps_its_spelling(en, sources, out, shared, format):
    words = [
        "a:b",
        "rock 'n' roll",
        "R&D",
        "a b",
        "a-b",
        "avó",
        "avô",
        "Avó",
        '<x y="z">',
        "犬",
        "3",
        "a-3a-b",
    ]
    homes = [EN[name] for name in ("dog", "tool", "puppy")]
    for place, word in enumerate(words):
        en.decide(homes[place % 3 if word == "Avó" else 0], "synonym", word, "accept")
    en.export(out, format)
    assert_valid(out, shared)
    with plain_wn(sources[0], out) as lexicons:
        lemmas = [word.lemma() for word in wn.Wordnet(lexicons[1]).words()]
        assert sorted(lemmas[-len(words) :]) == sorted(words)


@pytest.mark.parametrize("format", ["lmf", "lmf-full"])
def test_a_new_sense_joins_its_entry_after_the_old_senses(en, sources, out, format):
    en.decide(EN["puppy"], "synonym", "hound", "accept")
    en.decide(EN["shout"], "synonym", "hound", "accept")
    en.export(out, format)
    with plain_wn(sources[0], out) as lexicons:
        net = wn.Wordnet(" ".join(lexicons) if format == "lmf" else lexicons[1])
        (noun,), (verb,) = net.words("hound", "n"), net.words("hound", "v")
        assert (ids(noun.synsets()), ids(verb.synsets())) == ([EN["dog"], EN["puppy"]], [EN["shout"]])


@pytest.mark.parametrize("format", ["lmf", "lmf-full"])
def test_empty_concepts_become_synsets_that_carry_their_ili(pt, sources, out, shared, format):
    pt.decide(PT["hammer"], "hypernym", ILI["animal"], "accept")
    pt.decide(ILI["tool"], "synonym", "ferramenta", "accept")
    pt.mark(ILI["icy"], "synonym", "gap")
    pt.export(out, format)
    assert_valid(out, shared)
    with plain_wn(*sources, out) as lexicons:
        net = wn.Wordnet(" ".join(lexicons[1:]) if format == "lmf" else lexicons[2], expand="omw-en:1")
        (animal,), (tool,), (icy,) = (net.synsets(ili=ILI[name]) for name in ("animal", "tool", "icy"))
        assert (animal.lemmas(), animal.lexicalized()) == ([], True)
        assert (tool.lemmas(), icy.lexicalized()) == (["ferramenta"], False)
        assert set(ids(net.synset(PT["hammer"]).hypernyms())) == {animal.id, tool.id}


@pytest.mark.parametrize("format", ["lmf", "lmf-full", "review", "tsv"])
def test_the_same_decisions_give_the_same_bytes_in_another_project(en, tmp_path, format):
    en.create("mallet", EN["hammer"], "a wooden hammer")
    en.decide(EN["dog"], "synonym", "cur", "accept")
    en.export(tmp_path / "first", format)
    with type(en)(tmp_path / "copy.db", "omw-en") as copy:
        copy.import_file(en.path)
        copy.export(tmp_path / "second", format)
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()


def test_a_later_export_loads_beside_the_earlier_one(en, sources, tmp_path):
    for word in "cur", "mutt":
        en.decide(EN["dog"], "synonym", word, "accept")
        en.export(tmp_path / f"{word}.xml")
    with plain_wn(sources[0], tmp_path / "cur.xml", tmp_path / "mutt.xml") as (base, _, later):
        assert set(wn.Wordnet(f"{base} {later}").synset(EN["dog"]).lemmas()) == {
            "dog",
            "hound",
            "cur",
            "mutt",
        }


def test_with_no_decisions_the_extension_is_empty_and_valid(en, out, shared):
    assert en.export(out).written == 0
    assert_valid(out, shared)


def test_a_removal_stops_the_default_format_and_names_the_choice(en, out):
    en.remove(EN["dog"], "synonym", "hound")
    with pytest.raises(InputError, match=r"format lmf to leave.*or lmf-full"):
        en.export(out)
    assert not out.exists()


def test_what_was_added_and_removed_again_is_no_removal(en, out):
    en.decide(EN["hammer"], "hypernym", EN["animal"], "accept")
    en.remove(EN["hammer"], "hypernym", EN["animal"])
    en.decide(EN["dog"], "synonym", "kur", "accept")
    en.decide(EN["dog"], "synonym", "cur", "accept", replace=["kur"])
    report = en.export(out)
    assert (report.written, report.left_out) == (1, ())
    assert '"cur"' in out.read_text() and "kur" not in out.read_text() and "hypernym" not in out.read_text()


def test_a_replacement_is_left_out_whole_and_the_rest_is_written(en, out):
    en.decide(EN["hammer"], "hypernym", EN["animal"], "accept", replace=[EN["tool"]])
    en.decide(EN["hammer"], "synonym", "mallet", "accept")
    report = en.export(out, "lmf")
    assert left_out(report) == [("add", "animal"), ("remove", "tool")]
    assert "mallet" in out.read_text() and "hypernym" not in out.read_text()


def test_the_replacement_of_a_replacement_is_left_out_too(en, out):
    en.decide(EN["hammer"], "hypernym", EN["dog"], "accept", replace=[EN["tool"]])
    en.decide(EN["hammer"], "hypernym", EN["puppy"], "accept", replace=[EN["dog"]])
    en.decide(EN["icy"], "synonym", "frostie", "accept", replace=["icy"])
    en.decide(EN["icy"], "synonym", "frosty", "accept", replace=["frostie"])
    report = en.export(out, "lmf")
    assert report.written == 0
    assert {("add", "puppy"), ("add", "frosty")} < set(left_out(report))


def test_an_addition_beside_an_unrelated_removal_is_written(en, out):
    en.remove(EN["dog"], "synonym", "hound")
    en.decide(EN["dog"], "synonym", "cur", "accept")
    assert left_out(en.export(out, "lmf")) == [("remove", "hound")]


def test_a_link_that_only_a_removal_made_possible_is_left_out(en, out):
    en.remove(EN["shout"], "hypernym", EN["speak"])
    en.decide(EN["speak"], "hypernym", EN["shout"], "accept")
    assert left_out(en.export(out, "lmf")) == [("remove", "speak"), ("add", "shout")]


def test_an_antonym_of_a_word_that_is_left_out_goes_with_it(en, out):
    en.decide(EN["icy"], "synonym", "frosty", "accept", replace=["icy"])
    en.decide(EN["icy"], "antonym", EN["hot"], "accept")
    report = en.export(out, "lmf")
    assert (report.written, left_out(report)[-1]) == (0, ("add", "hot"))


@pytest.mark.parametrize("format", ["lmf", "lmf-full", "review"])
def test_a_draft_is_named_and_left_out_with_all_that_hangs_from_it_until_it_is_defined(en, out, format):
    draft = en.create("pet", EN["entity"])[0].edit.target
    en.decide(draft, "synonym", "companion", "accept")
    en.decide(EN["dog"], "hypernym", draft, "accept")
    report = en.export(out, format)
    assert (report.drafts, report.written, len(report.left_out)) == ((draft,), 0, 3)
    assert "companion" not in out.read_text().partition("## Left out")[0]

    en.define(draft, "something kept for company")
    report = en.export(out, format)
    assert (report.drafts, report.written, report.left_out) == ((), 4, ())
    assert "companion" in out.read_text()


@pytest.mark.parametrize("name", ["missing/out.xml", ".", "wn/wn.db"])
def test_a_path_that_cannot_be_written_is_one_line(en, tmp_path, name):
    with pytest.raises(InputError, match=r"^[^\n]*(Choose|Give)[^\n]*$"):
        en.export(tmp_path / name)


def test_a_full_disk_leaves_the_earlier_export_as_it_was(en, out, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    out.write_text("earlier")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space left"):
        en.export(out, "lmf-full", force=True)
    assert out.read_text() == "earlier" and not list(out.parent.glob("*.part"))
