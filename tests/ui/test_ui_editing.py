import pytest
from driving import ScriptedRanker, en, suggestion
from textual import events


def names(ui, ids):
    return [ui.project.view[id].name for id in ids]


async def test_a_link_is_reversed(workbench):
    async with workbench(start="puppy") as ui:
        await ui.press("up", "v")
        assert names(ui, ui.project.view.path(en("dog-n"))[:2]) == ["puppy", "canine"]


async def test_a_new_or_an_existing_synset_is_inserted_between_parent_and_child(workbench):
    async with workbench(start="wolf") as ui:
        await ui.press("i")
        await ui.enter("canine")
        await ui.open("terrier", "i")
        await ui.enter("hunting dog")
        await ui.enter("a dog bred to hunt")
        await ui.enter()
        assert names(ui, ui.project.view.path(en("wolf-n"))[:2]) == ["canine", "mammal"]
        assert names(ui, ui.project.view.path(en("terrier-n"))[:2]) == ["hunting dog", "dog"]


async def test_a_removed_member_keeps_its_row_so_a_second_press_removes_no_other(workbench):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("up", "x", "x")
        await ui.pointed("− removed  domestic dog")
        assert ui.decided == ["remove dog-n synonym domestic dog"]


async def test_a_suggestion_is_accepted_under_a_corrected_spelling(workbench):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("down", "down", "e", "backspace")
        await ui.enter("per")
        await ui.sees("✓ accepted  pupper")
        assert ui.decided == ["accept dog-n synonym pupper"]


async def test_marked_members_are_replaced_in_one_edit(workbench):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("up", " ", "up", " ", "w")
        await ui.enter("house dog")
        assert ui.project.view[en("dog-n")].members == ("house dog",)
        await ui.press("u")
        assert ui.project.view[en("dog-n")].members == ("dog", "domestic dog")


async def test_the_right_word_moves_to_another_relation_and_one_undo_takes_it_back(workbench):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("m", "2")
        await ui.enter("a hunting dog")
        await ui.enter()
        assert "hound" in names(ui, ui.project.view.hyponyms(en("dog-n")))
        assert "reject dog-n synonym hound" in ui.decided
        await ui.press("u")
        assert ui.decided == []


async def test_a_parent_is_switched_to_another_sense_of_its_word(workbench):
    async with workbench(start="cottage") as ui:
        ui.project.decide(en("cottage-n"), "hypernym", en("bank-2-n"), "accept", replace=[en("building-n")])
        await ui.open("cottage", "up", "o", "enter")
        assert ui.project.view.hypernyms(en("cottage-n")) == (en("bank-n"),)


async def test_a_typed_antonym_asks_which_words_it_joins(workbench):
    async with workbench() as ui:
        await ui.open("slowly", "4", "w")
        await ui.enter("quickly")
        await ui.press("2")
        assert [(x.lemma, x.target_lemma) for x in ui.project.view[en("slowly-r")].antonyms] == [
            ("slowly", "rapidly")
        ]


async def test_a_synset_created_with_no_definition_is_a_draft_until_it_gets_one(workbench):
    async with workbench() as ui:
        await ui.open("dog", "2")
        await ui.press("down", "a", "enter", "enter", "enter")
        await ui.sees("A draft")
        await ui.press("d")
        await ui.enter("a small hound")
        await ui.enter("the beagle bayed")
        (beagle,) = ui.project.lookup("beagle")
        assert (beagle.definition, beagle.examples) == ("a small hound", ("the beagle bayed",))
        await ui.press("u", "u")
        assert ui.page.synset.id == en("dog-n")
        assert ui.decided == []


async def test_a_refused_form_keeps_what_was_typed(workbench):
    async with workbench(start="dog") as ui:
        await ui.press("c")
        await ui.enter("puppy")
        await ui.enter("a long definition")
        await ui.enter()
        await ui.sees("already has the hyponym")
        await ui.press("e")
        await ui.sees("a long definition")


async def test_a_missing_word_is_placed_under_a_ranked_parent(workbench):
    ranker = ScriptedRanker({("kayak", "hypernym"): [suggestion("boat-n", 0.8), suggestion("car-n", 0.1)]})
    async with workbench(ranker=ranker) as ui:
        await ui.press("escape", "P")
        await ui.enter("kayak")
        await ui.enter("a narrow boat")
        await ui.press("enter", "n")
        await ui.pointed("80%  boat")
        await ui.press("a", "y")
        assert (ui.page.synset.name, ui.page.synset.linked("hypernym")) == ("kayak", (en("boat-n"),))
        await ui.sees("another word for kayak")


async def test_an_enter_pressed_before_the_parents_were_ranked_chooses_none_of_them(workbench):
    async with workbench(
        start="dog", ranker=ScriptedRanker({("kayak", "hypernym"): [suggestion("boat-n", 0.8)]})
    ) as ui:
        await ui.press("P")
        await ui.enter("kayak")
        await ui.enter("a narrow boat")
        early = events.Key("enter", None)
        await ui.press("enter", "n")
        await ui.pointed("80%  boat")
        ui.app.post_message(early)
        await ui.burst()
        assert ui.decided == []


@pytest.mark.parametrize("text", ["[MASK]", "[b]x[/b]", "[/]", '{x}<&"', "=1+1", "$primary\\"])
async def test_what_a_curator_types_is_never_markup(workbench, text):
    async with workbench(size=(130, 40)) as ui:
        await ui.open("cat", "3", "w")
        await ui.enter(text)
        await ui.press("N")
        await ui.sees(f'"{text}"')
        await ui.enter(text)
        await ui.sees(f"cat, {text}", f"✎ {text}")
        await ui.press("h")
        await ui.sees(f'added "{text}" as a synonym of "cat"  ✎ {text}')


async def test_control_characters_never_reach_the_terminal(workbench):
    async with workbench(start="cat") as ui:
        ui.project.decide(en("cat-n"), "synonym", "red\x1b[31m", "accept", note="bell\x07")
        await ui.press("3")
        await ui.sees("red\ufffd[31m")
        await ui.press("h")
        await ui.sees("bell\ufffd")


async def test_a_move_that_would_leave_a_synset_without_words_changes_nothing(workbench):
    async with workbench() as ui:
        await ui.open("cat", "3")
        await ui.press("up", "m", "2")
        await ui.enter("a tame cat")
        await ui.enter()
        await ui.sees("✗")
        assert ui.decided == []
