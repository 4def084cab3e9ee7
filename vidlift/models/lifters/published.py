"""The checkpoints of MHFormer's and PoseFormerV2's authors, read without running any of them."""

import re
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from vidlift.core.errors import ModelError, UnknownLengthError
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.lifters.families import build_network
from vidlift.models.lifters.presets import MHFORMER, POSEFORMER

State = dict[str, Tensor]

# The authors' names to ours, applied in order. A number after # counts from 1.
MHFORMER_NAMES = [
    (r"^norm_(\d)", r"generator.stages.#\1.input_norm"),
    (r"^Transformer_encoder_(\d)\.pos_embed", r"generator.stages.#\1.position"),
    (r"^Transformer_encoder_(\d)\.norm", r"generator.stages.#\1.output_norm"),
    (r"^Transformer_encoder_(\d)", r"generator.stages.#\1"),
    (r"\.blocks\.(\d+)\.norm1", r".attention.\1.norm"),
    (r"\.blocks\.(\d+)\.attn", r".attention.\1"),
    (r"\.blocks\.(\d+)\.norm2", r".mlp.\1.norm"),
    (r"\.blocks\.(\d+)\.mlp", r".mlp.\1"),
    (r"^embedding_(\d)\.(?=\D)", r"embedding_\1.0."),
    (r"^embedding_(\d)", r"generator.embeddings.#\1"),
    (r"^Transformer_hypothesis\.", ""),
    (r"^pos_embed_(\d)", r"generator.positions.#\1"),
    ("^SHR_blocks", "refinement"),
    ("^CHI_blocks", "interaction"),
    (r"norm1_(\d)", r"attention.#\1.norm"),
    (r"attn_(\d)", r"attention.#\1"),
    *(
        (rf"norm3_(\d){n}", rf"attention.#\1.{role}.0")
        for n, role in enumerate(("query", "key", "value"), 1)
    ),
    *((f"linear_{role[0]}", f"{role}.1") for role in ("query", "key", "value")),
    (r"^regression\.0", "head_norm"),
    (r"^regression\.1", "head"),
]
POSEFORMER_NAMES = [
    ("^Spatial_pos_embed", "frames.joints.position"),
    ("^Joint_embedding", "frames.joints.stem"),
    ("^Spatial_blocks", "frames.layers"),
    ("^Spatial_norm", "frames.norm"),
    ("^Temporal_pos_embed_", "frequency.position"),
    ("^Temporal_pos_embed", "frames.position"),
    ("^Freq_embedding", "frequency.stem"),
    ("^blocks", "layers"),
    ("^Temporal_norm", "norm"),
    ("^weighted_mean_", "pools.1"),
    ("^weighted_mean", "pools.0"),
    (r"^head\.0", "head_norm"),
    (r"^head\.1", "head"),
    ("norm1", "attention.norm"),
    ("attn", "attention"),
    ("mlp1", "mlp"),
    ("mlp2", "frequency_mlp"),
    ("norm3", "frequency_mlp.norm"),
]
COMMON_NAMES = [("norm2", "mlp.norm"), ("fc1", "expand"), (r"(fc2|proj)\.", "project.")]
POSEFORMER_MARK = "Freq_embedding.weight"
FILE_NAME = r"(?<![\d.])(\d+)_(\d+)_\d+\.\d"  # Central frames, length and MPJPE: 9_81_46.0.bin


class _Ignored:
    """Stands in for NumPy's objects, such as the state of the trainer's random numbers."""

    def __init__(self, *_: object) -> None:
        pass

    def __setstate__(self, _: object) -> None:
        pass


def _is_poseformer(state: State) -> bool:
    return any(name.removeprefix("module.") == POSEFORMER_MARK for name in state)


