"""PyTorch: eager, replayed as a CUDA graph, or compiled by Inductor."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from benchmark.peer import Function, Peer, overhangs
from harness.graph import NUMPY, Array, Graph, Op, channels_first, window_params

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
TYPES = {name: torch.from_numpy(np.empty(0, dtype)).dtype for name, dtype in NUMPY.items()}


def _edges(low: Sequence[int], high: Sequence[int]) -> list[int]:
    """Amounts in the order of `functional.pad`."""
    return [edge for pair in zip(low[::-1], high[::-1]) for edge in pair]


class Eager(Peer):
    def __init__(self) -> None:
        self.xp, self.scalars = torch, {}
        torch.backends.cudnn.allow_tf32 = False  # Clove computes in true f32.

    def function(self, graph: Graph) -> Function:
        """A view is not a result yet: it is made row-major, and a slice is copied."""
        main = super().function(graph)
        if graph.ops[-1].kind == "slice":
            return lambda *xs: [y.clone(memory_format=torch.contiguous_format) for y in main(*xs)]
        return lambda *xs: [y.contiguous() for y in main(*xs)]

    def prepare(self, graph: Graph, arguments: list[Any]) -> Callable[[], list[Any]]:
        function = self.function(graph)
        return lambda: function(*arguments)

    def put(self, array: Array) -> Any:
        return torch.from_numpy(array).to(DEVICE)

    def get(self, x: Any) -> Any:
        return x

    def wait(self, results: Any) -> None:
        if DEVICE == "cuda":
            torch.cuda.synchronize()

    def cast(self, x: Any, dtype: str) -> Any:
        return x.to(TYPES[dtype])

    def permute(self, x: Any, order: Sequence[int]) -> Any:
        return x.permute(*order)

    def gather(self, ids: Any, table: Any) -> Any:
        return functional.embedding(ids, table)

    def truncated_quotient(self, a: Any, b: Any) -> Any:
        return torch.div(a, b, rounding_mode="trunc")

    def pad(self, op: Op, x: Any) -> Any:
        low, high, mode = op.attrs["low"], op.attrs["high"], op.attrs.get("mode", "constant")
        if mode == "constant":
            return functional.pad(x, _edges(low, high), value=self.zero(op))
        axes = [axis for axis in range(x.dim()) if low[axis] or high[axis]]
        # The library has kernels for these, on all dimensions after the first one or two.
        first = min(axes[0], 2)
        if mode != "symmetric" and x.is_floating_point() and first >= 1 and x.dim() - first <= 3:
            name = {"edge": "replicate", "wrap": "circular"}.get(mode, "reflect")
            return functional.pad(x, _edges(low[first:], high[first:]), name)
        for axis in axes:
            size, repeat = x.shape[axis], int(mode == "symmetric")
            at = torch.arange(-low[axis], size + high[axis], device=DEVICE)
            if mode in ("reflect", "symmetric"):
                at = torch.where(at < 0, -at - repeat, at)
                at = torch.where(at >= size, 2 * size - 2 + repeat - at, at)
            x = x.index_select(axis, at % size if mode == "wrap" else at.clamp(0, size - 1))
        return x

    def im2col(self, op: Op, x: Any) -> Any:
        (kh, sh, dh, top, bottom), (kw, sw, dw, left, right) = window_params(op.attrs)
        x = functional.pad(x, [0, 0, left, right, top, bottom], value=self.zero(op))
        x = x.unfold(1, (kh - 1) * dh + 1, sh).unfold(2, (kw - 1) * dw + 1, sw)[..., ::dh, ::dw]
        return x.permute(0, 1, 2, 4, 5, 3).reshape(op.results[0].shape)

    def linear(self, x: Any, weights: Any, bias: Any) -> Any:
        return torch.addmm(bias, x, weights)

    def convolve(self, op: Op, x: Any, filters: Any, bias: Any) -> Any:
        geometry = op.attrs["strides"], op.attrs["low"], 1, op.attrs["groups"]
        if channels_first(op.attrs):
            return functional.conv2d(x, filters, bias, *geometry)
        return functional.conv2d(x.movedim(-1, 1), filters.movedim(-1, 1), bias, *geometry).movedim(
            1, -1
        )

    def pool(self, op: Op, x: Any) -> Any:
        x = x if channels_first(op.attrs) else x.movedim(-1, 1)
        is_max = op.attrs["kind"] == "max"
        if tuple(op.attrs["window"]) == tuple(x.shape[2:]) and math.prod(
            op.results[0].shape
        ) == math.prod(x.shape[:2]):
            space = tuple(range(2, x.dim()))
            y = x.amax(space, keepdim=True) if is_max else x.mean(space, keepdim=True)
        elif is_max:
            y = self.max_pool(op, x if x.is_floating_point() else x.float())
        else:
            lacks_f16 = DEVICE == "cpu" and not torch.compiler.is_exporting()
            y = self.mean_pool(op, x.float() if lacks_f16 else x)
        return y if channels_first(op.attrs) else y.movedim(1, -1)

    def max_pool(self, op: Op, x: Any) -> Any:
        window, strides, dilations, low, high = zip(*window_params(op.attrs))
        kernel = functional.max_pool2d if x.dim() == 4 else functional.max_pool3d
        if self.pads_itself(op):
            return kernel(x, window, strides, low, dilations, bool(op.attrs.get("ceil")))
        high = tuple(h + more for h, more in zip(high, overhangs(op)))
        x = functional.pad(x, _edges(low, high), value=-math.inf)
        return kernel(x, window, strides, 0, dilations)

    def mean_pool(self, op: Op, x: Any) -> Any:
        window, strides, dilations, low, high = zip(*window_params(op.attrs))
        kernel = functional.avg_pool2d if x.dim() == 4 else functional.avg_pool3d
        counted, dilated = bool(op.attrs.get("include_padding")), max(dilations) > 1
        if self.pads_itself(op) and not dilated:
            return kernel(x, window, strides, low, bool(op.attrs.get("ceil")), counted)

        def total(data: Any, fill: float) -> Any:
            data = functional.pad(data, _edges(low, high), value=fill)
            if any(overhangs(op)):
                data = functional.pad(data, _edges([0] * len(low), overhangs(op)))
            if not dilated:
                return kernel(data, window, strides, divisor_override=1)
            cuts = [
                [slice(t * d, size - (w - 1 - t) * d, s) for t in range(w)]
                for size, w, s, d in zip(data.shape[2:], window, strides, dilations)
            ]
            return sum(data[(..., *cut)].float() for cut in itertools.product(*cuts))

        return total(x, 0) / total(torch.ones_like(x[:1, :1]), float(counted))

    def pads_itself(self, op: Op) -> bool:
        return all(low == high <= w // 2 for w, _, _, low, high in window_params(op.attrs))


class CudaGraph(Eager):
    def prepare(self, graph: Graph, arguments: list[Any]) -> Callable[[], list[Any]]:
        call, recording = super().prepare(graph, arguments), torch.cuda.CUDAGraph()
        self.wait(call())
        with torch.cuda.graph(recording):
            results = call()

        def replay() -> list[Any]:
            recording.replay()
            return results

        return replay


class Inductor(Eager):
    def function(self, graph: Graph) -> Function:
        torch.compiler.reset()
        compiled: Function = torch.compile(super().function(graph), dynamic=False, fullgraph=True)
        return compiled


def fill_inductor_cache(graph: Graph) -> None:
    """Compiles `graph` in a process of its own. What it times here, in a crowd, is not kept."""
    from torch._inductor import config

    config.compile_threads, config.autotune_local_cache = 1, False
    zeros = [torch.zeros(t.shape, dtype=TYPES[t.dtype], device=DEVICE) for t in graph.inputs]
    Inductor().function(graph)(*zeros)
