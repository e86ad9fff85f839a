"""Whole games of one deal, by players that do not peek."""

import random
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import Any
from zlib import crc32

from alaska_core.deal import deal
from alaska_core.fair.evaluation import SCALE
from alaska_core.position import Position
from alaska_core.view import View

from .players import WHIMS, Habit, PlainPlayer, TrialPlayer, Turn

_CAREFUL_VIEWS = (80, 600)  # enough, and at most
_ATTEMPTS = 1000  # at most, for one deal
_DOUBT = 0.6  # in log-odds: a plan judged at 40% is sometimes tried before one judged at 50%


@cache
def fastest_player(game: str) -> TrialPlayer[Any]:
    if find_spec("numba") is None:
        return PlainPlayer()
    from .training.twin import CompiledPlayer

    return CompiledPlayer(game)


class Trials:
    """The games of one deal. Those that look alike so far share their searches.

    The number of an `attempt` fixes its guesses, so no game depends on which were played before.
    """

    def __init__(self, game: str, number: int) -> None:
        self._player = fastest_player(game)
        self.position, self._number = deal(game, number), number
        self._start = self._player.table(View.of(self.position))
        self._good_turns: dict[object, list[Turn[Any]]] = {}
        self._careful_wins: dict[int, bool] = {}
        self._casual_wins: dict[tuple[Habit, int, int], bool] = {}

    def hinted(self) -> list[tuple[View, int]]:
        """If the hints' choices win it, the view before each and its moves. Otherwise none."""
        win = self._win(self._player.hinted_turn)
        return [(self._player.view(table), moves) for table, moves in win]

    def careful(self, attempt: int) -> bool:
        """Whether it is won by good play that guesses between plans which are nearly equal."""

        def choose(table: object) -> list[Turn[Any]]:
            if table not in self._good_turns:
                self._good_turns[table] = self._player.good_turns(table, *_CAREFUL_VIEWS)
            turns = self._good_turns[table]
            return sorted(turns, key=lambda turn: -turn.score - rng.random() * _DOUBT * SCALE)

        if attempt not in self._careful_wins:
            rng = random.Random(self._number * _ATTEMPTS + attempt)
            self._careful_wins[attempt] = bool(self._win(choose))
        return self._careful_wins[attempt]

    def casual(self, habit: Habit, ahead: int, attempt: int) -> bool:
        """Whether it is won by a casual player who looks so many moves ahead."""
        if (game := (habit, ahead, attempt)) not in self._casual_wins:
            whim = 1 + crc32(b"%d %d %d" % (self._number, ahead, attempt)) % (WHIMS - 1)
            end = self._player.casual_game(self._start, self.position, habit, ahead, whim)
            self._casual_wins[game] = end is not None and self._player.finishes(end)
        return self._casual_wins[game]

    def _win(self, choose: Callable[[Any], list[Turn[Any]]]) -> list[tuple[Any, int]]:
        """The table before each turn and the moves to it, or none for a loss.

        `choose` puts its choice first.
        """
        table, hidden, win = self._start, list(self.position.hidden), []
        while any(hidden):
            if not (turns := choose(table)):
                return []
            _, column, end, moves = turns[0]
            win.append((table, moves))
            hidden[column] -= 1
            table = self._player.turned(end, self.position.columns[column][hidden[column]])
        return win if self._player.finishes(table) else []


def position_at(start: Position, view: View) -> Position:
    """How a deal lies at one of its views. A card that is being turned is face up."""
    piles = zip(start.columns, view.hidden, view.columns, strict=True)
    columns = tuple(dealt[:hidden] + face_up for dealt, hidden, face_up in piles)
    hidden = tuple(count - (column == view.turning) for column, count in enumerate(view.hidden))
    return Position(start.variant, columns, hidden)
