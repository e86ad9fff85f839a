"""Cards are the integers 0 to 51: thirteen clubs, Ace first, then diamonds, hearts, spades."""

from typing import TypeAlias

from .errors import ParseError, excerpt

Card: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = "♣♦♥♠♧♢♡♤"
ACE = 1
KING = 13
DECK = range(52)
NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)

_BY_NAME = {name: card for card, name in enumerate(NAMES)}
_SUIT_LETTERS = str.maketrans(SUIT_SIGNS, SUITS * 2)


def card_of(suit: int, rank: int) -> Card:
    return suit * 13 + rank - 1


def name_of(card: Card) -> str:
    return NAMES[card]


def rank_of(card: Card) -> int:
    return card % 13 + 1


def suit_of(card: Card) -> int:
    return card // 13


def is_red(card: Card) -> bool:
    return SUITS[suit_of(card)] in "DH"


def parse_card(text: str) -> Card:
    """Read `7S`, `7s`, `7♠` or `10s`."""
    name = text.translate(_SUIT_LETTERS)
    card = _BY_NAME.get(name.upper().replace("10", "T")) if name.isascii() else None
    if card is None:
        shown = excerpt(text)
        raise ParseError(f"{shown!r} is not a card such as 7S or TH", "bad-card", text=shown)
    return card
