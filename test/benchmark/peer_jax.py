"""XLA, through `jax.jit`."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import Any

import jax
import numpy as np
from jax import lax

from benchmark.peer import Peer, overhangs, space_of
from harness.graph import NUMPY, Graph, Op, channels_first, window_params


class Xla(Peer):
    def __init__(self) -> None:
        os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # Others need the GPU too.
        self.xp = jax.numpy
        self.scalars = {"sigmoid": jax.nn.sigmoid, "erf": lax.erf, "rsqrt": lax.rsqrt}

    def prepare(self, graph: Graph, arguments: list[Any]) -> Callable[[], list[Any]]:
        jax.config.update("jax_enable_x64", any(t.dtype == "i64" for t in graph.tensors()))
        function, placed = jax.jit(self.function(graph)), jax.device_put(arguments)
        return lambda: list(function(*placed))

    def get(self, x: Any) -> Any:
        return np.array(x)

    def wait(self, results: Any) -> None:
        for result in results:
            result.block_until_ready()

    def cast(self, x: Any, dtype: str) -> Any:
        return x.astype(NUMPY[dtype])

    def permute(self, x: Any, order: Sequence[int]) -> Any:
        return x.transpose(order)

    def gather(self, ids: Any, table: Any) -> Any:
        return table[ids]

    def truncated_quotient(self, a: Any, b: Any) -> Any:
        return lax.div(a, b)

    def pad(self, op: Op, x: Any) -> Any:
        edges, mode = list(zip(op.attrs["low"], op.attrs["high"])), op.attrs.get("mode", "constant")
        if mode == "constant":
            return self.xp.pad(x, edges, constant_values=self.zero(op))
        return self.xp.pad(x, edges, mode)

    def im2col(self, op: Op, x: Any) -> Any:
        (kh, sh, dh, top, bottom), (kw, sw, dw, left, right) = window_params(op.attrs)
        x = self.xp.pad(
            x, [(0, 0), (top, bottom), (left, right), (0, 0)], constant_values=self.zero(op)
        )
        h, w = x.shape[1] - (kh - 1) * dh, x.shape[2] - (kw - 1) * dw
        places = [(i * dh, j * dw) for i in range(kh) for j in range(kw)]
        taps = [x[:, i : i + h : sh, j : j + w : sw] for i, j in places]
        return self.xp.concatenate(taps, axis=3).reshape(op.results[0].shape)

    def linear(self, x: Any, weights: Any, bias: Any) -> Any:
        return self.xp.matmul(x, weights, precision="highest") + bias

    def convolve(self, op: Op, x: Any, filters: Any, bias: Any) -> Any:
        first, edges = channels_first(op.attrs), list(zip(op.attrs["low"], op.attrs["high"]))
        y = lax.conv_general_dilated(
            x,
            filters,
            op.attrs["strides"],
            edges,
            dimension_numbers=("NCHW", "OIHW", "NCHW") if first else ("NHWC", "OHWI", "NHWC"),
            feature_group_count=op.attrs["groups"],
            precision="highest",
        )
        return y + (bias[:, None, None] if first else bias)

    def pool(self, op: Op, x: Any) -> Any:
        first, is_max = channels_first(op.attrs), op.attrs["kind"] == "max"
        space = tuple(range(2, x.ndim) if first else range(1, x.ndim - 1))
        if (
            tuple(op.attrs["window"]) == space_of(op, x.shape)
            and max(space_of(op, op.results[0].shape)) == 1
        ):
            return (
                x.max(space, keepdims=True)
                if is_max
                else self.cast(x, "f32").mean(space, keepdims=True)
            )

        def spread(values: Sequence[Any], whole: Any) -> list[Any]:
            return [whole, whole, *values] if first else [whole, *values, whole]

        window, strides, dilations, low, high = zip(*window_params(op.attrs))
        padding = [(lo, hi + more) for lo, hi, more in zip(low, high, overhangs(op))]

        def slide(data: Any, start: Any, combine: Any) -> Any:
            geometry = spread(window, 1), spread(strides, 1), spread(padding, (0, 0))
            return lax.reduce_window(data, start, combine, *geometry, None, spread(dilations, 1))

        if is_max:
            floats = op.operands[0].is_real
            lowest = np.array(-np.inf if floats else np.iinfo(x.dtype).min, x.dtype)
            return slide(x, lowest, lax.max)
        # XLA would take seconds to fold a second `reduce_window` into these counts.
        counts = np.ones((), np.float32)
        spaces = space_of(op, x.shape), space_of(op, op.results[0].shape)
        for size, count, (w, s, d, lo, hi) in zip(*spaces, window_params(op.attrs)):
            at = np.arange(count)[:, None] * s + np.arange(w) * d
            begin, end = (0, lo + size + hi) if op.attrs.get("include_padding") else (lo, lo + size)
            counts = counts[..., None] * ((begin <= at) & (at < end)).sum(1, np.float32)
        total = slide(self.cast(x, "f32"), 0.0, lax.add)
        return total / counts.reshape(spread(counts.shape, 1))
