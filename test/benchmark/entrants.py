"""Runs a whole model in each framework: all prepare at once, and are timed one at a time.

Each entrant has a process of its own. It is a generator that prepares, yields its output, and when
resumed yields its figures.
"""

from __future__ import annotations

import argparse
import multiprocessing
import shutil
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from benchmark.networks import build, draw_inputs, fill_weights_in
from benchmark.peer import microseconds
from harness.converted import run
from harness.graph import Array
from harness.torch_export import convert, to_arrays

# Held while a framework times its own candidates, which others on the device would disturb.
Lock = AbstractContextManager[Any]


@dataclass
class Entry:
    entrant: str
    model: str
    batch: int
    options: argparse.Namespace


@dataclass
class Result:
    output: Array | None = None
    figures: dict[str, Any] = field(default_factory=dict)
    failure: str | None = None


def run_clove(entry: Entry, model: nn.Module, inputs: list[Tensor], _: Lock) -> Iterator[Any]:
    options, name = entry.options, f"{entry.model}-{entry.batch}.mlir"
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, name)
        source.write_text(
            fill_weights_in((options.exported / name).read_text(), model)
            if options.exported
            else convert(model, inputs)
        )
        if options.keep:
            shutil.copy(source, options.keep)
        arrays, flags = to_arrays(inputs), ["--no-host-fallback"]
        (output,), report = run(options.command, source, arrays, 1, flags)
        yield output
        if not options.no_timing:
            report = run(options.command, source, arrays, 1, [*flags, "--benchmark"])[1]
    yield {key: report[key] for key in ("device", "launches", "us") if key in report}


def wait(_: Any = None) -> None:
    if torch.cuda.is_available():
        torch.cuda.synchronize()


def capture(call: Callable[[], Any]) -> Callable[[], Any]:
    with torch.cuda.stream(torch.cuda.Stream()):
        for _ in range(3):
            call()
    wait()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        call()
    return lambda: graph.replay()


def run_pytorch(entry: Entry, model: nn.Module, inputs: list[Tensor], lock: Lock) -> Iterator[Any]:
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    torch.backends.cudnn.benchmark = True
    device = "cuda" if torch.cuda.is_available() else "cpu"
    model, inputs = model.to(device), [tensor.to(device) for tensor in inputs]
    with ExitStack() as held:

        def compile_then_lock(graph: Any, examples: list[Tensor]) -> Any:
            from torch._inductor import compile

            function = compile(graph, examples)
            held.enter_context(lock)
            return function

        if entry.entrant == "inductor":
            model = torch.compile(model, dynamic=False, backend=compile_then_lock)
        else:
            held.enter_context(lock)
        (output,) = to_arrays(model(*inputs))
    yield output
    calls = {entry.entrant: lambda: model(*inputs)}
    graph = "graph" if entry.entrant == "eager" else "inductor_graph"
    if device == "cuda" and graph in entry.options.peers:
        calls[graph] = capture(calls[entry.entrant])
    yield {f"{p}_us": microseconds(calls[p], wait) for p in entry.options.peers if p in calls}


def run_tinygrad(entry: Entry, model: nn.Module, inputs: list[Tensor], _: Lock) -> Iterator[Any]:
    import tinygrad

    from benchmark.networks_tinygrad import DEVICE, translate, upload

    forward, arguments = translate(model), [upload(tensor) for tensor in inputs]
    function = tinygrad.TinyJit(lambda *values: forward(*values).realize())
    for _call in range(2):  # The second call records, and later ones replay.
        function(*arguments)
    yield function(*arguments).numpy()
    device = tinygrad.Device[DEVICE]
    yield {
        "tinygrad_us": microseconds(lambda: function(*arguments), lambda _: device.synchronize()),
        "tinygrad_device": device.device_name,
        "tinygrad_beam": tinygrad.getenv("JITBEAM", tinygrad.getenv("BEAM")),
    }


ENTRANTS = {
    "clove": run_clove,
    "eager": run_pytorch,
    "inductor": run_pytorch,
    "tinygrad": run_tinygrad,
}


def serve(entry: Entry, lock: Lock, judge: Connection) -> None:
    torch.set_grad_enabled(False)
    result = Result()
    try:
        model = build(entry.model, entry.options.published)
        steps = ENTRANTS[entry.entrant](entry, model, draw_inputs(entry.model, entry.batch), lock)
        result.output = next(steps)
        judge.send(None)
        judge.recv()
        result.figures = next(steps)
    except Exception as error:
        traceback.print_exc()
        result.failure = repr(error)[:300]
    judge.send(result)


def receive(pipe: Connection, seconds: float) -> Any:
    try:
        return pipe.recv() if pipe.poll(seconds) else Result(failure="it took too long")
    except EOFError:
        return Result(failure="its process ended")


def compete(entries: Sequence[Entry], patience: float) -> Iterator[Result]:
    """The result of each entry. One that is not ready within `patience` seconds fails."""
    context = multiprocessing.get_context("spawn")
    lock, deadline, started = context.RLock(), time.monotonic() + patience, []
    for entry in entries:
        pipe, far_end = context.Pipe()
        process = context.Process(target=serve, args=(entry, lock, far_end))
        process.start()
        far_end.close()
        started.append((process, pipe))
    try:
        failures = [receive(pipe, max(0, deadline - time.monotonic())) for _, pipe in started]
        for (process, _), failure in zip(started, failures):
            if failure:
                process.kill()
        for (process, pipe), result in zip(started, failures):
            if not result:
                pipe.send(None)
                result = receive(pipe, patience)
            # Shutting Python down would disturb the next timing.
            process.kill()
            process.join()
            yield result
    finally:
        for process, _ in started:
            process.kill()
