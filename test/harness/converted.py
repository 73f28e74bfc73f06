"""Runs a converter's output through clove-run, and compares it with the framework's results."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from harness.graph import Array
from harness.product import Report, invoke


def run(
    command: str, source: Path, inputs: Sequence[Array], results: int, flags: Sequence[str] = ()
) -> tuple[list[Array], Report]:
    with tempfile.TemporaryDirectory(prefix="clove-") as name:
        folder = Path(name)
        words = [str(source), *flags]
        for i, array in enumerate(inputs):
            np.save(folder / f"in{i}.npy", array)
            words.append(f"--input={folder / f'in{i}.npy'}")
        outputs = [folder / f"out{i}.npy" for i in range(results)]
        report = invoke(command, [*words, *(f"--output={path}" for path in outputs)], folder)
        return [np.load(path) for path in outputs], report


def as_signless(array: Array) -> Array:
    """torch-mlir spells `uint8` as `i8`."""
    return array.view(np.int8) if array.dtype == np.uint8 else array


def relative_error(found: Array, wanted: Array) -> float:
    """The largest difference, as a share of the largest element; infinite for other shapes."""
    if (found.shape, found.dtype) != (wanted.shape, wanted.dtype):
        return np.inf
    if np.array_equal(found, wanted, equal_nan=True):
        return 0.0
    difference = np.abs(found.astype(np.float64) - wanted).max()
    return float(np.nan_to_num(difference / max(np.abs(wanted).max(), 1e-30), nan=np.inf))


def mismatch(found: Sequence[Array], wanted: Sequence[Array]) -> str | None:
    """Floats may differ by a few roundings; integers not at all."""
    for i, (got, want) in enumerate(zip(found, wanted, strict=True)):
        error = relative_error(got, want)
        if error > {"float32": 1e-5, "float16": 2e-3}.get(want.dtype.name, 0):
            return f"result {i}, {got.dtype}{list(got.shape)}, has a relative error of {error:.2g}"
    return None
