"""A miniature wordnet with all that an edit can carry or lose: frames, sense links, one-way links."""

from lxml import etree

FRAMES = {"via": "Somebody ----s", "vtai": "Somebody ----s something", "vii": "Something ----s"}

# name: part of speech, lexicographer file, members with their frames, links.
SYNSETS = {
    "entity": ("n", "noun.Tops", "entity", ""),
    "vehicle": ("n", "noun.artifact", "vehicle", "hypernym:entity"),
    "car": (
        "n",
        "noun.artifact",
        "car automobile motorcar",
        "hypernym:vehicle mero_part:wheel domain_topic:sport",
    ),
    "taxi": ("n", "noun.artifact", "taxi cab", "hypernym:car"),
    "coach": ("n", "noun.artifact", "coach car", "hypernym:vehicle"),
    "wheel": ("n", "noun.artifact", "wheel", "hypernym:entity holo_part:car"),
    "sport": ("n", "noun.act", "sport", "hypernym:entity has_domain_topic:car"),
    "driver": ("n", "noun.person", "driver", "hypernym:entity"),
    "land": ("n", "noun.location", "land", "hypernym:entity"),
    "nut": ("n", "noun.food", "nut brazil", "hypernym:entity"),
    "Brazil": ("n", "noun.location", "Brazil", "instance_hypernym:land"),
    "colloquialism": ("n", "noun.communication", "colloquialism", "hypernym:entity"),
    "go": ("v", "verb.motion", "go:via,vii travel:via", ""),
    "drive": ("v", "verb.motion", "drive:via,vtai motor:via", "hypernym:go causes:roll"),
    "roll": ("v", "verb.motion", "roll:vii", "hypernym:go"),
    "fast": ("a", "adj.all", "fast quick", "similar:speedy"),
    "speedy": ("s", "adj.all", "speedy rapid", "similar:fast"),
    "slow": ("a", "adj.all", "slow", ""),
    "automotive": ("a", "adj.pert", "automotive", ""),
    "quickly": ("r", "adv.all", "quickly", ""),
}
SENSE_LINKS = """
    car.automobile derivation drive.motor, drive.motor derivation car.automobile,
    automotive.automotive pertainym car.automobile, quickly.quickly pertainym fast.quick,
    taxi.cab exemplifies colloquialism.colloquialism, colloquialism.colloquialism is_exemplified_by taxi.cab,
    fast.fast antonym slow.slow, slow.slow antonym fast.fast
"""


def write_park(folder):
    root = etree.Element("LexicalResource")
    about = {"label": "park", "language": "en", "email": "", "license": "", "version": "1"}
    lexicon = etree.SubElement(root, "Lexicon", id="park", **about)
    entries, senses = {}, {}
    for name, (pos, _, members, _) in SYNSETS.items():
        for word, _, frames in (member.partition(":") for member in members.split()):
            key = f"park-w-{word}-{pos}"
            if key not in entries:
                entries[key] = etree.SubElement(lexicon, "LexicalEntry", id=key)
                etree.SubElement(entries[key], "Lemma", writtenForm=word, partOfSpeech=pos.replace("s", "a"))
            subcat = {"subcat": frames.replace(",", " ")} if frames else {}
            id = f"park-s-{name}.{word}"
            senses[f"{name}.{word}"] = etree.SubElement(
                entries[key], "Sense", id=id, synset=f"park-{name}", **subcat
            )
    for source, kind, target in map(str.split, SENSE_LINKS.split(",")):
        etree.SubElement(senses[source], "SenseRelation", relType=kind, target=f"park-s-{target}")
    for number, (name, (pos, lexfile, members, links)) in enumerate(SYNSETS.items(), 101):
        order = " ".join(f"park-s-{name}.{member.partition(':')[0]}" for member in members.split())
        synset = etree.SubElement(
            lexicon,
            "Synset",
            id=f"park-{name}",
            ili=f"i{number}",
            partOfSpeech=pos,
            lexfile=lexfile,
            members=order,
        )
        etree.SubElement(synset, "Definition").text = f"the meaning of {name}"
        for kind, target in (link.split(":") for link in links.split()):
            etree.SubElement(synset, "SynsetRelation", relType=kind, target=f"park-{target}")
        etree.SubElement(synset, "Example").text = f"an example of {name}"
    for id, frame in FRAMES.items():
        etree.SubElement(lexicon, "SyntacticBehaviour", id=id, subcategorizationFrame=frame)
    path = folder / "park-1.xml"
    path.write_bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True))
    return path
