"""Times each workload in a C program that calls its generated header, beside clove-run.

python3 test/benchmark/from_header.py build FOLDER build --size medium
python3 test/benchmark/from_header.py run FOLDER build/bin/clove-run --size medium

Only `build` needs Clove's build folder and a C compiler. FOLDER may then move to another machine.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmark import selection
from benchmark.workloads import Workload
from harness.printer import to_mlir
from harness.product import Job

HERE = Path(__file__).resolve().parent


def list_operands(workload: Workload, header: str) -> list[str]:
    """Each buffer is followed by the sizes that the header asks for."""
    operands = []
    for i, tensor in enumerate(workload.graph.inputs):
        operands.append(f"arguments[{i}]")
        operands += [
            str(d) for axis, d in enumerate(tensor.shape) if f"argument{i}_size{axis}," in header
        ]
    return operands + [f"&results[{i}]" for i in range(len(workload.graph.outputs))]


def build(workload: Workload, program: Path, built: Path) -> None:
    graph = workload.graph
    program.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(built / "lib/libclove_runtime.so", program.parent)
    with tempfile.TemporaryDirectory() as folder:
        source, header, code = (Path(folder, f"model.{suffix}") for suffix in ("mlir", "h", "o"))
        source.write_text(to_mlir([graph], workload.shapes))
        subprocess.run(
            [built / "bin/clove-compile", source, "-o", code, f"--header={header}"], check=True
        )
        macros = [f"-DARGUMENTS={len(graph.inputs)}", f"-DRESULTS={len(graph.outputs)}"]
        macros.append(f"-DOPERANDS={','.join(list_operands(workload, header.read_text()))}")
        folders = [f"-I{folder}", f"-I{HERE.parents[1]}/runtime/include", f"-L{program.parent}"]
        files = [str(HERE / "Inputs/time-header.c"), str(code), f"-o{program}"]
        libraries = ["-lclove_runtime", "-Wl,-rpath,$ORIGIN"]
        compiler = [os.environ.get("CC", "cc"), "-std=c23", "-O2"]
        subprocess.run([*compiler, *macros, *folders, *files, *libraries], check=True)


def compare(workload: Workload, program: Path, command: str) -> bool:
    """Prints both times, and says whether the results are the same to the bit."""
    graph, arrays = workload.graph, workload.graph.random_inputs(0)
    wanted, report = Job([graph], arrays, workload.shapes).run(command, ["--benchmark"])
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, str(i)) for i in range(len(arrays) + len(wanted))]
        for array, file in zip(arrays, files):
            array.tofile(file)
        # clove-run sets this itself.
        environment = {"POCL_AFFINITY": "1", **os.environ}
        time = float(subprocess.check_output([program, *files], env=environment))
        agrees = all(
            file.read_bytes() == array.tobytes()
            for file, array in zip(files[len(arrays) :], wanted)
        )
    print(
        f"{graph.name:40} {report['us']:9.1f} {time:9.1f} {time / report['us']:6.2f}",
        "" if agrees else "WRONG",
        flush=True,
    )
    return agrees


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=("build", "run"))
    parser.add_argument("folder", type=Path, help="where the programs are")
    parser.add_argument("clove", help="the build folder, or clove-run with any wrapper and flags")
    selection.add_options(parser)
    options = parser.parse_intermixed_args()

    if options.action == "run":
        print(f"{'':40} {'clove-run':>9} {'header':>9} {'ratio':>6}")
    failures = 0
    for workload in selection.choose(options):
        program = options.folder.resolve() / f"{workload.graph.name}-{options.size}"
        if options.action == "build":
            build(workload, program, Path(options.clove))
        else:
            failures += not compare(workload, program, options.clove)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
