"""Ultralytics' YOLO-pose network, loaded without its downloads, analytics or settings."""

import os
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor, nn

from vidlift.core.errors import ModelError
from vidlift.core.skeleton import COCO
from vidlift.models.store import cache_folder


def _unpickle(path: Path) -> Any:
    settings_folder = cache_folder() / "ultralytics"
    settings_folder.mkdir(parents=True, exist_ok=True)
    # Ultralytics reads these on import. The patch also undoes the variables that it sets.
    quiet = {
        "YOLO_OFFLINE": "true",
        "YOLO_AUTOINSTALL": "false",
        "YOLO_VERBOSE": "false",
        "YOLO_CONFIG_DIR": str(settings_folder),
    }
    with patch.dict(os.environ, quiet):
        import ultralytics.nn.tasks  # noqa: F401
    try:
        checkpoint = torch.load(path, "cpu", weights_only=False)
        return checkpoint.get("ema") or checkpoint["model"]
    except Exception as error:  # Unpickling can raise anything.
        raise ModelError(f"{path}: not an Ultralytics model, or damaged") from error


class YoloPose(nn.Module):
    """BGR images (batch, height, width, 3) as bytes to candidates (batch, 56, anchors).

    A candidate is a box (centre and size), a score, and x, y and confidence for each joint.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        model = _unpickle(path)
        head = getattr(model, "model", [None])[-1]
        if list(getattr(head, "kpt_shape", ())) != [len(COCO), 3] or head.nc != 1:
            raise ModelError(f"{path}: not a YOLO pose model with COCO's 17 joints")
        # vidlift merges the overlapping candidates itself, so it wants them all.
        if head.end2end:
            head.end2end = False
        head.export = head.dynamic = True
        head.format = "onnx"
        self.model = model.float().fuse(verbose=False).requires_grad_(False)
        self.eval()

    def forward(self, images_bgr: Tensor) -> Tensor:
        precision = next(self.parameters()).dtype
        return self.model(images_bgr.permute(0, 3, 1, 2).to(precision)[:, [2, 1, 0]] / 255)
