"""A table as people write it down: the one reader for the page, `View.parse` and the commands."""

import re
from collections import Counter
from dataclasses import dataclass, field

from .cards import DECK, KING, NAMES, SUIT_SIGNS, SUITS, Card, card_of, parse_card, rank_of, suit_of
from .errors import ParseError
from .normalize import normalize
from .position import Position, bad_position, check_each_once
from .rules import COLUMNS

Column = tuple[Card | None, ...]

_HOME = re.compile(r"(?:home|foundations?|founds)\s*:?|[|;]", re.IGNORECASE)
_SUIT_FIRST = re.compile(rf"([cdhs{SUIT_SIGNS}])-(10|[02-9atjqk])", re.IGNORECASE)
_NAME = re.compile(r"\?\??|<[^<>]{2,3}>|10.|..?")
_UNKNOWN = ("?", "??", "xx")
_MOST_LISTED = 6  # missing cards that a message names


@dataclass(frozen=True)
class Layout:
    """The cards of a table, as far as they are known. Until `check` says so, it may not add up."""

    columns: tuple[Column, ...]  # Each starts with its deepest card. None is an unnamed card.
    hidden: tuple[int, ...]
    foundations: tuple[int, ...]
    # The text left out the cards that are home, as the text of a position may.
    implied: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, position: Position) -> "Layout":
        return cls(tuple(map(tuple, position.columns)), position.hidden, position.foundations)

    @classmethod
    def read(cls, text: str) -> "Layout":
        """Read any notation in docs/python-api.md. Only a text that shows no table is refused."""
        table, home = _without_home(normalize(text))
        piles = [_names(part) for part in _split(table)]
        capitals = any(name.isupper() for pile in piles for name in pile if _is_plain(name))
        read = (_column(pile, number, capitals) for number, pile in enumerate(piles, 1))
        columns, hidden = zip(*read, strict=True)
        cards = [card for column in columns for card in column]
        if home is not None or None in cards or len(set(cards)) < len(cards):
            return cls(columns, hidden, _foundations(home or ""))
        lowest = [KING + 1] * len(SUITS)
        for card in cards:
            lowest[suit_of(card)] = min(lowest[suit_of(card)], rank_of(card))
        foundations = tuple(rank - 1 for rank in lowest)
        return cls(columns, hidden, foundations, implied=any(foundations))

    def __str__(self) -> str:
        """A face-down card that is known is in lower case, and one that is not is `??`."""
        return " home ".join(filter(None, (self.columns_text(), " ".join(self.tops))))

    def columns_text(self) -> str:
        return "/".join(
            "".join("??" if card is None else NAMES[card].lower() for card in column[:hidden])
            + "".join(NAMES[card] for card in column[hidden:] if card is not None)
            for column, hidden in zip(self.columns, self.hidden, strict=True)
        )

    def for_link(self) -> str:
        """The text with no question mark or space, at which a link would end."""
        return str(self).replace("?", "x").replace(" ", "")

    @property
    def tops(self) -> list[str]:
        return [NAMES[card_of(suit, rank)] for suit, rank in enumerate(self.foundations) if rank]

    @property
    def count(self) -> int:
        return sum(map(len, self.columns)) + sum(self.foundations)

    @property
    def named(self) -> list[Card]:
        """The cards in the columns that have a name, face up or not."""
        return [card for column in self.columns for card in column if card is not None]

    @property
    def left(self) -> list[Card]:
        """The cards that are neither named nor home."""
        named = set(self.named)
        return [card for card in DECK if card not in named and not self.is_home(card)]

    @property
    def missing(self) -> list[Card]:
        """The few cards that it lacks. An unnamed card could be any, and then none is certain."""
        all_named = len(self.named) == sum(map(len, self.columns))
        return self.left if all_named and len(self.left) <= _MOST_LISTED else []

    @property
    def twice(self) -> list[Card]:
        """The cards that lie in two places, of which one may be a foundation."""
        counts = Counter(self.named)
        return [card for card, count in counts.items() if count + self.is_home(card) > 1]

    @property
    def bare_column(self) -> int | None:
        """The number of the first column that ends with a face-down card."""
        ends = enumerate(zip(map(len, self.columns), self.hidden, strict=True), 1)
        return next((number for number, (length, hidden) in ends if 0 < hidden == length), None)

    @property
    def complete(self) -> bool:
        return self.count == len(DECK) and not self.twice and not self.bare_column

    def is_home(self, card: Card) -> bool:
        return rank_of(card) <= self.foundations[suit_of(card)]

    def check(self) -> None:
        """Refuse a table that one deck cannot give, and name the slip."""
        check_each_once(bytes([*self.named, *map(parse_card, self.tops)]))
        for card in self.twice:
            top, lower = NAMES[card_of(suit_of(card), self.foundations[suit_of(card)])], NAMES[card]
            why = f"{top} cannot be home before {lower}"
            raise bad_position(why, "view-home-too-soon", card=top, other=lower)
        if column := self.bare_column:
            why = f"column {column} ends with a face-down card, which would have been turned up"
            raise bad_position(why, "view-down-exposed", column=column)
        if self.count != len(DECK):
            raise self._wrong_count()

    def _wrong_count(self) -> ParseError:
        count, down, home = self.count, sum(self.hidden), sum(self.foundations)
        up = count - down - home
        why = f"it has {count} cards, not 52: {up} face up, {down} face down and {home} home"
        if self.missing:
            why += f". Missing: {' '.join(NAMES[card] for card in self.missing)}"
        elif count < len(DECK) and not home:
            why += (
                ". Write ?? for each face-down card, and end with the top card of each "
                "foundation, as in 'home 2C AS'"
            )
        return bad_position(why, "view-count", count=count, up=up, down=down, home=home)


