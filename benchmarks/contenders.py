"""The small lifters that `benchmarks.families` compares, and the training and scoring of one."""

import json
from dataclasses import replace
from pathlib import Path

import torch

from vidlift.evaluation.scoring import film_clips, score_faults, score_lifter
from vidlift.lifting.lifter import Lifter
from vidlift.models.devices import open_backend
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.lifters.file import LifterFile, lifter_network
from vidlift.models.lifters.presets import preset_config
from vidlift.system.files import written_whole
from vidlift.system.threads import limit_cores
from vidlift.training.datasets.mocap import Mocap
from vidlift.training.recipe import Recipe
from vidlift.training.trainer import Trainer

CLIPS, FAULTY_CLIPS = 200, 50
STRENGTHS = {"noise": [5, 10, 20], "missed": [0.1, 0.3], "switched": [0.05, 0.15]}
ALIKE = {"fps": 30.0, "input": "scored_rays", "joints": "coco", "heads": 2}
ALIKE |= {"dropout": 0.0, "drop_path": 0.0}


def _small(preset: str, channels: int, **more) -> LifterConfig:
    sizes = {"channels": channels, "hidden_channels": 8 * round(0.3 * channels)}
    return replace(preset_config(preset), **ALIKE | sizes | more)


def _per_frame(preset: str, channels: int = 40, **more) -> LifterConfig:
    return _small(preset, channels, generator="per_frame", **more)


# Their widths give each about 9 million FLOPs a window.
EQUALS = {
    "Transformer": _small("transformer", 76),
    "MHFormer": _small("mhformer", 40, layers=1),
    "MHFormer, 1 hypothesis": _small("mhformer", 72, layers=1, hypotheses=1),
    "MHFormer+": _small("mhformer+", 92, layers=1),
    "PoseFormerV2": _small("poseformerv2", 12, layers=2),
    "Frequency only": _small("frequency-only", 18, layers=2),
    "MixSTE": _small("mixste", 16, layers=2),
    "MixSTE+": _small("mixste+", 42, layers=2),
    "Per-frame": _per_frame("mhformer"),
    "Per-frame, 1 hypothesis": _per_frame("mhformer", 72, hypotheses=1),
    "Per-frame+": _per_frame("mhformer+", 88),
    "Per-frame, context": _per_frame("mhformer-15", context_frames=12),
    "Per-frame, DCT context": _per_frame("mhformer+-81-15-12"),
}
# Each differs from one of those in one thing, whatever that costs.
VARIANTS = {
    "MHFormer, 1 narrow hypothesis": _small("mhformer", 40, layers=1, hypotheses=1),
    "Per-frame, refinement module": _per_frame("mhformer", refine_module=True),
    "Per-frame, 9 frames": _per_frame("mhformer-9"),
    "Per-frame, 81 frames": _per_frame("mhformer-81"),
}
CONTENDERS = EQUALS | VARIANTS


def open_lifter(path: Path, device: str, *, centre_only: bool) -> Lifter:
    file = LifterFile.open(path)
    return Lifter(open_backend(lifter_network(file), device), file.config, centre_only=centre_only)


def train_and_score(recipe: Recipe, folder: Path, device: str, known: Mocap, unseen: Mocap) -> dict:
    """On one core. What is already in `folder` is not done again."""
    torch.set_num_threads(1)
    limit_cores(1)
    trainer, saved = Trainer(recipe, folder, device), folder / "figures.json"
    if trainer.step < trainer.steps or not saved.exists():
        lifter = open_lifter(trainer.train(known), device, centre_only=True)
        clips = film_clips(unseen, CLIPS)
        few = replace(clips, takes=clips.takes[:FAULTY_CLIPS])
        curves = score_faults(lifter, few, STRENGTHS, score_lifter(lifter, few))
        with written_whole(saved) as draft:
            draft.write_text(json.dumps(score_lifter(lifter, clips) | curves))
    return json.loads(saved.read_text())
