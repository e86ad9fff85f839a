"""The game being played, as the page sees it."""

from collections.abc import Callable
from datetime import date

from ..coach import Coach, Prover
from ..fields import Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..game.tree import AUTOMATIC, MAX_MOVES, moves_of
from ..moves import FOUNDATION, Move, format_moves
from ..position import Position
from ..solver import Verdict
from ..visible import safe_move_home
from ..work import Work
from .snapshots import describe, link_to
from .stage import Preferences, Stage
from .taps import choices


class GameStage(Stage):
    def __init__(
        self,
        game: Game,
        prover: Prover,
        preferences: Preferences,
        is_seen: Callable[[Game, date], bool] = lambda *_: False,
    ) -> None:
        super().__init__()
        self.game = game
        self.coach = Coach(game, prover)
        self.just_won = False  # the last change made the game's first win
        self.chasing_par = False  # the deal has been won, but never within par
        self._preferences, self._is_seen = preferences, is_seen
        self._judged: set[Position] = set()

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def plan(self) -> str:
        return format_moves(self.coach.prover.line(self.position))

    def kept(self) -> Game:
        return self.game

    def play(self, move: Move, when: Moment, *, alone: bool) -> list[Move]:
        game, tree = self.game, self.game.tree
        start, won_before = tree.cursor.depth, game.notes.win
        seen = self._is_seen(game, when.day)
        game.make(move, when=when, seen=seen)
        while self._preferences.auto_home and not alone and tree.cursor.depth < MAX_MOVES:
            if (following := safe_move_home(game.position)) is None:
                break
            game.make(following, AUTOMATIC, when, seen=seen)
        self.coach.follow()
        self.just_won = game.won and not won_before
        return list(moves_of(tree.line[start + 1 :]))

    def step(self, direction: int) -> list[Move]:
        tree = self.game.tree
        before = tree.cursor.depth
        if self.game.redo() if direction > 0 else self.game.undo():
            self.just_won = False
        first, last = sorted((before, tree.cursor.depth))
        return list(moves_of(tree.line[first + 1 : last + 1]))

    def restart(self) -> None:
        self.just_won = False
        self.game.restart()

    def link(self, *, with_moves: bool) -> Link:
        return link_to(self.game, self.game.moves if with_moves else ())

    def look_ahead(self) -> Work[None]:
        """Find what is offered unasked: a dead end, a line for Auto-finish, a watched verdict."""
        position, finishing = self.position, self._finishing_move()
        if (yield from self.finding_stuck()):
            self.coach.prover.add_loss(position)
            yield True
        if not self.game.notes.face_up:
            yield from self.coach.finishing()
        yield self._finishing_move() != finishing
        if self._preferences.watch_verdict:
            yield from self.judging()
            yield True

    def judging(self) -> Work[Verdict]:
        verdict = yield from self.coach.judging()
        self._judged.add(self.position)
        return verdict

    def snapshot(self) -> Json:
        game, tree = self.game, self.game.tree
        finishing = self._finishing_move()
        win, challenge = game.notes.win, game.notes.challenge
        return {
            **describe(game, self.position),
            **choices(self.position),
            "stage": "game",
            "state": self._state(),
            "moves": tree.cursor.depth,
            "length": tree.line[-1].depth,
            "touched": tree.touched,
            "mark": tree.mark and tree.mark.depth,
            "win": win and {"moves": win.moves, "ms": win.ms, "helped": win.helped},
            "par": game.notes.par if win or game.notes.proven or self.chasing_par else None,
            "proven": game.notes.proven,
            "chasingPar": self.chasing_par and not win,
            "challenge": challenge and challenge._asdict(),
            "finish": str(finishing) if finishing else None,
            "verdict": self._verdict() if self._preferences.watch_verdict else None,
        }

    def _finishing_move(self) -> Move | None:
        """In a face-up game it only sends cards home, or the solver could win it unaided."""
        if self.game.notes.face_up:
            return _straight_home(self.position)
        return self.coach.finishing_move()

    def _state(self) -> str:
        if self.position.won:
            return "won"
        if not self.position.legal_moves:
            return "no-move"
        return "stuck" if self.stuck else "playing"

    def _verdict(self) -> str:
        verdict = self.coach.known()
        undecided = verdict is Verdict.UNKNOWN and self.position not in self._judged
        return "thinking" if undecided else str(verdict)


def _straight_home(position: Position) -> Move | None:
    """The first move of a win that takes only moves to the foundations."""
    first = None
    while move := next((each for each in position.legal_moves if each.target == FOUNDATION), None):
        first, position = first or move, position.after(move)
    return first if position.won else None
