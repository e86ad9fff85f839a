"""The solver's own form of a position: what each card lies on, whichever column that is in.

A card only ever lies where it started, on one of its landing places, or at home. So one bit for
each of those, its `facts`, name a position exactly. A set of cards is an integer with the lowest of
each card's bits set.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from ..cards import DECK, KING, Card
from ..moves import FOUNDATION, Move
from ..position import Position
from ..rules import COLUMNS, Rules

FLOOR, HOME, NOTHING = 52, 53, 54  # numbered after the cards, to share their tables

Cards: TypeAlias = int
Step: TypeAlias = tuple[Card, int]  # a card, and the card, FLOOR or HOME that it goes to


class Packing:
    """Which bit is which fact. Every card has as many as the one with the most landing places."""

    def __init__(self, rules: Rules) -> None:
        self.landings = [
            rules.goes_on[card] + ((FLOOR,) if card in rules.fills_space else ()) for card in DECK
        ]
        self.width = width = max(map(len, self.landings)) + 2
        self.bit = tuple(1 << width * card for card in DECK)
        self.all_cards = sum(self.bit)
        self.suits = [sum(self.bit[ace : ace + KING]) for ace in DECK[::KING]]
        self.won = self.all_cards << width - 1
        # For each card, the bit that says that it lies on each landing place, or is home.
        self.fact = [
            {place: bit << shift for shift, place in enumerate(places, 1)}
            | {HOME: bit << width - 1}
            for bit, places in zip(self.bit, self.landings, strict=True)
        ]
        self.other_facts = [~self.facts_about(bit) for bit in self.bit]

    def facts_about(self, cards: Cards) -> int:
        return (cards << self.width) - cards

    def cards_in(self, facts: int) -> Cards:
        cards = facts
        for shift in range(1, self.width):
            cards |= facts >> shift
        return cards & self.all_cards


_packing = cache(Packing)


class Layout(NamedTuple):
    under: bytearray  # for each card: the card under it, FLOOR or HOME
    over: bytearray  # for each card: the card on it, or NOTHING
    facts: int  # `facts & bit[card]` says that the card has yet to leave where it started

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

    def __init__(self, position: Position, unmoved: Card | None = None) -> None:
        """The card `unmoved` counts as yet to leave where it lies, even if it fits there."""
        self.position = position
        self.takes, self.fills_space = position.rules.takes, position.rules.fills_space
        self.packing = packing = _packing(position.rules)
        self.landings, self.bit, self.fact = packing.landings, packing.bit, packing.fact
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
                    self.lid[below], self.face_down_under[card] = self.bit[card], depth
                if 0 < depth <= hidden or card == unmoved:
                    facts[card] = self.bit[card]
                else:
                    # A card that already fits where it lies can come back there, so it counts
                    # as moved. That makes every first move one that cannot be taken back.
                    facts[card] = self.fact[card].get(below, self.bit[card])
        self.start = Layout(under, over, sum(facts))

    def after(self, layout: Layout, card: Card, place: int) -> Layout:
        under, over = layout.under[:], layout.over[:]
        over[under[card]] = NOTHING
        under[card], over[place] = place, card
        facts = layout.facts & self.packing.other_facts[card] | self.fact[card][place]
        return Layout(under, over, facts)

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
                    if facts & self.bit[card] and self.allows(layout, card, exposed):
                        steps.append((card, exposed))
        if under.count(FLOOR) < COLUMNS:
            for card in self.fills_space:
                if facts & self.bit[card] and not facts & self.lid[card]:
                    steps.append((card, FLOOR))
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
