"""Times workloads through clove-run, beside the peers and beside the memory floor.

The floor is the fewest bytes that a workload must move, over the copy rate measured in this run.
Every timed result, Clove's and the peers', must agree with that of eager PyTorch.
"""

from __future__ import annotations

import argparse
import json
import math
import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import numpy as np
import torch

from benchmark import peer_torch, report
from benchmark.peer import Peer, microseconds
from benchmark.workloads import Workload
from harness.graph import LOOKUPS, MOVES, Array, Graph, Tensor, random_array
from harness.printer import to_mlir
from harness.product import Job, RunError

EAGER = peer_torch.Eager()


def _make_peer(name: str) -> Peer:
    if name == "xla":
        from benchmark.peer_jax import Xla

        return Xla()
    kinds = {
        "eager": peer_torch.Eager,
        "inductor": peer_torch.Inductor,
        "cudagraph": peer_torch.CudaGraph,
    }
    if name not in kinds:
        raise SystemExit(f"unknown peer '{name}'; there are {', '.join(kinds)} and xla")
    return kinds[name]()


def _draw(tensor: Tensor, rng: np.random.Generator) -> Array:
    """Ids and keys are drawn in full. Other data repeats with a prime period, which is quicker."""
    period = 1_000_003
    if tensor.size <= period or (tensor.fill and not tensor.is_float):
        return random_array(tensor, rng)
    return np.resize(random_array(replace(tensor, shape=(period,)), rng), tensor.shape)


def _least_bytes(graph: Graph, arrays: list[Array]) -> int:
    """Each input read once and each result written once; of a table, only the part used."""
    total = sum(t.nbytes for t in graph.inputs + graph.outputs)
    data = {t.name: a for t, a in zip(graph.inputs, arrays)}
    for op in graph.ops:
        source = op.operands[-1]
        if op.kind == "slice" and source.name in data:
            total -= source.nbytes - op.results[0].nbytes
        if op.kind in LOOKUPS and source.name in data:
            used = np.zeros(2 * source.shape[0], bool)
            used[data[op.operands[0].name]] = True
            if op.kind == "hashtable_lookup":
                used = used[data[op.operands[1].name]]
            total -= source.nbytes - source.nbytes // source.shape[0] * int(used.sum())
    return total


def _prepared(
    workloads: Sequence[Workload], jobs: int
) -> Iterator[tuple[Workload, list[Array], Job, int]]:
    """Prepares a few workloads at a time, and nothing while one is timed."""

    def prepare(workload: Workload) -> tuple[Workload, list[Array], Job, int]:
        rng, graph = np.random.default_rng(0), workload.graph
        arrays = [_draw(t, rng) for t in graph.inputs]
        return workload, arrays, Job([graph], arrays, workload.shapes), _least_bytes(graph, arrays)

    with ThreadPoolExecutor(jobs) as pool:
        for start in range(0, len(workloads), jobs):
            yield from list(pool.map(prepare, workloads[start : start + jobs]))


def _precompile(workloads: Sequence[Workload], jobs: int) -> None:
    """Inductor takes seconds for each workload. Its failures show when it is timed."""
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        for workload in workloads:
            pool.submit(peer_torch.fill_inductor_cache, workload.graph)


def _copy_rate() -> float:
    """Bytes read and written in a microsecond."""
    source = torch.rand(64 << 20, device=peer_torch.DEVICE)
    target = source.clone()
    return 2 * int(source.nbytes) / microseconds(lambda: target.copy_(source), EAGER.wait)


def _differ(tensor: Tensor, got: Any, want: Any) -> Any:
    if not tensor.is_real:
        return got != want
    if tensor.quant:
        return (got.int() - want.int()).abs() > 1
    tolerance = 4e-3 if tensor.dtype == "f16" else 2e-5
    return ~torch.isclose(got.float(), want.float(), tolerance, tolerance, equal_nan=True)


def _verify(graph: Graph, results: Sequence[Any], wanted: Sequence[Any]) -> None:
    moves = all(op.kind in MOVES for op in graph.ops)
    for tensor, result, want in zip(graph.outputs, results, wanted):
        got = torch.as_tensor(result, device=peer_torch.DEVICE)
        if got.shape != want.shape or got.dtype != want.dtype:
            raise ValueError(
                f"got {got.dtype}{list(got.shape)}, want {want.dtype}{list(want.shape)}"
            )
        # On a CPU, pieces that stay in the cache are several times quicker to compare.
        piece = 1 << (28 if got.is_cuda else 18)
        for i, (a, b) in enumerate(zip(got.flatten().split(piece), want.flatten().split(piece))):
            if not torch.equal(a, b) and (bad := a != b if moves else _differ(tensor, a, b)).any():
                at = int(bad.byte().argmax())
                raise ValueError(f"at element {i * piece + at} got {a[at]}, want {b[at]}")


def _time_peers(
    peers: dict[str, Peer],
    graph: Graph,
    arrays: list[Array],
    arguments: list[Any],
    wanted: list[Any],
) -> dict[str, float]:
    times = {}
    for name, peer in peers.items():
        try:
            call = peer.prepare(graph, arguments if isinstance(peer, peer_torch.Eager) else arrays)
            if name != "eager":  # That one gave `wanted`.
                _verify(graph, [peer.get(result) for result in call()], wanted)
            times[name] = round(microseconds(call, peer.wait), 2)
        except Exception as error:  # One peer's failure is a result, not the end of the run.
            print(f"({name} left out of {graph.name}: {' '.join(str(error).split())[:120]})")
    return times


def run(workloads: Sequence[Workload], options: argparse.Namespace) -> int:
    names = [] if options.recorded else [name for name in options.peers.split(",") if name]
    recorded = json.loads(options.recorded.read_text())["workloads"] if options.recorded else {}
    peers = {name: _make_peer(name) for name in names}
    if "inductor" in peers and options.jobs > 2:
        _precompile(workloads, min(options.jobs, math.ceil(len(workloads) / 2)))

    rate, failed = _copy_rate(), 0
    rows: dict[str, report.Row] = {}
    results: report.Results = {"size": options.size, "copy_gb_per_s": rate / 1e3, "workloads": rows}
    print(f"copy rate {rate / 1e3:.0f} GB/s\n{report.HEADING}", flush=True)
    for workload, arrays, job, least_bytes in _prepared(workloads, options.jobs):
        graph = workload.graph
        try:
            got, row = job.run(options.command, ["--benchmark"])
            arguments = [EAGER.put(a) for a in arrays]
            wanted = EAGER.function(graph)(*arguments)
            _verify(graph, got, wanted)
        except (RunError, ValueError) as error:
            failed += 1
            print(f"{graph.name} FAIL {error}", flush=True)
            continue
        results["device"] = row.pop("device")
        row.update(floor_us=least_bytes / rate, mlir=to_mlir([graph], workload.shapes))
        row["peers"] = recorded.get(graph.name, {}).get("peers", {})
        row["peers"].update(_time_peers(peers, graph, arrays, arguments, wanted))
        rows[graph.name] = row
        print(report.line(graph.name, row), flush=True)
        if options.out:
            options.out.write_text(json.dumps(results, indent=1))
    if rows:
        print(f"{report.summary(results)} {failed} failed.")
    return int(failed > 0 or not rows)
