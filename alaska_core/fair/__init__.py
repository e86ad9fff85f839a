"""The player that does not peek. It is only ever given a `View`."""

from ..view import View
from .player import advising, quick_advice

__all__ = ["View", "advising", "quick_advice"]
