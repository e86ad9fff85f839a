"""The results in memory, so that they are read from the database once and counted once.

Several jobs may read or count at the same time. Each takes the next piece that is left.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from operator import attrgetter

from ..errors import AlaskaError
from ..work import Work
from . import storage
from .results import GameResult, first_daily_win
from .tally import Tally

_PIECE = 200  # results: a few milliseconds' work, which is all that a move can wait for
_in_order = attrgetter("order")


class History:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Start again, as when another tab has written."""
        self.revision: int | None = None  # The database had this revision when it was read.
        self.unreadable = 0
        self._read_to: str | None = ""  # the last id that was read; None once all are
        self._results: dict[str, GameResult] = {}
        self._ordered: list[GameResult] = []
        self._tries: defaultdict[tuple[str, str], dict[str, GameResult]] = defaultdict(dict)
        self._tally, self._counted = Tally(), 0

    @property
    def whole(self) -> bool:
        return self._read_to is None

    @property
    def latest(self) -> int:
        """The time of the newest result."""
        return self._ordered[-1].order[0] if self._ordered else 0

    def reading(self) -> Work[None]:
        while (start := self._read_to) is not None:
            revision, (values,), failure = yield from storage.read(
                storage.following("records", start, _PIECE)
            )
            if start != self._read_to:
                continue
            if start and revision != self.revision and not failure:
                self.forget()
                continue
            self.revision = None if failure else revision
            self._read_to = values[-1]["id"] if len(values) == _PIECE else None
            for value in values:
                try:
                    result = GameResult.read(value)
                except AlaskaError:
                    self.unreadable += 1
                else:
                    self.note({result.id: result})

    def note(self, results: Mapping[str, GameResult | None]) -> None:
        """Replace the results of some games, by id. None removes one."""
        for key, new in results.items():
            if (old := self._results.get(key)) == new:
                continue
            if old:
                self._remove(old)
            if new:
                self._insert(new)

    def note_commit(self, revision: int, results: Mapping[str, GameResult | None]) -> None:
        """Follow a write by this tab, so that it is not taken for one by another tab."""
        if revision == self.revision:
            self.revision += 1
            self.note(results)

    def counting(self) -> Work[Tally]:
        while self._counted < len(self._ordered):
            piece = self._ordered[self._counted : self._counted + _PIECE]
            self._counted += len(piece)
            for result in piece:
                if (counted := self._as_counted(result)).id == result.id:
                    self._tally.add(counted)
            if len(piece) == _PIECE:
                yield None
        return self._tally

    def _as_counted(self, result: GameResult) -> GameResult:
        """A day's deal counts once: by its first win, or else by its last loss."""
        if not result.daily or len(tries := self._tries[result.variant, result.daily]) == 1:
            return result
        wins = [each for each in tries.values() if each.won]
        return first_daily_win(wins) if wins else max(tries.values(), key=_in_order)

    def _insert(self, result: GameResult) -> None:
        index = bisect_left(self._ordered, result.order, key=_in_order)
        self._ordered.insert(index, result)
        self._results[result.id] = result
        if result.daily:
            tries = self._tries[result.variant, result.daily]
            index = 0 if tries else index
            tries[result.id] = result
        self._changed_at(index)

    def _remove(self, result: GameResult) -> None:
        index = bisect_left(self._ordered, result.order, key=_in_order)
        del self._ordered[index], self._results[result.id]
        if result.daily:
            del self._tries[result.variant, result.daily][result.id]
        self._changed_at(0 if result.daily else index)

    def _changed_at(self, index: int) -> None:
        """A tally takes results only in order, so a change to an earlier one starts it again."""
        if index < self._counted:
            self._tally, self._counted = Tally(), 0
