"""Hints with their reasons, and reviews, all resting on one prover."""

from .coach import Coach

__all__ = ["Coach"]
