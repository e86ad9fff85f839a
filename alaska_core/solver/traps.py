"""What the search has learnt: placings of some cards that lose wherever the others lie."""

from .packed import Cards, Packing

_MOST_TRAPS = 100_000  # about 7 MB; forgetting one only costs the time to prove it again
_LATELY = 64  # look-ups


class Traps:
    """Each trap is filed under one fact that it needs and the last layout lacked.

    Layouts in turn differ by few facts, so a look-up need only open those few files.
    """

    def __init__(self, packing: Packing) -> None:
        self._packing = packing
        self._every_fact = packing.facts_about(packing.all_cards)
        self._files: list[list[int]] = [[] for _ in range(self._every_fact.bit_length() + 1)]
        self._unfiled: list[int] = []
        self._last_facts = 0
        self._lately = 0
        self._look_ups = 0
        self._count = 0

    def add(self, facts: int, cards: Cards) -> None:
        """Note that every layout in which `cards` lie as they do in `facts` is lost."""
        self._unfiled.append(facts & self._packing.facts_about(cards))
        self._count += 1
        if self._count > _MOST_TRAPS:
            for file in self._files:
                del file[::2]
            self._count = sum(map(len, self._files)) + len(self._unfiled)

    def holding(self, facts: int) -> Cards:
        """The cards of the smallest trap that a layout is in, or none."""
        files, suspects = self._files, self._unfiled
        gained = facts & ~self._last_facts
        while gained:
            index = gained.bit_length()
            gained ^= 1 << index - 1
            suspects += files[index]
            files[index].clear()
        self._look_ups += 1
        if self._look_ups % _LATELY == 0:
            self._lately = 0
        self._lately |= facts
        # A fact that has been absent for a while is likely to stay so, and its file to stay shut.
        absent, long_absent = self._every_fact ^ facts, self._every_fact ^ self._lately
        for trap in suspects:
            files[(trap & long_absent or trap & absent).bit_length()].append(trap)
        # File 0 now has the traps that lack nothing.
        self._unfiled, files[0], self._last_facts = files[0], [], facts
        held = self._unfiled
        return self._packing.cards_in(min(held, key=int.bit_count)) if held else 0
