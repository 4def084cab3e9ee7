"""`viewer.html` in a real browser, with no network."""

import io
import shutil
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import cv2
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import vidlift
from tests.support.figures import exported, posed, scene_of
from tests.support.helpers import SAMPLE, decode, ffmpeg, pattern
from tests.support.whole_body import standing

# By hue, since the figures are shaded.
HUES = {"left": 20, "right": 142, 1: 96, 2: 234}
LOCAL = "file:", "blob:", "data:", "http://127.0.0.1:"


@pytest.fixture
def visit(browser):
    page, faults = browser.new_page(offline=True, viewport={"width": 1000, "height": 700}), []
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    page.on("request", lambda r: r.url.startswith(LOCAL) or faults.append(r.url))

    def visit(place):
        """A result's folder, or its address on a server of the test's own."""
        is_served = isinstance(place, str)
        page.context.set_offline(not is_served)
        page.goto(f"{place if is_served else place.as_uri()}/viewer.html")
        return page

    yield visit
    page.close()
    assert faults == []


@pytest.fixture
def served(tmp_path):
    """The address of `tmp_path` on Python's own server, which has no range requests."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def picture(page, selector):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return Image.open(io.BytesIO(page.locator(selector).screenshot())).convert("RGB")


def places(page):
    """The (row, column) pixels of each colour in the 3D view, above its key."""
    hsv = np.asarray(picture(page, "#view").convert("HSV"), int)
    hue, saturation, value = hsv[:-45].transpose(2, 0, 1)
    vivid = (saturation > 80) & (value > 120)
    return {name: np.argwhere(vivid & (abs(hue - own) < 7)) for name, own in HUES.items()}


def scrub(page, frame):
    page.fill("#scrub", str(frame))
    page.wait_for_function("() => !document.querySelector('video').seeking")


def test_people_come_and_go_and_can_be_switched_off(visit, sample_exports):
    page = visit(sample_exports)
    assert len(places(page)[1]) > 100 > 5 > len(places(page)[2])
    scrub(page, 90)
    expect(page.locator("#clock")).to_have_text("3.00 s · frame 90")
    assert min(len(places(page)[person]) for person in (1, 2)) > 100
    page.get_by_label("Person 1").uncheck()
    assert len(places(page)[2]) > 100 > 5 > len(places(page)[1])


def test_left_stays_left_and_the_view_orbits(visit, tmp_path):
    page = visit(exported(scene_of(posed(2, left_shoulder_abduction=150)), tmp_path, "html"))
    front = places(page)
    assert front["left"][:, 0].min() < front[1][:, 0].min() + 20 < front["right"][:, 0].min()
    assert front["left"][:, 1].mean() > front["right"][:, 1].mean() + 20
    page.mouse.move(300, 200)
    page.mouse.down()
    page.mouse.move(300 + page.locator("#view").bounding_box()["height"] / 2, 200)
    page.mouse.up()
    behind = places(page)
    assert behind["left"][:, 1].mean() < behind["right"][:, 1].mean() - 20


def test_feet_and_hands_are_drawn_and_ears_are_not(visit, tmp_path):
    def look(name, **changes):
        page = visit(exported(standing(**changes), tmp_path / name, "html"))
        page.click("#side")
        return places(page)

    whole, ears = look("whole"), look("ears", ear=(0, 0, 0.5))
    np.testing.assert_array_equal(whole["left"], ears["left"])
    faint = look("faint", unseen=("left_heel", "left_toe", "left_hand"))
    lost = np.array(sorted({*map(tuple, whole["left"])} - {*map(tuple, faint["left"])}))
    hand, foot = np.split(lost, [np.diff(lost[:, 0]).argmax() + 1])
    assert len(hand) > 20
    assert np.ptp(foot[:, 1]) > 1.8 * np.ptp(foot[:, 0]) > 10
    # The sole closes the triangle, so its lowest rows have no gap.
    sole = np.unique(foot[foot[:, 0] >= foot[:, 0].max() - 1, 1])
    assert len(sole) > 0.8 * np.ptp(foot[:, 1])


def test_the_feets_angles_are_offered_only_for_a_result_with_feet(visit, tmp_path):
    page = visit(exported(scene_of(posed(2)), tmp_path / "without", "html"))
    without = set(page.locator("#which option").all_inner_texts())
    page = visit(exported(standing(), tmp_path / "with", "html"))
    added = set(page.locator("#which option").all_inner_texts()) - without
    assert added == {"ankle dorsiflexion", "foot progression"}
    page.select_option("#which", "ankle dorsiflexion")
    # The feet are level, and the straight legs are 20 degrees ahead of and behind the hips.
    expect(page.locator("#readings span")).to_have_text(["left -20°", "right 20°"])


def test_the_wheel_and_a_pinch_zoom_the_view(visit, tmp_path):
    def height_px():
        return np.ptp(places(page)["right"][:, 0])

    page = visit(exported(scene_of(posed(2)), tmp_path, "html"))
    start_px = height_px()
    touch = page.context.new_cdp_session(page)
    for kind, reach_px in ("touchStart", 100), ("touchMove", 50), ("touchEnd", None):
        fingers = [{"x": 500 + side * reach_px, "y": 200} for side in (-1, 1) if reach_px]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert height_px() == pytest.approx(start_px / 2, rel=0.1)
    page.mouse.move(500, 200)
    for _ in range(5):
        page.mouse.wheel(0, -100)
    assert 0.6 * start_px < height_px() < 0.75 * start_px


def test_the_page_carries_the_licence_of_three_js(tmp_path):
    text = (exported(scene_of(posed(2)), tmp_path, "html") / "viewer.html").read_text("utf-8")
    notice = text.rpartition("<!--")[2]
    assert "three.js authors" in notice
    assert "Permission is hereby granted" in notice


@pytest.mark.parametrize("frames", [100, 20_000])
def test_a_curve_shows_its_peak_its_gap_and_what_was_unseen(visit, tmp_path, frames):
    percent = 100 * np.arange(frames) // frames
    knee_deg = np.full(frames, 20.0)
    knee_deg[frames // 5] = 120
    scene = scene_of(posed(frames, left_knee_flexion=knee_deg))
    scene.confidence[percent >= 70, scene.skeleton.indices("left_knee")] = 0
    scene = scene.rows((percent < 40) | (percent >= 50))
    page = visit(exported(scene, tmp_path, "html", cutoff=0))
    hue, saturation, _ = np.asarray(picture(page, "#plot").convert("HSV"), int).transpose(2, 0, 1)
    curve = (abs(hue - HUES["left"]) < 7) & (saturation > 80)
    row, column = np.argwhere(curve)[0] / curve.shape
    assert (row, column) == pytest.approx((0.08, 0.2), abs=0.03)
    drawn = np.array([part.mean() for part in np.array_split(curve.any(0), 50)])
    assert (drawn[1:19].min(), drawn[21:24].max(), drawn[26:34].min()) == (1, 0, 1)
    assert 0.3 < drawn[36:].mean() < 0.8


@cache
def sample_frames(size):
    images = (cv2.resize(image, size, interpolation=cv2.INTER_AREA) for image in decode(SAMPLE)[1])
    return np.array([image[..., ::-1] for image in images], np.int16)


def shown_frame(page):
    """Which of the sample's frames the video shows."""
    shown = picture(page, "video").resize((256, 144))
    return np.abs(sample_frames(shown.size) - np.array(shown)).mean((1, 2, 3)).argmin()


