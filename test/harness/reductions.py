"""Ops that combine many elements into one, in NumPy."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from harness.bounds import ARITHMETIC, SUM, Bounds
from harness.graph import Array, Op, channels_first, filter_window
from harness.movement import taps

# Folds each group of elements with a ufunc, from a start that also stands for padding.
Fold = Callable[[Any, Array, Any], Array]


def _extreme(op: Op, x: Bounds, fold: Fold) -> Bounds:
    limits = (-np.inf, np.inf)
    if not op.results[0].is_real:
        limits = np.iinfo(x.low.dtype).min, np.iinfo(x.low.dtype).max
    function, start = (
        (np.maximum, limits[0]) if op.attrs["kind"] == "max" else (np.minimum, limits[1])
    )
    low, high = (fold(function, end, start) for end in (x.low, x.high))
    return Bounds(low, high, fold(np.logical_or, x.free, False))


def _sum(x: Bounds, fold: Fold, divisor: Any) -> Bounds:
    def total(data: Array) -> Array:
        return np.asarray(fold(np.add, np.asarray(data, float), 0) / divisor)

    size = x.magnitude
    overflows = (size.high > 1e34) & np.isfinite(size.low)
    error = SUM * np.nan_to_num(total(size.high), posinf=0) + ARITHMETIC[1]
    free = fold(np.logical_or, x.free | overflows, False)
    return Bounds.around([total(x.low), total(x.high)], free).widened(0, error)


def pool(op: Op, x: Bounds) -> Bounds:
    attrs, axis = op.attrs, 1 if channels_first(op.attrs) else -1

    def fold(function: Any, data: Array, fill: Any, overhang: Any = None) -> Array:
        places = taps(np.moveaxis(data, axis, -1), attrs, fill, overhang)
        return np.moveaxis(functools.reduce(function, places), -1, axis)

    if attrs["kind"] == "max":
        return _extreme(op, x, fold)
    counted = float(attrs.get("include_padding", 0))
    count = np.maximum(fold(np.add, np.ones(x.low.shape), counted, 0), 1)
    if not op.results[0].is_real:
        low, high = (fold(np.add, end.astype(float), 0) / count for end in (x.low, x.high))
        return Bounds(low, high, fold(np.logical_or, x.free, False))
    if attrs["kind"] == "avg":
        return _sum(x, fold, count)
    size = x.magnitude
    squares = _sum(Bounds(size.low**2, size.high**2, x.free), fold, count)
    return Bounds(np.sqrt(np.maximum(squares.low, 0)), np.sqrt(squares.high), squares.free)


def reduce(op: Op, x: Bounds) -> Bounds:
    kind, axes, keep = op.attrs["kind"], tuple(op.attrs["axes"]), op.attrs["keep_dims"]

    def fold(function: Any, data: Array, start: Any) -> Array:
        return np.asarray(function.reduce(data, axes, data.dtype, keepdims=keep, initial=start))

    if kind in ("max", "min"):
        return _extreme(op, x, fold)
    if not op.results[0].is_real:
        total = fold(np.add, x.low, 0)
        return Bounds(total, total, fold(np.logical_or, x.free | x.uncertain, False))
    return _sum(x, fold, fold(np.add, np.ones(x.low.shape), 0) if kind == "mean" else 1)


def _product(op: Op, x: Array, weights: Array, padding: int = 0) -> Array:
    """With the output channels last."""
    if op.kind == "matmul":
        return np.asarray(
            x @ (weights.swapaxes(-1, -2) if op.attrs["transpose_weights"] else weights)
        )
    attrs, groups = filter_window(weights.shape, op.attrs), op.attrs["groups"]
    if channels_first(attrs):
        x, weights = np.moveaxis(x, 1, -1), np.moveaxis(weights, 1, -1)
    patches = np.stack(list(taps(x, attrs, padding)), -2)
    *places, tap_count, channels = patches.shape
    patches = patches.reshape(*places, tap_count, groups, channels // groups)
    filters = weights.reshape(groups, len(weights) // groups, tap_count, channels // groups)
    return np.asarray(
        np.einsum("...tgc,gotc->...go", patches, filters).reshape(*places, len(weights))
    )


def contract(op: Op, x: Bounds, weights: Bounds, bias: Bounds | None = None) -> Bounds:
    real = op.results[0].is_real
    bias = bias or Bounds.exactly(np.zeros((), int))
    # Neither an infinity nor a wrapping sum can be bounded from a middle and a radius.
    wild_x, wild_weights, wild_bias = (
        v.free | (~(v.magnitude.high < 1e15) if real else v.uncertain) for v in (x, weights, bias)
    )
    ones_x, ones_weights = np.ones(x.low.shape), np.ones(weights.low.shape)
    wild = _product(op, wild_x * ones_x, ones_weights) + _product(
        op, ones_x, wild_weights * ones_weights, 1
    )
    if real:
        a, b, c = ((v.low + v.high) / 2 for v in (x, weights, bias))
        source, filters = (t.quant[0] if t.quant else 1 for t in op.operands[:2])
        size = _product(op, x.magnitude.high, weights.magnitude.high)
        total = _product(op, a, b) + c * source * filters
        error = size * (1 + SUM) - _product(op, np.abs(a), np.abs(b)) + ARITHMETIC[1]
        error = error + (bias.high - c + SUM * np.abs(c)) * source * filters
    else:
        total = _product(op, x.low.astype(int), weights.low.astype(int)) + bias.low
        error = np.zeros_like(total)
    ends = total - error, total + error, (wild > 0) | wild_bias
    return Bounds(*(np.moveaxis(end, -1, 1) if channels_first(op.attrs) else end for end in ends))
