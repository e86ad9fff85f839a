"""Requests about the results: statistics, a win, the daily deals and milestones."""

from datetime import date, timedelta

from ..catalogue.levels import LEVELS
from ..fields import Fields, Json
from ..game.daily import daily, daily_level
from ..learn.course import due_mistakes
from ..records import statistics
from ..records.milestones import milestones
from ..records.results import GameResult, result_of
from ..records.statistics import NO_LEVEL, at_level, of_kind
from ..records.stored_games import OPEN
from ..records.streaks import current_streak, runs_of_days
from ..rules import ANY_CARD, GAMES, rules_of
from ..stages.snapshots import describe_rules
from ..work import Work
from .deal import FIRST_DAILY
from .jobs import job
from .session import Session

_LISTED = 30


@job("statistics", lasting=True)
def on_statistics(session: Session, request: Fields) -> Work[Json]:
    name, results = rules_of(request.get("game", str)).game, (yield from session.store.results())
    variant = f"{name}+{ANY_CARD}" if request.get("anyCard", bool, False) else name
    of_game = [result for result in results if rules_of(result.variant).game == name]
    alike = of_kind(results, variant, request.get("faceUp", bool, False))
    levels = {level: at_level(alike, level) for level in (*LEVELS, NO_LEVEL)}
    chosen = levels.get(request.get("level", str, ""), alike)
    return {
        **statistics.summary(chosen),
        "recent": [_listing(result) for result in reversed(chosen[-_LISTED:])],
        "levels": {
            level: {"played": len(found), "wins": sum(result.won for result in found)}
            for level, found in levels.items()
        },
        "someFaceUp": any(result.face_up for result in of_game),
        "someAnyCard": any(result.variant != name for result in of_game),
        "unreadable": session.store.unreadable_results,
    }


@job("milestones", lasting=True)
def on_milestones(session: Session, _: Fields) -> Work[Json]:
    results, progress = (yield from session.store.results()), (yield from session.store.progress())
    return {"milestones": [each._asdict() for each in milestones(results, progress)]}


@job("today", lasting=True, shared=True)
def on_today(session: Session, request: Fields) -> Work[Json]:
    """What waits today. With `day`, the three deals are that day's."""
    results = yield from session.store.results()
    return (yield from _today(session, results, request.day("day") or session.now.day))


@job("win", lasting=True)
def on_win(session: Session, _: Fields) -> Work[Json]:
    """How the win on the table stands among the player's others of its kind and level."""
    table = session.playing
    game, win = table.game, result_of(table.game)
    results, progress = (yield from session.store.results()), (yield from session.store.progress())
    alike = of_kind(results, *game.kind)
    others = [result for result in results if not win or result.id != win.id]
    counts = table.just_won and len(others) < len(results)
    # A win without help is measured against its own kind.
    rivals = [
        result
        for result in at_level(of_kind(others, *game.kind), game.notes.level)
        if result.unaided or (result.won and win and win.helped)
    ]
    before = {each.id for each in milestones(others, progress) if each.reached}
    reached = [each.id for each in milestones(results, progress) if each.reached]
    drawn = game.notes.drawn_at if counts else None
    return {
        "first": table.just_won,
        "wins": sum(result.won for result in alike),
        "streak": statistics.winning_runs(alike)[0],
        "best": statistics.bests(rivals) if counts and rivals else None,
        "milestones": [each for each in reached if counts and each not in before],
        "harder": statistics.level_to_offer(alike, drawn),
        "daily": (yield from _today(session, results, session.now.day))
        if game.notes.daily
        else None,
    }


def _today(session: Session, results: list[GameResult], day: date) -> Work[Json]:
    today, runs = session.now.day, runs_of_days(results)
    won: dict[str, dict[str, bool]] = {}
    for result in results:
        if result.won and result.daily:
            won.setdefault(result.daily, {})[result.variant] = result.on_time
    begun = yield from _begun(session, day)
    yesterday = today - timedelta(1)
    yesterday_open = any(
        first and first <= yesterday for first in (yield from _begun(session, yesterday)).values()
    )
    progress = yield from session.store.progress()
    won_that_day = won.get(day.isoformat(), {})
    return {
        "today": today.isoformat(),
        "firstDay": FIRST_DAILY.isoformat(),
        "day": day.isoformat(),
        "level": daily_level(day.toordinal()),
        "deals": {
            name: "won" if name in won_that_day else "begun" if name in begun else "new"
            for name in GAMES
        },
        "won": won,
        "streak": current_streak(runs, today, yesterday_open=yesterday_open),
        "bestStreak": max(map(len, runs), default=0),
        "mistakesDue": len(due_mistakes(progress, session.now.at)),
    }


def _begun(session: Session, day: date) -> Work[dict[str, date | None]]:
    """For each game whose deal of a day is unfinished, the day of its first move."""
    found = {}
    for name in GAMES:
        for stored in (yield from session.store.of_deal(str(daily(name, day.toordinal())), name)):
            waiting = stored.shelf == OPEN and stored.daily == day.isoformat()
            if waiting and (game := session.store.open(stored)):
                found[name] = game.notes.begun
    return found


def _listing(result: GameResult) -> Json:
    return result.write() | describe_rules(result.variant)
