"""A small walking figure as BVH text, with MotionBuilder's joint names."""

import numpy as np


def _chain(*links):
    (name, offset), *rest = links
    below = _chain(*rest) if rest else "End Site\n{\nOFFSET 0 -5 5\n}\n"
    return _joint(name, offset, below)


def _joint(name, offset, below):
    channels = "CHANNELS 3 Zrotation Xrotation Yrotation"
    return f"JOINT {name}\n{{\nOFFSET {offset}\n{channels}\n{below}}}\n"


def walking_bvh(seed, frames=60, fps=30):
    arms = legs = ""
    for side, sign in (("Left", ""), ("Right", "-")):
        arms += _chain(
            (f"{side}Arm", f"{sign}18 20 0"),
            (f"{side}ForeArm", "0 -29 0"),
            (f"{side}Hand", "0 -25 0"),
        )
        legs += _chain(
            (f"{side}UpLeg", f"{sign}9 0 0"), (f"{side}Leg", "0 -42 0"), (f"{side}Foot", "0 -41 0")
        )
    body = _joint("Spine1", "0 30 0", _chain(("Head", "0 35 0")) + arms) + legs
    channels = "CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation"

    rng, times_s = np.random.default_rng(seed), np.arange(frames)[:, None] / fps
    angles_deg = np.tile([5, 30, 5], 15) * np.sin(6 * times_s + rng.uniform(0, 7, 45))
    table = np.hstack([(0, 90, 0) + times_s * (0, 0, 120), angles_deg])
    rows = "\n".join(" ".join(f"{value:.3f}" for value in row) for row in table)
    return (
        f"HIERARCHY\nROOT Hips\n{{\nOFFSET 0 0 0\n{channels}\n{body}}}\n"
        f"MOTION\nFrames: {frames}\nFrame Time: {1 / fps:.7f}\n{rows}\n"
    )
