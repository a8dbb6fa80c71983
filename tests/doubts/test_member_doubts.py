"""The synsets here are model-written, with the kinds of fault that real wordnets have."""

import json
import random
from dataclasses import replace

import pytest

from lexenrich.doubts.faults import mend_members
from lexenrich.doubts.forms import Forms
from lexenrich.doubts.members import member_doubts, suspects
from lexenrich.ranking.ranker import Ranker
from lexenrich.records import Synset
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.view import View

pytestmark = pytest.mark.models

# By the first English word: the part of speech, the English words, their definition, and the members.
CONCEPTS = [
    ("n", "balance", "the money left in an account", "saldo (económico)"),
    ("n", "water", "a clear liquid that falls as rain", "água; agua; Água"),
    ("n", "hospital", "a place where the sick are treated", "hospital; hospitais"),
    ("n", "mountain", "land that rises far above its surroundings", "montanhas"),
    ("n", "garbage", "things that are thrown away", "lixo; garbage"),
    ("n", "disturbance", "an act that breaks the peace", "perturbação; pertubação"),
    ("n", "monopoly", "a market with one seller", "monopolio"),
    ("n", "central bank", "the bank of a government", "Bancos Centrais; banco central"),
    ("n", "publisher", "a firm that issues books", "casa editora; casaeditora"),
    ("n", "Fourier analysis; harmonic analysis", "the study of waves as sums", "Análise de Fourier"),
    ("a", "dangerous", "able to cause harm", "perigoso; perigosa"),
    ("n", "bus", "a vehicle for many passengers", "ônibus; ónibus; autocarro"),
    ("n", "grandparent", "a parent of one's parent", "avó; avô"),
    ("n", "dog", "a domestic animal that barks", "cão; cachorro"),
    ("n", "spectacles; glasses", "lenses worn to see better", "óculos"),
    ("n", "software", "the programs of a computer", "software"),
    ("n", "project", "a planned undertaking", "projeto; projecto"),
    ("n", "deoxyribonucleic acid; DNA", "the molecule of heredity", "ADN; DNA"),
    ("n", "city", "a large town", "cidade"),
    ("name", "Lisbon", "the capital of Portugal", "Lisboa"),
    ("name", "Sao Paulo", "the largest city of Brazil", "São Paulo; São paulo; Sao Paulo"),
    ("v", "eat", "take in food", "comer; mesa de jantar velha"),
]
CORRECTIONS = {
    "saldo (económico)": "saldo",
    "agua": "água",
    "Água": "água",
    "hospitais": "hospital",
    "montanhas": "montanha",
    "garbage": "lixo",
    "pertubação": "perturbação",
    "monopolio": "monopólio",
    "Bancos Centrais": "banco central",
    "casaeditora": "casa editora",
    "Análise de Fourier": "análise de Fourier",
    "perigosa": "perigoso",
    "São paulo": "São Paulo",
    "Sao Paulo": "São Paulo",
}
MEANINGLESS = "mesa de jantar velha"


@pytest.fixture(scope="module")
def forms(starters):
    synsets = [
        Synset(
            english.split(";")[0],
            pos[0],
            tuple(members.split("; ")),
            english=tuple(english.split("; ")),
            english_definition=definition,
            links={"instance_hypernym": ("city",)} if pos == "name" else {},
        )
        for pos, english, definition, members in CONCEPTS
    ]
    return Forms(Ranker(View.of(open_view("starter-pt").lexicon, synsets)).resources)


@pytest.fixture(scope="module")
def doubted(forms):
    view = forms.resources.base
    return {x.subject: x for found in member_doubts(forms, view, [*view.ids()]) for x in found}


def test_every_member_has_a_chance_and_a_sentence(doubted):
    assert set(doubted) == {member for *_, members in CONCEPTS for member in members.split("; ")}
    for member, doubt in doubted.items():
        assert 0 < doubt.chance < 1
        assert f"“{member}”" in doubt.reason
        assert doubt.reason.endswith(".")


