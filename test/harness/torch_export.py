"""From a PyTorch module to linalg, through torch-mlir."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from harness.converted import as_signless
from harness.graph import Array


def convert(module: nn.Module, examples: Sequence[Tensor], dynamic_batch: bool = False) -> str:
    """The module as text, since MLIR 22 cannot read the converter's bytecode."""
    from torch_mlir import fx  # Only converting needs it.

    # The converter finds only the buffers that are in the state dict.
    for part in module.modules():
        for name, buffer in list(part.named_buffers(recurse=False)):
            part.register_buffer(name, buffer, persistent=True)
    shapes = torch.export.ShapesCollection()
    if dynamic_batch:
        batch = torch.export.Dim("batch")
        for example in examples:
            shapes[example] = {0: batch}
    program = torch.export.export(module.eval(), tuple(examples), dynamic_shapes=shapes)
    return str(fx.export_and_import(program, output_type="linalg-on-tensors"))


def to_arrays(tensors: Tensor | Sequence[Tensor]) -> list[Array]:
    several = [tensors] if isinstance(tensors, Tensor) else tensors
    return [as_signless(tensor.detach().cpu().contiguous().numpy()) for tensor in several]
