"""The days of play: which were won, the streak, and each month's trophy."""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from ..game.daily import DAYS_AHEAD

TROPHIES = ("bronze", "silver", "gold")
_DAYS_FOR_TROPHIES = (10, 20)  # and gold for every day of the month


class Streak(NamedTuple):
    days: int
    # What it becomes if yesterday's deal, which was begun in time, is won today. 0 where that
    # would join it to no earlier day.
    saved: int = 0


class Month(NamedTuple):
    month: str  # such as "2026-12"
    days: int  # that count

    @property
    def needs(self) -> tuple[int, ...]:
        """The days that each of the `TROPHIES` takes."""
        first = date.fromisoformat(f"{self.month}-01")
        return *_DAYS_FOR_TROPHIES, 32 - (first + timedelta(31)).day

    @property
    def trophy(self) -> str | None:
        return (None, *TROPHIES)[sum(self.days >= need for need in self.needs)]


def runs_of(days: Iterable[str]) -> list[range]:
    """Each unbroken run of days, as ordinals, the earliest first."""
    runs: list[range] = []
    for day in sorted(date.fromisoformat(each).toordinal() for each in days):
        start = runs.pop().start if runs and runs[-1].stop == day else day
        runs.append(range(start, day + 1))
    return runs


def streak_on(today: date, days: Collection[str], *, yesterday_open: bool = False) -> Streak:
    """A streak is unbroken while its next day can still be won on time.

    That is today, or yesterday if one of its deals was begun in time.
    """
    now, runs = today.toordinal(), runs_of(days)
    current = next((len(r) for r in runs if r.stop >= now and r.start <= now + DAYS_AHEAD), 0)
    at_stake = next((len(run) for run in runs if run.stop == now - 1), 0) if yesterday_open else 0
    if not at_stake:
        return Streak(current)
    since = current if today.isoformat() in days else 0
    return Streak(since or at_stake, at_stake + 1 + since)


def months_of(days: Iterable[str]) -> list[Month]:
    """The months that have any of these days, the earliest first."""
    return [Month(*each) for each in sorted(Counter(day[:7] for day in days).items())]