def test_miswritten_members_and_no_others_get_their_corrections(doubted):
    assert {member: x.correction for member, x in doubted.items() if x.correction} == CORRECTIONS


def test_wrong_members_are_doubted_and_right_ones_are_not(doubted):
    assert {member for member, x in doubted.items() if x.chance > 0.5} - {MEANINGLESS} == set(CORRECTIONS)
    assert doubted[MEANINGLESS].chance > 2 * doubted["comer"].chance
    assert max(doubted[word].chance for word in ("cão", "água", "Lisboa", "hospital", "ônibus")) < 0.3


def test_the_reason_names_each_fault(doubted):
    assert doubted["Bancos Centrais"].reason == (
        "“Bancos Centrais” is a plural, and the synset has “banco central” already."
    )
    assert (
        doubted["monopolio"].reason == "“monopolio” has a wrong or missing accent: it should be “monopólio”."
    )


def test_the_cheap_pass_finds_the_faulty_synsets_and_changes_no_score(forms, doubted):
    view = forms.resources.base
    ids = [id for id, _ in suspects(forms, view)]
    assert {"dog", "Lisbon", "bus"}.isdisjoint(ids)
    found = [x for doubts in member_doubts(forms, view, ids, only_suspects=True) for x in doubts]
    assert {x.subject for x in found} >= set(CORRECTIONS)
    for doubt in found:
        assert doubt.chance == pytest.approx(doubted[doubt.subject].chance)


def test_any_text_as_a_member_is_scored(forms):
    rng, view = random.Random(0), forms.resources.base
    pieces = [
        *"()[]{}-.'!_ 0İßǅ犬",
        "{}",
        "{0}",
        "cão",
        "Cães",
        "ÁGUA",
        "-se",
        "de",
        "dog",
        "e\u0301",
        " (a)",
    ]
    for _ in range(150):
        made = ("".join(rng.choices(pieces, k=rng.randint(1, 4))).strip() for _ in range(3))
        members = tuple(dict.fromkeys(filter(None, made)))
        synset = Synset("dog", rng.choice("nvar"), members, english=rng.choice([("dog",), ("Dog",), ()]))
        (found,) = member_doubts(forms, view.with_synsets(synset), ["dog"])
        assert tuple(x.subject for x in found) == members
        assert all(x.correction != x.subject and x.subject in x.reason for x in found)


def test_everyday_english_words_are_not_doubted(starters):
    view = open_view("starter-en")
    found = member_doubts(Forms(Ranker(view).resources), view, [*view.ids()])
    chances = [x.chance for doubts in found for x in doubts]
    assert sum(chances) / len(chances) < 0.05
    assert sum(chance > 0.5 for chance in chances) < len(chances) / 200


def doubts_in_english(*members, **fields):
    base = open_view("starter-en")
    dog = base.senses("dog", "n")[0]
    view = base.with_synsets(replace(base[dog], members=members, **fields))
    (found,) = member_doubts(Forms(Ranker(base).resources), view, [dog])
    return {x.subject: x for x in found}


def test_the_mark_that_ends_a_name_is_no_fault(starters):
    named = doubts_in_english("Yahoo!", "Yahoo", definition="a search engine")["Yahoo!"]
    assert (named.correction, named.chance < 0.3) == ("", True)
    stray = doubts_in_english("dog", "hound!")["hound!"]
    assert (stray.correction, stray.chance > 0.5) == ("hound", True)


@pytest.mark.parametrize(
    ("members", "definition"),
    [
        (["thebe"], "a hundredth of the money of Botswana"),
        (["korlan"], "the fruit of the korlan tree"),
        (["lockring", "lock ring"], "a washer that keeps a nut tight"),
        (["nervus accessorius"], "a nerve of the neck"),
    ],
)
def test_a_rare_english_word_is_not_taken_for_a_common_one_misspelt(starters, members, definition):
    assert doubts_in_english(*members, definition=definition)[members[0]].chance < 0.5


