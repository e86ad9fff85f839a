"""Why cards cannot move: the one pruning rule of the search.

To prove a layout lost it is enough to watch some of its cards, one of them not home, provided
that each move of a watched card is either tried or made impossible by where watched cards lie.
Unwatched cards may then do as they like. Their moves leave the watched cards on what they lay on,
so they lift none of those obstacles, and a win needs a watched card to move.
"""

from ..cards import KING, Card
from ..rules import COLUMNS
from .packed import FLOOR, HOME, NOTHING, Cards, Layout, Setup, Step


def watch(setup: Setup, layout: Layout, watched: Cards, done: Cards) -> tuple[Cards, list[Step]]:
    """Add every card that stands in a watched card's way, and list the moves that are left.

    The cards in `done` were dealt with by an earlier call for this layout.
    """
    steps: list[Step] = []
    packing = setup.packing
    in_play = packing.all_cards & ~(layout.facts >> packing.width - 1)
    done_for_home = done
    while True:
        while waiting := watched & in_play & ~done:
            done = watched
            watched = _watch_landings(setup, layout, waiting, watched, steps)
        # Only the lowest watched card of a suit matters here, as it keeps the others from home.
        # Many cards can stand in its way, so choose last, when one may be watched anyway.
        for suit in packing.suits:
            cards = watched & in_play & suit
            if lowest := cards & -cards & ~done_for_home:
                done_for_home |= lowest
                card = lowest.bit_length() // packing.width
                obstacle = _keeps_from_home(setup, layout, card, watched)
                if not obstacle:
                    steps.append((card, HOME))
                elif not watched & obstacle:
                    watched |= obstacle
                    break
        else:
            return watched, steps


def _watch_landings(
    setup: Setup, layout: Layout, cards: Cards, watched: Cards, steps: list[Step]
) -> Cards:
    """Watch what keeps `cards` from other columns. Where nothing does, add the move to `steps`."""
    under, over, facts = layout
    lid, landings, bit, width = setup.lid, setup.landings, setup.bit, setup.packing.width
    while cards:
        card = cards.bit_length() // width
        cards ^= bit[card]
        if lid[card] and facts & lid[card]:
            watched |= lid[card]
            continue
        for place in landings[card]:
            if place == under[card]:
                continue
            if place == FLOOR:
                obstacles = _column_bases(setup, layout)
            elif under[place] == HOME:
                obstacles = bit[place]
            elif under[place] == card and watched & bit[place]:
                continue
            elif over[place] != NOTHING:
                obstacles = bit[over[place]]
            else:
                obstacles = pile_on(setup, layout, card, place)
            if obstacles:
                watched |= obstacles
            else:
                steps.append((card, place))
    return watched


def _column_bases(setup: Setup, layout: Layout) -> Cards:
    """The cards that between them fill every column, or none if a column is empty."""
    if layout.under.count(FLOOR) < COLUMNS:
        return 0
    bases, card = 0, -1
    for _ in range(COLUMNS):
        card = layout.under.find(FLOOR, card + 1)
        bases |= setup.bit[card]
    return bases


def pile_on(setup: Setup, layout: Layout, card: Card, top: Card) -> Cards:
    """The cards that join `top` to `card`, or none if they are in different columns."""
    if not layout.carries(card, top):
        return 0
    pile = 0
    while top != card:
        pile, top = pile | setup.bit[top], layout.under[top]
    return pile


def _keeps_from_home(setup: Setup, layout: Layout, card: Card, watched: Cards) -> Cards:
    """A card that must move before `card` can go home, or none if it can go now."""
    under, over, _ = layout
    bit, covers = setup.bit, []
    lower = card
    while True:
        if (cover := over[lower]) != NOTHING:
            if watched & bit[cover]:
                return bit[cover]
            covers.append(cover)
        if lower % KING == 0 or under[lower - 1] == HOME:
            break
        lower -= 1
    if covers:
        return bit[min(reversed(covers), key=lambda cover: _upkeep(setup, layout, cover, watched))]
    return 0 if lower == card else bit[lower]


def _upkeep(setup: Setup, layout: Layout, card: Card, watched: Cards) -> int:
    """A guess at how much more there is to search if this card is watched too."""
    under, over, facts = layout
    bit, card = setup.bit, setup.first_face_up(layout, card)
    if watched & bit[card]:
        return 0
    upkeep = 1 if facts & bit[card] else 5
    for place in setup.landings[card]:
        if place == under[card]:
            continue
        if place == FLOOR:
            upkeep += 3
        elif over[place] != NOTHING:
            cover = bit[setup.first_face_up(layout, over[place])]
            upkeep += 0 if watched & cover else 2 if facts & cover else 4
        elif under[place] != HOME:
            upkeep += 12
    return upkeep
