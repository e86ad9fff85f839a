"""Hints and reviews for one game.

`fair` and `review` are imported when first used: they are half of the package's loading time,
which the page's start would otherwise pay.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..game import Game
from ..moves import Move
from ..solver import Verdict
from ..work import Work, run
from .reasons import Reason, reason_for
from .verdicts import QUICK_SECONDS, Verdicts

if TYPE_CHECKING:
    from ..fair import View
    from .review import Review


@dataclass(frozen=True)
class Hint:
    move: Move | None  # None when there is nothing worth playing
    verdict: Verdict  # always unknown for a hint that did not peek
    reason: Reason | None = field(default=None, repr=False)


class Coach:
    """Follows a game, and keeps its plan between hints. Only `hint` and `review` are public."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.verdicts = Verdicts(game.tree)
        # Apart from the verdicts, so that nothing learnt by peeking reaches a fair hint.
        self._fair_plan: dict[View, tuple[Move, ...]] = {}

    def hint(self, *, peek: bool = True) -> Hint:
        """The next move of a proven win, or with `peek=False` the best that the table shows."""
        return run(self.hinting(peek=peek))

    def review(self) -> Review:
        """Verdicts on the moves played so far, and the one that lost the game."""
        from .review import review

        tree = self.game.tree
        self.game.note_help("verdict")
        takebacks = tree.takebacks(tree.cursor)
        return run(review(tree.root.position, self.game.moves, takebacks))

    def hinting(self, *, peek: bool) -> Work[Hint]:
        position = self.game.position
        self.game.note_help("hint")
        verdict = (yield from self.verdicts.plan(QUICK_SECONDS)) if peek else Verdict.UNKNOWN
        if not peek:
            line = yield from self._fair_line()
        elif verdict is Verdict.UNKNOWN:
            line = self._best_guess()
        else:
            line = tuple(self.verdicts.line(position))
        if not line:
            return Hint(None, verdict)
        return Hint(line[0], verdict, reason_for(position, line))

    def _best_guess(self) -> tuple[Move, ...]:
        from ..fair import View, quick_advice

        return quick_advice(View.of(self.game.position), self._views_seen())

    def _fair_line(self) -> Work[tuple[Move, ...]]:
        from ..fair import View, advising

        position = self.game.position
        view = View.of(position)
        if view not in self._fair_plan:
            line = yield from advising(view, self._views_seen())
            self._fair_plan = {}
            for index, move in enumerate(line):
                self._fair_plan[View.of(position)] = line[index:]
                position = position.after(move)
        return self._fair_plan.get(view, ())

    def _views_seen(self) -> set[View]:
        """The earlier positions that could come again: those since a card turned or went home."""
        from ..fair import View

        tree, now = self.game.tree, self.game.position
        views = set()
        for position in (node.position for node in reversed(tree.line[: tree.cursor.depth])):
            if (position.hidden, position.foundations) != (now.hidden, now.foundations):
                break
            views.add(View.of(position))
        return views
