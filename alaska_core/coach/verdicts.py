"""What has been proven about the positions of one game, kept so that nothing is searched twice."""

from collections.abc import Iterable
from time import perf_counter
from typing import NamedTuple

from ..catalogue import PROOF_NODES
from ..game.tree import Tree, moves_of
from ..moves import Move
from ..position import Position
from ..solver import Verdict, search, shorten
from ..work import Work

QUICK_SECONDS = 0.55  # leaves time to shorten the line and still hint within a second
PATIENT_SECONDS = 4.0
_MAX_REWIND_SEARCHES = 24


class Rewind(NamedTuple):
    to: int | None  # the last position that is proven winnable
    unknown: int  # how many positions after it are neither proven winnable nor proven lost


class Verdicts:
    def __init__(self, history: Tree) -> None:
        self._history = history
        self._next: dict[Position, Move] = {}  # following these always ends in a win
        self._lost: set[Position] = set()
        self._searched_seconds: dict[Position, float] = {}

    def known(self, index: int) -> Verdict:
        """A win later in the history proves this position too, and so does an earlier loss."""
        if self._next_winnable(index) is not None:
            return Verdict.WINNABLE
        if self._lost and not self._lost.isdisjoint(
            [node.position for node in self._history.line][: index + 1]
        ):
            return Verdict.LOST
        return Verdict.UNKNOWN

    def line(self, position: Position) -> list[Move]:
        """The winning line in hand for a position; empty when there is none."""
        moves = []
        while move := self._next.get(position):
            moves.append(move)
            position = position.after(move)
        return moves

    def next_move(self, position: Position) -> Move | None:
        return self._next.get(position)

    def add_loss(self, position: Position) -> None:
        self._lost.add(position)

    def add_win(self, position: Position, moves: Iterable[Move]) -> None:
        """Keep a line if it wins. Moves that have become illegal, or were played, are skipped."""
        steps = {}
        for move in moves:
            if position.allows(move):
                # A position that comes twice keeps its later move, which cuts the loop out.
                steps[position] = move
                position = position.after(move)
        if position.won:
            self._next.update(steps)

    def carry_plan(self) -> None:
        """After safe cards went home by themselves, the rest of the plan still wins."""
        history = self._history
        if self._next and history.cursor.position not in self._next:
            index = history.cursor.depth - 1
            while not history.is_stop(index):
                index -= 1
            if (
                self._next.get([node.position for node in history.line][index])
                == list(moves_of(history.line))[index]
            ):
                self.add_win(
                    history.cursor.position,
                    self.line([node.position for node in history.line][index + 1]),
                )

    def decide(self, index: int, seconds: float) -> Work[Verdict]:
        if self.known(index) is Verdict.UNKNOWN:
            yield from self._search([node.position for node in self._history.line][index], seconds)
        return self.known(index)

    def plan(self, seconds: float) -> Work[Verdict]:
        """Decide the position on the table; if it is winnable, have a line for it in hand."""
        history = self._history
        index, position = history.cursor.depth, history.cursor.position
        if position not in self._next and self.known(index) is not Verdict.LOST:
            yield from self._search(position, seconds)
            later = self._next_winnable(index)
            if later is not None and later > index:
                line = list(moves_of(history.line))[index:later] + self.line(
                    [node.position for node in history.line][later]
                )
                self.add_win(position, line)
        return self.known(index)

    def last_winnable(self) -> Work[Rewind]:
        """Bisect the history up to the cursor."""
        history = self._history
        untried = [index for index in range(history.cursor.depth + 1) if history.is_stop(index)]
        best: int | None = None
        unknown: list[int] = []
        for _ in range(_MAX_REWIND_SEARCHES):
            if not untried:
                break
            # The start is the likeliest to be proven, so it is never left untried.
            middle = len(untried) // 2 if best is not None else 0
            index = untried[middle]
            verdict = yield from self.decide(index, QUICK_SECONDS)
            if verdict is Verdict.WINNABLE:
                best, untried = index, untried[middle + 1 :]
                unknown = [other for other in unknown if other > index]
            elif verdict is Verdict.LOST:
                untried = untried[:middle]
                unknown = [other for other in unknown if other < index]
            else:
                unknown.append(untried.pop(middle))
        return Rewind(best, len(unknown) + len(untried))

    def _next_winnable(self, index: int) -> int | None:
        positions = [node.position for node in self._history.line]
        for later in range(index, len(positions)):
            if positions[later] in self._next or positions[later].won:
                return later
        return None

    def _search(self, position: Position, seconds: float) -> Work[None]:
        if position.won or self._searched_seconds.get(position, 0) >= seconds:
            return
        # However slow the device, a fresh deal is searched as far as the catalogue's proofs went.
        least_nodes = (
            PROOF_NODES if position == [node.position for node in self._history.line][0] else 0
        )
        searching, nodes, spent = search(position), 0, 0.0
        try:
            while spent < seconds or nodes <= least_nodes:
                started = perf_counter()
                nodes = next(searching)
                spent += perf_counter() - started
                yield None
        except StopIteration as stop:
            result = stop.value
            if result.verdict is Verdict.WINNABLE:
                self.add_win(position, (yield from shorten(position, result.moves)))
            elif result.verdict is Verdict.LOST:
                self.add_loss(position)
        self._searched_seconds[position] = seconds
