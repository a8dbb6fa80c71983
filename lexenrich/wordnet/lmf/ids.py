"""The ids that a file gives to what is new in it."""

from itertools import count

from lexenrich.cache import digest
from lexenrich.records import Synset
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.markup import legal_id


class Ids:
    """Each starts with `prefix`, and is named after what it stands for, so it is the same in every export."""

    def __init__(self, inventory: Inventory, prefix: str) -> None:
        self._inventory, self._prefix = inventory, prefix
        self._taken: set[str] = set()
        # An extension cannot point at the frames of its base, so it declares those that it uses.
        own = inventory.frames if prefix == inventory.id else {}
        self.frames = {frame: id or self._frame_id(frame) for frame, id in own.items()}

    def synset(self, synset: Synset) -> str:
        return self._unused(f"{self._prefix}-{synset.ili}-{synset.pos}" if synset.ili else synset.id)

    def entry(self, lemma: str, pos: str) -> str:
        return self._unused(f"{self._prefix}-{lemma}-{pos}")

    def sense(self, lemma: str, synset_id: str) -> str:
        home = synset_id.removeprefix(f"{self._prefix}-").removeprefix(f"{self._inventory.id}-")
        return self._unused(f"{self._prefix}-{lemma}-{home}")

    def frame(self, frame: str) -> str:
        """Also adds it to `frames`, which the file must declare."""
        if frame not in self.frames:
            self.frames[frame] = self._frame_id(frame)
        return self.frames[frame]

    def _frame_id(self, frame: str) -> str:
        return legal_id(f"{self._prefix}-frame-{digest(frame)[:8]}")

    def _unused(self, text: str) -> str:
        def is_free(id: str) -> bool:
            used = (self._inventory.has(table, id) for table in ("entries", "senses", "synsets"))
            return id not in self._taken and not any(used)

        stem = legal_id(text)
        id = next(filter(is_free, (f"{stem}-{n}" if n > 1 else stem for n in count(1))))
        self._taken.add(id)
        return id
