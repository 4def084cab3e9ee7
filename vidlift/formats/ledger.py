"""`exports.json`: the extra files that vidlift wrote in a result's folder, with their options.

Names such as `angles.csv` are ones that users give their own files too.
"""

from pathlib import Path

import msgspec

from vidlift.core.order import LEDGER_NAME, is_own_name

Ledger = dict[str, dict[str, str]]


def read_ledger(folder: Path) -> Ledger:
    """One that can't be read vouches for nothing."""
    try:
        ledger = msgspec.json.decode((folder / LEDGER_NAME).read_bytes(), type=Ledger)
    except (FileNotFoundError, msgspec.DecodeError):
        return {}
    return {name: options for name, options in ledger.items() if is_own_name(name)}


def write_ledger(ledger: Ledger, folder: Path) -> None:
    (folder / LEDGER_NAME).write_bytes(msgspec.json.format(msgspec.json.encode(ledger)) + b"\n")
