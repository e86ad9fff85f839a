"""Proofs, from the visible cards alone, that a game is lost however the face-down cards lie."""

from collections.abc import Generator, Iterator
from itertools import permutations

from ..cards import KING, Card
from ..moves import FOUNDATION, Move
from ..position import Position
from ..rules import VARIANTS
from ..solver import Verdict, search
from ..view import View

FEW = 3  # face-down cards, which can lie in so few orders that the solver may try them all
_ORDER_NODES = 300
_MOST_VIEWS = 1500
_SLICE = 20  # views


def is_lost(view: View) -> Generator[int, None, bool]:
    """Whether it is proven that no order of the face-down cards can be won."""
    if (yield from _every_way_locks(view)):
        return True
    if sum(view.hidden) > FEW:
        return False
    for position in orders(view):
        result = yield from search(position, _ORDER_NODES)
        if result.verdict is not Verdict.LOST:
            return False
    return True


def orders(view: View) -> Iterator[Position]:
    """Every position that looks like this."""
    return map(view.with_face_down, permutations(view.unseen()))


def locked_cards(view: View) -> list[Card]:
    """Face-up cards that can never be played, so that any at all prove the game lost.

    A card is free if one of its moves needs only free cards to be played first, supposing that no
    move covers anything and that each face-down card lies wherever suits. In any real game, the
    first card to be played that is not free would have had all it needs from free cards, and so
    would be free. To ride on a group is not to be played, nor is to move a whole column
    to an empty one.
    """
    rules, columns = VARIANTS[view.variant], view.columns
    places = {card: (i, d) for i, column in enumerate(columns) for d, card in enumerate(column)}
    free: set[Card] = set()
    can_turn, has_space = view.turning is not None, not all(columns)

    def is_exposed(card: Card) -> bool:
        if card not in places:
            return can_turn and not view.is_home(card)
        index, depth = places[card]
        return depth + 1 == len(columns[index]) or columns[index][depth + 1] in free

    def can_play(card: Card) -> bool:
        index, depth = places[card]
        for landing in rules.goes_on[card]:
            if is_exposed(landing):
                at, height = places.get(landing, (-1, 0))
                # A card cannot land on one that it carries, until one between has taken that away.
                if at != index or height < depth or free & {*columns[at][depth + 1 : height + 1]}:
                    return True
        if has_space and depth + view.hidden[index] and card in rules.fills_space:
            return True
        lowest = card - card % KING + view.foundations[card // KING]
        return all(map(is_exposed, range(lowest, card + 1)))

    stuck = list(places)[::-1]
    while True:
        for card in stuck:
            if can_play(card):
                free.add(card)
                if not places[card][1]:
                    has_space = True
                    can_turn |= view.hidden[places[card][0]] > 0
        if free.isdisjoint(stuck):
            return sorted(stuck)
        stuck = [card for card in stuck if card not in free]


def _every_way_locks(start: View) -> Generator[int, None, bool]:
    """Whether every run of moves that turns a card, or wins, passes through a locked view."""
    seen, waiting = {start}, [start]
    for count in range(1, _MOST_VIEWS):
        if not waiting:
            return True
        view = waiting.pop()
        if not locked_cards(view):
            if view.turning is not None or not any(view.columns):
                return False
            steps = sorted(view.steps(), key=_promise)
            waiting += [after for _, after in steps if after not in seen]
            seen.update(after for _, after in steps)
        if count % _SLICE == 0:
            yield count
    return False


def _promise(step: tuple[Move, View]) -> tuple[bool, bool]:
    return step[1].turning is not None, step[0].target == FOUNDATION
