"""The tables and plots of docs/models.md, from the runs of `benchmarks.families`."""

import re
from operator import itemgetter
from pathlib import Path

import numpy as np

from benchmarks.contenders import CONTENDERS, EQUALS, STRENGTHS
from benchmarks.report import describe_machine, table
from tests.support.claims import verdict
from vidlift.evaluation.curves import draw_faults, draw_windows
from vidlift.models.lifters.families import count_cost
from vidlift.render.charts import write_chart

RISES = {"noise": "Noise, {} px", "missed": "{:.0%} missed", "switched": "{:.0%} switched"}
# The claim, the figure that it is about, and who should have less of that than whom.
CLAIMS = [
    ("Three hypotheses beat one", "mpjpe_mm", "MHFormer", "MHFormer, 1 narrow hypothesis"),
    ("Three beat one, at equal cost", "mpjpe_mm", "MHFormer", "MHFormer, 1 hypothesis"),
    ("Three beat one, at equal cost", "mpjpe_mm", "Per-frame", "Per-frame, 1 hypothesis"),
    ("MHFormer beats a plain transformer", "mpjpe_mm", "MHFormer", "Transformer"),
    ("A longer window is better", "mpjpe_mm", "Per-frame", "Per-frame, 9 frames"),
    ("A longer window is better", "mpjpe_mm", "Per-frame, 81 frames", "Per-frame"),
    ("The refinement module helps", "mpjpe_mm", "Per-frame, refinement module", "Per-frame"),
    ("Time with frequency beats frequency alone", "mpjpe_mm", "PoseFormerV2", "Frequency only"),
    *(
        (claim, figure, f"{name}+", name)
        for claim, figure in (
            ("DCT input is more accurate, at equal cost", "mpjpe_mm"),
            ("DCT input resists noise", "noise"),
        )
        for name in ("MixSTE", "MHFormer", "Per-frame")
    ),
    ("DCT input alone resists noise", "noise", "Frequency only", "PoseFormerV2"),
    ("Ours: the per-frame generator is better", "mpjpe_mm", "Per-frame", "MHFormer"),
    ("Ours: context beats consecutive frames", "mpjpe_mm", "Per-frame, context", "Per-frame"),
    ("DCT beats ours as context", "mpjpe_mm", "Per-frame, DCT context", "Per-frame, context"),
]


def by_seed(runs: list[dict], name: str, figure: str) -> np.ndarray:
    """For a fault, how far the error rises at its greatest strength."""
    values = [run[figure] for run in runs if run["name"] == name]
    if figure in STRENGTHS:
        return np.array([curve[-1]["mpjpe_mm"] - curve[0]["mpjpe_mm"] for curve in values])
    return np.array(values)


def _spread(values: np.ndarray) -> str:
    return (
        f"{values.mean():.1f} ± {values.std(ddof=1):.1f}" if len(values) > 1 else f"{values[0]:.1f}"
    )


def _figures_row(runs: list[dict], name: str, frames_per_s: float) -> dict[str, object]:
    cost = count_cost(CONTENDERS[name])
    return {
        "Lifter": name,
        "Weights, thousands": round(cost.parameters / 1000),
        "MFLOPs": cost.linear_flops / 1e6,
        "Frames/s": f"{round(frames_per_s, -2):,.0f}",
        "MPJPE, mm": _spread(by_seed(runs, name, "mpjpe_mm")),
        "P-MPJPE, mm": by_seed(runs, name, "p_mpjpe_mm").mean(),
        "Jitter, m/s²": by_seed(runs, name, "jitter_m_s2").mean(),
    } | {
        words.format(STRENGTHS[fault][-1]): f"{by_seed(runs, name, fault).mean():+.1f}"
        for fault, words in RISES.items()
    }


def _claim_row(runs: list[dict], claim: str, figure: str, *names: str) -> dict[str, object]:
    better, worse = (by_seed(runs, name, figure) for name in names)
    return {
        "Claim": claim,
        "Should be lower, mm": f"{names[0]}: {_spread(better)}",
        "Than, mm": f"{names[1]}: {_spread(worse)}",
        "Here": verdict(better, worse),
    }


def write_report(
    runs: list[dict], speeds: dict[str, float], budget: str, device: str, docs: Path
) -> None:
    machine = describe_machine() if device == "cpu" else device
    rows = [_figures_row(runs, name, speed) for name, speed in speeds.items()]
    method = f"Each had {budget}, with {len(runs) // len(speeds)} seeds. Timed on: {machine}."
    parts = {
        "figures": f"{method}\n\n{table(rows)}",
        "claims": table([_claim_row(runs, *claim) for claim in CLAIMS]).replace("---:", "---"),
    }
    text = (page := docs / "models.md").read_text()
    for name, part in parts.items():
        text = re.sub(rf"(?s)(<!-- {name} -->).*?(<!-- end -->)", rf"\1\n{part}\n\2", text)
    page.write_text(text)
    equals = [run for run in runs if run["name"] in EQUALS]
    windows = [run for run in runs if re.fullmatch(r"Per-frame(, \d+ frames)?", run["name"])]
    write_chart(lambda: draw_faults(equals, itemgetter("name")), docs / "models-faults.png")
    write_chart(lambda: draw_windows(windows, lambda _: "Per-frame"), docs / "models-windows.png")
