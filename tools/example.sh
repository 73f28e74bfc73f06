#!/usr/bin/env bash
# Builds clove-run and runs the example. Arguments go to clove-run.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/setup.sh
cmake --build build --target clove-run --parallel "$(nproc)"
set -x
build/bin/clove-run docs/examples/preprocess.mlir --benchmark "$@"
