"""Checkpoints saved as the papers' authors save theirs, with the test vectors' weights."""

import json

import numpy as np
import torch

from tests.support.helpers import SHARED


def vector(name):
    return np.load(SHARED / "parity" / f"{name}.npz")


def authors_state(name):
    state = {}
    for number, (key, shape, scale, offset) in enumerate(json.loads(str(vector(name)["tensors"]))):
        values = np.random.RandomState(number).standard_normal(shape) * scale + offset
        state[key] = torch.tensor(values, dtype=torch.float32)
    return state


def save_as_authors(name, path, **extras):
    saved = authors_state(name)
    if name.startswith("poseformerv2"):
        weights = {f"module.{key}": values for key, values in saved.items()}
        optimiser = torch.optim.AdamW([torch.zeros(1)]).state_dict()
        saved = {"epoch": 80, "lr": np.float64(1e-4), "random_state": np.random.RandomState(1234)}
        saved |= {"optimizer": optimiser, "model_pos": weights}
    torch.save(saved | extras, path)
    return path
