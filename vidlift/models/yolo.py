"""Ultralytics' YOLO-pose network, loaded without its downloads, analytics or settings."""

import os
from pathlib import Path
from typing import Any
from unittest.mock import patch

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from vidlift.core.errors import ModelError
from vidlift.core.skeleton import COCO
from vidlift.system.files import cache_folder

# Checkpoints are pickles, which name modules and classes as they were where they were saved.
MOVED_MODULES = {
    "ultralytics.yolo.utils": "ultralytics.utils",
    "ultralytics.yolo.v8": "ultralytics.models.yolo",
    "ultralytics.yolo.data": "ultralytics.data",
    "pathlib._local": "pathlib",  # Python 3.13.
}
FOREIGN_PATH = "pathlib.PosixPath" if os.name == "nt" else "pathlib.WindowsPath"
CROP_STRIDE_PX = 32  # Crops' sides are multiples of it.


def _unpickle(path: Path) -> Any:
    # Ultralytics reads these on import. The patch also undoes the variables that it sets.
    quiet = {
        "YOLO_OFFLINE": "true",
        "YOLO_AUTOINSTALL": "false",
        "YOLO_VERBOSE": "false",
        "YOLO_CONFIG_DIR": str(cache_folder() / "ultralytics"),
    }
    threads = cv2.getNumThreads()
    with patch.dict(os.environ, quiet), np.printoptions():  # The import sets NumPy's too.
        from ultralytics.nn.tasks import temporary_modules
    cv2.setNumThreads(threads)  # The import turns them off for the whole process.
    try:
        # Ultralytics' own loader would also download files and install packages.
        with temporary_modules(MOVED_MODULES, {FOREIGN_PATH: f"pathlib.{type(path).__name__}"}):
            checkpoint = torch.load(path, "cpu", weights_only=False)
        return checkpoint.get("ema") or checkpoint["model"]
    except Exception as error:  # Unpickling can raise anything.
        raise ModelError(f"{path}: not an Ultralytics model, or damaged") from error


def _cell_centres(level: Tensor, stride_px: float) -> Tensor:
    """(3, cells): x and y in cells, and their size. Made on the device, so that it can replay."""
    down, across = (torch.arange(side, device=level.device) + 0.5 for side in level.shape[2:])
    y, x = torch.meshgrid(down, across, indexing="ij")
    return torch.stack([x, y, torch.full_like(x, stride_px)]).flatten(1)


class YoloPose(nn.Module):
    """BGR images (batch, height, width, 3) as bytes to candidates (batch, 56, anchors).

    A candidate is a box (centre and size), a score, and x, y and confidence for each joint.
    `close_up` leaves out the head's finest level, which is a quarter of the work and answers only
    for small figures.
    """

    def __init__(self, path: Path, *, close_up: bool = False) -> None:
        super().__init__()
        model = _unpickle(path)
        head: Any = getattr(model, "model", [None])[-1]
        if list(getattr(head, "kpt_shape", ())) != [len(COCO), 3] or head.nc != 1:
            raise ModelError(f"{path}: not a YOLO pose model with COCO's 17 joints")
        # vidlift merges the overlapping candidates itself, so it wants them all.
        if head.end2end:
            head.end2end = False
        head.export = True
        self.model = model.float().fuse(verbose=False).requires_grad_(False)
        self.levels = slice(int(close_up), None)
        self.strides_px = head.stride.tolist()[self.levels]
        head.nl = len(self.strides_px)
        self.eval()

    def _features(self, images_bgr: Tensor) -> list[Tensor]:
        *layers, head = self.model.model
        precision = next(self.parameters()).dtype
        images = images_bgr.permute(0, 3, 1, 2).to(precision).flip(1) / 255
        if (stride_px := int(self.strides_px[-1])) > CROP_STRIDE_PX:  # P6 models.
            below, right = ((stride_px - side % stride_px) % stride_px for side in images.shape[2:])
            images = nn.functional.pad(images, (0, right, 0, below), value=114 / 255)
        outputs = [images]
        for layer in layers:  # Each names the layers that it takes, with -1 for the one before.
            earlier = outputs[1:] or outputs
            taken = earlier[layer.f] if isinstance(layer.f, int) else [earlier[i] for i in layer.f]
            outputs.append(layer(taken))
        return [outputs[1 + index] for index in head.f[self.levels]]

    def forward(self, images_bgr: Tensor) -> Tensor:
        head, features = self.model.model[-1], self._features(images_bgr)
        branches = {name: part and part[self.levels] for name, part in head.one2many.items()}
        raw = head.forward_head(features, **branches)
        # Offsets become pixels in 32 bits, since 16 would round them.
        cells = torch.cat(list(map(_cell_centres, features, self.strides_px)), dim=1)
        head.anchors, head.strides = cells[:2], cells[2:]
        boxes = head.decode_bboxes(head.dfl(raw["boxes"]).float(), cells[None, :2]) * cells[2:]
        joints = head.kpts_decode(raw["kpts"].float())
        return torch.cat([boxes, raw["scores"].float().sigmoid(), joints], dim=1)
