"""Builds each kernel file as OpenCL C 1.2 with only its required options, and without each."""

import subprocess
import sys
from pathlib import Path

KERNELS, HOOKS = Path(sys.argv[1]), Path(__file__).with_name("hooks.cl")
INSTANCE = {"KERNEL_NAME": "k", "DATA_TYPE": "uint", "RANK": 2, "AXES": 3, "EXTENTS": "4,4,3"}
SLIDING = {"STEP_AXIS": 0, "STEP_TAP": 2, "STEP_TAPS": 3, "STEP_STRIDE": 1}
MATCH = {"KERNEL_NAME": "k", "STAGE": "hash_insert_keys", "KEY_BYTES": 4}
SCHEDULE = ["prelude", "claim", "access", "instance", HOOKS]

# For each file, what comes before it and the options that it requires.
FILES = {
    "prelude": ([], {}),
    "claim": (["prelude"], {}),
    "access": (["prelude"], {"ELEMENT_TYPE": "uint"}),
    "arithmetic": (["prelude"], {}),
    "transcendental": (["prelude", "arithmetic"], {}),
    "instance": (["prelude", "claim", "access"], INSTANCE),
    "map": (SCHEDULE, INSTANCE),
    "map_folded": (SCHEDULE, INSTANCE),
    "map_tiles": (SCHEDULE, INSTANCE),
    "reduce_tiles": (SCHEDULE, INSTANCE),
    "reduce": (SCHEDULE, INSTANCE),
    "reduce_rows": (SCHEDULE, INSTANCE),
    "map_staged": (SCHEDULE, INSTANCE),
    "transpose_blocks": (SCHEDULE, INSTANCE),
    "sliding_window": (SCHEDULE, INSTANCE | SLIDING),
    "sliding_products": (SCHEDULE, INSTANCE | SLIDING),
    "contraction": (SCHEDULE, INSTANCE),
    "contraction_factor": ([*SCHEDULE, "contraction"], INSTANCE),
    "contraction_groups": ([*SCHEDULE, "contraction", "contraction_factor"], INSTANCE),
    "contraction_panel": ([*SCHEDULE, "contraction"], INSTANCE),
    "contraction_panels": ([*SCHEDULE, "contraction", "contraction_panel"], INSTANCE),
    "hash_table": ([], {}),
    "key_ranks": (["hash_table"], {}),
    "match_keys": (["hash_table", "key_ranks"], MATCH),
}


def build(name, options):
    parts = [*FILES[name][0], name]
    if "access" in parts[:-1]:
        options = options | {"ELEMENT_TYPE": "uint"}
    text = "".join((p if p == HOOKS else KERNELS / f"{p}.cl").read_text() for p in parts)
    if "VEC_SIZE" in text and name not in ("prelude", "claim", "match_keys"):
        text += '#if VEC_SIZE != 1\n#error "VEC_SIZE is not 1"\n#endif\n'
    command = ["clang", "-x", "cl", "-cl-std=CL1.2", "-target", "spir64", "-fsyntax-only", "-w"]
    defines = [f"-D{key}={value}" for key, value in options.items()]
    return subprocess.run([*command, *defines, "-"], input=text, capture_output=True, text=True)


assert set(FILES) == {path.stem for path in KERNELS.glob("*.cl")}
for name, (_, required) in FILES.items():
    done = build(name, required)
    assert done.returncode == 0, f"{name}: {done.stderr}"
    for missing in required:
        done = build(name, {key: value for key, value in required.items() if key != missing})
        first = done.stderr.partition("\n")[0]
        assert done.returncode and f"{missing}" in first and 'error: "' in first, (name, first)
