import runpy
import sys
from pathlib import Path

# Run as a folder, this package sees neither itself nor the tests' harness.
sys.path[0] = str(Path(__file__).resolve().parents[1])
runpy.run_module("benchmark.cli", run_name="__main__")
