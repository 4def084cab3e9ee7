"""A camera that moves, and its focal length."""

import struct
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.helpers import SHARED, mean_mm, needs_shared, not_met, pattern
from tests.support.pictures import picture_of
from tests.support.scenes import encode, park, room_view, turned_view
from tests.support.staging import SIZE_PX, Act, Tripod, choose_acts
from vidlift.core.camera import Camera
from vidlift.core.inputs import VideoInfo
from vidlift.core.settings import Settings
from vidlift.core.shot import Shot
from vidlift.core.skeleton import BODY
from vidlift.pipeline import Pipeline
from vidlift.shots.finder import ShotFinder, find_edges
from vidlift.tracking.stage import Tracked
from vidlift.video.lens import focal_ratio
from vidlift.video.reader import Video
from vidlift.video.sampling import Sample
from vidlift.world.gravity import level_axes, slopes_by_edges

FRAMES = np.arange(90)
PLACE_M = np.array([0, 1.4, 5])


@pytest.fixture(scope="module")
def walk(unseen_subject):
    return choose_acts(unseen_subject, "walk", 1)[0].placed(0)


@pytest.fixture(scope="module")
def bystander(walk):
    feet_together = np.ptp(walk.world_m[:, BODY.pair("ankle")], axis=1).max(1).argmin()
    return Act(walk.points_m[[feet_together] * 90], walk.contacts).placed(0, 0.3, -2)


def film_in_a_room(tripod, acts):
    tracks = [tripod.film(act, np.random.default_rng(0)) for act in acts]
    views = zip(
        np.broadcast_to(tripod.from_world, (90, 3, 3)),
        np.broadcast_to(tripod.place_m, (90, 3)),
        np.broadcast_to(tripod.focal_px, 90),
        strict=True,
    )
    images = (cv2.resize(room_view(*view), SIZE_PX) for view in views)
    boxes_px = np.stack([np.percentile(track.keypoints_px, [0, 100], axis=1) for track in tracks])
    shot_finder = ShotFinder()
    for frame, image in enumerate(images):
        shot_finder.add(
            [Sample(frame, frame / 30, picture_of(image))],
            [list(boxes_px[:, :, frame])],
        )
    shots = shot_finder.shots([], FRAMES / 30, Camera.of_picture(*SIZE_PX))
    return Pipeline(Settings()).build(
        Tracked(VideoInfo(*SIZE_PX, 30, FRAMES / 30), tracks, shots), {}
    )


def travels_m(scene):
    pelvises_m = (scene.of_person(person).keypoints_world[:, 0] for person in scene.person_ids)
    return sorted(np.linalg.norm(path_m - path_m[0], axis=-1).max() for path_m in pelvises_m)


@needs_shared
@pytest.mark.parametrize(("focal_px", "zoom"), [(800, 1), (1500, 1), (1000, 1.6)])
def test_a_followed_walker_travels_and_a_bystander_stays(walk, bystander, focal_px, zoom):
    pan_rad, focals_px = np.arctan2(walk.pelvis_m[:, 0], 5), focal_px * zoom ** (FRAMES / 89)
    tripod = Tripod(PLACE_M, 0.08 + 0.02 * np.sin(FRAMES / 9), pan_rad, 0, focals_px)
    scene = film_in_a_room(tripod, [walk, bystander])
    stayed_m, walked_m = travels_m(scene)
    assert stayed_m < 0.1
    assert walked_m == pytest.approx(np.ptp(walk.pelvis_m[:, 0]), rel=0.07)
    assert (scene.meta["shots"][0]["camera"], scene.meta["warnings"]) == ("turning", [])
    assert scene.meta["focal_source"] == "estimated"
    assert scene.meta["focal"] == pytest.approx(focal_px, rel=0.1)
    assert scene.columns.get("zoom", np.ones(1)).max() == pytest.approx(zoom, rel=0.03)


@needs_shared
@pytest.mark.parametrize(
    ("heading_rad", "least"),
    [
        (0, 0.8),
        (np.pi / 2, 0.5),
        pytest.param(np.pi / 2, 0.8, marks=not_met("steps in depth come out short")),
    ],
)
def test_a_camera_that_goes_along_is_reported_and_the_walk_keeps_its_length(
    walk, heading_rad, least
):
    act = walk.placed(heading_rad)
    scene = film_in_a_room(Tripod(PLACE_M + act.pelvis_m * (1, 0, 1), 0.08), [act])
    assert scene.meta["shots"][0]["camera"] == "travelling"
    assert scene.meta["people"][0]["path_doubt"] == "camera travels"
    assert "path of person 1 can't be trusted" in scene.meta["warnings"][0]
    assert least <= travels_m(scene)[0] / np.ptp(walk.pelvis_m[:, 0]) <= 1 / 0.8


@pytest.mark.parametrize("kind", ["turns", "slides"])
def test_a_pan_over_the_sample_changes_nobodys_path(sample_run, tmp_path, kind):
    def view(frame):
        if kind == "slides":
            return park()[frame][:, round(340 - 4 * (frame - 50)) :][:, :940]
        return turned_view(park()[frame], 0.3 - 0.004 * frame, 0.01, 900, (960, 720))[0]

    panned = vidlift.run(encode(tmp_path / "a.mp4", map(view, range(50, 120))))
    steady = vidlift.load(sample_run[1])
    assert panned.meta["shots"][0]["camera"] == "turning"
    np.testing.assert_allclose(
        travels_m(panned), travels_m(steady.rows(steady.frame >= 50)), atol=0.25
    )


