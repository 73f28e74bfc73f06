"""Seeded random graphs with awkward shapes, over every op and element type."""

from __future__ import annotations

import math
import random
from typing import Any

import numpy as np

from harness.graph import (
    BINARY,
    EXACT_UNARY,
    REAL_UNARY,
    SHUFFLES,
    Attrs,
    Graph,
    Quant,
    Tensor,
    random_array,
)  # fmt: skip

EXTENTS = (1, 1, 2, 3, 3, 4, 5, 7, 8, 9, 12, 16, 17, 32, 33, 64, 130)
# `q` marks a quantized type.
ELEMENTS = (
    ("f32",) * 4 + ("f16", "qu8", "qi8") * 2 + ("qi16", "i8", "u8", "i16", "i32", "i64", "i1")
)
Element = tuple[str, Quant | None]


def generate(seed: int, most_elements: int = 40_000) -> Graph:
    dice = random.Random(seed)
    while True:
        graph = _Generator(f"seed {seed}", dice).chain()
        if max(math.prod(max(d, 1) for d in t.shape) for t in graph.tensors()) <= most_elements:
            return graph


class _Generator:
    """Each step appends ops to `x` and returns their result, or None if it does not apply."""

    def __init__(self, name: str, dice: random.Random) -> None:
        self.graph, self.dice = Graph(name), dice

    def chain(self) -> Graph:
        dice, graph = self.dice, self.graph
        shape = [
            dice.choice(EXTENTS) for _ in range(dice.choice((0, 1, 2, 3, 4, 4, 4, 4, 5, 5, 5, 6)))
        ]
        if shape and self.chance(0.04):
            shape[dice.randrange(len(shape))] = 0
        x = self.leaf(shape, self.element(), constant=False)
        steps = [self.pad, self.pool, self.pool, self.binary, self.shuffle, self.im2col] * 2
        steps += [self.pad, self.unary, self.unary, self.convert, self.convert, self.clamp]
        steps += [self.transpose, self.lookup, self.slice, self.concat, self.collapse, self.expand]
        steps += [self.matmul, self.convolution, self.convolution, self.reduce, self.reduce]
        length = dice.choice((1, 1, 2, 2, 3, 3, 4, 5, 6, 9))
        while len(graph.ops) < length:
            x = dice.choice(steps)(x) or x
        # Further results may be arguments, inner values or the same value again.
        while self.chance(0.2):
            graph.outputs.append(dice.choice(graph.tensors()))
        return graph

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def quant(self, dtype: str) -> Quant:
        # A power of two makes ties common.
        scale = (
            2.0 ** -self.dice.randint(3, 6) if self.chance(0.2) else self.dice.uniform(0.01, 0.06)
        )
        zero_point = self.dice.randint(-100, 100) + (128 if dtype == "u8" else 0)
        return scale / (128 if dtype == "i16" else 1), zero_point

    def element(self) -> Element:
        name = self.dice.choice(ELEMENTS)
        return (name[1:], self.quant(name[1:])) if name.startswith("q") else (name, None)

    def requant(self, x: Tensor) -> Quant | None:
        return self.quant(x.dtype) if x.quant and self.chance(0.7) else x.quant

    def leaf(
        self, shape: list[int], element: Element, fill: tuple[Any, ...] = (), constant: bool = True
    ) -> Tensor:
        """A new argument or constant."""
        dtype, quant = element
        if not fill and self.chance(0.25):
            fill = ("specials",)
        elif not fill and dtype in ("i16", "i32", "i64") and not quant and self.chance(0.5):
            fill = ("between", -9, 10)
        # arith has no unsigned or quantized constants.
        if (
            constant
            and dtype != "u8"
            and not quant
            and math.prod(shape) < 3000
            and self.chance(0.35)
        ):
            rng = np.random.default_rng(self.dice.getrandbits(32))
            value = random_array(Tensor("", tuple(shape), dtype, None, fill), rng)
            if value.size and not fill and self.chance(0.3):
                value = np.full_like(value, value.flat[0])
            return self.graph.op("constant", dtype=dtype, value=value)
        return self.graph.input(shape, dtype, quant, fill)

    def unary(self, x: Tensor) -> Tensor | None:
        if x.dtype == "i1":
            return None
        kind = self.dice.choice(EXACT_UNARY + (REAL_UNARY if x.is_real else ()))
        return self.graph.op(kind, x, quant=self.requant(x))

    def binary(self, x: Tensor) -> Tensor:
        dice = self.dice
        kind = dice.choice(("min", "max") if x.dtype == "i1" else BINARY)
        if self.chance(0.3):
            other = dice.choice([t for t in self.graph.tensors() if _alike(t, x)])
        else:
            shape = [dice.choice((d, d, 1 if d != 1 else 3)) for d in x.shape]
            other = self.leaf(shape[dice.randint(0, len(shape)) :], (x.dtype, self.requant(x)))
        return self.graph.op(kind, *dice.sample((x, other), 2), quant=self.requant(x))

    def clamp(self, x: Tensor) -> Tensor | None:
        if x.dtype == "i1":
            return None
        low, high = (-1.5, 2.25) if x.is_real else (3, 100)
        choices: list[Attrs] = [
            {"min": low},
            {"max": high},
            {"min": 0, "max": 6},
            {"min": high, "max": low},
        ]
        return self.graph.op("clamp", x, quant=self.requant(x), **self.dice.choice(choices))

    def convert(self, x: Tensor) -> Tensor:
        dtype, quant = self.element()
        kind = "cast"
        if x.is_real and quant:
            kind = "quantize"
        elif x.quant and dtype.startswith("f"):
            kind = "dequantize"
        return self.graph.op(kind, x, dtype=dtype, quant=quant)

    def pad(self, x: Tensor) -> Tensor | None:
        dice = self.dice
        if not x.shape:
            return None
        mode = dice.choice(("constant",) * 4 + ("reflect", "symmetric", "edge", "wrap"))
        if mode != "constant":
            if not x.size:
                return None
            most = [{"reflect": d - 1, "symmetric": d}.get(mode, 5) for d in x.shape]
            low, high = ([dice.choice((0, dice.randint(0, min(5, m)))) for m in most] for _ in "lh")
            return self.graph.op("pad", x, low=low, high=high, mode=mode)
        low, high = (
            [
                -1 if d > 2 and self.chance(0.1) else dice.choice((0, dice.randint(0, 3)))
                for d in x.shape
            ]
            for _ in "lh"
        )
        values = (-0.75, 2.0, -math.inf) if x.is_real else (1,)
        value: Attrs = {"value": dice.choice(values)} if self.chance(0.4) else {}
        return self.graph.op("pad", x, low=low, high=high, **value)

    def window(self, sizes: tuple[int, ...]) -> Attrs:
        dice = self.dice
        attrs: Attrs = {key: [] for key in ("window", "strides", "dilations", "low", "high")}
        style = dice.choice(("any", "any", "any", "same", "tiles", "whole"))
        for size in sizes:
            if style == "whole" and math.prod(sizes) < 600:
                params = (size, 1, 1, 0, 0)
            elif style == "same":
                params = (3, dice.choice((1, 1, 2)), 1, 1, 1)
            elif style == "tiles":
                params = (min(size, 2), 2, 1, 0, 0)
            else:
                dilation = dice.choice((1, 1, 1, 2))
                low, high = (dice.choice((0, 0, 1, 1, 2, 3)) for _ in "lh")
                window = dice.randint(1, min(5, (size + low + high - 1) // dilation + 1))
                params = (window, dice.randint(1, 3), dilation, low, high)
            for values, value in zip(attrs.values(), params):
                values.append(value)
        return attrs

    def pool(self, x: Tensor) -> Tensor | None:
        rank, first = len(x.shape), self.chance(0.3)
        space = x.shape[2:] if first else x.shape[1:-1]
        if rank not in (4, 5) or x.dtype == "i1" or 0 in space:
            return None
        kinds = ["max"] * 2 + ["avg"] * 2 * (x.dtype != "i64") + ["l2"] * x.is_real
        kind, attrs = self.dice.choice(kinds), self.window(space)
        attrs.update(ceil=self.chance(0.3), include_padding=kind != "max" and self.chance(0.4))
        if first:
            attrs["layout"] = "nchw" if rank == 4 else "ncdhw"
        return self.graph.op(f"pool{rank - 2}d", x, quant=self.requant(x), kind=kind, **attrs)

    def im2col(self, x: Tensor) -> Tensor | None:
        if len(x.shape) != 4 or 0 in x.shape[1:3]:
            return None
        return self.graph.op("im2col", x, **self.window(x.shape[1:3]))

    def contraction(
        self, kind: str, x: Tensor, weights: list[int], outputs: int, attrs: Attrs
    ) -> Tensor | None:
        too_wide = x.dtype == "i64" or (x.quant and x.dtype == "i16")
        if x.dtype == "i1" or too_wide or math.prod(weights) > 20_000:
            return None
        dtype = self.dice.choice(("i8", "u8")) if x.quant else x.dtype
        # Small weights keep most quantized results from saturating.
        quant = (1e-3, self.quant(dtype)[1]) if x.quant else None
        operands = [x, self.leaf(weights, (dtype, quant))]
        if self.chance(0.5):
            fill = () if x.is_float else ("between", -5000, 5000)
            operands.append(self.leaf([outputs], (x.dtype if x.is_float else "i32", None), fill))
        result = x.dtype if x.is_real else "i32"
        return self.graph.op(kind, *operands, dtype=result, quant=self.requant(x), **attrs)

    def matmul(self, x: Tensor) -> Tensor | None:
        if len(x.shape) < 2:
            return None
        dice, transposed = self.dice, self.chance(0.5)
        batch = [dice.choice((d, 1 if d != 1 else 3)) for d in x.shape[:-2]]
        columns = dice.choice(EXTENTS)
        matrix = [columns, x.shape[-1]] if transposed else [x.shape[-1], columns]
        weights = batch[dice.randint(0, len(batch)) :] + matrix
        return self.contraction("matmul", x, weights, columns, {"transpose_weights": transposed})

    def convolution(self, x: Tensor) -> Tensor | None:
        rank, first = len(x.shape), self.chance(0.4)
        if rank not in (4, 5) or 0 in x.shape[1:]:
            return None
        space, channels = (x.shape[2:], x.shape[1]) if first else (x.shape[1:-1], x.shape[-1])
        attrs = self.window(space)
        divisors = [n for n in range(1, channels + 1) if channels % n == 0]
        groups = attrs["groups"] = self.dice.choice([1, 1, channels, self.dice.choice(divisors)])
        outputs = groups * self.dice.choice(EXTENTS if groups == 1 else EXTENTS[:6])
        weights = [outputs, *attrs.pop("window")]
        weights.insert(1 if first else rank - 1, channels // groups)
        if first:
            attrs["layout"] = "nchw" if rank == 4 else "ncdhw"
        return self.contraction(f"conv{rank - 2}d", x, weights, outputs, attrs)

    def reduce(self, x: Tensor) -> Tensor | None:
        if not x.shape or x.dtype == "i1":
            return None
        dice, rank = self.dice, len(x.shape)
        kind = dice.choice(["sum", "max", "min"] + ["mean"] * x.is_real)
        axes = dice.sample(range(rank), dice.choice((1, dice.randint(0, rank))))
        return self.graph.op(
            "reduce", x, quant=self.requant(x), kind=kind, axes=axes, keep_dims=self.chance(0.5)
        )

    def shuffle(self, x: Tensor) -> Tensor | None:
        if len(x.shape) != 4:
            return None
        dice = self.dice
        kind, block = dice.choice(SHUFFLES), dice.choice((1, 2, 2, 3, 4))
        layout = dice.choice(("nhwc", "nchw"))
        multiples = {"h": block, "w": block} if kind == "space_to_depth" else {"c": block * block}
        high = [-d % multiples.get(axis, 1) for d, axis in zip(x.shape, layout)]
        if any(high):
            x = self.graph.op("pad", x, low=[0] * 4, high=high)
        return self.graph.op(kind, x, block=block, layout=layout, order=dice.choice(("dcr", "crd")))

    def transpose(self, x: Tensor) -> Tensor | None:
        rank = len(x.shape)
        return (
            self.graph.op("transpose", x, perm=self.dice.sample(range(rank), rank))
            if rank > 1
            else None
        )

    def lookup(self, x: Tensor) -> Tensor | None:
        if not x.shape:
            return None
        dice, rows = self.dice, x.shape[0]
        count = [dice.choice(EXTENTS) for _ in range(dice.choice((0, 1, 1, 1, 2)))]
        ids = dice.choice(("i32", "i64")), None
        if rows and self.chance(0.5):
            return self.graph.op("embedding_lookup", self.leaf(count, ids, ("between", 0, rows)), x)
        fill = "between", -2, 2 * rows + 1
        keys = self.leaf([rows], ids, dice.choice((("sorted_keys",), fill)))
        return self.graph.op("hashtable_lookup", self.leaf(count, ids, fill), keys, x)

    def slice(self, x: Tensor) -> Tensor | None:
        if not x.shape or not x.size:
            return None
        dice, cuts = self.dice, []
        for d in x.shape:
            offset, stride = dice.randrange(d), dice.choice((1, 1, 2, 3))
            size = dice.randint(1, (d - offset - 1) // stride + 1)
            cuts.append((offset, size, stride) if self.chance(0.5) else (0, d, 1))
        offsets, sizes, strides = zip(*cuts)
        return self.graph.op("slice", x, offsets=offsets, sizes=sizes, strides=strides)

    def concat(self, x: Tensor) -> Tensor | None:
        if not x.shape:
            return None
        dice, parts = self.dice, [x]
        axis = dice.randrange(len(x.shape))
        for _ in range(dice.choice((1, 1, 2, 3))):
            shape = [*x.shape[:axis], dice.choice((0, *EXTENTS[:12])), *x.shape[axis + 1 :]]
            parts.append(x if self.chance(0.2) else self.leaf(shape, (x.dtype, x.quant)))
        return self.graph.op("concat", *dice.sample(parts, len(parts)), axis=axis)

    def collapse(self, x: Tensor) -> Tensor | None:
        if len(x.shape) < 2:
            return None
        groups = [1] * (len(x.shape) - 1)
        groups[self.dice.randrange(len(groups))] = 2
        return self.graph.op("collapse", x, groups=groups)

    def expand(self, x: Tensor) -> Tensor | None:
        if not x.shape or not x.size:
            return None
        axis = self.dice.randrange(len(x.shape))
        size = x.shape[axis]
        inner = self.dice.choice([n for n in range(1, min(size, 64) + 1) if size % n == 0])
        sizes = (*x.shape[:axis], size // inner, inner, *x.shape[axis + 1 :])
        groups = [1 + (i == axis) for i in range(len(x.shape))]
        return self.graph.op("expand", x, groups=groups, sizes=sizes)


def _alike(a: Tensor, b: Tensor) -> bool:
    return (a.shape, a.dtype, a.quant is None) == (b.shape, b.dtype, b.quant is None)