def _read_state(path: Path) -> State:
    named = torch.serialization.get_unsafe_globals_in_checkpoint(path)
    if code := sorted(name for name in named if not name.startswith("numpy.")):
        raise ModelError(f"{path}: it is more than weights, and asks to run {code[0]}")
    with torch.serialization.safe_globals([(_Ignored, name) for name in named]):
        saved = torch.load(path, "cpu", weights_only=True)
    state = saved.get("model_pos", saved)
    if _is_poseformer(state) and "model_pos" not in saved:
        raise ModelError(
            f"{path}: it is saved as PoseFormerV2's MPI-INF-3DHP models are, which have other "
            "joints and units; vidlift reads only its Human3.6M ones"
        )
    return state


def _our_name(name: str, names: list[tuple[str, str]]) -> str:
    name = name.removeprefix("module.")
    for pattern, replacement in names + COMMON_NAMES:
        name = re.sub(pattern, replacement, name)
    return re.sub(r"#(\d)", lambda match: str(int(match[1]) - 1), name)


def _count(state: State, layers: str) -> int:
    return len({match[0] for name in state if (match := re.match(rf"{layers}\.\d+", name))})


def _mhformer(state: State) -> LifterConfig:
    _, frames, channels = state["generator.positions.0"].shape
    return replace(
        MHFORMER,
        window_frames=frames,
        channels=channels,
        hidden_channels=len(state["interaction.0.mlp.expand.bias"]),
        layers=_count(state, "generator.stages.0.mlp"),
        refinement_layers=_count(state, "refinement"),
        interaction_layers=_count(state, "interaction"),
    )


def _poseformer(state: State, path: Path, frames: int | None) -> LifterConfig:
    central, coefficients = (state[f"{part}.position"].shape[1] for part in ("frames", "frequency"))
    named = re.search(FILE_NAME, path.name)
    if not frames and named and int(named[1]) == central:
        frames = int(named[2])
    if not frames:
        raise UnknownLengthError(
            f"{path}: a PoseFormerV2 file doesn't say how many frames it sees; give it its "
            "published name, such as 9_81_46.0.bin, or use `vidlift models import --frames N`"
        )
    if frames < max(central, coefficients):
        raise ModelError(f"{path}: it needs {max(central, coefficients)} frames or more")
    return replace(
        POSEFORMER,
        window_frames=frames,
        central_frames=central,
        coefficients=coefficients,
        channels=state["frames.joints.position"].shape[2],
        layers=_count(state, "layers"),
    )


def read_published(path: Path, frames: int | None = None) -> tuple[LifterConfig, State]:
    """`frames` is PoseFormerV2's length, where the file's name doesn't give it."""
    try:
        stored = _read_state(path)
        is_poseformer = _is_poseformer(stored)
        names = POSEFORMER_NAMES if is_poseformer else MHFORMER_NAMES
        theirs = {_our_name(name, names): name for name in stored}
        # Their 1x1 convolutions are our linear layers.
        state = {
            ours: x.squeeze(2) if (x := stored[name]).ndim == 3 else x
            for ours, name in theirs.items()
        }
        config = _poseformer(state, path, frames) if is_poseformer else _mhformer(state)
        with torch.device("meta"):
            network = build_network(config)
        # Strict loading alone would miss two names of theirs that become one of ours.
        used = {theirs.get(ours) for ours in network.state_dict()}
        if unused := [name for name in stored if name not in used]:
            raise ModelError(
                f"{path}: it is of a changed network, since the published one has no use for "
                f"{len(unused)} of its weights, such as {unused[0]}"
            )
        network.load_state_dict(state, assign=True)
    except (ModelError, PermissionError):
        raise
    except Exception as error:  # A damaged pickle can raise nearly anything.
        raise ModelError(
            f"{path}: not a lifter.safetensors, nor a checkpoint of MHFormer's or PoseFormerV2's "
            "authors; or damaged"
        ) from error
    if frames and frames != config.window_frames:
        raise ModelError(f"{path}: it sees {config.window_frames} frames, and not {frames}")
    return config, state
