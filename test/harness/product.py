"""Runs graphs through clove-run as a user would: with a .mlir file and .npy files."""

from __future__ import annotations

import json
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from harness.graph import Array, Graph
from harness.printer import to_mlir

Report = dict[str, Any]


class RunError(Exception):
    def __init__(self, status: int | None, stderr: str) -> None:
        super().__init__(f"exit status {status}: {' '.join(stderr.split())[:400]}")
        self.status, self.stderr = status, stderr


def invoke(command: str, words: Sequence[str | Path], folder: Path) -> Report:
    """Runs `command`, which may hold a wrapper and flags, with its report in `folder`."""
    report = folder / "report.json"
    line = [*shlex.split(command), *map(str, words), f"--report={report}"]
    try:
        done = subprocess.run(line, capture_output=True, text=True, errors="replace", timeout=600)
    except subprocess.TimeoutExpired as error:
        raise RunError(None, f"no result after {error.timeout:.0f} s") from error
    if done.returncode:
        raise RunError(done.returncode, done.stderr)
    return dict(json.loads(report.read_text()))


class Job:
    """The files for one run of some graphs, in a temporary folder."""

    def __init__(self, graphs: Sequence[Graph], arrays: Sequence[Array], shapes: str) -> None:
        self.temporary = tempfile.TemporaryDirectory(prefix="clove-")
        self.folder = Path(self.temporary.name)
        self.source = self.folder / "main.mlir"
        self.source.write_text(to_mlir(graphs, shapes))
        self.inputs = [self.folder / f"in{i}.npy" for i in range(len(arrays))]
        count = sum(len(graph.outputs) for graph in graphs)
        self.outputs = [self.folder / f"out{i}.npy" for i in range(count)]
        for path, array in zip(self.inputs, arrays):
            np.save(path, array)

    def run(self, command: str, flags: Sequence[str] = ()) -> tuple[list[Array], Report]:
        """Returns the results and the report, and removes the files."""
        with self.temporary:
            files = [f"--input={p}" for p in self.inputs] + [f"--output={p}" for p in self.outputs]
            report = invoke(command, [self.source, *flags, *files], self.folder)
            return [np.load(path) for path in self.outputs], report
