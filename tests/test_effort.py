"""The detector is spared where little happens, and nothing quick is lost for it."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from benchmarks.staging import Tripod, choose_acts
from tests.helpers import SAMPLE, ffmpeg, mean_mm, needs_shared
from tests.rehearsal import SHAPE_PX, Rehearsal, figure
from tests.scenes import encode, park
from vidlift.core.geometry import box_around
from vidlift.core.motion import Detection
from vidlift.core.quality import QUALITIES
from vidlift.core.skeleton import COCO, H36M
from vidlift.core.timeline import interpolate_cubic
from vidlift.stages.rations import CLOSE_UP_COST, WHOLE_PASS_PX
from vidlift.stages.sampling import average_mirrors

(WRIST,) = COCO.indices("left_wrist")
BODY_PX = 220
RATES = st.sampled_from([24, 25, 30])


def followed_px(rehearsal):
    """The one person's joints in every frame, as the lifter gets them."""
    (track,), times_s = rehearsal.tracks, rehearsal.times_s
    track = average_mirrors(track, times_s, rehearsal.shot.searched)
    return interpolate_cubic(times_s[track.frame], track.keypoints_px, times_s)


def waving(reach_px, fps, quality="balanced"):
    def people(frame):
        points_px = SHAPE_PX.copy()
        points_px[WRIST, 0] += reach_px[frame]
        return [figure((600, 300), points_px)]

    return Rehearsal(people, len(reach_px), fps, quality)


@pytest.mark.parametrize(("fps", "looks_per_s"), [(24, 12), (30, 10), (10, 10)])
def test_calm_movement_is_looked_at_about_ten_times_a_second(fps, looks_per_s):
    reach_px = 60 * np.sin(np.pi * np.arange(7 * fps) / fps)
    rehearsal = waving(reach_px, fps)
    crops = sum(look.close_up for look in rehearsal.looks)
    assert 7 * looks_per_s <= crops < 8.3 * looks_per_s
    assert len(rehearsal.looks) - crops == 2
    wrist_px = followed_px(rehearsal)[:, WRIST, 0] - 600 - SHAPE_PX[WRIST, 0]
    np.testing.assert_allclose(wrist_px, reach_px, atol=1)


@given(RATES, st.floats(1, 1.5), st.floats(0.25, 0.5), st.floats(0.25, 0.45))
def test_a_jab_out_of_stillness_keeps_its_reach_and_its_time(fps, start_s, duration_s, reach):
    phase = ((np.arange(3 * fps) / fps - start_s) / duration_s).clip(0, 1)
    reach_px = reach * BODY_PX * np.sin(np.pi * phase) ** 2
    wrist_px, unspared_px = (
        followed_px(waving(reach_px, fps, quality))[:, WRIST, 0] - 600 - SHAPE_PX[WRIST, 0]
        for quality in ("balanced", "best")
    )
    assert 0.94 * unspared_px.max() < wrist_px.max() < 1.03 * reach_px.max()
    assert abs(wrist_px.argmax() - reach_px.argmax()) <= 1


@pytest.mark.parametrize(("fps", "rate_hz"), [(24, 3), (24, 5), (25, 4), (30, 3), (30, 4), (30, 6)])
@pytest.mark.parametrize("phase_rad", [0, 1, 2])
def test_a_quick_shake_is_followed_in_every_frame(fps, rate_hz, phase_rad):
    """At just half the rate of the looks it can hide between them, as the docs say."""
    reach_px = 0.12 * BODY_PX * np.sin(2 * np.pi * rate_hz * np.arange(2 * fps) / fps + phase_rad)
    (track,) = waving(reach_px, fps).tracks
    assert len(track.frame) > 0.9 * len(reach_px)


