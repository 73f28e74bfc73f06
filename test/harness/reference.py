"""What a graph means, in NumPy and apart from the compiler.

Devices round differently, and a later `floor` or `quantize` may turn a last bit into a whole step.
A fixed tolerance would be too tight for long chains and too lax for short ones. So each element
is an interval that holds every permitted value: a single point wherever the result is exact.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.contraction import contract, spread_bias
from harness.graph import (
    CONTRACTIONS,
    CONVERSIONS,
    LOOKUPS,
    MOVES,
    NUMPY,
    POOLS,
    Array,
    Attrs,
    Graph,
    Op,
    Tensor,
    channels_first,
)  # fmt: skip
from harness.movement import match_keys, move, taps

# Relative and absolute errors: of f32 arithmetic, which may flush denormals; of the maths
# library; and of a sum, relative to the magnitude of its terms.
ARITHMETIC, LIBRARY, SUM = (5e-7, 1e-37), (1e-5, 2e-6), 1e-5

MONOTONIC: dict[str, Callable[[Array], Any]] = {
    "exp": np.exp, "log": np.log, "sqrt": np.sqrt, "rsqrt": lambda x: 1 / np.sqrt(x),
    "tanh": np.tanh, "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "erf": np.vectorize(math.erf, otypes=[float]),
}  # fmt: skip
EXACT: dict[str, Callable[..., Any]] = {
    "neg": np.negative, "floor": np.floor, "ceil": np.ceil, "round": np.rint,
    "min": np.minimum, "max": np.maximum,
}  # fmt: skip
ROUNDED: dict[str, Callable[..., Any]] = {
    "add": np.add, "sub": np.subtract, "mul": np.multiply, "div": np.divide, "pow": np.power,
}  # fmt: skip


@dataclass
class Bounds:
    """Floats are float64, and all else is stored integers. Where `free`, any value will do."""

    low: Array
    high: Array
    free: Array

    @staticmethod
    def exactly(data: Array) -> Bounds:
        data = data.astype(np.float64) if data.dtype.kind == "f" else data
        return Bounds(data, data, np.zeros(data.shape, bool))

    @staticmethod
    def around(values: Sequence[Any], free: Any) -> Bounds:
        """The least interval around `values`: NaN if they all are, and free if some are."""
        nans = np.isnan(values)
        return Bounds(np.min(values, 0), np.max(values, 0), free | (nans.any(0) & ~nans.all(0)))

    def widened(self, relative: float, absolute: Any = 0) -> Bounds:
        low = self.low * (1 - relative * np.sign(self.low)) - absolute
        return Bounds(low, self.high * (1 + relative * np.sign(self.high)) + absolute, self.free)

    def holds(self, value: Any) -> Array:
        return np.asarray((self.low <= value) & (value <= self.high))

    @property
    def uncertain(self) -> Array:
        return np.asarray(self.low < self.high)


def evaluate(graph: Graph, arrays: Sequence[Array]) -> list[Bounds]:
    values = {t.name: Bounds.exactly(a) for t, a in zip(graph.inputs, arrays)}
    with np.errstate(all="ignore"):
        for op in graph.ops:
            results = _apply(op, [values[t.name] for t in op.operands])
            values.update({t.name: bounds for t, bounds in zip(op.results, results)})
    return [values[t.name] for t in graph.outputs]


def mismatch(tensor: Tensor, got: Array, want: Bounds) -> str | None:
    """Says how `got` falls outside `want`, if it does."""
    dtype = np.dtype(NUMPY[tensor.dtype])
    if got.shape != tensor.shape or got.dtype != dtype:
        return f"got {got.dtype}{list(got.shape)}, want {dtype}{list(tensor.shape)}"
    with np.errstate(over="ignore"):
        want = Bounds(np.asarray(want.low, dtype), np.asarray(want.high, dtype), want.free)
    bad = ~(want.free | want.holds(got) | (np.isnan(got) & np.isnan(want.low)))
    if not bad.any():
        return None
    at = tuple(int(i) for i in np.unravel_index(np.argmax(bad), bad.shape))
    wanted = f"{want.low[at]} to {want.high[at]}" if want.uncertain[at] else want.low[at]
    return f"{bad.sum()} of {bad.size} differ; at {list(at)} got {got[at]}, want {wanted}"


def stored(tensor: Tensor, real: Any, nudge: float = 0) -> Array:
    """Rounds real numbers to the tensor's type. `nudge` moves them by a part of a step first."""
    dtype, real = NUMPY[tensor.dtype], np.asarray(real)
    if tensor.quant:
        scale, zero_point = tensor.quant
        real = np.rint(np.nan_to_num(real / scale) + nudge) + zero_point
    if tensor.is_float or tensor.dtype == "i1" or real.dtype.kind != "f":
        return np.asarray(real).astype(dtype)
    info, whole = np.iinfo(dtype), np.trunc(np.nan_to_num(real))
    below = np.clip(whole, info.min, np.nextafter(float(info.max), 0)).astype(dtype)
    return np.where(whole >= info.max, info.max, below).astype(dtype)


