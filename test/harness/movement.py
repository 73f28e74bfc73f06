"""Ops that only move elements, and the sliding window, in NumPy."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from harness.graph import Array, Attrs, Op, channels_first, window_counts, window_params


def move(op: Op, data: list[Array], fill: Any) -> Array:
    """Rearranges `data`, which for a lookup is the row numbers (-1 for a miss) and the table."""
    x, attrs = data[0], op.attrs
    match op.kind:
        case "embedding_lookup" | "hashtable_lookup":
            table = data[-1]
            return np.asarray(
                np.concatenate([table, np.full((1, *table.shape[1:]), fill, table.dtype)])[x]
            )
        case "transpose":
            return x.transpose(attrs["perm"])
        case "collapse" | "expand":
            return x.reshape(op.results[0].shape)
        case "concat":
            return np.concatenate(data, attrs["axis"])
        case "slice":
            cuts = zip(attrs["offsets"], attrs["sizes"], attrs["strides"])
            return x[tuple(slice(start, start + size * step, step) for start, size, step in cuts)]
        case "pad":
            return _pad(x, attrs, fill)
        case "im2col":
            return np.stack(list(taps(x, attrs, fill)), axis=3).reshape(op.results[0].shape)
    if channels_first(attrs):
        return np.moveaxis(_shuffle(op.kind, np.moveaxis(x, 1, -1), attrs), -1, 1)
    return _shuffle(op.kind, x, attrs)


def match_keys(lookups: Array, keys: Array) -> Array:
    """The position of each lookup's first equal key, or -1."""
    first = {key: row for row, key in reversed(list(enumerate(keys.tolist())))}
    return np.array([first.get(key, -1) for key in lookups.ravel().tolist()], int).reshape(
        lookups.shape
    )


def taps(x: Array, attrs: Attrs, fill: Any, overhang: Any = None) -> Iterator[Array]:
    """For each place in the window, what every window of a channels-last `x` holds there."""
    params, counts = window_params(attrs), window_counts(x.shape[1:-1], attrs)
    x = np.pad(x, [(0, 0), *((p[3], p[4]) for p in params), (0, 0)], constant_values=fill)
    beyond = [(0, 0), *((0, p[1]) for p in params), (0, 0)]
    x = np.pad(x, beyond, constant_values=fill if overhang is None else overhang)
    for tap in itertools.product(*(range(p[0]) for p in params)):
        cuts = [slice(t * p[2], t * p[2] + n * p[1], p[1]) for t, p, n in zip(tap, params, counts)]
        yield x[(slice(None), *cuts)]


def _shuffle(kind: str, x: Array, attrs: Attrs) -> Array:
    (n, h, w, c), b, crd = x.shape, attrs["block"], attrs.get("order") == "crd"
    if kind == "space_to_depth":
        x = x.reshape(n, h // b, b, w // b, b, c)
        x = x.transpose((0, 1, 3, 5, 2, 4) if crd else (0, 1, 3, 2, 4, 5))
        return x.reshape(n, h // b, w // b, c * b * b)
    c //= b * b
    x = x.reshape((n, h, w, c, b, b) if crd else (n, h, w, b, b, c))
    x = x.transpose((0, 1, 4, 2, 5, 3) if crd else (0, 1, 3, 2, 4, 5))
    return x.reshape(n, h * b, w * b, c)


def _pad(x: Array, attrs: Attrs, fill: Any) -> Array:
    edges, mode = list(zip(attrs["low"], attrs["high"])), attrs.get("mode", "constant")
    if mode == "wrap":  # Before 1.25, NumPy's is wrong for amounts past the size.
        return x[np.ix_(*(np.arange(-lo, d + hi) % d for d, (lo, hi) in zip(x.shape, edges)))]
    if mode != "constant":
        return np.asarray(np.pad(x, edges, mode))
    x = np.pad(x, [(max(low, 0), max(high, 0)) for low, high in edges], constant_values=fill)
    return x[tuple(slice(max(-lo, 0), d - max(-hi, 0)) for d, (lo, hi) in zip(x.shape, edges))]
