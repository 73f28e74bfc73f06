"""Clove's benchmarks. `python3 test/benchmark --help` lists them."""
