"""Miniature wordnets, small enough to work every expected value out by eye."""

from lxml import etree

# name: part of speech, parents, further members. `@` marks the class of an instance.
ZOO = {
    "entity": ("n", "", ""),
    "animal": ("n", "entity", ""),
    "canine": ("n", "animal", ""),
    "dog": ("n", "canine", "hound"),
    "puppy": ("n", "dog", ""),
    "wolf": ("n", "canine", ""),
    "pet": ("n", "entity", ""),
    "cat": ("n", "animal", ""),
    "tabby": ("n", "cat pet", ""),
    "Laika": ("n", "@dog", ""),
    "speak": ("v", "", "talk"),
    "whisper": ("v", "speak", ""),
    "shout": ("v", "", ""),
    "hot": ("a", "", "torrid"),
    "cold": ("a", "", "chilly"),
    "icy": ("a", "", ""),
    "quietly": ("r", "", ""),
}
ILIS = {name: f"i{number}" for number, name in enumerate([*ZOO, "colloquialism"], 1) if name != "cat"}
ZOO_2 = {name: entry for name, entry in ZOO.items() if name != "wolf"} | {
    "dog": ("n", "canine", "hound doggy"),
    "pet": ("n", "puppy", ""),
}
KNOT = {"hen": ("n", "egg", ""), "egg": ("n", "hen", ""), "nest": ("n", "", ""), "home": ("n", "", "")}
ANTONYMS = {"hot": "cold", "cold": "hot"}


def write_lexicon(folder, id, version, synsets, *, prefix=None, words=None, defined=True, requires=None):
    """With `words`, a Portuguese wordnet that has only those, and borrows all else."""
    prefix = prefix or f"{id}-"
    root = etree.Element("LexicalResource")
    about = {"language": "pt" if words else "en", "email": "", "license": "", "version": version}
    lexicon = etree.SubElement(root, "Lexicon", id=id, label=id, **about)
    if requires:
        etree.SubElement(lexicon, "Requires", ref=requires, version="1")
    synsets = {name: entry for name, entry in synsets.items() if not words or name in words}
    for name, (pos, _, more) in synsets.items():
        for word in [words[name]] if words else [name, *more.split()]:
            entry = etree.SubElement(lexicon, "LexicalEntry", id=f"{prefix}w-{word}")
            etree.SubElement(entry, "Lemma", writtenForm=word, partOfSpeech=pos)
            sense = etree.SubElement(entry, "Sense", id=f"{prefix}s-{word}", synset=prefix + name)
            if word in ANTONYMS:
                etree.SubElement(
                    sense, "SenseRelation", relType="antonym", target=f"{prefix}s-{ANTONYMS[word]}"
                )
    for name, (pos, parents, _) in synsets.items():
        synset = etree.SubElement(
            lexicon, "Synset", id=prefix + name, ili=ILIS.get(name, ""), partOfSpeech=pos
        )
        if defined and not words:
            etree.SubElement(synset, "Definition").text = f"the meaning of {name}"
        for parent in [] if words else parents.split():
            kind = "instance_hypernym" if parent[0] == "@" else "hypernym"
            etree.SubElement(synset, "SynsetRelation", relType=kind, target=prefix + parent.lstrip("@"))
    path = folder / f"{id}-{version}.xml"
    path.write_bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True))
    return path
