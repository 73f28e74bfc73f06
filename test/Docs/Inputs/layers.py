"""Holds each `#include` of a source tree to the order of folders in its docs/architecture.md."""

import os
import re
import sys
from pathlib import Path

os.chdir(sys.argv[1])
FOLDERS = re.findall(
    r"^\| `((?:runtime|lib|tools)[\w/]*)` \|", Path("docs/architecture.md").read_text(), re.M
)
SEARCHED = ("include", "runtime/include", "runtime/src", "tools")


def find_layer(path):
    """The position of the longest folder that holds `path`."""
    name = re.sub(r"^include/clove", "lib", os.path.normpath(path.with_suffix(""))) + "/"
    holders = [folder for folder in FOLDERS if name.startswith(folder + "/")]
    if not holders:
        sys.exit(f"{path} is in no folder of docs/architecture.md")
    return FOLDERS.index(max(holders, key=len))


def find_problems(file):
    for name in re.findall(r'^\s*#\s*include\s*["<](.*)[">]', file.read_text(), re.M):
        if file.parts[0] == "runtime" and re.search(r"(^|/)(llvm|mlir|clang)[^/]*/", name):
            yield f"{file} includes {name}, but the runtime has no LLVM"
        for header in (Path(folder, name) for folder in (file.parent, *SEARCHED)):
            if header.exists() and find_layer(header) > find_layer(file):
                yield f"{file} includes {header}, which is in a later folder"


problems = [
    problem
    for top in ("include", "lib", "runtime", "tools")
    for file in sorted(Path(top).rglob("*"))
    if file.suffix in (".c", ".cpp", ".h")
    for problem in find_problems(file)
]
sys.exit("\n".join(problems) or 0)
