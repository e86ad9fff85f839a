"""When a deal's face-down cards were shown, and in which game. A win soon after that has help.

A sighting is a key in the store "dealt": `seen:DEAL:DAY:GAME_ID`. Earlier releases wrote `met:DEAL`
with no day. Those count from the first day on which they were found, which `since:DAY` holds.
"""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ..game import Game
from .results import result_id

DAYS_REMEMBERED = 30
UNDATED, UNDATED_SINCE = "met:", "since:"


class Sighting(NamedTuple):
    deal: str
    day: date
    game_id: str  # a replay has an id of its own

    @classmethod
    def of(cls, game: Game, day: date) -> "Sighting":
        return cls(str(game.notes.deal), day, result_id(game.notes.id))

    def __str__(self) -> str:
        return f"{prefix_of(self.deal)}{self.day}:{self.game_id}"

    def helps(self, game: Game, today: date) -> bool:
        """One that is dated in the future counts too, since it was made before now."""
        own = Sighting.of(game, today)
        elsewhere = self.deal == own.deal and self.game_id != own.game_id
        return elsewhere and (today - self.day).days <= DAYS_REMEMBERED


def prefix_of(deal: str = "") -> str:
    """How the keys of one deal's sightings start, or of all deals'."""
    return f"seen:{deal}:" if deal else "seen:"


def read_sightings(keys: list[str]) -> set[Sighting]:
    found = set()
    for key in keys:
        with suppress(ValueError):
            _, deal, day, game_id = key.split(":", 3)
            found.add(Sighting(deal, date.fromisoformat(day), game_id))
    return found


def undated_since(keys: list[str]) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(min(keys).removeprefix(UNDATED_SINCE))
    return None
