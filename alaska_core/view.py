"""What a player can see of a position."""

import random
import re
import zlib
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from .cards import DECK, KING, NAMES, SUITS, Card, card_of, parse_card, rank_of, suit_of
from .errors import check_type
from .moves import FOUNDATION, Move
from .normalize import normalize
from .position import Position, bad_position, card_names, check_each_once, split_columns
from .rules import VARIANTS, rules_of

FACE_DOWN = "??"


class View(NamedTuple):
    variant: str
    columns: tuple[bytes, ...]  # the face-up cards only
    hidden: tuple[int, ...]
    foundations: tuple[int, ...]
    turning: int | None = None  # a column whose next card is about to be turned, and is not known

    @classmethod
    def of(cls, position: Position) -> "View":
        check_type(position, Position, "View.of takes a Position, such as game.position")
        piles = zip(position.columns, position.hidden, strict=True)
        face_up = tuple(column[hidden:] for column, hidden in piles)
        return cls(position.variant, face_up, position.hidden, position.foundations)

    @classmethod
    def parse(cls, variant: str, text: str) -> "View":
        """Read a position with `??`, a lone `?` or `xx` for each face-down card, in any case.

        If any cards are home, it ends with the top card of each foundation: `home 2C AS`.
        """
        check_type(text, str, "View.parse takes text")
        table, *home = re.split("(?i)home:?|[|;]", normalize(text), maxsplit=1)
        piles = split_columns(re.sub(r"(?i)\?\??|xx", FACE_DOWN, table))
        names = [name for pile in piles for name in pile]
        if FACE_DOWN not in names and any(map(str.islower, names)) and any(map(str.isupper, names)):
            view = cls.of(Position.parse(variant, table))
        else:
            hidden = tuple(pile.count(FACE_DOWN) for pile in piles)
            columns = tuple(map(_face_up, piles, range(1, len(piles) + 1)))
            view = cls(rules_of(variant).name, columns, hidden, foundations=())
        tops = bytes(map(parse_card, card_names("".join(home))))
        check_each_once(b"".join(view.columns) + tops)
        if home:
            return _with_home(view, tops)
        return view if view.foundations else _without_home(view, text)

    def __str__(self) -> str:
        """With every card face up, it is the text of the position."""
        return _table_text(self) + (_home_text(self) if any(self.hidden) else "")

    def for_link(self) -> str:
        """The text with no question mark or space, at which a link would end."""
        return (_table_text(self) + _home_text(self)).replace("?", "x").replace(" ", "")

    def __repr__(self) -> str:
        return f"View.parse({self.variant!r}, {str(self)!r})"

    def _repr_svg_(self) -> str:
        return self.drawn(self.variant.capitalize())

    def drawn(self, title: str) -> str:
        from .drawing import draw  # only a notebook asks

        piles = zip(self.columns, self.hidden, strict=True)
        columns = [[*[None] * hidden, *column] for column, hidden in piles]
        return draw(title, columns, self.hidden, self.foundations)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """No face-down card makes a move legal or illegal, so any guess at them will do."""
        return self.with_face_down(self.unseen()).legal_moves

    def is_home(self, card: Card) -> bool:
        return rank_of(card) <= self.foundations[suit_of(card)]

    def unseen(self) -> list[Card]:
        """The cards that must be face down somewhere, in the order of the deck."""
        face_up = b"".join(self.columns)
        return [card for card in DECK if card not in face_up and not self.is_home(card)]

    def key(self) -> Hashable:
        """Equal for views that a search should count as one.

        Under the house rule the same piles soon come round again in other columns.
        """
        if VARIANTS[self.variant].any_card:
            return frozenset(zip(self.columns, self.hidden, strict=True))
        return self

    def seed(self) -> int:
        return zlib.crc32(b"/".join((*self.columns, bytes(self.hidden))))

    def imagine(self, rng: random.Random) -> Position:
        """One of the positions that look like this, each as likely as any other."""
        # Of all its methods, Python promises only that random() repeats in every version.
        return self.with_face_down(sorted(self.unseen(), key=lambda _: rng.random()))

    def with_face_down(self, cards: Iterable[Card]) -> Position:
        """The position with these cards face down, the last of them deepest in the first column."""
        unseen = list(cards)
        columns = tuple(
            bytes(unseen.pop() for _ in range(hidden)) + column
            for column, hidden in zip(self.columns, self.hidden, strict=True)
        )
        hidden = tuple(count - (index == self.turning) for index, count in enumerate(self.hidden))
        return Position(self.variant, columns, hidden)

    def turned(self, card: Card) -> "View":
        """The view once the card that is being turned proves to be `card`."""
        assert self.turning is not None
        columns, hidden = list(self.columns), list(self.hidden)
        columns[self.turning] = bytes([card])
        hidden[self.turning] -= 1
        return View(self.variant, tuple(columns), tuple(hidden), self.foundations)

    def steps(self, *, home_first: bool = True) -> list[tuple[Move, "View"]]:
        """The moves worth trying, each with the view that it leads to.

        That is every legal move, except that cards go only to the first empty column and never
        from the bottom of another: empty columns are all alike, so no way is lost or made longer.
        With `home_first`, a card that can take no other goes home before anything else is tried.
        """
        rules, columns = VARIANTS[self.variant], self.columns
        moves = []
        for source, column in enumerate(columns):
            if column and rank_of(card := column[-1]) == self.foundations[suit_of(card)] + 1:
                step = self._step(source, len(column) - 1, FOUNDATION)
                if home_first and all(map(self.is_home, rules.takes[card])):
                    return [step]
                moves.append(step)
        owners = {card: source for source, column in enumerate(columns) for card in column}
        for target, column in enumerate(columns):
            if not column and target != columns.index(b""):
                continue
            for card in rules.takes[column[-1]] if column else rules.fills_space:
                source = owners.get(card, target)
                if source != target:
                    depth = columns[source].index(card)
                    if column or depth or self.hidden[source]:
                        moves.append(self._step(source, depth, target))
        return moves

    def after(self, move: Move) -> "View | None":
        """None if the move is illegal. A card that is still to be turned takes nothing."""
        (card, target), rules = move, VARIANTS[self.variant]
        source = next((at for at, column in enumerate(self.columns) if card in column), target)
        if source == target:
            return None
        if target == FOUNDATION:
            is_next = rank_of(card) == self.foundations[suit_of(card)] + 1
            legal = is_next and self.columns[source][-1] == card
        elif column := self.columns[target]:
            legal = card in rules.takes[column[-1]]
        else:
            legal = card in rules.fills_space and not self.hidden[target]
        return self._step(source, self.columns[source].index(card), target)[1] if legal else None

    def _step(self, source: int, depth: int, target: int) -> tuple[Move, "View"]:
        variant, before, hidden, foundations, _ = self
        columns = list(before)
        columns[source], group = before[source][:depth], before[source][depth:]
        if target == FOUNDATION:
            suit = suit_of(group[0])
            foundations = (*foundations[:suit], foundations[suit] + 1, *foundations[suit + 1 :])
        else:
            columns[target] += group
        turning = source if hidden[source] and not depth else None
        return Move(group[0], target), View(variant, tuple(columns), hidden, foundations, turning)


