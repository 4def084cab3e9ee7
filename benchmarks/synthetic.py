"""`python -m benchmarks.synthetic MOCAP_FOLDER`: a lifter on held-out capture, case by case."""

from pathlib import Path

import numpy as np
import typer

from benchmarks.report import print_table
from tests.support.steadiness import LIMBS, measure_steadiness
from vidlift.core.geometry import unit
from vidlift.core.settings import DEFAULT_LIFTER, Settings
from vidlift.core.skeleton import BODY
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.evaluation.metrics import pose_metrics
from vidlift.pipeline import Pipeline
from vidlift.training.datasets.body import MOCAP_BODY, SPINE
from vidlift.training.datasets.mocap import load_mocap
from vidlift.training.synthesis.people import TODDLER_SCALE
from vidlift.training.synthesis.postures import generate_postures
from vidlift.training.synthesis.samples import observe

CLIPS = 400
TIMES_S = np.arange(-60, 60) / 30


def main(data: Path, lifter: str = DEFAULT_LIFTER) -> None:
    pipeline, mocap = Pipeline(Settings(lifter=lifter)), load_mocap(data, held_out=True)
    rng, times_s = np.random.default_rng(0), np.tile(TIMES_S, (CLIPS, 1))
    captured = mocap.draw_moments(rng, np.full(CLIPS, TIMES_S[-1])).around(times_s)
    toddler = np.float32([[TODDLER_SCALE.get(part, 1)] for part in MOCAP_BODY.parts])
    rows = []

    def score(bones: np.ndarray, cases: dict[str, str]) -> None:
        clips = observe(rng, bones, times_s[: len(bones)])
        poses_m = np.array(
            [
                pipeline.lifters.main.lift(TIMES_S, rays, confidence, TIMES_S).poses_m
                for rays, confidence in zip(clips.rays, clips.confidence, strict=True)
            ]
        )
        seen = clips.confidence >= SEEN_CONFIDENCE
        whole = seen[..., LIMBS].sum(-1) >= 10
        trunk_up, thigh_up = (
            unit(bones[:, :, j])[..., 1] for j in (SPINE, MOCAP_BODY.pair("knee"))
        )
        frames = {
            "whole": whole,
            "standing": whole & (trunk_up > 0.8) & (thigh_up.max(-1) < -0.7),
            "bent": whole & (thigh_up.min(-1) > -0.6),
            "faceless": whole & ~seen[..., BODY.indices("nose", "head")].any(-1),
            "legless": ~seen[..., BODY.pair("knee", "ankle")].any(-1) & (seen.sum(-1) > 3),
        }
        names = [BODY.names[joint] for joint in LIMBS]
        for title, case in cases.items():
            pair = (joints_m[frames[case]][:, LIMBS] for joints_m in (poses_m, clips.poses_m))
            figures = pose_metrics(*pair, names)
            rows.append(
                {
                    "Case": title,
                    "MPJPE, mm": figures["mpjpe_mm"],
                    "P-MPJPE, mm": figures["p_mpjpe_mm"],
                    "Hinges, degrees": figures["hinge_deg"],
                }
            )

    score(
        captured,
        {
            "Whole body in view": "whole",
            "Standing or walking": "standing",
            "Sitting, squatting or crouching": "bent",
            "No face points": "faceless",
            "Legs out of view": "legless",
        },
    )
    score(captured[: CLIPS // 2] * toddler, {"A three-year-old's proportions": "whole"})
    posed, _ = generate_postures(rng, captured[: CLIPS // 2], times_s[: CLIPS // 2])
    score(posed, {"Generated sitting and floor work": "whole"})
    print_table(rows)
    steadiness = measure_steadiness(pipeline, mocap, 20)
    print_table([{"Steadiness": name, "": value} for name, value in steadiness.items()])


if __name__ == "__main__":
    typer.run(main)
