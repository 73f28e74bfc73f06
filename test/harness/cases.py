"""Judges clove-run on many cases at a time."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from harness.bounds import Bounds
from harness.graph import Array, Graph
from harness.printer import SHAPES
from harness.product import Job, RunError
from harness.reference import mismatch


@dataclass
class Case:
    graph: Graph
    inputs: list[Array]
    wanted: list[Bounds]


def make_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", help="clove-run, with any wrapper and flags, as one word")
    parser.add_argument("--shapes", choices=SHAPES, default="static", help="which sizes are ?")
    parser.add_argument("--batch", type=int, default=25, help="cases in one process")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes at a time")
    return parser


def _judge(cases: Sequence[Case], command: str, shapes: str) -> list[str]:
    """Joins the cases into one function, since each program costs a driver up to a second."""
    job = Job([case.graph for case in cases], [a for case in cases for a in case.inputs], shapes)
    try:
        results = iter(job.run(command)[0])
    except RunError as error:
        if len(cases) == 1:
            return [f"{cases[0].graph.name}: {error}"]
        half = len(cases) // 2
        found = _judge(cases[:half], command, shapes) + _judge(cases[half:], command, shapes)
        return found or [f"{cases[0].graph.name} to {cases[-1].graph.name}, only together: {error}"]
    failures = []
    for case in cases:
        problems = [
            mismatch(t, next(results), want) for t, want in zip(case.graph.outputs, case.wanted)
        ]
        if any(problems):
            ops = " ".join(op.kind for op in case.graph.ops)
            where = "; ".join(f"result {i}: {p}" for i, p in enumerate(problems) if p)
            failures.append(f"{case.graph.name} ({ops}): {where}")
    return failures


def judge(cases: Sequence[Case], options: argparse.Namespace) -> int:
    """Prints each failure as it is found, and returns their number."""
    batches = [cases[i : i + options.batch] for i in range(0, len(cases), options.batch)]
    failed = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        for failures in pool.map(lambda b: _judge(b, options.command, options.shapes), batches):
            for failure in failures:
                failed += 1
                print("FAIL", failure, flush=True)
    return failed
