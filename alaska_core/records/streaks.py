"""Days in a row on which a daily deal, of any of the three games, was won on its own day."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

DAYS_AHEAD = 2  # the dates of two places on Earth differ by no more


class Streak(NamedTuple):
    current: int
    best: int


def streak_of(days: Mapping[str, Mapping[str, bool]], today: date) -> Streak:
    """Today's deals can still be won, so a streak that reaches yesterday is unbroken."""
    on_time = {day for won in days.values() for day, in_time in won.items() if in_time}
    runs: list[range] = []
    for day in sorted(date.fromisoformat(each).toordinal() for each in on_time):
        start = runs.pop().start if runs and runs[-1].stop == day else day
        runs.append(range(start, day + 1))
    now = today.toordinal()
    current = (len(run) for run in runs if run.stop >= now and run.start <= now + DAYS_AHEAD)
    return Streak(next(current, 0), max(map(len, runs), default=0))