def _real(tensor: Tensor, x: Bounds) -> Bounds:
    if not tensor.quant:
        return x
    scale, zero_point = tensor.quant
    low, high = ((end.astype(np.float64) - zero_point) * scale for end in (x.low, x.high))
    return Bounds(low, high, x.free).widened(ARITHMETIC[0])


def _store(op: Op, x: Bounds) -> Bounds:
    tensor = op.results[0]
    nudge = {"i16": 0.05}.get(tensor.dtype, 1e-3)  # Float error at a tie.
    low, high = stored(tensor, x.low, -nudge), stored(tensor, x.high, nudge)
    if not tensor.is_float:
        return Bounds(low, high, x.free)
    low, high = low.astype(np.float64), high.astype(np.float64)
    if tensor.dtype == "f16" and op.kind != "cast":  # A fused op may keep f32 precision.
        low, high = np.minimum(low, _single(x.low)), np.maximum(high, _single(x.high))
    return Bounds(low, high, x.free)


def _single(x: Array) -> Array:
    return np.asarray(x, np.float32)


def _apply(op: Op, args: list[Bounds]) -> list[Bounds]:
    if op.kind == "constant":
        return [Bounds.exactly(op.attrs["value"])]
    if op.kind in MOVES:
        return _move(op, args)
    reals = [_real(t, x) for t, x in zip(op.operands, args)]
    if op.kind in POOLS:
        result = _pool(op, reals[0])
    elif op.kind in CONTRACTIONS:
        result = _contract(op, *reals)
    elif op.kind == "reduce":
        result = _reduce(op, reals[0])
    elif op.kind in CONVERSIONS:
        result = _convert(op, reals[0])
    elif op.kind == "clamp":
        result = Bounds(
            _clamp(reals[0].low, op.attrs), _clamp(reals[0].high, op.attrs), reals[0].free
        )
    elif not op.results[0].is_real:
        free = functools.reduce(np.logical_or, [x.free | x.uncertain for x in args])
        exact = _integer_op(op.kind, *(x.low for x in args))
        result = Bounds(exact, exact, free)
    elif len(reals) == 1:
        result = _unary(op.kind, reals[0])
    else:
        result = _binary(op.kind, *reals)
    return [_store(op, result)]


def _move(op: Op, args: list[Bounds]) -> list[Bounds]:
    fill = stored(op.results[0], float(op.attrs.get("value", 0)))
    rows, more = [], []
    if op.kind in LOOKUPS:
        rows = [args[0].low]
        if op.kind == "hashtable_lookup":
            rows = [match_keys(args[0].low, args[1].low)]
            more = [Bounds.exactly((rows[0] >= 0).astype(np.uint8))]
        args = args[-1:]
    low = move(op, rows + [np.asarray(x.low) for x in args], fill)
    high = move(op, rows + [np.asarray(x.high) for x in args], fill)
    return [Bounds(low, high, move(op, rows + [np.asarray(x.free) for x in args], False)), *more]


