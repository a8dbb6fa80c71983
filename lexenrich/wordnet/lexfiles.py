"""The lexicographer files of Princeton's WordNet, which the wordnets made from it share."""

_NAMES = """adj.all adj.pert adv.all noun.Tops noun.act noun.animal noun.artifact noun.attribute noun.body
    noun.cognition noun.communication noun.event noun.feeling noun.food noun.group noun.location noun.motive
    noun.object noun.person noun.phenomenon noun.plant noun.possession noun.process noun.quantity
    noun.relation noun.shape noun.state noun.substance noun.time verb.body verb.change verb.cognition
    verb.communication verb.competition verb.consumption verb.contact verb.creation verb.emotion verb.motion
    verb.perception verb.possession verb.social verb.stative verb.weather adj.ppl"""

LEXFILES = tuple(_NAMES.split())
"""In the order of the numbers that Princeton's database gives them."""

DEFAULT_LEXFILES = {"n": "noun.Tops", "v": "verb.stative", "a": "adj.all", "r": "adv.all"}
"""Where a new synset with no parent goes, by part of speech."""
