"""Mistakes that a user can mend. Each message is one line: the cause, then the remedy."""


class LexenrichError(Exception):
    """The base of every error that is shown without a traceback.

    `arguments` are those that would mend it, by their names in Python: `replace=["dog-n"]`, `cascade=True`.
    The command line shows them as its options.
    """

    def __init__(self, message: str = "", **arguments: object) -> None:
        super().__init__(message)
        self.arguments = arguments


class NotFoundError(LexenrichError):
    """No such word, synset, wordnet or decision."""


class InputError(LexenrichError):
    """A file or a value cannot be used as given."""


class RuleError(LexenrichError):
    """An edit would break a rule of the wordnet."""


class StoreError(LexenrichError):
    """The project file cannot be read or written."""


class ModelError(LexenrichError):
    """A language model cannot be loaded."""
