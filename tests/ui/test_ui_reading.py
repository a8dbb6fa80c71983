"""What the screen says, and that it is all there."""

from dataclasses import replace

import pytest
from driving import EVIDENCE, PATIENCE, ScriptedRanker, en, suggestion

from lexenrich.suggestions import Doubt


async def test_a_synset_is_called_by_the_word_that_led_to_it(workbench):
    async with workbench() as ui:
        await ui.open("domestic", "3")
        await ui.sees("domestic dog, dog", "another word for domestic dog")


async def test_a_relation_that_one_synset_lacks_comes_back_at_the_next(workbench):
    async with workbench() as ui:
        await ui.open("dog", "2")
        await ui.open("hot")
        await ui.sees("another word for hot")
        await ui.open("cat")
        await ui.sees("… is a kind of cat")


@pytest.mark.parametrize("size", [(120, 36), (80, 24), (64, 24)])
async def test_every_relation_keeps_its_tab_whatever_the_counts(workbench, size):
    async with workbench(start="cat", size=size) as ui:
        for relation, target in ("manner", "quietly-r"), ("antonym", "shout-v"):
            ui.project.decide(en("whisper-v"), relation, en(target), "accept")
        ui.project.create("hiss", en("whisper-v"), "whisper angrily")
        await ui.open("whisper")
        await ui.sees("5 Manner")
        (tabs,) = (line for line in ui.screen.split("\n") if "5 Manner" in line)
        assert "…" not in tabs.partition("│")[0]


async def test_all_the_evidence_fits_beside_the_list_and_names_each_voter_once(workbench):
    evidence = replace(EVIDENCE, voters=(en("bank-n"), en("bank-2-n"), en("cat-n")))
    ranker = ScriptedRanker({("poodle-n", "hypernym"): [suggestion("dog-n", 0.8, evidence=evidence)]})
    async with workbench(start="poodle", size=(120, 36), ranker=ranker) as ui:
        await ui.sees("silhouette 0.61", "│ bank, cat")


async def test_evidence_that_does_not_fit_points_to_the_rest(workbench):
    async with workbench(start="poodle", size=(120, 20)) as ui:
        await ui.sees("Found by")
        assert "silhouette" not in ui.screen
        assert any("│" in line and "z evidence" in line for line in ui.screen.split("\n"))


async def test_a_suggested_word_is_shown_in_its_sense_nearest_to_the_synset(workbench):
    ranker = ScriptedRanker({("fox-n", "synonym"): [suggestion("bank", 0.5), suggestion("hot", 0.5)]})
    async with workbench(start="cat", ranker=ranker) as ui:
        ui.project.create("bank", en("canine-n"), "a made-up beast")
        await ui.open("fox", "3")
        await ui.sees("bank  also: a made-up beast", "hot  new as a noun")


async def test_an_accepted_link_is_not_denied_by_todays_rows(workbench):
    async with workbench() as ui:
        await ui.open("whisper", "5")
        await ui.sees("now  none")
        await ui.press("a")
        await ui.sees("now  what is accepted below")


async def test_rejecting_the_rest_is_confirmed_by_a_count(workbench):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("R")
        await ui.sees('Saved: rejected "hound" as a synonym of "dog", and 4 more.')


async def test_the_first_word_for_a_concept_is_not_called_a_synonym_of_itself(workbench, borrowing):
    async with workbench(borrowing) as ui:
        await ui.open("impossible", "w")
        await ui.enter("impossível")
        await ui.sees('added "impossível" as a word for "impossible"')
        await ui.press("h")
        await ui.sees("1 of 1", 'added "impossível" as a word for "impossible"')


async def test_a_word_that_the_wordnet_lacks_is_no_dead_end(workbench, borrowing):
    async with workbench(borrowing) as ui:
        await ui.open("sussurrar", "5", "w")
        await ui.burst(*"zunindo")
        await ui.sees("No adverb matches.", "Try the English word")


@pytest.mark.parametrize("size", [(80, 24), (130, 40)])
async def test_findings_come_before_patterns_and_an_unattested_word_says_so(workbench, size):
    evidence = replace(EVIDENCE, findings=("Wiktionary: a young cat.", "Spanish has gatito."))
    listed = [suggestion("kitty", 0.8, evidence=evidence), suggestion("catling", 0.5, attested=False)]
    async with workbench(ranker=ScriptedRanker({("cat-n", "synonym"): listed}), size=size) as ui:
        await ui.open("cat", "3")
        texts = ["Wiktionary: a young cat.", "Spanish has gatito.", "is a kind of kitty"]
        await ui.sees(*texts, "*catling", "not attested")
        assert sorted(texts, key=ui.screen.index) == texts


async def test_members_and_parents_show_their_doubt_and_e_makes_the_correction(workbench):
    doubts = [
        Doubt("creature", 0.91, "It is misspelt.", "critter"),
        Doubt("animal", 0.02),
        Doubt(en("organism-n"), 0.7, "Another parent fits better.", en("object-n")),
    ]
    async with workbench(ranker=ScriptedRanker({("animal-n", "doubts"): doubts})) as ui:
        await ui.open("animal", "3")
        await ui.sees("creature  ? 91% → critter  It is misspelt.")
        assert "? 2%" not in ui.screen
        await ui.press("up", "e", "enter")
        await ui.pointed("critter")
        await ui.press("1")
        await ui.sees("? 70% → object")
        await ui.press("up")
        await ui.sees("Doubt: 70%. e corrects it to “object”. Another parent fits better.")
        await ui.press("e")
        animal = ui.project.view[en("animal-n")]
        assert (animal.members, animal.linked("hypernym")) == (("animal", "critter"), (en("object-n"),))


async def test_seven_members_are_all_on_show_in_a_small_terminal(workbench):
    async with workbench(start="cat") as ui:
        for word in "abcde":
            ui.project.decide(en("dog-n"), "synonym", f"{word}-dog", "accept")
        await ui.open("dog", "3")
        await ui.until(lambda: ui.screen.count(" now ") == 7, PATIENCE)
        await ui.pointed("hound")


async def test_the_other_theme_repaints_every_line(workbench):
    def dark_cells():
        strips = ui.app.screen._compositor.render_strips()
        return [
            sum(part.style.bgcolor.triplet) < 380 for strip in strips for part in strip if part.text.strip()
        ]

    async with workbench(start="poodle") as ui:
        await ui.sees("82%")
        await ui.press("ctrl+t")
        await ui.until(lambda: sum(dark_cells()) <= 1, 20)  # the tab in reverse
