"""The names of WN-LMF's relations, and the inverse of each."""

_PAIRS = """
    hypernym:hyponym instance_hypernym:instance_hyponym in_manner:manner_of
    meronym:holonym mero_part:holo_part mero_member:holo_member mero_substance:holo_substance
    mero_portion:holo_portion mero_location:holo_location
    domain_topic:has_domain_topic domain_region:has_domain_region exemplifies:is_exemplified_by
    entails:is_entailed_by causes:is_caused_by subevent:is_subevent_of state_of:be_in_state
    restricts:restricted_by classifies:classified_by
    feminine:has_feminine masculine:has_masculine young:has_young
    diminutive:has_diminutive augmentative:has_augmentative
    role:involved agent:involved_agent patient:involved_patient result:involved_result
    instrument:involved_instrument location:involved_location direction:involved_direction
    target_direction:involved_target_direction source_direction:involved_source_direction
    co_agent_patient:co_patient_agent co_agent_instrument:co_instrument_agent co_agent_result:co_result_agent
    co_patient_instrument:co_instrument_patient co_result_instrument:co_instrument_result
    similar also attribute antonym anto_gradable anto_simple anto_converse eq_synonym ir_synonym co_role
"""
_SENSE_PAIRS = """
    antonym derivation similar also anto_gradable anto_simple anto_converse
    domain_topic:has_domain_topic domain_region:has_domain_region exemplifies:is_exemplified_by
    feminine:has_feminine masculine:has_masculine young:has_young
    diminutive:has_diminutive augmentative:has_augmentative metaphor:has_metaphor metonym:has_metonym
    simple_aspect_ip:simple_aspect_pi secondary_aspect_ip:secondary_aspect_pi
"""
_ONE_WAY_SENSE_RELATIONS = """
    pertainym participle agent material event instrument location by_means_of undergoer property result
    state uses destination body_part vehicle other
"""


def _inverses(pairs: str) -> dict[str, str]:
    """A name that stands alone is its own inverse."""
    forth = {pair.split(":")[0]: pair.split(":")[-1] for pair in pairs.split()}
    return forth | {back: name for name, back in forth.items()}


INVERSE = _inverses(_PAIRS)
SENSE_INVERSE = _inverses(_SENSE_PAIRS)
SYNSET_RELATIONS = (*INVERSE, "other")
SENSE_RELATIONS = (*SENSE_INVERSE, *_ONE_WAY_SENSE_RELATIONS.split())
