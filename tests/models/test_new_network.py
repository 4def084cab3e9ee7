"""A new kind of 2D network needs its own modules and one row in the catalog."""

import sys
from types import SimpleNamespace

import numpy as np

from vidlift.core.settings import Settings
from vidlift.core.skeleton import DETECTED
from vidlift.detection.detection import PointMap
from vidlift.detection.loading import Detectors
from vidlift.models import catalog
from vidlift.models.catalog import Download
from vidlift.system.progress import SILENT


def test_a_row_names_the_class_that_runs_its_network(tmp_path, monkeypatch):
    monkeypatch.setenv("VIDLIFT_MODELS", str(tmp_path))
    for name, table in (("boxes", catalog.DETECTORS), ("points", catalog.LANDMARKS)):
        (tmp_path / f"{name}.onnx").touch()
        module = SimpleNamespace(Runner=lambda path, _, *rest, name=name: (name, path.name, *rest))
        monkeypatch.setitem(sys.modules, f"vidlift.detection.{name}", module)
        monkeypatch.setitem(table, name, Download(f"{name}:Runner", f"{name}.onnx", None, None, ()))
    detectors = Detectors(Settings(detector="boxes", landmarks="points"), "cpu", SILENT)
    landmarks = "points", "points.onnx"
    assert detectors.networks == (("boxes", "boxes.onnx", landmarks), landmarks)


def test_a_point_that_a_network_lacks_is_unseen_and_lies_on_its_parent():
    points = PointMap(["left_wrist", "left_cuff", "nose"], cuff="wrist")
    positions_px = points.positions(np.array([(10.0, 0), (20, 4), (7, 7)]))
    scores = points.scores(np.array([0.5, 1, 0.25]))
    nose, wrist, hand = DETECTED.indices("nose", "left_wrist", "left_hand")
    assert positions_px[[nose, wrist, hand]].tolist() == [[7, 7], [15, 2], [15, 2]]
    assert scores[[nose, wrist]].tolist() == [0.25, 0.75]
    assert np.count_nonzero(scores) == 2
