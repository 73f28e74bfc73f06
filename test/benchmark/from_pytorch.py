"""Times each workload as torch-mlir converts it, beside its form in the Clove dialect.

python3 test/benchmark/from_pytorch.py export FOLDER --size medium
python3 test/benchmark/from_pytorch.py run FOLDER build/bin/clove-run --size medium

Only `export` needs PyTorch and torch-mlir. Quantized ops arrive as arithmetic on their integers.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmark import selection
from harness.converted import as_signless, relative_error, run
from harness.graph import Graph
from harness.product import Job, RunError


def export(graph: Graph, source: Path) -> None:
    import torch

    from benchmark.peer_torch import TYPES, Eager
    from harness.torch_export import convert
    from harness.torch_modules import Function

    examples = [torch.empty(t.shape, dtype=TYPES[t.dtype]) for t in graph.inputs]
    source.write_text(convert(Function(Eager().function(graph)), examples))


def compare(graph: Graph, source: Path, command: str) -> bool:
    """Prints both forms' launches and times, and says whether their results agree."""
    arrays = graph.random_inputs(0)
    (wanted,), native = Job([graph], arrays, "static").run(command, ["--benchmark"])
    (found,), imported = run(
        command, source, [as_signless(a) for a in arrays], 1, ["--benchmark", "--no-host-fallback"]
    )
    if graph.outputs[0].quant:  # The two round in different ways.
        agrees = np.abs(found.view(wanted.dtype).astype(np.int16) - wanted).max() <= 1
    else:
        tolerance = {"float32": 1e-5, "float16": 4e-3}.get(wanted.dtype.name, 0)
        agrees = relative_error(found, as_signless(wanted)) <= tolerance
    print(
        f"{graph.name:36} {native['launches']:8} {imported['launches']:8}",
        f"{native['us']:9.1f} {imported['us']:9.1f} {imported['us'] / native['us']:6.2f}",
        "" if agrees else "WRONG",
        flush=True,
    )
    return bool(agrees)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=("export", "run"))
    parser.add_argument("folder", type=Path, help="where the converted files are")
    parser.add_argument("command", nargs="?", default="clove-run", help="with wrapper and flags")
    selection.add_options(parser)
    options = parser.parse_intermixed_args()

    if options.action == "run":
        print(f"{'':36} {'launches':>8} {'imported':>8} {'us':>9} {'imported':>9} {'ratio':>6}")
    failures = 0
    for graph in (workload.graph for workload in selection.choose(options)):
        name = graph.name
        source = options.folder / f"{name}-{options.size}.mlir"
        if any(op.kind == "hashtable_lookup" for op in graph.ops):
            continue  # torch-mlir cannot convert `searchsorted`.
        if options.action == "export":
            options.folder.mkdir(parents=True, exist_ok=True)
            try:
                export(graph, source)
            except Exception as error:  # What the converter refuses is left out.
                print(f"{name} is not converted: {' '.join(str(error).split())[:120]}")
            continue
        if not source.exists():
            continue
        try:
            failures += not compare(graph, source, options.command)
        except RunError as error:
            print(f"{name:36} {error}", flush=True)
            failures += 1
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
