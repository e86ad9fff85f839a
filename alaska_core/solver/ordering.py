"""Which move to try first. This affects how soon the search ends, never its verdict.

`alaska train --ordering` fits the merits to node counts.
"""

import random
from typing import NamedTuple

from ..cards import DECK, KING
from ..data import sections
from .packed import FLOOR, HOME, Layout, Setup, Step

_SAFE_HOME = 1000
_MOST_WHIM = 30


class Merits(NamedTuple):
    """What it is worth to a move that it does each of these things."""

    home: int
    rearranges: int
    home_from_a_run: int
    turns_a_card: int
    each_card_face_down: int
    builds_upwards: int
    covers_next_home: int
    takes_a_rivals_place: int
    exposes_next_home: int
    exposes_a_landing: int


class Ordering:
    # The trainer tries others in their place.
    merits = Merits(**{name: int(value) for name, value in sections("ordering").items()})

    def __init__(self, setup: Setup, attempt: int) -> None:
        self._setup = setup
        # Of all its methods, Python promises only that random() repeats in every version.
        generator = random.Random(attempt)
        self._bias = [int(generator.random() * _MOST_WHIM) if attempt else 0 for _ in DECK]

    def merit(self, layout: Layout, step: Step) -> int:
        card, place = step
        under, _, facts = layout
        setup = self._setup
        unmoved = facts & setup.bit[card]
        merit, merits = self._bias[card], self.merits
        if place == HOME:
            if all(under[taker] == HOME for taker in setup.takes[card]):
                return _SAFE_HOME
            merit += merits.home if unmoved else merits.home + merits.home_from_a_run
        else:
            merit += KING // 2 - card % KING + (0 if unmoved else merits.rearranges)
            if place != FLOOR:
                merit += self._landing_merit(layout, card, place)
        if unmoved and (face_down := setup.face_down_under[card]):
            merit += merits.turns_a_card + merits.each_card_face_down * face_down
        if (exposed := under[card]) != FLOOR:
            if exposed % KING == 0 or under[exposed - 1] == HOME:
                merit += merits.exposes_next_home
            for taker in setup.takes[exposed]:
                if taker != card and facts & setup.bit[taker] and not facts & setup.lid[taker]:
                    return merit + merits.exposes_a_landing
        return merit

    def _landing_merit(self, layout: Layout, card: int, place: int) -> int:
        merits = self.merits
        merit = merits.builds_upwards if place % KING < card % KING else 0
        if place % KING == 0 or layout.under[place - 1] == HOME:
            merit += merits.covers_next_home
        for rival in self._setup.takes[place]:
            if rival != card and layout.facts & self._setup.bit[rival]:
                merit += merits.takes_a_rivals_place
        return merit
