"""The win that makes a wanted move soonest."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from ..moves import Move
from ..position import Position
from ..solver import Limit, Verdict
from ..solver.packed import Layout, Setup, Step, step_of
from ..solver.shortening import brought_forward
from ..work import Work
from .distances import legal_steps
from .prover import Line, Prover
from .timeline import PASSES

_MOST_LAYOUTS = 10_000
_LAYOUTS_A_SLICE = 100
_LINE_NODES = 1_500
_ALL_NODES = 15_000
_SETUP_NODES = 20  # what starting a search costs
_MOST_WINS = 4  # to try, where the shortest line is out of reach


def soonest_win(
    prover: Prover,
    position: Position,
    first: Sequence[Move],
    wanted: Collection[Step],
    longest: int | None = None,
) -> Work[Line]:
    """A win that starts with one of `first`, and has the fewest moves before a wanted step.

    It is empty if the search finds none within its budget, or within `longest` moves.
    """
    setup, nodes = Setup(position), _ALL_NODES
    starts = [step_of(position, move) for move in first]
    reached: list[tuple[Layout, tuple[Step, ...]]] = [(setup.start, ())]
    seen = {setup.start.facts}
    for layout, way in reached:
        if len(seen) > _MOST_LAYOUTS or nodes <= 0 or len(way) == longest:
            break
        for step in legal_steps(setup, layout) if way else starts:
            after = setup.after(layout, *step)
            if after.facts in seen:
                continue
            seen.add(after.facts)
            if step in wanted:
                line, tables = zip(*setup.replay((*way, step)), strict=True)
                # A single move gets as many nodes as its rating, so that the two never disagree.
                limit = Limit(nodes=_LINE_NODES if way else PASSES[-1])
                result = yield from prover.proving(tables[-1], limit)
                if result.verdict is Verdict.WINNABLE:
                    return line + result.moves
                nodes -= result.nodes + _SETUP_NODES
            else:
                reached.append((after, (*way, step)))
            if step in wanted or len(seen) % _LAYOUTS_A_SLICE == 0:
                yield None
    return ()


def known_win(
    prover: Prover, position: Position, first: Sequence[Move], wanted: Collection[Step]
) -> Work[Line]:
    """Like `soonest_win`, but made from wins that are already proven, so it may take longer."""
    wins = []
    for move in [m for m in first if prover.proof(position.after(m))][:_MOST_WINS]:
        win = (move, *(yield from prover.shortening(position.after(move))))
        sooner = yield from brought_forward(position, win, index_of(position, win, wanted))
        wins.append(sooner if sooner[0] in first else win)
    return min(wins, key=lambda win: index_of(position, win, wanted), default=())


def index_of(position: Position, win: Line, wanted: Collection[Step]) -> int:
    """Where the first wanted step comes in a win. The win must have one."""
    tables = accumulate(win, Position.after, initial=position)
    return next(index for index, step in enumerate(map(step_of, tables, win)) if step in wanted)
