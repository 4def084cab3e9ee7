"""Failures that a user can act on. Each message is one line that names the cause."""


class VidliftError(Exception):
    """Base of every expected failure."""


class InputError(VidliftError):
    """A video, keypoint file, result or data set can't be read."""


class ModelError(VidliftError):
    """A model can't be found, fetched or loaded."""


class OutputError(VidliftError):
    """A result can't be written, or would replace another."""


class OptionError(VidliftError, ValueError):
    """An option has a value that makes no sense."""
