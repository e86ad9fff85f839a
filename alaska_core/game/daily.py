"""The deal of each day. Players compare results by date, so a day that has come keeps its deal.

A release may replace the deals of days to come, and CHANGELOG.md then says so. From February 2027
they are fair deals, as `catalogue.levels` has them, and harder as the week goes on. Each game has
a range of its own, so that one game's deal gives away nothing of another's.
"""

from collections.abc import Sequence
from datetime import date
from functools import cache

from ..data import deal_list
from ..errors import AlaskaError
from ..rules import offered_game

FIRST_DAILY = date(2026, 1, 1)
_FIRST_DAY = FIRST_DAILY.toordinal()
_FIRST_FAIR_DAY = 740013  # Monday 1 February 2027
DAYS_AHEAD = 2  # the dates of two places on Earth differ by no more
WEEK = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")


def daily(game: str, day: int) -> int:
    """The deal of a day, given as `date.toordinal()`."""
    if day < _FIRST_FAIR_DAY:
        first, deals = _FIRST_DAY, _early(game)
    else:
        first, deals = _FIRST_FAIR_DAY, _fair(offered_game(game))
    return deals[(day - first) % len(deals)]


def check_day(day: date, today: date) -> None:
    """Refuse a day that has no deals yet. A friend elsewhere on Earth may be a little ahead."""
    if (day - today).days > DAYS_AHEAD:
        message = f"the deal of {day} is not out yet"
        raise AlaskaError(message, "daily-not-yet", day=day.isoformat())
    if day < FIRST_DAILY:
        message = f"the daily deals begin on {FIRST_DAILY}"
        raise AlaskaError(message, "daily-too-early", day=FIRST_DAILY.isoformat())


def daily_level(day: int) -> str | None:
    """The level of a day's deal in every game. Those before February 2027 have none."""
    return WEEK[(day - _FIRST_FAIR_DAY) % len(WEEK)] if day >= _FIRST_FAIR_DAY else None


def daily_deals(game: str, level: str) -> Sequence[int]:
    """The fair daily deals that have this level, in the order of their days."""
    return deal_list("daily-fair", f"{offered_game(game)} {level}")


def daily_cycle(game: str) -> Sequence[int]:
    """All the daily deals of a game. The fair ones come last, and come round again."""
    return (*_early(game), *_fair(offered_game(game)))


def day_of(game: str, number: int, latest: int) -> int | None:
    """The last day, from the first of all up to `latest`, that has this deal."""
    early = _early(game)[: _FIRST_FAIR_DAY - _FIRST_DAY]
    if number in early:
        day = _FIRST_DAY + early.index(number)
        return day if day <= latest else None
    if latest < _FIRST_FAIR_DAY or number not in (fair := _fair(offered_game(game))):
        return None
    first = _FIRST_FAIR_DAY + fair.index(number)
    return latest - (latest - first) % len(fair) if first <= latest else None


def _early(game: str) -> Sequence[int]:
    return deal_list("daily", offered_game(game))


@cache
def _fair(game: str) -> Sequence[int]:
    """Whole weeks, each day taking the next deal of its level."""
    levels = {level: daily_deals(game, level) for level in WEEK}
    weeks = min(len(numbers) // WEEK.count(level) for level, numbers in levels.items())
    waiting = {level: iter(numbers) for level, numbers in levels.items()}
    return tuple(next(waiting[level]) for level in WEEK * weeks)
