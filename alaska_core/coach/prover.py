"""All that has been proven about positions, so that nothing is searched twice."""

from collections.abc import Iterable
from itertools import islice
from time import perf_counter
from typing import TypeAlias, TypeVar

from ..moves import FOUNDATION, Move
from ..position import Position
from ..safety import is_safe_home
from ..solver import Limit, Result, Verdict, in_order_of_need, search, shorten
from ..work import Work

Line: TypeAlias = tuple[Move, ...]
_Value = TypeVar("_Value")

_MOST_POSITIONS = 8_000  # in each table, at about 0.5 kB each; the oldest are forgotten


class Prover:
    """Keyed by position, so one prover can serve every game, question and review of a page."""

    def __init__(self) -> None:
        # Each position maps to a whole line and its index in it, so any entry can be forgotten.
        self._plans: dict[Position, tuple[Line, int]] = {}  # fit to show to a player
        self._proofs: dict[Position, tuple[Line, int]] = {}  # may be full of detours
        self._lost: dict[Position, None] = {}
        self._undecided: dict[Position, tuple[int, float]] = {}  # the nodes and seconds spent

    def known(self, position: Position) -> Verdict:
        if position in self._plans or position in self._proofs or position.won:
            return Verdict.WINNABLE
        return Verdict.LOST if position in self._lost else Verdict.UNKNOWN

    def line(self, position: Position) -> Line:
        """The short win in hand for a position, if any. Following these never goes in a circle."""
        moves, index = self._plans.get(position, ((), 0))
        return moves[index:]

    def proof(self, position: Position) -> Line:
        """Any moves that are known to win."""
        moves, index = self._plans.get(position) or self._proofs.get(position, ((), 0))
        return moves[index:]

    def add_win(self, position: Position, moves: Iterable[Move]) -> None:
        """Keep a short line if it wins. Moves that have become illegal are skipped."""
        _keep_line(self._plans, position, moves)

    def add_proof(self, position: Position, moves: Iterable[Move]) -> None:
        """Keep a line if it wins. It may be long, and is shortened before a player sees it."""
        _keep_line(self._proofs, position, moves)

    def add_loss(self, position: Position) -> None:
        _keep(self._lost, position, None)

    def proving(self, position: Position, limit: Limit, least_nodes: int = 0) -> Work[Result]:
        """Search, unless that was done. The result counts only the nodes that this call spent.

        Seconds are those spent searching, and do not run out before `least_nodes`.
        """
        nodes = 0
        if self.known(position) is Verdict.UNKNOWN and not self._tried(position, limit):
            nodes = yield from self._search(position, limit, least_nodes)
        return Result(self.known(position), self.proof(position), nodes)

    def shortening(self, position: Position) -> Work[Line]:
        """The short win for a position. If there is only a long one, that is shortened first."""
        if position not in self._plans and (proof := self.proof(position)):
            short = yield from shorten(position, proof)
            self.add_win(position, (yield from in_order_of_need(position, short)))
        return self.line(position)

    def _tried(self, position: Position, limit: Limit) -> bool:
        nodes, seconds = self._undecided.get(position, (0, 0.0))
        return nodes >= (limit.nodes or nodes + 1) or seconds >= (limit.seconds or seconds + 1)

    def _search(self, position: Position, limit: Limit, least_nodes: int) -> Work[int]:
        searching, nodes, spent = search(position, limit.nodes), 0, 0.0
        try:
            while limit.seconds is None or spent < limit.seconds or nodes <= least_nodes:
                started = perf_counter()
                nodes = next(searching)
                spent += perf_counter() - started
                yield None
        except StopIteration as stop:
            result: Result = stop.value
            nodes = result.nodes
            if result.verdict is Verdict.WINNABLE:
                self.add_proof(position, result.moves)
            elif result.verdict is Verdict.LOST:
                self.add_loss(position)
        if self.known(position) is Verdict.UNKNOWN:
            _keep(self._undecided, position, (nodes, spent))
        return nodes


def carried(position: Position, move: Move, win: Line) -> Line | None:
    """What a win from `position` becomes after a move, where that takes no search."""
    if win[:1] == (move,):
        return win[1:]
    if back := way_back(position, move):
        return (back, *win)
    if move.target == FOUNDATION and is_safe_home(position, move.card):
        return tuple(later for later in win if later.card != move.card)  # `safety` says why
    return None


def way_back(position: Position, move: Move) -> Move | None:
    """The move that undoes this one, if the rules allow one."""
    place, after = position.locate(move.card), position.after(move)
    if place is None or move.target == FOUNDATION or position.hidden != after.hidden:
        return None
    back = Move(move.card, place[0])
    return back if after.allows(back) else None


def _keep_line(
    table: dict[Position, tuple[Line, int]], position: Position, moves: Iterable[Move]
) -> None:
    steps = []
    for move in moves:
        if position.allows(move):
            steps.append((position, move))
            position = position.after(move)
    if position.won:
        line = tuple(move for _, move in steps)
        # A position that comes twice keeps its later place, which cuts the circle out.
        for index, (before, _) in enumerate(steps):
            _keep(table, before, (line, index))


def _keep(table: dict[Position, _Value], position: Position, value: _Value) -> None:
    table.pop(position, None)
    table[position] = value
    if len(table) > _MOST_POSITIONS:
        for oldest in list(islice(table, _MOST_POSITIONS // 8)):
            del table[oldest]