def test_a_slip_is_found_where_the_right_word_is_missing(starters):
    doubt = doubts_in_english("hosptial", definition="a place where the sick are treated")["hosptial"]
    assert (doubt.correction, doubt.chance > 0.5) == ("hospital", True)


@pytest.mark.parametrize(
    ("members", "lexfile", "corrections"),
    [
        (("manga", "Mangifera", "Mangifera indica"), "noun.food", ["manga", "Mangifera", "Mangifera indica"]),
        (("manga", "Manga"), "noun.food", ["manga", "manga"]),
        (("contador Geiger", "Contador geiger"), "noun.artifact", ["contador Geiger"] * 2),
    ],
)
def test_a_taxon_keeps_its_capital_and_a_right_twin_is_the_correction(forms, members, lexfile, corrections):
    english = ("mango",) if lexfile == "noun.food" else ("Geiger counter",)
    synsets = [
        Synset("asked", "n", members, english=english, lexfile=lexfile),
        Synset("genus", "n", (), english=("Mangifera",)),
    ]
    view = View.of(forms.resources.base.lexicon, synsets)
    mends = mend_members(Forms(Ranker(view).resources), view, "asked")
    assert [mend.correction for mend in mends] == corrections


def corrections_in_portuguese(forms, members, english):
    view = forms.resources.base.with_synsets(Synset("dog", "n", members, english=english))
    return [mend.correction for mend in mend_members(forms, view, "dog")]


def test_a_slip_is_mended_to_a_fellow_before_a_commoner_word(forms):
    assert corrections_in_portuguese(forms, ("necropse", "necropsia"), ("autopsy",)) == ["necropsia"] * 2


def test_a_listed_name_inside_a_phrase_keeps_its_capitals(forms, monkeypatch):
    listings = forms.listings
    monkeypatch.setattr(forms, "listings", lambda word: word == "Reino Unido" or listings(word))
    assert corrections_in_portuguese(forms, ("Condado do Reino Unido",), ("county",)) == [
        "condado do Reino Unido"
    ]


def test_the_command_scores_every_member_and_parent_and_goes_on_past_an_unknown_name(cli, project, tmp_path):
    dog = project.lookup("dog")[0]
    project.decide(dog.id, "synonym", "dog (animal)", "accept")
    (tmp_path / "names.txt").write_text(f"qqqq\n{dog.id}\n")
    result = cli("doubts", "--from", "names.txt", "--json", fails=True)
    assert "names.txt, line 1: 'qqqq' is not in" in result.stderr
    (line,) = map(json.loads, result.stdout.splitlines())
    assert (line["query"], line["synset"]) == (dog.id, dog.id)
    assert list(line["members"]) == [*dog.members, "dog (animal)"]
    assert set(line["hypernyms"]) == set(dog.linked("hypernym"))
    assert set(line["reasons"]) == {*line["members"], *line["hypernyms"]}
    assert line["corrections"]["dog (animal)"] == "dog"
    assert line["members"]["dog (animal)"] > 0.5 > line["members"]["dog"]
    assert "the synset has “dog” already" in cli("doubts", dog.id).stdout


def test_the_sweep_respells_a_member_or_removes_it_if_the_spelling_is_there(forms, doubted):
    from types import SimpleNamespace

    from lexenrich.review.finders.doubts import DoubtedMembers

    finder = DoubtedMembers(SimpleNamespace(ranker=SimpleNamespace(resources=forms.resources)))
    (renamed,), (removed,) = finder.score(forms.resources.base, ["monopoly", "hospital"])
    assert (renamed.action, renamed.replaces, renamed.lemma) == ("rename", ("monopolio",), "monopólio")
    assert (removed.action, removed.lemma) == ("remove", "hospitais")
    assert (removed.score, removed.why) == (doubted["hospitais"].chance, doubted["hospitais"].reason)
