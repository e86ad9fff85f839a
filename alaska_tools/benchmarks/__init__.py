"""Measurements, each run as `python -m alaska_tools.benchmarks.NAME`."""
