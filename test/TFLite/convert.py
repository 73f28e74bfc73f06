"""Takes each model of models.py through TFLite to TOSA, and records the right results.

    python3 test/TFLite/convert.py FOLDER [--only PATTERN] [--large]

Writes NAME.mlir and NAME.npz, which check.py reads. The second holds random inputs and the
results of LiteRT and of the TOSA reference model. A large model keeps its NAME.tflite too.
Needs tensorflow, ai-edge-litert, tosa-converter-for-tflite and tosa-tools.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from models import MODELS, Model
from reference_model import run_reference_model, save

BATCH = 3  # What an unknown size turns out to be.
HEADER = """\
// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
"""


def draw_inputs(model: Model, rng: np.random.Generator) -> list[np.ndarray]:
    shapes = [[size or BATCH for size in shape] for shape in model.inputs]
    return [
        rng.integers(0, model.ids[i], shape, np.int32)
        if i in model.ids
        else rng.uniform(-2, 2, shape).astype(np.float32)
        for i, shape in enumerate(shapes)
    ]


def to_tflite(model: Model) -> bytes:
    specs = [
        tf.TensorSpec(shape, tf.int32 if i in model.ids else tf.float32, f"x{i}")
        for i, shape in enumerate(model.inputs)
    ]
    function = tf.function(model.function, autograph=False).get_concrete_function(*specs)
    converter = tf.lite.TFLiteConverter.from_concrete_functions([function])
    if model.precision != "f32":
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
    if model.precision == "f16":
        converter.target_spec.supported_types = [tf.float16]
    elif model.precision != "f32":
        rng, ops = np.random.default_rng(1), tf.lite.OpsSet
        converter.representative_dataset = lambda: (draw_inputs(model, rng) for _ in range(8))
        converter.inference_input_type = tf.as_dtype(model.precision)
        converter.inference_output_type = tf.as_dtype(model.precision)
        converter.target_spec.supported_ops = [
            ops.EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8
            if model.precision == "int16"
            else ops.TFLITE_BUILTINS_INT8
        ]
    return converter.convert()


def run_litert(flatbuffer: bytes, model: Model) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """Returns random inputs, as they are stored, and their results."""
    litert = Interpreter(
        model_content=flatbuffer, experimental_op_resolver_type=OpResolverType.BUILTIN_REF
    )
    inputs, slots = draw_inputs(model, np.random.default_rng(2)), litert.get_input_details()
    for i, slot in enumerate(slots):
        scale, zero_point = slot["quantization"]
        if scale:
            limits = np.iinfo(slot["dtype"])
            steps = np.clip(np.rint(inputs[i] / scale) + zero_point, limits.min, limits.max)
            inputs[i] = steps.astype(slot["dtype"])
        litert.resize_tensor_input(slot["index"], inputs[i].shape)
    litert.allocate_tensors()
    for slot, array in zip(slots, inputs):
        litert.set_tensor(slot["index"], array)
    litert.invoke()
    return inputs, [litert.get_tensor(slot["index"]) for slot in litert.get_output_details()]


def convert(name: str, model: Model, folder: Path) -> None:
    flatbuffer = to_tflite(model)
    with tempfile.NamedTemporaryFile(suffix=".tflite") as file:
        Path(file.name).write_bytes(flatbuffer)
        command = ["tosa-converter-for-tflite", file.name, "--text"]
        tosa = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    source = folder / f"{name}.mlir"
    source.write_text(HEADER + tosa)
    if model.is_large:
        source.with_suffix(".tflite").write_bytes(flatbuffer)

    inputs, results = run_litert(flatbuffer, model)
    groups = {"input": inputs, "litert": results}
    if all(None not in shape for shape in model.inputs):  # It takes only static shapes.
        groups["tosa"] = run_reference_model(tosa, inputs)
    save(source, **groups)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="a pattern for the models' names")
    parser.add_argument("--large", action="store_true", help="whole networks instead")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    failed = False
    for name, model in MODELS.items():
        if re.search(options.only, name) and model.is_large == options.large:
            try:
                convert(name, model, options.folder)
            except subprocess.CalledProcessError as error:
                print(f"FAIL {name}: {error}", flush=True)
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
