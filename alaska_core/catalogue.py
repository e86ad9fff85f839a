"""Deal numbers that are proven winnable: those for New deal, and one for each day."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from . import daily_deals, winnable_deals
from .rules import rules_of

# `search` wins every deal here within this many nodes, so a hint finds the win in good time.
PROOF_NODES = 3000


def winnable(variant: str) -> Sequence[int]:
    """The winnable deals of a game in ascending order, but for a few that are slow to prove."""
    return _numbers(winnable_deals.GAPS[rules_of(variant).name])


def daily(variant: str, day: int) -> int:
    """The deal of a day, given as `date.toordinal()`. It is the same in every release."""
    deals = daily_cycle(variant)
    return deals[(day - daily_deals.FIRST_DAY) % len(deals)]


def daily_cycle(variant: str) -> Sequence[int]:
    """All the daily deals of a game. They come round again after the last."""
    return _numbers(daily_deals.GAPS[rules_of(variant).name])


@cache
def _numbers(gaps: str) -> tuple[int, ...]:
    return tuple(accumulate(map(int, gaps.split())))
