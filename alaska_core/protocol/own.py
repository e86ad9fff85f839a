"""Requests about the player's own table. None touches a stored game or a statistic."""

from contextlib import suppress

from ..cards import DECK, parse_card
from ..coach.cause import described
from ..errors import AlaskaError, ParseError
from ..fields import Fields, Json
from ..game import Game, links
from ..game.links import Link
from ..game.own_table import OwnTable
from ..game.table_setup import HOME, MOST_HIDDEN, TableSetup
from ..moves import Move
from ..normalize import normalize
from ..position import Position, card_names
from ..rules import rules_of
from ..stages.analysis import AnalysisStage
from ..stages.own_table import OwnTableStage
from ..view import View
from ..visible import source_of
from ..work import Work
from .jobs import job
from .session import Session


def on_open(session: Session, request: Fields) -> Json:
    return show_link(session, Link(rules_of(request.get("game", str)).name, own_table=True))


def on_resume(session: Session, request: Fields) -> Json:
    """The page stores the table, and hands it back once its panel has loaded."""
    stage = _stage(session)
    if resumed := not stage.touched and stage.resume(Fields(request.get("stored", dict), "table")):
        session.changed()
    return {"resumed": resumed}


def on_clear(session: Session, _: Fields) -> Json:
    stage = _stage(session)
    stage.setup, stage.table = TableSetup.fresh_deal(stage.position.variant), None
    return _changed(session)


def on_enter(session: Session, request: Fields) -> Json:
    """One card or several, as tapped or typed, or else a whole table as text or as a link."""
    stage, text = _stage(session), request.get("text", str)
    if "/" in normalize(text) or links.is_link(normalize(text)):
        stage.setup, stage.table = None, _read_table(text, stage.position.variant)
        return _changed(session)
    cards = [parse_card(name) for name in card_names(text)[: len(DECK)]]
    try:
        for card in cards:
            stage.enter(card)
    finally:  # those before a refused card stay
        _changed(session)
    return {}


def on_set(session: Session, request: Fields) -> Json:
    """Change the setup's game, its cursor, or how many cards the cursor's column hides."""
    setup = _setup(session)
    setup.variant = rules_of(request.get("game", str, setup.variant)).name
    setup.fresh &= not request.get("underWay", bool, False)
    if request.has("column"):
        setup.point_at(request.count("column", HOME), request.count("depth", default=len(DECK)))
    if request.has("hidden"):
        setup.hide(request.count("hidden", MOST_HIDDEN))
    return _changed(session)


def on_remove(session: Session, _: Fields) -> Json:
    _setup(session).remove()
    return _changed(session)


def on_begin(session: Session, _: Fields) -> Json:
    _stage(session).begin()
    return _changed(session)


def on_correct(session: Session, _: Fields) -> Json:
    _stage(session).correct()
    return _changed(session)


@job("question")
def on_hint(session: Session, _: Fields) -> Work[Json]:
    stage = _stage(session)
    hint = yield from stage.hinting()
    steps, position = [], stage.position
    # With every card face up, nothing is left to ask between the moves of a win.
    ending = () if any(position.hidden) else session.prover.line(position)
    for move in ending or hint.plan:
        steps.append(_describe_step(position, move))
        position = position.after(move)
    reason = hint.reason and hint.reason._asdict()
    return {"verdict": str(hint.verdict), "reason": reason, "steps": steps}


@job("question")
def on_verdict(session: Session, _: Fields) -> Work[Json]:
    return {"verdict": str((yield from _stage(session).judging()))}


def on_watch(session: Session, _: Fields) -> Json:
    stage, link = _stage(session), _known_game(session)
    analysis = AnalysisStage(Game.from_link(link), session.prover, link)
    analysis.under = stage
    session.show(analysis)
    return {}


def on_practise(session: Session, _: Fields) -> Json:
    return session.practise(_known_game(session).start())


def show_link(session: Session, link: Link) -> Json:
    session.show(OwnTableStage(link, session.prover))
    return {"how": "overlay"}


def _read_table(text: str, variant: str) -> OwnTable:
    """A deal or a position gives only the cards that show, as a view does."""
    link = links.read(text, variant)
    with suppress(ParseError):
        return OwnTable(View.of(Game.from_link(link).position))
    return OwnTable(link.view or View.parse(link.variant, text))


def _known_game(session: Session) -> Link:
    table = _stage(session).in_play
    if table.start is None:
        raise AlaskaError("some cards are not known yet", "table-unknown")
    return Link(table.start.variant, moves=tuple(table.moves), position=table.start)


def _describe_step(position: Position, move: Move) -> Json:
    source, depth = source_of(position, move)
    return {
        **described(position, move),
        "from": source + 1,
        "riders": len(position.columns[source]) - depth - 1,
    }


def _stage(session: Session) -> OwnTableStage:
    if not isinstance(session.overlay, OwnTableStage):
        raise AlaskaError("the player's own table is not open", "stale")
    return session.overlay


def _setup(session: Session) -> TableSetup:
    if not (setup := _stage(session).setup):
        raise AlaskaError("the table is not being set up", "stale")
    return setup


def _changed(session: Session) -> Json:
    _stage(session).changed()
    session.changed()
    return {}
