"""Which move to try first. This affects how soon the search ends, never its verdict.

The weights were fitted to node counts on deals 4001 to 7900.
"""

import random

from ..cards import DECK, KING
from .packed import BIT, FLOOR, HOME, Layout, Setup, Step

_SAFE_HOME = 1000
_HOME = 8
_REARRANGES = -100
_HOME_FROM_A_RUN = -22
_TURNS_A_CARD = 8
_EACH_CARD_FACE_DOWN = 5
_BUILDS_UPWARDS = -9
_COVERS_NEXT_HOME = -6
_TAKES_A_RIVALS_PLACE = -5
_EXPOSES_NEXT_HOME = 13
_EXPOSES_A_LANDING = 8
_MOST_WHIM = 30


class Ordering:
    def __init__(self, setup: Setup, attempt: int) -> None:
        self._setup = setup
        # Of all its methods, Python promises only that random() repeats in every version.
        generator = random.Random(attempt)
        self._bias = [int(generator.random() * _MOST_WHIM) if attempt else 0 for _ in DECK]

    def merit(self, layout: Layout, step: Step) -> int:
        card, place = step
        under, _, facts = layout
        setup, unmoved = self._setup, facts & BIT[card]
        merit = self._bias[card]
        if place == HOME:
            if all(under[taker] == HOME for taker in setup.takes[card]):
                return _SAFE_HOME
            merit += _HOME if unmoved else _HOME + _HOME_FROM_A_RUN
        else:
            merit += KING // 2 - card % KING + (0 if unmoved else _REARRANGES)
            if place != FLOOR:
                merit += self._landing_merit(layout, card, place)
        if unmoved and (face_down := setup.face_down_under[card]):
            merit += _TURNS_A_CARD + _EACH_CARD_FACE_DOWN * face_down
        if (exposed := under[card]) != FLOOR:
            if exposed % KING == 0 or under[exposed - 1] == HOME:
                merit += _EXPOSES_NEXT_HOME
            for taker in setup.takes[exposed]:
                if taker != card and facts & BIT[taker] and not facts & setup.lid[taker]:
                    return merit + _EXPOSES_A_LANDING
        return merit

    def _landing_merit(self, layout: Layout, card: int, place: int) -> int:
        merit = _BUILDS_UPWARDS if place % KING < card % KING else 0
        if place % KING == 0 or layout.under[place - 1] == HOME:
            merit += _COVERS_NEXT_HOME
        for rival in self._setup.takes[place]:
            if rival != card and layout.facts & BIT[rival]:
                merit += _TAKES_A_RIVALS_PLACE
        return merit
