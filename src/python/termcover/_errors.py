"""What goes wrong, in Python's terms."""


class InputError(ValueError):
    """A fault in the tables or the arguments. The message says what is wrong and what to do.

    `source` is the file or table at fault, `line` its line or row from 1, and `key` the config key that is
    wrong or would mend the call. Each is None where it does not apply.
    """

    def __init__(self, message: str, source: str = "", line: int = 0, key: str = "") -> None:
        super().__init__(message)
        self.source = source or None
        self.line = line or None
        self.key = key or None


class TermcoverWarning(UserWarning):
    """There is a result, but something about it needs a look."""
