"""Op graphs, their meaning in NumPy and their way through clove-run, for tests and benchmarks."""
