"""`vidlift eval`'s work: a run for each lifter and detector, and the figures that they allow."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

import numpy as np

from vidlift.core.errors import OptionError
from vidlift.evaluation.scoring import CLIPS, Figures, film_clips, score_faults, score_lifter
from vidlift.evaluation.truth import score_result
from vidlift.lifting.lifter import Lifter
from vidlift.models.devices import open_backend
from vidlift.models.lifters.file import LifterFile, lifter_network
from vidlift.storage.reading import read_result, result_file
from vidlift.system.files import Kept, printable
from vidlift.system.manifest import written_into
from vidlift.system.progress import Progress
from vidlift.training.datasets import human36m
from vidlift.training.datasets.corpus import Corpus
from vidlift.training.datasets.data_folder import DataFolder
from vidlift.training.datasets.mocap import Mocap


@dataclass
class Plots:
    folder: Path
    kept: Kept = field(default_factory=dict)

    def draw(self, name: str, draw: Callable[..., Any], *arguments: object) -> None:
        from vidlift.render.charts import write_chart

        with written_into(self.folder, self.kept) as draft:
            write_chart(partial(draw, *arguments), draft / name)

    def draw_curves(self, runs: list[Figures]) -> None:
        from vidlift.evaluation import curves

        if curves.FAULT_LABELS.keys() & runs[0].keys():
            self.draw("faults.png", curves.draw_faults, runs, _named("lifter", "keypoints"))
        if len({run.get("window_frames") for run in runs}) > 1:
            self.draw("windows.png", curves.draw_windows, runs, _named("network", "keypoints"))
        if "result" in runs[0] or len({run.get("error_2d_px") for run in runs}) > 1:
            label = _named("result", "quality", "lifter", "keypoints")
            self.draw("detectors.png", curves.draw_detectors, runs, label)

    def draw_inside(self, file: LifterFile, lifter: Lifter, corpus: Corpus, suffix: str) -> None:
        from vidlift.evaluation import attention_maps as inside

        if maps := inside.attention_maps(file.load_network(), corpus):
            self.draw(f"attention{suffix}.png", inside.draw_attention, maps)
        if file.config.uncertainty:
            self.draw(f"hypotheses{suffix}.png", inside.draw_hypotheses, lifter, corpus)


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
        if "error_2d_px" not in runs[0]:
            raise OptionError(f"--plots needs the true 2D points, and {truth} has no pixels")
        plots.draw_curves(runs)
    return runs


@dataclass
class Study:
    data: Path
    device: str
    protocol: Literal["papers", "run"] | None
    """By default, the papers' for their data sets, and a run's for motion capture."""
    clips: int | None
    strengths: dict[str, list[float]]
    progress: Progress
    _corpora: dict[object, Corpus] = field(default_factory=dict)

    def _corpus(self, keypoints: str, joints: str) -> Corpus:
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

    def _error_2d(self, keypoints: str, joints: str) -> Figures:
        if human36m.TRUE_KEYPOINTS not in human36m.keypoint_names(self.data):
            return {}
        found, true = (self._corpus(k, joints).takes for k in (keypoints, human36m.TRUE_KEYPOINTS))
        errors_px = [
            take.focal_px * np.linalg.norm(take.rays - truth.rays, axis=-1)
            for take, truth in zip(found, true, strict=True)
        ]
        return {"error_2d_px": float(np.concatenate(errors_px).mean())}

    def score(self, lifters: list[str], keypoints: str, plots: Plots | None) -> list[Figures]:
        """`keypoints` lists Human3.6M's 2D files. It is empty for the default, or other data."""
        files, folder = list(map(LifterFile.open, lifters)), DataFolder(self.data, keypoints)
        detectors = [""]
        if folder.is_human36m:
            names = (
                human36m.keypoint_names(self.data) if keypoints == "all" else keypoints.split(",")
            )
            detectors = [human36m.choose_keypoints(self.data, name) for name in names or [""]]
        centre_only = self.protocol == "papers" if self.protocol else bool(folder.corpus_fps)
        if plots:
            plots.folder.mkdir(parents=True, exist_ok=True)
        runs = []
        for number, (name, file) in enumerate(zip(lifters, files, strict=True), start=1):
            backend = open_backend(lifter_network(file), self.device, self.progress)
            lifter = Lifter(backend, config := file.config, centre_only=centre_only)
            for detector in detectors:
                corpus = self._corpus(detector, config.joints)
                figures = score_lifter(lifter, corpus, self.progress)
                figures |= score_faults(lifter, corpus, self.strengths, figures, self.progress)
                run: Figures = {"lifter": printable(name), "network": config.kind}
                run["window_frames"] = config.window_frames
                if detector:
                    run |= {"keypoints": detector} | self._error_2d(detector, config.joints)
                runs.append(run | figures)
            if plots:
                corpus = self._corpus(detectors[0], config.joints)
                plots.draw_inside(file, lifter, corpus, f"-{number}" if len(files) > 1 else "")
        if plots:
            plots.draw_curves(runs)
        return runs
