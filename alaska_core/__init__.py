"""Alaska, Russian and Yukon solitaire: the rules, a solver and a coach."""

from typing import TYPE_CHECKING

from .cards import name_of, rank_of, suit_of
from .catalogue.journey import journey
from .coach import Coach
from .errors import IllegalMoveError, ParseError
from .game import Game
from .moves import Move
from .position import Position
from .solver import Limit, Verdict, solve
from .view import View

if TYPE_CHECKING:
    from .catalogue.dealer import deals
    from .fair import advise
    from .learn.puzzles import puzzles

# Imported when first asked for, since the page starts without them.
_LATE = {"advise": "fair", "deals": "catalogue.dealer", "puzzles": "learn.puzzles"}

__all__ = [
    "Coach",
    "Game",
    "IllegalMoveError",
    "Limit",
    "Move",
    "ParseError",
    "Position",
    "Verdict",
    "View",
    "advise",
    "deals",
    "journey",
    "name_of",
    "puzzles",
    "rank_of",
    "solve",
    "suit_of",
]


def __getattr__(name: str) -> object:
    if name not in _LATE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(__import__(f"{__name__}.{_LATE[name]}", fromlist=[name]), name)
