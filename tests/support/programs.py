"""The programs that are timed, each as a whole process."""

import subprocess
import sys
import time
import venv
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tests.support.detector_copy import provide_detector
from tests.support.helpers import ROOT, VIDLIFT

Command = list[object]

MEDIAPIPE_ENVIRONMENT = ROOT / ".venv-mediapipe"
STOCK_LOOP = """
import os, sys, tempfile
os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false"}
with tempfile.TemporaryDirectory() as os.environ["YOLO_CONFIG_DIR"]:
    from ultralytics import YOLO
    weights, video, device = sys.argv[1:]
    for result in YOLO(weights).predict(video, stream=True, device=device, verbose=False):
        result.keypoints.data.cpu()
"""
IN_32_BITS = """
import vidlift.models.devices
vidlift.models.devices.has_bfloat16 = lambda: False
vidlift.run(sys.argv[1], device="cpu")
"""
# Linux counts a parent's memory in its child's peak, so a small process stands between the two.
REPORT_PEAK = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(status != 0)
"""


class Cost(NamedTuple):
    seconds: float
    peak_mb: float


def measure(command: Command) -> Cost:
    started_s = time.perf_counter()
    wrapped = [sys.executable, "-S", "-c", REPORT_PEAK, *map(str, command)]
    process = subprocess.run(wrapped, capture_output=True, text=True, cwd=ROOT)
    if process.returncode:
        sys.exit(process.stderr)
    return Cost(time.perf_counter() - started_s, int(process.stdout.split()[-1]) / 1e6)


def measure_all(commands: dict[str, Command], rounds: int) -> dict[str, Cost]:
    """The quickest run of each. They take turns, so that a busy spell slows them all."""
    costs = [{name: measure(command) for name, command in commands.items()} for _ in range(rounds)]
    return {name: min(cost[name] for cost in costs) for name in commands}


def run(video: Path, out: Path, device: str, *options: object) -> Command:
    return [*VIDLIFT, "run", video, "-o", out, "--overwrite", "--device", device, *options]


def python(code: str, *arguments: object) -> Command:
    return [sys.executable, "-c", f"import sys, vidlift\n{code}", *arguments]


def api(function: str, path: Path, device: str) -> Command:
    return python(f"vidlift.{function}(sys.argv[1], device=sys.argv[2])", path, device)


def stock_loop(video: Path, device: str) -> Command:
    return [sys.executable, "-c", STOCK_LOOP, provide_detector(), video, device]


@cache
def _mediapipe_python() -> Path:
    interpreter = MEDIAPIPE_ENVIRONMENT / "bin" / "python"
    if not interpreter.exists():
        venv.create(MEDIAPIPE_ENVIRONMENT, with_pip=True)
    subprocess.run([interpreter, "-m", "pip", "install", "-qq", "mediapipe==0.10.14"], check=True)
    return interpreter


def mediapipe(video: Path, out: Path) -> Command:
    return [_mediapipe_python(), ROOT / "benchmarks" / "mediapipe_peer.py", video, out]
