"""JSON that may hold file names. Those not in UTF-8 have lone surrogates, which msgspec refuses."""

import re
from typing import Any

import msgspec

_MASK = b"\\/\xff"  # It passes for an escape, and never occurs in UTF-8.


def _encodable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.encode(errors="replace").decode(): _encodable(value[key]) for key in value}
    if isinstance(value, list):
        return [_encodable(part) for part in value]
    if isinstance(value, str):
        text = re.sub(
            "[^\ud800-\udfff]+", lambda run: msgspec.json.encode(run[0])[1:-1].decode(), value
        )
        return msgspec.Raw(f'"{text}"'.encode(errors="backslashreplace"))
    return float(value) if isinstance(value, float) else value  # NumPy's floats are a subclass.


def reformat(text: bytes, indent: int) -> bytes:
    """With an indent of 0, it is one line."""
    return msgspec.json.format(text.replace(b"\\ud", _MASK), indent=indent).replace(_MASK, b"\\ud")


def to_json(value: Any) -> bytes:
    return reformat(msgspec.json.encode(_encodable(value)), indent=0)
