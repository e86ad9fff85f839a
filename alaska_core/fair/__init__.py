"""The player that does not peek. It is only ever given a `View`."""

from .player import advise, advising, quick_advice

__all__ = ["advise", "advising", "quick_advice"]
