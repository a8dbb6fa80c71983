"""A wordnet laid out as Open English WordNet is, with all that a moved sense must keep."""

import pytest
from miniature import document, save

from lexenrich import Project, install

# name: part of speech, members, links. The offset and the ILI follow from this order.
CONCEPTS = {
    "entity": ("n", "entity", ""),
    "vehicle": ("n", "vehicle", "hypernym:entity"),
    "car": ("n", "car auto machine", "hypernym:vehicle mero_part:wheel"),
    "motor": ("n", "motorcar auto", "hypernym:vehicle domain_topic:transport"),
    "taxi": ("n", "taxi cab", "hypernym:motor"),
    "wheel": ("n", "wheel", "hypernym:entity"),
    "transport": ("n", "transport", "hypernym:entity"),
    "driver": ("n", "driver", "hypernym:entity"),
    "size": ("n", "size", "hypernym:entity attribute:big"),
    "go": ("v", "go travel", ""),
    "drive": ("v", "drive motor", "hypernym:go entails:go"),
    "ride": ("v", "ride drive", "hypernym:go"),
    "big": ("a", "big large", ""),
    "huge": ("s", "huge", "similar:big"),
    "small": ("a", "small", ""),
    "fast": ("r", "fast", ""),
}
ID = {name: f"oewn-{n:08}-{CONCEPTS[name][0]}" for n, name in enumerate(CONCEPTS, 1)}
ILI = {name: f"i{number}" for number, name in enumerate(CONCEPTS, 1)}
FRAMES = {"via": "Somebody ----s", "vtai": "Somebody ----s something", "vii": "Something ----s"}

_BACK = {"hypernym": "hyponym", "mero_part": "holo_part", "domain_topic": "has_domain_topic"}
_BACK |= {"entails": "is_entailed_by", "similar": "similar", "attribute": "attribute"}
_FILES = {"n": "noun.artifact", "v": "verb.motion", "a": "adj.all", "s": "adj.all", "r": "adv.all"}
_SUBCAT = {"go-go": "via", "go-travel": "via vii", "drive-drive": "vtai", "drive-motor": "via vtai"}
_SUBCAT |= {"ride-ride": "via", "ride-drive": "via"}
_SENSES = {
    "car-auto": '<SenseRelation relType="derivation" target="oewn-drive-motor"/><Count>15</Count>',
    "motor-auto": '<SenseRelation relType="derivation" target="oewn-ride-ride"/><Count>2</Count>',
    "ride-ride": '<SenseRelation relType="derivation" target="oewn-motor-auto"/>',
    "drive-motor": '<SenseRelation relType="derivation" target="oewn-car-auto"/>',
    "drive-drive": '<SenseRelation relType="derivation" target="oewn-driver-driver"/>'
    '<SenseRelation relType="other" target="oewn-driver-driver" dc:type="agent"/>',
    "driver-driver": '<SenseRelation relType="derivation" target="oewn-drive-drive"/><Count>4</Count>',
    "big-big": '<SenseRelation relType="antonym" target="oewn-small-small"/>',
    "small-small": '<SenseRelation relType="antonym" target="oewn-big-big"/>',
    "fast-fast": '<SenseRelation relType="pertainym" target="oewn-big-large"/>',
}
_FORMS = {"driver": '<Pronunciation>draɪvə</Pronunciation></Lemma><Form writtenForm="drivers"/>'}
_EXAMPLES = {
    "car": "<Example>park the car</Example><Example>a fast car</Example><Example>by car</Example>",
    "motor": '<Example>by car</Example><Example dc:source="a novel">his motorcar</Example>',
}


def small_oewn(version="2025"):
    entries, synsets = {}, ""
    for name, (pos, words, links) in CONCEPTS.items():
        letter = pos.replace("s", "a")
        for word in words.split():
            key = f"{name}-{word}"
            subcat = f' subcat="{_SUBCAT[key]}"' if key in _SUBCAT else ""
            sense = f'<Sense id="oewn-{key}" synset="{ID[name]}"{subcat}>{_SENSES.get(key, "")}</Sense>'
            entries[word, letter] = entries.get((word, letter), "") + sense
        relations = [link.split(":") for link in links.split()]
        for other, (*_, theirs) in CONCEPTS.items():
            relations += [(_BACK[x.split(":")[0]], other) for x in theirs.split() if x.endswith(f":{name}")]
        members = " ".join(f"oewn-{word}-{letter}" for word in words.split())
        synsets += (
            f'<Synset id="{ID[name]}" ili="{ILI[name]}" partOfSpeech="{pos}" members="{members}" '
            f'lexfile="{_FILES[pos]}"><Definition>what {name} means</Definition>'
            + "".join(f'<SynsetRelation relType="{kind}" target="{ID[to]}"/>' for kind, to in relations)
            + f"{_EXAMPLES.get(name, '')}</Synset>\n"
        )
    body = "".join(
        f'<LexicalEntry id="oewn-{word}-{pos}"><Lemma writtenForm="{word}" partOfSpeech="{pos}">'
        f"{_FORMS.get(word, '</Lemma>')}{senses}</LexicalEntry>\n"
        for (word, pos), senses in entries.items()
    )
    frames = "".join(
        f'<SyntacticBehaviour id="{k}" subcategorizationFrame="{v}"/>' for k, v in FRAMES.items()
    )
    return document("oewn", body + synsets + frames).replace('version="1"', f'version="{version}"')


@pytest.fixture
def oewn(store, tmp_path):
    """A project on the small Open English WordNet, whose file is oewn.xml."""
    install(save(tmp_path, "oewn.xml", small_oewn()))
    with Project(tmp_path / "oewn.db", "oewn") as project:
        yield project
