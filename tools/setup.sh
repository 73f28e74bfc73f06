#!/usr/bin/env bash
# Installs the Debian packages that are missing, and configures build/.
# GCC 16 and CMake 4.4 must be on the PATH.
# Usage: tools/setup.sh [FURTHER-PACKAGE...]
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(llvm-22-dev libmlir-22-dev mlir-22-tools ninja-build zlib1g-dev
  ocl-icd-opencl-dev pocl-opencl-icd "$@")

missing=()
for package in "${packages[@]}"; do
  if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null |
    grep -qx installed; then
    missing+=("$package")
  fi
done
if ((${#missing[@]})); then
  echo "Installing missing packages: ${missing[*]}"
  apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
fi

# A folder that is already configured keeps its settings, but looks again for
# what was just installed. -O1 keeps the build short; the runtime always has -O2.
if [[ ! -f build/CMakeCache.txt ]]; then
  cmake -G Ninja -B build --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-O1
elif ((${#missing[@]})); then
  cmake -B build --log-level=WARNING
fi
