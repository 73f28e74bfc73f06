"""Matrix products and convolutions, in NumPy."""

from __future__ import annotations

import numpy as np

from harness.graph import Array, Op, channels_first, filter_window
from harness.movement import taps


def contract(op: Op, x: Array, weights: Array) -> Array:
    """The sums of products, without the bias, in the arrays' own type."""
    if op.kind == "matmul":
        return np.asarray(
            x @ (weights.swapaxes(-1, -2) if op.attrs.get("transpose_weights") else weights)
        )
    window, groups = filter_window(weights.shape, op.attrs), op.attrs.get("groups", 1)
    if channels_first(op.attrs):
        x, weights = np.moveaxis(x, 1, -1), np.moveaxis(weights, 1, -1)
    patches = np.stack(list(taps(x, window, 0)), axis=-2)
    outputs, count, depth = weights.shape[0], patches.shape[-2], weights.shape[-1]
    sums = np.einsum(
        "...tgc,gotc->...go",
        patches.reshape(*patches.shape[:-1], groups, depth),
        weights.reshape(groups, outputs // groups, count, depth),
    ).reshape(*patches.shape[:-2], outputs)
    return np.asarray(np.moveaxis(sums, -1, 1) if channels_first(op.attrs) else sums)


def spread_bias(op: Op, bias: Array) -> Array:
    """The bias, shaped so that it broadcasts over the result."""
    later = len(op.results[0].shape) - 2 if channels_first(op.attrs) else 0
    return bias.reshape(len(bias), *[1] * later)
