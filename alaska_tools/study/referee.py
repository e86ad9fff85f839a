"""Plays one game with a strategy that sees only views, and says how it ended."""

import importlib
import os
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from functools import reduce
from pathlib import Path
from typing import NamedTuple, TypeAlias

from alaska_core import Move, Position, View
from alaska_core.errors import AlaskaError, excerpt
from alaska_core.fair import advising
from alaska_core.work import run

Strategy: TypeAlias = Callable[[View], object]

# A strategy with a memory or with dice may come back to a table and then leave it another way.
MOST_VISITS = 20
MOST_IDLE_MOVES = 1000


class Ending(StrEnum):
    WON = "won"
    GAVE_UP = "gave-up"  # or had no legal move
    LOOPED = "looped"
    RAISED = "raised"
    ILLEGAL = "illegal"
    HUNG = "hung"
    CRASHED = "crashed"


class Outcome(NamedTuple):
    ending: Ending
    why: str = ""
    view: str = ""  # what the strategy was last shown


def play(position: Position, strategy: Strategy) -> Outcome:
    visits: Counter[View] = Counter()  # since the last card was turned or went home
    view = View.of(position)
    while position.legal_moves:
        visits[view] += 1
        if visits[view] > MOST_VISITS:
            return Outcome(Ending.LOOPED, f"it met one table over {MOST_VISITS} times", str(view))
        if visits.total() > MOST_IDLE_MOVES:
            why = f"{MOST_IDLE_MOVES:,} moves turned no card and sent none home"
            return Outcome(Ending.LOOPED, why, str(view))
        try:
            move = strategy(view)
        except (Exception, SystemExit) as error:
            return Outcome(Ending.RAISED, _describe(error), str(view))
        if move is None:
            break
        if not isinstance(move, Move | str):
            why = f"it returned {excerpt(repr(move))}, which is not a move or None"
            return Outcome(Ending.ILLEGAL, why, str(view))
        try:
            position = position.after(move)
        except AlaskaError as error:
            return Outcome(Ending.ILLEGAL, str(error), str(view))
        before, view = view, View.of(position)
        if (view.hidden, view.foundations) != (before.hidden, before.foundations):
            visits.clear()
    return Outcome(Ending.WON if position.won else Ending.GAVE_UP)


def our_player() -> Strategy:
    """The player that does not peek, for one game."""
    seen: set[View] = set()
    plan: list[Move] = []

    def choose(view: View) -> Move | None:
        if not plan:
            plan.extend(run(advising(view, seen)))
        seen.add(view)
        return plan.pop(0) if plan else None

    return choose


def load(name: str) -> Strategy:
    """The function that `MODULE:FUNCTION` names. The module may also be given as its file."""
    module, _, function = name.rpartition(":")
    if not (module and function):
        raise AlaskaError(f"--player takes MODULE:FUNCTION, such as mine:choose, not {name!r}")
    folder = os.getcwd()
    if module.endswith(".py"):
        folder, module = str(Path(module).resolve().parent), Path(module).stem
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        strategy = reduce(getattr, function.split("."), importlib.import_module(module))
    except (Exception, SystemExit) as error:
        raise AlaskaError(f"cannot load {name}: {_describe(error)}") from None
    if not callable(strategy):
        raise AlaskaError(f"{name} is not a function")
    return strategy


def _describe(error: BaseException) -> str:
    """With the deepest line that is the strategy's own."""
    skipped = ("<frozen", os.path.dirname(importlib.__file__), os.path.dirname(__file__))
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(skipped)]
    own = [frame for frame in own if frame.filename == own[0].filename]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{traceback.format_exception_only(error)[-1].strip()}{place}"
