import os
import re
import shutil
import subprocess
import sys
import tomllib

from tests.support.helpers import EVERY_FORMAT, ROOT, SAMPLE_KEYPOINTS, cli


def test_a_built_wheel_lifts_the_sample_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "vidlift-*")
    )
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source],
        check=True,
    )

    def modules(root):
        return {
            path.relative_to(root) for path in root.rglob("*.py") if path.parent.name != "weights"
        }

    assert modules(site / "vidlift") == modules(ROOT / "vidlift")
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    assert str(site / "vidlift" / "weights") in cli("models", **options).stdout
    assert (
        cli("lift", SAMPLE_KEYPOINTS, "--end", 0.5, "--formats", EVERY_FORMAT, **options).returncode
        == 0
    )
    assert (tmp_path / "vidlift-out" / "park_2d" / "overlay.mp4").stat().st_size > 10_000


def test_nothing_imports_or_depends_on_mediapipe():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert "mediapipe" not in str([project["dependencies"], project["optional-dependencies"]])
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "vidlift").rglob("*.py"))
    imported = set(re.findall(r"^\s*(?:from|import) (\w+)", sources, re.MULTILINE))
    assert "torch" in imported
    assert "mediapipe" not in imported
