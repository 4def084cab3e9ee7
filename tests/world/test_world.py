"""One world: captured movement through known cameras, and the sample."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.helpers import (
    ROOT,
    SAMPLE_KEYPOINTS,
    mean_mm,
    needs_shared,
    not_met,
    sample_keypoints,
    save_keypoints,
)
from tests.support.staging import SIZE_PX, Act, Tripod, choose_acts
from tests.support.worlds import lift_tracks, measure_world
from vidlift.core.geometry import nearest_rotation
from vidlift.core.inputs import Detections, VideoInfo
from vidlift.core.settings import Settings
from vidlift.core.skeleton import BODY, COCO
from vidlift.keypoints.file import KeypointFile
from vidlift.pipeline import Pipeline
from vidlift.training.datasets.body import MOCAP_BODY
from vidlift.training.datasets.mocap import MOCAP_FPS
from vidlift.world import least_squares as chain
from vidlift.world.feet import reach_for

ANKLES, HEAD = BODY.pair("ankle"), BODY.names.index("head")
TRIPOD = Tripod(np.array([0, 1.5, 6]), pitch_rad=0.1)


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(Settings())


@pytest.fixture(scope="module")
def walk(unseen_subject):
    return choose_acts(unseen_subject, "walk", 1)[0]


def filmed(pipeline, *acts, tripod=TRIPOD):
    rng = np.random.default_rng(0)
    return lift_tracks(pipeline, [tripod.film(act, rng) for act in acts])


def lower_ankle_m(points_m):
    return points_m[:, ANKLES, 1].min(1)


def bones_m(points_m):
    return np.linalg.norm(
        points_m - points_m[..., np.maximum(BODY.parents, 0), :], axis=-1
    ).reshape(-1, len(BODY))


@needs_shared
def test_walks_have_true_paths_and_planted_feet(pipeline, unseen_subject):
    figures = measure_world(pipeline, unseen_subject, "walk", 12)
    assert figures["Path, mm"] < 60
    assert figures["Up, degrees"] < 3
    assert figures["Lower ankle's height, mm"] < 20
    assert figures["Ankle's slide, mm/s"] < 30
    assert figures["Sole's slide, mm/s"] < 50
    assert figures["Feet right, %"] > 90


@needs_shared
@pytest.mark.parametrize("take", [0, 1])
def test_a_jump_leaves_the_floor_and_lands_on_it(pipeline, unseen_subject, take, request):
    act = choose_acts(unseen_subject, "jump", 3)[take]  # This subject has two.
    scene = filmed(pipeline, act.placed(0.7))
    height_m, true_m = lower_ankle_m(scene.keypoints_world), lower_ankle_m(act.world_m)
    assert not scene.foot_down[true_m.argmax()].any()
    np.testing.assert_allclose(height_m[[0, -1]], true_m[[0, -1]], atol=0.04)
    if take == 1:
        assert height_m.max() == pytest.approx(true_m.max(), abs=0.2)
        request.applymarker(not_met("a long jump away from the camera is 17 cm too high"))
    assert height_m.max() == pytest.approx(true_m.max(), abs=0.07)
    np.testing.assert_allclose(height_m[[0, -1]], 0.08, atol=0.05)


@needs_shared
@pytest.mark.parametrize("focal_px", [750, 1024, 1400])
def test_somebody_who_walks_to_the_camera_neither_grows_nor_leaves_the_floor(
    pipeline, walk, focal_px, request
):
    scene = filmed(pipeline, walk.placed(-np.pi / 2), tripod=replace(TRIPOD, focal_px=focal_px))
    world_m = scene.keypoints_world
    assert world_m[-1, 0, 2] - world_m[0, 0, 2] > 2
    assert np.abs(lower_ankle_m(world_m) - 0.09).max() < 0.07
    assert scene.meta["warnings"] == []
    change_m = abs(world_m[:30, HEAD, 1].mean() - world_m[-30:, HEAD, 1].mean())
    assert change_m < 0.06
    request.applymarker(not_met("the head sinks by 41 to 55 mm"))
    assert change_m < 0.04


@pytest.fixture(scope="module")
def adult_and_child(pipeline, walk):
    return filmed(pipeline, walk.placed(0, z_m=1), walk.placed(np.pi, z_m=0, scale=0.7))


@needs_shared
@pytest.mark.parametrize(("person", "scale"), [(1, 1), (2, 0.7)])
def test_planted_ankles_are_within_2_cm_of_their_true_height(adult_and_child, walk, person, scale):
    world_m = adult_and_child.of_person(person).keypoints_world
    true_m = scale * np.median(lower_ankle_m(walk.world_m))
    assert np.median(lower_ankle_m(world_m)) == pytest.approx(true_m, abs=0.02)


@needs_shared
def test_two_who_cross_at_different_depths_share_a_floor_and_keep_their_sizes(adult_and_child):
    scene = adult_and_child
    first, second = (scene.of_person(person).keypoints_world for person in (1, 2))
    for world_m in (first, second):
        assert np.median(lower_ankle_m(world_m)) == pytest.approx(0.07, abs=0.025)
    assert (first - second)[:, 0, 2].mean() == pytest.approx(1, abs=0.35)
    tall, short = scene.meta["people"]
    assert (tall["height_source"], short["height_source"]) == ("assumed", "floor")
    assert short["height"] / tall["height"] == pytest.approx(0.7, abs=0.06)


@needs_shared
@pytest.mark.parametrize(
    "who", ["adults", pytest.param("child", marks=not_met("the child is 13 cm short"))]
)
def test_a_child_in_front_makes_no_giants_of_the_adults(pipeline, walk, who):
    child, adults = (
        walk.placed(0, z_m=2, scale=0.7),
        [walk.placed(np.pi, z_m=z) for z in (-1, -0.3)],
    )
    heights_m = [person["height"] for person in filmed(pipeline, child, *adults).meta["people"]]
    errors_m = np.abs(np.subtract(heights_m, [1.2, 1.7, 1.7]))
    assert (errors_m[:1] if who == "child" else errors_m[1:]).max() <= 0.12


@needs_shared
@pytest.mark.parametrize(("slope", "stairs"), [(0.3, False), (0.27, True), (-0.27, True)])
def test_a_slope_or_a_staircase_keeps_its_height(pipeline, walk, slope, stairs):
    act = walk.placed(0).climbing(slope, stairs=stairs)
    height_m = lower_ankle_m(filmed(pipeline, act).keypoints_world)
    assert height_m.min() < 0.15
    assert np.ptp(height_m) == pytest.approx(np.ptp(lower_ankle_m(act.world_m)), rel=0.15)


@needs_shared
@pytest.mark.parametrize(
    "least", [0.65, pytest.param(0.85, marks=not_met("up leans with the hill"))]
)
def test_a_slope_is_not_taken_for_the_floor_when_the_legs_cannot_be_fitted(pipeline, walk, least):
    """The body is sheared onto the slope, so its legs stretch and shrink by a tenth."""
    act, feet = walk.placed(0), MOCAP_BODY.pair("ankle", "heel", "toe")
    points_m = act.points_m + 0.3 * act.pelvis_m[:, None, :1] * (0, 1, 0)
    points_m[:, feet, 1] = act.points_m[:, feet, 1] + 0.3 * act.points_m[:, feet, 0]
    act = Act(points_m, act.contacts)
    height_m = lower_ankle_m(filmed(pipeline, act).keypoints_world)
    assert np.ptp(height_m) > least * np.ptp(lower_ankle_m(act.world_m))


@needs_shared
@not_met("the lifter's up leans with the hill, so a quarter of its height is lost")
@pytest.mark.parametrize("kind", ["slope", "stairs"])
def test_a_hill_keeps_its_height_from_any_side(pipeline, unseen_subject, kind):
    assert measure_world(pipeline, unseen_subject, kind, 12)["Height kept, %"] > 85


def on_a_treadmill(act):
    return Act(act.points_m - act.pelvis_m[:, None] * (1, 0, 1), act.contacts)


def path_warnings(scene):
    return [person["path_doubt"] for person in scene.meta["people"]]


@needs_shared
@pytest.mark.parametrize("heading_deg", [0, 45, 90, 270])
def test_a_treadmill_goes_nowhere_and_is_warned_of(pipeline, walk, heading_deg):
    scene = filmed(pipeline, on_a_treadmill(walk.placed(np.radians(heading_deg))))
    across_m, _, depth_m = np.ptp(scene.keypoints_world[:, 0], axis=0)
    assert across_m < 0.15
    assert depth_m < 0.4
    assert scene.foot_down.any(1).mean() > 0.8
    assert path_warnings(scene) == ["feet glide"]
    assert "treadmill" in scene.meta["warnings"][0]


@needs_shared
@pytest.mark.parametrize("heading_deg", [0, 45, 90, 270])
def test_a_skater_keeps_their_path_and_is_warned_of(pipeline, walk, heading_deg):
    heading_rad = np.radians(heading_deg)
    strides_m = on_a_treadmill(walk.placed(heading_rad)).points_m
    stance_m = strides_m[walk.contacts[..., 0].all(1).argmax()]
    way_m = 2 * (walk.times_s - 1.5)[:, None, None] * (np.cos(heading_rad), 0, -np.sin(heading_rad))
    tripod = Tripod(np.array([0, 1.5, 9]), pitch_rad=0.05)
    scene = filmed(pipeline, Act(stance_m + way_m, walk.contacts), tripod=tripod)
    assert path_warnings(scene) == ["feet glide"]
    pelvis_m = scene.keypoints_world[:, 0]
    assert np.linalg.norm(pelvis_m[-1] - pelvis_m[0]) == pytest.approx(6, rel=0.2)


@needs_shared
@pytest.mark.parametrize(
    ("tripod", "rows", "noise_px"),
    [
        pytest.param(TRIPOD, slice(0, 10, 1), 0, id="a third of a second"),
        pytest.param(
            Tripod(np.array([0, 1.5, 20]), 0.03, focal_px=3500),
            slice(0, None, 1),
            0,
            id="a long lens",
        ),
        pytest.param(
            Tripod(np.array([0, 8, 40]), 0.18, focal_px=1600),
            slice(0, None, 3),
            1.5,
            id="small, at 10 fps",
        ),
    ],
)
def test_no_walk_is_taken_for_a_glide(pipeline, unseen_subject, tripod, rows, noise_px):
    rng, warnings = np.random.default_rng(0), []
    for eighth, act in enumerate(choose_acts(unseen_subject, "walk", 8)):
        track = tripod.film(act.placed(eighth * np.pi / 4), rng).rows(rows)
        points_px = rng.normal(track.keypoints_px, noise_px)
        found = Detections(
            frames := np.arange(len(points_px)),
            np.float32(np.dstack([points_px, track.confidence])),
            len(frames),
        )
        fps = MOCAP_FPS / rows.step
        video_info = VideoInfo(*SIZE_PX, fps, frames / fps)
        warnings += path_warnings(
            pipeline.run(KeypointFile(SAMPLE_KEYPOINTS, "", video_info, found))
        )
    assert warnings == [None] * 8


def test_the_samples_walker_glides_only_when_held_in_place(sample_run, tmp_path):
    walker = vidlift.load(sample_run[1], people="2")
    keypoints = np.zeros((len(walker.frame), len(COCO), 3))
    for joint, name in enumerate(COCO.names):
        own = BODY.names.index(name if name in BODY.names else "nose")
        keypoints[:, joint] = np.c_[walker.keypoints_2d[:, own], walker.confidence[:, own]]

    def warnings(keypoints):
        return path_warnings(vidlift.lift(save_keypoints(tmp_path / "a.npz", keypoints)))

    for start in range(0, len(keypoints) - 15, 15):
        assert warnings(keypoints[start : start + 15]) == [None]
    keypoints[..., 0] += 640 - walker.keypoints_2d[:, :1, 0]
    assert warnings(keypoints) == ["feet glide"]


def test_the_walker_is_on_the_lawn_and_the_jumper_on_the_roof(sample_run):
    scene = vidlift.load(sample_run[1])
    jumper, walker = sorted(map(scene.of_person, scene.person_ids), key=lambda p: p.frame[0])
    assert np.abs(lower_ankle_m(walker.keypoints_world) - 0.08).max() < 0.07
    assert 1.7 < np.median(lower_ankle_m(jumper.keypoints_world)) < 2.4
    assert sorted(person["stands_on"] for person in scene.meta["people"]) == ["floor", "raised"]
    assert (walker.foot_down.mean(0) > 0.4).all()
    assert (walker.foot_down.mean(0) < 0.75).all()
    assert "1024 px, assumed" in sample_run[0].stderr


def test_the_world_is_the_cameras_pose_rotated_and_not_mirrored(sample_run):
    scene = vidlift.load(sample_run[1])
    from_pelvis_m = scene.keypoints_world - scene.keypoints_world[:, :1]
    rotation = nearest_rotation((scene.keypoints_3d.mT @ from_pelvis_m).sum(0))
    assert mean_mm(scene.keypoints_3d @ rotation, from_pelvis_m) < 0.01
    (shot,) = scene.meta["shots"]
    np.testing.assert_allclose(rotation[:, 1], shot["up"], atol=1e-3)
    assert (
        mean_mm(scene.root @ rotation + shot["camera_position"], scene.keypoints_world[:, 0]) < 60
    )


def test_bones_keep_their_lengths_in_every_output_and_across_an_absence(tmp_path):
    keypoints = sample_keypoints()
    keypoints[40:80] = 0
    scene = vidlift.lift(save_keypoints(tmp_path / "a.npz", keypoints), hypotheses=True)
    outputs = scene.keypoints_3d, scene.keypoints_world, scene.hypotheses
    lengths_m = np.concatenate([*map(bones_m, outputs)])
    assert np.ptp(lengths_m, axis=0).max() < 1e-5
    np.testing.assert_allclose(lengths_m[0], lengths_m[0, BODY.mirror], atol=1e-5)


def test_a_height_sets_the_scale_and_the_result_says_so():
    plain, tall = vidlift.lift(SAMPLE_KEYPOINTS), vidlift.lift(SAMPLE_KEYPOINTS, height=2)
    (assumed,), (given,) = plain.meta["people"], tall.meta["people"]
    assert (assumed["height_source"], given["height_source"]) == ("assumed", "given")
    assert given["height"] == 2
    scale = 2 / assumed["height"]
    assert mean_mm(tall.keypoints_3d, scale * plain.keypoints_3d) < 5
    np.testing.assert_allclose(tall.root[:, 2], scale * plain.root[:, 2], rtol=0.01)
    standing = tall.foot_down.all(1)
    assert np.percentile(tall.keypoints_world[standing, HEAD, 1], 75) == pytest.approx(2, abs=0.08)
    assert tall.uncertainty[:, ANKLES].mean() < 0.95 * scale * plain.uncertainty[:, ANKLES].mean()


def test_without_feet_a_person_stands_at_an_assumed_height(tmp_path):
    keypoints = sample_keypoints()[60:]
    keypoints[:, COCO.pair("hip", "knee", "ankle"), 2] = 0.05
    scene = vidlift.lift(save_keypoints(tmp_path / "a.npz", keypoints))
    assert scene.meta["shots"][0]["floor"] == scene.meta["people"][0]["stands_on"] == "assumed"
    assert "height above the floor is assumed" in scene.meta["warnings"][1]
    assert not scene.foot_down.any()
    head_m = scene.keypoints_world[:, HEAD]
    assert 1.45 < head_m[:, 1].min() < head_m[:, 1].max() < 1.85
    assert np.abs(head_m - scene.keypoints_world[:, 0])[:, ::2].mean() < 0.12


def test_a_lifter_without_footing_borrows_it():
    lifter = ROOT / "tests" / "released" / "lifter-2.safetensors"
    scene, plain = vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter), vidlift.lift(SAMPLE_KEYPOINTS)
    assert scene.meta["models"]["footing"] == plain.meta["models"]["lifter"]
    assert np.isfinite(scene.keypoints_world).all()
    assert scene.foot_down.any()


@given(st.integers(0, 2**32 - 1), st.integers(1, 40), st.sampled_from([0.5, 6, 30, 240]))
def test_any_keypoints_give_a_finite_world_above_its_floor(pipeline, seed, frames, fps):
    rng, rows, shape = np.random.default_rng(seed), np.arange(frames), (frames, len(COCO))
    points_px = 300 + rng.normal(size=(*shape, 2)) * rng.choice([0, 1, 100])
    found = Detections(rows, np.float32(np.dstack([points_px, rng.random(shape)])), frames)
    video_info = VideoInfo(600, 600, fps, rows / fps)
    scene = pipeline.run(KeypointFile(SAMPLE_KEYPOINTS, "", video_info, found))
    assert len(scene.frame) == frames * points_px.std().astype(bool)  # A dot is nobody.
    assert all(np.isfinite(column).all() for column in scene.columns.values())
    assert scene.keypoints_world[..., 1].min(initial=1) > 0


@given(st.integers(0, 2**32 - 1), st.sampled_from([1, 2, 3, 30, 95]))
def test_a_chain_is_solved_as_plain_least_squares_does(seed, frames):
    rng, terms, rows, targets = np.random.default_rng(seed), [], [], []
    for order in range(3):
        select, count = np.eye(2) + 0.2 * rng.normal(size=(2, 2)), max(frames - order, 0)
        target, weights = rng.normal(size=(count, 2)), rng.uniform(0.5, 2, count)
        terms.append(chain.Term(select, order, target, weights[:, None, None] ** 2 * np.eye(2)))
        rows.append(np.kron(weights[:, None] * np.diff(np.eye(frames), order, axis=0), select))
        targets.append((weights[:, None] * target).ravel())
    expected = np.linalg.lstsq(np.vstack(rows), np.hstack(targets))[0]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chain, "PART_FRAMES", 40)
        patch.setattr(chain, "OVERLAP_FRAMES", 40)
        np.testing.assert_allclose(chain.solve(terms, frames).ravel(), expected, atol=0.02)


@given(st.integers(0, 2**32 - 1))
def test_a_leg_reaches_without_stretching(seed):
    rng = np.random.default_rng(seed)
    poses_m, wanted_m = rng.normal(0, 0.3, (4, len(BODY), 3)), rng.normal(0, 0.5, (4, 2, 3))
    np.testing.assert_allclose(reach_for(poses_m, poses_m[:, ANKLES]), poses_m, atol=1e-4)
    moved_m = reach_for(poses_m, wanted_m)
    np.testing.assert_allclose(bones_m(moved_m), bones_m(poses_m), atol=1e-6)
    assert mean_mm(moved_m[:, ANKLES], wanted_m) < mean_mm(poses_m[:, ANKLES], wanted_m)
