"""Edits from the trackers of Open English WordNet and OpenWordnet-PT, by command and in Python."""

import pytest

from lexenrich import Project

pytestmark = pytest.mark.slow


def points_at(view, id):
    return [
        other
        for other in view.ids()
        if id in {*dict.fromkeys(t for _, t in view[other].relations)}
        or any(link.target == id for link in view[other].sense_links)
    ]


def new(view, word):
    return view[view.senses(word)[-1]]


def sharecropper(base, view):
    assert (
        view["oewn-10605852-n"].definition == "a tenant farmer who pays the rent with a share of the harvest"
    )
    assert list(view.changed) == ["oewn-10605852-n"]


def framed_member(base, view):
    old, now = base["oewn-01066084-v"], view["oewn-01066084-v"]
    assert now.frames_of("put across") == old.frames_of(old.name) != ()
    assert now.examples == (*old.examples, "she put it across well")


def wish(base, view):
    heir = view["oewn-01828678-v"]
    assert (heir.members.count("wish"), heir.supersedes) == (1, ("oewn-00905166-v",))
    assert set(base["oewn-00905166-v"].examples) < set(heir.examples)
    assert points_at(view, "oewn-00905166-v") == []


def troponymy(base, view):
    assert "oewn-08481460-n" not in view and points_at(view, "oewn-08481460-n") == []
    assert view["oewn-06355208-n"].linked("holo_part") == ("oewn-06188861-n",)


def topic(base, view):
    old, now = (side.resolve("oewn-02433027-a") for side in (base, view))
    assert set(old.relations) - set(now.relations) == {("domain_topic", "oewn-00845915-n")}
    assert now.id not in view["oewn-00845915-n"].linked("has_domain_topic")


def token(base, view):
    assert new(view, "crypto token").relations == [
        ("hypernym", "oewn-13625961-n"),
        ("domain_topic", "oewn-90002991-n"),
    ]


def thereunder(base, view):
    made = new(view, "thereunder")
    assert (made.pos, made.lexfile, made.relations) == ("r", "adv.all", [("domain_topic", "oewn-08458195-n")])


def plant_based(base, view):
    made = new(view, "plant-based")
    assert (made.satellite, made.relations) == (True, [("similar", "oewn-00832318-a")])


def air_fry(base, view):
    verb, noun = new(view, "air-fry"), new(view, "air fryer")
    assert verb.frames_of("air-fry") == ("Somebody ----s something",)
    assert noun.sense_links == (("derivation", "air fryer", verb.id, "air-fry"),)


def automobile(base, view):
    moved = [link for link in view["oewn-03796768-n"].sense_links if link.lemma == "automobile"]
    assert len(moved) == 3
    assert moved == [link for link in base["oewn-02961779-n"].sense_links if link.lemma == "automobile"]


def texts(base, view):
    old, now = (side.resolve("01780010-v") for side in (base, view))
    assert (now.definition, now.examples) == ("ter medo de", ("ela teme o escuro",))
    assert now.english_definition == old.english_definition != ""


def bus(base, view):
    labels = {x.lemma: view[x.target].english[0] for x in view.resolve("02924116-n").sense_links}
    assert labels == {"ônibus": "Brazil", "ónibus": "Portugal"}


def equestre(base, view):
    made = new(view, "equestre")
    assert (made.pos, made.definition, made.linked("also")) == ("a", "de cavalos", ("omw-pt-02721342-a",))


# The check, the wordnet, and each edit as a command and as a call. `@word` is that word's newest synset.
CASES = [
    (
        sharecropper,
        "oewn",
        [("define", ["10605852-n", "a tenant farmer who pays the rent with a share of the harvest"], {})],
    ),
    (
        framed_member,
        "oewn",
        [
            ("example", ["ewn-01066084-v", "she put it across well"], {}),
            ("decide", ["oewn-01066084-v", "synonym", "put across", "accept"], {}),
        ],
    ),
    (wish, "oewn", [("merge", ["oewn-00905166-v", "oewn-01828678-v"], {})]),
    (
        troponymy,
        "oewn",
        [
            ("delete", ["oewn-08481460-n"], {}),
            ("link", ["oewn-06355208-n", "holo_part", "oewn-06188861-n"], {}),
        ],
    ),
    (topic, "oewn", [("unlink", ["oewn-02433027-a", "domain_topic", "oewn-00845915-n"], {})]),
    (
        token,
        "oewn",
        [
            (
                "create",
                ["crypto token", "oewn-13625961-n"],
                {"definition": "a unit of value on a blockchain"},
            ),
            ("link", ["@crypto token", "domain_topic", "oewn-90002991-n"], {}),
        ],
    ),
    (
        thereunder,
        "oewn",
        [
            ("create", ["thereunder"], {"pos": "r", "definition": "under the terms of that"}),
            ("link", ["@thereunder", "domain_topic", "oewn-08458195-n"], {}),
        ],
    ),
    (
        plant_based,
        "oewn",
        [("create", ["plant-based", "oewn-00832318-a"], {"definition": "made from plants"})],
    ),
    (
        air_fry,
        "oewn",
        [
            ("create", ["air-fry"], {"pos": "v", "definition": "cook in an air fryer"}),
            ("frames", ["@air-fry", "vtai"], {}),
            ("create", ["air fryer", "@kitchen appliance"], {"definition": "a small oven with a strong fan"}),
            ("link", ["@air-fry", "derivation", "@air fryer"], {}),
        ],
    ),
    (automobile, "oewn", [("transfer", ["oewn-02961779-n", "automobile", "oewn-03796768-n"], {})]),
    (texts, "omw-pt", [("define", ["omw-en-01780010-v", "ter medo de"], {"example": "ela teme o escuro"})]),
    (
        bus,
        "omw-pt",
        [
            ("label", ["02924116-n", "ônibus", "Brazilian"], {}),
            ("label", ["02924116-n", "ónibus", "European"], {}),
        ],
    ),
    (
        equestre,
        "omw-pt",
        [
            ("create", ["equestre"], {"pos": "a", "definition": "de cavalos"}),
            ("link", ["@equestre", "also", "omw-pt-02721342-a"], {}),
        ],
    ),
]


@pytest.mark.parametrize("by", ["command", "python"])
@pytest.mark.parametrize(("check", "wordnet", "edits"), CASES, ids=[case[0].__name__ for case in CASES])
def test_a_curators_edit_is_made_and_undone(real_wordnets, cli, tmp_path, by, check, wordnet, edits):
    with Project(tmp_path / "lexenrich.db", wordnet) as project:
        for name, given, options in edits:
            arguments = [new(project.view, word[1:]).id if word[0] == "@" else word for word in given]
            if by == "python":
                getattr(project, name)(*arguments, **options)
            else:
                flags = [part for option, value in options.items() for part in (f"--{option}", value)]
                cli(name, *arguments, *flags, "--wordnet", wordnet)
        check(project.base, project.view)
        assert project.check().violations == ()
        for _ in edits:
            project.undo()
        assert project.view.key == project.base.key
