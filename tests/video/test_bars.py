"""Black bars are no part of the picture, and darkness is no bar."""

import numpy as np
import pytest

import vidlift
from tests.support.helpers import SAMPLE, SHARED, ffmpeg, mean_mm, needs_shared
from vidlift.core.settings import Settings
from vidlift.evaluation.metrics import align
from vidlift.shots.finder import find_edges
from vidlift.video.images import open_video

PORTRAIT = "scale=640:360,crop=180:320:130:20"
PILLARBOX = f"{PORTRAIT},pad=568:320:194:0"


def filtered(path, filters, *options):
    return ffmpeg("-i", SAMPLE, "-t", 1, "-an", "-vf", filters, *options, path)


def camera_of(path, fps=None, **settings):
    video = open_video(path, fps)
    assert list(video.frames())
    return video.video_info().camera(Settings(**settings))


@pytest.mark.parametrize(
    ("filters", "box_px"),
    [
        (PILLARBOX, (194, 0, 374, 320)),
        ("scale=320:180,pad=320:568:0:194", (0, 194, 320, 374)),
        ("scale=320:180,pad=480:360:80:90", (80, 90, 400, 270)),
        (f"{PORTRAIT},pad=568:320:0:0", (0, 0, 180, 320)),
        (f"{PILLARBOX},fade=in:d=0.7", (194, 0, 374, 320)),
        (f"{PORTRAIT},lutyuv=y=16+val/8,pad=568:320:194:0", (194, 0, 374, 320)),
        (f"{PILLARBOX}:color=0x101010", (194, 0, 374, 320)),
        (f"{PILLARBOX},drawbox=20:20:70:40:white:fill", (194, 0, 374, 320)),
        (f"{PILLARBOX},drawbox=194:0:6:200:0x0c0c0c:fill", (194, 0, 374, 320)),
        (f"{PILLARBOX},scale=284:320,setsar=2", (194, 0, 374, 320)),
        (f"{PILLARBOX},format=yuv420p10le", (194, 0, 374, 320)),
    ],
    ids="pillarbox letterbox both one-sided fade dim grey logo doorpost wide-pixels 10-bit".split(),  # noqa: SIM905
)
def test_the_focal_length_is_that_of_the_picture_between_the_bars(tmp_path, filters, box_px):
    camera = camera_of(filtered(tmp_path / "a.mp4", filters, "-crf", 28))
    assert camera.picture_px == pytest.approx(box_px, abs=2)
    assert camera.focal_px == pytest.approx(0.8 * 320, abs=2)


@pytest.mark.parametrize(
    "filters",
    [
        "null",
        "fade=in:d=0.7",
        "lutyuv=y=16:u=128:v=128",
        "lutyuv=y=16+val/16",
        "eq=brightness=-0.5",
        "vignette=PI/2,eq=brightness=-0.2",
        "geq=lum='16+(lum(X,Y)-16)*max(0,1-abs(X-160)/90)':cb=128:cr=128",
        "geq=lum='if(lt(hypot(X-160,Y-90),85),lum(X,Y),16)':cb=128:cr=128",
        "drawbox=0:0:320:60:black:fill,drawbox=150:30:14:100:white:fill",
        "drawbox=0:0:80:180:black:fill:enable='lt(t,0.4)'",
    ],
    ids="plain fade black dim crushed vignette falloff spotlight night-sky wipe".split(),  # noqa: SIM905
)
def test_darkness_is_no_bar(tmp_path, filters):
    camera = camera_of(filtered(tmp_path / "a.mp4", f"scale=320:180,{filters}"))
    assert (camera.picture_px, camera.focal_px) == (None, 0.8 * 320)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_bars_turn_with_the_picture(tmp_path, degrees):
    stored = filtered(tmp_path / "a.mp4", f"{PORTRAIT},pad=568:320:40:0")
    tagged = ffmpeg("-display_rotation", degrees, "-i", stored, "-c", "copy", tmp_path / "b.mp4")
    shown = ffmpeg("-i", tagged, tmp_path / "c.mp4")
    assert camera_of(tagged).picture_px == camera_of(shown).picture_px is not None


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_the_backgrounds_edges_are_those_of_the_picture_between_the_bars(tmp_path, degrees):
    def picture_and_edges(filters):
        stored = filtered(tmp_path / "a.mp4", filters, "-frames:v", 1, "-crf", 0)
        tagged = ffmpeg(
            "-display_rotation", degrees, "-i", stored, "-c", "copy", tmp_path / "b.mp4"
        )
        picture = next(open_video(tagged).frames()).picture()
        return camera_of(tagged).corners_px[0], find_edges(picture, [])

    _, plain_px = picture_and_edges(PORTRAIT)
    corner_px, padded_px = picture_and_edges(f"{PORTRAIT},pad=800:400:100:20")
    assert len(plain_px) > 20
    np.testing.assert_allclose(padded_px - corner_px, plain_px, atol=0.01)


