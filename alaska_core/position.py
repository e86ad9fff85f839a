"""An immutable position, and the one place that says which moves are legal."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from .cards import DECK, KING, NAMES, SUITS, Card, card_of, parse_card, rank_of, suit_of
from .errors import IllegalMoveError, ParseError, check_type
from .moves import FOUNDATION, Move
from .normalize import normalize
from .rules import COLUMNS, VARIANTS, Rules, rules_of

_REFUSALS = {
    "card-home": "{card} is already on its foundation",
    "card-hidden": "{card} is face down",
    "card-covered": "only an exposed card goes to a foundation",
    "foundation-needs": "that foundation needs {other} next",
    "same-column": "{card} is already in that column",
    "needs-king": "only a King goes in an empty column",
    "needs-same-suit": "{card} and {other} are of different suits",
    "needs-other-colour": "{card} and {other} are of the same colour",
    "needs-next-rank": "{other} is not one rank above or below {card}",
    "needs-higher-rank": "{other} is not one rank above {card}",
}


@dataclass(frozen=True, repr=False)
class Position:
    variant: str
    columns: tuple[bytes, ...]  # one byte a card, deepest first
    hidden: tuple[int, ...]  # how many cards of each column are face down

    @classmethod
    def parse(cls, variant: str, text: str) -> "Position":
        """Read seven columns joined by `/`, deepest card first, face-down cards in lower case."""
        check_type(text, str, "Position.parse takes text")
        name = rules_of(variant).name
        columns, hidden = zip(*map(_parse_column, split_columns(text)), strict=True)
        _check_deck(b"".join(columns))
        return cls(name, columns, hidden)

    def __str__(self) -> str:
        return "/".join(
            "".join(NAMES[card].lower() for card in column[:hidden])
            + "".join(NAMES[card] for card in column[hidden:])
            for column, hidden in zip(self.columns, self.hidden, strict=True)
        )

    def __repr__(self) -> str:
        return f"Position.parse({self.variant!r}, {str(self)!r})"

    def _repr_svg_(self) -> str:
        from .drawing import draw  # only a notebook asks

        return draw(self.variant.capitalize(), self.columns, self.hidden, self.foundations)

    @property
    def rules(self) -> Rules:
        return VARIANTS[self.variant]

    @property
    def won(self) -> bool:
        return not any(self.columns)

    @cached_property
    def foundations(self) -> tuple[int, ...]:
        """For each suit, how many of its cards are home."""
        home = [KING] * len(SUITS)
        for card in b"".join(self.columns):
            home[suit_of(card)] -= 1
        return tuple(home)

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, in a fixed order: by card, then by target."""
        candidates = []
        for target, column in enumerate(self.columns):
            if column:
                candidates.append(Move(column[-1], FOUNDATION))
            takes = self.rules.takes[column[-1]] if column else self.rules.fills_space
            candidates.extend(Move(card, target) for card in takes)
        return tuple(sorted(move for move in candidates if self._refusal(move) is None))

    def locate(self, card: Card) -> tuple[int, int] | None:
        """The column of a card and its depth there, or None when it is home."""
        for index, column in enumerate(self.columns):
            if (depth := column.find(card)) >= 0:
                return index, depth
        return None

    def allows(self, move: Move) -> bool:
        return move.exists and self._refusal(move) is None

    def after(self, move: Move | str) -> "Position":
        """The position that a move leads to, with any card that it exposes turned up."""
        move = _checked(move)
        if refusal := self._refusal(move):
            code, other = refusal
            names = {"card": NAMES[move.card], "other": NAMES[other]}
            why = _REFUSALS[code].format_map(names)
            raise IllegalMoveError(f"{move} is illegal: {why}", code, move=str(move), **names)
        place = self.locate(move.card)
        assert place is not None
        source, depth = place
        columns, hidden = list(self.columns), self.hidden
        if move.target != FOUNDATION:
            columns[move.target] += columns[source][depth:]
        columns[source] = columns[source][:depth]
        if 0 < depth == hidden[source]:
            hidden = (*hidden[:source], depth - 1, *hidden[source + 1 :])
        return Position(self.variant, tuple(columns), hidden)

    def after_all(self, moves: Iterable[Move]) -> "Position":
        position = self
        for move in moves:
            position = position.after(move)
        return position

    def _refusal(self, move: Move) -> tuple[str, Card] | None:
        """Why a move is illegal, and the card that stands in its way; None for a legal move."""
        card, target = move
        place = self.locate(card)
        if place is None:
            return "card-home", card
        source, depth = place
        if depth < self.hidden[source]:
            return "card-hidden", card
        if target == FOUNDATION:
            if card != self.columns[source][-1]:
                return "card-covered", self.columns[source][-1]
            wanted = card_of(suit_of(card), self.foundations[suit_of(card)] + 1)
            return None if card == wanted else ("foundation-needs", wanted)
        if target == source:
            return "same-column", card
        if not self.columns[target]:
            return None if card in self.rules.fills_space else ("needs-king", card)
        below, rules = self.columns[target][-1], self.rules
        if below in rules.goes_on[card]:
            return None
        if not rules.suits_match(card, below):
            return "needs-same-suit" if rules.same_suit else "needs-other-colour", below
        return "needs-next-rank" if len(rules.rank_steps) > 1 else "needs-higher-rank", below


def _checked(move: Move | str) -> Move:
    if isinstance(move, str):
        return Move.parse(move)
    if not isinstance(move, Move):
        raise TypeError(f"a move is a Move or text such as '7S-4', not {type(move).__name__}")
    if not move.exists:
        why = f"cards run from 0 to {DECK[-1]}, and targets from 0 to {FOUNDATION}"
        raise IllegalMoveError(f"{move!r} is illegal: {why}", "bad-move", text=repr(move))
    return move


def split_columns(text: str) -> list[list[str]]:
    """The names of the cards in each column of a position or a view."""
    parts = normalize(text).split("/")
    if len(parts) != COLUMNS:
        why = f"it needs {COLUMNS} columns joined by '/', not {len(parts)}"
        raise bad_position(why, "position-columns", number=len(parts))
    return list(map(card_names, parts))


def card_names(text: str) -> list[str]:
    return re.findall("10.|..?", "".join(normalize(text).replace(",", " ").split()))


def bad_position(why: str, code: str, **details: str | int) -> ParseError:
    return ParseError(f"bad position: {why}", code, **details)


def check_each_once(cards: bytes) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            name = NAMES[card]
            raise bad_position(f"{name} appears twice", "position-card-twice", card=name)
        seen.add(card)


def _parse_column(names: list[str]) -> tuple[bytes, int]:
    cards = bytes(map(parse_card, names))
    hidden = 0
    for depth, name in enumerate(names):
        card = NAMES[cards[depth]]
        if name.islower():
            if depth > hidden:
                why = f"face-down {name} lies on a face-up card"
                raise bad_position(why, "position-down-on-up", card=card)
            if depth == len(names) - 1:
                why = f"{name} is exposed, so it cannot be face down"
                raise bad_position(why, "position-down-exposed", card=card)
            hidden += 1
        elif name != name.upper():
            why = f"{name} mixes upper case (face up) and lower (face down)"
            raise bad_position(why, "position-mixed-case", text=name)
    return cards, hidden


def _check_deck(cards: bytes) -> None:
    check_each_once(cards)
    for card in cards:
        if rank_of(card) < KING and card + 1 not in cards:
            missing, lower = NAMES[card + 1], NAMES[card]
            why = f"{missing} is missing, and cannot be home before {lower}"
            raise bad_position(why, "position-card-missing", card=missing, other=lower)
