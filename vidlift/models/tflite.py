"""A TensorFlow Lite network as a torch module. OpenVINO reads the file, and torch runs it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, fx, nn
from torch.nn import functional

from vidlift.core.errors import ModelError
from vidlift.models.cpu_backend import import_openvino, new_core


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


def _apply(kind: str, attributes: dict[str, Any], *inputs: Any) -> Tensor:
    return OPERATIONS[kind](*inputs, **attributes)


def read_tflite(path: Path, outputs: Sequence[str], side_px: int) -> nn.Module:
    """Only the layers that those outputs need. It takes images (batch, side, side, 3)."""
    try:
        whole = new_core().read_model(path)
        source = import_openvino().Model(list(map(whole.output, outputs)), whole.get_parameters())
    except RuntimeError as error:
        raise ModelError(f"{path}: not a BlazePose network, or damaged") from error
    graph, weights = fx.Graph(), dict[str, nn.Parameter]()

    def as_weight(values: Tensor) -> fx.Node:
        name = f"weight_{len(weights)}"
        weights[name] = nn.Parameter(values.float().contiguous(), requires_grad=False)
        return graph.get_attr(name)

    def convert(node: Any, inputs: list[Any]) -> Any:
        """The node in torch's graph, or its value if that is constant."""
        if (kind := node.get_type_name()) == "Constant":
            values = torch.from_numpy(node.data.copy())
            return values if values.is_floating_point() and values.ndim else values.tolist()
        if kind in ("Parameter", "Result"):
            return inputs[0] if inputs else graph.placeholder("images")
        if kind not in OPERATIONS:
            raise ModelError(f"{path}: not a BlazePose network, since it has a {kind} layer")
        attributes = node.get_attributes() | {"shape": list(node.output(0).shape)}
        if not any(isinstance(value, fx.Node) for value in inputs):
            return _apply(kind, attributes, *inputs)
        inputs = [as_weight(value) if isinstance(value, Tensor) else value for value in inputs]
        return graph.call_function(_apply, (kind, attributes, *inputs))

    known: dict[int, Any] = {}
    for node in source.get_ordered_ops():
        inputs = [known[port.get_node().get_instance_id()] for port in node.input_values()]
        known[node.get_instance_id()] = convert(node, inputs)
    if list(source.input(0).shape)[1:] != [side_px, side_px, 3]:
        raise ModelError(f"{path}: not a BlazePose network for {side_px}-pixel crops")
    graph.output([known[node.get_instance_id()] for node in source.get_results()])
    return fx.GraphModule(weights, graph)
