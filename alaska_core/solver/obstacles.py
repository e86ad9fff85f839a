"""Why cards cannot move: the one pruning rule of the search.

To prove a layout lost it is enough to watch some of its cards, one of them not home, provided
that each move of a watched card is either tried or made impossible by where watched cards lie.
Unwatched cards may then do as they like. Their moves leave the watched cards on what they lay on,
so they lift none of those obstacles, and a win needs a watched card to move.
"""

from ..cards import KING, Card
from ..rules import COLUMNS
from .packed import BIT, FLOOR, HOME, NOTHING, Cards, Layout, Step, Table


def watch(table: Table, layout: Layout, watched: Cards, done: Cards) -> tuple[Cards, list[Step]]:
    """Add every card that stands in a watched card's way, and list the moves that are left.

    The cards in `done` were dealt with by an earlier call for this layout.
    """
    under, over, facts = layout
    lid, landings = table.lid, table.landings
    steps: list[Step] = []
    homeward: list[Card] = []
    while True:
        waiting, done = watched & ~done, watched
        while waiting:
            card = waiting.bit_length() >> 2
            waiting ^= BIT[card]
            below = under[card]
            if below == HOME:
                continue
            if facts & lid[card]:
                watched |= lid[card]
                continue
            homeward.append(card)
            for place in landings[card]:
                if place == below:
                    continue
                if place == FLOOR:
                    obstacles = _column_bases(layout)
                elif under[place] == HOME:
                    obstacles = BIT[place]
                elif under[place] == card and watched & BIT[place]:
                    continue
                elif over[place] != NOTHING:
                    obstacles = BIT[over[place]]
                else:
                    obstacles = _pile_on(layout, card, place)
                if obstacles:
                    watched |= obstacles
                else:
                    steps.append((card, place))
        if watched != done:
            continue
        # Many cards can keep one from going home, so choose last, when one may be watched anyway.
        homeward.sort(reverse=True)
        while homeward and watched == done:
            card = homeward.pop()
            if obstacle := _keeps_from_home(table, layout, card, watched):
                watched |= obstacle
            else:
                steps.append((card, HOME))
        if watched == done:
            return watched, steps


def _column_bases(layout: Layout) -> Cards:
    """The cards that between them fill every column, or none if a column is empty."""
    if layout.under.count(FLOOR) < COLUMNS:
        return 0
    bases, card = 0, -1
    for _ in range(COLUMNS):
        card = layout.under.find(FLOOR, card + 1)
        bases |= BIT[card]
    return bases


def _pile_on(layout: Layout, card: Card, top: Card) -> Cards:
    """The cards that join `top` to `card`, or none if they are in different columns."""
    under, pile = layout.under, 0
    while top != card:
        if top == FLOOR:
            return 0
        pile |= BIT[top]
        top = under[top]
    return pile


def _keeps_from_home(table: Table, layout: Layout, card: Card, watched: Cards) -> Cards:
    """A card that must move before `card` can go home, or none if it can go now."""
    under, over, facts = layout
    choice, firmest = 0, 0
    lower = card
    while True:
        if (cover := over[lower]) != NOTHING:
            if watched & BIT[cover]:
                return BIT[cover]
            # A card that has never moved blames none of the moves that led here.
            firmness = (2 if facts & BIT[cover] else 0) + (1 if facts & table.lid[cover] else 0)
            if firmness >= firmest:
                choice, firmest = BIT[cover], firmness
        if lower % KING == 0 or under[lower - 1] == HOME:
            return choice or (0 if lower == card else BIT[lower])
        lower -= 1