@pytest.mark.parametrize("beside", ["overlay", "source", "chosen"])
def test_the_video_keeps_in_step_with_a_part_of_a_result(visit, sample_exports, tmp_path, beside):
    formats = "html,mp4" if beside == "overlay" else "html"
    folder = exported(sample_exports, tmp_path / "out", formats, start=1, end=3)
    if beside == "source":
        shutil.copy(SAMPLE, tmp_path)
    page = visit(folder)
    if beside == "chosen":
        page.set_input_files("#pick", pattern(tmp_path / "short.mp4"))
        expect(page.locator("#problem")).to_contain_text("its length is not")
        expect(page.locator("video")).to_be_hidden()
        page.set_input_files("#pick", SAMPLE)
    expect(page.locator("video")).to_be_visible()
    scrub(page, 17)
    page.keyboard.press("ArrowRight")
    page.wait_for_function("() => !document.querySelector('video').seeking")
    assert shown_frame(page) == 48
    page.select_option("#speed", "0.25")
    page.click("#play")
    page.wait_for_function("() => scrub.value > 22")
    page.click("#play")
    page.wait_for_function("() => !document.querySelector('video').seeking")
    assert shown_frame(page) == 30 + int(page.input_value("#scrub"))


def test_it_plays_alone_and_reads_out_the_angles(visit, sample_exports, tmp_path):
    shutil.copy(sample_exports / "viewer.html", tmp_path)
    page = visit(tmp_path)
    page.click("#play")
    page.wait_for_function("() => scrub.value > 3")
    page.click("#play")
    knees = np.array(picture(page, "#chart"))
    page.select_option("#whose", "Person 2")
    page.select_option("#which", "elbow flexion")
    assert np.mean(knees != picture(page, "#chart")) > 0.01
    chart = page.locator("#plot")
    chart.click(position={"x": 0.76 * chart.bounding_box()["width"], "y": 20})
    expect(page.locator("#scrub")).to_have_value("90")
    row = vidlift.load(sample_exports).of_person(2).angles().set_index("frame").loc[90]
    for side, text in zip(
        ("left", "right"), page.locator("#readings span").all_inner_texts(), strict=True
    ):
        read_deg = int(text.removeprefix(side).partition("°")[0])
        assert read_deg == pytest.approx(row[f"{side}_elbow_flexion_deg"], abs=0.6)


