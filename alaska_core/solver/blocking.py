"""The solver as a plain call, for programs that can wait."""

import time
from collections.abc import Generator
from dataclasses import replace
from typing import TypeVar

from ..position import Position
from .engine import search
from .result import Limit, Result, Verdict
from .shortening import shorten

DEFAULT_LIMIT = Limit(nodes=200_000)

_Answer = TypeVar("_Answer")


def solve(position: Position, limit: Limit = DEFAULT_LIMIT) -> Result:
    """Decide a position within the limit, and shorten the line of a win."""
    result = decide(position, limit)
    if result.verdict is Verdict.WINNABLE:
        return replace(result, moves=finish(shorten(position, result.moves)))
    return result


def decide(position: Position, limit: Limit = DEFAULT_LIMIT) -> Result:
    """Like `solve`, but quicker: the line of a win is as the search found it."""
    steps = search(position, limit.nodes)
    if limit.seconds is None:
        return finish(steps)
    deadline = time.monotonic() + limit.seconds
    try:
        while True:
            nodes = next(steps)
            if time.monotonic() >= deadline:
                return Result(Verdict.UNKNOWN, (), nodes)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def finish(steps: Generator[object, None, _Answer]) -> _Answer:
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        answer: _Answer = stop.value
        return answer
