"""What the search has learnt: placings of a few cards that lose wherever the others lie."""

from collections import defaultdict, deque
from functools import partial

from .packed import ALL_CARDS, Cards, cards_in, facts_about

# Forgetting a trap only costs the time to prove it again. This bounds memory and look-ups alike.
_KEPT_FOR_EACH_FACT = 1000


class Traps:
    def __init__(self) -> None:
        self._by_fact: defaultdict[int, deque[int]] = defaultdict(
            partial(deque, maxlen=_KEPT_FOR_EACH_FACT)
        )

    def add(self, facts: int, cards: Cards) -> None:
        """Note that every layout in which `cards` lie as they do in `facts` is lost."""
        trap = facts & facts_about(cards)
        reachable = trap & ~ALL_CARDS  # no move takes a card back to where it started
        while reachable:
            fact = reachable & -reachable
            reachable ^= fact
            self._by_fact[fact].appendleft(trap)

    def sprung(self, facts: int, new_fact: int) -> Cards:
        """The cards of a trap that the last move completed, or none."""
        absent = ~facts
        for trap in self._by_fact.get(new_fact, ()):
            if not trap & absent:
                return cards_in(trap)
        return 0
