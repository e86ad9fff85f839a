"""The solver's own form of a position: what each card lies on, whichever column that is in.

A card only ever lies in one of four places: where it started, on one of its two landing places,
or at home. So four bits a card, its `facts`, name a position exactly, and a set of cards is an
integer with the lowest of each card's four bits set.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from ..cards import DECK, KING, Card, rank_of
from ..moves import FOUNDATION, Move
from ..position import Position
from ..rules import COLUMNS, VARIANTS

FLOOR, HOME, NOTHING = 52, 53, 54  # numbered after the cards, to share their tables

Cards: TypeAlias = int
Step: TypeAlias = tuple[Card, int]  # a card, and the card, FLOOR or HOME that it goes to

BIT = tuple(1 << 4 * card for card in DECK)
ALL_CARDS = sum(BIT)
WON = ALL_CARDS << 3
KINGS = DECK[KING - 1 :: KING]


def facts_about(cards: Cards) -> int:
    return cards * 0b1111


def cards_in(facts: int) -> Cards:
    return (facts | facts >> 1 | facts >> 2 | facts >> 3) & ALL_CARDS


class Layout(NamedTuple):
    under: bytearray  # for each card: the card under it, FLOOR or HOME
    over: bytearray  # for each card: the card on it, or NOTHING
    facts: int  # `facts & BIT[card]` says that the card has yet to leave where it started

    def carries(self, card: Card, other: Card) -> bool:
        under = self.under
        while other != card and other != FLOOR:
            other = under[other]
        return other == card

    def next_home(self) -> list[Card]:
        """The card that each unfinished foundation needs."""
        counts = ((ace, self.under.count(HOME, ace, ace + KING)) for ace in DECK[::KING])
        return [ace + count for ace, count in counts if count < KING]


class Setup:
    """What stays the same in every layout that follows from one position."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.takes = position.rules.takes
        self.landings, self.fact = _landing_tables(position.variant)
        # A card is face down for as long as its lid has not moved: `facts & lid[card]`.
        self.lid = [0] * len(DECK)
        self.face_down_under = [0] * len(DECK)
        under, over = bytearray([HOME] * len(DECK)), bytearray([NOTHING] * (HOME + 1))
        facts = [fact[HOME] for fact in self.fact]
        for column, hidden in zip(position.columns, position.hidden, strict=True):
            for depth, card in enumerate(column):
                below = column[depth - 1] if depth else FLOOR
                under[card], over[below] = below, card
                if 0 < depth <= hidden:
                    self.lid[below], self.face_down_under[card] = BIT[card], depth
                    facts[card] = BIT[card]
                else:
                    # A card that already fits where it lies can come back there, so it counts
                    # as moved. That makes every first move one that cannot be taken back.
                    facts[card] = self.fact[card].get(below, BIT[card])
        self.start = Layout(under, over, sum(facts))

    def after(self, layout: Layout, card: Card, place: int) -> Layout:
        under, over = layout.under[:], layout.over[:]
        over[under[card]] = NOTHING
        under[card], over[place] = place, card
        return Layout(under, over, layout.facts & ~(BIT[card] * 0b1111) | self.fact[card][place])

    def allows(self, layout: Layout, card: Card, place: int) -> bool:
        """Whether a card can go to HOME or to this one of its landing places."""
        under, over, facts = layout
        if under[card] == HOME or facts & self.lid[card]:
            return False
        if place == HOME:
            return over[card] == NOTHING and (card % KING == 0 or under[card - 1] == HOME)
        if place == FLOOR:
            return under[card] != FLOOR and under.count(FLOOR) < COLUMNS
        return over[place] == NOTHING and under[place] != HOME and not layout.carries(card, place)

    def first_face_up(self, layout: Layout, card: Card) -> Card:
        """The card itself, or if it is face down, the lowest face-up card of its column."""
        while layout.facts & self.lid[card]:
            card = layout.over[card]
        return card

    def advances(self, layout: Layout) -> list[Step]:
        """The moves that cannot be taken back: a card's first move, and its move home."""
        under, over, facts = layout
        steps = [(card, HOME) for card in layout.next_home() if over[card] == NOTHING]
        exposed = -1
        while (exposed := over.find(NOTHING, exposed + 1, FLOOR)) >= 0:
            if under[exposed] != HOME:
                for card in self.takes[exposed]:
                    if facts & BIT[card] and self.allows(layout, card, exposed):
                        steps.append((card, exposed))
        if under.count(FLOOR) < COLUMNS:
            for king in KINGS:
                if facts & BIT[king] and not facts & self.lid[king]:
                    steps.append((king, FLOOR))
        return steps

    def replay(self, steps: Iterable[Step]) -> Iterator[tuple[Move, Position]]:
        """Replay steps on the readable model, which refuses any that is illegal."""
        position = self.position
        for step in steps:
            move = move_of(position, step)
            position = position.after(move)
            yield move, position


def move_of(position: Position, step: Step) -> Move:
    card, place = step
    if place == HOME:
        return Move(card, FOUNDATION)
    return Move(card, [column[-1] if column else FLOOR for column in position.columns].index(place))


def step_of(position: Position, move: Move) -> Step:
    if move.target == FOUNDATION:
        return move.card, HOME
    column = position.columns[move.target]
    return move.card, column[-1] if column else FLOOR


@cache
def _landing_tables(variant: str) -> tuple[list[tuple[int, ...]], list[dict[int, int]]]:
    """For each card: its landing places, and the bit that says it lies on each, or is home."""
    goes_on = VARIANTS[variant].goes_on
    landings = [goes_on[card] + ((FLOOR,) if rank_of(card) == KING else ()) for card in DECK]
    facts = []
    for card, places in enumerate(landings):
        if len(places) > 2:
            raise RuntimeError("the solver's four bits a card leave room for two landing places")
        bits = {place: BIT[card] << shift for shift, place in enumerate(places, 1)}
        facts.append(bits | {HOME: BIT[card] << 3})
    return landings, facts
