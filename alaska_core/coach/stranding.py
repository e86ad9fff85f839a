"""Cards that can never move again, which show that a position is lost."""

from ..cards import Card
from ..position import Position
from ..solver import Verdict, search
from ..work import Work

_CARD_NODES = 1_500
_ALL_NODES = 20_000


def stranded_cards(position: Position) -> Work[frozenset[Card]]:
    """Those that are proven so within a budget of nodes, which goes first to the uppermost cards.

    To ride on a group is not to move. A card that fills a space may change columns at will, and
    lies on no card, so it is never counted.
    """
    movable = {c[0] for c in position.columns if c and c[0] in position.rules.fills_space}
    height = {card: len(c) - depth for c in position.columns for depth, card in enumerate(c)}
    stranded, nodes = set(), _ALL_NODES
    for card in sorted(height, key=height.__getitem__):
        if card not in movable and nodes > 0:
            result = yield from search(position, min(nodes, _CARD_NODES), goal=card, anywhere=True)
            nodes -= result.nodes
            movable.update(move.card for move in result.moves)
            if result.verdict is Verdict.LOST:
                stranded.add(card)
            yield None
    return frozenset(stranded)
