"""The solver as a plain call, for programs that can wait."""

import time
from dataclasses import replace

from ..errors import check_type
from ..position import Position
from ..work import run
from .engine import search
from .result import Limit, Result, Verdict
from .shortening import shorten

DEFAULT_LIMIT = Limit(nodes=200_000)


def solve(position: Position, limit: Limit = DEFAULT_LIMIT) -> Result:
    """Decide a position within the limit, and shorten the line of a win."""
    result = decide(position, limit)
    if result.verdict is Verdict.WINNABLE:
        return replace(result, moves=run(shorten(position, result.moves)))
    return result


def decide(position: Position, limit: Limit = DEFAULT_LIMIT) -> Result:
    """Like `solve`, but quicker: the line of a win is as the search found it."""
    check_type(position, Position, "the solver takes a Position, such as game.position")
    check_type(limit, Limit, "the solver's limit is a Limit, such as Limit(seconds=5)")
    steps = search(position, limit.nodes)
    if limit.seconds is None:
        return run(steps)
    deadline = time.monotonic() + limit.seconds
    try:
        while True:
            nodes = next(steps)
            if time.monotonic() >= deadline:
                return Result(Verdict.UNKNOWN, (), nodes)
    except StopIteration as stop:
        result: Result = stop.value
        return result
