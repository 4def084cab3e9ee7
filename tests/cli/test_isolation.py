"""What a run and all its child processes ask of the system, as strace sees it."""

import os
import re
import shutil
import subprocess

import pytest

import vidlift
from tests.support.helpers import EVERY_FORMAT, VIDLIFT

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace on the PATH")


def traced(calls, arguments, folder, **variables):
    # Libraries keep quiet under pytest and in CI, which would hide a fault.
    (home := folder / "home").mkdir()
    environment = {
        "HOME": home,
        "VIDLIFT_MODELS": os.environ["VIDLIFT_MODELS"],
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    strace = [
        shutil.which("strace"),
        "-f",
        "--seccomp-bpf",
        "-y",
        "-s",
        "999",
        "-e",
        calls,
        "-o",
        folder / "trace",
    ]
    subprocess.run(
        [*strace, *VIDLIFT, *arguments], env=environment | variables, cwd=folder, check=True
    )
    return (folder / "trace").read_text()


def test_a_first_run_connects_to_nothing_installs_nothing_and_keeps_to_its_folders(
    jumper, tmp_path
):
    (tmp_path / "in").mkdir()
    for name in ("a.mp4", "b.mp4"):
        shutil.copy(jumper, tmp_path / "in" / name)
    calls = "trace=connect,sendto,execve,openat,mkdir,mkdirat"
    trace = traced(calls, ["run", "in", "--formats", EVERY_FORMAT], tmp_path)
    assert "AF_INET" not in trace
    started = re.findall(r"execve\((.*)", trace)
    assert any("ffmpeg" in line for line in started)
    assert not any(re.search(r'"(-m", ")?(pip|uv)"', line) for line in started)
    written = re.findall(r'(?:mkdir\("(.*?)"|"([^"]*)", O_(?:WRONLY|RDWR)).*\) = \d', trace)
    places = {str(tmp_path / "".join(paths)) for paths in written}
    own = str(tmp_path / "vidlift-out"), str(tmp_path / "home" / ".cache"), "/dev/null"
    assert len(places) > 30
    assert [place for place in places if not place.startswith(own)] == []


@pytest.mark.parametrize("detector", ["yolo11n-pose", "pose_detection"])
def test_a_warm_run_imports_no_torch_and_connects_to_nothing(jumper, tmp_path, detector):
    vidlift.run(jumper, device="cpu", detector=detector, end=0.1)
    arguments = ["run", jumper, "--device", "cpu", "--detector", detector]
    cache = os.environ["XDG_CACHE_HOME"]
    trace = traced("trace=connect,sendto,openat", arguments, tmp_path, XDG_CACHE_HOME=cache)
    assert "AF_INET" not in trace
    packages = set(re.findall(r"site-packages/(\w+)/", trace))
    assert "openvino" in packages
    assert packages.isdisjoint({"torch", "ultralytics", "mediapipe", "openvino_telemetry"})


def test_a_local_ray_listens_and_connects_only_on_loopback(sample_run, jumper, tmp_path):
    arguments, cache = ["run", jumper, "--ray", "local", "--no-video"], os.environ["XDG_CACHE_HOME"]
    trace = traced("trace=bind,connect,sendto", arguments, tmp_path, XDG_CACHE_HOME=cache)
    assert (tmp_path / "vidlift-out" / "jumper" / "keypoints.npz").exists()
    addresses = set(re.findall(r'(?:inet_addr\(|AF_INET6, )"(.*?)"', trace))
    assert {"127.0.0.1"} <= addresses <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
