"""Trains the player that does not peek, and plays fast to grade deals. See docs/training.md.

Most of it is a twin of `alaska_core.fair` that Numba compiles, which only developers install.
"""
