"""Counts of verdicts, and the share of winnable deals that they support."""

import math
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Tally(NamedTuple):
    winnable: int
    lost: int
    unknown: int

    @property
    def deals(self) -> int:
        return sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """95% for the winnable share: unknown deals are lost at one end, and won at the other."""
        low, _ = _wilson(self.winnable, self.deals)
        _, high = _wilson(self.winnable + self.unknown, self.deals)
        return low, high

    def describe_interval(self) -> str:
        """Rounded outwards, so that the text claims no more than the figures."""
        low, high = self.interval
        return f"{math.floor(low * 1000) / 10}% to {math.ceil(high * 1000) / 10}%"


def _wilson(successes: int, trials: int) -> tuple[float, float]:
    centre = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
