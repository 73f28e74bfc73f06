"""The models of networks.py in tinygrad, with the same weights, on its OpenCL back end."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from tinygrad import Tensor
from torch import nn

DEVICE = "CL"
Layer = Callable[..., Tensor]


def upload(tensor: torch.Tensor | None) -> Tensor:
    if tensor is None:
        return None
    narrow = tensor.int() if tensor.dtype == torch.int64 else tensor
    return Tensor(narrow.detach().numpy(), device=DEVICE).realize()


def chain(*modules: nn.Module) -> Layer:
    layers = [translate(module) for module in modules if module is not None]
    return lambda x: x.sequential(layers)


def convolution(m: nn.Module) -> Layer:
    weight, bias = upload(m.weight), upload(m.bias)
    return lambda x: x.conv2d(weight, bias, m.groups, m.stride, m.dilation, m.padding)


def batch_norm(m: nn.Module) -> Layer:
    parts = (m.weight, m.bias, m.running_mean, (m.running_var + m.eps).rsqrt())
    weight, bias, mean, inverse_deviation = map(upload, parts)
    return lambda x: x.batchnorm(weight, bias, mean, inverse_deviation)


def layer_norm(m: nn.Module) -> Layer:
    weight, bias = upload(m.weight), upload(m.bias)
    return lambda x: x.layernorm(eps=m.eps) * weight + bias


def linear(m: nn.Module) -> Layer:
    weight, bias = upload(m.weight), upload(m.bias)
    return lambda x: x.linear(weight.T, bias)


def residual_block(m: nn.Module) -> Layer:
    """torchvision's video block holds the norms and the activation inside its convolutions."""
    branch = chain(*(getattr(m, name, None) for name in ("conv1", "bn1", "act1", "conv2", "bn2")))
    shortcut = chain(m.downsample)
    return lambda x: (branch(x) + shortcut(x)).relu()


def inverted_residual(m: nn.Module) -> Layer:
    branch = translate(m.conv)
    return (lambda x: x + branch(x)) if m.use_res_connect else branch


def classifier(m: nn.Module) -> Layer:
    """Features, their mean over space, and a fully connected layer."""
    *features, last = (part for part in m.children() if "Adaptive" not in type(part).__name__)
    body, head = chain(*features), translate(last)
    return lambda x: head(body(x).flatten(2).mean(2))


def bert_layer(m: nn.Module) -> Layer:
    def add_and_norm(part: nn.Module) -> Layer:
        dense, norm = translate(part.dense), translate(part.LayerNorm)
        return lambda x, skipped: norm(dense(x) + skipped)

    attention = m.attention.self
    projections = [translate(part) for part in (attention.query, attention.key, attention.value)]
    widen = translate(m.intermediate.dense)
    first, second = add_and_norm(m.attention.output), add_and_norm(m.output)

    def forward(x: Tensor, mask: Tensor) -> Tensor:
        heads = (*x.shape[:2], attention.num_attention_heads, -1)
        query, key, value = (f(x).reshape(heads).transpose(1, 2) for f in projections)
        mixed = query.scaled_dot_product_attention(key, value, mask)
        x = first(mixed.transpose(1, 2).reshape(x.shape), x)
        return second(widen(x).gelu("none"), x)

    return forward


def sentence_encoder(m: nn.Module) -> Layer:
    tables = m.bert.embeddings
    words, places, kinds = (
        upload(table.weight)
        for table in (
            tables.word_embeddings,
            tables.position_embeddings,
            tables.token_type_embeddings,
        )
    )
    norm, layers = translate(tables.LayerNorm), [bert_layer(x) for x in m.bert.encoder.layer]

    def forward(ids: Tensor, mask: Tensor) -> Tensor:
        x = norm(words[ids] + kinds[0] + places[: ids.shape[1]])
        for layer in layers:
            x = layer(x, mask[:, None, None, :].bool())
        weights = mask.unsqueeze(-1).float()
        return ((x * weights).sum(1) / weights.sum(1)).normalize()

    return forward


LAYERS: dict[str, Callable[[Any], Layer]] = {
    "Conv2d": convolution,
    "Conv3d": convolution,
    "BatchNorm2d": batch_norm,
    "BatchNorm3d": batch_norm,
    "LayerNorm": layer_norm,
    "Linear": linear,
    "ReLU": lambda _: Tensor.relu,
    "ReLU6": lambda _: Tensor.relu6,
    "Identity": lambda _: chain(),
    "Dropout": lambda _: chain(),
    "MaxPool2d": lambda m: lambda x: x.max_pool2d(m.kernel_size, m.stride, m.dilation, m.padding),
    "Sequential": lambda m: chain(*m),
    "BasicBlock": residual_block,
    "InvertedResidual": inverted_residual,
    "ResNet": classifier,
    "MobileNetV2": classifier,
    "VideoResNet": classifier,
    "SentenceEncoder": sentence_encoder,
}


def translate(module: nn.Module) -> Layer:
    kind = next(kind for kind in type(module).__mro__ if kind.__name__ in LAYERS)
    return LAYERS[kind.__name__](module)
