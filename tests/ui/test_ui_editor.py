"""The editor, and creating and placing synsets."""

import random

import pytest
from driving import ScriptedRanker, en, suggestion
from textual import events

from lexenrich.tui import keys


def synset(ui, name):
    return ui.project.view[en(name)]


def made(ui, word):
    (found,) = (ui.project.view[id] for id in ui.project.view.senses(word) if id not in ui.project.base)
    return found


def link_runner(ui):
    """Gives "domestic dog" a sense link."""
    ui.project.link(en("dog-n"), "derivation", en("swim-v"), source_lemma="domestic dog")


async def test_everything_that_a_synset_has_is_listed_and_a_link_leads_on(workbench):
    async with workbench(start="dog") as ui:
        link_runner(ui)
        ui.project.link(en("dog-n"), "holo_member", en("friend-n"))
        await ui.press("M")
        await ui.sees("domestic dog", "a tame canine", "the dog barked", "noun.animal", "canine", "terrier")
        await ui.sees("holo_member  friend", "derivation   domestic dog → swim")
        await ui.move_to("derivation")
        await ui.press("enter")
        await ui.sees("Edit  swim", "frames", "swim → domestic dog")
        await ui.press("b")
        await ui.sees("Edit  dog")


async def test_texts_are_written_reworded_and_removed(workbench):
    async with workbench(start="dog") as ui:
        await ui.press("M", "d")
        ui.app.post_message(events.Paste(" and as a\npet"))
        await ui.enter()
        await ui.press("g")
        await ui.enter("dogs bark")
        await ui.press("e")
        await ui.enter(" loudly")
        await ui.move_to("at the gate")
        await ui.press("x")
        await ui.move_to("lexfile")
        await ui.press("e")
        await ui.enter("artif")
        dog = synset(ui, "dog-n")
        assert dog.definition == f"{ui.project.base[dog.id].definition} and as a pet"
        assert (dog.examples, dog.lexfile) == (("dogs bark loudly",), "noun.artifact")
        await ui.press(*"uuuuu")
        assert synset(ui, "dog-n") == ui.project.base[dog.id]


@pytest.mark.parametrize("way", [("3", "up", "e"), ("M", "down", "e")])
async def test_a_respelt_word_keeps_its_links_and_its_place(workbench, way):
    async with workbench(start="dog") as ui:
        link_runner(ui)
        ui.project.decide(en("dog-n"), "synonym", "hound", "accept")
        await ui.press(*way[:-1], *["up"] * (way[0] == "3"), way[-1])
        await ui.enter("gy")
        await ui.pointed("domestic doggy")
        assert synset(ui, "dog-n").members == ("dog", "domestic doggy", "hound")
        assert [link.lemma for link in synset(ui, "dog-n").sense_links] == ["domestic doggy"]


@pytest.mark.parametrize(
    "presses",
    [
        ("3", "up", "x"),
        ("3", "up", " ", "w", *"pooch", "enter"),
        ("3", "up", " ", "down", "a"),
        ("3", "up", "m", "2", *"tame", "enter", "enter"),
        ("M", "down", "x"),
        ("M", "D"),
    ],
)
async def test_an_edit_that_takes_a_link_with_it_names_the_link_and_asks_first(workbench, presses):
    async with workbench(start="dog") as ui:
        link_runner(ui)
        for key in presses:
            await ui.press(key)
            await ui.ranked()
        await ui.sees('lost the derivation link from "domestic dog" to "swim"')
        assert len(ui.decided) == 1
        await ui.press("y")
        assert synset(ui, "swim-v").sense_links == ()


async def test_a_long_list_of_losses_is_read_by_pages(workbench):
    async with workbench(start="animal", size=(80, 16)) as ui:
        await ui.press("M", "D")
        await ui.sees("pagedown page down", "Yes, save it")
        assert "as a hypernym of" not in ui.screen
        await ui.press(*["pagedown"] * 3)
        await ui.sees('added "organism" as a hypernym of "poodle"', "Yes, save it")


async def test_a_word_is_reordered_and_moved_with_its_links(workbench):
    async with workbench(start="dog") as ui:
        link_runner(ui)
        await ui.press("M", "down", "<")
        assert synset(ui, "dog-n").members == ("domestic dog", "dog")
        await ui.press("m")
        await ui.enter("terrier")
        assert synset(ui, "dog-n").members == ("dog",)
        assert [link.target for link in synset(ui, "swim-v").sense_links] == [en("terrier-n")]


async def test_links_of_synsets_and_of_words_are_added_and_removed(workbench):
    async with workbench(start="dog") as ui:
        await ui.press("M", "l")
        await ui.enter("is a part of")
        await ui.enter("house")
        await ui.press("l")
        await ui.enter("also word")
        await ui.press("2")
        await ui.enter("cat")
        dog = synset(ui, "dog-n")
        assert dog.sense_links == (("also", "domestic dog", en("cat-n"), "cat"),)
        assert ui.project.view[dog.linked("holo_part")[0]].linked("mero_part") == (dog.id,)
        await ui.press("x")
        await ui.move_to("holo_part")
        await ui.press("x")
        assert ui.project.links(dog.id) == [x for x in ui.project.links(dog.id) if x.link.startswith("hyp")]


async def test_a_merge_asks_first_and_goes_on_at_the_synset_that_is_left(workbench):
    async with workbench(start="terrier") as ui:
        await ui.press("M", "J")
        await ui.enter("dog")
        await ui.sees('merged "terrier"')
        assert ui.decided == []
        await ui.press("y")
        await ui.sees("Edit  dog, domestic dog, terrier")
        await ui.press("u")
        await ui.sees("Edit  terrier")
        await ui.press("D", "y")
        await ui.sees('deleted "terrier"', "Edit  dog")
        assert en("terrier-n") not in ui.project.view


