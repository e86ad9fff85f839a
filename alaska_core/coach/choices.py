"""Which of a position's legal moves win."""

from collections.abc import Generator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from ..game.tree import AUTOMATIC, Node
from ..moves import Move
from ..position import Position
from ..solver import Limit, Verdict
from .prover import Prover, carried
from .timeline import PASSES, keeps_verdict

Ratings: TypeAlias = dict[Move, Verdict]

_MOST_POSITIONS = 400  # of one game, to look for crossroads in


class Crossroads(NamedTuple):
    after: int  # how many moves of the game come before it
    losing: tuple[Move, ...]


def crossroads(prover: Prover, win: Node) -> Generator[Crossroads | None, None, None]:
    """The positions on the way to a win in which some move is proven to lose."""
    for node, following in pairwise(win.path()[:_MOST_POSITIONS]):
        if following.kind == AUTOMATIC:
            continue
        losing = []
        for move in node.position.legal_moves:
            if move != following.move and not keeps_verdict(node.position, move):
                after = node.position.after(move)
                for _ in prover.proving(after, Limit(nodes=PASSES[0])):
                    yield None
                if prover.known(after) is Verdict.LOST:
                    losing.append(move)
        yield Crossroads(node.depth, tuple(losing)) if losing else None


def rating(
    prover: Prover, position: Position, passes: Sequence[int] = PASSES
) -> Generator[Ratings | None, None, Ratings]:
    """A verdict for every legal move. After each new proof, it yields the verdicts so far.

    Each pass gives every open move more nodes, so that a hard one keeps no easy one waiting.
    """
    proven: Ratings = {}
    for nodes in passes:
        for move in position.legal_moves:
            if move not in proven:
                verdict = yield from _rate(prover, position, move, Limit(nodes=nodes))
                if verdict is not Verdict.UNKNOWN:
                    proven[move] = verdict
                    yield dict(proven)
    ratings = {move: proven.get(move, Verdict.UNKNOWN) for move in position.legal_moves}
    if not position.won and all(verdict is Verdict.LOST for verdict in ratings.values()):
        prover.add_loss(position)
    return ratings


def _rate(
    prover: Prover, position: Position, move: Move, limit: Limit
) -> Generator[None, None, Verdict]:
    after = position.after(move)
    # The position's own verdict often settles a move.
    for _ in prover.proving(position, limit):
        yield None
    if prover.known(after) is Verdict.UNKNOWN:
        if prover.known(position) is Verdict.LOST:
            prover.add_loss(after)
        elif (win := prover.proof(position)) and (rest := carried(position, move, win)):
            prover.add_proof(after, rest)
    for _ in prover.proving(after, limit):
        yield None
    if prover.known(after) is Verdict.WINNABLE and prover.known(position) is Verdict.UNKNOWN:
        prover.add_proof(position, (move, *prover.proof(after)))
    return prover.known(after)
