"""What is made from the table of formats and from the definitions of the options."""

import json
import os
import subprocess
import sys
from pkgutil import resolve_name
from unittest.mock import create_autospec

import vidlift
from docs.generate_options import PAGE, page
from tests.support.helpers import ROOT
from vidlift.results import exporter
from vidlift.results.formats import FORMATS
from vidlift.results.options import ExportRequest
from vidlift.system.progress import SILENT

RELEASED = ROOT / "tests" / "released" / "folder-1"
NEW_MODULE = """
def write_count(person, clock, path):
    path.write_text(f"{len(person.frame)} frames at {clock.rate} fps")
"""
WITH_A_NEW_ROW = """
import vidlift.exports
from vidlift.results.formats import FORMATS, Format

vidlift.exports.__path__.append(".")
FORMATS["count"] = Format({"person-{id}.count": "exports.count_file:write_count"}, ("rate",))

from vidlift.cli.app import main

main()
"""


def test_the_reference_page_is_up_to_date():
    assert PAGE.read_text("utf-8") == page(), "run `python -m docs.generate_options`"


def test_one_module_and_one_row_add_a_format(tmp_path):
    def cli(*arguments):
        command = [sys.executable, "-c", WITH_A_NEW_ROW, *arguments]
        environment = os.environ | {"COLUMNS": "200"}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    (tmp_path / "count_file.py").write_text(NEW_MODULE)
    assert "html, angles and count." in cli("export", "--help")
    cli("export", RELEASED, "-o", "out", "--formats", "count", "--rate", "24")
    folder = tmp_path / "out" / "folder-1"
    assert (folder / "person-1.count").read_text().endswith("frames at 24 fps")
    manifest = json.loads((folder / "vidlift-manifest.json").read_text())
    assert manifest["files"]["person-1.count"]["options"] == {"rate": "24"}
    cli("export", RELEASED, "-o", "out", "--end", "0.05", "--overwrite")
    assert not (folder / "person-1.count").exists()  # It went with the result that it was of.


def test_help_imports_neither_numpy_nor_a_writer():
    command = [sys.executable, "-X", "importtime", "-m", "vidlift", "run", "--help"]
    process = subprocess.run(command, capture_output=True, text=True, check=True)
    modules = {line.rpartition("|")[2].strip() for line in process.stderr.splitlines()}
    assert "vidlift.results.formats" in modules
    assert modules.isdisjoint({"numpy", "vidlift.exports", "vidlift.render", "vidlift.viewer"})


def test_every_writer_asks_only_for_arguments_that_the_exporter_gives(tmp_path, monkeypatch):
    """The table names its writers as text, so no type checker sees these calls."""
    scene, request = vidlift.load(RELEASED), ExportRequest(formats=FORMATS)
    stubs = {
        f"vidlift.{writer}": create_autospec(resolve_name(f"vidlift.{writer}"))
        for row in FORMATS.values()
        for writer in row.writers.values()
    }
    monkeypatch.setattr(exporter, "resolve_name", stubs.get)
    for output in request.outputs([1]):
        exporter.Exporter(scene, request, None, SILENT).write(output, tmp_path / output.name)
        assert stubs[f"vidlift.{output.writer}"].call_args.kwargs["path"].name == output.name