@needs_shared
@pytest.mark.parametrize("kind", ["run", "jump"])
def test_captured_sport_loses_nothing_to_skipped_frames(unseen_subject, kind):
    acts = choose_acts(unseen_subject, kind, 4)
    assert acts
    for act in acts:
        true_px = Tripod(np.array([0, 1.2, 5])).film(act.placed(0)).keypoints_px

        def people(frame, true_px=true_px):
            low_px, high_px = box_around(true_px[frame])
            half_axes_px = np.diag(high_px - low_px) / 2
            return [
                Detection((low_px + high_px) / 2, half_axes_px, 0.9, true_px[frame], np.ones(17))
            ]

        misses_px = np.linalg.norm(followed_px(Rehearsal(people, len(true_px))) - true_px, axis=-1)
        px_per_mm = 1024 / 5000
        assert misses_px.mean() < 4 * px_per_mm
        assert np.percentile(misses_px, 99) < 30 * px_per_mm


def test_a_real_jump_at_double_speed_is_as_when_every_frame_is_searched(
    detector_path, tmp_path, monkeypatch
):
    quick = ["-vf", "crop=480:400:200:0,setpts=PTS/2", "-r", 30, "-crf", 12]
    clip = ffmpeg("-i", SAMPLE, *quick, tmp_path / "a.mp4")
    spared_m = vidlift.run(clip).keypoints_3d
    monkeypatch.setitem(QUALITIES, "balanced", replace(QUALITIES["balanced"], tolerance=0))
    full_m = vidlift.run(clip).keypoints_3d
    assert mean_mm(spared_m, full_m) < 10
    spared_step_m, full_step_m = (
        np.linalg.norm(np.diff(poses_m[:, H36M.pair("wrist")], axis=0), axis=-1).max()
        for poses_m in (spared_m, full_m)
    )
    assert spared_step_m == pytest.approx(full_step_m, rel=0.1)


def test_an_empty_room_that_keeps_still_is_seldom_scanned():
    turned = [bool(look.turn_rad) for look in Rehearsal(lambda frame: [], 600).looks]
    assert (turned.count(False), turned.count(True)) == (6, 3)


@given(st.integers(31, 45), st.sampled_from([8, 255]))
def test_somebody_who_dashes_through_a_still_picture_is_found(first, brightness):
    def people(frame):
        return [figure((100 + 45 * (frame - first), 300))] * (0 <= frame - first < 18)

    (track,) = Rehearsal(people, 90, brightness=brightness).tracks
    assert track.frame[[0, -1]].tolist() == [first, first + 17]


@pytest.mark.parametrize(("columns", "rows"), [(3, 1), (6, 2), (10, 3), (14, 4)])
def test_a_restless_crowd_takes_less_of_the_network_than_whole_frames(columns, rows):
    size = min(3 / rows, 14 / columns, 1.5)
    places_px = np.mgrid[0.5:columns, 0.5:rows].reshape(2, -1).T * (1280 / columns, 720 / rows)
    points_px = np.tile(SHAPE_PX, (60, 1, 1))
    points_px[:, WRIST, 1] += 40 * np.sin(np.arange(60))
    rehearsal = Rehearsal(lambda n: [figure(px, points_px[n], size=size) for px in places_px], 60)
    assert [track.frame[[0, -1]].tolist() for track in rehearsal.tracks] == [[0, 59]] * len(
        places_px
    )
    area_px = sum(
        look.area_px * (CLOSE_UP_COST if look.close_up else 1) for look in rehearsal.looks
    )
    assert area_px < 60 * WHOLE_PASS_PX


def test_a_real_crowd_has_the_poses_that_each_has_alone(detector_path, tmp_path):
    cells = [park()[frame][20:380, 300:620] for frame in range(20)]
    alone = vidlift.run(encode(tmp_path / "one.mp4", cells))
    crowd = vidlift.run(encode(tmp_path / "all.mp4", (np.tile(cell, (2, 6, 1)) for cell in cells)))
    assert len(crowd.person_ids) == 12
    cell_px = np.array([320, 360])
    misses_px = [
        person.keypoints_2d - person.keypoints_2d[0, 0] // cell_px * cell_px - alone.keypoints_2d
        for person in map(crowd.of_person, crowd.person_ids)
    ]
    assert np.linalg.norm(misses_px, axis=-1).mean() < 0.03 * cell_px[1]
