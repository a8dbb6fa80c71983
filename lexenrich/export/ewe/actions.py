"""Turns what an edit changed into EWE's actions, or into the reasons why EWE cannot make it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from weakref import WeakKeyDictionary

from lexenrich.curation.telling import tell
from lexenrich.export.ewe import names
from lexenrich.export.net_changes import NetChanges
from lexenrich.export.steps import Step, steps
from lexenrich.records import Sense, Synset
from lexenrich.store.decision import Decision, by_unit
from lexenrich.wordnet.difference import Difference, Fact, Kind
from lexenrich.wordnet.inventory import Inventory


@dataclass
class Translation:
    """What one edit comes to in EWE."""

    decisions: Sequence[Decision]
    told: str
    actions: list[tuple[str, dict[str, object]]] = field(default_factory=list)
    obstacles: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what is left to do by hand


_translated: WeakKeyDictionary[NetChanges, list[Translation]] = WeakKeyDictionary()


def translations(net: NetChanges, inventory: Inventory) -> list[Translation]:
    """One for each edit. They are worked out once, for an export's obstacles, its notes and its text."""
    if net not in _translated:
        script = _Script(net, inventory)
        made = steps(net.base, by_unit(net.decisions))
        _translated[net] = [_Translator(script, step).translation for step in made]
    return _translated[net]


class _Script:
    """Remembers the synsets that the script has made so far."""

    def __init__(self, net: NetChanges, inventory: Inventory) -> None:
        self.net, self.inventory = net, inventory
        self.new_ids: dict[str, str] = {}  # EWE's, by the view's
        self.taken_ids: set[str] = set()
        self.last: str | None = None
        self.other_types: dict[tuple[Sense, Sense], list[str]] = {}  # of the `other` links that have moved


