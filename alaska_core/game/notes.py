"""What is known about a game beyond its cards."""

import os
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ..deal import Deal


class Win(NamedTuple):
    moves: int
    ms: int
    helped: bool
    at: int  # milliseconds since 1970


def new_id() -> str:
    return os.urandom(12).hex()


@dataclass
class Notes:
    id: str = field(default_factory=new_id)
    deal: Deal | None = None  # None for a game that started from a position
    daily: date | None = None
    practice: bool = False  # taken up from a replay or a review, so left out of the statistics
    ms: int = 0  # the page keeps the clock
    help: set[str] = field(default_factory=set)  # "undo", "restart", "hint", "verdict"
    win: Win | None = None  # the first one, which no later undo changes
