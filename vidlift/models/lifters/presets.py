"""The papers' networks, by name. Numbers after a name resize it, as in `poseformerv2-81-9-9`."""

import re
from dataclasses import replace

from vidlift.core.errors import OptionError
from vidlift.models.lifters.config import LifterConfig

_HUMAN36M = LifterConfig(
    window_frames=27,
    context_frames=0,
    fps=50.0,
    input="screen",
    joints="h36m",
    heads=8,
    uncertainty=False,
    footing=False,
)
MHFORMER = replace(
    _HUMAN36M, generator="published", channels=512, hidden_channels=1024, dropout=0.1, drop_path=0.2
)
POSEFORMER = replace(
    _HUMAN36M, family="poseformerv2", central_frames=3, coefficients=3, channels=32, drop_path=0.1
)
MIXSTE = replace(_HUMAN36M, family="mixste", channels=512, layers=8, drop_path=0.1)

PRESETS = {
    "mhformer": MHFORMER,
    "transformer": replace(
        MHFORMER, generator="none", hypotheses=1, refinement_layers=3, interaction_layers=0
    ),
    "shr-chi": replace(MHFORMER, generator="none"),
    "mhg-shr": replace(MHFORMER, refinement_layers=3, interaction_layers=0),
    "mhg-chi": replace(MHFORMER, refinement_layers=0, interaction_layers=3),
    "mhformer+": replace(MHFORMER, central_frames=3, coefficients=3),
    "poseformerv2": POSEFORMER,
    "frequency-only": replace(POSEFORMER, central_frames=0),
    "mixste": MIXSTE,
    "mixste+": replace(MIXSTE, central_frames=3, coefficients=3),
}
SIZES = "window_frames", "central_frames", "coefficients"


def is_preset(name: str) -> bool:
    return re.sub(r"(-\d+)*$", "", name.lower()) in PRESETS


def preset_config(preset: str) -> LifterConfig:
    name, *numbers = re.split(r"-(?=\d)", preset.lower())
    if name not in PRESETS:
        raise OptionError(f"{preset}: no such preset; there are {', '.join(PRESETS)}")
    sizes = [size for size in SIZES if getattr(PRESETS[name], size)]
    if len(numbers) > len(sizes) or not all(map(str.isdecimal, numbers)):
        raise OptionError(f"{preset}: the numbers after {name} are its {', '.join(sizes)}")
    return replace(PRESETS[name], **dict(zip(sizes, map(int, numbers), strict=False)))  # type: ignore[arg-type]
