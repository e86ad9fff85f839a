"""What is known about a game beyond its cards. Times are in milliseconds, dates since 1970."""

import os
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from ..deal import Deal

MAX_MS = 1000 * 3_600_000 - 1  # the clock stops short of a thousand hours
MAX_TIME = 8 * 10**15  # JavaScript's dates end soon after


class Moment(NamedTuple):
    at: int
    day: date  # where the player is
    midnight: int  # when that day ends

    @classmethod
    def now(cls) -> "Moment":
        now = datetime.now()
        end = datetime.combine(now.date() + timedelta(1), time())
        return cls(int(now.timestamp() * 1000), now.date(), int(end.timestamp() * 1000))


class Win(NamedTuple):
    moves: int
    ms: int
    helped: bool
    at: int
    day: date | None  # where the player was


class Challenge(NamedTuple):
    """What a link says that a friend did. Nothing vouches for it."""

    moves: int
    ms: int
    helped: bool


def new_id() -> str:
    return os.urandom(12).hex()


@dataclass
class Notes:
    id: str = field(default_factory=new_id)
    deal: Deal | None = None  # None for a game that started from a position
    face_up: bool = False  # the deal was dealt with every card showing
    daily: date | None = None
    level: str | None = None
    drawn_at: str | None = None  # the level that was asked for, if New deal chose the deal
    par: int | None = None
    practice: bool = False  # left out of the statistics
    borrowed: int = 0  # how many of the first moves were somebody else's
    challenge: Challenge | None = None
    ms: int = 0  # the page keeps the clock
    help: set[str] = field(default_factory=set)  # "undo", "restart", "hint", "verdict", "seen"
    win: Win | None = None  # the first one, which no later undo changes
    begun: date | None = None  # the day of the first move
    moved: int = 0  # when a move was last made or taken back
    active: int = 0  # the same, or when it was dealt, or taken up after it was given up

    @property
    def proven(self) -> bool:
        """Whether the player knows that the deal can be won, so that its par gives nothing away."""
        return bool(self.daily) or self.level not in (None, "any")
