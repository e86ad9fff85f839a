"""The player's tries at the puzzles of the day. They are kept by day, and move no level."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..fields import Fields, Json
from .progress import Attempt

VERSION = 1


class DailyPuzzle(NamedTuple):
    first: Attempt
    shown: bool = False  # its solution was shown
    solved: bool = False  # at any try before that
    on_time: bool = False  # and by the end of its day, which keeps the streak

    def merged(self, other: "DailyPuzzle") -> "DailyPuzzle":
        facts = (mine or theirs for mine, theirs in zip(self[1:], other[1:], strict=True))
        return DailyPuzzle(min(self.first, other.first), *facts)


@dataclass
class DailyPuzzles:
    days: dict[str, DailyPuzzle] = field(default_factory=dict)  # by a day such as "2026-12-25"

    @classmethod
    def read(cls, raw: object) -> "DailyPuzzles":
        fields = Fields(raw, "progress")
        fields.require_version(VERSION)
        return cls(dict(map(_read_day, fields.children("days"))))

    def write(self) -> Json:
        days = [
            {"day": day, **first.write(), "shown": shown, "solved": solved, "onTime": on_time}
            for day, (first, shown, solved, on_time) in sorted(self.days.items())
        ]
        return {"version": VERSION, "days": days}

    def merged(self, other: "DailyPuzzles") -> "DailyPuzzles":
        theirs = {day: each.merged(self.days.get(day, each)) for day, each in other.days.items()}
        return DailyPuzzles(self.days | theirs)


def _read_day(fields: Fields) -> tuple[str, DailyPuzzle]:
    if (day := fields.day("day")) is None:
        raise fields.error("a puzzle of the day has no day")
    facts = (fields.get(name, bool) for name in ("shown", "solved", "onTime"))
    return day.isoformat(), DailyPuzzle(Attempt.read(fields), *facts)
