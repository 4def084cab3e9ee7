"""Bytes to text."""

import json


def decode(stored: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows tools write. Only names can be spoilt by a code page."""
    return stored.decode(json.detect_encoding(stored), "replace")
