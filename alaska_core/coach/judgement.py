"""Whether a losing move was a blunder or bad luck, from the visible cards alone.

The face-down cards are shuffled many times, and the player that does not peek carries on after
each of the two moves. The solver alone would not do: it never has to guess, so to it any move
that puts off a choice looks wiser than making one.
"""

import math
import random
from collections.abc import Sequence

from ..fair.playout import Playouts
from ..moves import Move
from ..solver import Verdict, search
from ..view import View
from ..work import Work

BLUNDER, BAD_LUCK, TOO_CLOSE = "blunder", "bad-luck", "too-close"

# The evidence is weighed after each of these numbers of shuffles. Over three looks, a bound of
# 2.5 standard errors is wrong on a given side about 3% of the time at most.
_LOOKS = (24, 48, 96)
_STANDARD_ERRORS = 2.5
# Shares of the chance of winning that a move gives away.
_BLUNDER_COSTS_OVER = 0.05
_BAD_LUCK_COSTS_UNDER = 0.15

_CARDS_AHEAD = 3
_FIRST_CHOICE_NODES = 1000
_PLAYOUT_NODES = 40

_FATAL_SHUFFLES = 16
_PROOF_NODES = 600
_ALL_PROOF_NODES = 12_000
_SETUP_NODES = 10  # what starting a search costs


def judge(view: View, played: Move, better: Move) -> Work[str]:
    """`played` is proven to lose, and `better` to keep the win, with the cards as they lie."""
    if sum(view.hidden) <= 1:
        return BLUNDER  # there was nothing to guess
    rng = random.Random(view.seed())
    could_win = yield from _could_have_won(view, played, better, rng)
    if could_win is False:
        return BLUNDER
    judgement = yield from _compare(view, played, better, rng)
    # Luck is only to blame if the move wins with the cards in some other order.
    return TOO_CLOSE if judgement == BAD_LUCK and not could_win else judgement


def weigh(pairs: Sequence[tuple[float, float]]) -> str:
    """Judge from the chances after the played move and the better one, a pair for each shuffle."""
    costs_much, _ = _bounds(pairs, _BLUNDER_COSTS_OVER)
    _, costs_little = _bounds(pairs, _BAD_LUCK_COSTS_UNDER)
    if costs_much > 0:
        return BLUNDER if costs_little >= 0 else TOO_CLOSE
    return BAD_LUCK if costs_little < 0 else TOO_CLOSE


def _bounds(pairs: Sequence[tuple[float, float]], share: float) -> tuple[float, float]:
    """Bounds on how much more than `share` of the better move's chance the played one costs."""
    count = len(pairs)
    excess = [(1 - share) * better - played for played, better in pairs]
    mean = math.fsum(excess) / count
    variance = math.fsum((value - mean) * (value - mean) for value in excess) / (count - 1)
    # Shuffles that all agree do not show that every shuffle would: allow for one that differs.
    stray = max(map(max, pairs)) / count
    error = _STANDARD_ERRORS * math.sqrt(variance / count + stray * stray)
    return mean - error, mean + error


def _compare(view: View, played: Move, better: Move, rng: random.Random) -> Work[str]:
    playouts, horizon = Playouts(_PLAYOUT_NODES), sum(view.hidden) - _CARDS_AHEAD
    pairs: list[tuple[float, float]] = []
    for shuffles in _LOOKS:
        while len(pairs) < shuffles:
            position, chances = view.imagine(rng), []
            for move in (played, better):
                after = position.after(move)
                if after.hidden == position.hidden:  # one search then serves every shuffle
                    yield from playouts.prepare(View.of(after), _FIRST_CHOICE_NODES)
                chances.append((yield from playouts.outlook(after, horizon)))
            pairs.append((chances[0], chances[1]))
            yield None
        if (judgement := weigh(pairs)) != TOO_CLOSE:
            return judgement
    return TOO_CLOSE


def _could_have_won(
    view: View, played: Move, better: Move, rng: random.Random
) -> Work[bool | None]:
    """True once some shuffle is proven winnable after the played move.

    False once many are proven lost after it and winnable after the other, and none is left
    open. Short playouts can miss a move that is fatal however the cards lie.
    """
    nodes = fatal = 0
    all_decided = True
    while nodes < _ALL_PROOF_NODES:
        position = view.imagine(rng)
        result = yield from search(position.after(played), _PROOF_NODES)
        nodes += result.nodes + _SETUP_NODES
        if result.verdict is Verdict.WINNABLE:
            return True
        all_decided &= result.verdict is Verdict.LOST
        if all_decided:
            result = yield from search(position.after(better), _PROOF_NODES)
            nodes += result.nodes + _SETUP_NODES
            fatal += result.verdict is Verdict.WINNABLE
            if fatal == _FATAL_SHUFFLES:
                return False
        yield None
    return None
