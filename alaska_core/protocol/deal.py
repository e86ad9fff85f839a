"""Requests that put a game on the table. Only `giving_up` books a loss."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from ..cards import DECK
from ..catalogue.journey import journey
from ..catalogue.levels import LEVELS, level_of_deal
from ..deal import Deal
from ..fields import Fields, Json
from ..game import Game, links
from ..game.daily import DAYS_AHEAD, check_day, daily_level, day_of
from ..game.links import Link
from ..game.notes import Challenge
from ..normalize import normalize
from ..records.sightings import prefix_of
from ..records.stars import UNAIDED
from ..records.store import game_gone
from ..records.stored_games import OPEN, UNTOUCHED, WON, StoredGame
from ..records.tally import DealKey, Group
from ..rules import ANY_CARD, DEFAULT_GAME, GAMES, offered_game, rules_of
from ..work import Work
from .jobs import job
from .records import listing
from .session import Session

if TYPE_CHECKING:
    from ..records.friend_links import FriendLink

dealing = job("deal", lasting=True)


@dealing
def on_new(session: Session, request: Fields) -> Work[Json]:
    """New deal. It gives up the game that is shown, unless it is of another of the three."""
    shown = session.stage.game
    name = rules_of(request.get("game", str, shown.position.variant)).game
    game = yield from _drawing(session, request, name)
    lost = name == shown.position.rules.game and (yield from giving_up(session))
    answer = (yield from seating(session, game)) | {"lost": lost, "easier": None}
    if lost:
        group = Group(*shown.kind, str(game.notes.drawn_at))
        answer["easier"] = (yield from session.store.tally()).level_to_offer(group, -1)
    return answer


@dealing
def on_follow_choices(session: Session, request: Fields) -> Work[Json]:
    """A deal that was drawn and not begun makes way if the player's choices have changed.

    So it does after an import which shows that the player has won it already.
    """
    table = session.table
    if not table or session.overlay or not (yield from _is_outdated(session, table.game, request)):
        return {"how": "stayed"}
    game = yield from _drawing(session, request, table.position.rules.game)
    return (yield from seating(session, game))


@dealing
def on_switch(session: Session, request: Fields) -> Work[Json]:
    return (yield from switching(session, request, request.get("game", str)))


@job("tables", lasting=True)
def on_tables(session: Session, _: Fields) -> Work[Json]:
    """For Alaska, Russian and Yukon, list the unfinished deal that choosing it resumes."""
    tables = {}
    for name in GAMES:
        stored = yield from session.store.table_of(name)
        tables[name] = listing(stored) if stored and stored.shelf == OPEN else None
    return {"tables": tables}


@dealing
def on_text(session: Session, request: Fields) -> Work[Json]:
    """Open a number, a link or a position that was typed or pasted."""
    return (yield from following(session, request, request.get("text", str)))


@dealing
def on_again(session: Session, request: Fields) -> Work[Json]:
    """Start a deal afresh. With `giveUp`, the game on the table counts as lost."""
    named = Link(rules_of(request.get("game", str)).game, Deal.parse(request.get("deal", str)))
    lost = request.get("giveUp", bool, False) and (yield from giving_up(session))
    return (yield from reaching(session, _as_chosen(request, named), afresh=True)) | {"lost": lost}


@dealing
def on_daily(session: Session, request: Fields) -> Work[Json]:
    name = rules_of(request.get("game", str)).game
    return (yield from reaching(session, Link(name, daily=request.day("day") or session.now.day)))


@dealing
def on_resume(session: Session, request: Fields) -> Work[Json]:
    stored = yield from session.store.game(request.get("key", str))
    if stored and (game := (yield from _taking_up(session, stored))):
        return (yield from seating(session, game, stored.plan))
    raise game_gone()


@dealing
def on_back(session: Session, request: Fields) -> Work[Json]:
    """Close the overlay. After a link on a first visit there is no game under it yet."""
    under = session.stage.under
    if not (under or session.table):
        return (yield from switching(session, request, session.stage.position.variant))
    session.show(under)
    return {"how": "stayed"}


def following(session: Session, request: Fields, text: str) -> Work[Json]:
    """Show what a text names. A link says how its deal is played; a number takes the choices."""
    from ..records.friend_links import read_friend_link  # Most starts have no link.

    if shared := read_friend_link(text):
        return (yield from _following_friend(session, shared))
    link = links.read(text, request.get("game", str, DEFAULT_GAME))
    offered_game(link.variant)  # which refuses a game that the page cannot show
    if link.puzzle or link.lesson:
        from .learning import showing_link

        return (yield from showing_link(session, link))
    if link.view or link.own_table:
        from .own import showing_table

        return (yield from showing_table(session, link))
    if link.moves or link.position:
        from ..stages.analysis import AnalysisStage

        replay = AnalysisStage(Game.from_link(link), session.prover, link)
        if deal := link.dealt():
            earlier = yield from session.store.of_deal(str(deal), link.variant)
            replay.spoils = not any(stored.shelf == WON for stored in earlier)
        session.show(replay)
        return {"how": "overlay"}
    if not link.has_cards and rules_of(link.variant).any_card:
        return (yield from _under_house_rule(session, request, link))
    if not link.has_cards:
        return (yield from switching(session, request, link.variant))
    if not links.is_link(normalize(text)):
        link = _as_chosen(request, link)
    return (yield from reaching(session, link))


def _following_friend(session: Session, shared: FriendLink) -> Work[Json]:
    """Nothing is kept of a link that is refused."""
    from .friends import hearing
    from .learning import showing_link

    about = shared.about
    if isinstance(about, Link) and about.puzzle:
        answer = yield from showing_link(session, about)
        return answer | {"friend": (yield from hearing(session, shared))}
    friend = yield from hearing(session, shared)
    if isinstance(about, date):
        return {"how": "stayed", "day": str(about), "friend": friend}
    if friend is not None and (score := shared.scores[0]):
        about = about._replace(
            challenge=Challenge(score.moves, score.ms, not score.stars & UNAIDED)
        )
    return (yield from reaching(session, about)) | {"friend": friend}


def giving_up(session: Session) -> Work[bool]:
    """Book the loss of the game on the table, if that is what is shown, also in Review."""
    table = session.table
    if not table or session.stage.game is not table.game:
        return False
    return (yield from session.store.giving_up(table.game, session.now))


def first_game(name: str, deal: str | None = None) -> Game:
    """A player's first deal of a game is the first of its journey, unless `deal` is given."""
    game = Game.deal(name, deal or journey(name)[0][0])
    game.notes.level = game.notes.drawn_at = LEVELS[0]
    return game


