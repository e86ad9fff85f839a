"""Requests about a game that is watched or reviewed. Nothing here changes its result."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from ..cards import NAMES
from ..coach import Coach
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..game.tree import MAX_MOVES, Node, moves_of
from ..moves import Move
from ..position import Position
from ..solver import shorten
from ..work import Work
from .deal import seat_new
from .jobs import job
from .session import Session
from .snapshots import describe, link_to
from .stage import Stage

if TYPE_CHECKING:
    from ..coach.review import Review

_serials = count(1)  # lets the page tell one replay from the next, even of the same game


class Analysis(Stage):
    def __init__(self, game: Game, address: Link | None = None) -> None:
        """A game that came by a link is not the player's, and is kept in the address alone."""
        self.game, self.address = game, address
        self.played = (game.tree.win or game.tree.line[-1]).path()
        self.line = self.played  # or a winning line that branches off it
        self.cursor = self.line[min(game.tree.cursor.depth, len(self.line) - 1)]
        self.branch = 0
        self.review: Review | None = None
        self._serial = next(_serials)

    @property
    def position(self) -> Position:
        return self.cursor.position

    def kept(self) -> Game | None:
        return None

    def seek(self, index: int) -> None:
        self.cursor = self.line[max(0, min(index, len(self.line) - 1))]

    def play(self, move: Move, when: Moment, *, alone: bool) -> list[Move]:
        raise AlaskaError("the game is not in view", "stale")

    def step(self, direction: int) -> list[Move]:
        before = self.cursor.depth
        self.seek(before + direction)
        first, last = sorted((before, self.cursor.depth))
        return list(moves_of(self.line[first + 1 : last + 1]))

    def restart(self) -> None:
        self.seek(0)

    def link(self, *, with_moves: bool) -> Link:
        return link_to(self.game, moves_of(self.played) if with_moves else ())

    def snapshot(self) -> Json:
        return {
            **describe(self.game, self.position),
            "stage": "analysis",
            "address": self.address and str(self.address),
            "state": "replay",
            "moves": self.cursor.depth,
            "length": len(self.line) - 1,
            "replay": {
                "serial": self._serial,
                "won": self.position.won,
                "endsWon": self.played[-1].position.won,
                "lastMove": self.cursor.text if self.cursor.move else None,
                "winFrom": None if self.line is self.played else self.branch,
            },
        }


def show_link(session: Session, link: Link) -> None:
    session.show(Analysis(Game.from_link(link), link))


@job("deal", lasting=True)
def on_open(session: Session, request: Fields) -> Work[Json]:
    """Watch a stored game, or without a key the one on the table."""
    seat, game = session.seat, None
    key = request.get("key", str, seat.game.notes.id if seat else "")
    if seat and seat.game.notes.id == key:
        game = seat.game
    elif entry := (yield from session.library.entry(key)):
        game = session.library.open(entry)
    if game is None:
        raise AlaskaError("that game is no longer stored", "game-gone")
    session.show(Analysis(game))
    return {}


def on_seek(session: Session, request: Fields) -> Json:
    _analysis(session).seek(request.count("index"))
    session.changed()
    return {}


@job("scene", lasting=True)
def on_review(session: Session, _: Fields) -> Work[Json]:
    analysis = _analysis(session)
    work = Coach(analysis.game, session.prover).reviewing(analysis.played[-1])
    if analysis.address is None:
        session.keep(analysis.game)  # it may be taken up again, now with help
    try:
        while True:
            if partial := next(work):
                analysis.review = partial
            yield partial and {"review": _describe_review(partial, analysis.played)}
    except StopIteration as stop:
        analysis.review = stop.value
        return {"review": _describe_review(stop.value, analysis.played)}


def on_stop_review(session: Session, _: Fields) -> Json:
    session.jobs.cancel(lambda each: each.name == "scene")
    return {}


@job("question")
def on_show_win(session: Session, _: Fields) -> Work[Json]:
    analysis = _analysis(session)
    node = analysis.cursor
    line = analysis.review and analysis.review.winning_line(node.depth)
    if not line or node.depth + len(line) > MAX_MOVES:
        raise AlaskaError("no win is proven from this position", "no-win-known")
    for move in (yield from shorten(node.position, line)):
        node = node.after(move)
    analysis.line, analysis.branch = node.path(), analysis.cursor.depth
    session.changed()
    return {}


def on_hide_win(session: Session, _: Fields) -> Json:
    analysis = _analysis(session)
    analysis.line = analysis.played
    analysis.seek(analysis.branch)
    session.changed()
    return {}


def on_play_from_here(session: Session, _: Fields) -> Json:
    """A game of its own, which counts in no statistics. The solver's moves never become its own."""
    analysis = _analysis(session)
    node, notes = analysis.cursor, analysis.game.notes
    if node.position.won:
        raise AlaskaError("this game is already won", "already-won")
    game = Game(analysis.game.tree.root.position if node.played else node.position)
    game.notes.practice = True
    if node.played:
        game.notes.deal, game.notes.face_up = notes.deal, notes.face_up
        for move in node.moves():
            game.play(move)
    return seat_new(session, game)


def _analysis(session: Session) -> Analysis:
    if not isinstance(session.scene, Analysis):
        raise AlaskaError("no game is being watched", "stale")
    return session.scene


def _describe_review(found: Review, played: list[Node]) -> Json:
    losing = found.losing_index
    return {
        "verdicts": [str(verdict) for verdict in found.verdicts],
        "done": found.done,
        "losingIndex": losing,
        "losingMove": None if losing is None else played[losing + 1].text,
        "betterMove": str(found.better_move) if found.better_move else None,
        "judgement": found.judgement,
        "saves": [{"index": index, "move": str(move)} for index, move in found.saves],
        "blockers": [NAMES[card] for card in found.blockers],
        "blockedFrom": found.blocked_from,
    }
