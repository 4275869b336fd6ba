"""A torch network as an ONNX file with int8 weights."""

import logging
import os
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

_MIN_QUANTISED_SIZE = 4096


def export(
    network: nn.Module,
    inputs: Mapping[str, Tensor],
    varying: Mapping[str, Sequence[int]],
    path: Path,
) -> None:
    """`varying` lists, for each input, the axes whose size is free."""
    model = _traced(network, inputs, varying)
    _quantise(model.graph)
    onnx.save(model, path)


def export_quantised(network: nn.Module, inputs: Mapping[str, Tensor], path: Path) -> None:
    """It also multiplies in int8, which is twice as fast. Each input is one row of any length."""
    model = _traced(network, inputs, dict.fromkeys(inputs, (1,)))
    from onnxruntime.quantization import quantize_dynamic

    logging.disable(logging.WARNING)  # It advises a step that this graph does not need.
    try:
        # The reduced range keeps sums from overflowing on processors without VNNI.
        quantize_dynamic(model, path, ["MatMul"], per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)
    model = onnx.load(path)
    _quantise(model.graph)
    onnx.save(model, path)


def _traced(
    network: nn.Module, inputs: Mapping[str, Tensor], varying: Mapping[str, Sequence[int]]
) -> onnx.ModelProto:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    shapes = {name: dict.fromkeys(varying[name], torch.export.Dim.DYNAMIC) for name in inputs}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        program = torch.onnx.export(
            network.eval().cpu(),
            kwargs=dict(inputs),
            input_names=list(inputs),
            dynamic_shapes=shapes,
            opset_version=20,
            dynamo=True,
            verbose=False,
        )
    assert program
    model = program.model_proto
    graph = model.graph
    # The exporter's notes hold stack traces, with the paths of the machine that ran it.
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        part.ClearField("metadata_props")
    graph.ClearField("value_info")
    return model


def _quantise(graph: onnx.GraphProto) -> None:
    """Stores each row of a large matrix as int8 with a scale, to be dequantised on load."""
    nodes = list(graph.node)
    for tensor in list(graph.initializer):
        values, name = numpy_helper.to_array(tensor), tensor.name
        if values.dtype != np.float32 or values.ndim != 2 or values.size < _MIN_QUANTISED_SIZE:
            continue
        scales = np.maximum(np.abs(values).max(axis=1, keepdims=True), 1e-12) / np.float32(127)
        graph.initializer.remove(tensor)
        quantised = np.round(values / scales).astype(np.int8)
        graph.initializer.append(numpy_helper.from_array(quantised, f"{name}.int8"))
        graph.initializer.append(numpy_helper.from_array(scales, f"{name}.scale"))
        consumers = [index for index, node in enumerate(nodes) if name in node.input]
        if len(consumers) > 1 or nodes[consumers[0]].op_type != "Gather":
            nodes[:0] = _dequantise(name)
            continue
        # An embedding table stays small in memory too: only the rows looked up become floats.
        rows, out = nodes[consumers[0]].input[1], nodes[consumers[0]].output[0]
        lookups = [
            helper.make_node("Gather", [f"{name}.{part}", rows], [f"{out}.{part}"])
            for part in ("int8", "scale")
        ]
        nodes[consumers[0] : consumers[0] + 1] = [*lookups, *_dequantise(out)]
    graph.ClearField("node")
    graph.node.extend(nodes)


def _dequantise(stem: str) -> list[onnx.NodeProto]:
    return [
        helper.make_node("Cast", [f"{stem}.int8"], [f"{stem}.float"], to=TensorProto.FLOAT),
        helper.make_node("Mul", [f"{stem}.float", f"{stem}.scale"], [stem]),
    ]