def switching(session: Session, request: Fields, variant: str) -> Work[Json]:
    """Change to Alaska, Russian or Yukon: to its last deal, or to a new one if that is won."""
    name = rules_of(variant).game
    if session.table and session.table.position.rules.game == name:
        session.show(None)
        return {"how": "stayed"}
    stored = yield from session.store.table_of(name)
    game = session.store.open(stored) if stored and stored.home < len(DECK) else None
    if stored and game and not (yield from _is_outdated(session, game, request)):
        return (yield from seating(session, game, stored.plan))
    game, (had,) = first_game(name), (yield from session.store.marks(f"{name}:"))
    if had or (yield from _is_outdated(session, game, request)):
        game = yield from _drawing(session, request, name)
    return (yield from seating(session, game))


def seating(session: Session, game: Game, plan: str = "") -> Work[Json]:
    """Put a game on the table, and say whether a win of it would have help from another."""
    store, today = session.store, session.now.day
    yield from store.reading_sightings(game, today)
    seen = store.is_seen(game, today) and not game.notes.win
    return session.put_on_table(game, plan) | {"seen": seen}


def _under_house_rule(session: Session, request: Fields, link: Link) -> Work[Json]:
    """Resume a deal that has the house rule, or deal one. The page then switches the rule on."""
    name, chosen = rules_of(link.variant).game, Fields(request.raw | {"anyCard": True}, "request")
    stored = yield from session.store.table_of(name)
    if stored and stored.variant == link.variant and stored.shelf == OPEN:
        answer = yield from switching(session, chosen, name)
    else:
        answer = yield from seating(session, (yield from _drawing(session, chosen, name)))
    return answer | {"anyCard": True}


def _as_chosen(request: Fields, link: Link) -> Link:
    """A deal face up, or under the house rule, as the request says."""
    game = rules_of(link.variant).game
    return link._replace(
        variant=f"{game}+{ANY_CARD}" if request.get("anyCard", bool, False) else link.variant,
        face_up=request.get("faceUp", bool, False),
    )


def _is_outdated(session: Session, game: Game, request: Fields) -> Work[bool]:
    """Whether New deal chose a game that nobody has begun, and would not choose it now."""
    notes, wanted = game.notes, _as_chosen(request, Link(game.position.rules.game))
    if not notes.drawn_at or game.tree.touched or notes.daily or notes.challenge:
        return False
    if (notes.drawn_at, *game.kind) != (request.get("level", str), wanted.variant, wanted.face_up):
        return True
    key = DealKey(game.position.variant, str(notes.deal), notes.face_up)
    return key in (yield from session.store.tally()).scores


