"""Which deal comes next: the lists of proven deals, and their levels."""

from ..game.daily import daily, daily_cycle, daily_level
from .proven import PROOF_NODES, winnable

__all__ = ["PROOF_NODES", "daily", "daily_cycle", "daily_level", "winnable"]
