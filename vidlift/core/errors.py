"""Failures that a user can act on. Each message is one line that names the cause."""


class VidliftError(Exception):
    """Base of every expected failure."""


class InputError(VidliftError):
    """A video, keypoint file, result or data set can't be read."""


class NoInputError(InputError):
    """The command doesn't take this kind of file. If it was found in a folder, it is skipped."""


class ModelError(VidliftError):
    """A model can't be found, fetched or loaded."""


class UnknownLengthError(ModelError):
    """A published lifter's file doesn't say how many frames it sees."""


class OutputError(VidliftError):
    """A result can't be written, or would replace another."""


class CacheError(VidliftError):
    """The cache can't be written to, so no model can be fetched or converted."""


class OptionError(VidliftError, ValueError):
    """An option has a value that makes no sense."""


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
