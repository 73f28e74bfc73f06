"""Holds the powers of every f16 to what NumPy gives in double precision, or to its neighbour."""

import subprocess
from pathlib import Path

import numpy as np

x = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
y = np.float16([0, -0.0, 0.4, 1, 2, 3, -1, -2.5, 7.3, 1e-6, 2047, 9000, np.inf, -np.inf, np.nan])
y = y[:, None]
np.save("x.npy", x)
np.save("y.npy", y)
types = f"(tensor<{x.size}xf16>, tensor<{y.size}x1xf16>)"
result = f"tensor<{y.size}x{x.size}xf16>"
Path("main.mlir").write_text(
    f"""func.func @main(%x: tensor<{x.size}xf16>, %y: tensor<{y.size}x1xf16>) -> {result} {{
      %z = clove.pow %x, %y : {types} -> {result}
      return %z : {result}
    }}"""
)
files = ["--input=x.npy", "--input=y.npy", "--output=z.npy"]
subprocess.run(["clove-run", "main.mlir", *files], check=True)

with np.errstate(all="ignore"):
    # C leaves the powers of a signalling NaN open.
    exact = np.power(np.where(np.isnan(x), np.nan, x.astype(np.float64)), y.astype(np.float64))
    wanted, got = exact.astype(np.float16), np.load("z.npy")
    # Only a value this close to a tie may round the other way.
    others = [(exact * (1 + error)).astype(np.float16) for error in (-4e-6, 4e-6)]
bits = got.view(np.uint16)
agrees = np.any([bits == value.view(np.uint16) for value in (wanted, *others)], axis=0)
wrong = np.argwhere(~agrees & ~(np.isnan(got) & np.isnan(wanted)))
assert not wrong.size, [(x[j], y[i, 0], got[i, j], wanted[i, j]) for i, j in wrong[:5]]
