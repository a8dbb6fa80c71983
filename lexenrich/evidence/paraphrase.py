"""Whether "to HYPERNYM ADVERB" says what the verb's definition says, and does not only repeat itself."""

from rapidfuzz.distance import Prefix

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each
from lexenrich.index.postings import tokens

WRITES = {
    "definition.genus_is_hypernym": "How early the definition names the hypernym as its verb.",
    "definition.adverbs": "How many manner adverbs the definition has.",
    "definition.adverb_modifies": "Whether the definition joins this adverb to the hypernym.",
    "definition.in_hypernym": "Whether the hypernym's own definition has the adverb already.",
    "lexical.repeats_*": "How much of the adverb is the start of the hypernym's word, or of the verb's.",
    "cluster.*_hypernym": "How near the adverb, or the verb, is to the hypernym.",
    "cluster.adverb_sense_lead": "How clearly this sense of the adverb fits better than its others.",
}
READS = ()


@each
def describe(context: QueryContext, pool: Pool) -> None:
    if not (context.hypernym and pool.scored):
        return
    view, grammar, definition = context.english, context.english_grammar, context.english_synset.definition
    hypernym = view[context.hypernym.id]
    verbs = [member.lower() for member in hypernym.members]
    modifying = {mention.lemma for mention in grammar.manner_adverbs(definition, verbs)} if verbs else set()
    genus = [mention.lemma for mention in context.genus]
    about = {
        "definition.genus_is_hypernym": next((at for at, verb in enumerate(genus) if verb in verbs), 9),
        "definition.adverbs": len(grammar.manner_adverbs(definition)),
        "cluster.verb_to_hypernym": context.search.similarity([hypernym.id])[0],
    }
    ids = [proposal.target or "" for proposal in pool.scored]
    cosines = context.search.vectors(ids) @ context.search.vectors([hypernym.id])[0]
    for id, proposal, cosine in zip(ids, pool.scored, cosines.tolist(), strict=True):
        adverbs = [member.lower() for member in view[id].members]
        proposal.features |= about | {
            "definition.adverb_modifies": not modifying.isdisjoint(adverbs),
            "definition.in_hypernym": not set(tokens(hypernym.definition)).isdisjoint(adverbs),
            "lexical.repeats_hypernym": _shared_start(adverbs, verbs),
            "lexical.repeats_verb": _shared_start(adverbs, context.english_lemmas),
            "cluster.adverb_to_hypernym": cosine,
        }
        if id in pool.sense_leads:
            proposal.features["cluster.adverb_sense_lead"] = pool.sense_leads[id]


def _shared_start(adverbs: list[str], verbs: list[str]) -> float:
    return max((Prefix.similarity(adverb, verb) for adverb in adverbs for verb in verbs), default=0)