def _convert(op: Op, x: Bounds) -> Bounds:
    source, target = op.operands[0], op.results[0]
    if target.dtype == "i1":
        return Bounds(x.low, x.high, x.free | (x.uncertain & x.holds(0)))
    if not source.is_real and not target.is_real:  # Wrapping keeps no order.
        return Bounds(x.low, x.high, x.free | x.uncertain)
    if target.quant:
        return Bounds(np.asarray(x.low, float), np.asarray(x.high, float), x.free)
    return x


def _clamp(x: Array, attrs: Attrs) -> Array:
    x = np.maximum(x, attrs["min"]) if "min" in attrs else x
    return np.minimum(x, attrs["max"]) if "max" in attrs else x


def _integer_op(kind: str, *args: Array) -> Array:
    x, y = args[0], args[-1]
    if kind in ("floor", "ceil", "round"):
        return x
    if kind == "div":  # Toward zero; by zero gives zero.
        return np.asarray((x - np.fmod(x, y)) // y)
    if kind == "pow":  # A fraction truncates to zero.
        power = np.power(x, np.where(y < 0, y & 1, y).astype(y.dtype))
        return np.where((y < 0) & (np.abs(x) != 1), 0, power).astype(x.dtype)
    return np.asarray(np.abs(x) if kind == "abs" else (EXACT | ROUNDED)[kind](*args))


def _magnitude(x: Bounds) -> Bounds:
    low, high = np.abs(x.low), np.abs(x.high)
    return Bounds(np.where(x.holds(0), 0, np.minimum(low, high)), np.maximum(low, high), x.free)


def _unary(kind: str, x: Bounds) -> Bounds:
    if kind == "abs":
        return _magnitude(x)
    if kind in EXACT:
        return Bounds.around([EXACT[kind](x.low), EXACT[kind](x.high)], x.free)
    if kind in ("sin", "cos"):  # Their slope is at most 1.
        wave = np.sin if kind == "sin" else np.cos
        reach = np.where(x.uncertain, np.minimum(x.high - x.low, 2), 0)
        return Bounds.around([wave(x.low), wave(x.high)], x.free | (reach == 2)).widened(
            LIBRARY[0], LIBRARY[1] + reach
        )
    # The sign of a zero is not tracked, and here it would decide between the infinities.
    free = x.free | (x.holds(0) if kind == "rsqrt" else False)
    return Bounds.around([MONOTONIC[kind](x.low), MONOTONIC[kind](x.high)], free).widened(*LIBRARY)


def _binary(kind: str, a: Bounds, b: Bounds) -> Bounds:
    """Away from their poles, these functions have their extremes at the corners."""
    function, free = (EXACT | ROUNDED)[kind], a.free | b.free
    if kind == "div":
        free = free | b.holds(0)
    if kind == "mul":
        for x, y in ((a, b), (b, a)):
            free = free | (x.uncertain & x.holds(0) & (np.isinf(y.low) | np.isinf(y.high)))
    if kind == "pow":
        negative = (a.low < 0) & b.uncertain & (np.ceil(b.low) <= b.high)
        free = free | negative | a.holds(0) | (a.uncertain & (a.holds(1) | a.holds(-1)))
    result = Bounds.around([function(x, y) for x in (a.low, a.high) for y in (b.low, b.high)], free)
    return result if kind in EXACT else result.widened(*(LIBRARY if kind == "pow" else ARITHMETIC))


def _pool(op: Op, x: Bounds) -> Bounds:
    attrs, kind = op.attrs, op.attrs["kind"]
    axis = 1 if channels_first(attrs) else -1

    def reduce(function: Any, data: Array, fill: Any, overhang: Any = None) -> Array:
        places = taps(np.moveaxis(data, axis, -1), attrs, fill, overhang)
        return np.moveaxis(functools.reduce(function, places), -1, axis)

    free = reduce(np.logical_or, x.free, False)
    if kind == "max":
        lowest = -np.inf if op.results[0].is_real else np.iinfo(x.low.dtype).min
        return Bounds(reduce(np.maximum, x.low, lowest), reduce(np.maximum, x.high, lowest), free)
    count = reduce(np.add, np.ones(x.low.shape), float(attrs.get("include_padding", 0)), 0)

    def mean(data: Array) -> Array:
        return np.asarray(reduce(np.add, data.astype(np.float64), 0) / np.maximum(count, 1))

    if not op.results[0].is_real:
        return Bounds(mean(x.low), mean(x.high), free)
    size = _magnitude(x)
    if kind == "l2":
        # The squares of huge and tiny numbers leave the range of f32.
        free = free | reduce(np.logical_or, (size.high > 1e18) & np.isfinite(size.low), False)
        ends = [np.sqrt(mean(end**2)) for end in (size.low, size.high)]
        return Bounds.around(ends, free).widened(SUM, 1e-18)
    free = free | reduce(np.logical_or, (size.high > 1e36) & np.isfinite(size.low), False)
    error = SUM * np.nan_to_num(mean(size.high), posinf=0) + ARITHMETIC[1]
    return Bounds.around([mean(x.low), mean(x.high)], free).widened(0, error)


def _contract(op: Op, x: Bounds, weights: Bounds, bias: Bounds | None = None) -> Bounds:
    """Sums that meet a huge or unknown factor are free, since their order decides them."""
    if bias is None:
        bias = Bounds.exactly(np.zeros(1, x.low.dtype))
    is_real = op.results[0].is_real

    def is_wild(y: Bounds) -> Array:
        return np.asarray(y.free | (~(_magnitude(y).high < 1e15) if is_real else y.uncertain))

    met = contract(op, is_wild(x).astype(float), np.ones(weights.low.shape)) > 0
    free = met | is_wild(weights).any() | spread_bias(op, is_wild(bias))
    if not is_real:
        sums = contract(op, x.low.astype(np.int64), weights.low.astype(np.int64))
        exact = (sums + spread_bias(op, bias.low)).astype(np.int32)
        return Bounds(exact, exact, free)

    def split(y: Bounds) -> tuple[Array, Array]:
        """The middle and the radius."""
        low, high = (np.where(is_wild(y), 0, end).astype(float) for end in (y.low, y.high))
        return (high + low) / 2, (high - low) / 2

    (a, da), (b, db), (c, dc) = split(x), split(weights), split(bias)
    step = math.prod(t.quant[0] for t in op.operands if t.quant)
    middle = contract(op, a, b) + spread_bias(op, c * step)
    size = contract(op, np.abs(a), np.abs(b)) + spread_bias(op, np.abs(c) * step)
    most = contract(op, np.abs(a) + da, np.abs(b) + db) + spread_bias(op, (np.abs(c) + dc) * step)
    return Bounds(middle, middle, free).widened(0, most - size + SUM * most + 1e-30)


def _reduce(op: Op, x: Bounds) -> Bounds:
    kind, is_real = op.attrs["kind"], op.results[0].is_real
    over: Attrs = {"axis": tuple(op.attrs["axes"]), "keepdims": op.attrs.get("keep_dims", False)}
    free = np.any(x.free, **over)
    if kind in ("max", "min"):
        info = None if is_real else np.iinfo(x.low.dtype)
        lowest, highest = (info.min, info.max) if info else (-np.inf, np.inf)
        function, start = (np.max, lowest) if kind == "max" else (np.min, highest)
        low, high = (function(end, initial=start, **over) for end in (x.low, x.high))
        return Bounds(low, high, free)
    if not is_real:
        exact = np.sum(x.low, dtype=x.low.dtype, **over)
        return Bounds(exact, exact, free | np.any(x.uncertain, **over))
    size = _magnitude(x)
    free = free | np.any((size.high > 1e33) & np.isfinite(size.low), **over)
    count = np.sum(np.ones(np.shape(x.low)), **over) if kind == "mean" else 1
    low, high, total = (np.sum(end, **over) / count for end in (x.low, x.high, size.high))
    error = SUM * np.nan_to_num(total, posinf=0) + ARITHMETIC[1]
    return Bounds.around([low, high], free).widened(0, error)
