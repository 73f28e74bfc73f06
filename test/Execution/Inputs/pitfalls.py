"""Runs pitfalls.jsonl: model-written cases for kinds of fault that other runtimes have shipped.

A record holds one `op`, or `ops` whose `in` lists index the values so far. It has literal results,
or an `error` pattern for a run that must be refused.
"""

import json
import re
import sys
from pathlib import Path

import numpy as np

from harness.bounds import LIBRARY, Bounds
from harness.cases import Case, judge, make_parser
from harness.graph import MOVES, NUMPY, Graph, Op, Tensor
from harness.product import Job, RunError
from harness.reference import evaluate, mismatch


def tensor(name, spec):
    quant = (spec["scale"], spec["zero_point"]) if "scale" in spec else None
    return Tensor(name, tuple(spec["shape"]), spec["dtype"], quant)


def arrays(specs):
    return [
        np.array(s["data"], NUMPY[s["dtype"]]).reshape(s["shape"]) for s in specs if "data" in s
    ]


def parse(record):
    graph = Graph(record["name"], [tensor(f"arg{i}", s) for i, s in enumerate(record["inputs"])])
    for step in record.get("ops") or [{**record, "in": range(len(graph.inputs))}]:
        values = graph.tensors()
        graph.outputs = [tensor(f"v{len(values) + i}", s) for i, s in enumerate(step["outputs"])]
        operands = [values[i] for i in step["in"]]
        graph.ops.append(Op(step["op"], operands, graph.outputs, step["attrs"]))
    rounds = any(op.kind not in MOVES for op in graph.ops)
    wanted = [
        Bounds.exactly(a).widened(*LIBRARY) if rounds and t.is_float else Bounds.exactly(a)
        for t, a in zip(graph.outputs, arrays(step["outputs"]))
    ]
    return Case(graph, arrays(record["inputs"]), wanted)


def is_refused(case, pattern, options):
    try:
        Job([case.graph], case.inputs, options.shapes).run(options.command)
    except RunError as error:
        if error.status == 1 and re.search(pattern, error.stderr):
            return True
        print(f"FAIL {case.graph.name}: {error}")
        return False
    print(f"FAIL {case.graph.name}: accepted, but must be refused")
    return False


def main():
    options = make_parser(__doc__).parse_args()
    lines = Path(__file__).with_suffix(".jsonl").read_text().splitlines()
    records = [json.loads(line) for line in lines]
    cases = [parse(record) for record in records if "error" not in record]

    # The literal results hold the reference to account too.
    for case in cases:
        for output, literal, bounds in zip(
            case.graph.outputs, case.wanted, evaluate(case.graph, case.inputs)
        ):
            middle = (literal.low + literal.high) / 2 if output.is_float else literal.low
            problem = mismatch(output, middle.astype(NUMPY[output.dtype]), bounds)
            assert not problem, f"the reference, on {case.graph.name}: {problem}"

    failed = judge(cases, options)
    failed += sum(not is_refused(parse(r), r["error"], options) for r in records if "error" in r)
    print(f"{len(records) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
