"""A game being watched or reviewed. Nothing here changes its moves or its result."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from ..cards import NAMES
from ..errors import AlaskaError
from ..fields import Json
from ..game import Game
from ..game.tree import MAX_MOVES
from ..solver import shorten
from ..work import Work
from .snapshots import describe

if TYPE_CHECKING:
    from ..coach.review import Review

_serials = count(1)  # lets the page tell one replay from the next, even of the same game


class Replay:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._serial = next(_serials)
        history = game.history
        self._length = len(history.moves) if history.positions[-1].won else history.cursor
        self._played = History(history.positions[0], history.moves[: self._length])
        self.shown = self._played  # or a winning line that branches off it
        self._branch = 0
        self._review: Review | None = None

    def seek(self, index: int) -> None:
        self.shown.cursor = min(index, len(self.shown.moves))

    def reviewing(self) -> Work[Json]:
        from ..coach.review import review  # late, for the reason given in coach.py

        takebacks = self.game.history.takebacks_at(self._length)
        work = review(self._played.positions[0], self._played.moves, takebacks)
        try:
            while True:
                if partial := next(work):
                    self._review = partial
                yield partial and {"review": _describe_review(partial, self._played)}
        except StopIteration as stop:
            self._review = stop.value
            return {"review": _describe_review(stop.value, self._played)}

    def show_win(self) -> Work[None]:
        played = self._played
        index, position = played.cursor, played.position
        line = self._review and self._review.winning_line(index)
        if not line or index + len(line) > MAX_MOVES:
            raise AlaskaError("no win is proven from this position", "no-win-known")
        line = yield from shorten(position, line)
        self.shown = History(played.positions[0], (*played.moves[:index], *line))
        self.shown.cursor = self._branch = index

    def hide_win(self) -> None:
        self.shown = self._played
        self.seek(self._branch)

    def practice_game(self) -> Game:
        """A game of its own from the position shown, which counts in no statistics."""
        if self.shown.position.won:
            raise AlaskaError("this game is already won", "already-won")
        game = Game(self.shown.positions[0])
        game.notes.deal, game.notes.practice = self.game.notes.deal, True
        for move in self.shown.played:
            game.play(move)
        return game

    def snapshot(self) -> Json:
        shown = self.shown
        return {
            **describe(self.game, shown.position),
            "state": "replay",
            "moves": shown.cursor,
            "length": len(shown.moves),
            "ms": self.game.notes.ms,
            "replay": {
                "serial": self._serial,
                "won": shown.position.won,
                "endsWon": self._played.positions[-1].won,
                "lastMove": shown.words[shown.cursor - 1] if shown.cursor else None,
                "winFrom": None if shown is self._played else self._branch,
            },
        }


def _describe_review(found: Review, played: History) -> Json:
    return {
        "verdicts": [str(verdict) for verdict in found.verdicts],
        "done": found.done,
        "losingIndex": found.losing_index,
        "losingMove": None if found.losing_index is None else played.words[found.losing_index],
        "betterMove": str(found.better_move) if found.better_move else None,
        "judgement": found.judgement,
        "saves": [{"index": index, "move": str(move)} for index, move in found.saves],
        "blockers": [NAMES[card] for card in found.blockers],
        "blockedFrom": found.blocked_from,
    }
