"""Everything that a curator can decide. Each write returns its group's rows once they are on disk."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lexenrich.curation import (
    conflicts,
    editions,
    groups,
    history,
    importing,
    linking,
    lists,
    naming,
    proposals,
    reports,
    reshaping,
    senses,
    stock,
    synsets,
    telling,
    texts,
)
from lexenrich.curation.ledger import Ledger
from lexenrich.curation.proposals import Bulk, Proposal
from lexenrich.errors import LexenrichError, StoreError
from lexenrich.records import Edit, Relation, Verdict
from lexenrich.rules import Violation, redundant_links
from lexenrich.rules.upstream import shortcomings
from lexenrich.store.decision import Decision, item_of, link_of
from lexenrich.store.log import START, Position
from lexenrich.store.store import Store
from lexenrich.suggestions import Suggestions
from lexenrich.wordnet.choice import available
from lexenrich.wordnet.view import View


@dataclass(frozen=True)
class Preview:
    """What an edit would do."""

    decisions: list[Decision]
    told: str
    losses: list[str]  # the links that would go with it


class Curator:
    """The half of `Project` that needs no model. A synset is named by its id, its ILI or its offset."""

    def __init__(self, store: Store, annotator: str) -> None:
        self.store = store
        self.annotator = annotator
        self.carried_over: editions.Moved | None = None  # set if the wordnet was found to have new content
        self._open_ledger: Ledger | None = None

    @property
    def _ledger(self) -> Ledger:
        if self._open_ledger is None:
            with self.store.file.lock:
                if self._open_ledger is None:
                    ledger = Ledger(self.store, self.annotator, self.store.log.edition)
                    self._open_ledger, self.carried_over = editions.follow_content(ledger)
        return self._open_ledger

    @property
    def wordnet(self) -> str:
        """As `ID:VERSION`."""
        return self.store.wordnet

    @property
    def base(self) -> View:
        """The wordnet as installed."""
        return self._ledger.base

    @property
    def view(self) -> View:
        """The wordnet with the accepted edits, those of other processes included."""
        return self._ledger.view

    def decide(
        self,
        synset: str,
        relation: str,
        target: str | None,
        verdict: str,
        *,
        replace: Sequence[str] = (),
        drop_redundant: bool = False,
        instead_of: Sequence[str] = (),
        source_lemma: str | None = None,
        target_lemma: str | None = None,
        hypernym: str | None = None,
        definition: str = "",
        example: str = "",
        shown: Suggestions | None = None,
        note: str = "",
    ) -> list[Decision]:
        """Accept, reject or skip `target`: a synset, or a word for a synonym or a new hyponym.

        `replace` names the parents or members that go in the same edit, and `shown` the list answered.
        `instead_of` is the right word in the wrong place, which goes too: ("synonym", "hound"), or for an
        antonym also its two lemmas.
        """

        def build(view: View) -> list[Decision]:
            edit = naming.addition(
                view,
                synset,
                naming.choice(Relation, relation),
                target or target_lemma or "",
                source_lemma=source_lemma,
                target_lemma=target_lemma,
                hypernym=hypernym or (shown.query.hypernym if shown else None),
                definition=definition,
                example=example,
            )
            first, *rest = groups.decide(
                self._ledger, edit, naming.choice(Verdict, verdict), _several(replace), drop_redundant
            )
            moved = reshaping.dismiss(self._ledger, first, shown, *instead_of) if instead_of else []
            return [lists.with_list(first, shown), *rest, *moved]

        return self._ledger.record(build, note)

    def replacements(self, synset: str, relation: str, target: str) -> tuple[tuple[str, str], ...]:
        """The (child, parent) links that accepting this would make redundant."""
        view = self.view
        joined = link_of(naming.addition(view, synset, naming.choice(Relation, relation), target))
        return redundant_links(view, *joined) if joined else ()

    def remove(
        self,
        synset: str,
        relation: str,
        target: str,
        *,
        source_lemma: str | None = None,
        target_lemma: str | None = None,
        note: str = "",
    ) -> list[Decision]:
        """Take out a link or a member."""
        what = synset, naming.choice(Relation, relation), target, (source_lemma, target_lemma)
        return self._ledger.record(lambda _: groups.remove(self._ledger, *what), note)

    def reverse(self, child: str, parent: str, *, note: str = "") -> list[Decision]:
        """Turn a link round, so that the parent becomes a kind of its child."""
        return self._ledger.record(lambda _: reshaping.reverse(self._ledger, child, parent), note)

    def insert(
        self, middle: str, parent: str, child: str, definition: str = "", example: str = "", *, note: str = ""
    ) -> list[Decision]:
        """Put a synset, or a new word, between a parent and its child."""
        what = middle, parent, child, definition, example
        return self._ledger.record(lambda _: reshaping.insert(self._ledger, *what), note)

    def create(
        self,
        word: str,
        parent: str | None = None,
        definition: str = "",
        example: str | Sequence[str] = "",
        *,
        pos: str | None = None,
        members: Sequence[str] = (),
        frames: Sequence[str] = (),
        lexfile: str | None = None,
        links: Sequence[Sequence[str | None]] = (),
        note: str = "",
    ) -> list[Decision]:
        """A new synset, whose id is the first row's `edit.target`. With no definition it is a draft.

        An adjective's `parent` is its head, and only a noun needs one. `members` come after `word`.
        Unless they are given, the frames and the lexicographer file are the parent's.
        Each of `links` is a relation and a target, and for a link between senses their two lemmas.
        """

        def build(view: View) -> list[Edit]:
            examples, others, framed = map(_several, (example, members, frames))
            return synsets.create(
                view,
                word,
                parent,
                definition,
                examples,
                pos=pos,
                members=others,
                frames=framed,
                lexfile=lexfile,
                links=links,
            )

        return self._ledger.record(lambda _: groups.created(self._ledger, build), note)

    def define(self, synset: str, definition: str, example: str = "", *, note: str = "") -> list[Decision]:
        """Give a synset a definition in the wordnet's own language, in place of any that it has."""
        return self._edit(lambda view: texts.define(view, synset, definition, example), note)

    def example(
        self, synset: str, text: str, *, remove: bool = False, replace: str | None = None, note: str = ""
    ) -> list[Decision]:
        """Add an example, in place of the one that `replace` quotes, or remove one."""
        return self._edit(lambda view: texts.example(view, synset, text, remove, replace), note)

    def lexfile(self, synset: str, name: str, *, note: str = "") -> list[Decision]:
        """Put a synset in another lexicographer file."""
        return self._edit(lambda view: texts.lexfile(view, synset, name), note)

    def rename(self, synset: str, old: str, new: str, *, note: str = "") -> list[Decision]:
        """Respell a member. It is the same sense, so its links, frames and place stay."""
        return self._edit(lambda view: senses.rename(view, synset, old, new), note)

    def transfer(self, synset: str, word: str, target: str, *, note: str = "") -> list[Decision]:
        """Move a sense to another synset, with its links and frames."""
        return self._edit(lambda view: senses.transfer(view, synset, word, target), note)

    def order(self, synset: str, words: Sequence[str], *, note: str = "") -> list[Decision]:
        """Put these members first, in this order."""
        return self._edit(lambda view: senses.order(view, synset, words), note)

    def frames(
        self, synset: str, frames: Sequence[str], *, word: str | None = None, note: str = ""
    ) -> list[Decision]:
        """Give one member of a verb synset, or all, just these frames. Each is named by its id or text."""
        return self._edit(lambda view: senses.frames(view, synset, _several(frames), word), note)

    def merge(self, synset: str, into: str, *, note: str = "") -> list[Decision]:
        """The first synset is gone, and the second has its members, examples, children and links."""
        return self._edit(lambda view: synsets.merge(view, synset, into), note)

    def split(
        self,
        synset: str,
        words: Sequence[str],
        definition: str,
        example: str | Sequence[str] = "",
        *,
        note: str = "",
    ) -> list[Decision]:
        """Move these members to a new synset beside the old one. Its id is the first row's `edit.target`."""
        return self._edit(
            lambda view: synsets.split(view, synset, words, definition, _several(example)), note
        )

    def delete(self, synset: str, *, note: str = "") -> list[Decision]:
        """Take out a synset with its senses and links. Its children move up to its parents."""
        return self._edit(lambda view: synsets.delete(view, synset), note)

    def link(
        self,
        synset: str,
        relation: str,
        target: str,
        *,
        source_lemma: str | None = None,
        target_lemma: str | None = None,
        replace: Sequence[str] = (),
        drop_redundant: bool = False,
        note: str = "",
    ) -> list[Decision]:
        """Add any WN-LMF relation, with its inverse. It joins senses if a lemma is given, or if it must."""

        def build(view: View) -> list[Decision]:
            edit = linking.link(view, synset, relation, target, (source_lemma, target_lemma))
            return groups.decide(self._ledger, edit, Verdict.ACCEPT, _several(replace), drop_redundant)

        return self._ledger.record(build, note)

    def unlink(
        self,
        synset: str,
        relation: str,
        target: str,
        *,
        source_lemma: str | None = None,
        target_lemma: str | None = None,
        note: str = "",
    ) -> list[Decision]:
        """Remove any WN-LMF relation, with its inverse."""
        lemmas = source_lemma, target_lemma
        return self._edit(lambda view: linking.unlink(view, synset, relation, target, lemmas), note)

    def label(
        self, synset: str, word: str, label: str, *, remove: bool = False, note: str = ""
    ) -> list[Decision]:
        """Say where or how a sense is used (Brazilian, informal), by a domain_region or exemplifies link."""
        return self._edit(lambda view: linking.label(view, synset, word, label, remove), note)

    def answer(self, proposal: Proposal, verdict: str, *, note: str = "") -> list[Decision]:
        """Accept, reject or skip a proposed edit of any kind."""
        chosen = naming.choice(Verdict, verdict)
        return self._ledger.record(lambda _: proposals.answer(self._ledger, proposal, chosen), note)

    def accept_unreviewed(self, proposed: Sequence[Proposal], *, note: str = "") -> Bulk:
        """Accept these as one group marked as unreviewed, less those that break a rule or were decided."""
        return proposals.accept_unreviewed(self._ledger, proposed, note)

    def would_break(self, proposal: Proposal) -> str | None:
        """Why a proposal cannot be accepted, if it cannot."""
        try:
            self._ledger.trying(lambda: self.answer(proposal, Verdict.ACCEPT))
        except StoreError:
            raise
        except LexenrichError as error:
            return str(error)
        return None

    def preview(self, edit: Callable[[], list[Decision]]) -> Preview:
        """What one call would do, with nothing saved: `project.preview(lambda: project.delete(id))`."""
        before = self.view
        rows = self._ledger.trying(edit)
        return Preview(rows, telling.tell(before, rows), self.losses(rows, before))

    def tell(self, group: Sequence[Decision]) -> str:
        """What a group did, in plain words."""
        return telling.tell(self.view, group)

    def losses(self, group: Sequence[Decision], before: View) -> list[str]:
        """The links that a group took with it from the view as it was `before`."""
        return [telling.describe_link(before, link) for link in telling.losses(before, group)]

    def links(self, synset: str) -> list[Edit]:
        """Every link of a synset and of its senses, as the edit that would add it."""
        view = self.view
        return linking.links_of(view, view.resolve(synset))

    def derivations(self, synset: str, word: str | None = None) -> list[Edit]:
        """Likely derivation links of a member, or of the first, that the wordnet lacks."""
        return linking.derivations(self.view, synset, word)

    def known_frames(self) -> dict[str, str]:
        """The text of each frame that a verb can be given, by its id."""
        return stock.frames(self.base)

    def known_lexfiles(self, pos: str) -> list[str]:
        return stock.lexfiles(self.base, pos)

    def _edit(self, build: Callable[[View], list[Edit]], note: str) -> list[Decision]:
        return self._ledger.record(lambda view: groups.as_one(self._ledger, build(view)), note)

    def reject_rest(self, shown: Suggestions, *, note: str = "") -> list[Decision]:
        """Reject every candidate of the list that is still undecided."""
        return self._ledger.record(lambda _: lists.reject_rest(self._ledger, shown), note)

    def mark(
        self, synset: str, relation: str, verdict: str, *, drop_members: bool = False, note: str = ""
    ) -> list[Decision]:
        """Skip or confirm a synset as a whole, or say that the language has no word for it (gap)."""
        what = synset, naming.choice(Relation, relation), naming.choice(Verdict, verdict), drop_members
        return self._ledger.record(lambda _: groups.mark(self._ledger, *what), note)

    def undo(self, group: str | None = None, *, cascade: bool = False, note: str = "") -> list[Decision]:
        """Take back a group, by default the annotator's last; with `cascade`, those that need it too."""
        return history.undo(self._ledger, group, cascade, note)

    def revise(self, group: str, verdict: str | None = None, note: str | None = None) -> list[Decision]:
        """Change the verdict or the note of a past group, named by its id or by one of its decisions'."""
        changed = naming.choice(Verdict, verdict) if verdict else None
        return self._ledger.record(lambda _: history.revise(self._ledger, group, changed, note))

    def decisions(
        self,
        *,
        synset: str | None = None,
        relation: str | None = None,
        verdict: str | None = None,
        annotator: str | None = None,
        lists: bool = True,
    ) -> list[Decision]:
        """Those in force, oldest first. `synset` may be either end, and `relation` is then seen from it.

        Without `lists` they are read faster, and have no `shown`.
        """
        relation = relation and linking.subject_named(relation)
        verdict = verdict and naming.choice(Verdict, verdict)
        return history.in_force(self._ledger, synset, relation, verdict, annotator, lists)

    def history(self) -> list[list[Decision]]:
        """The decisions in force by group, the newest group first, with no `shown`."""
        return history.grouped(self.decisions(lists=False))

    def decided(self, edits: Sequence[Edit]) -> set[str]:
        """The items (`item_of`) of those of these edits that someone has taken a side on."""
        return self._ledger.log.decided([item_of(edit) for edit in edits])

    def touched_since(self, position: Position = START) -> tuple[Position, set[str]]:
        """Where the log ends now, and the synsets of the decisions made or taken back since `position`."""
        log = self._ledger.log
        with log.file.reading():
            return log.position(), log.synsets_since(position)

    def conflicts(self, synset: str | None = None) -> list[tuple[Decision, ...]]:
        """All of them, or those that touch one synset."""
        found = self.view.find(synset) if synset else None
        return conflicts.conflicts(self._ledger, found.id if found else synset)

    def why_conflict(self, conflict: tuple[Decision, ...]) -> str:
        return conflicts.reason(self._ledger, conflict)

    def resolve(self, decision_id: str, *, note: str = "") -> list[Decision]:
        """End a conflict in favour of one of its decisions."""
        return self._ledger.record(lambda _: conflicts.resolve(self._ledger, decision_id), note)

    def status(self) -> reports.Status:
        return reports.status(self._ledger)

    def shortcomings(self, synsets: Iterable[str]) -> list[Violation]:
        """What upstream would send back about the synsets with these ids."""
        return shortcomings(self.view, synsets, stock.wants_frames(self.base))

    def check(self) -> reports.Findings:
        return reports.check(self._ledger)

    def import_file(self, path: str | Path) -> importing.Imported:
        """Merge a colleague's project file, or a table: all of it or nothing."""
        return importing.import_file(self._ledger, Path(path).expanduser())

    def move_to(self, wordnet: str) -> editions.Moved:
        """Carry the decisions over to another installed edition."""
        self._open_ledger, moved = editions.move(self._ledger, available(wordnet))
        return moved


def _several(values: str | Sequence[str]) -> Sequence[str]:
    return [values] * bool(values) if isinstance(values, str) else values
