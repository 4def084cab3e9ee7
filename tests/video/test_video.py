import cv2
import numpy as np
import pytest

from tests.support.helpers import SAMPLE, ffmpeg, pattern
from vidlift.core.errors import InputError
from vidlift.video.reader import Video


@pytest.mark.parametrize(
    "tag",
    [
        ["-display_rotation", 90],
        ["-display_rotation", 180],
        ["-display_rotation", 270],
        ["-display_hflip"],
        ["-display_rotation", 90, "-display_hflip"],
    ],
)
def test_frames_are_turned_as_ffmpeg_shows_them(tmp_path, tag):
    tagged = ffmpeg(*tag, "-i", pattern(tmp_path / "plain.mp4"), "-c", "copy", tmp_path / "tag.mov")
    shown = cv2.imread(str(ffmpeg("-i", tagged, "-frames:v", 1, tmp_path / "shown.png")))
    video = Video(tagged)
    assert (video.height_px, video.width_px, 3) == shown.shape
    assert np.abs(next(video.frames()).image().astype(int) - shown).mean() < 2


def test_a_title_that_is_not_utf_8_is_no_error(tmp_path):
    path = pattern(tmp_path / "a.avi", "-metadata", "title=cafe")
    path.write_bytes(path.read_bytes().replace(b"cafe", "café".encode("latin-1")))
    assert len(list(Video(path).frames())) == 10


def test_rough_decoding_gives_nearly_the_same_frames():
    exact, rough = (
        np.array([frame.image() for frame in Video(SAMPLE).frames((0, 0.3), rough=rough)], int)
        for rough in (False, True)
    )
    assert 0 < np.abs(exact - rough).mean() < 2


def test_wide_pixels_are_made_square(tmp_path):
    video = Video(pattern(tmp_path / "wide.mp4", "-vf", "setsar=3/2"))
    assert next(video.frames()).image().shape == (120, 240, 3)


def test_variable_rate_keeps_each_frames_time(tmp_path):
    options = ["-vf", "select='lt(n,30)+not(mod(n,3))'", "-fps_mode", "passthrough"]
    video = Video(pattern(tmp_path / "vfr.mp4", *options, seconds=2, rate=30))
    times_s = [frame.time_s for frame in video.frames()]
    np.testing.assert_allclose(times_s, np.r_[0:30, 30:60:3] / 30, atol=1e-4)
    assert video.video_info().warnings == ()


@pytest.mark.parametrize(
    "name", ["late.ts", "no_clock.h264", "reordered.avi", "a.flv", "a: b%d.MKV"]
)
def test_time_starts_at_zero_in_any_container(tmp_path, name):
    video = Video(pattern(tmp_path / name, "-c:v", "libx264", rate=25))
    np.testing.assert_allclose(
        [frame.time_s for frame in video.frames()], np.arange(25) / 25, atol=1e-4
    )
    assert video.video_info().warnings == ()


def test_a_span_counts_from_the_videos_start(tmp_path):
    frames = Video(pattern(tmp_path / "a.mp4")).frames((0.3, 0.6))
    assert [(frame.index, round(frame.time_s, 3)) for frame in frames] == [
        (3, 0.3),
        (4, 0.4),
        (5, 0.5),
    ]


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_cut_off_file_keeps_what_decodes_and_says_so(tmp_path, name):
    path = pattern(tmp_path / name, "-movflags", "+faststart", "-g", 5, seconds=10)
    path.write_bytes(path.read_bytes()[: int(0.7 * path.stat().st_size)])
    video = Video(path)
    count = len(list(video.frames()))
    assert 55 < count < 80
    assert (
        f"{count} frames were decoded, and it declares 100" in video.video_info().warnings[0].text
    )


def test_a_picture_over_the_limit_is_refused(tmp_path):
    wide = pattern(tmp_path / "a.mp4", "-vf", "setsar=100/1", size="1000x1000", rate=1)
    with pytest.raises(InputError, match="100000x1000 picture is over the limit"):
        Video(wide)


def test_sound_that_outlasts_the_picture_is_no_damage(tmp_path):
    video = Video(pattern(tmp_path / "a.mkv", "-f", "lavfi", "-i", "sine=d=5"))
    assert len(list(video.frames())) == 10
    assert video.video_info().warnings == ()


def test_sound_with_cover_art_is_no_video(tmp_path):
    cover = pattern(tmp_path / "cover.png", "-frames:v", 1)
    song = ["-f", "lavfi", "-i", "sine=d=1", "-i", cover, "-map", 0, "-map", 1, "-c:v", "png"]
    with pytest.raises(InputError, match="holds no video"):
        Video(ffmpeg(*song, "-disposition:v", "attached_pic", tmp_path / "song.m4a"))


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi", "a.ts"])
def test_a_few_frames_are_those_of_a_whole_pass(tmp_path, monkeypatch, name):
    monkeypatch.setattr("vidlift.video.reader.FRAMES_PER_SEEK", 1)
    varying = "-vf", "select='lt(n,10)+not(mod(n,3))'", "-fps_mode", "passthrough", "-g", 7
    video = Video(pattern(tmp_path / name, *varying, seconds=3, rate="30000/1001"))
    wanted = [frame for frame in video.frames() if frame.index in (0, 6, 7, 20, 35)]
    found = video.frames_at({frame.index: frame.time_s for frame in wanted})
    assert [frame.index for frame in found] == [0, 6, 7, 20, 35]
    np.testing.assert_array_equal(*([f.image() for f in frames] for frames in (found, wanted)))
