"""The deals of each game's journey. A released journey never changes."""

from functools import cache

from ..data import sections
from ..rules import GAMES, offered_game

# From the south to the north, each with the level of its deals. The first has the gentlest.
REGIONS = {"coast": "easy", "forest": "easy", "tundra": "medium", "ice": "hard", "lights": "expert"}
REGION_DEALS = 10


def journey(game: str) -> tuple[tuple[int, ...], ...]:
    """Five tuples of ten deal numbers, in the order in which they are played."""
    lines = sections("journey")[offered_game(game)].splitlines()
    return tuple(tuple(map(int, line.split())) for line in lines)


@cache
def journey_places(game: str) -> dict[str, int]:
    """Each deal of a journey, with its place on it from 0."""
    numbers = (number for region in journey(game) for number in region)
    return {str(number): place for place, number in enumerate(numbers)}


def region_at(place: int) -> str:
    return list(REGIONS)[place // REGION_DEALS]


@cache
def journey_numbers() -> frozenset[int]:
    """Of all three games. A number has one layout, so to deal it in any game gives it away."""
    return frozenset(int(deal) for game in GAMES for deal in journey_places(game))
