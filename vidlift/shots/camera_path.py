"""The camera's pan, tilt, roll and zoom, from the background's motion."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.camera import Camera
from vidlift.core.geometry import homogeneous, nearest_rotation, unit
from vidlift.core.shot import Shot
from vidlift.shots.background import BackgroundFrame, View
from vidlift.shots.tuning import CAMERA

# Tried as multiples of the given or assumed focal length. A long lens bends a pan less, and a
# window that slides over a larger picture doesn't bend it at all.
FOCAL_RATIOS = 2.0 ** (np.r_[-10:16, 16:50:3] / 8)


class _Steps(NamedTuple):
    """Each view after a shot's first, and the motion to it from its key view."""

    key_rays: Floats  # (steps, 4, 2), at the nominal focal length.
    now_rays: Floats
    key_view: Ints  # (steps,): 0 is the first view, and step n leads to view n + 1.

    def chained(self, to_key: Floats) -> Floats:
        """Composes the steps' matrices (steps, n, n) into one from each view to the first."""
        to_first = np.concatenate([np.eye(to_key.shape[-1])[None], to_key])
        for view in np.unique(self.key_view[self.key_view > 0]):
            to_first[view] = to_first[self.key_view[view - 1]] @ to_key[view - 1]
        to_first[1:] = to_first[self.key_view] @ to_key
        return to_first

    def fit(self, key_focals: Floats) -> tuple[Floats, Floats, Floats]:
        """Each step's rotation to its key view, its zoom since then, and the residual in rays."""
        key = unit(homogeneous(self.key_rays / key_focals[:, None, None]))
        zooms = np.ones(len(key))
        for _ in range(8):
            now = unit(homogeneous(self.now_rays / (key_focals * zooms)[:, None, None]))
            zooms = (zooms * np.sqrt(now.var(1).sum(-1) / key.var(1).sum(-1))).clip(0.5, 2)
        rotations = nearest_rotation(key.mT @ now)
        residual_rad = np.linalg.norm(now @ rotations.mT - key, axis=-1).mean(1)
        return rotations, zooms, residual_rad * key_focals

    def solve(self, focal_ratio: float) -> tuple[Floats, Floats]:
        """Every view's rotation to the first, and its zoom from the widest."""
        zooms: Floats = np.ones(len(self.key_view) + 1)
        for _ in range(2):
            rotations, steps, _ = self.fit(focal_ratio * zooms[self.key_view])
            zooms = self.chained(steps[:, None, None])[:, 0, 0]
            zooms = (zooms / zooms.min()).clip(1, CAMERA.max_zoom)
        return self.chained(rotations), zooms

    def best_focal_ratio(self, error: float) -> float:
        longest = np.flatnonzero(np.r_[np.diff(self.key_view), 1])
        key_zooms = self.solve(1.0)[1][self.key_view[longest]]
        steps = _Steps._make(values[longest] for values in self)
        costs = [np.log1p((steps.fit(r * key_zooms)[2] / error) ** 2).sum() for r in FOCAL_RATIOS]
        return float(FOCAL_RATIOS[np.argmin(costs + 0.1 * np.abs(np.log(FOCAL_RATIOS)))])


def trace_camera(camera: Camera, seen: list[BackgroundFrame], views: list[View]) -> Shot:
    """The shot that those frames make up."""
    frames, times_s, shown, tracked = map(np.array, zip(*seen, strict=True))
    known = tracked.mean() >= CAMERA.min_tracked_fraction
    fixed = Shot.fixed(frames, camera, "still" if known else "unknown")
    first = shown[0]
    if not (later := views[first + 1 : shown.max() + 1]):
        return fixed
    key_view, key_px, now_px, parallax = map(np.array, zip(*later, strict=True))
    rays = camera.to_rays(np.stack([key_px, now_px]).astype(float))
    steps = _Steps(rays[0], rays[1], (key_view - first).clip(0))
    shown = (shown - first).clip(0)

    measurable = max(np.isfinite(parallax).sum(), CAMERA.min_measurable_fraction * len(shown))
    travelling = (parallax > CAMERA.max_parallax).sum() > CAMERA.travel_fraction * measurable
    error = CAMERA.view_error_fraction * camera.size_px.max() / camera.focal_px
    ratio = 1.0 if travelling else steps.best_focal_ratio(error)
    if camera.focal_source != "assumed" and 0.4 < ratio < 2.5:
        ratio = 1.0
    rotations, zooms = (values[shown] for values in steps.solve(ratio))
    rotations, zooms = nearest_rotation(rotations.mean(0)).T @ rotations, zooms / zooms.min()
    sweep_rad = np.linalg.norm(np.ptp(rotations[:, :, 2], axis=0))
    if max(ratio * sweep_rad, np.ptp(rotations[:, 0, 1]), zooms.max() - 1) < CAMERA.min_movement:
        return fixed
    if travelling:  # What looks like a zoom is then the camera's movement forwards.
        return Shot(frames, camera, "travelling", times_s, np.ones_like(zooms), rotations)
    if camera.focal_source == "assumed" and sweep_rad > CAMERA.min_focal_sweep_rad:
        camera = replace(camera, focal_px=ratio * camera.focal_px, focal_source="estimated")
        ratio = 1.0
    # People are placed at the nominal focal length, which shortens depth by this ratio.
    depth = np.array([1, 1, ratio])
    return Shot(frames, camera, "turning", times_s, zooms, rotations * depth / depth[:, None])
