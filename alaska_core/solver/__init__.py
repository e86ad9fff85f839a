"""Whether a position can be won by a player who sees every card, and how."""

import heapq
import time
from collections.abc import Generator

from ..cards import Card
from ..moves import Move
from ..position import Position
from .result import Limit, Result, Verdict

__all__ = ["Limit", "Result", "Verdict", "blockers", "search", "shorten", "solve"]


def search(position: Position, nodes: int | None = None) -> Generator[int, None, Result]:
    def cost(p: Position) -> int:
        bad = sum(
            b > a and b // 13 == a // 13
            for c in p.columns
            for i, a in enumerate(c)
            for b in c[i + 1 :]
        )
        return 3 * sum(p.hidden) + sum(map(len, p.columns)) + bad

    seen = {position}
    heap: list[tuple[int, int, Position, tuple[Move, ...]]] = [(0, 0, position, ())]
    while heap:
        _, _, here, line = heapq.heappop(heap)
        if here.won:
            return Result(Verdict.WINNABLE, line, len(seen))
        if len(seen) >= min(nodes or 100_000, 100_000):
            return Result(Verdict.UNKNOWN, (), len(seen))
        for move in here.legal_moves:
            if (child := here.after(move)) not in seen:
                seen.add(child)
                heapq.heappush(heap, (cost(child), -len(seen), child, (*line, move)))
        yield len(seen)
    return Result(Verdict.LOST, (), len(seen))


def shorten(position: Position, moves: tuple[Move, ...]) -> Generator[int, None, tuple[Move, ...]]:
    yield 0
    return tuple(moves)


def blockers(position: Position) -> tuple[Card, ...]:
    return ()


def solve(position: Position, limit: Limit = Limit(seconds=10)) -> Result:
    start, steps = time.monotonic(), search(position, limit.nodes)
    try:
        while True:
            nodes = next(steps)
            if limit.seconds and time.monotonic() - start > limit.seconds:
                return Result(Verdict.UNKNOWN, (), nodes)
    except StopIteration as stop:
        result: Result = stop.value
        return result
