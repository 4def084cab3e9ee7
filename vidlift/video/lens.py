"""The focal length that an iPhone records in its videos, as millimetres on 35 mm film."""

import os
import re
import struct
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from vidlift.core.settings import FILM_WIDTH_MM, FOCAL_RANGE_MM

TAG = "camera.focal_length.35mm_equivalent"
TEXT, INTEGERS = 1, (21, 22)  # QuickTime's types of value.
MAX_READ_BYTES = 128
MAX_ATOMS = 256  # In one place. A fragmented or damaged file may have millions.

Span = tuple[int, int]


def _read(file: BinaryIO, start: int, end: int) -> bytes:
    file.seek(start)
    return file.read(min(end - start, MAX_READ_BYTES))


def _atoms(file: BinaryIO, span: Span) -> Iterator[tuple[bytes, Span]]:
    """The type and the contents of each QuickTime atom."""
    start, end = span
    while start + 8 <= end:
        size, kind, long_size = struct.unpack(">I4sQ", _read(file, start, end)[:16].ljust(16))
        size, header = (long_size, 16) if size == 1 else (size or end - start, 8)
        if not header <= size <= end - start:
            return
        yield kind, (start + header, start + size)
        start += size


def _inside(file: BinaryIO, spans: list[Span], *path: bytes) -> list[Span]:
    for wanted in path:
        atoms = (atom for span in spans for atom in islice(_atoms(file, span), MAX_ATOMS))
        spans = [contents for kind, contents in atoms if kind == wanted][:MAX_ATOMS]
    return spans


def _track_values(file: BinaryIO) -> Iterator[str]:
    """FFmpeg skips a track's own metadata, which is where the tag is."""
    for meta in _inside(file, [(0, file.seek(0, os.SEEK_END))], b"moov", b"trak", b"meta"):
        key_lists = [(start + 8, end) for start, end in _inside(file, [meta], b"keys")]
        for number, key in enumerate(_inside(file, key_lists, b"mdta"), start=1):
            if TAG.encode() not in _read(file, *key):
                continue
            for span in _inside(file, [meta], b"ilst", number.to_bytes(4), b"data"):
                contents = _read(file, *span)
                kind, value = int.from_bytes(contents[:4]), contents[8:]  # A locale lies between.
                if kind == TEXT or kind in INTEGERS:
                    yield value.decode("latin-1") if kind == TEXT else str(int.from_bytes(value))


def focal_ratio(path: Path, tags: dict[str, str]) -> float | None:
    """The focal length as a fraction of the picture's long side. `tags` are those FFmpeg found."""
    values = [value for key, value in tags.items() if TAG in key.lower()]
    with path.open("rb") as file:
        values += _track_values(file)
    numbers = (re.match(r"[0-9]+(\.[0-9]+)?", value) for value in values)
    lengths_mm = (float(number[0]) for number in numbers if number)
    low_mm, high_mm = FOCAL_RANGE_MM
    return next((mm / FILM_WIDTH_MM for mm in lengths_mm if low_mm <= mm <= high_mm), None)
