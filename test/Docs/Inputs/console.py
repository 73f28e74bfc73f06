"""Runs a page's `console` blocks, in a folder that looks like the top of a built checkout.

After a command, each line must appear in its output, in order. `...` stands for any text, and the
names of SSA values and the amount of space do not count.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path


def normal(line):
    return re.sub(r"%[\w-]+", "%", " ".join(line.split()))


def check(command, wanted, folder):
    done = subprocess.run(
        command, shell=True, cwd=folder, stdout=subprocess.PIPE, text=True, check=True
    )
    lines = map(normal, done.stdout.splitlines())
    for line in wanted:
        pattern = ".*".join(re.escape(part.strip()) for part in normal(line).split("..."))
        if not any(re.search(pattern, found) for found in lines):
            sys.exit(f"{done.stdout}\n`{command}` did not print: {line}")


tools, source, page = map(Path, sys.argv[1:])
blocks = re.findall(r"^```console\n(.*?)^```", (source / page).read_text(), re.S | re.M)
assert blocks, f"{page} has no console block"
with tempfile.TemporaryDirectory() as top:
    Path(top, "docs").symlink_to(source / "docs")
    Path(top, "build").mkdir()
    Path(top, "build", "bin").symlink_to(tools)
    for block in blocks:
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *wanted = step.splitlines()
            check(command, wanted, top)