def test_a_mask_hides_joints_but_leaves_the_lens_as_it_is(tmp_path):
    camera = camera_of(
        filtered(tmp_path / "a.mp4", "scale=640:360,crop=250:216:154:64,pad=640:360:154:64")
    )
    assert camera.picture_px == (154, 64, 404, 280)
    assert (camera.focal_px, *camera.centre_px) == (0.8 * 640, 320, 180)


def test_images_have_bars_too(tmp_path):
    filtered(tmp_path / "%d.png", PILLARBOX, "-frames:v", 2)
    assert camera_of(tmp_path, 30).picture_px == (194, 0, 374, 320)


def test_millimetres_are_of_the_picture_and_a_joint_under_a_bar_is_outside_it(tmp_path):
    tag = "com.apple.quicktime.camera.focal_length.35mm_equivalent=27"
    path = filtered(
        tmp_path / "a.mp4", PILLARBOX, "-metadata", tag, "-movflags", "use_metadata_tags"
    )
    assert (camera_of(path).focal_px, camera_of(path, focal="54mm").focal_px) == (240, 480)
    points_px = np.array([[190, 99], [200, 99], [370, 99], [380, 99]])
    assert camera_of(path).shows(points_px).tolist() == [False, True, True, False]


@pytest.fixture(scope="module", params=[0, 440], ids=["one-sided", "centred"])
def plain_and_padded(request, jumper, tmp_path_factory):
    folder = tmp_path_factory.mktemp("padded")
    plain = ffmpeg("-i", jumper, "-vf", "crop=400:400", "-crf", 12, folder / "a.mp4")
    padding = f"pad=1280:400:{request.param}:0"
    padded = ffmpeg("-i", plain, "-vf", padding, "-crf", 12, folder / "b.mp4")
    return vidlift.run(plain), vidlift.run(padded)


def test_padding_changes_neither_the_pose_nor_the_distance(plain_and_padded):
    plain, padded = plain_and_padded
    assert padded.meta["focal"] == plain.meta["focal"]
    assert mean_mm(align(padded.keypoints_3d, plain.keypoints_3d), plain.keypoints_3d) < 15
    np.testing.assert_allclose(padded.root.mean(0), plain.root.mean(0), atol=0.1)


def test_padding_does_not_change_the_lean(plain_and_padded):
    plain, padded = plain_and_padded
    assert mean_mm(padded.keypoints_3d, plain.keypoints_3d) < 25


def test_nor_does_encoding_the_clip_again(jumper, tmp_path):
    """Its few upright edges agree on no one vanishing point, so noise must not choose one."""
    first, *others = (
        vidlift.run(ffmpeg("-i", jumper, "-vf", "crop=400:400", "-crf", crf, tmp_path / "a.mp4"))
        for crf in (12, 10, 14, 17)
    )
    assert max(mean_mm(other.keypoints_3d, first.keypoints_3d) for other in others) < 25


@needs_shared
def test_real_video_has_bars_only_where_it_was_padded():
    padded = camera_of(SHARED / "failing" / "pillarbox.mp4")
    left, top, right, bottom = padded.picture_px
    assert (right - left) / (bottom - top) == pytest.approx(720 / 1280, abs=0.01)
    assert padded.focal_px == 0.8 * padded.height_px
    assert camera_of(SHARED / "views" / "hop" / "cam1.mp4").focal_px == 0.8 * 1920  # It is masked.
    for name in ("nasa_cuts_dark.mp4", "seated_closeup_6fps.mp4", "office_walk_small.mp4"):
        assert camera_of(SHARED / "clips" / name).picture_px is None