@needs_shared
def test_a_real_pan_is_no_travel(detector_path):
    scene = vidlift.run(SHARED / "clips" / "office_walk_small.mp4")
    assert (scene.meta["shots"][0]["camera"], scene.meta["warnings"]) == ("turning", [])
    assert travels_m(scene)[0] > 2.5


@pytest.mark.parametrize("lefts_px", [[500], [200, 900]])
def test_things_that_move_before_a_plain_wall_move_no_camera(lefts_px):
    shot_finder = ShotFinder()
    for frame in range(30):
        image = np.full((720, 1280, 3), 200, np.uint8)
        image[:30] = image[520:560] = image[600:] = 40
        for left_px in lefts_px:
            image[300 - 4 * frame :, left_px:][:140, :140] = park()[0][540:680, 800:940]
        shot_finder.add([Sample(frame, frame / 30, picture_of(image))], [[]])
    (shot,) = shot_finder.shots([], FRAMES / 30, Camera.of_picture(*SIZE_PX))
    assert shot.movement == "unknown"


@given(st.floats(-0.2, 0.5), st.floats(-0.3, 0.3))
def test_upright_edges_tell_up(pitch_rad, roll_rad):
    tripod, image = Tripod(PLACE_M, pitch_rad, 0, roll_rad), np.zeros((720, 1280), np.uint8)
    for x_m in np.arange(-9, 9, 0.7):
        post_m = tripod.view(np.array([[(x_m, -2, -4), (x_m, 3, -4)]]))
        ends = (16 * tripod.to_px(post_m[..., :2] / post_m[..., 2:])[0]).astype(int).tolist()
        cv2.line(image, *ends, 255, 12, cv2.LINE_AA, 4)
    edges_px = find_edges(picture_of(np.dstack([image] * 3)), [])
    shot = Shot.fixed(FRAMES, Camera.of_picture(*SIZE_PX))
    shot = replace(shot, edges_px=edges_px, edges_s=np.zeros(len(edges_px)))
    rough = level_axes(Tripod(PLACE_M, pitch_rad - 0.15, 0, roll_rad + 0.1).from_world[:, 1])
    (along_x, along_z), _ = slopes_by_edges(shot, rough)
    assert mean_mm(np.array([-along_x, 1, -along_z]) @ rough, tripod.from_world[:, 1]) < 25


def atom(kind, *contents):
    return struct.pack(">I", 8 + sum(map(len, contents))) + kind + b"".join(contents)


def with_track_tag(path, kind, value):
    """As an iPhone has it: in the video track's own metadata, after another key."""
    names = [b"lens_model", b"focal_length.35mm_equivalent"]
    keys = [atom(b"mdta", b"com.apple.quicktime.camera." + name) for name in names]
    items = [
        atom(struct.pack(">I", number), atom(b"data", struct.pack(">II", kind, 0), value))
        for number, kind, value in ((1, 1, b"back camera"), (2, kind, value))
    ]
    handler = atom(b"hdlr", bytes(8), b"mdta", bytes(14))
    meta = atom(
        b"meta", handler, atom(b"keys", struct.pack(">II", 0, 2), *keys), atom(b"ilst", *items)
    )
    data = bytearray(path.read_bytes())
    movie = data.rindex(b"moov") - 4
    for start in (movie, data.index(b"trak", movie) - 4):
        (size,) = struct.unpack_from(">I", data, start)
        struct.pack_into(">I", data, start, size + len(meta))
    data[start + size : start + size] = meta
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(
    ("kind", "value", "focal_px"), [(1, b"27", 120), (21, b"\0\0\0\x48", 320), (1, b"0", None)]
)
def test_a_phones_focal_length_is_read(tmp_path, kind, value, focal_px):
    assert (
        Video(with_track_tag(pattern(tmp_path / "a.mov"), kind, value)).video_info().focal_px
        == focal_px
    )


def test_the_focal_length_is_given_or_tagged_or_assumed(detector_path, tmp_path):
    tag = "com.apple.quicktime.camera.focal_length.35mm_equivalent=54"
    tagged = pattern(tmp_path / "a.mp4", "-metadata", tag, "-movflags", "use_metadata_tags")
    runs = (
        vidlift.run(tagged, focal=99),
        vidlift.run(tagged, focal="27mm"),
        vidlift.run(tagged),
        vidlift.run(pattern(tmp_path / "b.mp4")),
    )
    found = [(scene.meta["focal"], scene.meta["focal_source"]) for scene in runs]
    assert found == [(99, "given"), (120, "given"), (240, "metadata"), (128, "assumed")]


def test_damaged_metadata_gives_no_error(tmp_path):
    path, rng = with_track_tag(pattern(tmp_path / "a.mov"), 1, b"27"), np.random.default_rng(0)
    whole, ratios = path.read_bytes(), set()
    for _ in range(300):
        data = np.frombuffer(whole, np.uint8).copy()
        data[rng.integers(whole.rindex(b"moov") - 4, len(data), 8)] = rng.choice([0, 1, 255], 8)
        path.write_bytes(data)
        ratios.add(focal_ratio(path, {}))
    assert ratios == {None, 0.75}
