"""Whether a position can be won by a player who sees every card, and how."""

from .blocking import decide, solve
from .deadlock import blockers
from .engine import search
from .result import Limit, Result, Verdict
from .shortening import shorten

__all__ = ["Limit", "Result", "Verdict", "blockers", "decide", "search", "shorten", "solve"]
