"""What the peers share: a graph as calls into an array library, and the way that it is timed."""

from __future__ import annotations

import statistics
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from harness.graph import (
    CONVERSIONS,
    MOVES,
    POOLS,
    SHUFFLES,
    Graph,
    Op,
    Tensor,
    channels_first,
    window_counts,
    window_params,
)

Function = Callable[..., list[Any]]
RANGES = {"u8": (0, 255), "i8": (-128, 127), "i16": (-32768, 32767)}


def microseconds(call: Callable[[], Any], wait: Callable[[Any], Any]) -> float:
    """As `clove-run --benchmark`: the median of batches of back-to-back calls and one wait.

    `call` has been made before. If it is slow, it gets the best of few calls instead.
    """

    def batch(count: int) -> float:
        start = time.perf_counter()
        for _ in range(count):
            result = call()
        wait(result)
        return (time.perf_counter() - start) / count

    if (once := batch(1)) > 0.05:
        return 1e6 * min([once, *(batch(1) for _ in range(min(4, int(0.5 / once))))])
    count, warm = 1, time.perf_counter() + 0.06
    while count == 1 or time.perf_counter() < warm:
        count = max(2, min(1000, int(0.03 / batch(count))))
    return 1e6 * statistics.median(batch(count) for _ in range(5))


def space_of(op: Op, shape: Sequence[int]) -> tuple[int, ...]:
    return tuple(shape[2:] if channels_first(op.attrs) else shape[1:-1])


def overhangs(op: Op) -> list[int]:
    """How far the last window of a `ceil` pool reaches past the padding."""
    sizes = space_of(op, op.operands[0].shape)
    params = zip(sizes, window_counts(sizes, op.attrs), window_params(op.attrs))
    return [
        max(0, (n - 1) * s + (w - 1) * d + 1 - size - lo - hi)
        for size, n, (w, s, d, lo, hi) in params
    ]


