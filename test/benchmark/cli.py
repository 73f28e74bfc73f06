"""Clove's benchmarks.

    python3 test/benchmark race build/bin/clove-run --size medium --out race.json
    python3 test/benchmark draw build/bin/clove-run --size medium --count 40 --seed 1
    python3 test/benchmark report race.json --chart race.svg
    python3 test/benchmark startup build/bin/clove-run

`race` and `draw` need PyTorch, and JAX for the `xla` peer. Tensors pass through files in $TMPDIR.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import sys
from pathlib import Path

from benchmark import draw, report, startup, workloads
from harness.printer import SHAPES, to_mlir


def _add_race_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", choices=workloads.SIZES, default="large")
    add("--only", default="", metavar="PATTERN", help="take the workloads whose names match")
    add("--shapes", choices=SHAPES, help="which sizes are written ?")
    add("--peers", default="eager,inductor,xla", help="also cudagraph; empty for none")
    add("--recorded", type=Path, metavar="JSON", help="take peers' times from an earlier --out")
    add("--jobs", type=int, default=os.cpu_count(), help="workloads prepared at a time")
    add("--out", type=Path, metavar="JSON")
    add("--show", action="store_true", help="print the workloads as MLIR, and run nothing")


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "benchmark", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    actions = parser.add_subparsers(dest="action", required=True)
    race = actions.add_parser("race", help="time the fixed workloads beside peers and the floor")
    drawn = actions.add_parser("draw", help="the same, on seeded workloads that nobody tuned for")
    start = actions.add_parser("startup", help="time start-up and compilation")
    for action in (race, drawn, start):
        action.add_argument("command", help="clove-run, with any flags, as one word")
    _add_race_options(race)
    _add_race_options(drawn)
    drawn.add_argument("--count", type=int, default=40)
    drawn.add_argument("--seed", type=int, default=0, help="the seed of the first workload")
    families = sorted({*draw.FAMILIES, *draw.CONTRACTION_FAMILIES})
    drawn.add_argument("--families", nargs="+", choices=families, default=draw.FAMILIES)
    start.add_argument("--runs", type=int, default=5, help="each figure is their median")
    table = actions.add_parser("report", help="print a Markdown table of what --out wrote")
    table.add_argument("results", type=Path, nargs="+", help="several give the median of each time")
    table.add_argument("--chart", type=Path, metavar="SVG")
    return parser.parse_args()


def _race(options: argparse.Namespace) -> int:
    if options.action == "race":
        chosen = [workloads.build(name, options.size) for name in workloads.WORKLOADS]
    else:
        chosen = [
            draw.build(options.seed + i, options.size, options.families)
            for i in range(options.count)
        ]
    chosen = [w for w in chosen if re.search(options.only, w.graph.name)]
    for workload in chosen:
        workload.shapes = options.shapes or workload.shapes
    if options.show:
        print(*(f"// {w.graph.name}\n{to_mlir([w.graph], w.shapes)}" for w in chosen), sep="\n")
        return 0
    from benchmark import race  # PyTorch takes seconds to import, and only this needs it.

    return race.run(chosen, options)


def main() -> int:
    options = _parse()
    if options.action == "startup":
        startup.run(options.command, options.runs)
    elif options.action == "report":
        results = report.merge([json.loads(path.read_text()) for path in options.results])
        print(report.markdown(results))
        if options.chart:
            options.chart.write_text(report.chart(results))
    else:
        return _race(options)
    return 0


if __name__ == "__main__":
    sys.exit(main())
