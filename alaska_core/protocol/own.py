"""Requests about the player's own tables. None of them touches a statistic."""

from contextlib import suppress

from ..cards import DECK, NAMES, Card
from ..coach.cause import described
from ..errors import AlaskaError, ParseError
from ..fields import Fields, Json, to_json
from ..game import Game, links
from ..game.links import Link
from ..game.own_game import OwnGame
from ..game.table_setup import HOME, MOST_HIDDEN, TableSetup
from ..game.typed_cards import ENGLISH, CardWords, not_a_card, read_cards
from ..layout import Column, read_column
from ..moves import Move
from ..position import Position
from ..records.store import game_gone
from ..records.stored_games import OWN_SHELVES, StoredGame
from ..rules import rules_of
from ..stages.analysis import AnalysisStage
from ..stages.own_table import OwnTableStage
from ..visible import source_of
from ..work import Work
from .jobs import Job, job
from .session import Session

_MOST_TABLES = 1000  # A link finds its table among so many on each shelf.
_HIGHEST_RANK = 10  # A number up to this is half a card, and not a deal.

opening = job("deal", lasting=True)


@opening
def on_open(session: Session, request: Fields) -> Work[Json]:
    """The table with this `key`, or else the one that was used last, or else a blank one."""
    tables = yield from _stored_tables(session)
    if key := request.optional("key", str):
        if not (own := _first_that_opens(session, [each for each in tables if each.id == key])):
            raise game_gone()
        return _show(session, own)
    blank = OwnGame(rules_of(request.get("game", str)).name, TableSetup())
    return _show(session, _first_that_opens(session, tables) or blank)


def on_new(session: Session, request: Fields) -> Json:
    """A blank table. The one that it replaces stays stored, unless the player asks to `forget`."""
    left = _stage(session).own
    stored = StoredGame.of_own(left)
    if forget := request.get("forget", bool, False) or left.blank:
        session.store.remove(stored)
    # It has a time of use from the start, so that a reload comes back to it.
    _show(session, OwnGame(left.variant, TableSetup(), used=session.now.at))
    return {"left": None if forget else left.id}


def on_read(session: Session, request: Fields) -> Json:
    """What `own.enter` would take a text for. Nothing changes."""
    with suppress(AlaskaError):
        meant = _meaning(_stage(session), request)
        if not isinstance(meant, Link):
            return {"cards": [NAMES[card] for card in meant if card is not None]}
        deal, cards = meant.dealt(), meant.view.count if meant.view else len(DECK)
        game = rules_of(meant.variant).game
        return {"table": {"game": game, "deal": deal and str(deal), "count": cards}}
    return {}


def on_enter(session: Session, request: Fields) -> Json | Job:
    """One card or several, as tapped or typed, or else a whole table as text or as a link."""
    stage = _stage(session)
    meant = _meaning(stage, request)
    if isinstance(meant, Link):
        return _entering_table(session, meant)
    if isinstance(meant, list):
        stage.enter(meant)
    else:
        setup = _setup(session).copy()
        setup.enter_column(meant)
        stage.take(setup)
    return _changed(session)


def on_set(session: Session, request: Fields) -> Json:
    """Change the setup's game, its cursor, or how many cards the cursor's column hides."""
    setup, own = _setup(session), _stage(session).own
    own.variant = rules_of(request.get("game", str, own.variant)).name
    setup.fresh &= not request.get("underWay", bool, False)
    if request.has("column"):
        setup.tap(request.count("column", HOME), request.count("depth", default=len(DECK)))
    if request.has("hidden"):
        setup.hide(request.count("hidden", MOST_HIDDEN))
    if request.get("insert", bool, False):
        setup.insert_next()
    return _changed(session)


def on_remove(session: Session, _: Fields) -> Json:
    _setup(session).remove()
    return _changed(session)


def on_begin(session: Session, _: Fields) -> Json:
    _setup(session)
    own = _stage(session).own
    dropped = own.dropped
    own.begin()
    return _changed(session) | {"dropped": dropped}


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
    link = _known_game(session)._replace(moves=())
    return session.practise(link.start(), of=Game.from_link(link))


def showing_table(session: Session, link: Link) -> Work[Json]:
    """Show the table that a link has opened before, or that stands as it says, or else a new one.

    A link without cards leads to the last table of its game.
    """
    new, tables = OwnGame.from_link(link), (yield from _stored_tables(session))
    if link.own_table:
        fitting = [each for each in tables if each.variant == link.variant]
    else:
        fitting = [each for each in tables if to_json(str(link)) in each.save]
    own = _first_that_opens(session, fitting) or new
    own.links = sorted({*own.links, *new.links})
    return _show(session, own)


@opening
def _entering_table(session: Session, link: Link) -> Work[Json]:
    """A text that is mended and entered again takes the place of its earlier reading."""
    left = _stage(session).own
    yield from showing_table(session, link)
    if _stage(session).own.id != left.id and (left.blank or not (left.table or left.edits)):
        session.store.remove(StoredGame.of_own(left))
    return {"mend": bool(link.view and not link.view.complete)}


def _stored_tables(session: Session) -> Work[list[StoredGame]]:
    """The one that was used last comes first."""
    tables = []
    for shelf in OWN_SHELVES:
        tables += yield from session.store.on_shelf(shelf, _MOST_TABLES)
    return sorted(tables, key=lambda stored: -stored.updated)


def _first_that_opens(session: Session, tables: list[StoredGame]) -> OwnGame | None:
    for stored in tables:
        try:
            return stored.open_own()
        except AlaskaError as error:
            session.store.suspect(stored.id, error)
    return None


def _show(session: Session, own: OwnGame) -> Json:
    session.show(OwnTableStage(own, session.prover, session.store))
    return {"how": "overlay"}


def _meaning(stage: OwnTableStage, request: Fields) -> list[Card] | Column | Link:
    """A text is some cards, or one whole column of a fresh deal, or a table."""
    text, own = request.get("text", str), stage.own
    words = request.texts("words")
    if "\n" not in text.strip():
        with suppress(ParseError):
            column, hidden = read_column(text)
            if hidden and own.setup and own.setup.fits(column, hidden):
                return column
        with suppress(ParseError):
            return read_cards(text, CardWords(*words) if len(words) == len(ENGLISH) else ENGLISH)
    number = text.strip()
    # A bare number is a deal only where it cannot be a slip of the finger.
    if number.isdecimal() and not (own.blank and (number[2:] or int(number) > _HIGHEST_RANK)):
        raise not_a_card(text)
    try:
        link = links.read_table(text, own.variant)
    except ParseError as error:
        raise (not_a_card(text) if error.code == "deal-not-number" else error) from None
    if not link.view:
        link.start()  # This refuses a link that names no cards.
    return link


def _known_game(session: Session) -> Link:
    stage = _stage(session)
    table, deal = stage.in_play, stage.own.deal
    if table.start is None:
        raise AlaskaError("some cards are not known yet", "table-unknown")
    if deal and table.start == deal.position(table.variant):
        return Link(table.variant, deal, tuple(table.moves))
    return Link(table.variant, moves=tuple(table.moves), position=table.start)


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
    if not (setup := _stage(session).own.setup):
        raise AlaskaError("the table is not being set up", "stale")
    return setup


def _changed(session: Session) -> Json:
    _stage(session).changed()
    session.changed()
    return {}
