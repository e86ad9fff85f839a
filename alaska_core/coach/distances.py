"""How many moves must come before a card can make a move, with no card turned on the way."""

from collections.abc import Iterator
from typing import TypeAlias

from ..cards import DECK, Card
from ..position import Position
from ..rules import COLUMNS
from ..solver.packed import FLOOR, HOME, NOTHING, Layout, Setup, Step
from ..work import Work

# A card and where it is to go, as in a step. With None, any move of the card will do.
Aim: TypeAlias = tuple[Card, int | None]

_MOST_LAYOUTS = 2_000
_LAYOUTS_A_SLICE = 40


class Distances:
    """Searches breadth first, and only as far as it is asked to. No face-down card matters."""

    def __init__(self, position: Position) -> None:
        self._setup = setup = Setup(position)
        self._seen = {setup.start.facts}
        self._edge = [setup.start]  # the layouts that `_depth` moves lead to
        self._depth = 0
        self._found: dict[Aim, int] = {}

    def least(self, aim: Aim, most: int) -> Work[int | None]:
        """The fewest moves that must come first, or `most` if that is no fewer.

        None if the search would grow too large to tell.
        """
        while aim not in self._found and self._depth < most:
            if len(self._seen) > _MOST_LAYOUTS:
                return None
            yield from self._deepening()
        return min(self._found.get(aim, most), most)

    def _deepening(self) -> Work[None]:
        setup, edge = self._setup, []
        for count, layout in enumerate(self._edge, 1):
            for card, place in legal_steps(setup, layout):
                self._found.setdefault((card, None), self._depth)
                self._found.setdefault((card, place), self._depth)
                if not setup.face_down_under[card] and len(self._seen) <= _MOST_LAYOUTS:
                    after = setup.after(layout, card, place)
                    if after.facts not in self._seen:
                        self._seen.add(after.facts)
                        edge.append(after)
            if count % _LAYOUTS_A_SLICE == 0:
                yield None
        self._edge, self._depth = edge, self._depth + 1


def legal_steps(setup: Setup, layout: Layout) -> Iterator[Step]:
    under, over, _ = layout
    tops = [card for card in DECK if over[card] == NOTHING and under[card] != HOME]
    steps = [(card, top) for top in tops for card in setup.takes[top]]
    steps += [(card, HOME) for card in tops]
    if len(tops) < COLUMNS:
        steps += [(card, FLOOR) for card in setup.fills_space]
    return (step for step in steps if setup.allows(layout, *step))
