"""Writes ResNet-18 as resnet18.mlir, and the names of its classes as classes.txt."""

from pathlib import Path

import timm
import torch
from torch import Tensor, nn
from torch_mlir import fx


class Classifier(nn.Module):
    """From the bytes of an RGB image to the probability of each class."""

    def __init__(self) -> None:
        super().__init__()
        self.network = timm.create_model("resnet18.a1_in1k", pretrained=True)
        self.mean = nn.Buffer(torch.tensor(timm.data.IMAGENET_DEFAULT_MEAN))
        self.std = nn.Buffer(torch.tensor(timm.data.IMAGENET_DEFAULT_STD))

    def forward(self, pixels: Tensor) -> Tensor:
        image = (pixels.float() / 255 - self.mean) / self.std
        return self.network(image.permute(2, 0, 1).unsqueeze(0)).softmax(1)


example = torch.zeros(224, 224, 3, dtype=torch.uint8)
module = fx.export_and_import(Classifier().eval(), example, output_type="linalg-on-tensors")
Path("resnet18.mlir").write_text(str(module))
names = timm.data.ImageNetInfo().label_descriptions()
Path("classes.txt").write_text("".join(f"{name}\n" for name in names))
