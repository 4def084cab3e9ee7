"""Folders, with real processes that crash, are killed, run out of room and meet."""

import errno
import json
import os
import secrets
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest

import vidlift
from tests.support.helpers import ROOT, VIDLIFT, cli, decode, needs_cuda, pattern
from vidlift.batch import local
from vidlift.batch.cluster import ray_folder
from vidlift.batch.plan import VIDEOS, Job, plan_jobs
from vidlift.batch.work import Work
from vidlift.results.options import RunOptions

pytestmark = pytest.mark.usefixtures("sample_run")  # The networks are converted by then.

NAMES = "abcdef"
WHOLE = ["keypoints.json", "keypoints.npz", "overlay.mp4", "vidlift-manifest.json"]
# Python runs this in every process that it starts. It stands in for a decoder with a fault.
FAULTY_DECODER = """
import av, ctypes, time
plain_open = av.open
def open_(file, *arguments, **options):
    if str(file).endswith("crash.mp4"):
        ctypes.string_at(0)
    if str(file).endswith("hang.mp4"):
        time.sleep(600)
    return plain_open(file, *arguments, **options)
av.open = open_
"""


@pytest.fixture
def clips(jumper, tmp_path):
    (tmp_path / "in").mkdir()
    for name in NAMES:
        shutil.copy(jumper, tmp_path / "in" / f"{name}.mp4")
    return tmp_path / "in"


@pytest.fixture
def faulty_decoder(tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text(FAULTY_DECODER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))


def start(*arguments, **options):
    # A background job, as CI may be, ignores Ctrl-C and would pass that on.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = [*VIDLIFT, *map(str, arguments)]
    options |= {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    return subprocess.Popen(command, preexec_fn=heed, **options)


def until(condition):
    deadline_s = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline_s
        time.sleep(0.005)
    return value


def statuses(out):
    reports = json.loads((out / "vidlift-summary.json").read_text())["inputs"]
    return {os.path.basename(report["input"]): report["status"] for report in reports}


def whole_results(out):
    """Their names, after checking that nothing else shows."""
    folders = sorted(path for path in out.glob("[!.]*") if path.is_dir())
    for folder in folders:
        assert sorted(path.name for path in folder.glob("[!.]*")) == WHOLE
        assert len(vidlift.load(folder / WHOLE[0]).frame) == len(decode(folder / WHOLE[2])[1]) == 15
    return "".join(folder.name for folder in folders)


def is_drawing_after_one_is_done(out):
    return list(out.glob("*/keypoints.npz")) and list(out.glob(".vidlift-*/draft/keypoints.json"))


@pytest.mark.usefixtures("faulty_decoder")
def test_bad_videos_stop_no_others_and_each_has_its_reason(clips, jumper, tmp_path):
    shutil.copy(jumper, clips / "crash.mp4")
    (clips / "[red]empty.mp4").touch()
    pattern(clips / "IMG_%d.jpg", seconds=0.3)
    process = cli("run", clips, "-o", out := tmp_path / "out", "--jobs", 2)
    assert (process.returncode, whole_results(out)) == (1, NAMES)
    done = {f"{name}.mp4": "done" for name in NAMES}
    assert statuses(out) == done | {"crash.mp4": "failed", "[red]empty.mp4": "failed"}
    for words in ("Segmentation fault", "[red]empty.mp4: the file is empty", "6 of 8 inputs"):
        assert words in process.stderr
    assert "Traceback" not in process.stderr
    assert vidlift.load(out / "f").keypoints_3d == pytest.approx(
        vidlift.run(jumper).keypoints_3d, abs=1e-4
    )


@pytest.mark.usefixtures("faulty_decoder")
def test_a_decoder_that_hangs_is_given_up(clips, tmp_path):
    (clips / "b.mp4").rename(clips / "hang.mp4")
    script = "from vidlift.batch import local, tuning\n"
    script += "local.WORKERS = tuning.Workers(max_silence_s=6)\n"
    script += "from vidlift.cli.app import main; main()"
    arguments = "run", clips / "hang.mp4", clips / "a.mp4", "-o", tmp_path / "out"
    subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, timeout=120)
    assert statuses(tmp_path / "out") == {"hang.mp4": "failed", "a.mp4": "done"}


