"""Tests one OpenCL device under every schedule.

python3 test/device.py build/bin/clove-run
python3 test/device.py 'build/bin/clove-run --device=Mali' --count 200 --only gpu
"""

from __future__ import annotations

import argparse
import os
import re
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TESTS = Path(__file__).resolve().parent

# A kernel file that is named takes every kernel for which it is legal.
SCHEDULES = [
    ("gpu", ""),
    ("gpu", "map=1"),
    ("gpu", "reduce=1,SPLIT=4"),
    ("gpu", "map_staged=1,sliding_window=1,contraction_groups=1"),
    ("cpu", ""),
    ("cpu", "map=1"),
    ("cpu", "map_tiles=1,TILE_ELEMENTS=64"),
    ("cpu", "reduce=1"),
    ("cpu", "sliding_window=1,contraction_panels=1,WARMS_0=1,WARMS_1=1,TILE_DEPTH=8"),
    ("cpu", "sliding_products=1,transpose_blocks=1,WARMS=1,reduce_tiles=1,map_folded=1"),
]


@dataclass
class Part:
    name: str
    words: list[str | Path]
    family: str = ""
    options: str = ""


def list_parts(command: str, count: int, seed: int, elements: int) -> Iterator[Part]:
    exact = sorted((TESTS / "Conversion/TosaToClove/Exact").glob("*.mlir"))
    yield Part("recorded TOSA", [sys.executable, TESTS / "TFLite/check.py", command, *exact])
    pitfalls = TESTS / "Execution/Inputs/pitfalls.py"
    yield Part("pitfalls", [sys.executable, pitfalls, command, "--jobs=1"])
    for family, options in SCHEDULES:
        name = f"{family} {options}".strip()
        flags = ["--all-entries", "--check", "--print-limit=0"]
        tiles = TESTS / "Execution/schedules.mlir"
        yield Part(f"tiles, {name}", [*shlex.split(command), tiles, *flags], family, options)
        for shapes in ("static", "mixed"):
            flags = [f"--count={count}", f"--seed={seed}", f"--elements={elements}"]
            flags += [f"--shapes={shapes}", "--jobs=1"]
            words: list[str | Path] = [sys.executable, TESTS / "differential.py", command, *flags]
            yield Part(f"{shapes} graphs, {name}", words, family, options)
            seed += count


def run(part: Part) -> bool:
    """Prints the part's outcome, and after a failure its output and how to repeat it."""
    options = filter(None, [os.environ.get("CLOVE_SCHEDULE_OPTIONS"), part.options])
    settings = {
        "CLOVE_SCHEDULES": part.family,
        "CLOVE_SCHEDULE_OPTIONS": ",".join(options),
        "PYTHONPATH": str(TESTS),
    }
    start = time.monotonic()
    done = subprocess.run(
        part.words,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    passed = done.returncode == 0
    text = f"{'ok  ' if passed else 'FAIL'} {part.name} ({time.monotonic() - start:.0f} s)\n"
    if not passed:
        variables = [f"{name}={value}" for name, value in settings.items()]
        text += shlex.join(["env", *variables, *map(str, part.words)]) + "\n" + done.stdout
    print(text, end="", flush=True)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", help="clove-run, with any wrapper and flags, as one word")
    parser.add_argument("--count", type=int, default=25, help="the random graphs in one part")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first graph")
    parser.add_argument("--elements", type=int, default=40_000, help="the most in one tensor")
    parser.add_argument("--only", default="", help="a pattern for the parts' names")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="parts at a time")
    options = parser.parse_args()

    parts = list_parts(options.command, options.count, options.seed, options.elements)
    chosen = [part for part in parts if re.search(options.only, part.name)]
    if not chosen:
        parser.error(f"no part's name matches '{options.only}'")
    with ThreadPoolExecutor(options.jobs) as pool:
        passed = sum(pool.map(run, chosen))
    print(f"{passed} parts passed, {len(chosen) - passed} failed")
    return int(passed < len(chosen))


if __name__ == "__main__":
    sys.exit(main())
