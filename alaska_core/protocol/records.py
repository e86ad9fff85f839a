"""Requests about what is stored: unfinished games, statistics, daily deals, export and import."""

from binascii import a2b_base64
from datetime import date

from ..fields import Fields, Json
from ..game.daily import daily, daily_level
from ..records import backup
from ..records.entries import OPEN
from ..records.library import game_gone
from ..records.results import record_of
from ..records.streaks import streak_of
from ..records.tally import ALL, Tally
from ..rules import GAMES, rules_of
from ..work import Work
from .jobs import job
from .session import Session


def on_sync(session: Session, _: Fields) -> Json:
    """Store the time, try again what failed, and catch up with other tabs."""
    if session.table:
        session.keep(session.table.game)
    session.retry_saving()
    return {}


@job("list", lasting=True)
def on_unfinished(session: Session, request: Fields) -> Work[Json]:
    most, table = request.count("most"), session.table
    found = yield from session.library.unfinished(most + 2)
    others = [entry for entry in found if not (table and table.game.notes.id == entry.id)]
    losses = yield from session.library.losses(others[:most])
    games = [{**entry.listing(), "lost": entry.id in losses} for entry in others[:most]]
    return {"games": games, "more": len(others) > most}


@job("remove", lasting=True)
def on_remove(session: Session, request: Fields) -> Work[Json]:
    """Removing a game that was moved in gives it up."""
    library = session.library
    entry = yield from library.entry(request.get("key", str))
    if entry is None or (session.table and session.table.game.notes.id == entry.id):
        raise game_gone()
    lost_before = yield from library.losses([entry])
    game = library.open(entry)
    lost = bool(game and not lost_before and library.give_up(game))
    library.remove(entry)
    session.removed = entry, lost
    return {"lost": lost}


def on_restore(session: Session, _: Fields) -> Json:
    """Undo the last removal, and the loss if that booked one."""
    if session.removed is None:
        raise game_gone()
    (entry, lost), session.removed = session.removed, None
    if game := session.library.open(entry):
        game.notes.updated += lost
        session.library.keep(game, entry.plan)
    return {}


@job("statistics", lasting=True)
def on_statistics(session: Session, request: Fields) -> Work[Json]:
    variant, face_up = rules_of(request.get("game", str)).name, request.get("faceUp", bool, False)
    tally = yield from session.library.tally()
    return {
        **tally.book(variant, face_up, request.get("level", str, ALL)).summary(),
        "levels": tally.levels(variant, face_up),
        "anyFaceUp": bool(tally.book(variant, True).totals().played),
        "unreadable": tally.unreadable,
    }


@job("calendar", lasting=True)
def on_calendar(session: Session, _: Fields) -> Work[Json]:
    tally = yield from session.library.tally()
    return {**(yield from _today(session, tally)), "days": tally.days}


@job("today", lasting=True)
def on_today(session: Session, _: Fields) -> Work[Json]:
    return (yield from _today(session, (yield from session.library.tally())))


@job("win", lasting=True)
def on_win(session: Session, _: Fields) -> Work[Json]:
    """How the win on the table stands among the player's others of its kind."""
    table = session.playing
    game, record = table.game, record_of(table.game)
    tally = yield from session.library.tally()
    book = tally.book(game.position.variant, game.notes.face_up)
    totals, others = book.totals(), book.totals(but=record and record.id)
    # A win without help is measured against its own kind.
    bests = others.won if record and record.helped else others.unaided
    fresh = bool(record and table.just_won and bests.wins)
    return {
        "first": table.just_won,
        "wins": totals.won.wins,
        "streak": totals.streak,
        "best": bests._asdict() if fresh else None,
        "daily": (yield from _today(session, tally)) if game.notes.daily else None,
    }


@job("export", lasting=True)
def on_export(session: Session, request: Fields) -> Work[Json]:
    on_sync(session, request)
    return (yield from backup.exporting(session.library, request.get("settings", dict, {})))


@job("import", lasting=True)
def on_import(session: Session, request: Fields) -> Work[Json]:
    encoded = request.get("file", str)
    try:
        data = a2b_base64(encoded, strict_mode=True)
    except ValueError:
        raise request.error("'file' is not base64") from None
    answer = yield from backup.importing(backup.decode(data))
    yield from session.library.tally()
    on_sync(session, request)
    return answer


def _today(session: Session, tally: Tally) -> Work[Json]:
    today: date = session.now.day
    day, states = today.isoformat(), {}
    for variant in GAMES:
        entries = yield from session.library.of_deal(
            variant, str(daily(variant, today.toordinal()))
        )
        begun = any(entry.shelf == OPEN and entry.daily == day for entry in entries)
        won = day in tally.days.get(variant, {})
        states[variant] = "won" if won else "begun" if begun else "new"
    streak = streak_of(tally.days, today)
    level = daily_level(today.toordinal())
    return {"day": day, "level": level, "deals": states, "streak": streak._asdict()}
