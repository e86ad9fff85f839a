"""Alaska, Russian and Yukon solitaire: the rules, a solver and a coach."""

from .errors import IllegalMoveError, ParseError
from .moves import Move
from .position import Position

__all__ = ["IllegalMoveError", "Move", "ParseError", "Position"]
