"""The moves that a snapshot offers, and which of them one tap plays."""

from ..cards import KING, NAMES, Card, rank_of
from ..fields import Json
from ..moves import FOUNDATION, TARGETS, Move
from ..position import Position
from ..visible import useful_moves


def choices(position: Position) -> Json:
    """Where each card may go, where one tap sends it, and where it would go but for a cover."""
    legal: dict[str, list[str]] = {}
    for card, target in position.legal_moves:
        legal.setdefault(NAMES[card], []).append(TARGETS[target])
    taps = {NAMES[card]: TARGETS[move.target] for card, move in tap_moves(position).items()}
    needed_by = {
        NAMES[card]: [NAMES[other] for other in others]
        for card, target in position.legal_moves
        if target == FOUNDATION and (others := waiting_for(position, card))
    }
    return {
        "legal": legal,
        "taps": taps,
        "neededBy": needed_by,
        "coveredFits": covered_fits(position),
    }


def covered_fits(position: Position) -> dict[str, list[str]]:
    """For each face-up card, the covered face-up cards of other columns that it goes on."""
    faces = [
        column[hidden:] for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]
    covered = {card for column in faces for card in column[:-1]}
    fits = {
        NAMES[card]: [
            NAMES[other]
            for other in position.rules.goes_on[card]
            if other in covered and other not in column
        ]
        for column in faces
        for card in column
    }
    return {card: others for card, others in fits.items() if others}


def tap_moves(position: Position) -> dict[Card, Move]:
    """The cards that one tap plays. A tap on any other card selects it."""
    options: dict[Card, list[Move]] = {}
    for move in useful_moves(position):
        options.setdefault(move.card, []).append(move)
    taps = {}
    for card, moves in options.items():
        home = Move(card, FOUNDATION)
        if home in moves:
            if not waiting_for(position, card):
                taps[card] = home
            continue
        # Under the house rule every card may take a space, but only a King is expected to want one.
        if rank_of(card) != KING:
            moves = [move for move in moves if position.columns[move.target]] or moves
        if len(moves) == 1:
            taps[card] = moves[0]
    return taps


def waiting_for(position: Position, card: Card) -> list[Card]:
    """The cards with riders that could land on this exposed card at once."""
    return [
        other
        for column, hidden in zip(position.columns, position.hidden, strict=True)
        if card not in column
        for other in column[hidden:-1]
        if position.rules.fits(other, card)
    ]
