"""Seeded workloads that nobody tuned for: every op, element type and layout, in awkward shapes.

A seed fixes everything but the batch, which is chosen so that the workload moves about as many
bytes as its size asks for. Consecutive seeds take the families in turn.
"""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from typing import Any

from benchmark.workloads import Workload
from harness.graph import (
    BINARY,
    EXACT_UNARY,
    REAL_UNARY,
    SHUFFLES,
    Attrs,
    Graph,
    Quant,
    Tensor,
)

BYTES = {"large": 400 << 20, "medium": 25 << 20, "small": 256 << 10}
CHANNELS = (1, 2, 3, 3, 4, 5, 7, 8, 12, 13, 16, 24, 31, 32, 40, 64, 96, 127, 128, 256)
SIDES = (7, 13, 14, 19, 28, 33, 56, 57, 64, 75, 112, 150, 223)
ROWS = (1, 2, 3, 4, 7, 8, 16, 17, 32, 50, 64, 100, 128, 300, 768, 1001, 4096)
# `q` marks a quantized type.
REALS = ("f32", "f32", "f32", "f16", "f16", "qu8", "qi8", "qi16")
NUMBERS = (*REALS, "u8", "i8", "i16", "i32", "i64")
ELEMENTS = (*NUMBERS, "i1")
FAMILIES = (
    "unary", "pool", "pad", "binary", "transpose", "shuffle", "lookup", "pipeline", "slice",
    "pool", "convert", "im2col", "concat", "wide_pool", "binary", "pad", "hashtable", "pipeline",
    "global_pool", "reduce",
)  # fmt: skip
# These are bound by arithmetic, not by memory, so they are drawn only when asked for.
CONTRACTION_FAMILIES = ("matmul", "convolution")


def build(seed: int, size: str, families: Sequence[str] = FAMILIES) -> Workload:
    def at(batch: int) -> Workload:
        return _Draw(seed, batch, BYTES[size]).workload(families[seed % len(families)])

    one, two = (sum(t.nbytes for t in w.graph.inputs + w.graph.outputs) for w in (at(1), at(2)))
    return at(max(1, round(BYTES[size] / (two - one))))