async def test_marked_words_are_split_off_with_the_examples_chosen(workbench):
    async with workbench(start="dog") as ui:
        await ui.press("M", "down", " ", "up", "S", " ", "enter")
        await ui.enter("a dog kept indoors")
        await ui.enter()
        new = made(ui, "domestic dog")
        assert (new.definition, new.examples) == ("a dog kept indoors", ("the dog barked at the gate",))
        assert (synset(ui, "dog-n").members, synset(ui, "dog-n").examples) == (("dog",), ())
        await ui.press("escape")
        assert ui.page.synset.id == new.id


async def test_a_verb_is_created_whole_as_one_edit(workbench):
    async with workbench(start="swim") as ui:
        await ui.press("M", "c")
        await ui.enter("paddle, dog-paddle")
        await ui.enter("swim with short strokes")
        await ui.enter("she paddled ashore")
        await ui.press("e")
        await ui.enter("dogs paddle")
        await ui.sees("Create the verb “paddle”?", "dog-paddle")
        await ui.press("f", "escape", "f")
        await ui.move_to("It is ----ing")
        await ui.press(" ", "enter", "L")
        await ui.enter("weather")
        await ui.press("l")
        await ui.enter("domain_topic synset")
        await ui.enter("dog")
        await ui.press("y")
        new = made(ui, "paddle")
        assert (new.members, new.examples) == (
            ("paddle", "dog-paddle"),
            ("she paddled ashore", "dogs paddle"),
        )
        assert "It is ----ing" in new.frames_of("dog-paddle")
        assert (new.lexfile, new.linked("domain_topic")) == ("verb.weather", (en("dog-n"),))
        assert len(ui.project.history()) == 1


async def test_one_words_frames_are_changed(workbench):
    async with workbench(start="swim") as ui:
        ui.project.decide(en("swim-v"), "synonym", "bathe", "accept")
        await ui.press("M")
        await ui.move_to("frames")
        await ui.press("e", "2")
        await ui.move_to("It is ----ing")
        await ui.press(" ", "enter")
        swim = synset(ui, "swim-v")
        assert set(swim.frames_of("bathe")) - set(swim.frames_of("swim")) == {"It is ----ing"}


async def test_a_search_that_finds_nothing_offers_to_place_the_word_and_then_its_derivations(workbench):
    ranker = ScriptedRanker({("whisperer", "hypernym"): [suggestion("person-n", 0.8)]})
    async with workbench(ranker=ranker) as ui:
        await ui.burst(*"whisperer")
        await ui.pointed("whisperer  place it as a new word")
        await ui.enter()
        await ui.enter("someone who whispers")
        await ui.press("enter", "n")
        await ui.pointed("80%  person")
        await ui.press("a", "y")
        await ui.sees("derived from", "1  whisper")
        await ui.press("1")
        assert made(ui, "whisperer").sense_links == (("derivation", "whisperer", en("whisper-v"), "whisper"),)


async def describe(ui, word, pos):
    await ui.press("P")
    await ui.enter(word)
    await ui.enter(f"what {word} means")
    await ui.press("enter", pos)


async def test_a_synset_that_already_means_it_is_offered_as_the_words_home(workbench):
    script = {
        ("pooch", "homes"): [suggestion("dog-n", 0.9)],
        ("pooch", "hypernym"): [suggestion("canine-n", 0.5)],
    }
    async with workbench(start="cat", ranker=ScriptedRanker(script)) as ui:
        await describe(ui, "pooch", "n")
        await ui.sees("may already mean this")
        await ui.pointed("= same meaning  dog")
        await ui.press("a")
        assert ui.decided == ["accept dog-n synonym pooch"]
        assert ui.page.synset.id == en("dog-n")


async def test_adjectives_get_a_head_or_none_and_adverbs_need_no_place(workbench):
    ranker = ScriptedRanker({("torrid", "hypernym"): [suggestion("wet-a", 0.8)]})
    async with workbench(start="cat", ranker=ranker) as ui:
        await describe(ui, "torrid", "a")
        await ui.pointed("wet")
        await ui.press("/")
        await ui.enter("hot")
        await ui.press("y")
        await ui.sees('created "torrid" as a satellite of "hot"', "Suggested")
        await describe(ui, "equine", "a")
        await ui.pointed("No head")
        await ui.press("a", "y")
        await describe(ui, "thereunder", "r")
        await ui.press("y")
        await ui.sees('created the adverb "thereunder"')
        found = [made(ui, word) for word in ("torrid", "equine", "thereunder")]
        assert [(s.pos, s.satellite, s.linked("similar")) for s in found] == [
            ("a", True, (en("hot-a"),)),
            ("a", False, ()),
            ("r", False, ()),
        ]


async def test_a_twin_that_differs_only_in_case_is_pointed_out(workbench):
    async with workbench(start="dog") as ui:
        await ui.press("M", "w")
        await ui.enter("domestic-dog")
        await ui.sees("differs little", "“domestic dog”.")


@pytest.mark.parametrize(
    ("seed", "word", "size"), [(1, "dog", (80, 24)), (2, "whisper", (40, 16)), (3, "hot", (130, 40))]
)
async def test_no_run_of_the_editors_keys_crashes_it_or_breaks_a_rule(workbench, seed, word, size):
    pressed = [key.keys.split(",")[0] for key in keys.EDITOR] + ["down", "enter", "y", "escape", "M"] * 3
    async with workbench(start=word, size=size) as ui:
        await ui.press("M")
        for key in random.Random(seed).choices(pressed, k=80):
            await ui.press(key, *["enter"] * (key == "c"))
        assert ui.app.is_running
        assert not ui.project.check().violations
