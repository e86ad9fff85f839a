"""Reads cards that are typed in words or letters: "ace of hearts", "7s 10h", "Rc" in French."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..cards import SUIT_SIGNS, SUITS, Card, card_of
from ..errors import ParseError, excerpt
from ..normalize import normalize

_MOST_CHARACTERS = 2000  # That is room for a whole deck in words.


class CardWords(NamedTuple):
    """What a language calls cards. Commas part the ranks or suits, and spaces their words."""

    ranks: str  # These run from Ace to King.
    suits: str  # These are clubs, diamonds, hearts and spades.
    fillers: str


ENGLISH = CardWords(
    "a ace, two, three, four, five, six, seven, eight, nine, t ten, j jack, q queen, k king",
    "c club clubs, d diamond diamonds, h heart hearts, s spade spades",
    "of the and",
)


def read_cards(text: str, language: CardWords = ENGLISH) -> list[Card]:
    """All of the text must be cards, in the given language or else in English."""
    if len(text) <= _MOST_CHARACTERS:
        for words in (language, ENGLISH):
            if cards := _read(normalize(text).lower(), words):
                return cards
    raise not_a_card(text)


def not_a_card(text: str) -> ParseError:
    shown = excerpt(text)
    return ParseError(f"{shown!r} is not a card such as 7S or TH", "bad-card", text=shown)


def _read(text: str, words: CardWords) -> list[Card]:
    ranks = {str(number): number for number in range(2, 11)} | _numbered(words.ranks, range(1, 14))
    suits = {sign: index % len(SUITS) for index, sign in enumerate(SUIT_SIGNS)}
    suits |= _numbered(words.suits, range(len(SUITS)))
    # A single letter before a rank is more likely the start of a misspelt word than a suit.
    leading = _any_of(word for word in suits if len(word) > 1 or word in SUIT_SIGNS)
    rank = _any_of(ranks)
    card = re.compile(rf" ?(?:{rank} ?{_any_of(suits)}|{leading} ?{rank})")
    parts = re.split(r"[\s,.!'\"\u2019-]+", text)
    rest = " ".join(part for part in parts if part and part not in words.fillers.split())
    cards = []
    while match := card.match(rest):
        cards.append(card_of(suits[match[2] or match[3]], ranks[match[1] or match[4]]))
        rest = rest[match.end() :]
    return [] if rest else cards


def _numbered(groups: str, numbers: range) -> dict[str, int]:
    pairs = zip(groups.split(","), numbers, strict=False)
    return {word: number for group, number in pairs for word in group.split()}


def _any_of(words: Iterable[str]) -> str:
    """The longest comes first, so that "ace" is never read as "a" and "c"."""
    return f"({'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"