class _Draw:
    def __init__(self, seed: int, batch: int, budget: int) -> None:
        self.seed, self.batch, self.budget = seed, batch, budget
        self.dice, self.graph = random.Random(seed), Graph("")

    def workload(self, family: str) -> Workload:
        graph = self.graph
        getattr(self, family)()
        shapes = self.dice.choice(("static",) * 6 + ("dynamic", "mixed"))
        op, data = graph.ops[0], graph.inputs[-1 if family in ("lookup", "hashtable") else 0]
        words = [family] if family in ("pipeline", "wide_pool", "global_pool") else [op.kind]
        words += [op.attrs[key] for key in ("kind", "mode", "layout") if key in op.attrs]
        words += [("q" if data.quant else "") + data.dtype, *([shapes] * (shapes != "static"))]
        graph.name = f"{self.seed}_{'_'.join(words)}"
        return Workload(graph, shapes)

    def element(self, names: Sequence[str]) -> tuple[str, Quant | None]:
        name = self.dice.choice(names)
        return (name[1:], self.quant(name[1:])) if name.startswith("q") else (name, None)

    def quant(self, dtype: str) -> Quant:
        scale = self.dice.uniform(0.02, 0.05) / (256 if dtype == "i16" else 1)
        return scale, self.dice.randint(-20, 20) + (128 if dtype == "u8" else 0)

    def requant(self, x: Tensor) -> Quant | None:
        return self.quant(x.dtype) if x.quant and self.dice.random() < 0.6 else x.quant

    def sample(self, rank: int, least: int = 1) -> list[int]:
        """Spatial sizes and then channels, of at most a million elements."""
        while True:
            shape = [*(self.dice.choice(SIDES) for _ in range(rank)), self.dice.choice(CHANNELS)]
            if math.prod(shape) <= 1 << 20 and min(shape[:-1], default=least) >= least:
                return shape

    def image(
        self,
        shape: list[int],
        names: Sequence[str],
        first: bool = False,
        fill: tuple[Any, ...] = (),
    ) -> Tensor:
        shape = [shape[-1], *shape[:-1]] if first else shape
        return self.input([self.batch, *shape], *self.element(names), fill)

    def input(
        self, shape: list[int], dtype: str, quant: Quant | None, fill: tuple[Any, ...]
    ) -> Tensor:
        """`fill` bounds the real values, whatever the type."""
        if fill and quant:
            fill = "between", *(math.ceil(limit / quant[0]) + quant[1] for limit in fill[1:])
        return self.graph.input(shape, dtype, quant, fill)

    def tensor(self, names: Sequence[str], fill: tuple[Any, ...] = ()) -> Tensor:
        shape = self.sample(self.dice.choice((1, 2, 2, 2, 3)))
        return self.image(shape, names, self.dice.random() < 0.3, fill)

    def unary(self) -> None:
        kind = self.dice.choice((*REAL_UNARY, *EXACT_UNARY, "clamp"))
        if kind in ("log", "sqrt", "rsqrt"):
            x = self.tensor(REALS, ("between", 0.1, 2))
        else:
            x = self.tensor(NUMBERS if kind in ("neg", "abs", "clamp") else REALS)
        bounds: Attrs = {"min": 0, "max": 6} if kind == "clamp" else {}
        # A requantized `floor` or `round` has no one right answer at its steps.
        if kind in ("floor", "ceil", "round") and x.quant:
            kind = "abs"
        self.graph.op(kind, x, quant=self.requant(x), **bounds)

    def binary(self) -> None:
        dice, kind = self.dice, self.dice.choice(BINARY)
        name = dice.choice(NUMBERS)
        fill: tuple[Any, ...] = ()
        if kind in ("div", "pow"):
            fill = (
                ("between", 0.25, 2) if name in REALS else ("between", 1, 4 + 96 * (kind == "div"))
            )
        # Now and then each operand lacks an axis that the other has.
        shape = self.sample(dice.choice((1, 2, 2, 2, 3)))
        lacking = dice.randrange(len(shape)) if dice.random() < 0.15 else None
        own = [1 if axis == lacking else d for axis, d in enumerate(shape)]
        x = self.image(own, (name,), fill=fill)
        kept = [d if axis == lacking or dice.random() < 0.5 else 1 for axis, d in enumerate(shape)]
        other = self.input([dice.choice((1, self.batch)), *kept], x.dtype, self.requant(x), fill)
        self.graph.op(kind, *dice.sample((x, other), 2), quant=self.requant(x))

    def convert(self) -> None:
        kind, source, target = self.dice.choice((
            ("quantize", REALS, ("qu8", "qi8", "qi16")),
            ("dequantize", ("qu8", "qi8", "qi16"), ("f32", "f16")),
            ("cast", ("u8", "i8", "i16", "i1"), ("f32", "f16", "i32", "i64")),
            ("cast", ("f32",), ("f16", "i32", "i8", "i16", "i1")),
            ("cast", ("f16", "i32", "i64"), ("f32",)),
        ))  # fmt: skip
        dtype, quant = self.element(target)
        self.graph.op(kind, self.tensor(source), dtype=dtype, quant=quant)

    def pad(self, x: Tensor | None = None) -> Tensor:
        dice, x = self.dice, x or self.tensor(ELEMENTS)
        mode = dice.choice(("constant",) * 3 + ("reflect", "symmetric", "edge", "wrap"))
        axes = [axis for axis, d in enumerate(x.shape) if axis and d > 5]
        axes = dice.sample(axes, dice.randint(1, len(axes)))
        low, high = (
            [dice.randint(n, 4) * (i in axes) for i in range(len(x.shape))] for n in (0, 1)
        )
        return self.graph.op("pad", x, low=low, high=high, mode=mode)

    def transpose(self) -> None:
        x = self.tensor(ELEMENTS)
        perm = order = list(range(len(x.shape)))
        while perm == order:
            fixed = int(self.dice.random() < 0.8)
            perm = order[:fixed] + self.dice.sample(order[fixed:], len(order) - fixed)
        self.graph.op("transpose", x, perm=perm)

    def shuffle(self) -> None:
        dice = self.dice
        kind, block, first = (
            dice.choice(SHUFFLES),
            dice.choice((2, 2, 3, 4, 8)),
            dice.random() < 0.5,
        )
        h, w, c = self.sample(2)
        h, w = (max(d // block, 4) for d in (h, w))
        shape = [h * block, w * block, c] if kind == "space_to_depth" else [h, w, c * block**2]
        layout, order = "nchw" if first else "nhwc", dice.choice(("dcr", "crd"))
        x = self.image(shape, ELEMENTS, first)
        self.graph.op(kind, x, block=block, layout=layout, order=order)

    def slice(self) -> None:
        dice, x = self.dice, self.tensor(ELEMENTS)
        cuts = [(0, d, 1) for d in x.shape]
        axes = [axis for axis, d in enumerate(x.shape) if axis and d > 5]
        for axis in dice.sample(axes, dice.randint(1, min(2, len(axes)))):
            offset, stride = dice.randint(1, 3), dice.choice((1, 1, 1, 2))
            cuts[axis] = offset, (x.shape[axis] - offset - dice.randint(0, 1)) // stride, stride
        offsets, sizes, strides = zip(*cuts)
        self.graph.op("slice", x, offsets=offsets, sizes=sizes, strides=strides)

    def concat(self) -> None:
        dice, x = self.dice, self.tensor(ELEMENTS)
        axis = dice.choice((len(x.shape) - 1, dice.randrange(1, len(x.shape))))
        parts = [x]
        for _ in range(dice.choice((1, 1, 2, 3))):
            size = dice.choice((x.shape[axis], dice.randint(1, x.shape[axis])))
            shape = [*x.shape[:axis], size, *x.shape[axis + 1 :]]
            parts.append(self.graph.input(shape, x.dtype, x.quant))
        self.graph.op("concat", *parts, axis=axis)

    def window(self, rank: int, sizes: Sequence[int]) -> Attrs:
        dice = self.dice
        size, stride = dice.choice(sizes), dice.choice((1, 2, 2, 3))
        window = [size if dice.random() < 0.8 else 1 for _ in range(rank)]
        window[dice.randrange(rank)] = size
        attrs: Attrs = {"window": window, "strides": [min(stride, w) for w in window]}
        style = dice.choice(("valid", "same", "same", "one-sided", "dilated"))
        if style == "same":
            attrs.update(low=[(w - 1) // 2 for w in window], high=[w // 2 for w in window])
        elif style == "one-sided":
            attrs[dice.choice(("low", "high"))] = [w - 1 for w in window]
        elif style == "dilated" and size <= 3:
            attrs["dilations"] = [2] * rank
        return attrs

    def im2col(self) -> None:
        x = self.image(self.sample(2), ("f32", "f16", "qu8", "qi8"))
        self.graph.op("im2col", x, **self.window(2, (2, 3, 3, 4, 5)))

    def slide(self, shape: list[int], attrs: Attrs) -> None:
        dice, rank, first = self.dice, len(shape) - 1, self.dice.random() < 0.4
        kind = dice.choice(("max", "max", "avg", "avg", "l2"))
        x = self.image(shape, (*REALS, "u8", "i16") if kind == "max" else REALS, first)
        if first:
            attrs["layout"] = "nchw" if rank == 2 else "ncdhw"
        attrs["include_padding"] = kind != "max" and dice.random() < 0.3
        self.graph.op(f"pool{rank}d", x, quant=self.requant(x), kind=kind, **attrs)

    def pool(self) -> None:
        rank = self.dice.choice((2, 3))
        attrs = self.window(rank, (2, 2, 3, 3, 3, 5) if rank == 2 else (2, 3))
        self.slide(self.sample(rank), {**attrs, "ceil": self.dice.random() < 0.2})

    def wide_pool(self) -> None:
        self.slide(self.sample(2, least=28), self.window(2, (7, 9, 13)))

    def global_pool(self) -> None:
        """Few results from a huge input."""
        huge = ([720, 1280, 3], [512, 512, 1], [48, 64, 64, 5], [1, 300_007, 2])
        shape = self.dice.choice((*huge, self.sample(2), self.sample(2), self.sample(3)))
        self.slide(shape, {"window": shape[:-1]})

    def reduce(self) -> None:
        dice, kind = self.dice, self.dice.choice(("sum", "mean", "mean", "max", "min"))
        # Terms of one sign keep a long sum's error small beside its value.
        x = self.tensor(REALS) if kind != "sum" else self.tensor(("f32",), ("between", 0, 1))
        axes = sorted(dice.sample(range(1, len(x.shape)), dice.randint(1, 2)))
        self.graph.op("reduce", x, quant=self.requant(x), kind=kind, axes=axes, keep_dims=False)

    def weights(self, shape: list[int], terms: int, channels: int) -> list[Tensor]:
        """With a bias, and scaled so that sums stay near 1."""
        fill = "between", -(terms**-0.5), terms**-0.5
        return [self.graph.input(s, "f32", fill=fill) for s in (shape, [channels])]

    def matmul(self) -> None:
        dice, flipped = self.dice, self.dice.random() < 0.5
        terms, columns = (dice.choice((10, 64, 100, 257, 384, 1000, 1536)) for _ in "kn")
        x = self.graph.input([self.batch, terms], "f32")
        weights = self.weights([columns, terms] if flipped else [terms, columns], terms, columns)
        self.graph.op("matmul", x, *weights, transpose_weights=flipped)

    def convolution(self) -> None:
        dice, first, shape = self.dice, self.dice.random() < 0.5, self.sample(2)
        groups, size, stride = (
            dice.choice((1, 1, shape[-1])),
            dice.choice((1, 3, 3, 5)),
            dice.choice((1, 1, 2)),
        )
        outputs, depth = groups if groups > 1 else dice.choice(CHANNELS[4:]), shape[-1] // groups
        x = self.image(shape, ("f32",), first)
        filters = [outputs, depth, size, size] if first else [outputs, size, size, depth]
        halo, layout = [size // 2] * 2, "nchw" if first else "nhwc"
        attrs: Attrs = {
            "strides": [stride] * 2,
            "low": halo,
            "high": halo,
            "groups": groups,
            "layout": layout,
        }
        self.graph.op("conv2d", x, *self.weights(filters, depth * size**2, outputs), **attrs)

    def table(self) -> tuple[list[int], str, Quant | None]:
        width, (dtype, quant) = self.dice.choice(ROWS), self.element(NUMBERS)
        row_bytes = Tensor("", (width,), dtype).nbytes
        return [max(16, self.budget // (row_bytes + 8)), width], dtype, quant

    def lookup(self) -> None:
        table = self.table()
        dtype, fill = self.dice.choice(("i32", "i64")), ("between", 0, table[0][0])
        ids = self.graph.input([self.batch, *self.dice.choice(([], [26]))], dtype, fill=fill)
        self.graph.op("embedding_lookup", ids, self.graph.input(*table))

    def hashtable(self) -> None:
        g, table, dtype = self.graph, self.table(), self.dice.choice(("i32", "i64"))
        rows = table[0][0]
        lookups = g.input([self.batch], dtype, fill=("between", 0, 2 * rows))
        keys = g.input([rows], dtype, fill=("sorted_keys",))
        g.op("hashtable_lookup", lookups, keys, g.input(*table))

    def pipeline(self) -> None:
        """A few steps in f32, between a narrow input and a narrow result."""
        dice, g = self.dice, self.graph
        x = self.image(self.sample(2), ("f32", "f32", "f16", "qu8", "qi8"))
        if x.dtype != "f32":
            x = g.op("dequantize" if x.quant else "cast", x, dtype="f32")
        for step in dice.sample(("affine", "gate", "relu", "pad", "pool", "planar"), 3):
            if step == "affine":
                scale, shift = (g.input(x.shape[-1:], "f32", fill=("between", -1, 1)) for _ in "ab")
                x = g.op("add", g.op("mul", x, scale), shift)
            elif step == "gate":
                x = g.op("mul", x, g.op(dice.choice(("sigmoid", "tanh", "erf")), x))
            elif step == "relu":
                x = g.op("clamp", x, min=0.0)
            elif step == "pad":
                x = g.op("pad", x, low=[0, 1, 2, 0], high=[0, 2, 1, 0])
            elif step == "pool" and min(x.shape[1:3]) > 5:
                x = g.op("pool2d", x, kind=dice.choice(("max", "avg")), **self.window(2, (2, 3)))
            else:
                x = g.op("transpose", x, perm=[0, 3, 1, 2])
        dtype, quant = self.element(("f32", "f16", "qu8", "qi8"))
        if dtype != "f32":
            g.op("quantize" if quant else "cast", x, dtype=dtype, quant=quant)
