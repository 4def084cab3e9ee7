"""`vidlift eval`'s work: a run for each lifter and detector, and the figures that they allow."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np

from vidlift.core.errors import OptionError
from vidlift.evaluation.faults import FAULTS
from vidlift.evaluation.held_out import CLIPS, film_clips
from vidlift.evaluation.scoring import Figures, score_faults, score_lifter
from vidlift.evaluation.truth import score_result
from vidlift.lifting.lifter import Lifter
from vidlift.models.devices import open_backend
from vidlift.models.lifters.file import LifterFile
from vidlift.models.networks import lifter_network
from vidlift.storage.reading import read_result, result_file
from vidlift.system.files import Kept, printable
from vidlift.system.manifest import written_into
from vidlift.system.progress import SILENT, Progress
from vidlift.training.datasets import human36m
from vidlift.training.datasets.corpus import Corpus
from vidlift.training.datasets.data_folder import DataFolder
from vidlift.training.datasets.mocap import Mocap

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Protocol = Literal["papers", "run"]


@dataclass
class Plots:
    folder: Path
    kept: Kept = field(default_factory=dict)

    def draw(self, name: str, draw: "Callable[..., Figure]", *arguments: object) -> None:
        from vidlift.render.charts import write_chart

        with written_into(self.folder, self.kept) as draft:
            write_chart(partial(draw, *arguments), draft / name)


def _named(*keys: str) -> Callable[[Figures], str]:
    return lambda run: ", ".join(run[key] for key in keys if key in run)


def score_results(results: list[Path], truth: Path, plots: Plots | None) -> list[Figures]:
    runs: list[Figures] = [score_result(result_file(result), truth) for result in results]
    if len(runs) == 1 and not plots:
        return runs
    for index, result in enumerate(results):
        quality = read_result(result).meta["settings"].get("quality")
        names = {"result": printable(str(result))} | ({"quality": quality} if quality else {})
        runs[index] = names | runs[index]
    if plots:
        from vidlift.evaluation.curves import draw_detectors

        if "error_2d_px" not in runs[0]:
            raise OptionError(f"--plots needs the true 2D points, and {truth} has no pixels")
        plots.draw("detectors.png", draw_detectors, runs, _named("result", "quality"))
    return runs


@dataclass
class Study:
    data: Path
    device: str
    protocol: Protocol | None = None
    """By default, the papers' for their data sets, and a run's for motion capture."""
    clips: int | None = None
    strengths: dict[str, list[float]] = field(default_factory=dict)
    progress: Progress = SILENT
    _corpora: dict[object, Corpus] = field(default_factory=dict)

    def _corpus(self, keypoints: str | None, joints: str) -> Corpus:
        folder = DataFolder(self.data, keypoints)
        if (key := folder.is_human36m and (keypoints, joints)) not in self._corpora:
            data = folder.load(joints, self.progress, held_out=True)
            if isinstance(data, Mocap):
                data = film_clips(data, self.clips or CLIPS)
            elif self.clips and self.clips < len(data.takes):
                chosen = np.linspace(0, len(data.takes) - 1, self.clips).astype(int)
                data = replace(data, takes=[data.takes[index] for index in chosen])
            self._corpora[key] = data
        return self._corpora[key]

    def _keypoints(self, names: list[str]) -> list[str] | list[None]:
        if not DataFolder(self.data, "".join(names)).is_human36m:
            return [None]
        if names == ["all"]:
            names = human36m.keypoint_names(self.data)
        return [human36m.choose_keypoints(self.data, name) for name in names or [""]]

    def _error_2d(self, keypoints: str | None, joints: str) -> Figures:
        if not keypoints or human36m.TRUE_KEYPOINTS not in human36m.keypoint_names(self.data):
            return {}
        found, true = (self._corpus(k, joints).takes for k in (keypoints, human36m.TRUE_KEYPOINTS))
        errors_px = [
            take.focal_px * np.linalg.norm(take.rays - truth.rays, axis=-1)
            for take, truth in zip(found, true, strict=True)
        ]
        return {"error_2d_px": float(np.concatenate(errors_px).mean())}

    def _lifter(self, file: LifterFile) -> Lifter:
        protocol = self.protocol or ("papers" if DataFolder(self.data).corpus_fps else "run")
        backend = open_backend(lifter_network(file), self.device, self.progress)
        return Lifter(backend, file.config, centre_only=protocol == "papers")

    def _run(self, lifter: Lifter, keypoints: str | None) -> Figures:
        config = lifter.config
        corpus = self._corpus(keypoints, config.joints)
        figures = score_lifter(lifter, corpus, self.progress)
        curves = score_faults(lifter, corpus, self.strengths, figures, self.progress)
        facts = {"keypoints": keypoints} if keypoints else {}
        return facts | self._error_2d(keypoints, config.joints) | figures | curves

    def _plot_attention(
        self, file: LifterFile, lifter: Lifter, corpus: Corpus, plots: Plots, suffix: str
    ) -> None:
        from vidlift.evaluation.attention_maps import (
            attention_maps,
            draw_attention,
            draw_hypotheses,
        )

        if maps := attention_maps(file.load_network(), corpus):
            plots.draw(f"attention{suffix}.png", draw_attention, maps)
        if file.config.uncertainty:
            plots.draw(f"hypotheses{suffix}.png", draw_hypotheses, lifter, corpus)

    def _plot_curves(self, runs: list[Figures], plots: Plots) -> None:
        from vidlift.evaluation.curves import draw_detectors, draw_faults, draw_windows

        if FAULTS.keys() & runs[0].keys():
            plots.draw("faults.png", draw_faults, runs, _named("lifter", "keypoints"))
        if len({run["window_frames"] for run in runs}) > 1:
            plots.draw("windows.png", draw_windows, runs, _named("network", "keypoints"))
        if len({run.get("error_2d_px") for run in runs}) > 1:
            plots.draw("detectors.png", draw_detectors, runs, _named("lifter", "keypoints"))

    def score(self, lifters: list[str], keypoints: list[str], plots: Plots | None) -> list[Figures]:
        files, detectors = list(map(LifterFile.open, lifters)), self._keypoints(keypoints)
        if plots:
            plots.folder.mkdir(parents=True, exist_ok=True)
        runs: list[Figures] = []
        for number, (name, file) in enumerate(zip(lifters, files, strict=True), start=1):
            lifter, config = self._lifter(file), file.config
            facts = {"lifter": printable(name), "network": config.kind}
            sizes = {"window_frames": config.window_frames}
            runs += [facts | sizes | self._run(lifter, detector) for detector in detectors]
            if plots:
                corpus, suffix = self._corpus(detectors[0], config.joints), f"-{number}"
                self._plot_attention(file, lifter, corpus, plots, suffix * (len(files) > 1))
        if plots:
            self._plot_curves(runs, plots)
        return runs
