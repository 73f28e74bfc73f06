"""What a graph means, in NumPy and apart from the compiler."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from harness.bounds import ARITHMETIC, LIBRARY, Bounds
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
)  # fmt: skip
from harness.movement import match_keys, move
from harness.reductions import contract, pool, reduce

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
        result = pool(op, reals[0])
    elif op.kind == "reduce":
        result = reduce(op, reals[0])
    elif op.kind in CONTRACTIONS:
        result = contract(op, *reals)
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


def _unary(kind: str, x: Bounds) -> Bounds:
    if kind == "abs":
        return x.magnitude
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
