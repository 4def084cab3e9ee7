"""The command, as a user runs it."""

import json
import os
import shutil
import signal
import subprocess
import sys
from functools import partial

import jsonschema
import numpy as np
import pytest

import vidlift
from tests.support.helpers import (
    ROOT,
    SAMPLE,
    SAMPLE_KEYPOINTS,
    VIDLIFT,
    cli,
    ffmpeg,
    mean_mm,
    pattern,
)
from vidlift.core.skeleton import BODY
from vidlift.evaluation.metrics import align


def test_the_sample_gives_three_files_and_names_them(sample_run):
    process, folder = sample_run
    names = ["keypoints.json", "keypoints.npz", "overlay.mp4"]
    assert sorted(os.listdir(folder)) == [*names, "vidlift-manifest.json"]
    assert os.listdir(folder.parents[1]) == ["vidlift-out"]
    assert all(f"vidlift-out/park/{name}" in process.stderr for name in names)
    assert "frames/s" in process.stderr
    assert process.stdout == ""


def test_the_sample_has_a_jumper_and_a_walker(sample_run):
    scene = vidlift.load(sample_run[1])
    jumper, walker = sorted(map(scene.of_person, scene.person_ids), key=lambda p: p.frame[0])
    assert jumper.frame.tolist() == list(range(120))
    assert 25 < walker.frame[0] < 50
    np.testing.assert_allclose(jumper.time, np.arange(120) / 30, atol=1e-6)
    assert not scene.keypoints_3d[:, 0].any()

    head, left, right, ankle = BODY.indices("head", "left_shoulder", "right_shoulder", "left_ankle")
    # He faces the camera, and she walks to the left, so her left side is the nearer.
    assert (jumper.keypoints_3d[:60, left, 0] > jumper.keypoints_3d[:60, right, 0] + 0.2).all()
    assert np.median(walker.keypoints_3d[:, right, 2] - walker.keypoints_3d[:, left, 2]) > 0.2
    assert 1.3 < np.median(walker.keypoints_3d[:, ankle, 1] - walker.keypoints_3d[:, head, 1]) < 1.8
    assert walker.root[0, 0] - walker.root[-1, 0] > 2


def test_the_json_follows_its_schema_and_equals_the_npz(sample_run):
    text = (sample_run[1] / "keypoints.json").read_text()
    data = json.loads(text, parse_constant=pytest.fail)
    jsonschema.validate(data, json.loads((ROOT / "docs" / "keypoints.schema.json").read_text()))
    arrays = dict(np.load(sample_run[1] / "keypoints.npz"))
    assert data.pop("meta") == json.loads(str(arrays.pop("meta")))
    assert data.keys() == arrays.keys()
    for key, array in arrays.items():
        np.testing.assert_array_equal(np.array(data[key], array.dtype), array)
    assert str(ROOT) not in text


def test_the_shipped_keypoints_lift_to_the_jumpers_motion(detector_path):
    scene = vidlift.run(SAMPLE, landmarks="none")  # They are YOLO-pose's.
    jumper = scene.of_person(scene.person[scene.frame == 0][0])
    # The buildings tell the video's run which way is up, and that mends a lean.
    assert (
        mean_mm(
            align(vidlift.lift(SAMPLE_KEYPOINTS).keypoints_3d, jumper.keypoints_3d),
            jumper.keypoints_3d,
        )
        < 15
    )


def test_main_keeps_the_larger_of_two_people(jumper, tmp_path):
    both = "split[a][b];[a]scale=320:-2,pad=320:400[small];[small][b]hstack"
    video = ffmpeg("-i", jumper, "-filter_complex", both, tmp_path / "two.mp4")
    main, other = vidlift.run(video, people="main"), vidlift.run(video, people="2")
    assert (main.person_ids, other.person_ids) == ([1], [2])
    assert other.keypoints_2d[..., 0].max() < 320 < main.keypoints_2d[..., 0].min()


def test_a_rotation_tag_changes_nothing(jumper, tmp_path):
    stored = ffmpeg("-i", jumper, "-vf", "transpose=clock", "-crf", 10, tmp_path / "stored.mp4")
    tagged = ffmpeg("-display_rotation", 90, "-i", stored, "-c", "copy", tmp_path / "tagged.mov")
    scene, plain = vidlift.run(tagged), vidlift.run(jumper)
    assert (scene.meta["width"], scene.meta["height"]) == (480, 400)
    assert mean_mm(scene.keypoints_3d, plain.keypoints_3d) < 25


