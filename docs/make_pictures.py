"""Make the tutorial's pictures, by running its commands on the sample.

    python docs/make_pictures.py [PYTHON_WITH_BPY]

It needs the `dev` extra and Chromium. Blender's picture is made only if a Python that has Blender's
`bpy` package is given. `bpy` wants an older NumPy, so it needs an environment of its own.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).resolve().parent
FRAME = 69  # The walker's left knee is near its deepest bend.
WIDTH_PX = 960


def run_tutorial(folder: Path) -> None:
    """Run each command and each Python example that doesn't need the reader's own video."""
    (folder / "samples").symlink_to(DOCS.parent / "samples")
    tutorial = (DOCS / "tutorial.md").read_text()
    for arguments in re.findall(r"(?m)^vidlift (.*\bpark\b.*)$", tutorial):
        command = [sys.executable, "-m", "vidlift", *shlex.split(arguments)]
        subprocess.run(command, cwd=folder, check=True)
    for example in re.findall(r"(?s)```python\n(.*?)```", tutorial):
        subprocess.run([sys.executable, "-c", example], cwd=folder, check=True)


def save_small(picture, name: str) -> None:
    picture = picture.convert("RGB")
    picture.thumbnail((WIDTH_PX, WIDTH_PX))
    if name.endswith(".png"):
        picture = picture.quantize(64)
    picture.save(DOCS / name, optimize=True, quality=80)


def overlay_frame(result: Path):
    import av

    with av.open(result / "overlay.mp4") as video:
        return next(f for index, f in enumerate(video.decode(video=0)) if index == FRAME).to_image()


def photograph_viewer(result: Path, picture: Path) -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page = browser.new_page(viewport={"width": 1200, "height": 720})
        page.goto((result / "viewer.html").as_uri())
        page.wait_for_selector("#video-panel:not([hidden])")
        page.select_option("#whose", index=1)
        page.fill("#scrub", str(FRAME))
        page.wait_for_function("() => !document.querySelector('video').seeking")
        page.wait_for_timeout(1000)  # The 3D view is drawn on a later animation frame.
        page.screenshot(path=picture)


def render_in_blender(glb: str, picture: str) -> None:
    """Import as the tutorial says, and add only a floor, a light and a camera."""
    import bpy

    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps = 30
    bpy.ops.import_scene.gltf(filepath=glb)
    scene.frame_set(FRAME)

    bpy.ops.mesh.primitive_plane_add(size=200)
    bpy.ops.object.light_add(type="SUN", rotation=(0.6, 0.3, 0))
    bpy.context.object.data.energy = 2
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.5, 0.5, 0.5)
    bpy.ops.object.camera_add(location=(1.4, -11, 3.2), rotation=(1.43, 0, 0))
    scene.camera = bpy.context.object

    scene.render.engine = "CYCLES"  # Unlike the other engines, it needs no display.
    scene.cycles.samples = 8
    scene.render.resolution_x, scene.render.resolution_y = 720, 450
    scene.render.filepath = picture
    bpy.ops.render.render(write_still=True)


def main(python_with_bpy: str | None = None) -> None:
    from PIL import Image

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        result = folder / "vidlift-out" / "park"
        run_tutorial(folder)
        save_small(overlay_frame(result), "tutorial-overlay.jpg")
        save_small(Image.open(folder / "knee.png"), "tutorial-knee.png")
        photograph_viewer(result, picture := folder / "picture.png")
        save_small(Image.open(picture), "tutorial-viewer.jpg")
        if python_with_bpy:
            command = [python_with_bpy, __file__, "--in-blender", result / "scene.glb", picture]
            subprocess.run(command, check=True)
            save_small(Image.open(picture), "tutorial-blender.jpg")


if __name__ == "__main__":
    # The libraries are imported where they are used, since Blender's Python has none of ours.
    if sys.argv[1:2] == ["--in-blender"]:
        render_in_blender(*sys.argv[2:])
    else:
        main(*sys.argv[1:])
