"""Deal numbers and their layouts, which are PySolFC's and must never change."""

import random
import re
from collections.abc import Callable
from typing import NamedTuple

from .cards import ACE, KING, SUITS, card_of
from .errors import ParseError, excerpt
from .normalize import normalize, strip_punctuation
from .position import Position
from .rules import COLUMNS, rules_of

MAX_DIGITS = 20
MAX_NUMBER: int = 10**MAX_DIGITS - 1
_MS_BELOW = 32_000  # smaller numbers always use Microsoft's generator
_MAX_MS_NUMBER = 2**31 - 1
_MAX_TEXT = 200

# The label is atomic: tried again in every way to split it, it takes exponential time.
_NUMBER = (
    r"(?>(?:deal|game|seed|number|n[or]\.?|n[\xb0\xba]|[\u2116#:= ])*)(?P<ms>ms ?)?"
    r"(?P<sign>[-+]?)(?P<digits>[.,]?\d[\d ,.'\u2019_]*)"
)
# Thousands, or lakhs and crores, with one kind of separator throughout.
_GROUPED = r"\d+|(?!0)\d{1,3}([ ,.'\u2019_])(?:(?:\d{3}\1)*|(?:\d\d,)+)\d{3}"


class Deal(NamedTuple):
    number: int
    microsoft: bool

    @classmethod
    def parse(cls, value: int | str) -> "Deal":
        """Read a deal number as people type or paste it."""
        if isinstance(value, str):
            number, microsoft = _read_number(value)
        elif isinstance(value, int) and not isinstance(value, bool):
            number, microsoft = value, False
        else:
            raise _not_a_number(value)
        if number < 1:
            raise ParseError("deal numbers start at 1", "deal-too-small")
        if number > MAX_NUMBER:
            raise _too_long()
        if microsoft and number > _MAX_MS_NUMBER:
            message = f"'ms' deal numbers end at {_MAX_MS_NUMBER}"
            raise ParseError(message, "deal-ms-too-large", most=_MAX_MS_NUMBER)
        return cls(number, microsoft or number < _MS_BELOW)

    def __str__(self) -> str:
        prefix = "ms" if self.microsoft and self.number >= _MS_BELOW else ""
        return f"{prefix}{self.number}"

    def position(self, variant: str, *, face_up: bool = False) -> Position:
        deck = self._shuffled_deck()
        columns = [bytearray() for _ in range(COLUMNS)]
        # The first column of each row: six rows face down, then five face up.
        for first in (1, 2, 3, 4, 5, 6, 1, 1, 1, 1, 0):
            for column in columns[first:]:
                column.append(deck.pop())
        hidden = (0,) * COLUMNS if face_up else tuple(range(COLUMNS))
        return Position(rules_of(variant).name, tuple(map(bytes, columns)), hidden)

    def _shuffled_deck(self) -> list[int]:
        ranks = range(ACE, KING + 1)
        if self.microsoft:
            deck = [card_of(suit, rank) for rank in ranks for suit in range(len(SUITS))]
            pick = _microsoft_picker(self.number)
        else:
            deck = [card_of(SUITS.index(suit), rank) for suit in "CSHD" for rank in ranks]
            pick = _mersenne_picker(self.number)
        for index in range(len(deck) - 1, 0, -1):
            other = pick(index + 1)
            deck[index], deck[other] = deck[other], deck[index]
        return deck


def deal(variant: str, number: int | str) -> Position:
    return Deal.parse(number).position(variant)


def _microsoft_picker(state: int) -> Callable[[int], int]:
    def pick(below: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) & 0xFFFFFFFF
        return ((state >> 16) & 0x7FFF) % below

    return pick


def _mersenne_picker(seed: int) -> Callable[[int], int]:
    # Of all its methods, Python promises only that random() repeats in every version.
    generator = random.Random(seed)
    return lambda below: int(generator.random() * below)


def _read_number(text: str) -> tuple[int, bool]:
    if len(text) > _MAX_TEXT:
        raise _too_long() if text.strip().isdecimal() else _not_a_number(text)
    if text.isdecimal():  # as in a save, which then needs no pattern compiled
        return int(text), False
    tidy = " ".join(normalize(text).lower().split())
    if not tidy:
        raise ParseError("no deal number was given", "deal-empty")
    match = re.fullmatch(_NUMBER, strip_punctuation(tidy, first="-.,"))
    if match is None:
        raise _not_a_number(text)
    digits, shown = match["digits"], excerpt(text)
    if not re.fullmatch(_GROUPED, digits):
        if re.fullmatch(r"\d*[.,]\d+", digits):
            raise ParseError(f"{shown!r} is not a whole number", "deal-not-whole", text=shown)
        message = f"the digits of {shown!r} are not grouped in threes"
        raise ParseError(message, "deal-bad-groups", text=shown)
    number = int(re.sub(r"\D", "", digits))
    return (number if match["sign"] in ("", "+") else -number), bool(match["ms"])


def _not_a_number(value: object) -> ParseError:
    shown = excerpt(value)
    return ParseError(f"{shown!r} is not a deal number such as 617", "deal-not-number", text=shown)


def _too_long() -> ParseError:
    message = f"a deal number has at most {MAX_DIGITS} digits"
    return ParseError(message, "deal-too-large", most=MAX_DIGITS)
