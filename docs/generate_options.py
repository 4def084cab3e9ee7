"""Writes `docs/options.md` from the commands' own help: `python -m docs.generate_options`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from vidlift.cli.app import app

PAGE = Path(__file__).with_name("options.md")
INTRODUCTION = """\
# Commands and options

This page lists what `vidlift COMMAND --help` shows. It is generated from the code, so don't edit \
it: run `python -m docs.generate_options`.

In Python, `vidlift.run`, `vidlift.lift` and `vidlift.export` take the same options as keywords, \
with underscores for dashes: `--in-place` is `in_place=True`. `vidlift.export` takes those of both \
`export` and `render`. There is no `jobs` or `ray`, and `run` and `lift` write files only if you \
give `out`."""


def _spelling(parameter: Any, context: Any) -> str:
    if parameter.param_type_name == "argument":
        return f"`{parameter.metavar or parameter.name.upper()}`"
    return f"`{parameter.get_help_record(context)[0]}`"


def _default(parameter: Any) -> str:
    if parameter.required:
        return "required"
    if isinstance(parameter.show_default, str):
        return parameter.show_default
    return (
        "" if parameter.default is None or parameter.default is False else f"`{parameter.default}`"
    )


def _row(parameter: Any, context: Any) -> str:
    meaning = (parameter.help or "").replace("<", r"\<")
    cells = _spelling(parameter, context), _default(parameter), meaning
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _sections(name: str, command: Any) -> Iterator[str]:
    yield f"## {name}\n\n{command.help}"
    panels = defaultdict(list)
    for parameter in command.params:
        panel = parameter.rich_help_panel or f"{parameter.param_type_name.title()}s"
        panels[panel].append(_row(parameter, typer.Context(command)))
    for panel, rows in panels.items():
        yield "\n".join([f"| {panel} | Default | Meaning |", "| --- | --- | --- |", *rows])
    for own_name, subcommand in getattr(command, "commands", {}).items():
        yield from _sections(f"{name} {own_name}", subcommand)


def page() -> str:
    return "\n\n".join([INTRODUCTION, *_sections("vidlift", typer.main.get_command(app))]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