@pytest.mark.parametrize(
    ("send", "how", "code"),
    [
        (os.killpg, signal.SIGINT, 130),
        (os.killpg, signal.SIGKILL, -9),
        (os.kill, signal.SIGKILL, -9),
    ],
)
def test_a_stopped_run_leaves_whole_results_and_the_next_goes_on(clips, tmp_path, send, how, code):
    with start("run", clips, "-o", out := tmp_path / "out") as process:
        until(lambda: is_drawing_after_one_is_done(out))
        send(process.pid, how)
        # Its workers share the pipe, so this also waits for them to end.
        assert "Traceback" not in process.communicate(timeout=30)[1]
    done = whole_results(out)
    assert (process.returncode, 0 < len(done) < len(NAMES)) == (code, True)
    assert cli("run", clips, "-o", out).returncode == 0
    assert statuses(out) == {f"{name}.mp4": "reused" if name in done else "done" for name in NAMES}
    assert (whole_results(out), list(out.rglob(".*"))) == (NAMES, [])


STOPPED_IN_A_FINALISER = """
import signal, time
from vidlift.cli.app import app, main

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.

class Lock:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

@app.command()
def work():
    Lock()
    for _ in range(1000):
        time.sleep(0.01)

main()
"""


def test_ctrl_c_during_a_finaliser_still_stops_the_command():
    command = [sys.executable, "-c", STOPPED_IN_A_FINALISER, "work"]
    process = subprocess.run(command, capture_output=True, text=True)
    assert (process.returncode, "Traceback" in process.stderr) == (130, False)


def test_a_worker_that_is_killed_costs_no_result(clips, tmp_path):
    with start("run", clips, "-o", out := tmp_path / "out") as process:
        until(lambda: is_drawing_after_one_is_done(out))
        children = psutil.Process(process.pid).children()
        next(child for child in children if "spawn_main" in str(child.cmdline())).kill()
        process.communicate()
    assert (process.returncode, whole_results(out)) == (0, NAMES)


@pytest.mark.parametrize("moves", range(1, 7))
def test_a_kill_between_the_moves_of_a_replacement_is_repaired_by_the_next_run(
    jumper, tmp_path, moves
):
    vidlift.run(jumper, out=tmp_path, formats="json,csv")
    script = f"""
import itertools, os, sys, vidlift
moves = itertools.count(1)
def kill(event, arguments):
    if event == "os.rename" and next(moves) == {moves}:
        os.kill(os.getpid(), 9)
sys.addaudithook(kill)
vidlift.run(sys.argv[1], out=sys.argv[2], focal=500, overwrite=True)
"""
    assert subprocess.run([sys.executable, "-c", script, jumper, tmp_path]).returncode == -9
    focal = 500 if moves > 1 else None
    vidlift.run(jumper, out=tmp_path, focal=focal)
    assert sorted(os.listdir(tmp_path / "jumper")) == sorted(
        WHOLE + ["keypoints.csv"] * (moves == 1)
    )
    for name in WHOLE[:2]:
        assert vidlift.load(tmp_path / "jumper" / name).meta["settings"]["focal"] == focal


def test_a_dead_worker_is_a_failure_where_polling_raises_as_on_windows(tmp_path, monkeypatch):
    def poll():
        raise BrokenPipeError(errno.EPIPE, "The pipe has been ended")

    worker = local._Worker(Work.of(RunOptions()), 1)
    worker.process.kill()
    worker.begin(Job(tmp_path / "a.mp4", tmp_path / "a"))
    monkeypatch.setattr(worker.connection, "poll", poll)
    assert "its process ended (Killed)" in worker.listen().reason


def test_two_runs_into_one_folder_share_the_work(clips, tmp_path):
    runs = [start("run", clips, "-o", tmp_path / "out", "--jobs", 1) for _ in range(2)]
    messages = "".join(process.communicate()[1] for process in runs)
    assert ([process.returncode for process in runs], messages.count("; took")) == ([0, 0], 6)
    assert (whole_results(tmp_path / "out"), list(tmp_path.glob("out/**/.*"))) == (NAMES, [])


