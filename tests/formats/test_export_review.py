"""The Markdown body of a pull request."""

from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from small_oewn import ID
from small_oewn import oewn as oewn

from lexenrich import Project
from lexenrich.curation.proposals import Proposal
from lexenrich.records import Action, Edit


class Page(HTMLParser):
    """The tags, the table rows and the text of a Markdown file, as a browser gets them."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.rows, self.text, self.in_cell = set(), [], "", False
        self.feed(MarkdownIt().enable(["table", "strikethrough"]).render(path.read_text("utf-8")))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "tr":
            self.rows.append([])
        elif tag == "td":
            self.rows[-1].append("")
            self.in_cell = True

    def handle_endtag(self, tag):
        self.in_cell &= tag != "td"

    def handle_data(self, data):
        self.text += data.replace("\u2060", "")
        if self.in_cell:
            self.rows[-1][-1] += data


@pytest.fixture
def page(oewn, tmp_path):
    def export():
        oewn.export(tmp_path / "body.md", "review")
        return Page(tmp_path / "body.md")

    return export


def test_each_edit_is_shown_before_and_after_with_its_note_and_credit(oewn, page):
    (made,) = oewn.define(ID["wheel"], "a disc that turns", note="the old one said nothing")
    oewn.define(ID["taxi"], "a car for hire")
    oewn.decide(ID["taxi"], "hypernym", ID["car"], "accept", replace=[ID["motor"]])
    shown = page()
    assert ["Definition", "what wheel means", "a disc that turns"] in shown.rows
    assert shown.rows[-1] == [
        "hypernym",
        f"motorcar, auto ({ID['motor']}): what motor means",
        f"car, auto, machine ({ID['car']}): what car means",
    ]
    assert "Note: the old one said nothing" in shown.text
    assert f"Decided by tester on {made.time[:10]}." in shown.text


def test_a_deletion_shows_all_that_goes_with_it(oewn, page):
    oewn.delete(ID["driver"])
    shown = page()
    assert "deleted" in shown.text
    assert {row[0] for row in shown.rows if row} >= {
        "Members",
        "Definition",
        "hypernym",
        "derivation",
        "other",
    }


def test_colleagues_who_made_the_same_edit_share_the_credit(oewn, page, tmp_path):
    oewn.decide(ID["car"], "synonym", "motor", "accept")
    with Project(oewn.path, annotator="colleague") as colleague:
        colleague.decide(ID["car"], "synonym", "motor", "accept")
    assert page().text.count("Decided by tester, colleague") == 1


def test_an_unreviewed_edit_and_a_draft_are_named(oewn, page):
    oewn.accept_unreviewed([Proposal(Edit(Action.ADD, "synonym", ID["car"], lemma="motor"), score=0.9)])
    oewn.create("van", ID["vehicle"])
    text = (shown := page()).text
    assert "Unreviewed: accepted in bulk by tester" in text and shown.rows == []
    assert f'"motor" as a synonym of "car", in car, auto, machine, motor ({ID["car"]})' in text
    assert "what car means. Score 0.90." in text
    assert '"van" is a draft' in text.partition("Left out")[2]


@pytest.mark.parametrize(
    "text",
    [
        "*a* **b** `c` _d_ __e__ f_g",
        "[x](y) ![z](w)",
        "<img src=x> &amp; <!--",
        "a | b \\| c",
        "~~x~~ $y$ # z",
        "@ana #12",
    ],
)
def test_what_a_curator_typed_stays_text(oewn, page, tmp_path, text):
    oewn.define(ID["wheel"], text, note=f"{text}\n# {text}")
    shown = page()
    assert shown.tags <= {
        "h1",
        "h2",
        "p",
        "strong",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "blockquote",
    }
    assert shown.rows[-1][2].replace("\u2060", "") == text and f"Note: {text} # {text}" in shown.text
    assert "@ana" not in (tmp_path / "body.md").read_text("utf-8")
