"""The figures of some games, such as those of one level. Results are added oldest first."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from ..fields import Json
from .results import GameResult

_LONGEST_TREND = 30  # games, compared with as many before them
_SHORTEST_TREND = 5
_RUN_FOR_ANOTHER_LEVEL = 3


class Bests(NamedTuple):
    """The best time and the fewest moves, which are 0 while there is no win."""

    wins: int = 0
    ms: int = 0
    moves: int = 0

    def including(self, win: GameResult) -> "Bests":
        if not self.wins:
            return Bests(1, win.ms, win.moves)
        return Bests(self.wins + 1, min(self.ms, win.ms), min(self.moves, win.moves))


class Figures:
    def __init__(self) -> None:
        self.played = self.streak = self.best_streak = 0
        self.won = self.unaided = Bests()
        self.recent: deque[GameResult] = deque(maxlen=2 * _LONGEST_TREND)
        self._unseen: deque[GameResult] = deque(maxlen=_RUN_FOR_ANOTHER_LEVEL)

    def add(self, result: GameResult) -> None:
        self.played += 1
        self.streak = self.streak + 1 if result.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if result.won:
            self.won = self.won.including(result)
        if result.unaided:
            self.unaided = self.unaided.including(result)
        self.recent.append(result)
        if not result.seen:
            self._unseen.append(result)

    @property
    def level_step(self) -> int:
        """1 after a few wins in a row without help, -1 after as many losses, and otherwise 0.

        A game whose deal was seen before says nothing of the player's level.
        """
        last = self._unseen
        if len(last) < _RUN_FOR_ANOTHER_LEVEL:
            return 0
        return all(each.unaided for each in last) - all(not each.won for each in last)

    def trend(self) -> list[Json] | None:
        """Two runs of equal length: the latest games, and first the ones before those."""
        recent, half = list(self.recent), len(self.recent) // 2
        if half < _SHORTEST_TREND:
            return None
        return [_form(recent[-2 * half : -half]), _form(recent[-half:])]


def _form(results: Sequence[GameResult]) -> Json:
    times = sorted(result.ms for result in results if result.won)
    median = (times[len(times) // 2] + times[~(len(times) // 2)]) // 2 if times else None
    return {"played": len(results), "wins": len(times), "ms": median}
