"""A TensorFlow Lite network as a torch module. OpenVINO reads the file, and torch runs it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from vidlift.core.errors import ModelError
from vidlift.models.cpu_backend import read_graph


def _convolution(images: Tensor, weight: Tensor, **options: Any) -> Tensor:
    groups = len(weight) if weight.ndim == 5 else 1
    (top, left), (bottom, right) = options["pads_begin"], options["pads_end"]
    if (top, left) != (bottom, right):
        images, top, left = functional.pad(images, (left, right, top, bottom)), 0, 0
    steps = options["strides"], (top, left), options["dilations"]
    return functional.conv2d(images, weight.flatten(0, -4), None, *steps, groups)


def _pad(values: Tensor, before: list[int], after: list[int], fill: float, **_: Any) -> Tensor:
    sides = [side for pair in zip(before[::-1], after[::-1], strict=True) for side in pair]
    return functional.pad(values, sides, value=fill)


def _reshape(values: Tensor, *_: Any, shape: list[int], **__: Any) -> Tensor:
    """The file is for one image, and the first axis here is the batch."""
    return values.reshape(-1, *shape[1:])


def _depth_to_space(values: Tensor, *, block_size: int, shape: list[int], **_: Any) -> Tensor:
    _batch, channels, height, width = shape
    blocks = values.reshape(-1, block_size**2, channels, height // block_size, width // block_size)
    return functional.pixel_shuffle(blocks.transpose(1, 2).flatten(1, 2), block_size)


# Each takes its inputs, and then OpenVINO's attributes and the output's shape by name.
OPERATIONS: dict[str, Callable[..., Tensor]] = {
    "Add": lambda first, second, **_: first + second,
    "Clamp": lambda values, min, max, **_: values.clamp(min, max),
    "Concat": lambda *parts, axis, **_: torch.cat(parts, axis),
    "Convert": lambda values, **_: values,
    "Convolution": _convolution,
    "DepthToSpace": _depth_to_space,
    "GroupConvolution": _convolution,
    "Interpolate": lambda x, size, *_, **__: functional.interpolate(x, size, mode="bilinear"),
    "MaxPool": lambda values, kernel, strides, **_: functional.max_pool2d(values, kernel, strides),
    "Pad": _pad,
    "Reshape": _reshape,
    "Sigmoid": lambda values, **_: values.sigmoid(),
    "Transpose": lambda values, order, **_: values.permute(order),
    "Unsqueeze": _reshape,
}


class _Step(NamedTuple):
    operation: Callable[..., Tensor]
    inputs: list[Any]
    """The names of weights and of earlier steps' outputs, or plain numbers."""
    output: str


class TfliteNetwork(nn.Module):
    """It runs only the steps that the named outputs need. Images are (batch, height, width, 3)."""

    def __init__(self, path: Path, outputs: Sequence[str]) -> None:
        super().__init__()
        self.weights, self.steps = nn.ParameterDict(), list[_Step]()
        graph = read_graph(path, outputs)
        known: dict[int, Any] = {}
        for node in graph.get_ordered_ops():
            inputs = [known[port.get_node().get_instance_id()] for port in node.input_values()]
            known[node.get_instance_id()] = self._add(node, inputs, path)
        self.outputs = [known[node.get_instance_id()] for node in graph.get_results()]
        self.input_shape = list(graph.input(0).shape)[1:]

    def _add(self, node: Any, inputs: list[Any], path: Path) -> Any:
        """Return the name of the node's output, or its value if that is constant."""
        kind = node.get_type_name()
        if kind == "Constant":
            values = torch.from_numpy(node.data.copy())
            return values if values.is_floating_point() and values.ndim else values.tolist()
        if kind in ("Parameter", "Result"):
            return inputs[0] if inputs else "input"
        if kind not in OPERATIONS:
            raise ModelError(f"{path}: not a BlazePose network, since it has a {kind} layer")
        shape = list(node.output(0).shape)
        operation = partial(OPERATIONS[kind], **node.get_attributes() | {"shape": shape})
        if not any(isinstance(value, str) for value in inputs):
            return operation(*inputs)
        for index, value in enumerate(inputs):
            if isinstance(value, Tensor):
                inputs[index] = f"weight_{len(self.weights)}"
                self.weights[inputs[index]] = nn.Parameter(
                    value.float().contiguous(), requires_grad=False
                )
        self.steps.append(_Step(operation, inputs, f"step_{len(self.steps)}"))
        return self.steps[-1].output

    def forward(self, images: Tensor) -> list[Tensor]:
        values: dict[str, Any] = dict(self.weights.items(), input=images)
        last_use = {x: step for step in self.steps for x in step.inputs if isinstance(x, str)}
        for step in self.steps:
            inputs = (values[x] if isinstance(x, str) else x for x in step.inputs)
            values[step.output] = step.operation(*inputs)
            for name in step.inputs:  # A batch's layers together would take gigabytes.
                if isinstance(name, str) and last_use[name] is step and name not in self.outputs:
                    values.pop(name, None)
        return [values[name] for name in self.outputs]
