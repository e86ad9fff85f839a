"""The three games, as data. They differ only in where a card may be put."""

from dataclasses import dataclass, replace
from functools import cached_property

from .cards import DECK, KING, Card, is_red, rank_of, suit_of
from .errors import ParseError, excerpt

COLUMNS = 7
ANY_CARD = "any-card"


@dataclass(frozen=True)
class Rules:
    game: str
    same_suit: bool  # otherwise the other colour
    rank_steps: tuple[int, ...]  # the rank of the card below, less that of the card put on it
    any_card: bool = False  # the house rule: not only a King may fill an empty column

    @cached_property
    def name(self) -> str:
        """Such as "alaska", or "alaska+any-card". A position's `variant` is this."""
        return f"{self.game}+{ANY_CARD}" if self.any_card else self.game

    @cached_property
    def fills_space(self) -> tuple[Card, ...]:
        """The cards that may be put in an empty column."""
        return tuple(card for card in DECK if self.any_card or rank_of(card) == KING)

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


_STANDARD = (
    Rules("alaska", same_suit=True, rank_steps=(1, -1)),
    Rules("russian", same_suit=True, rank_steps=(1,)),
    Rules("yukon", same_suit=False, rank_steps=(1,)),
)
GAMES = tuple(rules.game for rules in _STANDARD)
DEFAULT_GAME = GAMES[0]
# A variant is a game under its standard rules or under the house rule.
VARIANTS = {
    rules.name: rules for rules in (*_STANDARD, *(replace(r, any_card=True) for r in _STANDARD))
}


def rules_of(variant: str) -> Rules:
    rules = VARIANTS.get(str(variant).strip().lower())
    if rules is None:
        shown = excerpt(variant)
        message = f"unknown game {shown!r}: choose from {', '.join(GAMES)}"
        raise ParseError(message, "unknown-game", text=shown)
    return rules
