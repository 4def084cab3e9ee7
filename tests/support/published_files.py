"""Checkpoints laid out and saved as the papers' authors save theirs, with seeded weights."""

import numpy as np
import torch

JOINTS = 17  # Human3.6M's.


def _linear(name, inputs, outputs, *width):
    return {f"{name}.weight": (outputs, inputs, *width), f"{name}.bias": (outputs,)}


def _norm(name, size):
    return {f"{name}.weight": (size,), f"{name}.bias": (size,)}


def _batch_norm(name, size):
    statistics = {f"{name}.running_mean": (size,), f"{name}.running_var": (size,)}
    return _norm(name, size) | statistics | {f"{name}.num_batches_tracked": ()}


def _attention(name, size):
    return _linear(f"{name}.qkv", size, 3 * size) | _linear(f"{name}.proj", size, size)


def _mlp(name, size, hidden):
    return _linear(f"{name}.fc1", size, hidden) | _linear(f"{name}.fc2", hidden, size)


def _encoder(name, size, mlp="mlp"):
    shapes = {}
    for block in (f"{name}.{n}" for n in range(4)):
        shapes |= _norm(f"{block}.norm1", size) | _attention(f"{block}.attn", size)
        shapes |= _norm(f"{block}.norm2", size) | _mlp(f"{block}.{mlp}", size, 2 * size)
    return shapes


def _mhformer(frames, channels=512):
    temporal, joined = "Transformer_hypothesis", 3 * channels
    *refinement, interaction = (
        f"{temporal}.{block}" for block in ("SHR_blocks.0", "SHR_blocks.1", "CHI_blocks.0")
    )
    shapes = {}
    for m in (1, 2, 3):
        encoder = f"Transformer_encoder_{m}"
        shapes |= _norm(f"norm_{m}", frames) | {f"{encoder}.pos_embed": (1, 2 * JOINTS, frames)}
        shapes |= _encoder(f"{encoder}.blocks", frames) | _norm(f"{encoder}.norm", frames)
        if frames > 27:
            shapes |= _linear(f"embedding_{m}", 2 * JOINTS, channels, 1)
        else:
            shapes |= _linear(f"embedding_{m}.0", 2 * JOINTS, channels, 1)
            shapes |= _batch_norm(f"embedding_{m}.1", channels)
        shapes[f"{temporal}.pos_embed_{m}"] = (1, frames, channels)
        for block in refinement:
            shapes |= _norm(f"{block}.norm1_{m}", channels)
            shapes |= _attention(f"{block}.attn_{m}", channels)
        for n in (1, 2, 3):
            shapes |= _norm(f"{interaction}.norm3_{m}{n}", channels)
        for layer in ("linear_q", "linear_k", "linear_v", "proj"):
            shapes |= _linear(f"{interaction}.attn_{m}.{layer}", channels, channels)
    for block in (*refinement, interaction):
        shapes |= _norm(f"{block}.norm2", joined) | _mlp(f"{block}.mlp", joined, 2 * channels)
    shapes |= _norm(f"{temporal}.norm", joined) | _batch_norm("regression.0", joined)
    return shapes | _linear("regression.1", joined, 3 * JOINTS, 1)


def _poseformerv2(central_frames, coefficients, channels=32):
    joined = JOINTS * channels
    shapes = {
        "Spatial_pos_embed": (1, JOINTS, channels),
        "Temporal_pos_embed": (1, central_frames, joined),
        "Temporal_pos_embed_": (1, coefficients, joined),
    }
    shapes |= _linear("Joint_embedding", 2, channels) | _linear(
        "Freq_embedding", 2 * JOINTS, joined
    )
    shapes |= _encoder("Spatial_blocks", channels) | _encoder("blocks", joined, "mlp1")
    for block in (f"blocks.{n}" for n in range(4)):
        shapes |= _norm(f"{block}.norm3", joined) | _mlp(f"{block}.mlp2", joined, 2 * joined)
    shapes |= _norm("Spatial_norm", channels) | _norm("Temporal_norm", joined)
    shapes |= _linear("weighted_mean", coefficients, 1, 1)
    shapes |= _linear("weighted_mean_", central_frames, 1, 1)
    return shapes | _norm("head.0", 2 * joined) | _linear("head.1", 2 * joined, 3 * JOINTS)


def authors_shapes(name):
    """Each tensor's shape by its name, for a preset such as `poseformerv2-81-9-9`."""
    family, frames, *kept = name.split("-")
    return _mhformer(int(frames)) if family == "mhformer" else _poseformerv2(*map(int, kept))


def authors_state(name):
    """No two tensors are alike, and each layer keeps its input's size, so all affect the output."""
    rng, state = np.random.default_rng(0), {}
    for key, shape in authors_shapes(name).items():
        values = torch.tensor(rng.standard_normal(shape, np.float32))
        if key.endswith("num_batches_tracked"):
            state[key] = torch.tensor(1000)
        elif key.endswith("weight") and len(shape) > 1:
            state[key] = values / shape[1] ** 0.5
        else:
            state[key] = values / 10 + float(key.endswith(("weight", "running_var")))
    return state


def save_as_authors(name, path, state=None, **extras):
    saved = state or authors_state(name)
    if name.startswith("poseformerv2"):
        weights = {f"module.{key}": values for key, values in saved.items()}
        optimiser = torch.optim.AdamW([torch.zeros(1)]).state_dict()
        saved = {"epoch": 80, "lr": np.float64(1e-4), "random_state": np.random.RandomState(1234)}
        saved |= {"optimizer": optimiser, "model_pos": weights}
    torch.save(saved | extras, path)
    return path
