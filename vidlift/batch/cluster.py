"""The same jobs as Ray tasks. Every node must see the inputs and the output at the same paths."""

import os
import secrets
import tempfile
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest import mock

from vidlift.batch.local import CORES_PER_WORKER
from vidlift.batch.plan import Job
from vidlift.batch.report import Report
from vidlift.batch.work import Work, failure
from vidlift.core.errors import OptionError, VidliftError
from vidlift.system.threads import limit_cores

RETRIES = 2
GPU_SHARE = 0.25
# A socket's path has at most 103 bytes on macOS. Our folder takes 13 of them, and Ray up to 64.
MAX_TMPDIR_BYTES = 103 - 13 - 64


def import_ray(*, is_local: bool) -> ModuleType:
    """Ray reads these as it is imported."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if is_local:
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # On any system, only loopback.
        # Without a token, every user of this machine could run code on it.
        os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
        os.environ["RAY_AUTH_MODE"] = "token"
    try:
        import ray
    except ImportError as error:
        raise OptionError("--ray needs vidlift's ray extra: pip install '.[ray]'") from error
    return ray


def without_api_server() -> Any:
    """Even with statistics off, Ray's API server asks the clouds' metadata hosts where it is."""
    return mock.patch("ray._private.node.Node.start_api_server")


def ray_folder() -> tempfile.TemporaryDirectory[str]:
    """For a local Ray's files, its sockets among them."""
    is_long = len(os.fsencode(tempfile.gettempdir())) > MAX_TMPDIR_BYTES
    parent = "/tmp" if is_long and os.name == "posix" else None
    return tempfile.TemporaryDirectory(prefix="ray-", dir=parent, ignore_cleanup_errors=True)


@contextmanager
def _connected(address: str) -> Iterator[ModuleType]:
    ray = import_ray(is_local=address == "local")
    options: dict[str, Any] = {"logging_level": "error", "log_to_driver": False}
    with ExitStack() as stack:
        if address == "local":
            options |= {"include_dashboard": False, "_temp_dir": stack.enter_context(ray_folder())}
            stack.enter_context(without_api_server())
        stack.callback(ray.shutdown)
        try:
            ray.init(address, **options)
        except (OSError, ValueError, RuntimeError, ray.exceptions.RayError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise VidliftError(f"--ray {address}: {cause}") from error
        yield ray


def _do(work: Work, job: Job, own_cores: int) -> Report | VidliftError:
    limit_cores(own_cores)
    try:
        return work.do_among_others(job)
    except VidliftError as error:
        return error


def _anywhere(model: str | Path) -> str | Path:
    return Path(model).absolute() if Path(model).is_file() else model


def work_on_ray(
    work: Work, jobs: list[Job], count: int | None, address: str
) -> Generator[tuple[Job, Report]]:
    """A job whose worker or node dies is tried again, and goes on from what is there."""
    settings = work.settings
    with _connected(address) as ray:
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        own_cores = int(
            min(max(node.get("CPU", 0) for node in nodes) or CORES_PER_WORKER, CORES_PER_WORKER)
        )
        has_gpus = any(node.get("GPU") for node in nodes)
        on_gpus = settings.device.startswith("cuda") or (settings.device == "auto" and has_gpus)
        if on_gpus and not has_gpus:
            raise OptionError(f"--device {settings.device}: the cluster has no GPU")
        models: dict[str, Any] = {
            name: _anywhere(model)
            for name in ("detector", "landmarks", "lifter")
            if (model := getattr(settings, name))
        }
        work = replace(
            work, settings=replace(settings, device="cuda" if on_gpus else "cpu", **models)
        )
        # With no limit on calls, a worker keeps its models for its next job.
        task = ray.remote(
            num_cpus=own_cores, num_gpus=GPU_SHARE * on_gpus, max_retries=RETRIES, max_calls=0
        )(_do)
        waiting, running = deque(jobs), dict[Any, Job]()
        while waiting or running:
            while waiting and len(running) < (count or len(jobs)):
                job = waiting.popleft()
                there = replace(job, path=job.path.absolute(), folder=job.folder.absolute())
                running[task.remote(work, there, own_cores)] = job
            (finished,), _ = ray.wait(list(running))
            job = running.pop(finished)
            try:
                report = ray.get(finished)
            except ray.exceptions.RayError as error:
                cause = str(error).strip().splitlines()[-1]
                report = failure(job, f"Ray gave up on it: {cause}")
            if isinstance(report, VidliftError):
                raise report
            yield (
                job,
                replace(report, input=str(job.path), result=report.result and str(job.folder)),
            )
