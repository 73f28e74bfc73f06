"""Times models from TFLite beside LiteRT on the CPU, with XNNPACK and a thread for each core.

python3 test/TFLite/convert.py FOLDER --large
python3 test/benchmark/from_tflite.py build/bin/clove-run FOLDER/*.mlir
"""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmark.peer import microseconds
from harness.converted import mismatch, run
from harness.graph import Array


def time_litert(flatbuffer: Path, inputs: list[Array]) -> float:
    litert = Interpreter(str(flatbuffer), num_threads=len(os.sched_getaffinity(0)))
    litert.allocate_tensors()
    for slot, array in zip(litert.get_input_details(), inputs):
        litert.set_tensor(slot["index"], array)
    litert.invoke()
    return microseconds(litert.invoke, lambda _: None)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", help="clove-run, with any wrapper and flags")
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()
    print(f"{'':24} {'launches':>8} {'us':>9} {'LiteRT':>9} {'ratio':>6}")
    for source in options.files:
        recorded = np.load(source.with_suffix(".npz"))
        inputs, wanted = (
            [recorded[name] for name in recorded.files if name.startswith(key)]
            for key in ("input", "tosa")
        )
        flags = ["--no-host-fallback", "--benchmark"]
        found, report = run(options.command, source, inputs, len(wanted), flags)
        if problem := mismatch(found, wanted):
            sys.exit(f"{source}: {problem}")
        peer = time_litert(source.with_suffix(".tflite"), inputs)
        print(
            f"{source.stem:24} {report['launches']:8} {report['us']:9.0f} {peer:9.0f}",
            f"{peer / report['us']:6.2f}",
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
