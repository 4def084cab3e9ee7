"""A lifter on disk: safetensors weights, with the configuration in the file's header."""

import json
from dataclasses import asdict, dataclass
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError, safe_open

from vidlift.core.errors import ModelError
from vidlift.core.files import sha256_of, written_whole
from vidlift.core.settings import DEFAULT_LIFTER
from vidlift.models.config import LifterConfig

if TYPE_CHECKING:
    from vidlift.models.mhformer import MHFormer

FORMAT_VERSION = 3


@dataclass(frozen=True)
class LifterFile:
    path: Path
    sha256: str
    config: LifterConfig

    @classmethod
    def open(cls, name_or_path: str | Path) -> "LifterFile":
        """Read the header of the shipped lifter, by its name, or of a file."""
        path = Path(name_or_path)
        if name_or_path == DEFAULT_LIFTER:
            path = Path(str(resources.files("vidlift.weights") / f"{DEFAULT_LIFTER}.safetensors"))
        if not path.is_file():
            raise ModelError(f"{path}: no such lifter; give a file, or the name {DEFAULT_LIFTER}")
        try:
            with safe_open(path, "numpy") as file:
                header = json.loads(file.metadata()["vidlift"])
            if header["format_version"] > FORMAT_VERSION:
                raise ModelError(f"{path}: a newer vidlift wrote this lifter; upgrade to use it")
            return cls(path, sha256_of(path), LifterConfig.from_saved(header["config"]))
        except (SafetensorError, KeyError, TypeError, ValueError) as error:
            raise ModelError(f"{path}: not a lifter from `vidlift train`, or damaged") from error

    def load_network(self) -> "MHFormer":
        from safetensors.torch import load_file

        from vidlift.models.mhformer import MHFormer

        network = MHFormer(self.config)
        network.load_state_dict(load_file(self.path))
        return network.eval()


def save_lifter(network: "MHFormer", path: Path, training: dict[str, Any]) -> None:
    from safetensors.torch import save

    header = {
        "format_version": FORMAT_VERSION,
        "config": asdict(network.config),
        "training": training,
    }
    with written_whole(path) as draft:
        draft.write_bytes(save(network.state_dict(), {"vidlift": json.dumps(header)}))
