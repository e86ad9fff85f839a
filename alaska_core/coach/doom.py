"""Why a position is lost: a card that can never go home, and how the best try ends."""

from typing import NamedTuple

from ..cards import Card, rank_of, suit_of
from ..fair import advising, quick_advice
from ..moves import FOUNDATION
from ..position import Position
from ..solver import Verdict, blockers, search
from ..view import View
from ..visible import is_stuck
from ..work import Work
from .advice import views_seen
from .prover import Line

_CARD_NODES = 1_500
_ALL_NODES = 20_000
_LONGEST_TRY = 200


class Try(NamedTuple):
    moves: Line
    blockers: tuple[Card, ...]  # at its end
    stuck: bool  # without blockers: it is proven that no card can then be turned or sent home


def doomed_card(position: Position) -> Work[Card | None]:
    """A card that no run of moves sends home: of those that are proven so, one of the lowest."""
    piles = list(zip(position.columns, position.hidden, strict=True))
    face_down = b"".join(column[:hidden] for column, hidden in piles)
    cards = sorted(b"".join(position.columns), key=lambda c: (rank_of(c), c in face_down, c))
    reached, nodes = list(position.foundations), _ALL_NODES
    for card in cards:
        if rank_of(card) > reached[suit_of(card)] and nodes > 0:
            result = yield from search(position, min(nodes, _CARD_NODES), goal=card)
            if result.verdict is Verdict.LOST:
                return card
            nodes -= result.nodes
            for move in result.moves:
                if move.target == FOUNDATION:
                    suit = suit_of(move.card)
                    reached[suit] = max(reached[suit], rank_of(move.card))
    return None


def best_try(position: Position) -> Work[Try]:
    """Play a lost position as well as the fair player can, until the loss can be seen."""
    positions = [position]
    moves: Line = ()
    plan: Line = ()
    while not (cards := blockers(position)) and len(moves) < _LONGEST_TRY:
        if not plan:
            view, seen = View.of(position), views_seen(positions)
            plan = quick_advice(view, seen) or (yield from advising(view, seen))
        if not plan:
            break
        position, moves, plan = position.after(plan[0]), (*moves, plan[0]), plan[1:]
        positions.append(position)
        yield None
    return Try(moves, cards, not cards and (yield from is_stuck(position)))
