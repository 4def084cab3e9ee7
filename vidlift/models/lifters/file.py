"""A lifter on disk: safetensors weights, with the configuration in the file's header."""

from dataclasses import asdict, dataclass, field
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np
from safetensors import SafetensorError, safe_open

from vidlift.core.errors import ModelError, OptionError
from vidlift.core.settings import DEFAULT_LIFTER
from vidlift.models.backends import Network
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.store import imported_lifters
from vidlift.system.files import sha256_of, written_whole

if TYPE_CHECKING:
    from vidlift.models.lifters.base import LiftingNetwork

FORMAT_VERSION = 5
TORCH_SIGNATURE = b"PK\x03\x04"


def shipped_lifter() -> Path:
    return Path(str(resources.files("vidlift.weights") / f"{DEFAULT_LIFTER}.safetensors"))


def _find(name_or_path: str | Path) -> Path:
    if name_or_path == DEFAULT_LIFTER:
        return shipped_lifter()
    if Path(name_or_path).is_file():
        return Path(name_or_path)
    if path := imported_lifters().get(str(name_or_path)):
        return path
    raise ModelError(f"{name_or_path}: no such lifter; give a file, or a name in `vidlift models`")


@dataclass(frozen=True)
class LifterFile:
    path: Path
    sha256: str
    config: LifterConfig
    published_state: dict[str, Any] | None = field(default=None, compare=False, repr=False)
    """The weights, under our names, if the file is one of the papers' authors'."""

    @classmethod
    def open(cls, name_or_path: str | Path, frames: int | None = None) -> "LifterFile":
        """Of our own format, only the header is read. For `frames`, see `read_published`."""
        path = _find(name_or_path)
        with path.open("rb") as stream:
            is_published = stream.read(len(TORCH_SIGNATURE)) == TORCH_SIGNATURE
        if is_published:
            from vidlift.models.lifters.published import read_published

            return cls(path, sha256_of(path), *read_published(path, frames))
        try:
            with safe_open(path, "numpy") as file:
                header = msgspec.json.decode(file.metadata()["vidlift"])
            if header["format_version"] > FORMAT_VERSION:
                raise ModelError(f"{path}: a newer vidlift wrote this lifter; upgrade to use it")
            return cls(path, sha256_of(path), LifterConfig.from_saved(header["config"]))
        except (SafetensorError, KeyError, TypeError, ValueError, OptionError) as error:
            raise ModelError(f"{path}: not a lifter that vidlift reads, or damaged") from error

    @property
    def given_frames(self) -> int | None:
        """The window's length, if the file's bytes and so its checksum leave it open."""
        is_given = self.published_state and self.config.family == "poseformerv2"
        return self.config.window_frames if is_given else None

    def load_network(self) -> "LiftingNetwork":
        from safetensors.torch import load_file

        from vidlift.models.lifters.families import build_network

        network = build_network(self.config)
        try:
            network.load_state_dict(self.published_state or load_file(self.path))
        except RuntimeError as error:
            raise ModelError(f"{self.path}: its weights don't fit its configuration") from error
        return network.eval()


def save_lifter(network: "LiftingNetwork", path: Path, training: dict[str, Any]) -> None:
    from safetensors.torch import save

    header = {
        "format_version": FORMAT_VERSION,
        "config": asdict(network.config),
        "training": training,
    }
    with written_whole(path) as draft:
        draft.write_bytes(
            save(network.state_dict(), {"vidlift": msgspec.json.encode(header).decode()})
        )


def lifter_network(file: LifterFile) -> Network:
    """The lifter, described for the back ends."""
    shape = 2, file.config.tokens, file.config.features
    example = np.zeros(shape, np.float32)
    title = f"{file.given_frames}-frame lifter" if file.given_frames else "lifter"
    return Network(title, file.sha256, file.load_network, example, (0,))
