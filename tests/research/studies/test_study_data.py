"""What the studies are run on: HyperLex, contexts and splits."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexenrich.errors import InputError
from lexenrich.records import Lexicon, Synset
from lexenrich.research.hyperlex import Pair, Splits, read_hyperlex, read_splits
from lexenrich.research.studies import measures, pairs, regression
from lexenrich.research.studies.contexts import Contexts, substituted
from lexenrich.wordnet.view import View

CLEAN = "WORD1 WORD2 POS TYPE AVG_SCORE AVG_SCORE_0_10 STD\nsnatch take V hyp-1 5.15 8.58 1.0\n"

some_pairs = st.lists(
    st.tuples(*[st.sampled_from("abcdefghijklmnop")] * 2).filter(lambda x: x[0] != x[1]),
    min_size=1,
    unique=True,
).map(lambda found: [Pair(a, b, "v", 5.0) for a, b in found])


def wordnet(*synsets):
    return View.of(Lexicon("mini", "1", "en"), synsets)


def verb(name, *parents):
    return Synset(name, "v", (name,), links={"hypernym": parents} if parents else {})


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeffHyperLex\r\n\r\n" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace(" ", ","),
        CLEAN.replace(" ", ";").replace(".", ","),
        CLEAN.replace(" ", "\t").replace("hyp-1", ""),
        CLEAN.swapcase(),
    ],
)
def test_hyperlex_reads_the_same_however_it_was_saved(tmp_path, text):
    (tmp_path / "pairs.txt").write_bytes(text.encode())
    assert read_hyperlex(tmp_path / "pairs.txt") == [Pair("snatch", "take", "v", 8.58)]


@pytest.mark.parametrize("row", ["run go V x 5 11 1", "run go A x 5 9 1", "run go V x 5 nan 1", "run go"])
def test_a_bad_hyperlex_row_is_named_by_its_line(tmp_path, row):
    (tmp_path / "pairs.txt").write_text(CLEAN + row)
    with pytest.raises(InputError, match="line 3"):
        read_hyperlex(tmp_path / "pairs.txt")


def test_semcor_covers_119_of_the_453_verb_pairs(shared):
    folder = shared / "benchmarks/hyperlex"
    contexts = Contexts(wordnet(verb("go")), shared / "corpora/semcor.zip")
    verbs = pairs.coverage(read_hyperlex(folder), contexts, 5).rows[0]
    assert (verbs["pairs"], verbs["with_10"]) == (453, 119)
    assert [len(part) for part in read_splits(folder)] == [1133, 85, 269]


def test_semcor_gives_only_uninflected_uses_with_the_right_tag(tmp_path):
    def sentence(*words):
        tokens = "".join(f'<wf cmd="done" pos="{tag}">{word}</wf>\n' for word, tag in map(str.split, words))
        return f'<s snum="1">\n{tokens}<punc>.</punc>\n</s>\n'

    text = (
        sentence("Dogs NN", "walk VB", "home RB")
        + sentence("A DT", "walk NN")
        + sentence("He PRP", "walks VB")
    )
    (tmp_path / "a.xml").write_text(f"<contextfile>{text}{sentence('We PRP', 'walk_out VB')}</contextfile>")
    contexts = Contexts(wordnet(verb("walk")), tmp_path)
    assert list(map(str, contexts.of("walk", "v"))) == ["Dogs walk home."]
    assert list(map(str, contexts.of("walk", "n"))) == ["A walk."]


def test_plain_text_tells_a_verb_from_its_noun_and_stops_at_ten(tmp_path):
    view = wordnet(verb("walk"), verb("ponder"), Synset("walk-n", "n", ("walk",)))
    many = "".join(f"Ponder it {n} times. " for n in range(30))
    (tmp_path / "text.txt").write_text(f"We like to walk. It was a walk. They walked. {many}")
    contexts = Contexts(view, tmp_path / "text.txt", window=1)
    assert list(map(str, contexts.of("walk", "v"))) == ["to walk."]
    assert list(map(str, contexts.of("walk", "n"))) == ["a walk."]
    assert list(map(str, substituted(contexts.of("ponder", "v"), "think"))) == ["Think it"]
    assert len(Contexts(view, tmp_path / "text.txt").of("ponder", "v")) == 10


def test_a_synthetic_pair_takes_the_next_hypernym_and_is_never_a_real_one():
    real = [
        Pair(*x.split(), "v", 8.0) for x in ("snatch take", "raze demolish", "wreck demolish", "take get")
    ]
    made = [pair[:2] for pair in pairs.synthetic(real)]
    assert made == [("snatch", "demolish"), ("wreck", "get")]


def test_there_are_as_many_nouns_as_verbs_in_each_part():
    verbs, nouns = (
        [Pair(f"{pos}{at}", "x", pos, 1.0) for at in range(n)] for pos, n in (("v", 6), ("n", 30))
    )
    splits = Splits(verbs[:3] + nouns[:10], verbs[3:4] + nouns[10:20], nouns[20:25])
    chosen = pairs.balanced(verbs + nouns, splits, lambda pair: pair != verbs[0], seed=0)
    assert [len(part) for part in chosen["n"].values()] == [2, 1, 0, 2]
    assert set(chosen["n"]["train"]) <= set(nouns[:10])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(some_pairs, st.integers(0, 9))
def test_a_lexical_split_keeps_every_item_and_shares_no_word(items, seed):
    parts = pairs.lexical_split(items, lambda pair: pair[:2], seed)
    words = [{word for pair in part for word in pair[:2]} for part in parts]
    assert sorted(pair for part in parts for pair in part) == sorted(items)
    assert sum(map(len, words)) == len(set.union(*words))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(some_pairs)
def test_lexical_folds_test_each_pair_once_on_words_never_trained_on(items):
    folds = regression.schemes({"train": items, "test": []}, pairs.synthetic(items), seed=0)["folds"]
    assert sorted(pair for fold in folds for pair in fold.test) == sorted(items)
    for fold in folds:
        learnt = {word for pair in fold.train + fold.negatives for word in pair[:2]}
        assert learnt.isdisjoint(word for pair in fold.test for word in pair[:2])


def test_depth_is_the_longest_path_and_similarity_the_shortest():
    view = wordnet(
        verb("go"), verb("walk", "go"), verb("stroll", "walk", "go"), verb("eat"), verb("spin", "spin")
    )
    assert [measures.depth(view, id) for id in ("go", "stroll")] == [1, 3]
    assert measures.depth(view, "spin") <= 2
    assert measures.path_similarity(view, Pair("stroll", "go", "v", 0)) == 1 / 2
    assert measures.path_similarity(view, Pair("walk", "eat", "v", 0)) == 1 / 4
