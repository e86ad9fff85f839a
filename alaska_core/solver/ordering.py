"""Which move to try first. This affects how soon the search ends, never its verdict."""

import random

from ..cards import DECK
from .packed import BIT, HOME, Layout, Step, Table


class Ordering:
    def __init__(self, table: Table, attempt: int) -> None:
        self._table = table
        # Of all its methods, Python promises only that random() repeats in every version.
        generator = random.Random(attempt)
        self._whim = [int(generator.random() * 20) if attempt else 0 for _ in DECK]

    def merit(self, layout: Layout, step: Step) -> int:
        card, place = step
        table, first = self._table, layout.facts & BIT[card]
        merit = self._whim[card]
        if place == HOME:
            if all(layout.under[taker] == HOME for taker in table.takes[card]):
                return 1000
            if not first:
                merit -= 20
        elif not first:
            return -100
        if first and table.face_down_under[card]:
            merit += 10
        return merit
