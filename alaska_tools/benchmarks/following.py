"""Plays a deal by following the hints that do not peek."""

import time
from typing import NamedTuple

from alaska_core import Coach, Game

_MOST_MOVES = 2000  # so that a player which loops loses, and does not hang the benchmark


class Outcome(NamedTuple):
    won: bool
    moves: int
    repeats: int  # positions that came up more than once
    seconds: float
    slowest_hint: float


def follow_hints(variant: str, number: int) -> Outcome:
    game = Game.deal(variant, number)
    coach, positions, seconds = Coach(game), [game.position], []
    while len(positions) <= _MOST_MOVES:
        started = time.process_time()
        move = coach.hint(peek=False).move
        seconds.append(time.process_time() - started)
        if move is None:
            break
        game.play(move)
        positions.append(game.position)
    repeats = len(positions) - len(set(positions))
    return Outcome(game.won, len(positions) - 1, repeats, sum(seconds), max(seconds))