def _table_text(view: View) -> str:
    return "/".join(
        FACE_DOWN * hidden + "".join(NAMES[card] for card in column)
        for column, hidden in zip(view.columns, view.hidden, strict=True)
    )


def _home_text(view: View) -> str:
    tops = [NAMES[card_of(suit, rank)] for suit, rank in enumerate(view.foundations) if rank]
    return f" home {' '.join(tops)}" if tops else ""


def _face_up(names: list[str], column: int) -> bytes:
    hidden = names.count(FACE_DOWN)
    if FACE_DOWN in names[hidden:]:
        why = f"in column {column}, a face-down card lies on a face-up one"
        raise bad_position(why, "view-down-on-up", column=column)
    if 0 < hidden == len(names):
        why = f"column {column} ends with a face-down card, which would have been turned up"
        raise bad_position(why, "view-down-exposed", column=column)
    return bytes(map(parse_card, names[hidden:]))


def _with_home(view: View, tops: bytes) -> View:
    """A suit that `tops` leaves out has no card home."""
    most, foundations = _most_home(view.columns), [0] * len(SUITS)
    for top in sorted(tops):
        suit = suit_of(top)
        if rank_of(top) > most[suit]:
            card, lower = NAMES[top], NAMES[card_of(suit, most[suit] + 1)]
            why = f"{card} cannot be home before {lower}"
            raise bad_position(why, "view-home-too-soon", card=card, other=lower)
        foundations[suit] = rank_of(top)
    up, down, home = sum(map(len, view.columns)), sum(view.hidden), sum(foundations)
    if (count := up + down + home) != len(DECK):
        why = f"it has {count} cards, not 52: {up} face up, {down} face down and {home} home"
        raise bad_position(why, "view-count", count=count, up=up, down=down, home=home)
    return view._replace(foundations=tuple(foundations))


def _without_home(view: View, text: str) -> View:
    """The cards that a table lacks are home only where a forgotten `??` cannot explain it.

    That is so when no card is face down. Version 0.1.0 also wrote views without `home`
    where the cards could be home in only one way, so a text in just its spelling is trusted too.
    """
    count = sum(map(len, view.columns)) + sum(view.hidden)
    lacking, most = len(DECK) - count, _most_home(view.columns)
    if lacking <= 0:
        return _with_home(view, b"")
    only_way = lacking == sum(most) or lacking < max(most) == sum(most)
    if only_way and (not any(view.hidden) or text.strip() == _table_text(view)):
        return view._replace(foundations=tuple(min(rank, lacking) for rank in most))
    why = (
        f"it has {count} cards, not 52. Write {FACE_DOWN} for each face-down card, and end with "
        "the top card of each foundation, as in 'home 2C AS'"
    )
    raise bad_position(why, "view-no-home", count=count)


def _most_home(columns: tuple[bytes, ...]) -> list[int]:
    """For each suit, how many cards rank below all of it that show."""
    most = [KING] * len(SUITS)
    for card in b"".join(columns):
        most[suit_of(card)] = min(most[suit_of(card)], rank_of(card) - 1)
    return most
