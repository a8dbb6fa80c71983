"""Candidates reached over the wordnet's other links: if the verbs are opposites, so may the nouns be."""

from collections.abc import Iterator

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each
from lexenrich.records import Synset
from lexenrich.wordnet.view import View

NAME = "links"
WRITES = {
    "graph.is_*": "Whether it is the synset's part, whole or other associate.",
    "graph.parent_of_*": "The share of such kin (parts, derived words, other senses) that it is a parent of.",
    "graph.derived*": "How many derived words lead to it, directly or by the same relation.",
    "graph.shares_member": "Whether it is another sense of a member.",
    "graph.in_*": "Whether the word is a member of a parent, child, sibling or similar synset.",
    "graph.co_member*": "How often, and in how near a sense, it shares another synset with a member.",
    "graph.antonym_of_*": "Whether it is the antonym of a relative, or of another sense of a member.",
    "graph.mirrors_*": "Whether it stands to a relative's antonym as the synset stands to that relative.",
    "graph.*_antonym": "Whether it belongs to the cluster of a known opposite.",
    "graph.shares_attribute": "Whether both are values of one attribute.",
    "graph.namesake": "How strongly other senses of the members are defined with this adverb.",
    "graph.family": "How strongly its hyponyms are defined with this adverb.",
    "graph.sibling": "How strongly its siblings are defined with this adverb.",
    "graph.kin_cosine": "How near the nearest relative defined with this adverb is.",
}
READS = ()
_TAXONOMIC = {"hypernym", "hyponym", "instance_hypernym", "instance_hyponym", "sense_source"}


def derived(synset: Synset) -> list[str]:
    """The synsets of its members' derivations and pertainyms, on either side."""
    links = synset.sense_links + synset.english_links
    return list(dict.fromkeys(x.target for x in links if x.kind not in ("antonym", "exemplifies")))


def indirect_antonyms(view: View, synset: Synset) -> list[str]:
    """Its antonyms, or its head's, then what is similar to those: `small` and `tiny` for `huge`."""
    heads = [view[id] for id in synset.linked("similar")] if synset.satellite else []
    poles = [link.target for head in (synset, *heads) for link in head.antonyms]
    return poles + [id for pole in poles for id in view[pole].linked("similar")]


def _associates(synset: Synset) -> Iterator[tuple[str, str]]:
    """Links outside the hierarchy, under a few broad names."""
    for kind, targets in synset.links.items():
        if kind not in _TAXONOMIC and not kind.startswith(("has_domain", "is_exemplified")):
            name = kind[:4] if kind.startswith(("holo", "mero")) else kind
            yield from ((name if name in ("holo", "mero", "similar") else "other", id) for id in targets[:8])
    yield from (("antonym", link.target) for link in synset.antonyms)


def _other_senses(context: QueryContext) -> Iterator[tuple[str, str]]:
    for term in context.english_lemmas[:6]:
        yield from ((term, id) for id in context.english.senses(term, context.pos)[:12] if id != context.id)


def _siblings(context: QueryContext, count: int) -> list[str]:
    view = context.english
    found = [id for parent in view.hypernyms(context.id) for id in view.hyponyms(parent) if id != context.id]
    return context.search.closest(found, count)


def _across_derivation(context: QueryContext, step: str) -> Iterator[tuple[str, str]]:
    """To a derived synset, one step from there, and back to this part of speech."""
    view = context.english
    for origin in derived(context.english_synset)[:8]:
        if step == "antonym":
            reached = [link.target for link in view[origin].antonyms]
        else:
            reached = list(view[origin].linked(step)[:20])
        for id in reached:
            back = (
                [*derived(view[id]), *view[id].linked("sense_source")]
                if step == "antonym"
                else derived(view[id])
            )
            yield from ((origin, target) for target in back[:12] if view.pos(target) == context.pos)


@each
def parents_of_kin(context: QueryContext, pool: Pool) -> None:
    view = context.english

    def vote(name: str, voters: list[str]) -> None:
        for voter in voters:
            for parent in view.hypernyms(voter) if view.pos(voter) == context.pos else ():
                pool.synset(NAME, parent).vote(f"graph.{name}", voter, 1 / len(voters))

    for kind, id in _associates(context.english_synset):
        if view.pos(id) == context.pos:
            pool.synset(NAME, id).add(f"graph.is_{kind}")
        vote(f"parent_of_{kind}", [id])
        if kind == "holo":
            parts = [part for name, part in _associates(view[id]) if name == "mero" and part != context.id]
            vote("parent_of_fellow_part", parts)
            for whole in (whole for name, whole in _associates(view[id]) if name == "holo"):
                cousins = [part for name, part in _associates(view[whole]) if name == "mero" and part != id]
                vote(
                    "parent_of_cousin",
                    [p for c in cousins for n, p in _associates(view[c]) if n == "mero"][:12],
                )
                for cousin in cousins:
                    pool.synset(NAME, cousin).add("graph.is_part_of_whole")
    for origin, id in _across_derivation(context, "hypernym"):
        pool.synset(NAME, id).vote("graph.derived_parent", origin)
    for origin in derived(context.english_synset)[:6]:
        vote("parent_of_co_derived", [id for id in derived(view[origin]) if id != context.id][:8])
        fellows = [id for p in view.hypernyms(origin) for id in view.hyponyms(p)[:25] if id != origin]
        kin = [
            id for f in fellows for id in derived(view[f]) if view.pos(id) == context.pos and id != context.id
        ]
        vote("parent_of_derived_sibling", context.search.closest(kin, 8))
    for _, id in _other_senses(context):
        pool.synset(NAME, id).add("graph.shares_member")
    vote("parent_of_other_sense", context.search.closest([id for _, id in _other_senses(context)], 8))


