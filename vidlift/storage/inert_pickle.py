"""An NPZ's array of objects, read without running anything that the file names.

Even NumPy's own constructors can be made to follow a pointer, so stand-ins take their place.
"""

import io
import pickle
import re
from typing import IO, Any

import numpy as np


class _Type:
    def __init__(self, code: str) -> None:
        if not re.fullmatch("[biuf][1248]|O[48]", code):
            raise ValueError(f"it holds values of the type {code}")
        self.code, self.order = code, "="

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.order = ">" if state[1] == ">" else "<"

    def numbers(self, stored: bytes | str) -> np.ndarray:
        # Python 2's bytes come as text. NumPy refuses to make objects from a buffer.
        stored = stored.encode("latin-1") if isinstance(stored, str) else stored
        return np.frombuffer(stored, self.order + self.code)


class _Array:
    """`value` is an array of numbers, or else the objects in a flat list."""

    value: Any = None
    shape: tuple[int, ...] = ()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        _, self.shape, kind, is_fortran, self.value = state
        if not isinstance(self.value, list):
            self.value = kind.numbers(self.value).reshape(self.shape, order="CF"[bool(is_fortran)])


# The unpickler in C would allocate whatever size of table a file asks for.
class _Unpickler(pickle._Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        # These are made anew each time, since a pickle may set attributes on what it is given.
        stand_ins = {"_reconstruct": lambda *_: _Array(), "dtype": lambda code, *_: _Type(code)}
        stand_ins["scalar"] = lambda kind, stored: kind.numbers(stored).item()
        if module.startswith("numpy") and name in (*stand_ins, "ndarray"):
            return stand_ins.get(name)  # The class ndarray is only named, and never called.
        if (module, name) == ("_codecs", "encode"):
            return lambda text, _: text
        raise ValueError(f"its pickle asks to run {module}.{name}")


def plain(stored: Any) -> Any:
    """Unwraps one level: an array of objects becomes a list of its rows, or its only object."""
    if not isinstance(stored, _Array):
        return stored
    if not isinstance(stored.value, list) or len(stored.shape) == 1:
        return stored.value
    if not stored.shape:
        return stored.value[0]
    width = len(stored.value) // max(stored.shape[0], 1) or 1
    return [stored.value[start : start + width] for start in range(0, len(stored.value), width)]


def read_objects(member: IO[bytes]) -> Any:
    """Reads an NPY file of objects or of numbers."""
    npy = np.lib.format
    is_first = npy.read_magic(member) == (1, 0)
    *_, dtype = (npy.read_array_header_1_0 if is_first else npy.read_array_header_2_0)(member)
    if not dtype.hasobject:
        member.seek(0)
        return npy.read_array(member)
    try:
        return plain(_Unpickler(io.BytesIO(member.read()), encoding="latin-1").load())
    except ValueError:
        raise
    except Exception as error:  # A damaged pickle can raise nearly anything.
        raise ValueError("its pickle is damaged") from error
