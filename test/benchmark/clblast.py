"""Times layers of the whole models in Clove and in CLBlast, on the same OpenCL device.

python3 test/benchmark/clblast.py build/bin/clove-run --batch 1 32

`convgemm` is CLBlast's 2-D convolution. `sgemm` is given the patch matrix for free, so it bounds
any convolution by im2col. CLBlast has the parameters that it ships for the device.
"""

from __future__ import annotations

import argparse
import ctypes
import math
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from ctypes import byref, c_float, c_int, c_size_t, c_uint, c_ulong, c_void_p
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmark.peer import microseconds
from harness.converted import relative_error, run
from harness.graph import Array

TOLERANCE = 1e-4


@dataclass
class Layer:
    """A convolution with channels first, or a fully connected layer on `space[0]` tokens."""

    name: str
    channels: int
    space: tuple[int, ...]
    filters: int
    size: int = 1
    stride: int = 1


IMAGE_LAYERS = [
    Layer("resnet18_stem", 3, (224, 224), 64, 7, 2),
    Layer("resnet18_56", 64, (56, 56), 64, 3),
    Layer("resnet18_28", 128, (28, 28), 128, 3),
    Layer("resnet18_14", 256, (14, 14), 256, 3),
    Layer("resnet18_7", 512, (7, 7), 512, 3),
    Layer("mobilenet_expand_112", 16, (112, 112), 96),
    Layer("mobilenet_project_56", 144, (56, 56), 24),
    Layer("mobilenet_expand_14", 96, (14, 14), 576),
    Layer("mobilenet_project_7", 960, (7, 7), 160),
]
SINGLE_LAYERS = [
    Layer("r3d_18_56", 64, (16, 56, 56), 64, 3),
    Layer("r3d_18_14", 256, (4, 14, 14), 256, 3),
    Layer("minilm_attention", 384, (128,), 384),
    Layer("minilm_widen", 384, (128,), 1536),
    Layer("minilm_narrow", 1536, (128,), 384),
]


def spell_type(array: Array) -> str:
    return f"tensor<{'x'.join(map(str, array.shape))}xf32>"


