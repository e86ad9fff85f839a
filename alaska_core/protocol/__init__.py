"""The JSON protocol between the page and Python. docs/architecture.md lists its requests."""

from ..fields import to_json
from ..game import Game
from ..rules import DEFAULT_VARIANT
from .session import Session
from .table import Table

_FIRST_DEALS = 24

_session = Session()


def handle(request: str) -> str:
    return to_json(_session.answer(request))


def first_deals() -> str:
    """Snapshots of some easy deals, which a first visit shows while Python loads."""
    from ..catalogue.grades import graded  # only the build calls this

    games = [Game.deal(DEFAULT_VARIANT, n) for n in graded(DEFAULT_VARIANT, "easy")[:_FIRST_DEALS]]
    return to_json([{**Table(game).snapshot(with_verdict=False), "id": ""} for game in games])