def test_somebody_who_is_hidden_leaves_the_curves(visit, sample_exports):
    page = visit(sample_exports)
    scrub(page, 90)
    page.select_option("#whose", "Person 2")
    second = picture(page, "#curves")
    page.select_option("#whose", "Person 1")
    assert picture(page, "#curves") != second
    page.get_by_label("Person 1").uncheck()
    assert picture(page, "#curves") == second
    expect(page.locator("#whose option").first).to_be_disabled()
    page.get_by_label("Person 2").uncheck()
    expect(page.locator("#curves")).to_be_hidden()
    scrub(page, 20)
    page.get_by_label("Person 1").check()
    expect(page.locator("#whose")).to_have_value("Person 1")
    expect(page.locator("#readings")).to_contain_text("°")


def test_after_back_the_controls_agree_with_the_picture(visit, sample_exports, tmp_path):
    def state():
        controls = "all => all.map(control => [control.value, control.checked])"
        values = page.locator("select, input").evaluate_all(controls)
        return values, page.inner_text("#clock"), page.inner_text("#readings")

    shutil.copy(sample_exports / "viewer.html", tmp_path)
    (tmp_path / "other.html").write_text("<p>Elsewhere")
    page = visit(tmp_path)
    fresh = state()
    for menu, choice in {"#whose": "Person 2", "#which": "trunk", "#speed": "2"}.items():
        page.select_option(menu, choice)
    page.click("#follow")
    page.get_by_label("Person 1").uncheck()
    scrub(page, 90)
    changed = state()
    page.goto((tmp_path / "other.html").as_uri())
    page.go_back()
    picture(page, "#chart")
    assert state() in (fresh, changed)


def test_an_angle_is_rounded_once_and_keeps_its_sign(visit, tmp_path):
    knee_deg = [95.49, 95.499, 95.51, -12.49, -12.501, -0.2]
    scene = scene_of(posed(6, left_knee_flexion=knee_deg))
    page = visit(exported(scene, tmp_path, "html", cutoff=0))
    for frame, expected_deg in enumerate([95, 95, 96, -12, -13, 0]):
        scrub(page, frame)
        expect(page.locator("#readings span").first).to_have_text(f"left {expected_deg}°")


def test_only_the_results_own_video_replaces_the_one_that_works(visit, sample_exports, tmp_path):
    other = pattern(tmp_path / "other.mp4", "-pix_fmt", "yuv420p", size="320x180", seconds=4)
    (broken := tmp_path / "broken.mp4").write_text("No video.")
    old = ffmpeg("-i", other, "-c:v", "mpeg4", tmp_path / "old.mp4")
    page = visit(sample_exports)
    expect(page.locator("video")).to_be_visible()
    for frame, (path, problem) in enumerate(
        [(broken, "can't play"), (old, "can't play"), (other, "not the file that this result")], 50
    ):
        page.set_input_files("#pick", path)
        expect(page.locator("#problem")).to_contain_text(path.name)
        expect(page.locator("#problem")).to_contain_text(problem)
        expect(page.locator("#anyway")).to_be_visible(visible=path == other)
        scrub(page, frame)
        assert shown_frame(page) == frame
    page.set_input_files("#pick", shutil.copy(SAMPLE, tmp_path / "renamed.mp4"))
    expect(page.locator("#problem")).to_be_empty()
    expect(page.locator("video")).to_have_js_property("videoWidth", 1280)


