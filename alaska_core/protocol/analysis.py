"""Requests about the analysis board."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from ..coach import Coach
from ..coach.choices import crossroads
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game.tree import MAX_MOVES, moves_of
from ..moves import Move
from ..records.store import game_gone
from ..stages.analysis import AnalysisStage
from ..stages.findings import Findings
from ..stages.place import SHORT, WHY, WIN, Aside, Place
from ..work import Work
from .deal import dealing, following
from .jobs import Job, job
from .session import Session

if TYPE_CHECKING:
    from ..coach.review import Review


@dealing
def on_open(session: Session, request: Fields) -> Work[Json]:
    """Watch a stored game, or without a key the one on the table."""
    key = request.get("key", str, session.table.game.notes.id if session.table else "")
    # A result is replayed by its win, whatever was played in that game afterwards.
    yield from _opening(session, key, win=request.has("key"))
    return {}


def restoring(session: Session, request: Fields) -> Work[None]:
    """After a reload, go back to the place that the last snapshot gave, if the game still has it.

    A lesson that is shown was opened from that place, and will lead back there.
    """
    saved, shown = request.child("place"), session.overlay
    with suppress(AlaskaError):
        if not saved.has("address"):
            yield from _opening(session, saved.get("key", str), win=saved.get("win", bool))
        elif not isinstance(shown, AnalysisStage):
            yield from following(session, request, saved.get("address", str))
        session.hold_snapshot()
        board = _board(session)
        if shown and not isinstance(shown, AnalysisStage):
            shown.under, session.overlay = board, shown
        yield from _going_back_to(session, board, saved)
    session.changed()


def on_seek(session: Session, request: Fields) -> Json:
    """Go along the line that is shown, or with `inGame` along the game's own."""
    board = _board(session)
    if request.get("inGame", bool, False):
        board.go(Place(board.played, 0))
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
    """The findings come in the snapshots, as they are made."""
    board = _board(session)
    if not (board.findings and board.findings.done):
        board.findings = board.findings or Findings(session.prover, board.played)
        board.note_help("verdict")
        session.changed()
        yield from _reviewing(session, board, board.findings, leads_from=board.place)
    return {}


@job("question")
def on_show_win(session: Session, _: Fields) -> Work[Json]:
    board, prover = _board(session), session.prover
    node, review = board.cursor, board.findings and board.findings.review
    position = node.position
    first: tuple[Move, ...] = ()
    if review and board.game_depth is not None and (proof := review.winning_line(node.depth)):
        # Where the game was lost, the win starts with the moves that the findings speak of.
        if node.depth == review.losing_index:
            first = review.cause.freeing if review.cause else proof[:1]
        if not prover.proof(position := position.after_all(first)):
            prover.add_proof(position, proof[len(first) :])
    win = (*first, *(yield from prover.shortening(position)))
    allowed = (review or board.rate) and not board.place.aside
    if not (win and allowed) or node.depth + len(win) > MAX_MOVES:
        raise AlaskaError("no win is proven from this position", "no-win-known")
    board.show(Aside(WIN, node.depth, win, node.depth))
    session.changed()
    return {}


def on_show_why(session: Session, request: Fields) -> Json:
    """Show one step of why the move in question loses."""
    board = _board(session)
    if not (board.cause() and (blamed := board.blamed())):
        raise AlaskaError("no cause of a loss is known here", "stale")
    board.show(Aside(WHY, blamed[0], blamed[1:], request.count("step", default=0)))
    session.changed()
    return {}


def on_show_short(session: Session, _: Fields) -> Json:
    """Lay out the short form of the stretch that starts here."""
    board = _board(session)
    depth, findings = board.game_depth, board.findings
    stretch = findings.stretch_from(depth) if findings and depth is not None else None
    if not (stretch and stretch.short):
        raise AlaskaError("no shortcut starts here", "stale")
    board.show(Aside(SHORT, stretch.start, stretch.short, stretch.start))
    session.changed()
    return {}


@dealing
def on_lesson(session: Session, _: Fields) -> Work[Json]:
    """Open the lesson on the cause that is shown. To close it leads back here."""
    from .learning import opening_lesson  # Imported late, so that a replay opens quickly.

    board = _board(session)
    if not (lesson := board.lesson()):
        raise AlaskaError("no cause of a loss is known here", "stale")
    yield from opening_lesson(session, lesson)
    session.stage.under = board
    return {}


