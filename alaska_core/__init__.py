"""Alaska, Russian and Yukon solitaire: the rules, a solver and a coach."""

from .coach import Coach
from .errors import IllegalMoveError, ParseError
from .game import Game
from .moves import Move
from .position import Position
from .solver import Limit, Verdict, solve

__all__ = [
    "Coach",
    "Game",
    "IllegalMoveError",
    "Limit",
    "Move",
    "ParseError",
    "Position",
    "Verdict",
    "solve",
]
