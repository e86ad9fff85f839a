"""The JSON protocol between the page and Python. web/engine/protocol/ has each request's type."""

from ..fields import to_json
from ..game import Game
from ..rules import DEFAULT_GAME
from ..stages.game import GameStage
from .session import Session

_session = Session()


def handle(request: str) -> str:
    return to_json(_session.answer(request))


def first_deals() -> str:
    """Snapshots of the gentlest deals, which a first visit shows while Python loads."""
    from ..catalogue.levels import gentlest  # only the build calls this

    games = [Game.deal(DEFAULT_GAME, n) for n in gentlest(DEFAULT_GAME)]
    stages = (GameStage(game, _session.prover, _session.preferences) for game in games)
    return to_json([{**table.snapshot(), "id": "", "level": "easy"} for table in stages])
