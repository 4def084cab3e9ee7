"""The package's folders stay small, say what they are for, and all reach a user."""

import ast
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest

from tests.support.helpers import ROOT

MAX_FILES = 16  # Besides the folder's __init__.py.


def files_under(folder):
    """Without caches and hidden files, and relative to the repository."""
    paths = (path.relative_to(ROOT) for path in (ROOT / folder).rglob("*") if path.is_file())
    return [path for path in paths if "__pycache__" not in path.parts and path.name[0] != "."]


FILES = files_under("vidlift")
FOLDERS = sorted({folder for path in FILES for folder in path.parents[:-1]})


@pytest.mark.parametrize("folder", FOLDERS, ids=str)
def test_a_folder_is_small_and_has_a_docstring(folder):
    assert sum(path.parent == folder and path.name != "__init__.py" for path in FILES) <= MAX_FILES
    assert ast.get_docstring(ast.parse((ROOT / folder / "__init__.py").read_text("utf-8")))


def build(kind, source, out):
    code = f"import sys, setuptools.build_meta as backend; backend.build_{kind}(sys.argv[1])"
    subprocess.run([sys.executable, "-c", code, out], cwd=source, check=True)
    [archive] = out.iterdir()
    return archive


def test_the_sdist_and_its_wheel_hold_the_whole_package_and_no_tests(tmp_path):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "build", "*.egg-info", "vidlift-*")
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)
    with tarfile.open(build("sdist", source, tmp_path / "sdist")) as sdist:
        sdist.extractall(tmp_path / "unpacked", filter="data")
    [unpacked] = (tmp_path / "unpacked").iterdir()
    folders = {path.name for path in unpacked.iterdir() if path.is_dir()}
    assert folders == {"vidlift", "vidlift.egg-info", "weights"}

    with zipfile.ZipFile(build("wheel", unpacked, tmp_path / "wheel")) as wheel:
        shipped = {name for name in wheel.namelist() if ".dist-info/" not in name}
    weights = {f"vidlift/{path.as_posix()}" for path in files_under("weights")}
    assert shipped == {path.as_posix() for path in FILES} | weights
