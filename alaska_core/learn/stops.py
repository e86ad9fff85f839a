"""A journey's stops: its deals, with the lessons between them."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from ..catalogue.journey import journey_places, region_at
from .lessons import lessons_of


class Stop(NamedTuple):
    id: str  # a deal's number, or a lesson's id
    is_lesson: bool
    place: int  # of the deal, or of the one that follows the lesson

    @property
    def region(self) -> str:
        return region_at(self.place)


@cache
def stops_of(game: str) -> tuple[Stop, ...]:
    lessons = (Stop(lesson.id, True, lesson.before) for lesson in lessons_of(game))
    deals = (Stop(deal, False, place) for deal, place in journey_places(game).items())
    return tuple(sorted((*lessons, *deals), key=lambda stop: stop.place))


def next_stop(game: str, passed: Collection[str], after: str | None) -> Stop | None:
    """The first that is not passed, looking on from the stop `after` and then from the start."""
    stops = stops_of(game)
    start = next((index + 1 for index, stop in enumerate(stops) if stop.id == after), 0)
    return next((stop for stop in stops[start:] + stops[:start] if stop.id not in passed), None)
