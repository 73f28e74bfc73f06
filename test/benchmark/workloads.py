"""The timed workloads: layers and pipelines with the shapes of well-known networks.

Each is built at three sizes that differ in the batch alone: "large" (several times a GPU's
L2 cache), "medium" (a sixteenth of that, for a CPU) and "small" (one sample, where the cost of a
launch dominates).
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from harness.graph import Graph, Quant, Tensor

Builder = Callable[[Graph, int], None]
WORKLOADS: dict[str, tuple[Builder, int, int]] = {}
SIZES = ("large", "medium", "small")

U8, U8_OUT = (0.0235, 119), (0.0417, 101)
I8, I8_OUT = (0.0311, -7), (0.0523, 5)
HALO: dict[str, Any] = {"low": [1, 1, 1], "high": [1, 1, 1]}


@dataclass
class Workload:
    graph: Graph
    shapes: str = "static"


def workload(large: int, small: int = 1) -> Callable[[Builder], Builder]:
    def register(builder: Builder) -> Builder:
        WORKLOADS[builder.__name__] = (builder, large, small)
        return builder

    return register


def build(name: str, size: str) -> Workload:
    builder, large, small = WORKLOADS[name]
    graph = Graph(name)
    builder(graph, {"large": large, "medium": max(large // 16, small), "small": small}[size])
    return Workload(graph)


@workload(64)
def exp_f32(g: Graph, n: int) -> None:
    g.op("exp", g.input([n, 56, 56, 256], "f32"))


@workload(127)
def neg_f16_odd(g: Graph, n: int) -> None:
    g.op("neg", g.input([n, 57, 59, 251], "f16"))


@workload(384)
def bias_add_f32_rgb(g: Graph, n: int) -> None:
    g.op("add", g.input([n, 224, 224, 3], "f32"), g.input([3], "f32"))


@workload(192)
def residual_add_u8(g: Graph, n: int) -> None:
    shape = [n, 56, 56, 256]
    g.op("add", g.input(shape, "u8", U8), g.input(shape, "u8", (0.0191, 133)), quant=U8_OUT)


@workload(48)
def s2d_f32_yolo(g: Graph, n: int) -> None:
    g.op("space_to_depth", g.input([n, 640, 640, 3], "f32"), block=2)


@workload(32)
def s2d_u8_1080p(g: Graph, n: int) -> None:
    g.op("space_to_depth", g.input([n, 1080, 1920, 3], "u8", U8), block=2)


@workload(32)
def s2d_f16_nchw(g: Graph, n: int) -> None:
    g.op("space_to_depth", g.input([n, 64, 224, 224], "f16"), block=2, layout="nchw")


@workload(16)
def d2s_f16_espcn(g: Graph, n: int) -> None:
    x = g.input([n, 48, 270, 480], "f16")
    g.op("depth_to_space", x, block=4, layout="nchw", order="crd")


@workload(320)
def pad_f32_stem(g: Graph, n: int) -> None:
    g.op("pad", g.input([n, 224, 224, 3], "f32"), low=[0, 3, 3, 0], high=[0, 3, 3, 0])


@workload(256)
def pad_u8_mobilenet(g: Graph, n: int) -> None:
    g.op("pad", g.input([n, 112, 112, 64], "u8", U8), low=[0, 0, 0, 0], high=[0, 1, 1, 0])


@workload(32)
def pad_f16_reflect(g: Graph, n: int) -> None:
    x = g.input([n, 64, 256, 256], "f16")
    g.op("pad", x, low=[0, 0, 1, 1], high=[0, 0, 1, 1], mode="reflect")


@workload(16)
def maxpool_f16_i3d_stem(g: Graph, n: int) -> None:
    x = g.input([n, 16, 112, 112, 64], "f16")
    g.op(
        "pool3d", x, kind="max", window=[1, 3, 3], strides=[1, 2, 2], low=[0, 1, 1], high=[0, 1, 1]
    )


@workload(48)
def maxpool_f16_inception(g: Graph, n: int) -> None:
    g.op("pool3d", g.input([n, 16, 28, 28, 192], "f16"), kind="max", window=[3, 3, 3], **HALO)


@workload(16)
def avgpool_f32_unet(g: Graph, n: int) -> None:
    x = g.input([n, 32, 64, 64, 64], "f32")
    g.op("pool3d", x, kind="avg", window=[2, 2, 2], strides=[2, 2, 2], layout="ncdhw")


@workload(48)
def avgpool_u8(g: Graph, n: int) -> None:
    x = g.input([n, 16, 56, 56, 128], "u8", U8)
    g.op("pool3d", x, quant=U8_OUT, kind="avg", window=[3, 3, 3], strides=[2, 2, 2], **HALO)


@workload(96)
def maxpool_i8(g: Graph, n: int) -> None:
    x = g.input([n, 16, 28, 28, 192], "i8", I8)
    g.op("pool3d", x, quant=I8_OUT, kind="max", window=[3, 3, 3], **HALO)


@workload(256)
def global_avgpool_f16(g: Graph, n: int) -> None:
    g.op("pool3d", g.input([n, 8, 7, 7, 2048], "f16"), kind="avg", window=[8, 7, 7])


@workload(1 << 20, 2048)
def embedding_f32_dlrm(g: Graph, n: int) -> None:
    rows = 2_000_000
    g.op(
        "embedding_lookup",
        g.input([n], "i32", fill=("between", 0, rows)),
        g.input([rows, 64], "f32"),
    )


@workload(1 << 16, 128)
def embedding_f16_tokens(g: Graph, n: int) -> None:
    rows = 128_256
    g.op(
        "embedding_lookup",
        g.input([n], "i32", fill=("between", 0, rows)),
        g.input([rows, 2048], "f16"),
    )


@workload(1 << 22, 2048)
def embedding_i8_narrow(g: Graph, n: int) -> None:
    rows = 8_000_000
    ids = g.input([n], "i32", fill=("between", 0, rows))
    g.op("embedding_lookup", ids, g.input([rows, 32], "i8", I8))


def _hashtable(g: Graph, n: int, width: int, dtype: str, quant: Quant | None = None) -> Tensor:
    rows = 1 << 21
    lookups = g.input([n], "i32", fill=("between", 0, 2 * rows))
    keys = g.input([rows], "i32", fill=("sorted_keys",))
    return g.op("hashtable_lookup", lookups, keys, g.input([rows, width], dtype, quant))


@workload(1 << 21, 2048)
def hashtable_f32(g: Graph, n: int) -> None:
    _hashtable(g, n, 32, "f32")


@workload(96)
def im2col_f16_3x3(g: Graph, n: int) -> None:
    g.op("im2col", g.input([n, 56, 56, 64], "f16"), window=[3, 3], low=[1, 1], high=[1, 1])


@workload(48)
def im2col_f32_stem(g: Graph, n: int) -> None:
    x = g.input([n, 224, 224, 3], "f32")
    g.op("im2col", x, window=[7, 7], strides=[2, 2], low=[3, 3], high=[3, 3])


@workload(32)
def pipeline_camera(g: Graph, n: int) -> None:
    """A camera frame made ready for a detector: normalize, letterbox, fold space into channels."""
    x = g.op("dequantize", g.input([n, 1080, 1920, 3], "u8", (1 / 255, 0)), dtype="f32")
    x = g.op("sub", x, g.input([3], "f32", fill=("between", 0.4, 0.5)))
    x = g.op("mul", x, g.input([3], "f32", fill=("between", 4.0, 4.5)))
    x = g.op("pad", x, low=[0, 4, 0, 0], high=[0, 4, 0, 0])
    g.op("cast", g.op("space_to_depth", x, block=2), dtype="f16")


@workload(32)
def pipeline_video(g: Graph, n: int) -> None:
    """The tail of a video block: scale, shift, ReLU6, pad, pool, quantize."""
    x = g.input([n, 16, 56, 56, 128], "f16")
    x = g.op("add", g.op("mul", x, g.input([128], "f16")), g.input([128], "f16"))
    x = g.op("pad", g.op("clamp", x, min=0.0, max=6.0), low=[0, 1, 1, 1, 0], high=[0, 1, 1, 1, 0])
    x = g.op("pool3d", x, kind="avg", window=[3, 3, 3], strides=[2, 2, 2])
    g.op("quantize", x, dtype="u8", quant=(6 / 255, 0))


@workload(1 << 21, 2048)
def pipeline_recsys(g: Graph, n: int) -> None:
    """Sparse ids to gated features: look up quantized rows, dequantize, apply SiLU."""
    x = g.op("dequantize", _hashtable(g, n, 64, "i8", I8), dtype="f32")
    g.op("cast", g.op("mul", x, g.op("sigmoid", x)), dtype="f16")


@workload(64)
def pipeline_gaussian(g: Graph, n: int) -> None:
    x = g.op("sub", g.input([n, 56, 56, 256], "f32"), g.input([256], "f32"))
    g.op("exp", g.op("neg", g.op("mul", x, x)))
