"""Holds each function to within a few units in the last place of NumPy's, in double precision."""

import math
import subprocess
import sys
from pathlib import Path

import numpy as np

FUNCTIONS = {
    "exp": np.exp,
    "log": np.log,
    "sin": np.sin,
    "cos": np.cos,
    "tanh": np.tanh,
    "erf": np.vectorize(math.erf),
}

FUNCTIONS = {name: FUNCTIONS[name] for name in sys.argv[1:] or FUNCTIONS}

special = [0.0, -0.0, 1.0, np.inf, -np.inf, np.nan, 1e-42]
# Every exponent in order, so that small angles have vectors to themselves.
bits = np.arange(0, 1 << 32, 40009, np.uint64).astype(np.uint32).view(np.float32)
near_zeros = np.arange(-5000, 5000) * (np.pi / 2)
x = np.concatenate([bits, np.float32(near_zeros), np.float32(np.linspace(-5, 5, 20001))])
x = np.concatenate([x, np.float32(special)])
np.save("x.npy", x)

tensor = f"tensor<{x.size}xf32>"
types = ", ".join([tensor] * len(FUNCTIONS))
body = "".join(f"%{name} = clove.{name} %x : ({tensor}) -> {tensor}\n" for name in FUNCTIONS)
results = ", ".join(f"%{name}" for name in FUNCTIONS)
Path("main.mlir").write_text(
    f"func.func @main(%x: {tensor}) -> ({types}) {{\n{body}return {results} : {types}\n}}"
)
outputs = [f"--output={name}.npy" for name in FUNCTIONS]
subprocess.run(["clove-run", "main.mlir", "--input=x.npy", *outputs], check=True)

with np.errstate(all="ignore"):
    for name, function in FUNCTIONS.items():
        wanted = function(x.astype(np.float64)).astype(np.float32)
        np.testing.assert_allclose(np.load(f"{name}.npy"), wanted, 6e-7, 1e-44, err_msg=name)
