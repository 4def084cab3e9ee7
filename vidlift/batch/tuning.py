"""The tunable numbers of working through many inputs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Workers:
    memory_bytes: float = 1.5e9  # What one worker needs, which limits how many start.
    cores: int = 2  # For each worker. More workers gain more than more threads do.
    per_gpu: int = 4  # One alone leaves a GPU idle while it decodes and draws.
    progress_interval_s: float = 0.25  # Often enough for a progress bar.
    max_silence_s: float = 3600  # A worker that reports nothing for this long is taken to hang.
    grace_s: float = 5  # For a stopped worker to delete its drafts before it is killed.
    ray_retries: int = 2  # For a job whose worker or node dies.


WORKERS = Workers()
