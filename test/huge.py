"""Checks clove-run on a tensor of more than 2^32 elements, with one op for each schedule.

python3 test/huge.py build/bin/clove-run

It needs 9 GB on the device, as much again on the host, and 9 GB in $TMPDIR.
"""

import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.int8]
IMAGES, SIDE, CHANNELS = 4097, 128, 64
# The images that hold the elements 0, 2^31 and 2^32, and those just before them.
CHECKED = (0, 2047, 2048, 4095, 4096)


def max_pool(image: Bytes) -> Bytes:
    windows = np.lib.stride_tricks.sliding_window_view(image, (3, 3), axis=(0, 1))
    return np.asarray(windows.max(axis=(3, 4)))


# Each op, and what it does to one image.
OPS: dict[str, Callable[[Bytes], Bytes]] = {
    "clove.neg %x": np.negative,
    "clove.pad %x low [0, 1, 0, 0] high [0, 0, 1, 0]": lambda x: np.pad(
        x, [(1, 0), (0, 1), (0, 0)]
    ),
    "clove.transpose %x perm [0, 3, 1, 2]": lambda x: x.transpose(2, 0, 1),
    "clove.pool2d max %x window [3, 3]": max_pool,
    "clove.reduce max %x axes [1]": lambda x: np.asarray(x.max(axis=0)),
}


def spell(shape: tuple[int, ...]) -> str:
    return f"tensor<{'x'.join(map(str, (IMAGES, *shape)))}xi8>"


def main(command: str, folder: Path) -> int:
    shape = (SIDE, SIDE, CHANNELS)
    x = np.lib.format.open_memmap(folder / "x.npy", "w+", np.int8, (IMAGES, *shape))
    for image in CHECKED:
        x[image] = np.random.default_rng(image).integers(-128, 128, shape, np.int8)
    x.flush()

    failed = 0
    for op, apply in OPS.items():
        source, target = spell(shape), spell(apply(x[0]).shape)
        (folder / "main.mlir").write_text(
            f"func.func @main(%x: {source}) -> {target} {{\n"
            f"  %y = {op} : ({source}) -> {target}\n"
            f"  return %y : {target}\n}}\n"
        )
        files = [folder / "main.mlir", f"--input={folder}/x.npy", f"--output={folder}/y.npy"]
        subprocess.run([*shlex.split(command), *map(str, files)], check=True)
        y = np.load(folder / "y.npy", mmap_mode="r")
        is_right = all(np.array_equal(y[image], apply(x[image])) for image in CHECKED)
        print("PASS" if is_right else "FAIL", op, flush=True)
        failed += not is_right
        del y
        (folder / "y.npy").unlink()
    return int(failed > 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="clove-") as name:
        sys.exit(main(sys.argv[1], Path(name)))
