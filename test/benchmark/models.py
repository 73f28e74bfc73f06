"""Converts whole models with torch-mlir, checks them against PyTorch and times both.

python3 test/benchmark/models.py run build/bin/clove-run --published
python3 test/benchmark/models.py run build/bin/clove-run --models resnet18 --peers eager graph

For a machine without torch-mlir, convert elsewhere into small files that leave the weights out:

python3 test/benchmark/models.py export FOLDER --batch 1 32
python3 test/benchmark/models.py run build/bin/clove-run --exported FOLDER --batch 1 32
"""

from __future__ import annotations

import argparse
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmark.peer import microseconds
from harness.converted import relative_error, run
from harness.product import RunError
from harness.torch_export import convert, to_arrays

TOLERANCE = 1e-4
PEERS = ("eager", "graph", "inductor")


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


def wait(results: Any) -> None:
    if torch.cuda.is_available():
        torch.cuda.synchronize()


def time_peer(peer: str, model: nn.Module, inputs: list[Tensor]) -> float:
    """On a GPU, all but `eager` replay a CUDA graph."""
    torch.compiler.reset()
    function = torch.compile(model, dynamic=False) if peer == "inductor" else model
    if peer == "eager" or not torch.cuda.is_available():
        return microseconds(lambda: function(*inputs), wait)
    with torch.cuda.stream(torch.cuda.Stream()):
        for _ in range(3):
            function(*inputs)
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        function(*inputs)
    return microseconds(graph.replay, wait)


def to_source(name: str, model: nn.Module, inputs: list[Tensor], exported: Path | None) -> str:
    if exported:
        return fill_weights_in((exported / f"{name}-{len(inputs[0])}.mlir").read_text(), model)
    return convert(model, inputs)


def measure(name: str, model: nn.Module, batch: int, options: argparse.Namespace) -> dict[str, Any]:
    torch.manual_seed(batch)
    inputs = MODELS[name][1](batch)
    row: dict[str, Any] = {"model": name, "batch": batch}
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, f"{name}-{batch}.mlir")
        source.write_text(to_source(name, model.cpu(), inputs, options.exported))
        if options.keep:
            shutil.copy(source, options.keep)
        flags = ["--no-host-fallback", *([] if options.no_timing else ["--benchmark"])]
        try:
            (found,), report = run(options.command, source, to_arrays(inputs), 1, flags)
        except RunError as error:
            return row | {"failure": str(error)}
    row |= {key: report[key] for key in ("launches", "first_call_ms", "us") if key in report}

    device = "cuda" if torch.cuda.is_available() else "cpu"
    model, inputs = model.to(device), [tensor.to(device) for tensor in inputs]
    with torch.no_grad():
        row["error"] = relative_error(found, to_arrays(model(*inputs))[0])
        for peer in [] if options.no_timing else options.peers:
            if peer != "graph" or device == "cuda":
                row[f"{peer}_us"] = time_peer(peer, model, inputs)
    if peers := [value for key, value in row.items() if key.endswith("_us")]:
        row["speedup"] = min(peers) / row["us"]
    if row["error"] > TOLERANCE:
        row["failure"] = f"the relative error exceeds {TOLERANCE}"
    return row


def describe(row: dict[str, Any]) -> str:
    def spell(value: Any) -> str:
        if not isinstance(value, float):
            return str(value)
        return f"{value:.0f}" if value >= 100 else f"{value:.3g}"

    return "  ".join(f"{key}={spell(value)}" for key, value in row.items())


def run_models(options: argparse.Namespace) -> int:
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    torch.backends.cudnn.benchmark = True
    rows = []
    for name in options.models:
        model = build(name, options.published)
        for batch in options.batch:
            rows.append(measure(name, model, batch, options))
            print(describe(rows[-1]), flush=True)
            if options.json:
                options.json.write_text(json.dumps(rows, indent=1))
    return int(any("failure" in row for row in rows))


def export_models(options: argparse.Namespace) -> int:
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.models:
        model = build(name, published=False)
        for batch in options.batch:
            text = leave_weights_out(convert(model, MODELS[name][1](batch)), model)
            (options.folder / f"{name}-{batch}.mlir").write_text(text)
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    modes = parser.add_subparsers(required=True)
    runner = modes.add_parser("run", help="check and time")
    runner.set_defaults(action=run_models)
    runner.add_argument("command", help="clove-run, with any wrapper and flags")
    runner.add_argument("--exported", type=Path, help="the folder that `export` wrote")
    runner.add_argument(
        "--published",
        action="store_true",
        help=f"download the weights of {' and '.join(PUBLISHED)}",
    )
    runner.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    runner.add_argument("--no-timing", action="store_true", help="only check the results")
    runner.add_argument("--keep", type=Path, help="a folder for the .mlir files, weights included")
    runner.add_argument("--json", type=Path, help="a file for the figures")
    exporter = modes.add_parser("export", help="convert, and leave the weights out")
    exporter.set_defaults(action=export_models)
    exporter.add_argument("folder", type=Path)
    for mode in (runner, exporter):
        mode.add_argument("--models", nargs="+", choices=MODELS, default=MODELS)
        mode.add_argument("--batch", type=int, nargs="+", default=[1])
    options = parser.parse_args()
    return int(options.action(options))


if __name__ == "__main__":
    sys.exit(main())
