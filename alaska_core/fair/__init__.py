"""The player that does not peek. It is only ever given a `View`."""

from .player import advise, quick_advice
from .view import View

__all__ = ["View", "advise", "quick_advice"]
