"""What `--data` names: motion capture, Human3.6M or MPI-INF-3DHP."""

from dataclasses import dataclass
from pathlib import Path

from vidlift.core.errors import OptionError
from vidlift.system.progress import SILENT, Progress
from vidlift.training.datasets import human36m, mpi_inf_3dhp
from vidlift.training.datasets.corpus import Corpus
from vidlift.training.datasets.mocap import Mocap, load_mocap


@dataclass(frozen=True)
class DataFolder:
    path: Path
    keypoints: str | None = None  # Whose 2D points, of Human3.6M's.

    def __post_init__(self) -> None:
        if self.keypoints and not self.is_human36m:
            raise OptionError(f"--keypoints needs a folder with {human36m.POSES_NAME}")

    @property
    def is_human36m(self) -> bool:
        has_poses = (self.path / human36m.POSES_NAME).exists()
        return has_poses or bool(human36m.keypoint_names(self.path))

    @property
    def corpus_fps(self) -> float | None:
        """None for motion capture."""
        if self.is_human36m:
            return human36m.FPS
        return mpi_inf_3dhp.FPS if mpi_inf_3dhp.is_3dhp(self.path) else None

    def load(self, joints: str, progress: Progress = SILENT, *, held_out: bool) -> Mocap | Corpus:
        """`joints` is the lifter's convention, to which COCO's points are remapped."""
        if not self.corpus_fps:
            return load_mocap(self.path, progress, held_out=held_out)
        with progress.task("Reading the data set"):
            if self.is_human36m:
                return human36m.load_human36m(self.path, self.keypoints, joints, held_out=held_out)
            return mpi_inf_3dhp.load_3dhp(self.path, held_out=held_out)
