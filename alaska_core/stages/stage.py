"""What the table can show: the game, or over it an analysis, an exercise or an own table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from ..fields import Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..moves import Move
from ..position import Position
from ..records.stored_games import StoredGame
from ..work import Work


@dataclass
class Preferences:
    """The settings that Python acts on."""

    auto_home: bool = False
    watch_verdict: bool = False


class Stage(ABC):
    """The requests in play.py reach whichever stage is shown."""

    game: Game
    now: Moment  # of the last change, by the page's clock
    spoils = False  # stepping on will show the player cards of a deal that they could still play
    under: "Stage | None" = None  # what closing it leads back to, if that is not the game

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @abstractmethod
    def snapshot(self) -> Json: ...

    @abstractmethod
    def play(self, move: Move, when: Moment, *, alone: bool) -> list[Move]:
        """Make a move and, unless `alone`, those that follow by themselves. Returns them all."""

    @abstractmethod
    def step(self, direction: int) -> list[Move]:
        """Undo (-1) or Redo (1). Returns the moves crossed."""

    @abstractmethod
    def restart(self) -> None: ...

    @abstractmethod
    def link(self, *, with_moves: bool) -> Link: ...

    def look_ahead(self) -> Work[None]:
        """Runs after each change. It yields True whenever the snapshot has more to say."""
        yield from ()

    def keep(self) -> None:
        """Store what it holds beside the player's game, so that it merges with other tabs'."""
        return

    def catch_up(self, stored: Mapping[str, StoredGame]) -> bool:
        """Take in what went on elsewhere, by id. True if that has changed what is shown."""
        return False

    def kept(self) -> Game | None:
        """The player's own game, if what is done here is stored in it."""
        return None
