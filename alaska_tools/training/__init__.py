"""Trains the player that does not peek, and picks fair deals with it. See docs/player.md.

Most of it is a twin of `alaska_core.fair` that Numba compiles, which only developers install.
"""
