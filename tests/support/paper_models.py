"""MHFormer's and PoseFormerV2's forward passes in NumPy, to hold vidlift's networks to.

They follow the papers, read the weights by the authors' names, and share no code with vidlift.
Each takes one window of 2D poses, (frames, joints, 2), and returns (frames, joints, 3).
"""

import numpy as np
from scipy.fft import dct, idct
from scipy.special import erf, softmax


class Layers:
    """The weights under one prefix of a checkpoint, and the layers that they make."""

    def __init__(self, state, prefix=""):
        self.state, self.prefix = state, prefix

    def __getitem__(self, name):
        return np.asarray(self.state[self.prefix + name], float)

    def __contains__(self, name):
        return self.prefix + name in self.state

    def under(self, name):
        return Layers(self.state, f"{self.prefix}{name}.")

    def linear(self, name, x):
        """A linear layer, or a convolution of width 1."""
        weight = self[f"{name}.weight"]
        return x @ weight.reshape(weight.shape[:2]).T + self[f"{name}.bias"]

    def layer_norm(self, name, x, eps=1e-6):
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + eps)
        return x * self[f"{name}.weight"] + self[f"{name}.bias"]

    def batch_norm(self, name, x):
        x = (x - self[f"{name}.running_mean"]) / np.sqrt(self[f"{name}.running_var"] + 1e-5)
        return x * self[f"{name}.weight"] + self[f"{name}.bias"]

    def mlp(self, name, x):
        x = self.linear(f"{name}.fc1", x)
        return self.linear(f"{name}.fc2", x * (1 + erf(x / np.sqrt(2))) / 2)

    def attention(self, name, query, key, value, heads=8):
        query, key, value = (np.stack(np.split(x, heads, -1)) for x in (query, key, value))
        scores = query @ key.swapaxes(-1, -2) / np.sqrt(query.shape[-1])
        return self.linear(f"{name}.proj", np.concatenate(softmax(scores, -1) @ value, -1))

    def self_attention(self, name, x, heads=8):
        return self.attention(name, *np.split(self.linear(f"{name}.qkv", x), 3, -1), heads)

    def encoder_block(self, x, heads=8):
        x = x + self.self_attention("attn", self.layer_norm("norm1", x), heads)
        return x + self.mlp("mlp", self.layer_norm("norm2", x))


def _generate_hypotheses(net, poses):
    """Three encoders in a chain, whose tokens are the coordinates and whose features the frames."""
    x, hypotheses = poses.reshape(len(poses), -1).T, {}
    for m in (1, 2, 3):
        encoder = net.under(f"Transformer_encoder_{m}")
        encoded = net.layer_norm(f"norm_{m}", x, eps=1e-5) + encoder["pos_embed"][0]
        for block in range(4):
            encoded = encoder.under(f"blocks.{block}").encoder_block(encoded, heads=9)
        x = x + encoder.layer_norm("norm", encoded)
        if f"embedding_{m}.weight" in net:
            embedded = net.linear(f"embedding_{m}", x.T)
        else:
            embedded = net.batch_norm(f"embedding_{m}.1", net.linear(f"embedding_{m}.0", x.T))
            embedded = embedded.clip(min=0)
        hypotheses[m] = embedded + net[f"Transformer_hypothesis.pos_embed_{m}"][0]
    return hypotheses


def _mix_hypotheses(block, hypotheses):
    x = np.hstack(list(hypotheses.values()))
    x = x + block.mlp("mlp", block.layer_norm("norm2", x))
    return dict(enumerate(np.hsplit(x, 3), 1))


def mhformer(state, poses):
    net = Layers(state)
    hypotheses, temporal = _generate_hypotheses(net, poses), net.under("Transformer_hypothesis")

    for block in map(temporal.under, ("SHR_blocks.0", "SHR_blocks.1")):
        for m, x in hypotheses.items():
            hypotheses[m] = x + block.self_attention(f"attn_{m}", block.layer_norm(f"norm1_{m}", x))
        hypotheses = _mix_hypotheses(block, hypotheses)

    block = temporal.under("CHI_blocks.0")
    for m, sources in {1: (2, 3, 1), 2: (1, 3, 2), 3: (1, 2, 3)}.items():
        inputs = []
        for n, (role, source) in enumerate(zip("qkv", sources, strict=True), 1):
            x = block.layer_norm(f"norm3_{m}{n}", hypotheses[source])
            inputs.append(block.linear(f"attn_{m}.linear_{role}", x))
        hypotheses[m] = hypotheses[m] + block.attention(f"attn_{m}", *inputs)
    hypotheses = _mix_hypotheses(block, hypotheses)

    x = temporal.layer_norm("norm", np.hstack(list(hypotheses.values())))
    return net.linear("regression.1", net.batch_norm("regression.0", x)).reshape(len(poses), -1, 3)


def poseformerv2(state, poses):
    """It returns the centre frame only."""
    net = Layers(state)
    frames, coefficients = (len(net[f"Temporal_pos_embed{end}"][0]) for end in ("", "_"))

    central = poses[(len(poses) - frames) // 2 :][:frames]
    spatial = net.linear("Joint_embedding", central) + net["Spatial_pos_embed"]
    for block in range(4):
        spatial = net.under(f"Spatial_blocks.{block}").encoder_block(spatial)
    spatial = net.layer_norm("Spatial_norm", spatial).reshape(frames, -1)
    spectrum = dct(poses, axis=0)[:coefficients].reshape(coefficients, -1)
    spectrum = net.linear("Freq_embedding", spectrum)

    x = np.vstack(
        [spectrum + net["Temporal_pos_embed_"][0], spatial + net["Temporal_pos_embed"][0]]
    )
    for block in (net.under(f"blocks.{n}") for n in range(4)):
        x = x + block.self_attention("attn", block.layer_norm("norm1", x))
        first, second = np.split(x, [len(x) // 2])
        first = first + block.mlp("mlp1", block.layer_norm("norm2", first))
        transformed = dct(block.layer_norm("norm3", second), axis=0)
        x = np.vstack([first, second + idct(block.mlp("mlp2", transformed), axis=0)])

    spectrum, spatial = np.split(net.layer_norm("Temporal_norm", x), [coefficients])
    x = np.vstack(
        [net.linear("weighted_mean", spectrum.T), net.linear("weighted_mean_", spatial.T)]
    )
    return net.linear("head.1", net.layer_norm("head.0", x.T, eps=1e-5)).reshape(1, -1, 3)


def paper_forward(name, state, poses):
    """The network of a preset's name, such as `mhformer-27`."""
    return (mhformer if name.startswith("mhformer") else poseformerv2)(state, poses)
