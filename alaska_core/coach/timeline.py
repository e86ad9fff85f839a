"""Finds where a line of play stopped being winnable, with as few searches as it can."""

from collections.abc import Sequence

from ..moves import FOUNDATION, Move
from ..position import Position
from ..safety import is_safe_home
from ..solver import Limit, Verdict
from ..work import Work
from .prover import Line, Prover, carried, way_back

# Nodes for one position: a first pass draws most of the timeline, and the others fill its gaps.
PASSES = (500, 4_000, 16_000)
NODES = 60_000  # for all of them

_MOVES_A_SLICE = 40
_MOST_RECORDED = 400  # positions on each side of the turning point


class Timeline:
    """Before a winnable position all are winnable, and after a lost one all are lost.

    So two indexes hold all that is known, and each search can halve what is not.
    """

    def __init__(self, prover: Prover, start: Position, moves: Sequence[Move]) -> None:
        self._prover = prover
        self.moves = tuple(moves)
        self.positions = [start]
        self.last_winnable = -1
        self.first_lost = len(self.moves) + 1
        self.finish: Line = ()  # wins from the last winnable position
        # The positions of a run share one verdict, since its moves are safe or can be undone.
        self._runs = [range(1)]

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
        """Play the moves, and take over what the prover knows of their positions."""
        for index, move in enumerate(self.moves, 1):
            before = self.positions[-1]
            self.positions.append(before.after(move))
            stays = keeps_verdict(before, move)
            self._runs.append(range(self._runs.pop().start if stays else index, index + 1))
            if index % _MOVES_A_SLICE == 0:
                yield None
        known = [self._prover.known(position) for position in self.positions]
        if Verdict.LOST in known:
            lost = known.index(Verdict.LOST)
            self.first_lost = next(run.start for run in self._runs if lost in run)
        if Verdict.WINNABLE in known:
            self._note_win(len(known) - 1 - known[::-1].index(Verdict.WINNABLE))

    def narrow(self, passes: Sequence[int] = PASSES, nodes: int = NODES) -> Work[int]:
        """Search the unknown stretch, once for each limit of nodes. Returns the nodes left."""
        for limit in passes:
            # An unknown verdict does not say which half to search, so each half gets its turn.
            for unknown_counts_as in (Verdict.WINNABLE, Verdict.LOST):
                nodes = yield from self._bisect(limit, nodes, unknown_counts_as)
        self._record()
        return nodes

    def _bisect(self, limit: int, nodes: int, unknown_counts_as: Verdict) -> Work[int]:
        runs = [s for s in self._runs if self.last_winnable < s[-1] < self.first_lost]
        low, high = 0, len(runs)
        middle = high - 1  # the end comes first: if it is winnable, that settles everything
        while low < high and nodes > 0:
            run = runs[middle]
            position = self.positions[run[-1]]
            result = yield from self._prover.proving(position, Limit(nodes=min(limit, nodes)))
            nodes -= result.nodes
            verdict = result.verdict
            if verdict is Verdict.WINNABLE:
                self._note_win(run[-1])
            elif verdict is Verdict.LOST:
                self.first_lost = run.start
            else:
                verdict = unknown_counts_as
            yield None
            low, high = (middle + 1, high) if verdict is Verdict.WINNABLE else (low, middle)
            middle = (low + high) // 2
        return nodes

    def _note_win(self, index: int) -> None:
        if index <= self.last_winnable:
            return
        win = self._prover.proof(self.positions[index])
        while index < len(self.moves):
            if (rest := carried(self.positions[index], self.moves[index], win)) is None:
                break
            index, win = index + 1, rest
        self.last_winnable, self.finish = index, win

    def _record(self) -> None:
        """Tell the prover what follows from the line, which no search of one position shows."""
        for position in self.positions[self.first_lost :][:_MOST_RECORDED]:
            self._prover.add_loss(position)
        if self.last_winnable >= 0:
            first = max(self.last_winnable - _MOST_RECORDED, 0)
            moves = self.moves[first : self.last_winnable] + self.finish
            self._prover.add_proof(self.positions[first], moves)


def keeps_verdict(position: Position, move: Move) -> bool:
    if move.target == FOUNDATION:
        return is_safe_home(position, move.card)
    return way_back(position, move) is not None
