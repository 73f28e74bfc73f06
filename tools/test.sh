#!/usr/bin/env bash
# Builds everything and runs the tests. LIT_FILTER=PATTERN picks some of them.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/setup.sh python3-numpy oclgrind git make clang-22 \
  libclang-rt-22-dev g++-aarch64-linux-gnu qemu-user
cmake --build build --target check-clove --parallel "$(nproc)"