def test_a_converted_copy_is_shown_on_request(visit, sample_exports, tmp_path):
    shutil.copy(sample_exports / "viewer.html", tmp_path)
    page = visit(tmp_path)
    scrub(page, 70)
    copy = ffmpeg("-i", SAMPLE, "-s", "640x360", "-preset", "ultrafast", tmp_path / "small.mp4")
    page.set_input_files("#pick", copy)
    expect(page.locator("#anyway")).to_be_visible()
    expect(page.locator("video")).to_be_hidden()
    page.click("#anyway")
    page.wait_for_function("() => !document.querySelector('video').seeking")
    assert shown_frame(page) == 70
    expect(page.locator("#refusal")).to_be_hidden()


def test_a_result_from_keypoints_takes_a_video_of_its_length_and_shape(visit, tmp_path):
    page = visit(exported(scene_of(posed(120)), tmp_path, "html"))
    page.set_input_files("#pick", pattern(tmp_path / "a.mp4", "-pix_fmt", "yuv420p", seconds=4))
    expect(page.locator("#problem")).to_contain_text("its shape is not")
    expect(page.locator("video")).to_be_hidden()
    page.set_input_files("#pick", SAMPLE)
    expect(page.locator("video")).to_be_visible()


@pytest.mark.parametrize("name", ["overlay.mp4", "park.mp4"])
def test_the_video_follows_on_a_server_without_ranges(
    visit, served, sample_exports, tmp_path, name
):
    shutil.copy(sample_exports / "viewer.html", tmp_path)
    shutil.copy(SAMPLE if name == SAMPLE.name else sample_exports / name, tmp_path)
    page = visit(served)
    expect(page.locator("video")).to_be_visible()
    for frame in (100, 40):
        scrub(page, frame)
        assert shown_frame(page) == frame


def test_the_keys_work_after_a_click_on_any_control(visit, sample_exports, tmp_path):
    shutil.copy(sample_exports / "viewer.html", tmp_path)
    page = visit(tmp_path)
    page.on("filechooser", lambda _: None)
    choices = "all => all.map(control => control.selectedIndex ?? control.checked)"
    for control in page.locator(
        "button:visible, select, #scrub, #follow, .button, #people label:first-child"
    ).all():
        control.click()
        page.keyboard.press("Escape")  # Closes a menu.
        chosen = page.locator("select, [type=checkbox]").evaluate_all(choices)
        page.keyboard.press("ArrowLeft")
        frame = int(page.input_value("#scrub"))
        page.keyboard.press("ArrowRight")
        assert page.input_value("#scrub") == str(frame + 1)
        for label in ("Pause", "Play"):
            page.keyboard.press("Space")
            assert page.inner_text("#play") == label
        assert page.locator("select, [type=checkbox]").evaluate_all(choices) == chosen


def test_space_still_works_a_control_that_was_tabbed_to(visit, sample_exports):
    page = visit(sample_exports)
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.get_by_label("Person 1")).not_to_be_checked()
    expect(page.locator("#play")).to_have_text("Play")


@pytest.mark.parametrize("by_key", [False, True])
def test_front_side_and_top_are_the_persons_own(visit, tmp_path, by_key):
    def look(button, key):
        """From the trunk to the left and the right limbs, in pixels down and to the right."""
        page.keyboard.press(key) if by_key else page.click(button)
        found = places(page)
        return [found[side].mean(0) - found[1].mean(0) for side in ("left", "right")]

    arms = {"left_shoulder_abduction": 90, "right_shoulder_flexion": 90, "right_hip_flexion": 90}
    page = visit(exported(scene_of(posed(2, heading=130, **arms)), tmp_path, "html"))
    left, right = look("#front", "1")
    assert left[1] > 20 > 0 > right[1]
    left, right = look("#side", "2")
    assert right[1] > 20 > abs(left[1])
    left, right = look("#top", "3")
    assert max(left[1], right[0]) < -20


