"""Converts whole models with torch-mlir, checks them against PyTorch and times them beside peers.

python3 test/benchmark/models.py run build/bin/clove-run --published
python3 test/benchmark/models.py run build/bin/clove-run --models resnet18 --peers eager graph

`graph` and `inductor_graph` replay a CUDA graph, and are left out without a GPU. `tinygrad` is its
OpenCL back end under TinyJit, which searches for faster kernels if BEAM is set.

For a machine without torch-mlir, convert elsewhere into small files that leave the weights out:

python3 test/benchmark/models.py export FOLDER --batch 1 32
python3 test/benchmark/models.py run build/bin/clove-run --exported FOLDER --batch 1 32
"""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmark.entrants import Entry, Result, compete
from benchmark.networks import MODELS, PUBLISHED, build, draw_inputs, leave_weights_out
from harness.converted import relative_error
from harness.torch_export import convert

TOLERANCE = 1e-4
# Each peer, with the entrant that times it.
PEERS = {
    "eager": "eager",
    "graph": "eager",
    "inductor": "inductor",
    "inductor_graph": "inductor",
    "tinygrad": "tinygrad",
}


def judge(results: dict[str, Result]) -> dict[str, Any]:
    """One row of figures, from the entrants whose results are those of eager PyTorch."""
    row: dict[str, Any] = {}
    wanted = results["eager"].output
    for entrant, result in results.items():
        if result.output is not None and wanted is not None:
            error = relative_error(result.output, wanted)
            if entrant == "clove":
                row["error"] = error
            if error > TOLERANCE:
                result.failure = f"the relative error is {error:.2g}"
        if result.failure:
            row[f"{entrant}_failure"] = result.failure
        else:
            row |= result.figures
    if "us" not in row:
        return row
    if times := [row[f"{p}_us"] for p in PEERS if p != "tinygrad" and f"{p}_us" in row]:
        row["against_pytorch"] = min(times) / row["us"]
    if "tinygrad_us" in row and row["tinygrad_device"] != row["device"]:
        row["tinygrad_failure"] = "it ran on another device"
    elif "tinygrad_us" in row:
        row["against_tinygrad"] = row["tinygrad_us"] / row["us"]
    return row


def describe(row: dict[str, Any]) -> str:
    def spell(value: Any) -> str:
        if not isinstance(value, float):
            return str(value)
        return f"{value:.0f}" if value >= 100 else f"{value:.3g}"

    return "  ".join(f"{key}={spell(value)}" for key, value in row.items())


def run_models(options: argparse.Namespace) -> int:
    if options.no_timing:
        options.peers = []
    entrants = dict.fromkeys(["clove", "eager", *(PEERS[peer] for peer in options.peers)])
    cases = [(name, batch) for name in options.models for batch in options.batch]
    cases = [case for case in cases if f"{case[0]}-{case[1]}" not in options.skip]
    rows = []
    for first in range(0, len(cases), options.jobs):
        some = cases[first : first + options.jobs]
        entries = [Entry(entrant, *case, options) for case in some for entrant in entrants]
        results = compete(entries, options.patience)
        for name, batch in some:
            row = judge({entrant: next(results) for entrant in entrants})
            rows.append({"model": name, "batch": batch} | row)
            print(describe(rows[-1]), flush=True)
            if options.json:
                options.json.write_text(json.dumps(rows, indent=1))
    return int(any(key.endswith("failure") for row in rows for key in row))


def export_models(options: argparse.Namespace) -> int:
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.models:
        model = build(name, published=False)
        for batch in options.batch:
            text = leave_weights_out(convert(model, draw_inputs(name, batch)), model)
            (options.folder / f"{name}-{batch}.mlir").write_text(text)
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    modes = parser.add_subparsers(required=True)
    runner = modes.add_parser("run", help="check and time")
    runner.set_defaults(action=run_models)
    runner.add_argument("command", help="clove-run, with any wrapper and flags")
    runner.add_argument("--exported", type=Path, help="the folder that `export` wrote")
    runner.add_argument(
        "--published",
        action="store_true",
        help=f"download the weights of {' and '.join(PUBLISHED)}",
    )
    runner.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    runner.add_argument("--skip", nargs="*", default=[], metavar="MODEL-BATCH")
    runner.add_argument("--jobs", type=int, default=1, help="the rows to prepare at once")
    runner.add_argument(
        "--patience", type=float, default=1800, help="the seconds that preparing may take"
    )
    runner.add_argument("--no-timing", action="store_true", help="only check the results")
    runner.add_argument("--keep", type=Path, help="a folder for the .mlir files, weights included")
    runner.add_argument("--json", type=Path, help="a file for the figures")
    exporter = modes.add_parser("export", help="convert, and leave the weights out")
    exporter.set_defaults(action=export_models)
    exporter.add_argument("folder", type=Path)
    for mode in (runner, exporter):
        mode.add_argument("--models", nargs="+", choices=MODELS, default=MODELS)
        mode.add_argument("--batch", type=int, nargs="+", default=[1])
    options = parser.parse_args()
    return int(options.action(options))


if __name__ == "__main__":
    sys.exit(main())
