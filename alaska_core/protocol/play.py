"""Requests about the cards that are shown, on whichever stage."""

from ..cards import parse_card
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..moves import Move
from ..stages.snapshots import whereabouts
from .session import Session


def on_configure(session: Session, request: Fields) -> Json:
    preferences = session.preferences
    watching = preferences.watch_verdict
    preferences.auto_home = request.get("autoHome", bool)
    preferences.watch_verdict = request.get("watchVerdict", bool)
    if session.table and watching != preferences.watch_verdict:
        session.changed()
    return {}


def on_move(session: Session, request: Fields) -> Json:
    move, alone = Move.parse(request.get("move", str)), request.get("alone", bool, False)
    return _after(session, session.stage.play(move, session.now, alone=alone))


def on_undo(session: Session, _: Fields) -> Json:
    return _after(session, session.stage.step(-1))


def on_redo(session: Session, _: Fields) -> Json:
    return _after(session, session.stage.step(1))


def on_restart(session: Session, _: Fields) -> Json:
    session.stage.restart()
    session.changed(moved=True)
    return {}


def on_mark(session: Session, _: Fields) -> Json:
    tree = session.playing.game.tree
    tree.mark = tree.cursor
    session.changed()
    return {}


def on_return(session: Session, _: Fields) -> Json:
    game = session.playing.game
    if game.tree.mark is None:
        raise AlaskaError("no position is marked", "no-mark")
    game.go_to(game.tree.mark)
    session.changed(moved=True)
    return {}


def on_find(session: Session, request: Fields) -> Json:
    """Where a card is, and where the cards are that it goes on and that go on it."""
    card, position = parse_card(request.get("card", str)), session.stage.position
    return {
        "found": whereabouts(position, card),
        "goesOn": [whereabouts(position, other) for other in position.rules.goes_on[card]],
        "takes": [whereabouts(position, other) for other in position.rules.takes[card]],
        "fillsSpace": card in position.rules.fills_space,
        "revision": session.revision,
    }


def on_link(session: Session, request: Fields) -> Json:
    """Give a link to the deal that is shown, or with `moves` to a replay of it."""
    return {"link": str(session.stage.link(with_moves=request.get("moves", bool, False)))}


def _after(session: Session, moves: list[Move]) -> Json:
    if moves:
        session.changed(moved=True)
    return {"played": [str(move) for move in moves]}
