"""Start-up and compile times."""

from __future__ import annotations

import os
import statistics
import tempfile
import time
from pathlib import Path

from benchmark import workloads
from harness.graph import Graph
from harness.printer import to_mlir
from harness.product import Report, invoke


def network(op_count: int) -> Graph:
    """Blocks of ten ops, two of them pools. The sizes change between blocks, as in a real model."""
    g = Graph(f"{op_count} ops")
    x = g.input([1, 16, 16, 8], "f32")
    scale, shift = g.input([8], "f32"), g.input([8], "f32")
    for block in range(op_count // 10):
        low = [0, 2, 2, 0] if block % 10 < 5 else [0, 0, 0, 0]
        y = g.op("clamp", g.op("add", g.op("mul", x, scale), shift), min=0.0, max=6.0)
        y = g.op("pool2d", y, kind="max", window=[3, 3], low=[1, 1], high=[1, 1])
        y = g.op("depth_to_space", g.op("tanh", g.op("space_to_depth", y, block=2)), block=2)
        y = g.op("pad", g.op("add", x, y), low=low, high=[0, 2, 2, 0] if any(low) else [0, 1, 0, 0])
        x = g.op("pool2d", y, kind="avg", window=[3, 3] if any(low) else [4, 3])
    return g


def run(command: str, runs: int) -> None:
    with tempfile.TemporaryDirectory(prefix="clove-") as name:
        folder = Path(name)

        def once(graph: Graph, cache: str) -> Report:
            source = folder / "main.mlir"
            source.write_text(to_mlir([graph]))
            start = time.perf_counter()
            report = invoke(command, [source, f"--cache-dir={folder / cache}"], folder)
            return {**report, "process_ms": 1e3 * (time.perf_counter() - start)}

        def warm(graph: Graph, key: str) -> float:
            once(graph, "warm")
            return float(statistics.median(once(graph, "warm")[key] for _ in range(runs)))

        camera = workloads.build("pipeline_camera", "small").graph
        print(f"device: {once(camera, 'warm')['device']}")
        print(f"pipeline_camera (small), whole process, warm: {warm(camera, 'process_ms'):.0f} ms")

        few, many = (warm(network(count), "compile_ms") for count in (1000, 10_000))
        print(f"compiling 1,000 ops: {few:.0f} ms; 10,000 ops: {many:.0f} ms ({many / few:.1f}x)")

        os.environ.update(POCL_KERNEL_CACHE="0", CUDA_CACHE_DISABLE="1")
        graph, key = network(100), "first_result_ms"
        cold = statistics.median(once(graph, f"cold{i}")[key] for i in range(runs))
        cached = warm(graph, key)
        print("100 ops, from the open context to the first result, with the driver's cache off:")
        print(f"  cold {cold:.0f} ms, warm {cached:.1f} ms ({cold / cached:.0f}x sooner)")
