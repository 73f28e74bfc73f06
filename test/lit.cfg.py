# ruff: noqa: F821 (lit defines `config` and `lit_config`)
import os
import shlex
import shutil
from pathlib import Path

import lit.formats

source = Path(config.clove_source_dir)
build = Path(config.clove_build_dir)

config.name = "Clove"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(source / "test")
config.test_exec_root = str(build / "test")

if config.python.endswith("NOTFOUND"):
    lit_config.fatal("the tests need a python3 with NumPy: install it, then configure again")

config.environment.update(
    PATH=os.pathsep.join([str(build / "bin"), config.llvm_tools_dir, os.environ["PATH"]]),
    PYTHONPATH=str(source / "test"),
    PYTHONDONTWRITEBYTECODE="1",
    # MLIR is not instrumented, so it would not lift the poison that its headers lay.
    # PoCL replaces a thread's signal stack, and never frees its compiler.
    ASAN_OPTIONS="allow_user_poisoning=0:allocator_may_return_null=1:use_sigaltstack=0",
    LSAN_OPTIONS=f"print_suppressions=0:suppressions='{source / 'test' / 'driver-leaks.txt'}'",
    # Caches outlive a run, since a PoCL build is slow, but stay out of the user's home.
    XDG_CACHE_HOME=str(build / "test" / "cache"),
    POCL_CACHE_DIR=str(build / "test" / "cache" / "pocl"),
)

no_drivers = build / "test" / "no-drivers"
no_drivers.mkdir(parents=True, exist_ok=True)

# Tests see PoCL alone, whatever else is installed, unless the caller names other drivers.
pocl = Path("/etc/OpenCL/vendors/pocl.icd")
for name, value in os.environ.items():
    if name.startswith(("OCL_ICD_", "RUSTICL_", "CLOVE_SCHEDULE")):
        config.environment[name] = value
if os.environ.keys() & {"OCL_ICD_VENDORS", "OCL_ICD_FILENAMES"}:
    config.available_features.update(["device", "named-device"])
elif pocl.exists():
    config.environment["OCL_ICD_VENDORS"] = str(pocl)
    config.available_features.update(["device", "pocl"])
if "llvmpipe" in os.environ.get("RUSTICL_ENABLE", ""):
    config.available_features.add("llvmpipe")
if config.sanitizers:
    config.available_features.add("sanitized")
if shutil.which("oclgrind"):
    config.available_features.add("oclgrind")
if shutil.which("aarch64-linux-gnu-g++") and shutil.which("qemu-aarch64"):
    config.available_features.add("aarch64")

config.substitutions += [
    ("%python", shlex.quote(config.python)),
    ("%cmake", shlex.quote(config.cmake)),
    ("%cc", shlex.quote(config.c_compiler)),
    ("%cxx", shlex.quote(config.cxx_compiler)),
    ("%source_dir", shlex.quote(str(source))),
    ("%build_dir", shlex.quote(str(build))),
    ("%oclgrind", shlex.quote(str(source / "test" / "oclgrind.sh"))),
    ("%no_device", f"env -u OCL_ICD_FILENAMES OCL_ICD_VENDORS={shlex.quote(str(no_drivers))}"),
    ("%qemu_aarch64", "qemu-aarch64 -L /usr/aarch64-linux-gnu"),
]
