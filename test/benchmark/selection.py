"""The options that choose workloads, for the scripts that compare two of Clove's interfaces."""

from __future__ import annotations

import argparse
import re

from benchmark import draw, workloads


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", choices=workloads.SIZES, default="large")
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the workloads' names")
    parser.add_argument("--draw", type=int, default=0, metavar="COUNT", help="seeded ones instead")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first that is drawn")


def choose(options: argparse.Namespace) -> list[workloads.Workload]:
    chosen = [draw.build(options.seed + i, options.size) for i in range(options.draw)] or [
        workloads.build(name, options.size) for name in workloads.WORKLOADS
    ]
    return [workload for workload in chosen if re.search(options.only, workload.graph.name)]
