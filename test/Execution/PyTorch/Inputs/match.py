"""Runs a converted module with each command, and compares with PyTorch's saved results.

match.py COMMAND... FILE.mlir
"""

import sys
from pathlib import Path

import numpy as np

from harness.converted import mismatch, run

*commands, name = sys.argv[1:]
saved = np.load(Path(__file__).with_name(Path(name).stem + ".npz"))
inputs, wanted = ([saved[key] for key in saved if key.startswith(s)] for s in ("in", "out"))
for command in commands:
    found, _ = run(command, Path(name), inputs, len(wanted), ["--no-host-fallback"])
    if problem := mismatch(found, wanted):
        sys.exit(f"{command}: {problem}")
