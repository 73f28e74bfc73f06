"""Holds clove-run against PyTorch, on small modules that torch-mlir converts.

python3 test/pytorch.py build/bin/clove-run
python3 test/pytorch.py 'build/bin/clove-run --host' embedding pad_reflect
python3 test/pytorch.py build/bin/clove-run --save test/Execution/PyTorch
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np
import torch

from harness.converted import mismatch, run
from harness.product import RunError
from harness.torch_export import convert, to_arrays
from harness.torch_modules import STATIC_ONLY, Function, all_modules

HEADER = "// Written by test/pytorch.py --save.\n// RUN: %match_pytorch %s\n"


def check(name: str, dynamic: bool, options: argparse.Namespace) -> str | None:
    """Converts a module at batch 2. With a dynamic batch, runs it at others."""
    body, *inputs = all_modules()[name]
    module = body if isinstance(body, torch.nn.Module) else Function(body)
    text = convert(module, [given.draw(2) for given in inputs], dynamic)
    with tempfile.NamedTemporaryFile("w", suffix=".mlir") as source:
        source.write(text)
        source.flush()
        for batch in (1, 3) if dynamic else (2,):
            tensors = [given.draw(batch) for given in inputs]
            arguments, wanted = to_arrays(tensors), to_arrays(module(*tensors))
            try:
                found, _ = run(
                    options.command,
                    Path(source.name),
                    arguments,
                    len(wanted),
                    ["--no-host-fallback"],
                )
            except RunError as error:
                return str(error)
            if problem := mismatch(found, wanted):
                return f"batch {batch}: {problem}"

    if options.save and (dynamic or name in STATIC_ONLY):
        (options.save / f"{name}.mlir").write_text(HEADER + text)
        arrays = {f"in{i}": array for i, array in enumerate(arguments)}
        arrays |= {f"out{i}": array for i, array in enumerate(wanted)}
        np.savez_compressed(options.save / "Inputs" / name, allow_pickle=False, **arrays)
    return None


def main() -> int:
    names = list(all_modules())
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", help="clove-run, with any wrapper and flags")
    parser.add_argument("names", nargs="*", metavar="module", help=f"of: {', '.join(names)}")
    parser.add_argument("--save", type=Path, help="a folder for lit tests that need no converter")
    options = parser.parse_intermixed_args()
    if unknown := set(options.names) - set(names):
        parser.error(f"no such module: {', '.join(sorted(unknown))}")

    outcomes = []
    for name in options.names or names:
        for dynamic in (False,) if name in STATIC_ONLY else (False, True):
            outcomes.append(check(name, dynamic, options))
            if outcomes[-1]:
                print(f"{name} ({'dynamic' if dynamic else 'static'}): {outcomes[-1]}", flush=True)
    passed = outcomes.count(None)
    print(f"{passed} passed, {len(outcomes) - passed} failed")
    return int(passed < len(outcomes))


if __name__ == "__main__":
    sys.exit(main())
