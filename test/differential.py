"""Holds clove-run against a NumPy reference, on seeded random graphs.

python3 test/differential.py build/bin/clove-run
python3 test/differential.py 'build/bin/clove-run --device=Mali' --count 2000 --shapes dynamic
python3 test/differential.py build/bin/clove-run --seed 17 --count 1 --save case17
"""

from __future__ import annotations

import shutil
import sys
from pathlib import Path

import numpy as np

from harness.cases import Case, judge, make_parser
from harness.generator import generate
from harness.product import Job
from harness.reference import evaluate


def draw(seed: int, most_elements: int) -> Case:
    graph = generate(seed, most_elements)
    inputs = graph.random_inputs(seed)
    return Case(graph, inputs, evaluate(graph, inputs))


def main() -> int:
    parser = make_parser(__doc__)
    parser.add_argument("--count", type=int, default=200, help="the number of graphs")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first graph")
    parser.add_argument("--elements", type=int, default=40_000, help="the most in one tensor")
    parser.add_argument("--save", type=Path, help="a folder for the first graph and its inputs")
    options = parser.parse_args()

    cases = [draw(options.seed + i, options.elements) for i in range(options.count)]
    if options.save:
        job = Job([cases[0].graph], cases[0].inputs, options.shapes)
        with job.temporary:
            shutil.copytree(job.folder, options.save, dirs_exist_ok=True)
    failed = judge(cases, options)
    judged = sum(np.count_nonzero(~bounds.free) for case in cases for bounds in case.wanted)
    print(f"{len(cases) - failed} passed, {failed} failed, on {judged} elements")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
