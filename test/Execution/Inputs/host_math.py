"""Holds the host's polynomials against NumPy, over the whole range of f32."""

import math
import subprocess
import sys
from pathlib import Path

import numpy as np

FUNCTIONS = {"exp": np.exp, "log": np.log, "tanh": np.tanh, "erf": np.vectorize(math.erf)}

folder = Path(sys.argv[1])
edges = np.array([np.inf, -np.inf, -0.0, 1, 88.72, 88.73, -87.4, 1e-45], np.float32)
x = np.concatenate([np.arange(0, 2**32, 16411).astype(np.uint32).view(np.float32), edges])
np.save(folder / "x.npy", x)
t = "tensor<?xf32>"
for op, function in FUNCTIONS.items():
    subprocess.run(
        ["clove-run", "-", "--host", f"--input={folder}/x.npy", f"--output={folder}/y.npy"],
        input=f"func.func @main(%x: {t}) -> {t} {{\n"
        f"%y = clove.{op} %x : ({t}) -> {t}\nreturn %y : {t} }}",
        text=True,
        check=True,
    )
    with np.errstate(all="ignore"):
        want = function(x.astype(np.float64)).astype(np.float32)
    np.testing.assert_allclose(np.load(folder / "y.npy"), want, rtol=2e-6, atol=2e-38, err_msg=op)
