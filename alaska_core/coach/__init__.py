"""Hints with their reasons, and reviews, all resting on one prover."""

from .coach import Coach
from .prover import Prover

__all__ = ["Coach", "Prover"]
