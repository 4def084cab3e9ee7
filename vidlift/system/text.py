"""Other programs' text, and the JSON that msgspec refuses.

Python programs write NaN and Infinity, and a file's name that is not UTF-8 has lone surrogates.
"""

import json
from pathlib import Path
from typing import Any

to_json = json.dumps


def decode(stored: bytes) -> str:
    """Reads UTF-8, or the UTF-16 that Windows tools write. A code page can spoil only names."""
    return stored.decode(json.detect_encoding(stored), "replace")


def parse_json_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not JSON, or damaged: {error}") from error


def parse_json(path: Path) -> Any:
    return parse_json_text(decode(path.read_bytes()))
