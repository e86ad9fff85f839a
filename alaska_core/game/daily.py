"""The deal of each day. Players compare results by date, so no release may change one.

Each game has a range of its own, so that playing one game's deal gives away nothing of another's.
"""

from collections.abc import Sequence

from ..data import deal_list
from ..rules import rules_of

_FIRST_DAY = 739617  # 1 January 2026
_FIRST_FAIR_DAY = 740013  # Monday 1 February 2027
WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def daily(variant: str, day: int) -> int:
    """The deal of a day, given as `date.toordinal()`. It is the same in every release."""
    deals = daily_cycle(variant)
    return deals[(day - _FIRST_DAY) % len(deals)]


def daily_level(day: int) -> str | None:
    """The level of a day's deal in every game. Those before February 2027 have none."""
    return WEEK[(day - _FIRST_FAIR_DAY) % len(WEEK)] if day >= _FIRST_FAIR_DAY else None


def daily_cycle(variant: str) -> Sequence[int]:
    """All the daily deals of a game. They come round again after the last."""
    return deal_list("daily", rules_of(variant).name)


def day_of(variant: str, number: int, latest: int) -> int | None:
    """The last day, from the first of all up to `latest`, that has this deal."""
    deals = daily_cycle(variant)
    if number not in deals or (first := _FIRST_DAY + deals.index(number)) > latest:
        return None
    return latest - (latest - first) % len(deals)
