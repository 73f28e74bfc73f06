"""Writes first inputs for the fuzzers to FOLDER/npy and FOLDER/pipeline."""

import sys
from pathlib import Path

import numpy as np

from harness.generator import generate
from harness.printer import SHAPES, to_mlir

npy, pipeline = (Path(sys.argv[1], name) for name in ("npy", "pipeline"))
for folder in (npy, pipeline):
    folder.mkdir(parents=True, exist_ok=True)

for i, dtype in enumerate(("<f4", ">f4", "<f2", ">i8", "?")):
    for j, array in enumerate((np.ones((), dtype), np.eye(2, 3, dtype=dtype, order="F"))):
        with open(npy / f"{i}-{j}", "wb") as file:
            np.lib.format.write_array(file, array, version=(1 + i % 3, 0))

for seed in range(300):
    text = to_mlir([generate(seed, most_elements=2000)], SHAPES[seed % len(SHAPES)])
    if len(text) < 1500:
        (pipeline / str(seed)).write_text(text)
