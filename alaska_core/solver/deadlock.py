"""A loss that can be pointed at: a few cards that wait for each other."""

from ..cards import DECK, KING, Card
from ..position import Position
from ..rules import COLUMNS
from .obstacles import pile_on
from .packed import FLOOR, HOME, NOTHING, Cards, Setup

_MOST_BLOCKERS = 8  # more than this explains nothing


def blockers(position: Position) -> tuple[Card, ...]:
    """A few face-up cards that prove the position lost, or () if no such few are found.

    What is true of them: "None of these cards can be played until one of them has been, so none
    ever will." Riding on a group is not being played, nor is moving a whole column to an empty
    one. There can be just one card, which lies on all that it needs. The proof looks at
    the face-down cards.
    """
    setup = Setup(position)
    needs = {
        setup.bit[card]: _needs(setup, card)
        for column, hidden in zip(position.columns, position.hidden, strict=True)
        for card in column[hidden:]
    }
    stuck, order = _stuck_among(needs, sum(needs)), sorted(needs)
    fewest = min((_pared(needs, stuck, cards) for cards in (order, order[::-1])), key=int.bit_count)
    found = tuple(card for card in DECK if fewest & setup.bit[card])
    return found if len(found) <= _MOST_BLOCKERS else ()


# For each move of a card, the sets of cards that each rule it out for as long as they stay put.
_Needs = list[list[Cards]]


def _needs(setup: Setup, card: Card) -> _Needs:
    under = setup.start.under
    suit_up_to_card = range(card - card % KING, card + 1)
    needs = [[cover for lower in suit_up_to_card for cover in _cover(setup, lower)]]
    for place in setup.landings[card]:
        if place == under[card] == FLOOR:
            continue  # a whole column may change places, which changes nothing
        if place == FLOOR:
            position = setup.position
            columns = zip(position.columns, position.hidden, strict=True)
            bases = [setup.bit[column[hidden]] for column, hidden in columns if column]
            needs.append([sum(bases)] if len(bases) == COLUMNS else [])
        elif under[place] != HOME:
            pile = pile_on(setup, setup.start, card, place)
            needs.append(_cover(setup, place) + ([pile] if pile else []))
    return needs


def _cover(setup: Setup, card: Card) -> list[Cards]:
    """The face-up card that must be played before this one is exposed, if there is one."""
    cover = setup.start.over[card]
    return [] if cover == NOTHING else [setup.bit[setup.first_face_up(setup.start, cover)]]


def _stuck_among(needs: dict[Cards, _Needs], cards: Cards) -> Cards:
    """The largest part of `cards` whose every move is ruled out by that part."""
    while True:
        before = cards
        for card, moves in needs.items():
            if cards & card and not all(
                any(obstacle & cards == obstacle for obstacle in obstacles) for obstacles in moves
            ):
                cards ^= card
        if cards == before:
            return cards


def _pared(needs: dict[Cards, _Needs], stuck: Cards, order: list[Cards]) -> Cards:
    for card in order:
        if stuck & card:
            stuck = _stuck_among(needs, stuck ^ card) or stuck
    return stuck