class _Translator:
    def __init__(self, script: _Script, step: Step) -> None:
        self._script, self._step = script, step
        self.translation = Translation(step.decisions, tell(step.named_view, step.decisions))
        # EWE can only move a word to a synset that lacks it. Any other sense that changes is made anew.
        self._fates = {old: new if self._is_plain_move(old) else None for old, new in step.fates.items()}
        self._fates |= dict.fromkeys(self._reframed())
        self._difference = difference = Difference.between(step.before, step.after, self._fates)
        self._created = [fact.source for fact in difference.added if fact.kind is Kind.SYNSET]
        self._retired = [fact.source for fact in difference.removed if fact.kind is Kind.SYNSET]
        self._new_senses = {fact.sense for fact in difference.added if fact.kind is Kind.MEMBER}

        self._follow_other_links()
        self._check()
        for id in self._created:
            self._add_synset(id)
        links = names.as_written([*self._delete_links(), *(fact for fact in difference.added if fact.target)])
        # A satellite's sense keys name its head, so the synsets are linked before they get their words.
        self._add_links([link for link in links if not link.lemma])
        self._change_entries([link for link in links if link.lemma])
        self._change_texts()
        for fact in difference.added:
            if fact.kind is Kind.ORDER:
                members = list(step.view[fact.source].members)
                self._act("change_members", synset=self._id(fact.source), members=members)

    def _is_plain_move(self, old: Sense) -> bool:
        step, new = self._step, self._step.fates[old]
        if not new or new.lemma != old.lemma or list(step.fates.values()).count(new) > 1:
            return False
        home = step.before[new.synset]
        return not (home and new.lemma in home.members) and old.lemma in step.was(old.synset).members

    def _reframed(self) -> Iterator[Sense]:
        """The new senses whose frames change. No action sets a frame, but adding the entry again does."""
        step = self._step
        for id, after in step.after.items():
            before = step.before[id]
            if not (before and after):
                continue
            for lemma in after.members:
                sense, frames = Sense(id, lemma), after.frames_of(lemma)
                if lemma not in before.members or sense in step.fates or before.frames_of(lemma) == frames:
                    continue
                if not step.view.origin(id, lemma):
                    yield sense
                elif sense in step.fates.values():  # it gained them from a sense that joined it
                    listed = "; ".join(frames)
                    self.translation.notes.append(f'Give "{lemma}" in {id} these frames by hand: {listed}.')
                else:
                    self._refuse("EWE cannot change the frames of a sense")

    def _check(self) -> None:
        for fact in self._difference.added:
            if fact.kind is Kind.GAP:
                self._refuse("EWE cannot mark a gap")
            elif fact.kind is Kind.LEXFILE and fact.source in self._script.net.base:
                self._refuse("EWE cannot change the lexicographer file of a synset")
        for id, after in self._step.after.items():
            before = self._step.before[id]
            if before and after and after.pos == "a" and not after.satellite and before.members:
                is_same = after.members[:1] == before.members[:1] and Sense(id, after.name) not in self._fates
                if not is_same and set(before.linked("similar")) & set(after.linked("similar")):
                    self._refuse(
                        f'the sense keys of its satellites hold "{before.name}", the first member of their '
                        "head, and EWE would not rewrite them"
                    )

    def _add_synset(self, id: str) -> None:
        """With the definition and the file that it ends up with, since a draft has none yet."""
        script, now = self._script, self._step.view[id]
        final = (
            script.net.view[id] if id in script.net.view else replace(now, definition=now.definition or id)
        )
        pos = names.part_of_speech(final)
        new_id = script.new_ids[id] = names.new_synset_id(final.definition, pos)
        if new_id in script.taken_ids or f"{script.inventory.id}-{new_id}" in script.net.base:
            self._refuse(f"EWE would give it the id {new_id}, which is taken. Reword its definition")
        if not final.lexfile or (final.satellite and final.lexfile != "adj.all"):
            self._refuse("EWE needs a lexicographer file that fits a new synset")
        if final.lexfile == "noun.Tops":
            self.translation.notes.append(
                f'Upstream will want "{final.name}" in another file than noun.Tops.'
            )
        script.taken_ids.add(new_id)
        script.last = id
        # EWE keys these entries by the synset's `pos`, which is wrong for satellites and homographs.
        senses = [Sense(id, lemma) for lemma in now.members]
        direct = all(sense in self._new_senses and self._entry_key(sense) == pos for sense in senses)
        frames = [self._frame_ids(sense) for sense in senses] if direct else []
        self._act(
            "add_synset",
            definition=final.definition,
            lexfile=final.lexfile,
            pos=pos,
            lemmas=list(now.members) if direct else [],
            **({"subcats": frames} if any(frames) else {}),
        )
        self._new_senses -= set(senses if direct else ())

    def _delete_links(self) -> list[Fact]:
        """EWE deletes every link between two ends at once, so this gives those to add again."""
        staying: list[Fact] = []
        done: set[frozenset[Sense]] = set()
        deleted = {id for id in self._retired if not self._step.heir(id)}
        for link in names.as_written(fact for fact in self._difference.removed if fact.target):
            ends, now = frozenset((link.sense, link.target_sense)), link.following(self._fates)
            if now and ends not in done and deleted.isdisjoint((link.source, link.target)):
                done.add(ends)
                self._act("delete_relation", **self._ends(link))
                staying += self._links_between(now.sense, now.target_sense)
        return staying

    def _links_between(self, one: Sense, other: Sense) -> Iterator[Fact]:
        view = self._step.view
        for start, end in (one, other), (other, one):
            if start.synset in view and start.lemma:
                links = view[start.synset].sense_links
                yield from (Fact(x.kind, *start, *end) for x in links if x[1:] == (start.lemma, *end))
            elif start.synset in view:
                joined = view[start.synset].relations
                yield from (Fact(kind, *start, *end) for kind, target in joined if target == end.synset)

    def _add_links(self, links: list[Fact]) -> None:
        for link in links:
            for kind in self._other_types(link) if link.kind == "other" else [link.kind]:
                if not names.is_known(link._replace(kind=kind)):
                    name = "manner" if kind in ("in_manner", "manner_of") else kind
                    self._refuse(f"EWE has no {name} relation" + " between senses" * bool(link.lemma))
                self._act("add_relation", **self._ends(link), relation=kind)

    def _follow_other_links(self) -> None:
        """Upstream's `agent` or `event` is `other` in WN-LMF, with the name kept apart as `dc:type`."""
        step, known = self._step, self._script.other_types
        for synset in filter(None, step.before.values()) if step.fates else ():
            others = (Fact(x.kind, synset.id, *x[1:]) for x in synset.sense_links if x.kind == "other")
            for link in others:
                if (now := link.following(step.fates)) and now != link:
                    known[now.sense, now.target_sense] = self._other_types(link)

    def _other_types(self, link: Fact) -> list[str]:
        ends = link.sense, link.target_sense
        return (
            self._script.other_types.get(ends) or self._script.inventory.other_link_types(*ends) or ["other"]
        )

    def _change_entries(self, links: list[Fact]) -> None:
        """Words come before others go, so that no synset is ever empty, unless one takes another's name."""
        leaving = [fact.sense for fact in self._difference.removed if fact.kind is Kind.MEMBER]
        sources = {new: old for old, new in self._difference.moved.items()}
        for sense in leaving:
            if sense in self._new_senses:
                self._delete_entry(sense)
        for synset in filter(None, self._step.after.values()):
            for sense in (Sense(synset.id, lemma) for lemma in synset.members):
                if old := sources.get(sense):
                    home = self._id(sense.synset)
                    self._act("move_entry", synset=self._id(old.synset), lemma=old.lemma, target_synset=home)
                elif sense in self._new_senses:
                    self._add_entry(sense)
        if self._new_senses.intersection(self._difference.moved):
            self._refuse("EWE cannot move a word and put another of its name in its place in one edit")
        self._add_links(links)
        for sense in leaving:
            if sense not in self._new_senses and (
                sense.synset in self._step.view or self._step.heir(sense.synset)
            ):
                self._delete_entry(sense)

    def _add_entry(self, sense: Sense) -> None:
        frames = self._frame_ids(sense)
        about = {"synset": self._id(sense.synset), "lemma": sense.lemma, "pos": self._entry_key(sense)}
        self._act("add_entry", **about, **({"subcat": frames} if frames else {}))

    def _delete_entry(self, sense: Sense) -> None:
        self._act("delete_entry", synset=self._id(sense.synset), lemma=sense.lemma)

    def _change_texts(self) -> None:
        """Deleting a synset in favour of another moves its examples, even those that the other has."""
        step = self._step
        examples = {id: list(synset.examples) if synset else [] for id, synset in step.before.items()}
        for id in self._retired:
            note, heir = step.decisions[0].note, step.heir(id)
            if heir:
                self._delete_examples(id, examples[id], [x for x in examples[id] if x not in examples[heir]])
                examples[heir] += examples[id]
                reason = note or f'Duplicate of "{step.view[heir].name}"'
                self._act("delete_synset", synset=self._id(id), reason=reason, superseded_by=self._id(heir))
            else:
                self._act(
                    "delete_synset", synset=self._id(id), reason=note or "Not a concept of the language"
                )
        for synset in filter(None, step.after.values()):
            self._change_definition(synset)
            self._delete_examples(synset.id, examples[synset.id], list(synset.examples))
            for example in synset.examples:
                if example not in examples[synset.id]:
                    self._act("add_example", synset=self._id(synset.id), example=example)

    def _change_definition(self, synset: Synset) -> None:
        if synset.id in self._script.net.base and synset.definition != self._step.was(synset.id).definition:
            self._act("change_definition", synset=self._id(synset.id), definition=synset.definition)

    def _delete_examples(self, id: str, examples: list[str], wanted: list[str]) -> None:
        """From the last, since each deletion renumbers those after it."""
        for place in reversed(range(len(examples))):
            if examples[place] not in wanted:
                self._act("delete_example", synset=self._id(id), number=place + 1)
                del examples[place]

    def _id(self, synset: str) -> str:
        script = self._script
        if synset in script.new_ids:
            return "last" if synset == script.last else script.new_ids[synset]
        id = synset.removeprefix(f"{script.inventory.id}-")
        if synset not in self._created and not names.OFFSET.fullmatch(id):
            self._refuse(f"upstream has no synset {synset}")
        return id

    def _ends(self, link: Fact) -> dict[str, object]:
        lemmas = {"source_lemma": link.lemma, "target_lemma": link.target_lemma} if link.lemma else {}
        return {"source": self._id(link.source), "target": self._id(link.target), **lemmas}

    def _entry_key(self, sense: Sense) -> str:
        synset = self._step.view[sense.synset]
        return names.entry_key(self._script.inventory.entry(sense.lemma, synset), synset.pos)

    def _frame_ids(self, sense: Sense) -> list[str]:
        known = self._script.inventory.frames
        frames = self._step.view[sense.synset].frames_of(sense.lemma)
        for frame in frames:
            if not known.get(frame):
                self._refuse(f'upstream has no frame "{frame}"')
        return [known.get(frame) or frame for frame in frames]

    def _act(self, name: str, **fields: object) -> None:
        self.translation.actions.append((name, fields))

    def _refuse(self, reason: str) -> None:
        self.translation.obstacles.append(reason)