def test_start_and_end(jumper, tmp_path):
    assert cli("run", jumper, "-o", tmp_path, "--start", "0:00.1", "--end", 0.3).returncode == 0
    assert vidlift.load(tmp_path / "jumper").frame.tolist() == [3, 4, 5, 6, 7, 8]


def test_nobody_is_no_error(detector_path, tmp_path):
    process = cli("run", pattern(tmp_path / "[red]bars.mp4"), "-o", tmp_path)
    assert process.returncode == 0
    assert "[red]bars.mp4" in process.stderr
    assert "no person was found" in process.stderr
    assert vidlift.load(tmp_path / "[red]bars").keypoints_3d.shape == (0, 17, 3)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.mp4", None, "no such file"),
        ("empty.mp4", b"", "the file is empty"),
        ("text.mp4", b"hello\n" * 500, "not a video, or too damaged to open"),
        ("notes.txt", b"hello\n" * 500, "the file holds no video"),
    ],
)
def test_a_bad_file_gets_one_line_before_any_model_loads(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    process = cli("run", name, "--detector", "would-fail-to-load", cwd=tmp_path)
    assert (process.returncode, process.stderr) == (1, f"error: {name}: {cause}\n")
    assert not (tmp_path / "vidlift-out").exists()


@pytest.mark.parametrize(
    "options",
    [
        ["--people", "0"],
        ["--device", "tpu"],
        ["--device", "cuda:99"],
        ["--formats", "xyz"],
        ["--focal", "nan"],
        ["--height", "175"],
        ["--start", "2", "--end", "1"],
        ["--start", "soon"],
        ["--size", "big"],
    ],
)
def test_a_wrong_call_exits_with_2_and_leaves_nothing(tmp_path, options):
    process = cli("lift", SAMPLE_KEYPOINTS, *options, cwd=tmp_path)
    assert process.returncode == 2
    assert options[0] in process.stderr
    assert os.listdir(tmp_path) == []


def test_a_folder_goes_on_past_a_bad_file(jumper, tmp_path):
    (tmp_path / "in" / "day 2").mkdir(parents=True)
    (tmp_path / "in" / "bad.mp4").write_text("no")
    for name in ("a.mp4", "a.MOV", "day 2/a.mp4", ".hidden.mp4"):
        shutil.copy(jumper, tmp_path / "in" / name)
    process = cli("run", tmp_path / "in", "-o", tmp_path / "out", "--no-video", "--formats", "npz")
    assert process.returncode == 1
    assert "3 of 4 inputs" in process.stderr
    written = sorted(
        str(path.relative_to(tmp_path / "out")) for path in tmp_path.glob("out/**/*.npz")
    )
    assert written == [f"{name}/keypoints.npz" for name in ("a.MOV", "a.mp4", "day 2/a")]


def test_ctrl_c_exits_with_130_and_leaves_no_files(detector_path, tmp_path):
    command = [*VIDLIFT, "run", SAMPLE, "-o", tmp_path]
    # A background job, as CI may be, ignores the signal and would pass that on.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as process:
        next(line for line in process.stderr if line.startswith("Finding people"))
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130
    assert os.listdir(tmp_path) == []


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", *VIDLIFT[1:], *map(str, arguments)]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    modules = {line.rpartition("|")[2].strip() for line in lines}
    assert "typer" in modules
    return modules


def test_help_imports_nothing_heavy():
    assert not imported_by("run", "--help") & {"numpy", "torch", "cv2", "av"}


def test_a_warm_cpu_run_imports_neither_torch_nor_telemetry(sample_run, jumper, tmp_path):
    modules = imported_by("run", jumper, "-o", tmp_path, "--device", "cpu")
    assert not modules & {"torch", "ultralytics", "openvino_telemetry"}


def test_a_first_run_opens_no_connection_and_writes_only_its_cache(jumper, tmp_path):
    script = """
import os, sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and os._exit(9))
import vidlift
assert vidlift.run(sys.argv[1]).person_ids == [1]
"""
    # Ultralytics and OpenVINO keep quiet under pytest and in CI, which would hide a fault.
    environment = {"HOME": str(tmp_path), "VIDLIFT_MODELS": os.environ["VIDLIFT_MODELS"]}
    subprocess.run(
        [sys.executable, "-c", script, jumper], env=environment, cwd=tmp_path, check=True
    )
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("*/*")] == [
        ".cache/vidlift"
    ]


def test_asking_for_hypotheses_moves_no_pose(jumper):
    plain, more = (vidlift.run(jumper, quality="fast", hypotheses=h) for h in (False, True))
    np.testing.assert_allclose(more.keypoints_3d, plain.keypoints_3d, atol=1e-4)
