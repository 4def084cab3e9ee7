"""Closed pipes, a read-only cache, and low limits: vidlift goes on, or names the cause."""

import os
import resource
import shutil
import subprocess
from functools import partial

import pytest

import vidlift
from tests.support.helpers import SAMPLE_KEYPOINTS, VIDLIFT, cli
from vidlift.core.errors import InputError
from vidlift.models import cpu_backend
from vidlift.system import threads
from vidlift.system.shortage import shortage

LIFT = "lift", SAMPLE_KEYPOINTS, "--end", "0.2"


@pytest.mark.parametrize("how", ["closed pipe", "full disk", "closed"])
def test_messages_that_cannot_be_written_stop_no_batch(tmp_path, how):
    (tmp_path / "in").mkdir()
    for name in "abc":
        shutil.copy(SAMPLE_KEYPOINTS, tmp_path / "in" / f"{name}.npz")
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe, open("/dev/full", "wb") as full:
        options = {
            "closed pipe": {"stderr": pipe},
            "full disk": {"stderr": full},
            "closed": {"preexec_fn": partial(os.close, 2)},
        }[how]
        command = [*VIDLIFT, "lift", "in", "-o", "out", "--end", "0.2", "--no-video", "--jobs", "1"]
        assert subprocess.run(command, cwd=tmp_path, **options).returncode == 0
    assert len(list(tmp_path.glob("out/*/keypoints.npz"))) == 3
    assert (tmp_path / "out" / "vidlift-summary.json").exists()


def test_a_read_only_empty_cache_is_named_once(tmp_path, monkeypatch):
    (cache := tmp_path / "cache").mkdir(0o555)
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    other = shutil.copy(SAMPLE_KEYPOINTS, tmp_path)
    as_user = ["setpriv", "--bounding-set", "-dac_override"] * (os.getuid() == 0)
    command = [*as_user, *VIDLIFT, *LIFT, other, "--device", "cpu"]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (process.returncode, process.stderr.count("\n")) == (1, 1)
    assert f"the cache, {cache / 'vidlift'}, is read-only" in process.stderr


@pytest.mark.parametrize(
    ("kind", "limit", "cause"),
    [
        (resource.RLIMIT_AS, 300_000_000, "memory, 300 MB, is too low; raise `ulimit -v`"),
        (resource.RLIMIT_AS, 500_000_000, "memory, 500 MB, is too low; raise `ulimit -v`"),
        (resource.RLIMIT_NOFILE, 6, "open files, 6, is too low; raise `ulimit -n`"),
        (resource.RLIMIT_NOFILE, 9, "open files, 9, is too low; raise `ulimit -n`"),
    ],
)
def test_a_low_limit_is_named(tmp_path, kind, limit, cause):
    lower = partial(resource.setrlimit, kind, (limit, limit))
    process = cli(*LIFT, cwd=tmp_path, preexec_fn=lower, timeout=120)
    assert (process.returncode, "Traceback" in process.stderr) == (1, False)
    assert (process.stderr.count("error:"), cause in process.stderr) == (1, True)
    assert list(tmp_path.glob("vidlift-out/[!.]*")) == []


def test_a_shortage_is_seen_through_other_errors_and_not_made_up():
    def raised(error, cause):
        error.__context__ = cause
        return error

    damaged = partial(InputError, "it is damaged")
    assert "ulimit -n" in shortage(raised(damaged(), OSError(24, os.strerror(24))))
    assert "not enough memory" in shortage(raised(SystemError(), MemoryError()))
    assert shortage(raised(damaged(), MemoryError())) is None
    assert shortage(InputError("MemoryError, Too many open files.mp4: it is empty")) is None
    assert shortage(KeyError("a fault of our own")) is None


def test_a_network_that_lacks_memory_is_not_taken_for_damaged(monkeypatch):
    def refuse(core, graph, options):
        asked.append((graph, graph.stat().st_mtime_ns))
        raise RuntimeError("std::bad_alloc")

    asked = []
    monkeypatch.setattr(cpu_backend, "_compile", refuse)
    with pytest.raises(RuntimeError, match="bad_alloc"):
        vidlift.lift(SAMPLE_KEYPOINTS, end=0.2, device="cpu")
    ((graph, written_ns),) = asked
    assert graph.stat().st_mtime_ns == written_ns


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu.max": "20000 100000"}, 1),
        ({"cpu.max": "9900000 100000"}, 64),
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu/cpu.cfs_quota_us": "200000", "cpu/cpu.cfs_period_us": "50000"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
        ({}, 64),
    ],
)
def test_a_containers_quota_limits_the_cores(tmp_path, monkeypatch, files, cores):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(threads, "CGROUP", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)))
    assert threads.cores() == cores
