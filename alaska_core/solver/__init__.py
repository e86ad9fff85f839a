"""Whether a position can be won by a player who sees every card, and how."""

from .deadlock import blockers
from .engine import search
from .result import Limit, Result, Verdict
from .shortening import in_order_of_need, shorten
from .solving import DEFAULT_LIMIT, decide, solve

__all__ = [
    "DEFAULT_LIMIT",
    "Limit",
    "Result",
    "Verdict",
    "blockers",
    "decide",
    "in_order_of_need",
    "search",
    "shorten",
    "solve",
]
