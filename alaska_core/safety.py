"""Which cards can go home without any risk, judged only from what the player can see.

A card is safe when nothing can ever be put on it. Take any winning line and leave out that
card's own moves. The card was on top of its column throughout, so no other move landed on it,
and the groups that carried it move just as well without it. What it covered is only exposed,
and turned up, sooner. Every remaining move is therefore legal, and the line still wins.
"""

from .cards import Card, rank_of, suit_of
from .moves import FOUNDATION, Move
from .position import Position


def is_safe_home(position: Position, card: Card) -> bool:
    """Whether `card` can go home now, and doing so cannot turn a win into a loss."""
    if not position.allows(Move(card, FOUNDATION)):
        return False
    pinned = _pinned_under(position, card)
    return all(taker in pinned or _is_home(position, taker) for taker in position.rules.takes[card])


def _is_home(position: Position, card: Card) -> bool:
    return rank_of(card) <= position.foundations[suit_of(card)]


def _pinned_under(position: Position, card: Card) -> set[Card]:
    """The cards that must stay under this exposed card until it goes home.

    A card gets out from under it only when one that lies higher moves to another column, and
    that one cannot if it fills no empty column, and its landing places are all home or pinned
    under it in turn.
    """
    index = next(index for index, column in enumerate(position.columns) if card in column)
    column, hidden = position.columns[index], position.hidden[index]
    # The player knows which cards are face down, but where only if one column has them all.
    known_below = set(column[:hidden]) if hidden == sum(position.hidden) else set()
    for floor in range(hidden, len(column)):
        # The card at `floor` may move, since all above it ride along; those above it may not.
        pile = set(column[floor:])
        if floor == hidden and _are_stuck(position, column[floor:], pile | known_below):
            return pile | known_below
        if _are_stuck(position, column[floor + 1 :], pile):
            return pile
    raise AssertionError("the exposed card is a pile of its own")


def _are_stuck(position: Position, cards: bytes, pile: set[Card]) -> bool:
    return all(
        card not in position.rules.fills_space
        and all(
            below in pile or _is_home(position, below) for below in position.rules.goes_on[card]
        )
        for card in cards
    )