def on_play_from_here(session: Session, _: Fields) -> Json:
    """Begin a practice game of the same deal, with the moves that lead to this position."""
    board = _board(session)
    game, node = board.game, board.cursor
    own = node.played and not board.address and not game.notes.borrowed
    return session.practise(game.tree.root.position, node.moves(), game, own=own)


def _board(session: Session) -> AnalysisStage:
    if not isinstance(session.overlay, AnalysisStage):
        raise AlaskaError("no game is being watched", "stale")
    return session.overlay


def _opening(session: Session, key: str, *, win: bool) -> Work[None]:
    table, game = session.table, None
    if table and table.game.notes.id == key:
        game = table.game
    elif entry := (yield from session.store.game(key)):
        game = session.store.open(entry)
    if game is None:
        raise game_gone()
    session.show(AnalysisStage(game, session.prover, end=game.tree.win if win else None))


def _going_back_to(session: Session, board: AnalysisStage, saved: Fields) -> Work[None]:
    line, at, aside = Place.read(saved, board.played)
    board.rate, board.reveal = saved.get("rate", bool), saved.get("reveal", bool)
    findings = Findings(session.prover, board.played) if saved.get("review", bool) else None
    if aside and aside.kind == WHY:
        position, move = line[aside.fork].position, aside.moves[0]
        known = findings and (yield from findings.finding_cause(position, move))
        aside = aside if known else None
    board.findings = findings
    board.go(Place(line, at, aside))
    if findings:
        session.jobs.start(Job("review", _reviewing(session, board, findings), lasting=True))


def _is_open(session: Session, board: AnalysisStage) -> bool:
    return session.overlay is not None and board in (session.overlay, session.overlay.under)


def _reviewing(
    session: Session, board: AnalysisStage, findings: Findings, leads_from: Place | None = None
) -> Work[None]:
    """If the player is still at `leads_from` when the losing move is found, it goes there.

    It goes on after the board has closed, for as long as it may find a blunder to keep.
    """
    work = Coach(board.game, session.prover).reviewing(board.played[-1])
    while not (findings.review and findings.review.done):
        if board.address and not _is_open(session, board):
            return
        try:
            found = next(work)
        except StopIteration as stop:
            found = stop.value
        if found:
            with suppress(AlaskaError):  # Storage reports its own failure, and the review stands.
                findings.kept = yield from _keeping_blunder(session, board, found)
            findings.add_review(found)
            leads = board.place is leads_from and found.losing_index is not None
            board.go(Place(board.played, found.losing_index or 0) if leads else board.place)
            if session.overlay is board:
                (session.changed if leads or board.place.aside else session.resend)()
        yield None
    if board.played[-1].position.won:
        yield from _reviewing_win(session, board, findings)
    findings.done = True
    if session.overlay is board:
        session.changed()


def _reviewing_win(session: Session, board: AnalysisStage, findings: Findings) -> Work[None]:
    from ..catalogue.par import par_of  # Imported late, so that a replay opens quickly.

    notes = board.game.notes
    if notes.deal and findings.review and findings.review.shorter:
        findings.par = notes.par or (yield from par_of(board.position.variant, notes.deal))
    for found in crossroads(session.prover, board.played[-1]):
        if not _is_open(session, board):
            return
        if found:
            findings.crossroads[found.after] = found.losing
            session.resend()
        yield None


def _keeping_blunder(session: Session, board: AnalysisStage, review: Review) -> Work[bool]:
    """File the player's own blunder as an exercise. True if it now waits to be put right."""
    index, better = review.losing_index, review.better_move
    if review.judgement != "blunder" or board.address or index is None or not better:
        return False
    if board.played[index + 1].number <= board.game.notes.borrowed:
        return False
    position, played = board.played[index].position, moves_of(board.played)[index]
    progress = yield from session.store.progress()
    kind = review.cause.kind if review.cause else None
    progress.note_mistake(position, played, better, session.now.at, kind)
    session.store.keep_document(progress)
    # A position is set until it is solved, and not again if the blunder is repeated.
    return not progress.mistakes[position].solved
