"""Printing measurements as Markdown."""

import os
import platform
from pathlib import Path


def describe_machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    if not cpuinfo.exists():
        return f"{platform.processor()}, {os.cpu_count()} cores"
    fields = {
        key.strip(): value.strip()
        for key, _, value in (line.partition(":") for line in cpuinfo.read_text().splitlines())
    }
    features = [
        flag
        for flag in ("avx2", "avx512f", "avx512_bf16")
        if flag in fields.get("flags", "").split()
    ]
    name = fields.get("model name", platform.machine())
    return f"{name}, {os.cpu_count()} cores, {' '.join(features)}"


def table(rows: list[dict[str, object]]) -> str:
    def line(cells) -> str:
        return (
            "| " + " | ".join(f"{c:.1f}" if isinstance(c, float) else str(c) for c in cells) + " |"
        )

    rule = ["---", *["---:"] * (len(rows[0]) - 1)]
    return "\n".join(map(line, [rows[0], rule, *(row.values() for row in rows)]))


def print_table(rows: list[dict[str, object]]) -> None:
    print("", table(rows), sep="\n", flush=True)
