"""What a lexicographer consults: dictionaries, thesauri, and wordnets in other languages.

references = installed("pt")
references.translations("dog", "n")  # cão, cachorro, ...
references.sisters.words("i46360")  # {"es": ("perro", "can"), "gl": ("can",), ...}
"""

from lexenrich.references.dictionary import Dictionary, Sense, Translation
from lexenrich.references.library import KINDS, References, installed
from lexenrich.references.sisters import Sisters
from lexenrich.references.thesaurus import Thesaurus

__all__ = ["KINDS", "Dictionary", "References", "Sense", "Sisters", "Thesaurus", "Translation", "installed"]
