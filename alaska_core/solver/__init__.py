"""Whether a position can be won by a player who sees every card, and how."""

from .blocking import DEFAULT_LIMIT, decide, solve
from .deadlock import blockers
from .engine import search
from .result import Limit, Result, Verdict
from .shortening import shorten

__all__ = [
    "DEFAULT_LIMIT",
    "Limit",
    "Result",
    "Verdict",
    "blockers",
    "decide",
    "search",
    "shorten",
    "solve",
]
