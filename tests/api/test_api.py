"""The examples of the docstrings and the manual, and the API's types."""

import doctest
import inspect
import re
import subprocess
import sys
from dataclasses import fields

import pytest

import vidlift
import vidlift.api
import vidlift.core.scene
from tests.support.helpers import ROOT, SAMPLE_KEYPOINTS, recipe
from vidlift.cli import run
from vidlift.core.settings import Settings


@pytest.fixture
def in_a_clone(detector_path, tmp_path, monkeypatch):
    (tmp_path / "samples").symlink_to(ROOT / "samples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("in_a_clone")
@pytest.mark.parametrize("module", [vidlift.api, vidlift.core.scene])
def test_the_docstrings_examples_hold(module):
    outcome = doctest.testmod(module, extraglobs={"vidlift": vidlift})
    assert outcome.failed == 0 < outcome.attempted


def test_the_manuals_pandas_recipe_gives_the_knees_range(sample_exports, monkeypatch):
    monkeypatch.chdir(sample_exports)
    exec(recipe("pandas"), names := {})
    walker = vidlift.load(".").of_person(2).angles().query("left_knee_flexion_seen")
    assert names["knee"].loc[2, "max"] == pytest.approx(walker.left_knee_flexion_deg.max())


def test_the_api_has_every_option_of_the_commands():
    def options(*functions):
        names = {name for function in functions for name in inspect.signature(function).parameters}
        return names - {"inputs", "path", "result", "jobs", "ray"}

    assert options(run.run) == options(vidlift.run)
    assert options(run.lift) == options(vidlift.lift)
    assert options(run.export, run.render) == options(vidlift.export)
    assert {field.name for field in fields(Settings)} < options(run.run, run.lift)


def test_a_keyword_that_the_command_lacks_is_refused():
    with pytest.raises(TypeError, match="'detector'"):
        vidlift.lift(path=SAMPLE_KEYPOINTS, detector="yolo11n-pose")


def test_a_type_checker_knows_the_keywords(tmp_path):
    calls = [
        "vidlift.run('a.mp4', focal='26mm', formats=['bvh'], quality='fast').table()",
        "vidlift.export(vidlift.load('a', join=[(1, 2)]), rate=24, video='a.mp4')[0].name",
        "vidlift.run('a.mp4', height='tall')",
        "vidlift.lift('a.npz', quality='fast')",
    ]
    (script := tmp_path / "script.py").write_text("\n".join(["import vidlift", *calls]))
    only_vidlift = "--no-site-packages", "--follow-imports=silent", "--cache-dir", tmp_path
    command = [sys.executable, "-m", "mypy", *only_vidlift, script]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    errors = re.findall(r"script\.py:(\d+): error.*\[(.*)\]", output)
    assert errors == [("4", "arg-type"), ("5", "call-arg")], output


def test_a_plain_run_imports_nothing_that_only_exports_need(tmp_path):
    code = "import sys, vidlift; vidlift.lift(sys.argv[1], out=sys.argv[2]); print(*sys.modules)"
    command = [sys.executable, "-c", code, SAMPLE_KEYPOINTS, tmp_path]
    subprocess.run(command, check=True, capture_output=True)  # Converts the lifter, with torch.
    modules = set(subprocess.check_output([*command[:-1], tmp_path / "b"], text=True).split())
    assert "cv2" in modules
    assert not modules & {"jinja2", "matplotlib", "pandas", "polars", "scipy.spatial", "torch"}
