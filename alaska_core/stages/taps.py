"""The moves that a snapshot offers, and which of them one tap plays."""

from ..cards import NAMES, Card
from ..fields import Json
from ..moves import FOUNDATION, TARGETS, Move
from ..position import Position
from ..safety import is_safe_home
from ..visible import useful_moves


def choices(position: Position) -> Json:
    """Where each card may go, and where one tap sends it."""
    legal: dict[str, list[str]] = {}
    for card, target in position.legal_moves:
        legal.setdefault(NAMES[card], []).append(TARGETS[target])
    taps = {NAMES[card]: TARGETS[move.target] for card, move in tap_moves(position).items()}
    return {"legal": legal, "taps": taps}


def tap_moves(position: Position) -> dict[Card, Move]:
    """The cards that one tap plays. A tap on any other card selects it."""
    options: dict[Card, list[Move]] = {}
    for move in useful_moves(position):
        options.setdefault(move.card, []).append(move)
    taps = {}
    for card, moves in options.items():
        home = Move(card, FOUNDATION)
        if home in moves:
            if is_safe_home(position, card):
                taps[card] = home
        elif len(moves) == 1:
            taps[card] = moves[0]
    return taps
