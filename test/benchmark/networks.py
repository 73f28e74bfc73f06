"""Whole models in PyTorch, their inputs, and their weights as MLIR spells them."""

from __future__ import annotations

import re

import torch
from torch import Tensor, nn

from harness.torch_export import to_arrays


class SentenceEncoder(nn.Module):  # type: ignore[misc]
    """BERT, then the normalized mean of the tokens that are not padding."""

    def __init__(self, bert: nn.Module) -> None:
        super().__init__()
        self.bert = bert

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        tokens = self.bert(input_ids=ids, attention_mask=mask).last_hidden_state
        weights = mask.unsqueeze(-1).to(tokens.dtype)
        return nn.functional.normalize((tokens * weights).sum(1) / weights.sum(1))


def resnet18(published: bool) -> nn.Module:
    import timm

    return timm.create_model("resnet18.a1_in1k", pretrained=published)


def mobilenet_v2(published: bool) -> nn.Module:
    import torchvision

    return torchvision.models.mobilenet_v2()


def r3d_18(published: bool) -> nn.Module:
    import torchvision

    return torchvision.models.video.r3d_18()


def minilm(published: bool) -> nn.Module:
    from transformers import BertConfig, BertModel

    if published:
        name = "sentence-transformers/all-MiniLM-L6-v2"
        return SentenceEncoder(BertModel.from_pretrained(name, add_pooling_layer=False))
    config = BertConfig(
        hidden_size=384, num_hidden_layers=6, num_attention_heads=12, intermediate_size=1536
    )
    return SentenceEncoder(BertModel(config, add_pooling_layer=False))


def images(batch: int) -> list[Tensor]:
    return [torch.randn(batch, 3, 224, 224)]


def clips(batch: int) -> list[Tensor]:
    return [torch.randn(batch, 3, 16, 112, 112)]


def sentences(batch: int) -> list[Tensor]:
    mask = torch.arange(128) < torch.randint(64, 129, (batch, 1))
    return [torch.randint(1000, 30000, (batch, 128)), mask.long()]


MODELS = {
    "resnet18": (resnet18, images),
    "mobilenet_v2": (mobilenet_v2, images),
    "r3d_18": (r3d_18, clips),
    "minilm": (minilm, sentences),
}
PUBLISHED = ("resnet18", "minilm")


def build(name: str, published: bool) -> nn.Module:
    """With seeded weights, no two tensors are equal, and activations keep a realistic scale."""
    make, draw = MODELS[name]
    torch.manual_seed(0)
    model = make(published)
    if published and name in PUBLISHED:
        return model.eval()
    for parameter in model.requires_grad_(False).parameters():
        if parameter.dim() == 1:
            parameter += 0.1 * torch.randn_like(parameter)
    for part in model.modules():
        if isinstance(part, (nn.BatchNorm2d, nn.BatchNorm3d)):
            part.momentum = 1.0
    model.train()(*draw(1))
    return model.eval()


def draw_inputs(name: str, batch: int) -> list[Tensor]:
    torch.manual_seed(batch)
    return MODELS[name][1](batch)


def spell_weights(model: nn.Module) -> dict[str, str]:
    """Each tensor as the digits of an MLIR resource, after those of its alignment."""
    tensors = [*model.named_parameters(), *model.named_buffers()]
    return {key: to_arrays(tensor)[0].tobytes().hex().upper() for key, tensor in tensors}


def leave_weights_out(text: str, model: nn.Module) -> str:
    keys = {digits: f"@{key}" for key, digits in spell_weights(model).items()}
    return re.sub(r'(?<="0x[0-9A-F]{8})[0-9A-F]+(?=")', lambda m: keys.get(m[0], m[0]), text)


def fill_weights_in(text: str, model: nn.Module) -> str:
    weights = spell_weights(model)
    return re.sub(r'(?<="0x[0-9A-F]{8})@([\w.]+)', lambda match: weights[match[1]], text)
