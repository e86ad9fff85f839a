"""Requests about the journeys. How far a player has come is derived, and never stored."""

from ..catalogue.journey import REGIONS, journey_places, region_at
from ..deal import Deal
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game.links import Link
from ..learn.stops import Stop, next_stop, stops_of
from ..records.career import Career
from ..records.stars import STAR_NAMES, star_names
from ..records.tally import DealKey
from ..rules import GAMES, rules_of
from ..work import Work
from .deal import dealing, giving_up, reaching
from .jobs import job
from .learning import opening_lesson
from .session import Session


@job("journey", lasting=True, shared=True)
def on_show(session: Session, request: Fields) -> Work[Json]:
    """With `after`, the next stop is the one that follows that stop."""
    game, career = rules_of(request.get("game", str)).game, (yield from session.store.career())
    return describe_journey(career, game, request.optional("after", str))


@job("felts", lasting=True)
def on_felts(session: Session, _: Fields) -> Work[Json]:
    career = yield from session.store.career()
    return {"felts": sorted({each for game in GAMES for each in career.finished_regions(game)})}


@dealing
def on_go(session: Session, request: Fields) -> Work[Json]:
    """Open a stop. If none is named, give up the game on the table for the stop that follows it."""
    game, lost = rules_of(request.get("game", str)).game, False
    if request.has("stop"):
        stop = next((each for each in stops_of(game) if each.id == request.get("stop", str)), None)
    else:
        career, left = (yield from session.store.career()), str(session.playing.game.notes.deal)
        stop = next_stop(game, {*career.passed(game), left}, left) or next_stop(game, (), left)
        lost = yield from giving_up(session)
    if stop is None:
        raise AlaskaError("the journey has no such stop", "stale")
    if stop.is_lesson:
        return (yield from opening_lesson(session, stop.id))
    return (yield from reaching(session, Link(game, Deal.parse(stop.id)))) | {"lost": lost}


def describe_journey(career: Career, game: str, after: str | None = None) -> Json:
    passed, finished = career.passed(game), career.finished_regions(game)
    stars = {deal: career.tally.stars(DealKey(game, deal)) for deal in journey_places(game)}
    following = next_stop(game, passed, after or career.tally.last_on_journey.get(game))

    def describe(stop: Stop) -> Json:
        return {
            "id": stop.id,
            "number": None if stop.is_lesson else stop.place + 1,
            "passed": stop.id in passed,
            "stars": star_names(stars.get(stop.id, 0)),
        }

    return {
        "game": game,
        "regions": [
            {
                "id": region,
                "level": level,
                "finished": region in finished,
                "stops": [describe(stop) for stop in stops_of(game) if stop.region == region],
            }
            for region, level in REGIONS.items()
        ],
        "next": following and describe(following),
        "stars": sum(each.bit_count() for each in stars.values()),
        "mostStars": len(stars) * len(STAR_NAMES),
    }


def new_felt(career: Career, game: str, place: int) -> str | None:
    """The felt that a first win of this deal has given, if it has finished a region."""
    region = region_at(place)
    finished_in = [each for each in GAMES if region in career.finished_regions(each)]
    return region if finished_in == [game] else None
