"""Requests about a day: its three deals and its puzzle, the streak, the month, and friends."""

from datetime import date, timedelta

from ..fields import Fields, Json
from ..game.daily import FIRST_DAILY, daily, daily_level
from ..learn.course import daily_puzzle_game, daily_puzzle_length, due_mistakes
from ..records.career import Career
from ..records.friend_links import DAY_PARTS, subjects_of
from ..records.friends import Friend, Friends
from ..records.rivalry import describe_score, lead, name_of, own_score, score_against
from ..records.stored_games import OPEN
from ..records.streaks import TROPHIES, Month, streak_on
from ..rules import GAMES
from ..work import Work
from .jobs import job
from .session import Session

_WEEK = 7


@job("day", lasting=True, shared=True)
def on_show(session: Session, request: Fields) -> Work[Json]:
    """Today, or another `day`. The calendar is of that day's month, or of another `month`."""
    day = request.day("day") or session.now.day
    return (yield from describing_day(session, day, request.day("month")))


def describing_day(session: Session, day: date, month: date | None = None) -> Work[Json]:
    career, today = (yield from session.store.career()), session.now.day
    yesterday = today - timedelta(1)
    begun, of_yesterday = (yield from _begun(session, day)), (yield from _begun(session, yesterday))
    savers = [game for game, first in of_yesterday.items() if first and first <= yesterday]
    streak = streak_on(today, career.streak_days, yesterday_open=bool(savers))
    friends, puzzle = (
        (yield from session.store.document(Friends)),
        career.puzzles.days.get(str(day)),
    )
    # A friend who is ahead of the player's clock is in the table too.
    week = [max(day, today) - timedelta(back) for back in reversed(range(_WEEK))]
    due = len(due_mistakes(career.progress, session.now))
    return {
        "today": str(today),
        "firstDay": str(FIRST_DAILY),
        "day": str(day),
        "level": daily_level(day.toordinal()),
        "scores": _describe_scores(career, day),
        "begun": list(begun),
        "puzzle": {
            "game": daily_puzzle_game(day),
            "moves": daily_puzzle_length(day),
            "solved": bool(puzzle and puzzle.solved),
        },
        "name": friends.own_name.text if friends.own_name.at else None,
        "week": [{"day": str(each), "scores": _describe_scores(career, each)} for each in week],
        "friends": [
            {
                "id": key,
                "name": name_of(friend),
                "scores": _describe_scores(career, day, friend),
                "week": [_describe_scores(career, each, friend) for each in week],
                **score_against(career, friend),
            }
            for key, friend in friends.present.items()
        ],
        "streak": streak.days,
        "bestStreak": career.earned["days"],
        "saver": streak.saved and {"day": str(yesterday), "game": savers[0], "days": streak.saved},
        "month": _describe_month(career, str(month or day)[:7]),
        "mistakesDue": due,
        # One part of the day keeps the streak, so the others do not ask to be played.
        "waiting": str(today) not in career.streak_days or due > 0,
    }


def _describe_scores(career: Career, day: date, friend: Friend | None = None) -> Json:
    """The parts of a day that the player has finished. Or a friend's, each with who leads."""
    scores = {}
    for part, subject in zip(DAY_PARTS, subjects_of(day), strict=True):
        own, sent = own_score(career, subject), friend and friend.results.get(subject)
        theirs = sent.score if sent else None
        if described := describe_score(subject, theirs if friend else own):
            scores[part] = described | {"lead": lead(own, theirs)}
    return scores


def _describe_month(career: Career, name: str) -> Json:
    days = {
        day: {
            "onTime": day in career.streak_days,
            "games": sorted(career.tally.daily_wins.get(day, ())),
            "puzzle": day in career.puzzles.days and career.puzzles.days[day].solved,
        }
        for day in career.trophy_days
        if day.startswith(name)
    }
    month = Month(name, len(days))
    ahead = zip(TROPHIES, month.needs, strict=True)
    missing = (
        {"trophy": each, "days": need - len(days)} for each, need in ahead if need > len(days)
    )
    return {"month": name, "days": days, "trophy": month.trophy, "next": next(missing, None)}


def _begun(session: Session, day: date) -> Work[dict[str, date | None]]:
    """For each game whose deal of a day is unfinished, the day of its first move."""
    found = {}
    for name in GAMES:
        for stored in (yield from session.store.of_deal(str(daily(name, day.toordinal())), name)):
            waiting = stored.shelf == OPEN and stored.daily == str(day) and not stored.practice
            if waiting and (game := session.store.open(stored)):
                found[name] = game.notes.begun
    return found
