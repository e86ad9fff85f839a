"""The games, as data. Nothing else says what goes on what, or what fills a space."""

from dataclasses import dataclass, replace
from functools import cached_property

from .cards import DECK, KING, Card, is_red, rank_of, suit_of
from .errors import ParseError, excerpt
from .normalize import normalize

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
# A game that has rules can be dealt, played and solved.
GAMES_WITH_RULES = tuple(rules.game for rules in _STANDARD)
# These also have listed deals, lessons and trained weights, and so the page offers them.
GAMES = ("alaska", "russian", "yukon")
DEFAULT_GAME = GAMES[0]
# A variant is a game under its standard rules or under the house rule.
VARIANTS = {
    rules.name: rules for rules in (*_STANDARD, *(replace(r, any_card=True) for r in _STANDARD))
}


def rules_of(variant: str) -> Rules:
    """Read "alaska", "alaska+any-card", or as people type that: "Alaska (any card)"."""
    text = normalize(str(variant)).strip().lower()
    if text in VARIANTS:
        return VARIANTS[text]
    game = next(filter(text.startswith, GAMES_WITH_RULES), "")
    rule = text.removeprefix(game).strip()
    if game and (rule.startswith("+") or _is_any_card(rule)):
        return with_rule(game, rule.removeprefix("+"))
    shown = excerpt(variant)
    message = f"unknown game {shown!r}: choose from {', '.join(GAMES_WITH_RULES)}"
    raise ParseError(message, "unknown-game", text=shown)


def offered_game(variant: str) -> str:
    """The game of a variant, such as "alaska". One that has nothing but its rules is refused."""
    game = rules_of(variant).game
    if game not in GAMES:
        message = f"{game} has only its rules, and no listed deals, lessons or trained player"
        raise ParseError(message, "unknown-game", text=game)
    return game


def with_rule(game: str, rule: str) -> Rules:
    if not _is_any_card(rule):
        shown = excerpt(rule)
        message = f"unknown rule {shown!r}: the only house rule is {ANY_CARD}"
        raise ParseError(message, "unknown-rule", text=shown)
    return VARIANTS[f"{game}+{ANY_CARD}"]


def _is_any_card(text: str) -> bool:
    return "".join(filter(str.isalnum, text.lower())) == "anycard"
