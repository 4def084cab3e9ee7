"""Google's BlazePose networks: the landmark network, and the person finder."""

from pathlib import Path

import torch
from torch import Tensor, nn

from vidlift.models.tflite import read_tflite

LANDMARK_VALUES = 5  # x, y, z, visibility and presence.
# For each level of the finder: the size of its cells in pixels, and its anchors in each.
FINDER_LEVELS = (8, 2), (16, 2), (32, 6)


class LandmarkNetwork(nn.Module):
    """RGB crops (batch, 256, 256, 3) as bytes to landmarks (batch, 39, 8 + 49).

    Each has the regressed x, y and z in pixels; the logits of its visibility and presence; the
    person's presence; the column and row of its heat map's cell; and the logits of the 7x7 cells
    around that. The rest of the heat map is far larger, and stays on the device.
    """

    def __init__(self, path: Path, side_px: int, cell_px: int, patch_cells: int) -> None:
        super().__init__()
        self.network = read_tflite(path, ["Identity", "Identity_1", "Identity_3"], side_px)
        self.side, self.cell_px, self.patch = side_px // cell_px, cell_px, patch_cells

    def forward(self, images_rgb: Tensor) -> Tensor:
        images = images_rgb.to(next(self.parameters()).dtype) / 255
        regressed, presence, heat_maps = self.network(images)
        side, patch, count = self.side, self.patch, int(heat_maps.shape[-1])
        points = regressed.reshape(-1, count, LANDMARK_VALUES).float()
        cells = (points[..., :2] / self.cell_px).clamp(0, side - 1).int()
        near = torch.arange(patch, device=cells.device, dtype=cells.dtype) - patch // 2
        columns, rows = (cells[..., None] + near).clamp(0, side - 1).unbind(2)
        own = torch.arange(count, device=cells.device, dtype=cells.dtype)[:, None, None]
        index = (rows[..., None] * side + columns[:, :, None]) * count + own
        patches = heat_maps.flatten(1).gather(1, index.flatten(1).long())
        patches = patches.reshape(-1, count, patch**2)
        parts = points, presence[:, None].expand(-1, count, 1), cells, patches
        return torch.cat([part.float() for part in parts], -1)


class PersonFinder(nn.Module):
    """RGB tiles (batch, 224, 224, 3) as bytes to candidates (batch, anchors, 5).

    A candidate is a score, and two points in pixels: between the hips, and above the head.
    """

    anchors_px: Tensor

    def __init__(self, path: Path, side_px: int) -> None:
        super().__init__()
        self.network = read_tflite(path, ["Identity", "Identity_1"], side_px)
        levels = []
        for cell_px, anchors in FINDER_LEVELS:
            centres_px = torch.arange(cell_px / 2, side_px, cell_px)
            levels += [torch.cartesian_prod(centres_px, centres_px).repeat_interleave(anchors, 0)]
        self.register_buffer("anchors_px", torch.cat(levels).flip(1).repeat(1, 2))

    def forward(self, images_rgb: Tensor) -> Tensor:
        images = images_rgb.to(next(self.parameters()).dtype) / 255
        offsets_px, logits = self.network(2 * images - 1)
        points_px = offsets_px[..., 4:8].float() + self.anchors_px.float()
        return torch.cat([logits.float().sigmoid(), points_px], dim=-1)
