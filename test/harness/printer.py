"""Spells graphs as MLIR."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from harness.graph import UPSTREAM, Graph, Op, Tensor, grouped

# Which dimensions are written `?`: none, all, or a fixed pseudo-random half.
SHAPES = ("static", "dynamic", "mixed")


def to_mlir(graphs: Sequence[Graph], shapes: str = "static") -> str:
    """One `@main` with the arguments and results of all the graphs, in order."""
    printers = [
        _Printer(g, f"g{i}_" if len(graphs) > 1 else "", shapes) for i, g in enumerate(graphs)
    ]
    arguments = ", ".join(f"{p.name(t)}: {p.type(t)}" for p in printers for t in p.graph.inputs)
    names = ", ".join(p.name(t) for p in printers for t in p.graph.outputs)
    types = ", ".join(p.type(t) for p in printers for t in p.graph.outputs)
    body = "".join(f"  {line}\n" for p in printers for line in p.body())
    return f"func.func @main({arguments}) -> ({types}) {{\n{body}  return {names} : {types}\n}}\n"


def _type(tensor: Tensor, dynamic: Iterable[bool]) -> str:
    element = "ui8" if tensor.dtype == "u8" else tensor.dtype
    if tensor.quant:
        element = f"!quant.uniform<{tensor.dtype}:f32, {tensor.quant[0]:.17e}:{tensor.quant[1]}>"
    sizes = ["?" if unknown else str(size) for size, unknown in zip(tensor.shape, dynamic)]
    return f"tensor<{'x'.join([*sizes, element])}>"


def _clause(key: str, value: Any) -> str:
    if value is True:
        return key
    if isinstance(value, float):
        return f"{key} {np.format_float_scientific(value, trim='0')}"
    return f"{key} {list(value) if isinstance(value, (list, tuple)) else value}"


class _Printer:
    def __init__(self, graph: Graph, prefix: str, shapes: str) -> None:
        self.graph, self.prefix, self.shapes = graph, prefix, shapes
        self.lines: list[str] = []

    def name(self, tensor: Tensor) -> str:
        return f"%{self.prefix}{tensor.name}"

    def type(self, tensor: Tensor) -> str:
        bits = {"static": 0, "dynamic": -1}.get(self.shapes)
        if bits is None:
            bits = zlib.crc32(f"{self.graph.name} {tensor.name}".encode())
        return _type(tensor, (bool(bits >> axis & 1) for axis in range(len(tensor.shape))))

    def body(self) -> list[str]:
        for op in self.graph.ops:
            (self.upstream_op if op.kind in UPSTREAM else self.clove_op)(op)
        return self.lines

    def emit(self, text: str) -> str:
        name = f"%{self.prefix}t{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def clove_op(self, op: Op) -> None:
        attrs = dict(op.attrs)
        words = [f"clove.{op.kind}", *([attrs.pop("kind")] if "kind" in attrs else [])]
        words.append(", ".join(map(self.name, op.operands)))
        words += [_clause(key, value) for key, value in attrs.items() if value is not False]
        operands, results = (", ".join(map(self.type, ts)) for ts in (op.operands, op.results))
        names = ", ".join(map(self.name, op.results))
        self.lines.append(f"{names} = {' '.join(words)} : ({operands}) -> ({results})")

    def uniform_type(self, tensor: Tensor) -> str:
        """Upstream's ops tie their types together, so they get all sizes or none."""
        return _type(tensor, [self.shapes != "static"] * len(tensor.shape))

    def size(self, source: str, tensor: Tensor, axis: int, op: str, operand: int) -> str:
        """A size that follows from one of `source`, and is only known at run time."""
        index, amount = (self.emit(f"arith.constant {n} : index") for n in (axis, operand))
        size = self.emit(f"tensor.dim {source}, {index} : {self.uniform_type(tensor)}")
        return self.emit(f"arith.{op} {size}, {amount} : index")

    def upstream_op(self, op: Op) -> None:
        result = op.results[0]
        made = self.uniform_type(result)
        if op.kind == "constant":
            made = _type(result, [False] * len(result.shape))
            data = op.attrs["value"]
            literal = (
                str(data.tolist()).lower()
                if result.dtype == "i1"
                else f'"0x{data.tobytes().hex()}"'
            )
            text = f"arith.constant dense<{literal if data.size else ''}> : {made}"
        else:
            sources = [
                self.name(t)
                if self.type(t) == self.uniform_type(t)
                else self.emit(
                    f"tensor.cast {self.name(t)} : {self.type(t)} to {self.uniform_type(t)}"
                )
                for t in op.operands
            ]
            text = f"{getattr(self, op.kind)(op, sources)} {made}"
        if made != self.type(result):
            text = f"tensor.cast {self.emit(text)} : {made} to {self.type(result)}"
        self.lines.append(f"{self.name(result)} = {text}")

    def concat(self, op: Op, sources: list[str]) -> str:
        types = ", ".join(map(self.uniform_type, op.operands))
        return f"tensor.concat dim({op.attrs['axis']}) {', '.join(sources)} : ({types}) ->"

    def collapse(self, op: Op, sources: list[str]) -> str:
        groups, source = grouped(op.attrs["groups"]), self.uniform_type(op.operands[0])
        return f"tensor.collapse_shape {sources[0]} {groups} : {source} into"

    def expand(self, op: Op, sources: list[str]) -> str:
        x, groups, sizes = op.operands[0], grouped(op.attrs["groups"]), op.attrs["sizes"]
        spelled = list(map(str, sizes))
        if self.shapes != "static":
            for axis, (first, *rest) in enumerate(groups):
                inner = math.prod(sizes[i] for i in rest)
                spelled[first] = self.size(sources[0], x, axis, "divsi", inner)
                for i in rest:
                    spelled[i] = self.emit(f"arith.constant {sizes[i]} : index")
        shape = f"output_shape [{', '.join(spelled)}]"
        return f"tensor.expand_shape {sources[0]} {groups} {shape} : {self.uniform_type(x)} into"

    def slice(self, op: Op, sources: list[str]) -> str:
        x = op.operands[0]
        sizes = ", ".join(
            str(size)
            if self.shapes == "static"
            else self.size(sources[0], x, axis, "subi", whole - size)
            for axis, (whole, size) in enumerate(zip(x.shape, op.attrs["sizes"]))
        )
        cut = f"{list(op.attrs['offsets'])} [{sizes}] {list(op.attrs['strides'])}"
        return f"tensor.extract_slice {sources[0]}{cut} : {self.uniform_type(x)} to"
