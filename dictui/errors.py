"""The failures that a user can act on. Each message names the cause and the remedy."""


class DictuiError(Exception):
    """Shown as one line, without a traceback; the process ends with `status`."""

    status: int


class InputError(DictuiError):
    """A query, option or input file that cannot be used."""

    status = 2


class DataError(DictuiError):
    """A missing or damaged model or dictionary."""

    status = 3


class NewerFormatError(DataError):
    """A file that is sound, but that only a later version can read."""


class SourceError(DataError):
    """Damage to one dictionary, which the others can do without."""

    def __init__(self, message: str, source: str) -> None:
        super().__init__(message)
        self.source = source