def test_a_full_disk_leaves_whole_results_and_the_next_run_goes_on(clips, tmp_path):
    (small := tmp_path / "small").mkdir()
    own_mounts = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mount = 'mount -t tmpfs -o size=700k tmpfs "$0"'
    if not shutil.which("unshare") or subprocess.run([*own_mounts, mount, small]).returncode:
        pytest.skip("needs leave to mount a small file system")
    script = f'{mount} && "$@" -o "$0"; cp -a "$0" "$0/../out"'
    process = subprocess.run(
        [*own_mounts, script, small, *VIDLIFT, "run", clips], capture_output=True, text=True
    )
    assert ("No space left" in process.stderr, "Traceback" in process.stderr) == (True, False)
    assert len(whole_results(out := tmp_path / "out")) < len(NAMES)
    assert (cli("run", clips, "-o", out).returncode, whole_results(out)) == (0, NAMES)


def test_a_model_that_is_missing_is_said_once(clips, tmp_path):
    process = cli("run", clips, "-o", tmp_path / "out", "--detector", "absent")
    assert (process.returncode, process.stderr.count("\n")) == (1, 1)
    assert "no such detector" in process.stderr


def test_photos_above_the_videos_are_no_failure(clips, tmp_path):
    pattern(tmp_path / "IMG_%d.JPG", seconds=0.2)
    process = cli("run", ".", "--end", 0.01, "--no-video", cwd=tmp_path)
    assert (process.returncode, statuses(tmp_path / "vidlift-out")["."]) == (0, "skipped")


@needs_cuda
def test_a_folder_runs_on_cuda(clips, tmp_path):
    assert cli("run", clips, "-o", tmp_path / "out", "--device", "cuda").returncode == 0
    assert whole_results(tmp_path / "out") == NAMES


def test_links_are_followed_once_and_frames_are_told_from_photos(clips, tmp_path):
    for name in ("elsewhere", "in/frames"):
        (tmp_path / name).mkdir()
        pattern(tmp_path / name / "%d.png", seconds=0.2)
    pattern(tmp_path / "elsewhere" / "g.MP4")
    (clips / "link").symlink_to(tmp_path / "elsewhere")
    (clips / "loop").symlink_to(clips)
    jobs, _ = plan_jobs([clips], VIDEOS, out := tmp_path / "out")
    assert [str(job.folder.relative_to(out)) for job in jobs] == [*NAMES, "frames", "link/g"]


@pytest.mark.parametrize(
    ("cores", "gpus", "memory_gb", "count"),
    [(1, 0, 64, 1), (2, 0, 64, 2), (16, 0, 64, 8), (16, 0, 5, 3), (64, 1, 64, 4), (4, 8, 64, 8)],
)
def test_the_workers_fit_the_cores_the_gpus_and_the_memory(
    monkeypatch, cores, gpus, memory_gb, count
):
    memory = psutil.virtual_memory()._replace(available=1e9 * memory_gb)
    monkeypatch.setattr(local, "cores", lambda: cores)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    assert local.default_count([f"cuda:{index}" for index in range(gpus)] or ["cpu"]) == count


def test_a_local_ray_starts_under_a_long_temporary_folder(jumper, tmp_path, monkeypatch):
    (long := tmp_path / ("long" * 20)).mkdir()
    monkeypatch.setenv("TMPDIR", str(long))
    process = cli("run", jumper, "-o", tmp_path / "out", "--ray", "local")
    assert process.returncode == 0, process.stderr
    assert whole_results(tmp_path / "out") == "jumper"


def test_ray_spreads_the_jobs_over_two_nodes_and_outlives_a_killed_worker(
    clips, tmp_path, monkeypatch
):
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex(32))
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    (clips / "bad.mp4").write_text("no")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with (
        ray_folder() as short_path,
        subprocess.Popen(
            [sys.executable, "-m", "tests.support.ray_pair", short_path], **pipes
        ) as pair,
    ):
        address = next(line for line in pair.stdout if line.startswith("127.0.0.1")).strip()

        def workers_on_both_nodes():
            with suppress(psutil.Error):
                family = psutil.Process(pair.pid).children(recursive=True)
                busy = [child for child in family if child.name().startswith("ray::_do")]
                return len({child.ppid() for child in busy}) == 2 and busy

        with start("run", "in", "-o", "out", "--ray", address, cwd=tmp_path) as process:
            until(lambda: is_drawing_after_one_is_done(tmp_path / "out"))
            until(workers_on_both_nodes)[0].kill()
            process.communicate(timeout=300)
    assert (process.returncode, whole_results(tmp_path / "out")) == (1, NAMES)
    assert [name for name, status in statuses(tmp_path / "out").items() if status == "failed"] == [
        "bad.mp4"
    ]
