"""Finds where a line of play stopped being winnable, with as few searches as it can."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from .moves import FOUNDATION, Move
from .position import Position
from .solver import Result, Verdict, search

_MOVES_A_SLICE = 40

T = TypeVar("T")


def quietly(work: Generator[object, None, T]) -> Generator[None, None, T]:
    """Run some work, yielding None wherever it yields."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield None


@dataclass
class Prover:
    """Searches that share one budget of nodes, and are never repeated."""

    nodes_left: int
    _results: dict[Position, tuple[int, Result]] = field(default_factory=dict)

    def prove(self, position: Position, nodes: int) -> Generator[None, None, Result]:
        tried, result = self._results.get(position, (0, Result(Verdict.UNKNOWN, (), 0)))
        nodes = min(nodes, self.nodes_left)
        if result.verdict is Verdict.UNKNOWN and nodes > tried:
            result = yield from quietly(search(position, nodes))
            self.nodes_left -= max(result.nodes, 1)
            self._results[position] = nodes, result
        return result


class Timeline:
    """Before a winnable position all are winnable, and after a lost one all are lost.

    So two indexes hold all that is known, and each search can halve what is not.
    """

    def __init__(self, start: Position, moves: Sequence[Move]) -> None:
        self.moves = tuple(moves)
        self.positions = [start]
        self.last_winnable = -1
        self.first_lost = len(self.moves) + 1
        self.finish: tuple[Move, ...] = ()  # wins from the last winnable position
        # A stage is a run of moves that can each be played backwards, so it has one verdict.
        self._stages = [range(1)]

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return (
            (Verdict.WINNABLE,) * (self.last_winnable + 1)
            + (Verdict.UNKNOWN,) * (self.first_lost - self.last_winnable - 1)
            + (Verdict.LOST,) * (len(self.moves) + 1 - self.first_lost)
        )

    @property
    def losing_index(self) -> int | None:
        meet = self.first_lost == self.last_winnable + 1
        return self.last_winnable if meet and 0 < self.first_lost <= len(self.moves) else None

    def replay(self) -> Iterator[None]:
        for index, move in enumerate(self.moves, 1):
            before = self.positions[-1]
            self.positions.append(before.after(move))
            stays = _is_reversible(before, move, self.positions[-1])
            self._stages.append(range(self._stages.pop().start if stays else index, index + 1))
            if index % _MOVES_A_SLICE == 0:
                yield None
        if self.positions[-1].won:
            self.last_winnable = len(self.moves)

    def narrow(self, prover: Prover, nodes: int) -> Iterator[bool]:
        """Search the unknown stretch, at `nodes` a position. Yields whether it just shrank."""
        # An unknown verdict says neither which way to go, so close in on it from each side.
        for unknown_counts_as in (Verdict.WINNABLE, Verdict.LOST):
            stages = [s for s in self._stages if self.last_winnable < s.start < self.first_lost]
            low, high = 0, len(stages)
            middle = high - 1  # the end comes first: if it is winnable, that settles everything
            while low < high:
                stage = stages[middle]
                result = yield from _unchanged(prover.prove(self.positions[stage[-1]], nodes))
                verdict = result.verdict
                if verdict is Verdict.WINNABLE:
                    self.last_winnable, self.finish = stage[-1], tuple(result.moves)
                elif verdict is Verdict.LOST:
                    self.first_lost = stage.start
                else:
                    verdict = unknown_counts_as
                yield result.verdict is not Verdict.UNKNOWN
                low, high = (middle + 1, high) if verdict is Verdict.WINNABLE else (low, middle)
                middle = (low + high) // 2


def _unchanged(work: Generator[None, None, T]) -> Generator[bool, None, T]:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield False


def _is_reversible(before: Position, move: Move, after: Position) -> bool:
    if move.target == FOUNDATION or before.hidden != after.hidden:
        return False
    place = before.locate(move.card)
    return place is not None and after.allows(Move(move.card, place[0]))
