"""Files that are damaged at random are read soundly, or refused with a message."""

import os
import zipfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import vidlift
from tests.support import mediapipe_layouts
from tests.support.figures import exported, posed, scene_of
from tests.support.helpers import pattern, sample_keypoints
from tests.support.layouts import WRITERS
from vidlift.core.errors import InputError
from vidlift.core.skeleton import DETECTED
from vidlift.keypoints.file import read_keypoints
from vidlift.training.datasets.mocap import load_mocap
from vidlift.video.reader import Video

many = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 200)))


@pytest.fixture(scope="module")
def seeds(tmp_path_factory):
    """A small file of each layout."""
    folder, frames = tmp_path_factory.mktemp("seeds"), [[sample_keypoints()[0].round(1)] * 2] * 2
    landmarks = mediapipe_layouts.landmarks(sample_keypoints()[:2]).round(3)
    return [writer(frames, folder / name) for name, writer in WRITERS.items() if "." in name] + [
        mediapipe_layouts.save(name, landmarks, folder)
        for name in mediapipe_layouts.WRITERS
        if "." in name
    ]


PIECES = [b"", b"-", b"9e99", b"null", b"[]", b",", b"\n", b'"', b"\xff" * 8, b"0" * 30, b"NaN"]
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 9), st.sampled_from(PIECES) | st.binary(max_size=3)),
    min_size=1,
    max_size=3,
)


def edited(content, edits):
    for fraction, length, piece in edits:
        at = int(fraction * len(content))
        content = content[:at] + piece + content[at + length :]
    return content


@many
@given(st.data(), EDITS)
def test_keypoints(seeds, data, edits):
    seed = data.draw(st.sampled_from(seeds))
    path = Path(seed.parent, f"damaged{seed.suffix}")
    path.write_bytes(edited(seed.read_bytes(), edits))
    if seed.suffix == ".npz" and data.draw(st.booleans()):  # Past the archive's checksums.
        member = data.draw(st.sampled_from(["keypoints.npy", "metadata.npy"]))
        with zipfile.ZipFile(seed) as whole, zipfile.ZipFile(path, "w") as damaged:
            for name in whole.namelist():
                damaged.writestr(name, edited(whole.read(name), edits * (name == member)))
    with suppress(InputError):
        found = read_keypoints(path, 30, (1280, 720)).detections
        assert found.keypoints.shape == (len(found.frame), len(DETECTED), 3)
        assert np.isfinite(found.keypoints).all()
        assert ((found.frame >= 0) & (found.frame < found.frames)).all()


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    return exported(scene_of(posed(3)), tmp_path_factory.mktemp("result"), "json,bvh")


@many
@given(st.sampled_from(["keypoints.json", "keypoints.npz"]), EDITS)
def test_results(result, name, edits):
    (path := result.parent / name).write_bytes(edited((result / name).read_bytes(), edits))
    with suppress(InputError):
        scene = vidlift.load(path)
        assert np.isfinite(scene.table().to_numpy(float)).all()


@many
@given(EDITS)
def test_motion_capture(result, edits):
    (path := result.parent / "a.bvh").write_bytes(
        edited((result / "person-1.bvh").read_bytes(), edits)
    )
    with suppress(InputError):
        assert np.isfinite(load_mocap(path, held_out=False).bones).all()


@pytest.fixture(scope="module")
def videos(tmp_path_factory):
    folder, tone = tmp_path_factory.mktemp("videos"), ("-f", "lavfi", "-i", "sine=d=1")
    return [
        pattern(folder / f"a.{kind}", *tone, size="64x48") for kind in ("mp4", "mkv", "avi", "ts")
    ]


@many
@given(st.data(), EDITS)
def test_videos(videos, data, edits):
    seed = data.draw(st.sampled_from(videos))
    in_place = [(fraction, len(piece), piece) for fraction, _, piece in edits]
    (path := seed.with_stem("damaged")).write_bytes(edited(seed.read_bytes(), in_place))
    with suppress(InputError):
        video = Video(path)
        assert {f.image().shape for f in video.frames()} == {(video.height_px, video.width_px, 3)}
        assert (np.diff(video.video_info().times_s) > 0).all()
