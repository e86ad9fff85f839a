"""The stretches of a won game that fewer moves would have played, without hindsight."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..moves import Move
from ..position import Position
from ..solver.packed import Layout, Setup, Step, move_of, step_of
from ..solver.shortening import layouts_along
from ..solver.tightening import tightened, tightest
from ..work import Work
from .prover import Line

_MOVES_A_SLICE = 40


class Stretch(NamedTuple):
    start: int  # how many moves of the game come before it
    end: int  # and how many have been played at its end
    short: Line  # leads from the position at its start to the same table
    dropped: tuple[int, ...]  # the indexes of the game's moves that the short form lacks

    @property
    def saved(self) -> int:
        return self.end - self.start - len(self.short)


class Waste(NamedTuple):
    stretches: tuple[Stretch, ...] = ()  # the largest saving first; no two overlap
    shorter: Line | None = None  # the whole win with their short forms


def finding_waste(positions: Sequence[Position], moves: Sequence[Move]) -> Work[Waste]:
    """`positions` are those of a won game, from its start to its end."""
    setup = Setup(positions[0])
    steps, layouts = [], [setup.start]
    for position, move in zip(positions, moves, strict=False):
        steps.append(step_of(position, move))
        layouts.append(setup.after(layouts[-1], *steps[-1]))
        if len(steps) % _MOVES_A_SLICE == 0:
            yield None
    # A table that comes again is left as it was the last time, which cuts out every circle.
    left_at = {layout.facts: index for index, layout in enumerate(layouts)}
    kept = [left_at[setup.start.facts]]
    while kept[-1] < len(steps):
        kept.append(left_at[layouts[kept[-1] + 1].facts])
    line = yield from tightened(setup, setup.start, [steps[index] for index in kept[:-1]])
    # Once every card is face up nothing is hindsight, so one saving may build on another.
    face_up = {layouts[index].facts for index in kept if not any(positions[index].hidden)}
    ahead = layouts_along(setup, setup.start, line)
    cut = next(count for count, layout in enumerate(ahead) if layout.facts in face_up)
    line[cut:] = yield from tightest(setup, ahead[cut], line[cut:])

    stretches = []
    for start, end, short in _differences(setup, line, layouts, kept):
        form = tuple(move for move, _ in Setup(positions[start]).replay(short))
        stretches.append(Stretch(start, end, form, _dropped(steps, start, end, short)))
        yield None
    if not stretches:
        return Waste()
    shorter = yield from _with_short_forms(positions, moves, stretches)
    return Waste(tuple(sorted(stretches, key=lambda stretch: -stretch.saved)), shorter)


def _differences(
    setup: Setup, line: list[Step], layouts: list[Layout], kept: list[int]
) -> list[tuple[int, int, list[Step]]]:
    """Where `line` leaves the game and where it comes back, wherever it gets there sooner."""
    # For each layout, when the game came to it and when it went on. Between them lies a circle.
    comings = [0, *(index + 1 for index in kept)]
    visits = {layouts[left].facts: (came, left) for came, left in zip(comings, kept, strict=False)}
    found: list[tuple[int, int, list[Step]]] = []
    start = taken = 0
    for count, layout in enumerate(layouts_along(setup, setup.start, line)):
        came, left = visits.get(layout.facts, (-1, -1))
        if came >= start:
            found += [(start, came, line[taken:count]), (came, left, [])]
            start, taken = left, count
    return [(start, end, short) for start, end, short in found if len(short) < end - start]


def _dropped(steps: list[Step], start: int, end: int, short: list[Step]) -> tuple[int, ...]:
    extra, dropped = Counter(steps[start:end]) - Counter(short), []
    for index in range(start, end):
        if extra[steps[index]]:
            extra[steps[index]] -= 1
            dropped.append(index)
    return tuple(dropped)


def _with_short_forms(
    positions: Sequence[Position], moves: Sequence[Move], stretches: list[Stretch]
) -> Work[Line]:
    """A short form may leave a pile in another column, so each move is aimed at its card anew."""
    forms = {stretch.start: stretch for stretch in stretches}
    position, line, index = positions[0], [], 0
    while index < len(moves):
        stretch, meant = forms.get(index), positions[index]
        for move in stretch.short if stretch else [moves[index]]:
            step = step_of(meant, move)
            same = step_of(position, move) == step
            line.append(move if same else move_of(position, step))
            position, meant = position.after(line[-1]), meant.after(move)
        index = stretch.end if stretch else index + 1
        yield None
    return tuple(line)