def _drawing(session: Session, request: Fields, name: str) -> Work[Game]:
    from ..catalogue.dealer import DEAL_CHOICES, next_deal  # most starts draw no deal

    level = request.get("level", str)
    if level not in DEAL_CHOICES:
        raise request.error("there is no such level")
    had, seen = yield from session.store.marks(f"{name}:", prefix_of())
    numbers = ({key.split(":")[1] for key in keys} for keys in (had, seen))
    number = (yield from next_deal(name, level, *numbers)) or (
        yield from _coming_round(session, name, level)
    )
    game = Game.from_link(_as_chosen(request, Link(name, Deal.parse(number))))
    game.notes.drawn_at, game.notes.level = level, level_of_deal(name, number) or level
    return game


def _coming_round(session: Session, name: str, level: str) -> Work[int]:
    """The deal of a used-up level that was played, or dealt again, longest ago."""
    from ..catalogue.dealer import deals

    store, start = session.store, f"again:{name}:"
    played, (marks,) = (yield from store.tally()).played_at, (yield from store.marks(start))
    times = {str(number): played.get((name, str(number)), 0) for number in deals(name, level)}
    for deal, _, time in (mark.removeprefix(start).partition(":") for mark in marks):
        if deal in times and time.isdecimal():
            times[deal] = max(times[deal], int(time))
    oldest = min(times, key=times.__getitem__)
    store.unsaved.dealt.add(f"{start}{oldest}:{max(session.now.at, max(times.values()) + 1)}")
    return int(oldest)


def reaching(session: Session, link: Link, *, afresh: bool = False) -> Work[Json]:
    """Open a deal that the player names. If it has an unfinished game, that goes on."""
    store, game = session.store, Game.from_link(link)
    notes, day = game.notes, _day_of(session, link)
    notes.daily = day
    if day:
        won = (yield from store.tally()).daily_wins.get(day.isoformat(), {})
        notes.practice = link.variant in won
    earlier = yield from store.of_deal(str(notes.deal), link.variant)
    notes.level = _level_of(session, game, earlier)
    plan = ""
    for stored in () if afresh else (yield from _to_go_on_with(session, game, earlier)):
        if resumed := (yield from _taking_up(session, stored)):
            resumed.notes.daily = day or resumed.notes.daily
            resumed.notes.level = resumed.notes.level or notes.level
            resumed.notes.challenge = notes.challenge or resumed.notes.challenge
            resumed.notes.drawn_at = None
            game, plan = resumed, stored.plan
            break
    return (yield from seating(session, game, plan))


def _to_go_on_with(
    session: Session, new: Game, earlier: list[StoredGame]
) -> Work[list[StoredGame]]:
    """The games of a deal that can stand in for a new one, the most fitting first.

    A friend's result is compared with the player's own win, if there is one.
    """
    like, lost = StoredGame.of(new), (yield from session.store.losses(earlier))
    fitting = [
        stored
        for stored in earlier
        if stored.face_up == like.face_up
        and (like.practice or not stored.practice)
        and not (stored.daily and like.daily and stored.daily != like.daily)
        and (stored.shelf != WON or (new.notes.challenge and not stored.practice))
    ]
    return sorted(
        fitting,
        key=lambda each: (
            each.shelf != WON,
            each.practice,
            each.id in lost,
            each.shelf == UNTOUCHED,
        ),
    )


def _level_of(session: Session, game: Game, earlier: list[StoredGame]) -> str | None:
    """A deal's level is the calendar's or the lists', or else the one that it had before."""
    notes, number = game.notes, str(game.notes.deal)
    if notes.daily:
        return daily_level(notes.daily.toordinal())
    if number.isdecimal() and (level := level_of_deal(game.position.variant, int(number))):
        return level
    games = filter(None, map(session.store.open, earlier))
    return next((each.notes.level for each in games if each.notes.level), None)


def _day_of(session: Session, link: Link) -> date | None:
    """The day that a deal counts for, however it was reached."""
    if link.daily:
        check_day(link.daily, session.now.day)
    if link.face_up or rules_of(link.variant).any_card:
        return None
    if link.daily or not str(link.deal).isdecimal():
        return link.daily
    ordinal = day_of(link.variant, int(str(link.deal)), session.now.day.toordinal() + DAYS_AHEAD)
    return None if ordinal is None else date.fromordinal(ordinal)


def _taking_up(session: Session, stored: StoredGame) -> Work[Game | None]:
    """Open a stored game to play on in it, which lifts its loss. None if its save is damaged."""
    store, table = session.store, session.table
    loss = (yield from store.losses([stored])).get(stored.id)
    game = table.game if table and table.game.notes.id == stored.id else store.open(stored)
    if game and loss:
        store.stamp(game, session.now.at, after=loss.booked)
    return game