class Peer(ABC):
    """Interprets a graph over the library `xp`, as that library's users would write it."""

    xp: Any
    # The library's functions whose names differ from the op's.
    scalars: dict[str, Callable[..., Any]]

    @abstractmethod
    def prepare(self, graph: Graph, arguments: list[Any]) -> Callable[[], list[Any]]:
        """The call to time. PyTorch is given tensors, and others arrays."""

    @abstractmethod
    def get(self, x: Any) -> Any: ...
    @abstractmethod
    def wait(self, results: Any) -> None: ...
    @abstractmethod
    def cast(self, x: Any, dtype: str) -> Any: ...
    @abstractmethod
    def permute(self, x: Any, order: Sequence[int]) -> Any: ...
    @abstractmethod
    def gather(self, ids: Any, table: Any) -> Any: ...
    @abstractmethod
    def truncated_quotient(self, a: Any, b: Any) -> Any: ...
    @abstractmethod
    def pad(self, op: Op, x: Any) -> Any: ...
    @abstractmethod
    def im2col(self, op: Op, x: Any) -> Any: ...
    @abstractmethod
    def pool(self, op: Op, x: Any) -> Any:
        """The maximum or the mean of each window."""

    @abstractmethod
    def convolve(self, op: Op, x: Any, filters: Any, bias: Any) -> Any: ...
    @abstractmethod
    def linear(self, x: Any, weights: Any, bias: Any) -> Any: ...

    def function(self, graph: Graph) -> Function:
        def main(*arrays: Any) -> list[Any]:
            values = {t.name: a for t, a in zip(graph.inputs, arrays)}
            for op in graph.ops:
                args = [values[t.name] for t in op.operands]
                results = self.move(op, args) if op.kind in MOVES else [self.compute(op, args)]
                values.update({t.name: a for t, a in zip(op.results, results)})
            return [values[t.name] for t in graph.outputs]

        return main

    def zero(self, op: Op) -> int:
        quant = op.results[0].quant
        return quant[1] if quant else 0

    def real(self, tensor: Tensor, x: Any) -> Any:
        return (self.cast(x, "f32") - tensor.quant[1]) * tensor.quant[0] if tensor.quant else x

    def stored(self, tensor: Tensor, x: Any) -> Any:
        if tensor.quant:
            steps = self.xp.round(self.cast(x, "f32") * (1 / tensor.quant[0])) + tensor.quant[1]
            x = self.xp.clip(steps, *RANGES[tensor.dtype])
        return self.cast(x, tensor.dtype)

    def compute(self, op: Op, args: list[Any]) -> Any:
        reals = [self.real(t, a) for t, a in zip(op.operands, args)]
        x = reals[0]
        if op.kind in POOLS and op.attrs["kind"] == "l2":
            x = self.cast(x, "f32")
            x = self.xp.sqrt(self.pool(op, x * x))
        elif op.kind in POOLS:
            x = self.pool(op, x)
        elif op.kind == "reduce":
            name = {"max": "amax", "min": "amin"}.get(op.attrs["kind"], str(op.attrs["kind"]))
            x = getattr(self.xp, name)(x, tuple(op.attrs["axes"]))
        elif op.kind == "matmul":
            x = self.linear(x, reals[1].T if op.attrs["transpose_weights"] else reals[1], reals[2])
        elif op.kind == "conv2d":
            x = self.convolve(op, *reals)
        elif op.kind == "div" and not op.results[0].is_real:
            x = self.truncated_quotient(*reals)
        elif op.kind == "clamp":
            x = self.xp.clip(x, op.attrs.get("min"), op.attrs.get("max"))
        elif op.kind not in CONVERSIONS:
            name = {"min": "minimum", "max": "maximum", "neg": "negative", "sub": "subtract",
                    "mul": "multiply", "div": "divide"}.get(op.kind, op.kind)  # fmt: skip
            x = (self.scalars[name] if name in self.scalars else getattr(self.xp, name))(*reals)
        return self.stored(op.results[0], x)

    def move(self, op: Op, args: list[Any]) -> list[Any]:
        xp, attrs, x = self.xp, op.attrs, args[0]
        if op.kind == "hashtable_lookup":  # The peers are spared the sorting of the keys.
            _, keys, values = args
            rows = xp.clip(xp.searchsorted(keys, x), 0, len(keys) - 1)
            hits = keys[rows] == x
            found = xp.where(hits[:, None], self.gather(rows, values), self.zero(op))
            return [found, self.cast(hits, "u8")]
        if op.kind == "embedding_lookup":
            return [self.gather(*args)]
        if op.kind == "transpose":
            return [self.permute(x, attrs["perm"])]
        if op.kind == "concat":
            return [xp.concatenate(args, attrs["axis"])]
        if op.kind == "slice":
            cuts = zip(attrs["offsets"], attrs["sizes"], attrs["strides"])
            return [x[tuple(slice(at, at + size * step, step) for at, size, step in cuts)]]
        if op.kind in SHUFFLES:
            return [self.shuffle(op, x)]
        return [self.pad(op, x) if op.kind == "pad" else self.im2col(op, x)]

    def shuffle(self, op: Op, x: Any) -> Any:
        block, first = op.attrs["block"], channels_first(op.attrs)
        spread, deep = op.operands[0].shape, op.results[0].shape
        if op.kind == "depth_to_space":
            spread, deep = deep, spread
        (h, w), c = space_of(op, deep), spread[1 if first else 3]
        size = {"n": deep[0], "h": h, "w": w, "y": block, "x": block, "c": c}
        depth = "cyx" if op.attrs.get("order") == "crd" else "yxc"
        source, target = ("nchywx", f"n{depth}hw") if first else ("nhywxc", f"nhw{depth}")
        if op.kind == "depth_to_space":
            source, target = target, source
        x = self.permute(x.reshape([size[a] for a in source]), [source.index(a) for a in target])
        return x.reshape(op.results[0].shape)
