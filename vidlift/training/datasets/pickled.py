"""The data sets' NPZ files, which hold pickled dictionaries."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scipy.io.matlab import MatReadError

from vidlift.core.errors import InputError
from vidlift.storage.archives import open_archive
from vidlift.storage.inert_pickle import read_objects


def read_pickled(path: Path, key: str) -> Any:
    """The arrays inside it have yet to go through `plain`."""
    with open_archive(path) as archive, archive.open(f"{key}.npy") as member:
        return read_objects(member)


@contextmanager
def understood(path: Path, layout: str) -> Iterator[None]:
    """Whatever goes wrong in taking a file apart is put down to its layout."""
    try:
        yield
    except PermissionError:
        raise
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    except (LookupError, TypeError, AttributeError, OSError, MatReadError) as error:
        raise InputError(f"{path}: not {layout}, or damaged") from error
