"""Finds where a line of play stopped being winnable, with as few searches as it can."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..moves import FOUNDATION, Move
from ..position import Position
from ..solver import Result, Verdict, search
from ..work import Work

_MOVES_A_SLICE = 40


@dataclass
class Prover:
    """Searches that share one budget of nodes, and are never repeated."""

    nodes_left: int
    _results: dict[Position, tuple[int, Result]] = field(default_factory=dict)

    def prove(self, position: Position, nodes: int) -> Work[Result]:
        tried, result = self._results.get(position, (0, Result(Verdict.UNKNOWN, (), 0)))
        nodes = min(nodes, self.nodes_left)
        if result.verdict is Verdict.UNKNOWN and nodes > tried:
            result = yield from search(position, nodes)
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

    def replay(self) -> Work[None]:
        for index, move in enumerate(self.moves, 1):
            before = self.positions[-1]
            self.positions.append(before.after(move))
            stays = _is_reversible(before, move, self.positions[-1])
            self._stages.append(range(self._stages.pop().start if stays else index, index + 1))
            if index % _MOVES_A_SLICE == 0:
                yield None
        if self.positions[-1].won:
            self.last_winnable = len(self.moves)

    def assume_winnable_start(self) -> None:
        """For a start that was proven elsewhere. `finish` does not then hold its win."""
        self.last_winnable = max(self.last_winnable, self._stages[0][-1])

    def narrow(self, prover: Prover, passes: Sequence[int]) -> Work[None]:
        """Search the unknown stretch, once for each limit of nodes a position."""
        for nodes in passes:
            yield from self._bisect(prover, nodes)

    def _bisect(self, prover: Prover, nodes: int) -> Work[None]:
        # An unknown verdict says neither which way to go, so close in on it from each side.
        for unknown_counts_as in (Verdict.WINNABLE, Verdict.LOST):
            stages = [s for s in self._stages if self.last_winnable < s.start < self.first_lost]
            low, high = 0, len(stages)
            middle = high - 1  # the end comes first: if it is winnable, that settles everything
            while low < high and prover.nodes_left > 0:
                stage = stages[middle]
                result = yield from prover.prove(self.positions[stage[-1]], nodes)
                verdict = result.verdict
                if verdict is Verdict.WINNABLE:
                    self.last_winnable, self.finish = stage[-1], tuple(result.moves)
                elif verdict is Verdict.LOST:
                    self.first_lost = stage.start
                else:
                    verdict = unknown_counts_as
                yield None
                low, high = (middle + 1, high) if verdict is Verdict.WINNABLE else (low, middle)
                middle = (low + high) // 2


def _is_reversible(before: Position, move: Move, after: Position) -> bool:
    if move.target == FOUNDATION or before.hidden != after.hidden:
        return False
    place = before.locate(move.card)
    return place is not None and after.allows(Move(move.card, place[0]))
