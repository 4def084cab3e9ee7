"""Videos as they really come."""

import http.server
import shutil
import subprocess
import threading

import imageio_ffmpeg
import numpy as np
import pytest

import vidlift
from tests.support.awkward import FINE, MAKERS, NEED_THE_RATE
from tests.support.helpers import SAMPLE, cli, decode, ffmpeg, mean_mm, pattern
from vidlift.core.errors import InputError
from vidlift.evaluation.metrics import align
from vidlift.video.images import open_video
from vidlift.video.reader import Video

pytestmark = pytest.mark.usefixtures("detector_path")

PLAY = """async video => {
    video.muted = true;
    await video.play();
    return [video.videoWidth, video.duration];
}"""


@pytest.fixture(scope="module")
def clean(detector_path, tmp_path_factory):
    """A second of the jumper, and its result."""
    path = tmp_path_factory.mktemp("clean") / "clean.mp4"
    ffmpeg("-i", SAMPLE, "-t", 1, "-vf", "crop=480:400:200:0", "-an", *FINE, path)
    return path, vidlift.run(path)


@pytest.mark.parametrize("name", MAKERS, ids=ascii)
def test_it_gives_the_clean_copys_motion_and_an_overlay_that_plays(clean, browser, tmp_path, name):
    source, expected = clean
    path, fps = MAKERS[name](source, tmp_path / name), 30 if name in NEED_THE_RATE else None
    scene = vidlift.run(path, fps=fps, out=tmp_path / "out")
    if name == "grey.mkv":  # Without colour the detector has less to go on, in any file.
        expected = vidlift.run(ffmpeg("-i", source, "-vf", "hue=s=0", *FINE, tmp_path / "a.mp4"))
    assert scene.person_ids == [1]
    np.testing.assert_allclose(scene.time, expected.time, atol=0.005)
    assert mean_mm(scene.keypoints_3d, expected.keypoints_3d) < 25
    assert not any("damaged" in warning for warning in scene.meta["warnings"])

    overlay = shutil.copy(next(tmp_path.glob("out/*/overlay.mp4")), tmp_path / "shown.mp4")
    with browser.new_page() as page:
        page.goto(overlay.as_uri())
        width_px, duration_s = page.eval_on_selector("video", PLAY)
    assert (width_px > 480, duration_s) == (True, pytest.approx(1, abs=0.15))


@pytest.mark.parametrize("name", ["hlg.mov", "pq.mkv", "top first.mpg", "bottom first.mts"])
def test_hdr_has_its_colours_and_interlacing_leaves_no_comb(clean, tmp_path, name):
    frame = list(Video(MAKERS[name](clean[0], tmp_path / name)).frames())[14]
    before, own, after = (image.astype(int) for image in decode(clean[0])[1][13:16])
    moving = np.abs(after - own).mean(-1) > 40
    for image in (frame.image(), frame.picture().sampled(480, 400)):
        errors = [np.abs(image - other).mean(-1) for other in (before, own, after)]
        assert errors[1].mean() < 9
        assert errors[1][moving].mean() < 0.4 * errors[2][moving].mean()


def test_a_varying_rate_gives_the_same_motion(clean, tmp_path):
    thinning = "-vf", "select='lt(n,15)+mod(n,2)'", "-fps_mode", "passthrough"
    scene = vidlift.run(ffmpeg("-i", clean[0], *thinning, *FINE, tmp_path / "a.mp4"))
    assert (
        mean_mm(scene.keypoints_3d, clean[1].keypoints_3d[np.rint(30 * scene.time).astype(int)])
        < 25
    )


@pytest.mark.parametrize(("rotation", "sign"), [("clock", 1), ("cclock", -1)])
def test_somebody_sideways_in_an_untagged_video_is_lifted_as_if_upright(
    clean, tmp_path, rotation, sign
):
    scene = vidlift.run(
        ffmpeg("-i", clean[0], "-vf", f"transpose={rotation}", *FINE, tmp_path / "a.mp4")
    )
    upright_m = scene.keypoints_3d[..., [1, 0, 2]] * (sign, -sign, 1)
    expected_m = clean[1].keypoints_3d
    # A second of jumping says little of which way is up, so the lean may differ by some degrees.
    assert mean_mm(align(upright_m, expected_m), expected_m) < 15
    assert mean_mm(upright_m, expected_m) < 80


