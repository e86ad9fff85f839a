"""The JSON protocol between the page and Python. web/engine/protocol/ has each request's type."""

from ..fields import to_json
from ..game import Game
from ..rules import DEFAULT_VARIANT
from .seat import Seat
from .session import Session

_FIRST_DEALS = 24

_session = Session()


def handle(request: str) -> str:
    return to_json(_session.answer(request))


def first_deals() -> str:
    """Snapshots of the gentlest deals, which a first visit shows while Python loads."""
    from ..catalogue.grades import gentlest  # only the build calls this

    games = [Game.deal(DEFAULT_VARIANT, n) for n in gentlest(DEFAULT_VARIANT)[:_FIRST_DEALS]]
    seats = (Seat(game, _session.prover, _session.preferences) for game in games)
    return to_json([{**seat.snapshot(), "id": "", "level": "easy"} for seat in seats])
