"""Requests to the coach about the game being played. One at a time bounds a search's memory."""

from ..cards import NAMES
from ..fields import Fields, Json
from ..solver import Verdict, blockers
from ..work import Work
from .jobs import job
from .session import Session
from .snapshots import whereabouts

_question = job("question")


@_question
def on_hint(session: Session, request: Fields) -> Work[Json]:
    hint = yield from session.playing.coach.hinting(peek=request.get("peek", bool))
    return {
        **_verdict(session, hint.verdict),
        "move": str(hint.move) if hint.move else None,
        "reason": hint.reason and hint.reason._asdict(),
    }


@_question
def on_verdict(session: Session, _: Fields) -> Work[Json]:
    return _verdict(session, (yield from session.playing.judging()))


@_question
def on_rewind(session: Session, _: Fields) -> Work[Json]:
    seat = session.playing
    rewind = yield from seat.coach.rewinding()
    back = rewind.to and seat.game.tree.cursor.depth - rewind.to.depth
    if rewind.to:
        seat.game.go_to(rewind.to)
    session.changed(moved=bool(back))
    return {"back": back, "unknown": rewind.unknown, "revision": session.revision}


def _verdict(session: Session, verdict: Verdict) -> Json:
    game = session.playing.game
    session.keep(game)  # now with help
    blocked = blockers(game.position) if verdict is Verdict.LOST else ()
    shown = all(whereabouts(game.position, card)["place"] == "column" for card in blocked)
    return {
        "verdict": str(verdict),
        "blockers": [NAMES[card] for card in blocked] if shown else [],
        "revision": session.revision,
    }
