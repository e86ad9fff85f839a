"""What a hint would advise from the visible cards, at some point of a game."""

from collections.abc import Sequence

from ..fair import advising, quick_advice
from ..moves import Move
from ..position import Position
from ..view import View
from ..work import Work
from .prover import Line

_LONGEST_PLAN = 24


def views_seen(positions: Sequence[Position]) -> set[View]:
    """The earlier views since a card last turned or went home. Only those can come again."""
    now, views = positions[-1], set()
    for position in reversed(positions[:-1]):
        if (position.hidden, position.foundations) != (now.hidden, now.foundations):
            break
        views.add(View.of(position))
    return views


def best_guess(positions: Sequence[Position]) -> Line:
    """The moves that a peeking hint gives when the solver proves nothing."""
    return quick_advice(View.of(positions[-1]), views_seen(positions))


def fair_plan(positions: Sequence[Position]) -> Work[dict[View, Line]]:
    """Map each view along the fair player's next plan to the moves that remain of that plan."""
    position, plan = positions[-1], {}
    line = yield from advising(View.of(position), views_seen(positions))
    for index, move in enumerate(line):
        plan[View.of(position)] = line[index:]
        position = position.after(move)
    return plan


def was_advisable(positions: Sequence[Position], move: Move) -> Work[bool]:
    """Whether a hint could have given this move in the last position.

    Hints follow a plan, which may have been made at any point since a card last turned.
    """
    view = View.of(positions[-1])
    if best_guess(positions)[:1] == (move,):
        return True
    ends = range(len(positions), max(len(positions) - _LONGEST_PLAN, 0), -1)
    games = [positions[:end] for end in ends if positions[end - 1].hidden == view.hidden]
    if views_seen(positions):
        games.append(positions[-1:])  # A player could also have reached this table directly.
    for game in games:
        if (yield from fair_plan(game)).get(view, ())[:1] == (move,):
            return True
    return False