@each
def children_of_kin(context: QueryContext, pool: Pool) -> None:
    view = context.english
    for id in _siblings(context, 60):
        pool.synset(NAME, id)
    for origin, id in _across_derivation(context, "hyponym"):
        pool.synset(NAME, id).vote("graph.derived_child", origin)
    misfiled = [child for _, id in _other_senses(context) for child in view.hyponyms(id)]
    for id in context.search.closest(misfiled, 12):
        pool.synset(NAME, id)


@each
def words_of_kin(context: QueryContext, pool: Pool) -> None:
    view, synset = context.view, context.synset
    kin = {
        "parent": view.parents(context.id),
        "child": context.search.closest(view.hyponyms(context.id), 6),
        "sibling": _siblings(context, 6),
        "similar": context.search.closest([*synset.linked("similar"), *synset.linked("also")], 8),
    }
    if synset.satellite:
        fellows = [id for head in synset.linked("similar") for id in view[head].linked("similar")]
        kin["sibling"] = context.search.closest([id for id in fellows if id != context.id], 8)
    for name, ids in kin.items():
        for id in ids:
            for proposal in pool.members(NAME, id, 6):
                proposal.add(f"graph.in_{name}")
    for word in context.lemmas[:6]:
        ids = [id for id in view.senses(word)[:20] if id != context.id]
        for id, cosine in zip(ids, context.search.similarity(ids), strict=True):
            same = view.pos(id) == context.pos
            shared = sum(member.lower() in context.lemmas for member in view[id].members)
            for member in view[id].members[:10]:
                if same:
                    proposal = pool.word(NAME, member).vote("graph.co_member", id, 1 / len(ids))
                    proposal.add("graph.co_member_count").most("graph.co_member_cosine", cosine)
                    proposal.most("graph.co_member_shared", shared / len(context.lemmas))
                elif cosine > 0.45:
                    pool.word(NAME, member).most("graph.co_member_elsewhere", cosine)
    for id in derived(synset)[:6]:
        for member in view[id].members[:8]:
            forms = context.grammar.derivations(member.lower(), view.pos(id), context.pos)
            for rank, form in enumerate(form for form in forms if context.in_use(form)):
                pool.word(NAME, form).vote("graph.derived", id).least("graph.derived_rank", rank)


@each
def opposites_by_derivation(context: QueryContext, pool: Pool) -> None:
    for origin, id in _across_derivation(context, "antonym"):
        pool.synset(NAME, id).vote("graph.derived_antonym", origin)


@each
def opposites_of_kin(context: QueryContext, pool: Pool) -> None:
    view, synset = context.english, context.english_synset
    for id in _siblings(context, 20):
        pool.synset(NAME, id)
    for kind, step, back in (
        ("hypernym", "parent", "hyponym"),
        ("hyponym", "child", "hypernym"),
        ("also", "also", "also"),
        ("similar", "similar", "similar"),
    ):
        for origin in synset.linked(kind)[:20]:
            for link in view[origin].antonyms:
                pool.synset(NAME, link.target).add(f"graph.antonym_of_{step}")
                for id in context.search.closest(view[link.target].linked(back), 10):
                    pool.synset(NAME, id).vote(f"graph.mirrors_{step}", origin)
    opposed = indirect_antonyms(view, synset)
    for id in opposed[:1] + context.search.closest(opposed, 12):
        pool.synset(NAME, id).most("graph.indirect_antonym", 1)
    for link in synset.antonyms:
        for id in context.search.closest(
            [*view[link.target].linked("also"), *view.senses(link.target_lemma, context.pos)], 6
        ):
            pool.synset(NAME, id).most("graph.near_antonym", 1)
    for attribute in synset.linked("attribute"):
        for id in view[attribute].linked("attribute"):
            pool.synset(NAME, id).most("graph.shares_attribute", 1 / len(view[attribute].linked("attribute")))
    for term in context.english_lemmas[:6]:
        for id in view.senses(term)[:20]:
            for link in view[id].antonyms:
                if link.lemma.lower() == term and id != context.id:
                    for proposal in pool.senses(NAME, link.target_lemma.lower()):
                        proposal.vote("graph.antonym_of_other_sense", id)
                        proposal.source_lemma = proposal.source_lemma or link.lemma


@each
def manners_of_kin(context: QueryContext, pool: Pool) -> None:
    """A stroll is "a leisurely walk", so to stroll may be to walk leisurely."""
    view, language = context.english, context.english_grammar
    kin = {
        "derived": derived(context.english_synset)[:10],
        "namesake": [
            id for term in context.english_lemmas[:5] for id in view.senses(term)[:10] if id != context.id
        ],
        "family": [*view.hyponyms(context.id)[:6], *context.english_synset.linked("similar")],
        "sibling": _siblings(context, 20),
    }
    for name, ids in kin.items():
        for id, cosine in zip(ids, context.search.similarity(ids), strict=True):
            definition = view[id].definition
            adverbs = [mention.lemma for mention in context.readings.adverbs(definition)]
            if name != "sibling":
                adjectives = [mention.lemma for mention in language.mentions(definition, "a")[:4]]
                adverbs += [form for word in adjectives for form in language.derivations(word, "a", "r")]
            for adverb in dict.fromkeys(adverbs):
                for proposal in pool.senses(NAME, adverb):
                    proposal.vote(f"graph.{name}", id, cosine).most("graph.kin_cosine", cosine)
