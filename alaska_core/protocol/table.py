"""The game being played, as the page sees it."""

from ..coach import Coach
from ..coach.verdicts import PATIENT_SECONDS
from ..fields import Json
from ..game import Game
from ..game.tree import MAX_MOVES
from ..moves import Move, format_moves
from ..position import Position
from ..records.backup import entry_of
from ..records.stats import record_of
from ..solver import Verdict
from ..visible import is_stuck, safe_move_home
from ..work import Work
from .snapshots import choices, describe


class Table:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.coach = Coach(game)
        self.verdicts = self.coach.verdicts
        self._stuck: set[Position] = set()
        self._judged: set[Position] = set()

    def play(self, move: Move, *, auto_home: bool) -> list[str]:
        """Make a move and those that follow it by themselves, and return them all."""
        game, start = self.game, self.game.history.cursor
        game.play(move)
        while auto_home and game.history.cursor < MAX_MOVES:
            if (following := safe_move_home(game.position)) is None:
                break
            game._play(following, automatic=True)
        self.verdicts.carry_plan()
        return [str(move) for move in game.history.moves[start:]]

    def finishing_move(self) -> Move | None:
        position = self.game.position
        return None if any(position.hidden) else self.verdicts.next_move(position)

    def look_ahead(self) -> Work[None]:
        """Find what is offered unasked: a dead end, or a line for Auto-finish."""
        position = self.game.position
        if position in self._stuck or (yield from is_stuck(position)):
            self._stuck.add(position)
            self.verdicts.add_loss(position)
        elif not any(position.hidden):
            yield from self.verdicts.plan(PATIENT_SECONDS)

    def judge(self) -> Work[Verdict]:
        """Answer "Can I still win?"."""
        history = self.game.history
        self.game.notes.help.add("verdict")
        verdict = yield from self.verdicts.decide(history.cursor, PATIENT_SECONDS)
        self._judged.add(history.position)
        return verdict

    def snapshot(self, *, with_verdict: bool) -> Json:
        game, history, position = self.game, self.game.tree, self.game.position
        finishing = self.finishing_move()
        return {
            **describe(game, position),
            **choices(position),
            "state": self._state(),
            "moves": history.cursor.depth,
            "length": len(history.line) - 1,
            "mark": history.mark,
            "ms": game.notes.ms,
            "win": game.notes.win and game.notes.win._asdict(),
            "finish": str(finishing) if finishing else None,
            "verdict": self._verdict() if with_verdict else None,
        }

    def to_store(self, *, leaving: bool = False) -> Json:
        """The entry for this game, and its record once it has one."""
        record = record_of(self.game) if leaving or self.game.notes.win else None
        plan = format_moves(self.verdicts.line(self.game.position))
        return {"entry": {**entry_of(self.game), "plan": plan}, "record": record and record.write()}

    def _state(self) -> str:
        position = self.game.position
        if position.won:
            return "won"
        if not position.legal_moves:
            return "no-move"
        return "stuck" if position in self._stuck else "playing"

    def _verdict(self) -> str:
        verdict = self.verdicts.known(self.game.history.cursor)
        undecided = verdict is Verdict.UNKNOWN and self.game.position not in self._judged
        return "thinking" if undecided else str(verdict)
