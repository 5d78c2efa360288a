"""Measures the real bot on the simulator: `python -m benchmarks`."""
