"""The values that a result may take.

Devices round differently, and a later `floor` or `quantize` may turn a last bit into a whole step.
A fixed tolerance would be too tight for long chains and too lax for short ones. So each element
is an interval that holds every permitted value: a single point wherever the result is exact.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.graph import Array

# Relative and absolute errors: of f32 arithmetic, which may flush denormals; of the maths
# library; and of a sum, relative to the magnitude of its terms.
ARITHMETIC, LIBRARY, SUM = (5e-7, 1e-37), (1e-5, 2e-6), 1e-5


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

    @property
    def magnitude(self) -> Bounds:
        low, high = np.abs(self.low), np.abs(self.high)
        least = np.where(self.holds(0), 0, np.minimum(low, high))
        return Bounds(least, np.maximum(low, high), self.free)
