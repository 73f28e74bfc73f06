"""Small PyTorch modules that cover what torch-mlir emits."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F


class Function(nn.Module):  # type: ignore[misc]
    """A function of tensors as a module."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__()
        self.function = function

    def forward(self, *arguments: Tensor) -> Any:
        return self.function(*arguments)


@dataclass(frozen=True)
class Input:
    """One sample of an argument; the batch is put before `shape`. Integers lie in `[0, below)`."""

    shape: tuple[int, ...]
    dtype: torch.dtype = torch.float32
    below: int = 100

    def draw(self, batch: int) -> Tensor:
        shape = (batch, *self.shape)
        if self.dtype.is_floating_point:
            return (2 * torch.randn(shape)).to(self.dtype)
        return torch.randint(self.below, shape).to(self.dtype)


def floats(*shape: int) -> Input:
    return Input(shape)


def halves(*shape: int) -> Input:
    return Input(shape, torch.float16)


def ids(*shape: int, below: int) -> Input:
    return Input(shape, torch.int64, below)


def normalized(layer: nn.Module, channels: int, activation: nn.Module) -> nn.Module:
    norm = nn.BatchNorm2d(channels)
    for statistic in norm.state_dict().values():
        if statistic.is_floating_point():
            statistic.uniform_(0.5, 1.5)
    return nn.Sequential(layer, norm, activation)


# torch-mlir cannot convert these with a dynamic batch.
STATIC_ONLY = ("group_norm",)


