"""Bytes to text."""

import json
from pathlib import Path
from typing import Any


def decode(stored: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows tools write. Only names can be spoilt by a code page."""
    return stored.decode(json.detect_encoding(stored), "replace")


def parse_json(path: Path) -> Any:
    try:
        return json.loads(decode(path.read_bytes()))
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not JSON, or damaged: {error}") from error
