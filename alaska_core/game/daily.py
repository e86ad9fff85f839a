"""The deal of each day. Players compare results by date, so no release may change one.

Each game has a range of its own, so that playing one game's deal gives away nothing of another's.
"""

from collections.abc import Sequence

from ..data import deal_list
from ..rules import rules_of

_FIRST_DAY = 739617  # 1 January 2026


def daily(variant: str, day: int) -> int:
    """The deal of a day, given as `date.toordinal()`. It is the same in every release."""
    deals = daily_cycle(variant)
    return deals[(day - _FIRST_DAY) % len(deals)]


def daily_cycle(variant: str) -> Sequence[int]:
    """All the daily deals of a game. They come round again after the last."""
    return deal_list("daily", rules_of(variant).name)


def day_of(variant: str, number: int, latest: int) -> int | None:
    """The last day, from the first of all up to `latest`, that has this deal."""
    deals = daily_cycle(variant)
    if number not in deals or (first := _FIRST_DAY + deals.index(number)) > latest:
        return None
    return latest - (latest - first) % len(deals)
