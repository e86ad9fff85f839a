"""A card that can never go home, which shows that a position is lost."""

from ..cards import Card, rank_of, suit_of
from ..moves import FOUNDATION
from ..position import Position
from ..solver import Verdict, search
from ..work import Work

_CARD_NODES = 1_500
_ALL_NODES = 20_000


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
