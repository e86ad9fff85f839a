"""What the table can show: the game, or over it an analysis, an exercise or an own table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from ..fields import Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..moves import Move
from ..position import Position
from ..records.stored_games import StoredGame
from ..view import View
from ..visible import is_stuck
from ..work import Work

_serials = count(1)


@dataclass
class Preferences:
    """The settings that Python acts on."""

    auto_home: bool = False
    watch_verdict: bool = False


class Stage(ABC):
    """The requests in play.py reach whichever stage is shown."""

    game: Game
    now: Moment  # The time of the last change, by the page's clock.
    spoils = False  # The next turned card would give away a deal that the player has not won.
    under: "Stage | None" = None  # Closing this stage shows that one, or else the game.

    def __init__(self) -> None:
        self.serial = next(_serials)  # It lets the page tell one stage from the next.
        self._stuck: set[View] = set()

    @property
    def stuck(self) -> bool:
        """Whether `finding_stuck` has proven that no card can be turned or sent home any more."""
        return View.of(self.position) in self._stuck

    def finding_stuck(self) -> Work[bool]:
        """True if the position that is shown is stuck, and that was not known before."""
        position = self.position
        if self.stuck or not (yield from is_stuck(position)):
            return False
        self._stuck.add(View.of(position))
        return True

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
        """Save whatever this stage has that is no game, such as an own table."""
        return

    def catch_up(self, stored: Mapping[str, StoredGame]) -> bool:
        """Take over what another tab has stored. True if that changes what is shown."""
        return False

    def kept(self) -> Game | None:
        """The game that must be saved after a change on this stage, if there is one."""
        return None
