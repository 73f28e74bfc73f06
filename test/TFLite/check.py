"""Holds clove-run against the results that are recorded beside TOSA files.

    python3 test/TFLite/check.py build/bin/clove-run FOLDER/*.mlir --on-device

Integers must equal the TOSA reference model's. LiteRT rounds its own way in some quantized ops,
so there they may be a few steps off.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from harness.product import RunError, invoke

# Relative to the largest element of the result.
FLOAT_ERROR = {"float32": 1e-5, "float16": 2e-3}


def compare(got: np.ndarray, want: np.ndarray, steps: int) -> str | None:
    if got.shape != want.shape or got.dtype != want.dtype:
        return f"got {got.dtype}{list(got.shape)}, want {want.dtype}{list(want.shape)}"
    allowed = steps
    if got.dtype.kind == "f":
        allowed = FLOAT_ERROR[got.dtype.name] * float(
            np.abs(want[np.isfinite(want)]).max(initial=0)
        )
    good = np.isclose(got.astype(float), want.astype(float), 0, allowed, equal_nan=True)
    if good.all():
        return None
    error = np.abs(got.astype(float) - want.astype(float))[~good].max()
    return f"{(~good).sum()} of {good.size} differ, by up to {error:g}"


def check(source: Path, options: argparse.Namespace) -> list[str]:
    recorded = np.load(source.with_suffix(".npz"))
    groups = {
        key: [recorded[name] for name in recorded.files if name.startswith(key)]
        for key in ("input", "tosa", "litert")
    }
    with tempfile.TemporaryDirectory() as name:
        folder, words = Path(name), [source]
        for i, array in enumerate(groups["input"]):
            np.save(folder / f"in{i}.npy", array)
            words.append(f"--input={folder}/in{i}.npy")
        outputs = [folder / f"out{i}.npy" for i in range(len(groups["tosa"] or groups["litert"]))]
        try:
            report = invoke(options.command, words + [f"--output={p}" for p in outputs], folder)
        except RunError as error:
            return [str(error)]
        results = [np.load(path) for path in outputs]

    problems = [
        f"result {i} against {key}: {problem}"
        for key, steps in (("tosa", 0), ("litert", options.litert_steps))
        for i, (got, want) in enumerate(zip(results, groups[key]))
        if (problem := compare(got, want, steps))
    ]
    if options.on_device and (report["device"] == "host" or report["host_ops"]):
        problems.append(f"{report['host_ops']} ops ran on the host")
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", help="clove-run, with any wrapper and flags, as one word")
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--on-device", action="store_true", help="allow no op on the host")
    parser.add_argument("--litert-steps", type=int, default=3, help="the most to be off LiteRT")
    options = parser.parse_args()
    failed = 0
    for source in options.files:
        problems = check(source, options)
        failed += bool(problems)
        for problem in problems:
            print(f"FAIL {source.stem}: {problem}", flush=True)
    print(f"{len(options.files) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
