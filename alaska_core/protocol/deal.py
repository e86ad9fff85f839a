"""Requests that put a game on the table. Only `on_new` books anything for the one that leaves."""

from datetime import date

from ..deal import Deal
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game import Game, links
from ..game.daily import daily_level, day_of
from ..game.links import Link
from ..moves import Move
from ..records.bundle import Bundle
from ..records.entries import WON, Entry
from ..records.library import game_gone
from ..records.streaks import DAYS_AHEAD
from ..rules import DEFAULT_GAME, rules_of
from ..work import Work
from .jobs import job, refusal
from .play import on_configure
from .session import Session

_dealing = job("deal", lasting=True)
_MOST_DAMAGED = 50  # games to pass over in search of one that opens


@_dealing
def on_start(session: Session, request: Fields) -> Work[Json]:
    """Take in what the page had journalled, seat its game, and follow the address's link."""
    on_configure(session, request)
    library = session.library
    for text in request.texts("unsaved"):
        library.unsaved.add_unsaved(text)
    yield from _reopening(session, request)
    if request.has("link"):
        # That game stays out of sight: it is there for the link to leave and to come back to.
        session.hold_snapshot()
        try:
            answer = yield from _following(session, request, request.get("link", str))
        except AlaskaError as error:
            answer = {"how": "stayed", "badLink": refusal(error)["error"]}
            if session.table:
                session.changed()
    else:
        answer = {"how": "stayed"}
    if not (session.table or session.overlay):
        answer |= yield from _drawing(session, request, DEFAULT_GAME)
    session.count_when_idle()
    return answer


@_dealing
def on_new(session: Session, request: Fields) -> Work[Json]:
    """New deal, which gives up the game that is shown."""
    return (yield from _drawing(session, request, session.stage.position.variant, giving_up=True))


@_dealing
def on_level(session: Session, request: Fields) -> Work[Json]:
    """Deal at a new level, unless that would take away a game that the player chose or began."""
    game = session.stage.game
    notes = game.notes
    drawn = notes.level and not (game.tree.touched or notes.daily or notes.challenge)
    if session.overlay or not (drawn or game.won):
        return {"how": "waiting"}
    return (yield from _drawing(session, request, game.position.variant))


@_dealing
def on_switch(session: Session, request: Fields) -> Work[Json]:
    return (yield from _switching(session, request, rules_of(request.get("game", str)).name))


@_dealing
def on_text(session: Session, request: Fields) -> Work[Json]:
    """A number, a link or a position, as typed or pasted."""
    return (yield from _following(session, request, request.get("text", str)))


@_dealing
def on_daily(session: Session, request: Fields) -> Work[Json]:
    variant = rules_of(request.get("game", str)).name
    return (
        yield from _reaching(session, Link(variant, daily=request.day("day") or session.now.day))
    )


@_dealing
def on_resume(session: Session, request: Fields) -> Work[Json]:
    entry = yield from session.library.entry(request.get("key", str))
    if entry and (answer := (yield from _taking_up(session, entry))):
        return answer
    raise game_gone()


@_dealing
def on_back(session: Session, request: Fields) -> Work[Json]:
    """Close the overlay. After a link on a first visit there is no game under it yet."""
    if session.table is None:
        return (yield from _switching(session, request, session.stage.position.variant))
    session.show(None)
    return {"how": "stayed"}


def _reopening(session: Session, request: Fields) -> Work[None]:
    """The first journalled game is this tab's. A reload takes nothing up, so it lifts no loss."""
    library, journalled = session.library, Bundle()
    for value in request.get("entries", list, []):
        journalled.add_game(value)
    library.unsaved.aside |= journalled.aside
    library.troubles += ["damaged"] * len(journalled.aside)
    for each in journalled.games.values():
        library.unsaved.add_game(each.write())
    shown = next((library.unsaved.games.get(key) for key in journalled.games), None)
    entry: Entry | None = shown
    for _ in range(_MOST_DAMAGED):
        entry = entry or (yield from library.latest())
        if entry is None:
            break
        if game := library.open(entry):
            session.put_on_table(game, entry.plan)
            break
        entry = None
    on_show = bool(shown and session.table and entry is shown)
    if session.table is None and request.has("first"):
        game = Game.deal(DEFAULT_GAME, request.get("first", str))
        game.notes.level, on_show = "easy", True
        session.begin(game)
    if session.table and on_show and request.has("queued"):
        _play_queued(session, request.get("queued", str))