def test_the_keyboard_orbits_and_zooms_the_view(visit, tmp_path):
    def press(key, times=1):
        for _ in range(times):
            page.keyboard.press(key)
        return places(page)

    page = visit(exported(scene_of(posed(2, left_shoulder_abduction=90)), tmp_path, "html"))
    start, front, behind = places(page), press("1"), press("Shift+ArrowRight", 12)
    assert front["left"][:, 1].mean() > front["right"][:, 1].mean() + 20
    assert behind["left"][:, 1].mean() < behind["right"][:, 1].mean() - 20
    assert np.ptp(press("-", 3)["right"][:, 0]) < 0.6 * np.ptp(behind["right"][:, 0])
    assert np.ptp(press("+", 3)["right"][:, 0]) == pytest.approx(
        np.ptp(behind["right"][:, 0]), abs=2
    )
    assert np.ptp(press("Shift+ArrowUp", 9)["right"][:, 0]) < 0.3 * np.ptp(behind["right"][:, 0])
    assert press("0")["left"].mean(0) == pytest.approx(start["left"].mean(0), abs=1)
    expect(page.locator("#scrub")).to_have_value("0")


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (390, 844), (667, 375), (844, 390)])
def test_a_phone_shows_everything_at_once_and_can_step(visit, sample_exports, tmp_path, size):
    scene = vidlift.load(sample_exports)
    scene.meta.update(source="a_long_name" * 9 + ".mp4", warnings=["A long text. " * 20] * 2)
    folder = exported(scene, tmp_path, "html")
    shutil.copy(sample_exports / "overlay.mp4", folder)
    page = visit(folder)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    expect(page.locator("video")).to_be_visible()
    page.select_option("#which", "trunk")
    for name in ("Next frame", "Next frame", "Next frame", "Previous frame"):
        page.get_by_label(name).click()
    expect(page.locator("#clock")).to_have_text("0.07 s · frame 2")
    extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert tuple(page.evaluate(extent)) == size
    for part in page.locator("button:visible, select, video, #view, #chart, #readings").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_zooming_the_curves_keeps_the_place(visit, sample_exports):
    def spot(fraction):
        box = page.locator("#plot").bounding_box()
        return box["x"] + fraction * box["width"], box["y"] + 20

    def playhead():
        """Its fraction of the way across."""
        picture(page, "#chart")
        return (page.locator("#playhead").bounding_box()["x"] - spot(0)[0]) / (
            spot(1)[0] - spot(0)[0]
        )

    page = visit(sample_exports)
    scrub(page, 45)
    page.mouse.move(*spot(0.25))
    page.mouse.down()
    page.mouse.move(*spot(0.75), steps=3)
    page.mouse.up()
    assert playhead() == pytest.approx(0.25, abs=0.01)
    page.select_option("#which", "trunk")
    assert playhead() == pytest.approx(0.25, abs=0.01)
    page.get_by_label("Zoom in on the curves").click()
    assert playhead() == pytest.approx(0.5, abs=0.01)
    expect(page.locator("#scrub")).to_have_value("45")
    scrub(page, 90)
    assert playhead() == pytest.approx(0.5, abs=0.01)
    page.keyboard.press("ArrowRight")
    assert playhead() == pytest.approx(0.5 + 1 / 30, abs=0.01)
    page.mouse.dblclick(*spot(0.1))
    assert playhead() == pytest.approx(91 / 119, abs=0.01)
    expect(page.locator("#scrub")).to_have_value("91")


@pytest.mark.parametrize("present", [slice(None), slice(0)])
@pytest.mark.parametrize("name", ["</script><script>alert(1)</script>.mp4", "<!--{{1}}<img src=x>"])
def test_a_file_name_stays_text(visit, tmp_path, name, present):
    models = {"detector": {"sha256": ""}}
    scene = scene_of(posed(2), present=present, source=name, warnings=[name], models=models)
    page = visit(exported(scene, tmp_path, "html"))
    assert page.inner_text("h1") == page.locator("#warnings li").first.inner_text() == name
    assert page.title() == f"{name} · vidlift"
    assert (page.locator("script").count(), page.locator("img").count()) == (2, 0)
    expect(page.locator("#clock")).to_have_text("0.00 s · frame 0")
