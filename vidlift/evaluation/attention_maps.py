"""Figures of what goes on inside a lifter: its separate hypotheses, and its attention."""

import re
from dataclasses import replace

import numpy as np
import torch
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from vidlift.core.arrays import Floats
from vidlift.core.skeleton import BODY
from vidlift.evaluation.scoring import lift_take
from vidlift.lifting.lifter import Lifter
from vidlift.lifting.lifter_input import Windows, encode, window_offsets, with_points
from vidlift.models.lifters.base import LiftingNetwork
from vidlift.models.lifters.blocks import Attend
from vidlift.training.datasets.corpus import Corpus

MOMENTS, MAX_FRAMES = 4, 150
HYPOTHESIS_COLOURS = ["tab:blue", "tab:orange", "tab:red", "tab:purple", "tab:cyan", "tab:pink"]
# The first layer of each encoder, and what its tokens are.
FIRST_LAYERS = {
    r"generator\.stages\.(\d+)\.attention\.0\.": "generation {}\ncoordinates",
    r"refinement\.0\.attention\.(\d+)\.": "refinement {}\n{time}",
    r"interaction\.0\.attention\.(\d+)\.": "interaction {}\n{time}",
    r"(?:frames\.layers|spatial)\.0\.": "spatial\njoints",
    r"(?:layers|temporal)\.0\.": "temporal\n{time}",
}


def _draw_pose(axes: Axes, points_m: Floats, colour: str, width: float, label: str) -> None:
    bones_m = list(points_m[BODY.bones])
    axes.add_collection(LineCollection(bones_m, colors=colour, linewidths=width, label=label))


def draw_hypotheses(lifter: Lifter, corpus: Corpus) -> Figure:
    """From each of a few takes, the moment at which the hypotheses differ most."""
    takes = corpus.takes[:: max(len(corpus.takes) // MOMENTS, 1)][:MOMENTS]
    figure = Figure((2.6 * len(takes) + 1.6, 6.4), layout="constrained")
    panels = figure.subplots(2, len(takes), sharex=True, sharey=True, squeeze=False)
    for column, take in zip(panels.T, takes, strict=True):
        start = replace(take, rays=take.rays[:MAX_FRAMES], confidence=take.confidence[:MAX_FRAMES])
        lifted = lift_take(replace(lifter, keeps_hypotheses=True), start, corpus.fps)
        assert lifted.hypotheses_m is not None
        frame = lifted.hypotheses_m.var(1).sum((1, 2)).argmax()
        for axes, view in zip(column, ([0, 1], [2, 1]), strict=True):
            _draw_pose(axes, take.poses_m[frame][:, view], "0.8", 5, "truth")
            for index, pose_m in enumerate(lifted.hypotheses_m[frame]):
                colour = HYPOTHESIS_COLOURS[index % len(HYPOTHESIS_COLOURS)]
                _draw_pose(axes, pose_m[:, view], colour, 1, f"hypothesis {index + 1}")
            _draw_pose(axes, lifted.poses_m[frame][:, view], "tab:green", 2, "merged")
            axes.set(xlim=(-0.9, 0.9), ylim=(1.1, -1.1), aspect="equal")
    panels[0, 0].set_ylabel("as the camera sees it, m")
    panels[1, 0].set_ylabel("from the side, m")
    figure.legend(*panels[0, 0].get_legend_handles_labels(), loc="outside right upper")
    return figure


def attention_maps(network: LiftingNetwork, corpus: Corpus) -> dict[str, Floats]:
    """(heads, queries, keys) for the middle of the first take, averaged over frames or joints."""
    config, take = network.config, corpus.takes[0]
    middle = np.array([len(take.rays) // 2])
    offsets = window_offsets(config, middle, len(take.rays) - 1 - middle)
    rays, confidence = with_points(take.rays, take.confidence, len(config.skeleton))
    windows = Windows(rays[middle + offsets], confidence[middle + offsets], offsets)
    kinds = ["coefficients"] * bool(config.coefficients) + ["frames"] * bool(config.encoded_frames)
    titles = {
        module: title.format(*(int(number) + 1 for number in match.groups()), time=", ".join(kinds))
        for name, module in network.named_modules()
        for pattern, title in FIRST_LAYERS.items()
        if isinstance(module, Attend) and (match := re.match(pattern, name))
    }
    maps = {}

    def record(module: Attend, inputs: tuple[torch.Tensor, ...]) -> None:
        maps[titles[module]] = module.weights(*inputs[:2]).mean(0).numpy()

    hooks = [module.register_forward_pre_hook(record) for module in titles]
    with torch.no_grad():
        network(torch.from_numpy(encode(windows, config, take.focal_half_widths)[0]))
    for hook in hooks:
        hook.remove()
    return maps


def draw_attention(maps: dict[str, Floats]) -> Figure:
    heads = max(map(len, maps.values()))
    figure = Figure((max(1.3 * heads + 0.6, 5.5), 1.4 * len(maps) + 0.6), layout="constrained")
    figure.suptitle("First layers: a column for each head; queries down, keys across")
    panels = figure.subplots(
        len(maps), heads, squeeze=False, subplot_kw={"xticks": [], "yticks": []}
    )
    for row, (title, by_head) in zip(panels, maps.items(), strict=True):
        row[0].set_ylabel(title)
        for axes, weights in zip(row, by_head, strict=False):
            axes.imshow(weights, vmin=0)
        for axes in row[len(by_head) :]:
            axes.set_axis_off()
    return figure
