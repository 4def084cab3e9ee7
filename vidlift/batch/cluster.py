"""The same jobs as Ray tasks. Every node must see the inputs and the output at the same paths."""

import logging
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

from vidlift.batch.plan import Job
from vidlift.batch.tuning import WORKERS
from vidlift.batch.work import Report, Work, failure
from vidlift.core.errors import OptionError, VidliftError
from vidlift.system.threads import limit_cores

# A socket's path has at most 103 bytes on macOS. Our folder takes 13 of them, and Ray up to 64.
MAX_TMPDIR_BYTES = 103 - 13 - 64


def import_ray(*, is_local: bool) -> ModuleType:
    """Ray reads these variables as it is imported."""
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


@contextmanager
def local_node(*, head: bool, **parameters: Any) -> Iterator[str]:
    """Run a Ray node that has no API server, and give its cluster's address.

    Even with usage statistics and the dashboard off, that server asks the clouds' metadata hosts
    where it is. `ray.init` has no option to leave it out, so vidlift starts the node itself.
    """
    import_ray(is_local=True)
    from ray._private.node import Node
    from ray._private.parameter import RayParams

    if not hasattr(Node, "start_api_server"):
        raise VidliftError("--ray local doesn't work with this Ray; install vidlift's ray extra")

    class NodeWithoutApiServer(Node):
        def start_api_server(self, **_: object) -> None:
            pass

    logging.getLogger("ray").setLevel(logging.ERROR)
    # If this process is killed, Ray's reaper ends the node's processes.
    node = NodeWithoutApiServer(
        RayParams(include_dashboard=False, **parameters), head, shutdown_at_exit=False
    )
    try:
        yield node.gcs_address
    finally:
        node.kill_all_processes(check_alive=False, allow_graceful=True)


def ray_folder() -> tempfile.TemporaryDirectory[str]:
    """For a local Ray's files, its sockets among them."""
    is_long = len(os.fsencode(tempfile.gettempdir())) > MAX_TMPDIR_BYTES
    parent = "/tmp" if is_long and os.name == "posix" else None
    return tempfile.TemporaryDirectory(prefix="ray-", dir=parent, ignore_cleanup_errors=True)


@contextmanager
def _connected(address: str) -> Iterator[ModuleType]:
    ray = import_ray(is_local=address == "local")
    with ExitStack() as stack:
        try:
            cluster = address
            if address == "local":
                folder = stack.enter_context(ray_folder())
                cluster = stack.enter_context(local_node(head=True, temp_dir=folder))
            stack.callback(ray.shutdown)
            ray.init(cluster, logging_level="error", log_to_driver=False)
        except (OSError, ValueError, RuntimeError, ray.exceptions.RayError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise VidliftError(f"--ray {address}: {cause}") from error
        yield ray


def _do(work: Work, job: Job, own_cores: int) -> Report | VidliftError:
    limit_cores(own_cores)
    return work.do_among_others(job)


def work_on_ray(
    work: Work, jobs: list[Job], count: int | None, address: str
) -> Generator[tuple[Job, Report]]:
    """A job whose worker or node dies is tried again, and goes on from what is there."""
    settings = work.settings
    with _connected(address) as ray:
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        most_cores = max(node.get("CPU", 0) for node in nodes)
        own_cores = int(min(most_cores or WORKERS.cores, WORKERS.cores))
        has_gpus = any(node.get("GPU") for node in nodes)
        on_gpus = settings.device.startswith("cuda") or (settings.device == "auto" and has_gpus)
        if on_gpus and not has_gpus:
            raise OptionError(f"--device {settings.device}: the cluster has no GPU")
        models = {name: getattr(settings, name) for name in ("detector", "landmarks", "lifter")}
        files = {name: Path(m).absolute() for name, m in models.items() if m and Path(m).is_file()}
        work = work.with_settings(device="cuda" if on_gpus else "cpu", **files)
        # With no limit on calls, a worker keeps its models for its next job.
        task = ray.remote(
            num_cpus=own_cores,
            num_gpus=on_gpus / WORKERS.per_gpu,
            max_retries=WORKERS.ray_retries,
            max_calls=0,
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
            result = report.result and str(job.folder)
            yield job, replace(report, input=str(job.path), result=result)
