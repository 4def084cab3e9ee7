"""`viewer.html` in a real browser, with no network."""

import io
import shutil
from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import vidlift
from tests.figures import exported, posed, scene_of
from tests.helpers import SAMPLE, decode, pattern

# By hue, since the figures are shaded.
HUES = {"left": 20, "right": 142, 1: 96, 2: 234}


@pytest.fixture
def visit(browser):
    page, faults = browser.new_page(offline=True, viewport={"width": 1000, "height": 700}), []
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    page.on("request", lambda r: r.url.startswith(("file:", "blob:")) or faults.append(r.url))

    def visit(folder):
        page.goto((folder / "viewer.html").as_uri())
        return page

    yield visit
    page.close()
    assert faults == []


def picture(page, selector):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return Image.open(io.BytesIO(page.locator(selector).screenshot())).convert("RGB")


def places(page):
    """The (row, column) pixels of each colour in the 3D view, above its key."""
    hue, saturation, value = np.asarray(picture(page, "#stage").convert("HSV"), int)[
        :-45
    ].transpose(2, 0, 1)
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
    page.mouse.move(300 + page.locator("#stage").bounding_box()["height"] / 2, 200)
    page.mouse.up()
    behind = places(page)
    assert behind["left"][:, 1].mean() < behind["right"][:, 1].mean() - 20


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
    chart = page.locator("#chart .u-over")
    chart.click(position={"x": 0.76 * chart.bounding_box()["width"], "y": 20})
    expect(page.locator("#scrub")).to_have_value("90")
    row = vidlift.load(sample_exports).of_person(2).angles().set_index("frame").loc[90]
    for side, text in zip(
        ("left", "right"), page.locator("#readings span").all_inner_texts(), strict=True
    ):
        read_deg = int(text.removeprefix(side).partition("°")[0])
        assert read_deg == pytest.approx(row[f"{side}_elbow_flexion_deg"], abs=0.6)


@pytest.mark.parametrize("present", [slice(None), slice(0)])
@pytest.mark.parametrize("name", ["</script><script>alert(1)</script>.mp4", "<!--{{1}}<img src=x>"])
def test_a_file_name_stays_text(visit, tmp_path, name, present):
    models = {"detector": {"sha256": ""}}
    scene = scene_of(posed(2), present=present, source=name, warnings=[name], models=models)
    page = visit(exported(scene, tmp_path, "html"))
    assert page.inner_text("h1") == page.locator("#notes li").first.inner_text() == name
    assert page.title() == f"{name} · vidlift"
    assert (page.locator("script").count(), page.locator("img").count()) == (2, 0)
    expect(page.locator("#clock")).to_have_text("0.00 s · frame 0")
