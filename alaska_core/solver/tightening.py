"""Fewer moves to the same table, found from the cards that are face up.

To keep hindsight out, a stretch that is shortened uses no card that was face down when it began.
And a move that came before a card was turned is only dropped if it could as well have waited until
after, since otherwise it kept a choice open.
"""

from collections.abc import Generator
from itertools import pairwise

from .packed import FLOOR, HOME, Layout, Setup, Step
from .shortening import layouts_along, repair, shortcuts, turns_a_card

_LONGEST_STRETCH = 80  # moves
_MOST_PASSES = 4


def tightened(setup: Setup, start: Layout, steps: list[Step]) -> Generator[int, None, list[Step]]:
    """One pass from the end, so that a move goes before the moves that only prepared for it."""
    layouts = layouts_along(setup, start, steps)
    line: list[Step] = []
    for index in reversed(range(len(steps))):
        line.insert(0, steps[index])
        if steps[index][1] == HOME:
            continue
        layout, ends = layouts[index], set()
        for later in range(index, min(index + _LONGEST_STRETCH, len(steps))):
            if any(card < FLOOR and layout.facts & setup.lid[card] for card in steps[later]):
                break
            ends.add(layouts[later + 1].facts)
        ahead = layouts_along(setup, layout, line[:_LONGEST_STRETCH])
        count = max(count for count, each in enumerate(ahead) if each.facts in ends)
        if (short := _without_first(setup, ahead, line[:count])) is not None:
            line[:count] = short
        yield len(line)
    return line


def tightest(setup: Setup, start: Layout, steps: list[Step]) -> Generator[int, None, list[Step]]:
    """For steps that turn no card. Nothing is hindsight there, so savings can build on others."""
    for _ in range(_MOST_PASSES):
        length, steps = len(steps), (yield from tightened(setup, start, steps))
        if len(steps) == length:
            break
    return steps


def _without_first(setup: Setup, layouts: list[Layout], line: list[Step]) -> list[Step] | None:
    """Fewer steps to the same layout, if the first step is a detour."""
    turns = [i + 1 for i, step in enumerate(line) if turns_a_card(setup, layouts[i], step)]
    if 1 in turns:
        return None
    layout = layouts[0]
    for start, end in pairwise([1, *turns, len(line)]):
        part, goal = line[start:end], layouts[end].facts
        for shortcut in shortcuts([line[0], *part]):
            if (short := repair(setup, layout, shortcut, goal)) is not None:
                return [*line[1:start], *short, *line[end:]]
        if repair(setup, layout, [*part, line[0]], goal) != [*part, line[0]]:
            return None
        layout = layouts_along(setup, layout, part)[-1]
    return None
