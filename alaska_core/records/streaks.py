"""Days in a row on which a daily deal, of any of the three games, was won on time."""

from collections.abc import Iterable
from datetime import date

from .results import GameResult

DAYS_AHEAD = 2  # the dates of two places on Earth differ by no more


def runs_of_days(results: Iterable[GameResult]) -> list[range]:
    """Each unbroken run of days, as ordinals, the earliest first."""
    on_time = {result.daily for result in results if result.daily and result.on_time}
    runs: list[range] = []
    for day in sorted(date.fromisoformat(each).toordinal() for each in on_time):
        start = runs.pop().start if runs and runs[-1].stop == day else day
        runs.append(range(start, day + 1))
    return runs


def current_streak(runs: Iterable[range], today: date, *, yesterday_open: bool) -> int:
    """A streak is unbroken while its next day can still be won on time.

    That is today, or yesterday if one of its deals was begun in time.
    """
    now = today.toordinal()
    alive = (
        len(run)
        for run in runs
        if run.stop >= now - yesterday_open and run.start <= now + DAYS_AHEAD
    )
    return next(alive, 0)
