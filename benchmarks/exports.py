"""`python -m benchmarks.exports ONE_PERSON`: each format's time, beside the run that it is of."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.clips import resampled
from benchmarks.report import describe_machine, print_table
from tests.support import programs
from tests.support.detector_copy import provide_detector
from tests.support.helpers import EVERY_FORMAT, SAMPLE, VIDLIFT
from tests.support.programs import measure
from vidlift.results.formats import DRAWN_FORMATS

LONG_S = 600
API = "vidlift.export(sys.argv[1], out=sys.argv[2], formats=sys.argv[3], overwrite=True)"


def time_exports(video: Path, scratch: Path) -> dict[str, float]:
    result, out = scratch / video.stem, scratch / "exports"

    def saved(command: str, formats: str) -> programs.Command:
        return [*VIDLIFT, command, result, "-o", out, "--overwrite", "--formats", formats]

    commands = {
        "`run --no-video`": programs.run(video, scratch, "cpu", "--no-video"),
        "`export`, all eight formats": saved("export", EVERY_FORMAT),
        "`vidlift.export`, all eight": programs.python(API, result, out, EVERY_FORMAT),
    }
    commands |= {f"`export`, `{name}`": saved("export", name) for name in EVERY_FORMAT.split(",")}
    commands |= {f"`render`, `{name}`": saved("render", name) for name in DRAWN_FORMATS}
    for name in ("keypoints.npz", "keypoints.json"):
        load = programs.python("vidlift.load(sys.argv[1]).table()", result / name)
        commands[f"`vidlift.load` of `{name}`, and its table"] = load
    return {name: measure(command).seconds for name, command in commands.items()}


def main(one_person: Annotated[Path, typer.Argument(help="A clip of one whole body.")]) -> None:
    provide_detector()
    print(describe_machine())
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        time_exports(SAMPLE, scratch)  # Warms the caches.
        videos = SAMPLE, resampled(one_person, scratch, 720, 30, LONG_S)
        times_s = {video.stem: time_exports(video, scratch) for video in videos}
        print_table(
            [
                {"Seconds": name} | {stem: own_s[name] for stem, own_s in times_s.items()}
                for name in times_s[SAMPLE.stem]
            ]
        )


if __name__ == "__main__":
    typer.run(main)
