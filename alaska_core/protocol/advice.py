"""Requests to the coach about the game being played.

A new question cancels the last, so that only one search takes up memory.
"""

from ..cards import NAMES
from ..fields import Fields, Json
from ..game import Game
from ..moves import Move
from ..solver import Verdict, blockers
from ..stages.snapshots import describe
from ..work import Work
from .jobs import job
from .session import Session

_question = job("question")


@_question
def on_hint(session: Session, request: Fields) -> Work[Json]:
    hint = yield from session.playing.coach.hinting(peek=request.get("peek", bool))
    return {
        **_verdict(session, hint.verdict),
        "move": str(hint.move) if hint.move else None,
        "reason": hint.reason and hint.reason._asdict(),
        "plan": _steps(session.playing.game, hint.plan),
    }


@_question
def on_verdict(session: Session, _: Fields) -> Work[Json]:
    return _verdict(session, (yield from session.playing.judging()))


@_question
def on_rewind(session: Session, _: Fields) -> Work[Json]:
    table = session.playing
    rewind = yield from table.coach.rewinding()
    back = rewind.to and table.game.tree.cursor.depth - rewind.to.depth
    if rewind.to:
        table.game.go_to(rewind.to)
    session.changed(moved=bool(back))
    losing = rewind.losing and str(rewind.losing)
    return {"back": back, "unknown": rewind.unknown, "losing": losing, "revision": session.revision}


def _steps(game: Game, plan: tuple[Move, ...]) -> list[Json]:
    """Each move with the cards after it. The card that a plan would turn stays face down."""
    steps, position = [], game.position
    for move in plan:
        position = position.after(move)
        table = describe(game, position)
        for column, hidden in zip(table["columns"], game.position.hidden, strict=True):
            if column["hidden"] < hidden:
                column.update(hidden=hidden, cards=[])
        cards = {name: table[name] for name in ("columns", "foundations")}
        steps.append({"move": str(move), "snapshot": cards})
    return steps


def _verdict(session: Session, verdict: Verdict) -> Json:
    game = session.playing.game
    session.keep(game)  # now with help
    blocked = blockers(game.position) if verdict is Verdict.LOST else ()
    return {
        "verdict": str(verdict),
        "blockers": [NAMES[card] for card in blocked],
        "revision": session.revision,
    }
