import json
import re

import numpy as np
import pytest
import torch

from tests.helpers import SHARED, needs_shared
from vidlift.models.config import INPUT_FEATURES, LifterConfig
from vidlift.models.mhformer import MHFormer

# The authors' tensor names to ours, applied in order. A number after # counts from 1.
RENAMES = [
    (r"^norm_(\d)", r"generator.stages.#\1.input_norm"),
    (r"^Transformer_encoder_(\d)\.pos_embed", r"generator.stages.#\1.position"),
    (r"^Transformer_encoder_(\d)\.norm", r"generator.stages.#\1.output_norm"),
    (r"^Transformer_encoder_(\d)", r"generator.stages.#\1"),
    (r"\.blocks\.(\d)\.norm1", r".attention.\1.norm"),
    (r"\.blocks\.(\d)\.attn", r".attention.\1"),
    (r"\.blocks\.(\d)\.norm2", r".mlp.\1.norm"),
    (r"\.blocks\.(\d)\.mlp", r".mlp.\1"),
    (r"^embedding_(\d)\.(?=\D)", r"embedding_\1.0."),
    (r"^embedding_(\d)", r"generator.embeddings.#\1"),
    (r"^Transformer_hypothesis\.", ""),
    (r"^pos_embed_(\d)", r"generator.positions.#\1"),
    ("^SHR_blocks", "refinement"),
    ("^CHI_blocks", "interaction"),
    (r"norm1_(\d)", r"attention.#\1.norm"),
    (r"attn_(\d)", r"attention.#\1"),
    *(
        (rf"norm3_(\d){n}", rf"attention.#\1.{role}.0")
        for n, role in enumerate(("query", "key", "value"), 1)
    ),
    *((f"linear_{role[0]}", f"{role}.1") for role in ("query", "key", "value")),
    ("norm2", "mlp.norm"),
    ("fc1", "expand"),
    (r"(fc2|proj)\.", "project."),
    (r"^regression\.0", "head_norm"),
    (r"^regression\.1", "head"),
    (r"#(\d)", lambda match: str(int(match[1]) - 1)),
]


@needs_shared
@pytest.mark.parametrize("frames", [27, 81, 351])
def test_published_sizes_match_the_authors_output(frames):
    vector = np.load(SHARED / "parity" / f"mhformer-{frames}.npz")
    network = MHFormer(LifterConfig.published(frames)).eval()
    state = {}
    for number, (name, shape, scale, offset) in enumerate(json.loads(str(vector["tensors"]))):
        for pattern, replacement in RENAMES:
            name = re.sub(pattern, replacement, name)
        values = np.random.RandomState(number).standard_normal(shape) * scale + offset
        state[name] = torch.tensor(values, dtype=torch.float32).squeeze(-1)
    network.load_state_dict(state)

    with torch.no_grad():
        output = network(torch.from_numpy(vector["input"]).float().flatten(2))
    np.testing.assert_allclose(output, vector["output"], atol=1e-3)
    parameters = sum(parameter.numel() for parameter in network.parameters())
    assert parameters == json.loads(str(vector["config"]))["parameters"]


@pytest.mark.parametrize("generator", ["per_frame", "published"])
@pytest.mark.parametrize("hypotheses", [1, 2, 3, 5])
def test_every_weight_of_any_size_reaches_the_output(generator, hypotheses):
    config = LifterConfig(
        5, 4, generator=generator, hypotheses=hypotheses, channels=16, hidden_channels=24
    )
    network = MHFormer(config)
    poses = network(torch.randn(2, 9, INPUT_FEATURES[config.input]))
    assert poses.shape == (2, 9, 17 + 4, 4 + 3 * hypotheses)
    poses.square().sum().backward()
    assert [name for name, weight in network.named_parameters() if weight.grad is None] == []
