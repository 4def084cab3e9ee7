"""Slow motion, and the ordinary Android video that can look like it."""

import numpy as np
import pytest

from tests.support.helpers import ffmpeg, pattern
from vidlift.video.reader import Video

SOUND = "-f", "lavfi", "-i", "sine=d=6:r=8000"


def android(path, captured_fps, kept="1", *inputs, rate=30):
    """Six seconds of the frames that the expression keeps. Gives it and their numbers."""
    tag = "-movflags", "use_metadata_tags", "-metadata", f"com.android.capture.fps={captured_fps}"
    dropping = "-vf", f"select='{kept}'", "-fps_mode", "passthrough"
    pattern(path, *inputs, *dropping, *tag, size="64x48", seconds=6, rate=rate)
    plain = ffmpeg("-i", path, "-c", "copy", "-map_metadata", -1, path.with_stem("plain"))
    return path, np.rint(rate * times_s(Video(plain)))


def times_s(video):
    return np.array([frame.time_s for frame in video.frames()])


@pytest.mark.parametrize("rate", [30, 60, 120])
@pytest.mark.parametrize(
    "kept", ["lt(n,40)+not(mod(n,2))", "gt(t,5)+not(mod(n,3))", "not(n)+lt(random(0),0.5)"]
)
def test_frames_dropped_in_dim_light_keep_their_times(tmp_path, rate, kept):
    path, numbers = android(tmp_path / "a.mp4", rate, kept, *SOUND, rate=rate)
    for video in (Video(path), Video(path, fps=rate)):
        np.testing.assert_allclose(times_s(video), numbers / rate, atol=1e-4)
        assert numbers[-1] / rate > 5.8
        assert video.sound
        assert video.video_info().warnings == ()


@pytest.mark.parametrize(
    ("captured", "rate", "sound"), [(30, 15, ()), (30, 17, ()), (30, 8, SOUND), (60, 30, SOUND)]
)
def test_a_clip_that_is_dim_throughout_is_real_time_and_names_the_option(
    tmp_path, captured, rate, sound
):
    path, numbers = android(tmp_path / "a.mp4", captured, "1", *sound, rate=rate)
    np.testing.assert_allclose(times_s(video := Video(path)), numbers / rate, atol=1e-4)
    assert f"give --fps {captured}" in video.video_info().warnings[0].text
    np.testing.assert_allclose(times_s(Video(path, captured)), numbers / captured, atol=1e-4)


@pytest.mark.parametrize("captured", [90, 120, 240])
@pytest.mark.parametrize("kept", ["1", "mod(n+1,5)"])
def test_slow_motion_is_real_time_with_or_without_dropped_frames(tmp_path, captured, kept):
    path, numbers = android(tmp_path / "a.mp4", captured, kept, *SOUND)
    for video in (Video(path), Video(path, captured)):
        np.testing.assert_allclose(times_s(video), numbers / captured, atol=1e-4)
        assert (video.fps, video.sound) == (captured, None)