@pytest.mark.parametrize("name", ["one.mp4", "one.png"])
def test_one_frame_gives_one_pose_and_an_overlay(clean, tmp_path, name):
    scene = vidlift.run(ffmpeg("-i", clean[0], "-frames:v", 1, tmp_path / name), out=tmp_path)
    assert (scene.frame.tolist(), len(decode(tmp_path / "one" / "overlay.mp4")[1])) == ([0], 1)


def test_slow_motion_and_images_are_found_again_to_be_drawn(clean, tmp_path):
    for name in ("slow.mp4", "images.png"):
        path = MAKERS[name](clean[0], tmp_path / name)
        assert cli("run", path, "--fps", 30, "-o", tmp_path / "out", "--no-video").returncode == 0
    for folder in (tmp_path / "out").iterdir():
        assert "not found" not in cli("render", folder).stderr
        np.testing.assert_allclose(decode(folder / "overlay.mp4")[0], clean[1].time, atol=1e-4)


def test_a_missing_or_damaged_image_shifts_nothing(tmp_path):
    pattern(tmp_path / "%d.png", seconds=1.2)
    (tmp_path / "3.png").unlink()
    (tmp_path / "10.png").write_text("no")
    (tmp_path / "cover.png").write_text("not one of them")
    video = open_video(tmp_path, 10)
    assert [round(10 * frame.time_s) for frame in video.frames()] == [
        0,
        1,
        3,
        4,
        5,
        6,
        7,
        8,
        10,
        11,
    ]
    assert "10 frames were decoded, and it declares 11" in video.video_info().warnings[0].text


def test_images_that_are_no_one_video_are_refused_with_the_cause(tmp_path):
    pattern(tmp_path / "a%d.png", seconds=0.3)
    with pytest.raises(InputError, match="give --fps"):
        open_video(tmp_path)
    pattern(tmp_path / "a4.png", "-frames:v", 1, size="64x64")
    with pytest.raises(InputError, match=r"a4\.png: its size differs"):
        list(open_video(tmp_path, 10).frames())
    pattern(tmp_path / "b%d.png", seconds=0.3)
    with pytest.raises(InputError, match="two series"):
        open_video(tmp_path, 10)


@pytest.mark.parametrize("size", ["160x120", "1920x1080"])
@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
def test_a_cut_off_file_keeps_every_frame_that_ffmpeg_decodes(tmp_path, name, size):
    options = "-c:v", "libx264", "-preset", "veryfast", "-movflags", "+faststart", "-g", 10
    path = pattern(tmp_path / name, *options, size=size, seconds=3)
    path.write_bytes(path.read_bytes()[: int(0.62 * path.stat().st_size)])
    command = [
        imageio_ffmpeg.get_ffmpeg_exe(),
        "-i",
        path,
        "-fps_mode",
        "passthrough",
        "-f",
        "framecrc",
        "-",
    ]
    lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    assert 5 < sum(line.startswith("0,") for line in lines) <= len(list(Video(path).frames())) < 30


def test_a_video_over_the_limit_is_refused_before_any_model_loads_unless_it_is_cut(tmp_path):
    path = pattern(tmp_path / "a.mkv", rate="1/1000", seconds=50_000)
    with pytest.raises(InputError, match="over the limit of 12 hours"):
        vidlift.run(path, detector="would-fail-to-load")
    assert vidlift.run(path, end=1500).meta["frames"] == 2


def test_no_name_or_playlist_reaches_a_server(tmp_path, monkeypatch):
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/a.ts"
        pattern(tmp_path / "near.ts")
        playlists = {
            "far.m3u8": f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{url}\n#EXT-X-ENDLIST\n",
            "far.mp4": f"ffconcat version 1.0\nfile {url}\n",
            "near.mp4": "ffconcat version 1.0\nfile near.ts\n",
        }
        monkeypatch.chdir(tmp_path)
        for name, text in playlists.items():
            (tmp_path / name).write_text(text)
        for name in (url, *playlists):
            with pytest.raises(InputError, match=r"no such file|not a video|a playlist"):
                vidlift.run(name)
        # A local file may have that very name, and sound for the overlay's ffmpeg to open.
        (tmp_path / url).parent.mkdir(parents=True)
        pattern(tmp_path / url, "-f", "lavfi", "-i", "sine=d=1")
        assert vidlift.run(url, out="out").meta["frames"] == 10
        assert asked == []
        subprocess.run([imageio_ffmpeg.get_ffmpeg_exe(), "-i", url], capture_output=True)
        server.shutdown()
    assert asked == ["/a.ts"]
