"""Records what the TOSA reference model makes of random inputs, for check.py.

    python3 test/TFLite/reference_model.py test/Conversion/TosaToClove/Exact/*.mlir [--seed N]

Writes NAME.npz beside each NAME.mlir. An argument with the attribute `test.range = [LOW, HIGH]`
stays within those bounds, one with `test.nans` has some NaNs, and one with `test.distinct`
repeats no value in a row. Needs tosa-tools.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np

DTYPES = {
    "f32": "float32", "f16": "float16", "i1": "bool", "i8": "int8", "ui8": "uint8",
    "i16": "int16", "i32": "int32",
}  # fmt: skip
TENSOR = r"tensor<((?:\d+x)*)(\w+)>"


def run_reference_model(tosa: str, inputs: list[np.ndarray]) -> list[np.ndarray]:
    """`tosa` has one function, with static shapes."""
    results = _split_signature(tosa)[1]
    dtypes = [DTYPES[element] for _, element in re.findall(TENSOR, results)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Its tensors are signless, and it finds them by names that the serializer makes up.
        text = re.sub(r"attributes \{tf\.entry_function = \{.*?\}\}", "", tosa)
        # It is built on a newer MLIR, with which only the generic form is shared.
        command = ["mlir-opt-22", "--mlir-print-op-generic", "-o", "main.mlir"]
        subprocess.run(
            command, input=text.replace("xui8>", "xi8>").encode(), cwd=folder, check=True
        )
        command = ["tosa-translate", "--serialize", "main.mlir", "-o", "main.tosa"]
        subprocess.run(command, cwd=folder, check=True)
        for i, array in enumerate(inputs):
            np.save(folder / f"in{i}.npy", array.view(np.int8) if array.dtype == "uint8" else array)
        description = {
            "tosa_file": "main.tosa",
            "ifm_name": [f"TosaInput_{i}" for i in range(len(inputs))],
            "ifm_file": [f"in{i}.npy" for i in range(len(inputs))],
            "ofm_name": [f"TosaOutput_{i}" for i in range(len(dtypes))],
            "ofm_file": [f"out{i}.npy" for i in range(len(dtypes))],
        }
        (folder / "test.json").write_text(json.dumps(description))
        command = ["tosa_reference_model", f"--test_desc={folder / 'test.json'}"]
        subprocess.run(command, cwd=folder, check=True)
        return [np.load(folder / f"out{i}.npy").astype(dtype) for i, dtype in enumerate(dtypes)]


def _split_signature(tosa: str) -> tuple[str, str]:
    return re.search(r"func\.func @main\((.*?)\)\s*->(.*?)\{", tosa, re.S).groups()


def _draw(sizes: str, element: str, attributes: str, rng: np.random.Generator) -> np.ndarray:
    shape, dtype = [int(size) for size in sizes.split("x")[:-1]], np.dtype(DTYPES[element])
    bounds = re.search(r"test\.range = (\[.*?\])", attributes)
    if dtype.kind == "f":
        data = rng.uniform(*(json.loads(bounds[1]) if bounds else (-4, 4)), shape)
        nans = rng.random(shape) < (0.4 if "test.nans" in attributes else 0)
        return np.where(nans, np.nan, data).astype(dtype)
    whole = (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    low, high = json.loads(bounds[1]) if bounds else whole
    if "test.distinct" in attributes:
        rows = np.tile(np.arange(low, high + 1, dtype=dtype), (*shape[:-1], 1))
        return rng.permuted(rows, axis=-1)[..., : shape[-1]]
    data = rng.integers(low, high, shape, endpoint=True)
    return np.where(rng.random(shape) < 0.1, rng.choice([low, high], shape), data).astype(dtype)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for path in options.files:
        tosa, rng = path.read_text(), np.random.default_rng(options.seed)
        arguments = re.findall(TENSOR + r"\s*(\{.*?\})?", _split_signature(tosa)[0])
        inputs = [_draw(*argument, rng) for argument in arguments]
        save(path, input=inputs, tosa=run_reference_model(tosa, inputs))


def save(source: Path, **groups: list[np.ndarray]) -> None:
    arrays = {f"{key}{i}": a for key, group in groups.items() for i, a in enumerate(group)}
    np.savez_compressed(source.with_suffix(".npz"), **arrays)


if __name__ == "__main__":
    main()
