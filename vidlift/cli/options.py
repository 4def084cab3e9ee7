"""Turns the dataclasses of `core/settings.py` and `results/options.py` into Typer's options."""

import re
from collections.abc import Callable
from dataclasses import Field, fields, is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from vidlift.core.errors import OptionError
from vidlift.core.settings import PANELS, Settings


def _seconds(text: str) -> float:
    if not re.fullmatch(r"([0-9]+:){0,2}([0-9]+\.?[0-9]*|\.[0-9]+)", text):
        raise typer.BadParameter("give seconds, or M:SS, or H:MM:SS")
    return sum(float(part) * 60**place for place, part in enumerate(reversed(text.split(":"))))


def _size_px(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (match := re.fullmatch(r"([1-9][0-9]*)[xX]([1-9][0-9]*)", text)):
        raise OptionError(f"--size takes a width and a height, such as 1920x1080; not {text!r}")
    return int(match[1]), int(match[2])


# How text becomes a value, by the option's metavar: the type that Typer reads, and its arguments.
# Any other option is passed on as text if its type allows that, and is otherwise read as its type.
SYNTAXES: dict[str, tuple[Any, dict[str, Any]]] = {
    "DIR": (Path, {}),
    "PATH": (Path, {}),
    "ID,ID": (list[str], {}),
    "N": (int, {"min": 1}),
    "TIME": (float, {"parser": _seconds}),
    "WxH": (str, {"callback": _size_px}),
}


def keyword(name: str, default: object, kind: Any, option: Any) -> Parameter:
    """A command's parameter, from which Typer makes that option."""
    annotation = Annotated[kind, option]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _parameter(field: Field[Any]) -> Parameter:
    described = {key: value for key, value in field.metadata.items() if key != "default"}
    plain_type = str if str in get_args(field.type) else field.type
    read_as, arguments = SYNTAXES.get(described["metavar"], (plain_type, {}))
    flag, short = f"--{field.name.replace('_', '-')}", ["-o"] if field.name == "out" else []
    option = typer.Option(flag, *short, **described, **arguments)
    return keyword(field.name, field.metadata["default"], read_as, option)


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command an option for each field of those of its parameters that are dataclasses."""
    own = signature(command).parameters
    groups: dict[str, Any] = {
        name: own[name].annotation for name in own if is_dataclass(own[name].annotation)
    }
    options = [field for group in groups.values() for field in fields(group)]
    options.sort(key=lambda field: PANELS.index(field.metadata["rich_help_panel"]))

    @wraps(command)
    def call(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in fields(group)})
        command(**values)

    others = [own[name] for name in own if name not in groups]
    vars(call)["__signature__"] = Signature([*others, *map(_parameter, options)])
    return call


Device = Annotated[str, get_args(_parameter(Settings.__dataclass_fields__["device"]).annotation)[1]]