def all_modules() -> dict[str, tuple[Any, ...]]:
    """For each name, a module or function and then its inputs."""
    torch.manual_seed(0)
    volume, image, rows = floats(3, 6, 7, 8), floats(4, 6, 8), floats(5, 12)
    return {
        "max_pool3d": (nn.MaxPool3d(2), volume),
        "max_pool3d_padded": (nn.MaxPool3d(3, 2, 1), volume),
        "max_pool3d_ceil": (nn.MaxPool3d(3, 2, 1, ceil_mode=True), volume),
        "max_pool3d_dilated": (nn.MaxPool3d(2, 1, dilation=2), volume),
        "max_pool3d_f16": (nn.MaxPool3d(3, 1, 1), halves(3, 4, 5, 6)),
        "max_pool2d": (nn.MaxPool2d(3, 2, 1), image),
        "max_pool2d_indices": (nn.MaxPool2d(3, 2, 1, return_indices=True), image),
        "avg_pool3d": (nn.AvgPool3d(2), volume),
        "avg_pool3d_padded": (nn.AvgPool3d(3, 2, 1), volume),
        "avg_pool3d_inside": (nn.AvgPool3d(3, 2, 1, count_include_pad=False), volume),
        "avg_pool3d_ceil": (nn.AvgPool3d(3, 2, 1, ceil_mode=True), volume),
        "avg_pool2d_f16": (nn.AvgPool2d(3, 1, 1), halves(4, 6, 8)),
        "adaptive_avg_pool3d": (nn.AdaptiveAvgPool3d(1), volume),
        "adaptive_avg_pool2d": (nn.AdaptiveAvgPool2d((4, 3)), image),
        "adaptive_avg_pool3d_uneven": (nn.AdaptiveAvgPool3d((4, 3, 3)), volume),
        "embedding_bag": (nn.EmbeddingBag(11, 6, mode="sum"), ids(5, below=11)),
        "embedding": (nn.Embedding(11, 6), ids(5, below=11)),
        "embedding_i32": (nn.Embedding(11, 6), Input((), torch.int32, 11)),
        "gather": (lambda x, at: x.gather(2, at), rows, ids(5, 3, below=12)),
        "index": (lambda x, at: x[0][at - 2], rows, ids(3, below=5)),
        "pixel_shuffle": (nn.PixelShuffle(2), image),
        "pixel_unshuffle": (nn.PixelUnshuffle(2), image),
        "pad_constant": (nn.ConstantPad2d((1, 2, 0, 3), 1.5), image),
        "pad_crop": (nn.ZeroPad2d((-1, 2, 1, -2)), image),
        "pad_reflect": (nn.ReflectionPad2d((1, 2, 3, 1)), image),
        "pad_replicate": (nn.ReplicationPad2d((1, 2, 3, 1)), image),
        "pad_circular": (nn.CircularPad2d((1, 2, 3, 1)), image),
        "pad_reflect3d": (nn.ReflectionPad3d(1), volume),
        "relu6": (nn.ReLU6(), rows),
        "leaky_relu": (nn.LeakyReLU(0.1), rows),
        "elu": (nn.ELU(), rows),
        "gelu": (nn.GELU(), rows),
        "softplus": (nn.Softplus(), rows),
        "silu": (nn.SiLU(), rows),
        "hardswish": (nn.Hardswish(), rows),
        "mish": (nn.Mish(), rows),
        "prelu": (nn.PReLU(5), rows),
        "power": (lambda x: x**2 + x.abs() ** 0.3 + x**-3, rows),
        "where": (lambda x, y: torch.where(x > 0.5, x, y), rows, floats(1, 12)),
        "scalar": (lambda x: x / x.abs().max().item(), rows),
        "integers": (lambda a, b: (a - 50) // (b + 1) + a % 7, ids(9, below=99), ids(9, below=5)),
        "bytes_to_floats": (lambda x: x.float() / 255, Input((4, 6), torch.uint8, 256)),
        "floats_to_bytes": (lambda x: (x * 50).clamp(0, 255).to(torch.uint8), rows),
        "permute": (lambda x: x.permute(0, 2, 3, 1).flatten(1), image),
        "slices": (lambda x: torch.cat([x[..., ::2, ::2], x[..., 1::2, 1::2]], 1), image),
        "flip": (lambda x: x.flip(1, 3), image),
        "triangle": (torch.tril, rows),
        "unfold": (nn.Unfold(3, padding=1), image),
        "upsample_nearest": (nn.Upsample(scale_factor=2), image),
        "upsample_bilinear": (nn.Upsample(scale_factor=2, mode="bilinear"), image),
        "mean": (lambda x: x.mean((0, 2)), image),
        "sum_f16": (lambda x: x.sum(1), halves(3000)),
        "variance": (lambda x: x.var(2), rows),
        "argmax": (lambda x: x.round().argmax(2), rows),
        "min_with_index": (lambda x: tuple(x.min(1)), rows),
        "any": (lambda x: (x > 3).any(2), rows),
        "softmax": (nn.Softmax(-1), rows),
        "log_softmax": (nn.LogSoftmax(1), rows),
        "layer_norm": (nn.LayerNorm(12), rows),
        "group_norm": (nn.GroupNorm(2, 4), image),
        "linear": (nn.Linear(12, 7), rows),
        "linear_f16": (nn.Linear(12, 7).half(), halves(12)),
        "batch_matmul": (torch.bmm, rows, floats(12, 3)),
        "attention": (F.scaled_dot_product_attention, image, image, image),
        "conv1d": (nn.Conv1d(5, 4, 3, padding=1), rows),
        "conv2d": (normalized(nn.Conv2d(4, 6, 3, 2, 1), 6, nn.ReLU()), image),
        "conv2d_dilated": (nn.Conv2d(4, 6, 3, 1, 2, 2), image),
        "conv2d_grouped": (nn.Conv2d(4, 6, 3, groups=2), image),
        "conv2d_depthwise": (normalized(nn.Conv2d(4, 4, 3, 1, 1, groups=4), 4, nn.ReLU6()), image),
        "conv2d_transposed": (nn.ConvTranspose2d(4, 3, 3, 2, 1), image),
        "conv3d": (nn.Conv3d(3, 4, 3, (1, 2, 2), 1, bias=False), volume),
    }