def _play_queued(session: Session, text: str) -> None:
    """A stored snapshot that the rules do not bear out costs only the early move."""
    try:
        session.playing.play(Move.parse(text), session.now, alone=False)
    except AlaskaError:
        return
    session.changed(moved=True)


def _following(session: Session, request: Fields, text: str) -> Work[Json]:
    link = links.read(text, request.get("game", str, DEFAULT_GAME))
    if link.puzzle or link.lesson:
        from .learning import following

        return (yield from following(session, link))
    if link.moves or link.position:
        from ..stages.analysis import AnalysisStage

        session.show(AnalysisStage(Game.from_link(link), session.prover, link))
        return {"how": "overlay"}
    if link.has_cards:
        return (yield from _reaching(session, link))
    return (yield from _switching(session, request, link.variant))


def _drawing(
    session: Session, request: Fields, variant: str, *, giving_up: bool = False
) -> Work[Json]:
    from ..catalogue.dealer import DEAL_CHOICES, next_deal  # most starts need no lists of deals
    from ..catalogue.levels import LEVELS, level_of_deal

    level = request.get("level", str)
    if level not in DEAL_CHOICES:
        raise request.error("there is no such level")
    number = yield from next_deal(variant, level, (yield from session.library.dealt(variant)))
    link = Link(variant, Deal.parse(number), face_up=request.get("faceUp", bool, False))
    game = Game.from_link(link)
    game.notes.level = (level_of_deal(variant, number) or "winnable") if level in LEVELS else level
    old = session.table and session.table.game
    lost = bool(giving_up and old and old is session.stage.game and session.library.give_up(old))
    return {**session.begin(game), "lost": lost}


def _switching(session: Session, request: Fields, variant: str) -> Work[Json]:
    """Each game keeps its own place at the table, until it is cleared or given up."""
    if session.table and session.table.position.variant == variant:
        session.show(None)
        return {"how": "stayed"}
    key = session.tables.get(variant)
    entry = (yield from session.library.entry(key)) if key else None
    entry = entry or (yield from session.library.latest(variant))
    waiting = entry and not entry.cleared and not (yield from session.library.losses([entry]))
    if entry and waiting and (answer := (yield from _taking_up(session, entry))):
        return answer
    return (yield from _drawing(session, request, variant))


def _reaching(session: Session, link: Link) -> Work[Json]:
    """A deal that has an unfinished game resumes it. A day's deal counts for that day, once."""
    fresh = Game.from_link(link)
    notes, day = fresh.notes, _day_of(session, link)
    notes.daily = day
    if day:
        notes.level = daily_level(day.toordinal())
        days_won = (yield from session.library.tally()).days.get(link.variant, {})
        notes.practice = day.isoformat() in days_won
    entries = yield from session.library.of_deal(link.variant, str(notes.deal))
    like = Entry.of(fresh)
    for entry in sorted(entries, key=lambda entry: entry.shelf):  # those that were begun first
        same = (entry.face_up, entry.practice) == (like.face_up, like.practice)
        other_day = entry.daily and like.daily and entry.daily != like.daily
        waiting = same and entry.shelf != WON and not other_day
        if waiting and (answer := (yield from _taking_up(session, entry, fresh))):
            return answer
    return session.begin(fresh)


def _day_of(session: Session, link: Link) -> date | None:
    latest = session.now.day.toordinal() + DAYS_AHEAD
    if link.daily and link.daily.toordinal() > latest:
        day = link.daily.isoformat()
        raise AlaskaError(f"the deal of {day} is not out yet", "daily-not-yet", day=day)
    if link.face_up:
        return None
    if link.daily or not str(link.deal).isdecimal():
        return link.daily
    ordinal = day_of(link.variant, int(str(link.deal)), latest)
    return None if ordinal is None else date.fromordinal(ordinal)


def _taking_up(session: Session, entry: Entry, like: Game | None = None) -> Work[Json | None]:
    """This lifts its loss. None if it does not open."""
    library, table = session.library, session.table
    loss = (yield from library.losses([entry])).get(entry.id)
    game = table.game if table and table.game.notes.id == entry.id else library.open(entry)
    if game is None:
        return None
    if like:
        game.notes.daily = like.notes.daily or game.notes.daily
        game.notes.level = game.notes.level or like.notes.level
        game.notes.challenge = like.notes.challenge or game.notes.challenge
    left = session.left_for(game)
    library.stamp(game, session.now.at, loss.booked if loss else 0)
    session.put_on_table(game, entry.plan)
    return {"how": "resumed" if game.tree.touched else "dealt", "left": left}
