"""A graph of ops on tensors, with the shape that each op gives."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Attrs = dict[str, Any]
Shape = tuple[int, ...]
Quant = tuple[float, int]

NUMPY: dict[str, Any] = {
    "f32": np.float32, "f16": np.float16, "i64": np.int64, "i32": np.int32, "i16": np.int16,
    "i8": np.int8, "u8": np.uint8, "i1": np.bool_,
}  # fmt: skip
BINARY = ("add", "sub", "mul", "div", "min", "max", "pow")
EXACT_UNARY = ("neg", "abs", "floor", "ceil", "round")
REAL_UNARY = ("exp", "log", "sqrt", "rsqrt", "tanh", "sigmoid", "erf", "sin", "cos")
CONVERSIONS = ("cast", "quantize", "dequantize")
SHUFFLES = ("space_to_depth", "depth_to_space")
LOOKUPS = ("embedding_lookup", "hashtable_lookup")
POOLS = ("pool2d", "pool3d")
CONVOLUTIONS = ("conv2d", "conv3d")
CONTRACTIONS = ("matmul", *CONVOLUTIONS)
# `collapse` and `expand` take `groups`, the number of dimensions in each of the fewer ones.
UPSTREAM = ("constant", "collapse", "expand", "slice", "concat")
MOVES = (*SHUFFLES, *LOOKUPS, *UPSTREAM, "pad", "im2col", "transpose")


@dataclass(frozen=True)
class Tensor:
    """A value's name and type. `quant` is a scale and a zero point; `fill` says how to draw it."""

    name: str
    shape: Shape
    dtype: str
    quant: Quant | None = None
    fill: tuple[Any, ...] = ()

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * int(np.dtype(NUMPY[self.dtype]).itemsize)

    @property
    def is_float(self) -> bool:
        return self.dtype.startswith("f")

    @property
    def is_real(self) -> bool:
        return self.is_float or self.quant is not None


@dataclass
class Op:
    kind: str
    operands: list[Tensor]
    results: list[Tensor]
    attrs: Attrs


@dataclass
class Graph:
    """Its outputs are the results of the latest op, unless they are set afterwards."""

    name: str
    inputs: list[Tensor] = field(default_factory=list)
    ops: list[Op] = field(default_factory=list)
    outputs: list[Tensor] = field(default_factory=list)

    def input(
        self,
        shape: Sequence[int],
        dtype: str,
        quant: Quant | None = None,
        fill: tuple[Any, ...] = (),
    ) -> Tensor:
        self.inputs.append(Tensor(f"arg{len(self.inputs)}", tuple(shape), dtype, quant, fill))
        return self.inputs[-1]

    def op(
        self, kind: str, /, *operands: Tensor, dtype: str | None = None, quant: Quant | None = None,
        **attrs: Any,
    ) -> Tensor:  # fmt: skip
        """Appends an op. Its result has the data operand's element type unless told another."""
        if dtype is None:
            data = operands[-1] if kind in LOOKUPS else operands[0]
            dtype, quant = data.dtype, quant or data.quant
        shape = _result_shape(kind, [t.shape for t in operands], attrs)
        results = [Tensor(f"v{len(self.ops)}", shape, dtype, quant)]
        if kind == "hashtable_lookup":
            results.append(Tensor(f"hits{len(self.ops)}", operands[0].shape, "u8"))
        self.ops.append(Op(kind, list(operands), results, attrs))
        self.outputs = list(results)
        return results[0]

    def tensors(self) -> list[Tensor]:
        return self.inputs + [t for op in self.ops for t in op.results]

    def random_inputs(self, seed: int) -> list[Array]:
        rng = np.random.default_rng(seed)
        return [random_array(t, rng) for t in self.inputs]


def window_params(attrs: Attrs) -> list[tuple[int, ...]]:
    """(window, stride, dilation, low, high) for each spatial dimension, defaults filled in."""
    rank = len(attrs["window"])
    defaults = (("strides", 1), ("dilations", 1), ("low", 0), ("high", 0))
    return list(zip(attrs["window"], *(attrs.get(k, [d] * rank) for k, d in defaults)))


