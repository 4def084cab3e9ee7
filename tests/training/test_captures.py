"""Reading motion capture as other people's tools save it."""

import re
import tarfile
import zipfile

import numpy as np
import pybvh
import pytest

import vidlift
from tests.support.walking_bvh import walking_bvh
from vidlift.analysis.angles import flexion_rad
from vidlift.training.datasets.body import MOCAP_BODY
from vidlift.training.datasets.bvh import parse_bvh
from vidlift.training.datasets.mocap import load_mocap

OUR_NAMES = ("UpLeg", "Leg", "Foot", "Arm", "ForeArm", "Hand")
RIGS = {
    "Mixamo": ("mixamorig:{Side}{}", OUR_NAMES),
    "Daz": ("{s}{}", ("Thigh", "Shin", "Foot", "Shldr", "ForeArm", "Hand")),
    "Genesis": ("{s}{}", ("ThighBend", "Shin", "Foot", "ShldrBend", "ForearmBend", "Hand")),
    "BioVision": ("{Side}{}", ("Hip", "Knee", "Ankle", "Shoulder", "Elbow", "Wrist")),
    "Biped": ("Bip01 {S} {}", ("Thigh", "Calf", "Foot", "UpperArm", "Forearm", "Hand")),
    "Rigify": ("{}.{S}", ("thigh", "shin", "foot", "upper_arm", "forearm", "hand")),
    "Unreal": ("{}_{s}", ("thigh", "calf", "foot", "upperarm", "lowerarm", "hand")),
    "Unity": ("{Side}{}", ("UpperLeg", "LowerLeg", "Foot", "UpperArm", "LowerArm", "Hand")),
    "SMPL": ("{side}_{}", ("hip", "knee", "ankle", "shoulder", "elbow", "wrist")),
    "leg and shin": ("{Side}{}", ("Leg", "Shin", "Foot", "Arm", "ForeArm", "Hand")),
}


@pytest.fixture
def read(tmp_path):
    def read(text, name="walk.bvh", **options):
        (tmp_path / name).write_text(text, **options)
        return load_mocap(tmp_path / name, held_out=False)

    return read


def with_frames(text, change):
    head, rows = re.split(r"(?<=Frame Time: .{9})\n", text)
    table = change(np.loadtxt(rows.splitlines()))
    return head + "\n" + "\n".join(" ".join(map(str, row)) for row in table)


def test_forward_kinematics_agrees_with_an_independent_reader(tmp_path):
    (tmp_path / "a.bvh").write_text(walking_bvh(0))
    theirs, ours = pybvh.read_bvh_file(tmp_path / "a.bvh"), parse_bvh(walking_bvh(0))
    positions = np.stack([ours.positions[name] for name in theirs.joint_names], axis=1)
    np.testing.assert_allclose(positions, theirs.joint_positions(), atol=1e-3)


@pytest.mark.parametrize("rig", RIGS)
def test_any_usual_joint_names_give_the_same_body(read, rig):
    pattern, names = RIGS[rig]

    def rename(match):
        side, name = match[1], names[OUR_NAMES.index(match[2])]
        return pattern.format(name, Side=side, side=side.lower(), S=side[0], s=side[0].lower())

    renamed = re.sub(r"(Left|Right)(\w+)", rename, walking_bvh(0)).replace("Spine1", "torso")
    np.testing.assert_array_equal(read(renamed).bones, read(walking_bvh(0)).bones)


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_other_rates_and_line_ends_read_alike(read, newline):
    fast = read(walking_bvh(3, 237, 120), "a.BVH", encoding="utf-8-sig", newline=newline)
    np.testing.assert_allclose(fast.bones, read(walking_bvh(3)).bones, atol=5e-3)


def test_metres_and_z_up_read_alike(read):
    def offset(match):
        x, y, z = np.array(match[1].split(), float) / 100
        return f"OFFSET {x} {-z} {y}"

    def to_z_up(table):
        table[:, :3] = table[:, [0, 2, 1]] * (0.01, -0.01, 0.01)
        table[:, 3::3] *= -1
        return table

    text = re.sub("OFFSET (.*)", offset, with_frames(walking_bvh(0), to_z_up))
    text = text.replace("Zrotation Xrotation Yrotation", "Yrotation Xrotation Zrotation")
    np.testing.assert_allclose(read(text).bones, read(walking_bvh(0)).bones, atol=1e-4)


@pytest.mark.parametrize("fps", [30, 120])
def test_a_leading_rest_pose_is_left_out(read, fps):
    text = walking_bvh(0, 2 * fps, fps)
    posed = with_frames(text, lambda table: np.vstack([0 * table[0], table]))
    np.testing.assert_allclose(read(posed).bones, read(text).bones, atol=5e-3)


def test_a_trial_is_cut_at_a_glitch(read):
    def teleport(table):
        table[25:, 0] += 80
        return table

    assert read(with_frames(walking_bvh(0), teleport)).trial_starts.tolist() == [0, 25, 60]


def test_only_cmu_subjects_have_their_knees_straightened(read):
    def crouch(table):
        table[:, [34, 43]] = 40
        return table

    text, knees_deg = with_frames(walking_bvh(0), crouch), {}
    for name in ("skiing.bvh", "07_01.bvh"):
        bones = read(text, name).bones
        knee_rad = flexion_rad(
            bones[:, MOCAP_BODY.pair("knee")], bones[:, MOCAP_BODY.pair("ankle")]
        )
        knees_deg[name] = np.degrees(knee_rad).mean()
    assert knees_deg == pytest.approx({"skiing.bvh": 40, "07_01.bvh": 26}, abs=1)


def test_archives_read_as_loose_files_do(read, tmp_path):
    loose, packed = read(walking_bvh(0)), tmp_path / "packed"
    packed.mkdir()
    with tarfile.open(packed / "a.tar.xz", "w:xz") as archive:
        archive.add(tmp_path / "walk.bvh", "trials/walk.bvh")
    with zipfile.ZipFile(packed / "b.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(tmp_path / "walk.bvh", "trials/stroll.bvh")
        archive.writestr("__MACOSX/trials/._stroll.bvh", b"\0\5\26\7")
        archive.writestr("READMEFIRST.txt", "Hello")
    bones = load_mocap(packed, held_out=False).bones
    np.testing.assert_array_equal(bones, np.tile(loose.bones, (2, 1, 1)))
    (packed / "b.zip").write_bytes((packed / "b.zip").read_bytes()[:500])
    with pytest.raises(vidlift.VidliftError, match=r"b\.zip: the archive is damaged"):
        load_mocap(packed, held_out=False)


BAD_CAPTURES = {
    "not a BVH": "hello",
    "is not a BVH": walking_bvh(0).replace("Xrotation", "Wobble"),
    "has no head, left_ankle, right_ankle$": re.sub("Foot|Head", "Paw", walking_bvh(0)),
    "its frames must": walking_bvh(0)[:-100],
    "no frames": walking_bvh(0, frames=0),
    "frames must each": walking_bvh(0).replace("90.000", "nan"),
    "Frame Time, -0.03": walking_bvh(0).replace("Time: ", "Time: -"),
    "left_knee, right_knee has no length": walking_bvh(0).replace("0 -42 0", "0 0 0"),
}


@pytest.mark.parametrize("cause", BAD_CAPTURES)
def test_a_bad_capture_is_named_with_its_cause(read, cause):
    with pytest.raises(vidlift.VidliftError, match=rf"bad\.bvh: .*{cause}"):
        read(BAD_CAPTURES[cause], "bad.bvh")