def read_column(text: str) -> tuple[Column, int]:
    """The cards of one column, and how many of them are face down."""
    names = _names(normalize(text))
    return _column(names, 1, any(name.isupper() for name in names if _is_plain(name)))


def _without_home(text: str) -> tuple[str, str | None]:
    """The foundations are on a first line of their own, or else they end the text."""
    if not (word := _HOME.search(text)):
        return text, None
    before, after = text[: word.start()], text[word.end() :]
    if before.strip():
        return before.rstrip(" \t"), after
    home, _, table = after.partition("\n")
    return table, home


def _split(table: str) -> list[str]:
    """Among lines, a blank one is an empty column only where seven cannot be had without it."""
    if "/" in table:
        readings = [table.split("/")]
    else:
        lines = table.splitlines()
        readings = [lines, table.strip().splitlines(), [line for line in lines if line.strip()]]
    for parts in reversed(readings):
        if len(parts) == COLUMNS:
            return parts
    number = len(readings[-1])
    why = f"it needs {COLUMNS} columns, joined by '/' or one on each line, not {number}"
    raise bad_position(why, "position-columns", number=number)


def _names(column: str) -> list[str]:
    """A column may start with a colon, as Freecell Solver writes it, and an empty one be a dash."""
    words = column.strip().removeprefix(":").replace(",", " ").split()
    if words == ["-"]:
        return []
    return _NAME.findall("".join("??" if word == "?" else word for word in words))


def _is_plain(name: str) -> bool:
    return name.lower() not in _UNKNOWN and not name.startswith("<")


def _column(names: list[str], number: int, capitals: bool) -> tuple[Column, int]:
    """Lower case means face down only in a table that also has cards in capitals."""
    cards: list[Card | None] = []
    hidden = 0
    for name in names:
        cards.append(None if name.lower() in _UNKNOWN else parse_card(name.strip("<>") or name))
        if not _is_plain(name) or (capitals and name.islower()):
            if hidden < len(cards) - 1:
                why = f"in column {number}, a face-down card lies on a face-up one"
                raise bad_position(why, "view-down-on-up", column=number)
            hidden += 1
        elif capitals and name != name.upper():
            why = f"{name} mixes upper case (face up) and lower (face down)"
            raise bad_position(why, "position-mixed-case", text=name)
    return tuple(cards), hidden


def _foundations(text: str) -> tuple[int, ...]:
    """Read `2C AS` or `C-2 S-A H-0`. A suit that is left out has no card home."""
    text = _SUIT_FIRST.sub(lambda top: "" if top[2] == "0" else top[2] + top[1], text)
    tops = bytes(map(parse_card, _names(text)))
    check_each_once(tops)
    foundations = [0] * len(SUITS)
    for top in sorted(tops):
        foundations[suit_of(top)] = rank_of(top)
    return tuple(foundations)
