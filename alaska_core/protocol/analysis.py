"""Requests about the analysis board."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from ..coach import Coach
from ..coach.choices import crossroads
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game.tree import MAX_MOVES, moves_of
from ..records.store import game_gone
from ..stages.analysis import AnalysisStage
from ..work import Work
from .jobs import job
from .session import Session

if TYPE_CHECKING:
    from ..coach.review import Review


@job("deal", lasting=True)
def on_open(session: Session, request: Fields) -> Work[Json]:
    """Watch a stored game, or without a key the one on the table."""
    table, game = session.table, None
    key = request.get("key", str, table.game.notes.id if table else "")
    if table and table.game.notes.id == key:
        game = table.game
    elif entry := (yield from session.store.game(key)):
        game = session.store.open(entry)
    if game is None:
        raise game_gone()
    # A result is replayed by its win, whatever was played in that game afterwards.
    win = game.tree.win if request.has("key") else None
    session.show(AnalysisStage(game, session.prover, end=win))
    return {}


def on_seek(session: Session, request: Fields) -> Json:
    """Along the line that is shown, or with `inGame` along the game's own."""
    board = _board(session)
    if request.get("inGame", bool, False):
        board.return_to_game()
    board.seek(request.count("index"))
    session.changed()
    return {}


def on_return(session: Session, _: Fields) -> Json:
    _board(session).go_back()
    session.changed()
    return {}


def on_switch(session: Session, request: Fields) -> Json:
    board = _board(session)
    board.rate = request.get("rate", bool, board.rate)
    board.reveal = request.get("reveal", bool, board.reveal)
    if board.rate or board.reveal:
        board.note_help("verdict")
    session.changed()
    return {}


@job("review", lasting=True)
def on_review(session: Session, _: Fields) -> Work[Json]:
    """The findings come in the snapshots, as they are made.

    It goes on after the board has closed, for as long as it may still find a mistake to keep.
    """
    board = _board(session)
    if board.reviewing == "done":
        return {}
    board.reviewing, board.steered = "working", False
    board.note_help("verdict")
    session.changed()
    yield from _reviewing(session, board)
    if board.played[-1].position.won:
        for found in crossroads(session.prover, board.played[-1]):
            if session.overlay is not board:
                break
            if found:
                board.crossroads[found.after] = found.losing
                session.redraw()
            yield None
    board.reviewing = "done"
    if session.overlay is board:
        session.changed()
    return {}


@job("question")
def on_show_win(session: Session, _: Fields) -> Work[Json]:
    board, prover = _board(session), session.prover
    node, review = board.cursor, board.review
    origin = node.depth
    if review and node in board.played and (proof := review.winning_line(origin)):
        if origin == review.losing_index:  # so that it starts with the move that is drawn
            node, proof = node.after(proof[0]), proof[1:]
        if not prover.proof(node.position):
            prover.add_proof(node.position, proof)
    win = yield from prover.shortening(node.position)
    if not (win and (review or board.rate)) or node.depth + len(win) > MAX_MOVES:
        raise AlaskaError("no win is proven from this position", "no-win-known")
    board.show_win(node, win, origin)
    session.changed()
    return {}


@job("question")
def on_show_why(session: Session, request: Fields) -> Work[Json]:
    """One step of why the line that is shown is lost."""
    step = request.count("step") if request.has("step") else 0
    if not (yield from _board(session).showing_why(step)):
        raise AlaskaError("no cause of a loss is known on this line", "stale")
    session.changed()
    return {}


def on_play_from_here(session: Session, _: Fields) -> Json:
    """A game of its own, which counts in no statistics. The solver's moves never become its own."""
    board = _board(session)
    if not board.cursor.played:
        return session.practise(board.position)
    game, moves = board.game, board.cursor.moves()
    own = not board.address and not game.notes.borrowed
    return session.practise(game.tree.root.position, moves, game, own=own)


def _board(session: Session) -> AnalysisStage:
    if not isinstance(session.overlay, AnalysisStage):
        raise AlaskaError("no game is being watched", "stale")
    return session.overlay


def _reviewing(session: Session, board: AnalysisStage) -> Work[None]:
    work = Coach(board.game, session.prover).reviewing(board.played[-1])
    while not (board.review and board.review.done):
        if board.address and session.overlay is not board:
            return
        try:
            found = next(work)
        except StopIteration as stop:
            found = stop.value
        if found:
            with suppress(AlaskaError):  # storage that fails says so itself, and the review stands
                yield from _keeping_blunder(session, board, found)
            board.review = found
            if session.overlay is not board:
                continue
            if found.losing_index is not None and not board.steered:
                board.return_to_game()
                board.seek(found.losing_index)
                session.changed()
            session.redraw()
        yield None


def _keeping_blunder(session: Session, board: AnalysisStage, review: Review) -> Work[None]:
    """The player's own blunder comes back later, as an exercise."""
    if review.judgement != "blunder" or board.address:
        return
    if review.losing_index is not None and review.better_move:
        if board.played[review.losing_index + 1].number <= board.game.notes.borrowed:
            return
        position = board.played[review.losing_index].position
        played = moves_of(board.played)[review.losing_index]
        progress = yield from session.store.progress()
        kind = review.cause.kind if review.cause else None
        progress.note_mistake(position, played, review.better_move, session.now.at, kind)
        session.store.keep_document(progress)
        board.kept_mistake = True