class Problem:
    """A layer's data, with its result as `left @ right.T` and in the layer's own layout."""

    def __init__(self, layer: Layer, batch: int) -> None:
        self.layer, self.name, rank = layer, f"{layer.name}_{batch}", len(layer.space)
        rng = np.random.default_rng(0)
        if rank == 1:
            self.input = rng.standard_normal((*layer.space, layer.channels), np.float32)
            self.weights = rng.standard_normal((layer.filters, layer.channels), np.float32)
            self.left, self.right = self.input, self.weights
            self.result = self.product = self.left @ self.right.T
            return
        window, space = (layer.size,) * rank, tuple(range(2, 2 + rank))
        self.input = rng.standard_normal((batch, layer.channels, *layer.space), np.float32)
        self.weights = rng.standard_normal((layer.filters, layer.channels, *window), np.float32)
        steps = (slice(None, None, layer.stride),) * rank
        padded = np.pad(self.input, [(0, 0)] * 2 + [(layer.size // 2,) * 2] * rank)
        patches = np.lib.stride_tricks.sliding_window_view(padded, window, space)
        patches = np.moveaxis(patches[(slice(None),) * 2 + steps], 1, rank + 1)
        self.left = self.weights.reshape(layer.filters, -1)
        self.right = patches.reshape(-1, self.left.shape[1])
        self.product = self.left @ self.right.T
        self.result = self.product.reshape(-1, *patches.shape[: rank + 1]).swapaxes(0, 1)

    def to_mlir(self) -> str:
        layer, rank = self.layer, len(self.layer.space)
        x, w, y = map(spell_type, (self.input, self.weights, self.result))
        pads = [layer.size // 2] * rank
        op = (
            "matmul %x, %w transpose_weights"
            if rank == 1
            else f"conv{rank}d %x, %w strides {[layer.stride] * rank} low {pads} high {pads} "
            f"layout {'nchw' if rank == 2 else 'ncdhw'}"
        )
        return (
            f"func.func @{self.name}(%x: {x}) -> {y} {{\n"
            f'  %w = arith.constant dense<"0x{self.weights.tobytes().hex()}"> : {w}\n'
            f"  %y = clove.{op} : ({x}, {w}) -> {y}\n  return %y : {y}\n}}\n"
        )


def check(status: int) -> None:
    if status:
        raise RuntimeError(f"OpenCL or CLBlast gave status {status}")


class CLBlast:
    def __init__(self, device_name: str) -> None:
        self.cl, self.blast = ctypes.CDLL("libOpenCL.so.1"), ctypes.CDLL("libclblast.so.1")
        device = self.find_device(device_name)
        self.context = self.create("Context", None, 1, byref(device), None, None)
        self.queue = self.create("CommandQueue", self.context, device, c_ulong(0))

    def find_device(self, wanted: str) -> c_void_p:
        platforms, devices, count = (c_void_p * 16)(), (c_void_p * 16)(), c_uint()
        name, any_type = ctypes.create_string_buffer(1024), c_ulong(0xFFFFFFFF)
        check(self.cl.clGetPlatformIDs(16, platforms, byref(count)))
        for platform in map(c_void_p, platforms[: count.value]):
            if self.cl.clGetDeviceIDs(platform, any_type, 16, devices, byref(count)):
                continue
            for device in map(c_void_p, devices[: count.value]):
                check(self.cl.clGetDeviceInfo(device, 0x102B, c_size_t(1024), name, None))
                if name.value.decode().strip() == wanted:
                    return device
        raise RuntimeError(f"there is no device named {wanted}")

    def create(self, kind: str, *arguments: Any) -> c_void_p:
        function, status = getattr(self.cl, f"clCreate{kind}"), c_int()
        function.restype = c_void_p
        handle = c_void_p(function(*arguments, byref(status)))
        check(status.value)
        return handle

    def time(self, routine: Callable[..., int], *arrays: Array) -> float:
        """`routine` takes a buffer for each array, and must leave the last array in the last."""
        *inputs, wanted = arrays
        found, copy_host = np.zeros(wanted.shape, np.float32), c_ulong(1 << 5)
        buffers = [
            self.create("Buffer", self.context, copy_host, c_size_t(a.nbytes), a.ctypes)
            for a in map(np.ascontiguousarray, (*inputs, found))
        ]
        check(routine(*buffers))
        extent = c_size_t(0), c_size_t(found.nbytes), found.ctypes
        check(self.cl.clEnqueueReadBuffer(self.queue, buffers[-1], 1, *extent, 0, None, None))
        time = math.nan
        if relative_error(found, wanted) <= TOLERANCE:
            time = microseconds(
                lambda: check(routine(*buffers)), lambda _: check(self.cl.clFinish(self.queue))
            )
        for buffer in buffers:
            check(self.cl.clReleaseMemObject(buffer))
        return time

    def sgemm(self, problem: Problem) -> float:
        row_major, plain, transposed, start = 101, 111, 112, c_size_t(0)
        m, k, n = map(c_size_t, (*problem.left.shape, len(problem.right)))
        return self.time(
            lambda a, b, c: self.blast.CLBlastSgemm(
                row_major, plain, transposed, m, n, k, c_float(1), a, start, k, b, start, k,
                c_float(0), c, start, n, byref(self.queue), None,
            ),
            problem.left, problem.right, problem.product,
        )  # fmt: skip

    def convgemm(self, problem: Problem) -> float:
        layer, cross_correlation, start = problem.layer, 151, c_size_t(0)
        both_ways = [n for n in (layer.size, layer.size // 2, layer.stride, 1) for _ in "hw"]
        sizes = [layer.channels, *layer.space, *both_ways, layer.filters, len(problem.input)]
        numbers = list(map(c_size_t, sizes))
        return self.time(
            lambda x, w, y: self.blast.CLBlastSconvgemm(
                cross_correlation, *numbers, x, start, w, start, y, start, byref(self.queue), None
            ),
            problem.input, problem.weights, problem.result,
        )  # fmt: skip


def check_clove(command: str, problem: Problem, folder: Path) -> str:
    """Returns the device's name."""
    source = folder / f"{problem.name}.mlir"
    source.write_text(problem.to_mlir())
    (found,), report = run(command, source, [problem.input], 1)
    if relative_error(found, problem.result) > TOLERANCE:
        sys.exit(f"Clove's result for {problem.name} is wrong")
    return str(report["device"])


def time_clove(command: str, problems: list[Problem], folder: Path) -> list[float]:
    source = folder / "all.mlir"
    source.write_text("".join(problem.to_mlir() for problem in problems))
    line = [*shlex.split(command), str(source), "--all-entries", "--benchmark", "--print-limit=1"]
    text = subprocess.run(line, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [float(time) for time in re.findall(r"then (\S+) us per call", text)]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", help="clove-run, with any wrapper and flags")
    parser.add_argument("--batch", type=int, nargs="+", default=[1], help="for the image models")
    parser.add_argument("--only", default="", help="a pattern for the layers' names")
    options = parser.parse_args()
    cases = [(layer, batch) for batch in options.batch for layer in IMAGE_LAYERS]
    cases += [(layer, 1) for layer in SINGLE_LAYERS]
    cases = [case for case in cases if re.search(options.only, case[0].name)]
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        problems = list(pool.map(lambda case: Problem(*case), cases))
        (device,) = set(pool.map(lambda p: check_clove(options.command, p, Path(name)), problems))
        times = time_clove(options.command, problems, Path(name))

    library = CLBlast(device)
    print(f"Microseconds on {device}; nan is a wrong result")
    print(f"{'':26} {'Clove':>9} {'convgemm':>9} {'sgemm':>9} {'ratio':>6}")
    for problem, time in zip(problems, times, strict=True):
        peers = [library.convgemm(problem)] if len(problem.layer.space) == 2 else []
        peers.append(library.sgemm(problem))
        columns = " ".join(f"{peer:9.1f}" for peer in peers)
        ratio = np.nanmin(peers) / time
        print(f"{problem.name:26} {time:9.1f} {columns:>19} {ratio:6.2f}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