def window_counts(sizes: Shape, attrs: Attrs) -> list[int]:
    counts = []
    for size, (window, stride, dilation, low, high) in zip(sizes, window_params(attrs)):
        room = size + low + high - ((window - 1) * dilation + 1)
        count = (-(-room // stride) if attrs.get("ceil") else room // stride) + 1
        if attrs.get("ceil") and (count - 1) * stride >= size + low:
            count -= 1
        counts.append(count)
    return counts


def channels_first(attrs: Attrs) -> bool:
    return attrs.get("layout") in ("nchw", "ncdhw")


def filter_window(shape: Shape, attrs: Attrs) -> Attrs:
    """A convolution's clauses, with the window that a filter of `shape` makes."""
    return {**attrs, "window": shape[2:] if channels_first(attrs) else shape[1:-1]}


def grouped(groups: Sequence[int]) -> list[list[int]]:
    """The dimensions in each group: [2, 1] gives [[0, 1], [2]]."""
    return [list(range(sum(groups[:i]), sum(groups[: i + 1]))) for i in range(len(groups))]


def _image_shape(kind: str, x: Shape, attrs: Attrs) -> Shape:
    n, space, c = (x[0], x[2:], x[1]) if channels_first(attrs) else (x[0], x[1:-1], x[-1])
    if kind == "space_to_depth":
        out, c = [d // attrs["block"] for d in space], c * attrs["block"] ** 2
    elif kind == "depth_to_space":
        out, c = [d * attrs["block"] for d in space], c // attrs["block"] ** 2
    else:
        out = window_counts(space, attrs)
    if kind == "im2col":
        return (n, math.prod(out), math.prod(attrs["window"]) * c)
    return (n, c, *out) if channels_first(attrs) else (n, *out, c)


def _result_shape(kind: str, shapes: list[Shape], attrs: Attrs) -> Shape:
    if kind == "constant":
        return tuple(attrs["value"].shape)
    if kind in ("expand", "slice"):
        return tuple(attrs["sizes"])
    x = shapes[0]
    if kind in BINARY:
        return tuple(np.broadcast_shapes(*shapes))
    if kind in LOOKUPS:
        return x + shapes[-1][1:]
    if kind in (*SHUFFLES, *POOLS, "im2col"):
        return _image_shape(kind, x, attrs)
    if kind in CONVOLUTIONS:
        image = list(_image_shape(kind, x, filter_window(shapes[1], attrs)))
        image[1 if channels_first(attrs) else -1] = shapes[1][0]
        return tuple(image)
    if kind == "matmul":
        columns = shapes[1][-2 if attrs.get("transpose_weights") else -1]
        return (*np.broadcast_shapes(x[:-2], shapes[1][:-2]), x[-2], columns)
    if kind == "reduce":
        sizes = [(1 if i in attrs["axes"] else d, i in attrs["axes"]) for i, d in enumerate(x)]
        return tuple(d for d, reduced in sizes if attrs.get("keep_dims") or not reduced)
    if kind == "pad":
        return tuple(d + low + high for d, low, high in zip(x, attrs["low"], attrs["high"]))
    if kind == "transpose":
        return tuple(x[i] for i in attrs["perm"])
    if kind == "collapse":
        return tuple(math.prod(x[i] for i in group) for group in grouped(attrs["groups"]))
    if kind == "concat":
        axis = attrs["axis"]
        return (*x[:axis], sum(shape[axis] for shape in shapes), *x[axis + 1 :])
    return x


def random_array(tensor: Tensor, rng: np.random.Generator) -> Array:
    """`fill` is ("between", low, high), ("sorted_keys",) or ("specials",)."""
    dtype, shape = NUMPY[tensor.dtype], tensor.shape
    how, *limits = tensor.fill or ("any",)
    if how == "sorted_keys":  # One key in each pair of integers: half of all lookups hit.
        return np.asarray(2 * np.arange(shape[0]) + rng.integers(0, 2, shape), dtype)
    if tensor.is_float:
        low, high = limits or (-4, 4)
        data = np.asarray(rng.random(shape, np.float32) * (high - low) + low, dtype)
        specials = [np.nan, np.inf, -np.inf, 0, 1, -1, 0.5, -2.5, 300, -300, 60000]
    elif tensor.dtype == "i1":
        return np.asarray(rng.integers(0, 2, shape), dtype)
    else:
        info = np.iinfo(dtype)
        low, high = limits or (info.min, info.max + 1)
        data = np.asarray(rng.integers(low, high, shape, dtype))
        specials = [info.min, info.max, 0, 1, 2, max(info.min, -1)]
    if how != "specials":
        return data
    return np.where(rng.random(shape) < 0.1, rng.choice(np.array(specials, dtype), shape), data)
