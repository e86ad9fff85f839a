"""The three games, as data. They differ only in what a card may be put on."""

from dataclasses import dataclass
from functools import cached_property

from .cards import DECK, Card, is_red, rank_of, suit_of
from .errors import ParseError, excerpt

COLUMNS = 7


@dataclass(frozen=True)
class Rules:
    name: str
    same_suit: bool  # otherwise the other colour
    rank_steps: tuple[int, ...]  # the rank of the card below, less that of the card put on it

    def suits_match(self, card: Card, below: Card) -> bool:
        if self.same_suit:
            return suit_of(card) == suit_of(below)
        return is_red(card) != is_red(below)

    def fits(self, card: Card, below: Card) -> bool:
        return self.suits_match(card, below) and rank_of(below) - rank_of(card) in self.rank_steps

    @cached_property
    def goes_on(self) -> tuple[tuple[Card, ...], ...]:
        """For each card, the cards that it may be put on."""
        return tuple(tuple(below for below in DECK if self.fits(card, below)) for card in DECK)

    @cached_property
    def takes(self) -> tuple[tuple[Card, ...], ...]:
        """For each card, the cards that may be put on it."""
        return tuple(tuple(card for card in DECK if below in self.goes_on[card]) for below in DECK)


VARIANTS = {
    rules.name: rules
    for rules in (
        Rules("alaska", same_suit=True, rank_steps=(1, -1)),
        Rules("russian", same_suit=True, rank_steps=(1,)),
        Rules("yukon", same_suit=False, rank_steps=(1,)),
    )
}
DEFAULT_VARIANT = "alaska"


def rules_of(variant: str) -> Rules:
    rules = VARIANTS.get(str(variant).strip().lower())
    if rules is None:
        shown = excerpt(variant)
        message = f"unknown game {shown!r}: choose from {', '.join(VARIANTS)}"
        raise ParseError(message, "unknown-game", text=shown)
    return rules
