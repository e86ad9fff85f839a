"""Requests about the results: statistics, milestones, and how a win stands among them."""

from ..catalogue.levels import LEVELS
from ..fields import Fields, Json
from ..game import Game
from ..records.career import Career
from ..records.friend_links import subjects_of
from ..records.friends import Friends
from ..records.milestones import MILESTONES
from ..records.results import GameResult, result_id
from ..records.rivalry import describe_rivals, describe_score, lead, own_score
from ..records.stars import PAR, STAR_NAMES, Score, star_names, stars_of
from ..records.streaks import months_of
from ..records.tally import ALL_LEVELS, NO_LEVEL, DealKey, Group
from ..rules import ANY_CARD, rules_of
from ..stages.snapshots import describe_rules, journey_place, link_to
from ..work import Work
from .day import describing_day
from .jobs import job
from .journey import describe_journey, new_felt
from .session import Session

_LISTED = 30


@job("statistics", lasting=True)
def on_statistics(session: Session, request: Fields) -> Work[Json]:
    name, career = rules_of(request.get("game", str)).game, (yield from session.store.career())
    variant = f"{name}+{ANY_CARD}" if request.get("anyCard", bool, False) else name
    group = Group(
        variant, request.get("faceUp", bool, False), request.get("level", str, ALL_LEVELS)
    )
    figures = career.tally.figures
    chosen = figures[group]
    levels = {level: figures[group._replace(level=level)] for level in (*LEVELS, NO_LEVEL)}
    played = [g for g in figures if figures[g].played and rules_of(g.variant).game == name]
    return {
        "played": chosen.played,
        "streak": chosen.streak,
        "bestStreak": career.best_streak(group),
        "won": chosen.won._asdict(),
        "unaided": chosen.unaided._asdict(),
        "trend": chosen.trend(),
        "recent": [_listing(result) for result in list(reversed(chosen.recent))[:_LISTED]],
        "levels": {
            level: {"played": each.played, "wins": each.won.wins} for level, each in levels.items()
        },
        "someFaceUp": any(each.face_up for each in played),
        "someAnyCard": any(each.variant != name for each in played),
        "unreadable": session.store.history.unreadable,
    }


@job("milestones", lasting=True)
def on_milestones(session: Session, _: Fields) -> Work[Json]:
    career = yield from session.store.career()
    return {
        "milestones": [
            {
                "id": each.id,
                "have": career.earned[each.count_name],
                "need": each.need,
                "reached": career.reached(each),
            }
            for each in MILESTONES
        ],
        "trophies": [
            {"month": each.month, "trophy": each.trophy}
            for each in months_of(career.trophy_days)
            if each.trophy
        ],
    }


@job("win", lasting=True)
def on_win(session: Session, _: Fields) -> Work[Json]:
    """How the win on the table stands among the player's others of its kind and level."""
    table, store = session.playing, session.store
    game, notes, career = table.game, table.game.notes, (yield from store.career())
    tally, key = career.tally, DealKey(game.position.variant, str(notes.deal), notes.face_up)
    newest = tally.newest if table.just_won else None
    new = newest if newest and newest.result.id == result_id(notes.id) else None
    stars, figures = tally.stars(key), tally.figures[Group(*game.kind)]
    at_level, place = Group(*game.kind, notes.level or NO_LEVEL), journey_place(game)
    on_own_way = notes.daily or place is not None
    return {
        "first": table.just_won,
        "wins": figures.won.wins,
        "streak": figures.streak,
        "best": new.rivals._asdict() if new and new.rivals.wins else None,
        "stars": []
        if notes.practice
        else _describe_stars(game, stars, new.stars if new else stars),
        "help": sorted(notes.help),
        # A day's deal counts by its first win alone.
        "forPar": bool(notes.par) and not (stars & PAR or notes.daily or notes.practice),
        "milestones": store.reached.get(new.result.id, []) if new else [],
        "harder": tally.level_to_offer(at_level, 1) if new and not on_own_way else None,
        "rivals": _rivals(career, (yield from store.document(Friends)), game),
        "journey": None if place is None else describe_journey(career, key.variant),
        "felt": new_felt(career, key.variant, place)
        if place is not None and new and not new.stars
        else None,
        "daily": (yield from describing_day(session, session.now.day)) if notes.daily else None,
    }


def _rivals(career: Career, friends: Friends, game: Game) -> list[Json]:
    """The friends who have won this deal. A link from an earlier release names nobody."""
    (subject,), notes = subjects_of(link_to(game)), game.notes
    rivals = describe_rivals(career, friends, subject)
    if challenge := notes.challenge:
        score = Score(
            stars_of(challenge.helped, challenge.moves, notes.par), challenge.moves, challenge.ms
        )
        figures = [(each["score"]["moves"], each["score"]["ms"]) for each in rivals]
        if (score.moves, score.ms) not in figures:
            own = own_score(career, subject)
            rivals.append(
                {"name": "", "score": describe_score(subject, score), "lead": lead(own, score)}
            )
    return rivals


def _describe_stars(game: Game, of_deal: int, before: int) -> list[Json]:
    """Each star that the deal can have: "earned" in this game, in an "earlier" one, or "missed"."""
    notes = game.notes
    own = stars_of(notes.win.helped, notes.win.moves, notes.par) if notes.win else 0
    of_deal |= own  # Par may have been found only after the win was counted.
    stars = []
    for star, name in STAR_NAMES.items():
        state = "missed" if not of_deal & star else "earlier" if not own & star else "earned"
        if star != PAR or notes.par or of_deal & PAR:
            stars.append({"id": name, "state": state, "new": bool(of_deal & ~before & star)})
    return stars


def _listing(result: GameResult) -> Json:
    return result.write() | describe_rules(result.variant) | {"stars": star_names(result.stars)}
