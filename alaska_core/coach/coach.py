"""Hints and reviews for one game.

`advice` and `review` are imported when first used: with the fair player they are half of the
package's loading time, which the page's start would otherwise pay.
"""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from ..catalogue import PROOF_NODES
from ..errors import check_type
from ..game import Game
from ..game.tree import AUTOMATIC, Node, moves_of
from ..moves import Move
from ..solver import Limit, Verdict
from ..view import View
from ..work import Work, run
from .choices import Ratings, rating
from .prover import Line, Prover
from .reasons import Reason, explaining
from .timeline import Timeline

if TYPE_CHECKING:
    from .review import Review

_QUICK = Limit(seconds=0.55)  # leaves time to shorten the line and still hint within a second
_PATIENT = Limit(seconds=4.0)


@dataclass(frozen=True)
class Hint:
    move: Move | None  # None when there is nothing worth playing
    verdict: Verdict  # always unknown for a hint that did not peek
    reason: Reason | None = field(default=None, repr=False)
    # From `move` to the card that it leads to turning or sending home; else that move alone.
    plan: Line = field(default=(), repr=False)


class Rewind(NamedTuple):
    to: Node | None  # the last position of the game that is proven winnable
    unknown: int  # how many positions after it are neither proven winnable nor proven lost
    losing: Move | None = None  # the move played from there, if it is proven to lose


class Coach:
    """Follows a game. docs/python-api.md lists the public members; the others serve the page."""

    def __init__(self, game: Game, prover: Prover | None = None) -> None:
        check_type(game, Game, "Coach takes a Game, such as Game(position)")
        self.game = game
        self.prover = prover or Prover()
        # Apart from the prover, so that nothing learnt by peeking reaches a fair hint.
        self._fair_plan: dict[View, Line] = {}

    def hint(self, *, peek: bool = True) -> Hint:
        """The next move of a proven win, or with `peek=False` the best that the table shows."""
        return run(self.hinting(peek=peek))

    def rate_moves(self) -> Ratings:
        """For every legal move, whether the game can be won after it."""
        self.game.note_help("verdict")
        if self.known() is Verdict.LOST:
            self.prover.add_loss(self.game.position)
        return run(rating(self.prover, self.game.position))

    def review(self) -> Review:
        """Verdicts on the moves played so far, and the one that lost the game."""
        return run(self.reviewing(self.game.tree.cursor))

    def known(self) -> Verdict:
        """The verdict so far. It follows too from a win that Redo leads to, or an earlier loss."""
        tree, known = self.game.tree, self.prover.known
        if self._winnable_ahead():
            return Verdict.WINNABLE
        past = tree.line[: tree.cursor.depth + 1]
        lost = any(known(node.position) is Verdict.LOST for node in past)
        return Verdict.LOST if lost else Verdict.UNKNOWN

    def hinting(self, *, peek: bool) -> Work[Hint]:
        position = self.game.position
        self.game.note_help("hint")
        verdict = (yield from self._planning(_QUICK)) if peek else Verdict.UNKNOWN
        if verdict is Verdict.UNKNOWN:
            line = yield from self._guessing(quick=peek)
        else:
            line = self.prover.line(position)
        if not line:
            return Hint(None, verdict)
        plan, reason = yield from explaining(position, line)
        return Hint(line[0], verdict, reason, plan)

    def follow(self) -> None:
        """Call it after a move. It keeps the plan when safe cards have gone home by themselves."""
        node, prover = self.game.tree.cursor, self.prover
        if prover.line(node.position):
            return
        while node.parent and node.kind == AUTOMATIC:
            node = node.parent
        prover.add_win(self.game.position, prover.line(node.position))

    def judging(self) -> Work[Verdict]:
        """Answer "Can I still win?"."""
        self.game.note_help("verdict")
        return (yield from self._deciding(_PATIENT))

    def finishing(self) -> Work[None]:
        """Once every card is face up, look for the line that Auto-finish plays."""
        if not any(self.game.position.hidden):
            yield from self._planning(_PATIENT)

    def finishing_move(self) -> Move | None:
        position = self.game.position
        return None if any(position.hidden) else next(iter(self.prover.line(position)), None)

    def rewinding(self) -> Work[Rewind]:
        """Find where to go back to. The game stays where it is."""
        tree = self.game.tree
        self.game.note_help("verdict")
        if self.known() is Verdict.WINNABLE:
            return Rewind(tree.cursor, 0)
        nodes = tree.cursor.path()
        stops = [node for node in nodes if tree.is_stop(node.depth)]
        timeline = Timeline(self.prover, tree.root.position, moves_of(nodes))
        yield from timeline.replay()
        yield from timeline.narrow()
        winnable = [node for node in stops if node.depth <= timeline.last_winnable]
        unknown = sum(timeline.last_winnable < node.depth < timeline.first_lost for node in stops)
        if not winnable:
            return Rewind(None, unknown)
        # Cards that went home by themselves change no verdict, so the player's move is to blame.
        to = winnable[-1]
        blamed = not unknown and to is not tree.cursor
        return Rewind(to, unknown, nodes[to.depth + 1].move if blamed else None)

    def reviewing(self, end: Node) -> Generator[Review | None, None, Review]:
        """Review the line that leads to `end`, yielding what is known whenever that grows."""
        from .review import review

        tree = self.game.tree
        self.game.note_help("verdict")
        return review(tree.root.position, end.moves(), tree.takebacks(end), self.prover)

    def _winnable_ahead(self) -> Node | None:
        tree, known = self.game.tree, self.prover.known
        ahead = tree.line[tree.cursor.depth :]
        return next((node for node in ahead if known(node.position) is Verdict.WINNABLE), None)

    def _deciding(self, limit: Limit) -> Work[Verdict]:
        if self.known() is Verdict.UNKNOWN:
            yield from self._searching(limit)
        return self.known()

    def _searching(self, limit: Limit) -> Work[None]:
        # However slow the device, a fresh deal is searched as far as the catalogue's proofs went.
        position, fresh = self.game.position, not self.game.tree.cursor.parent
        result = yield from self.prover.proving(position, limit, PROOF_NODES if fresh else 0)
        if fresh and position.rules.any_card and result.verdict is Verdict.UNKNOWN:
            # Those proofs kept the standard rules, and their wins hold under the house rule too.
            standard = replace(position, variant=position.rules.game)
            result = yield from self.prover.proving(standard, Limit(nodes=PROOF_NODES))
            self.prover.add_proof(position, result.moves)

    def _planning(self, limit: Limit) -> Work[Verdict]:
        """Decide the table, and if it is winnable have a short line for it in hand."""
        tree, prover, position = self.game.tree, self.prover, self.game.position
        if self.known() is not Verdict.LOST:
            yield from self._searching(limit)
        if prover.known(position) is Verdict.UNKNOWN and (ahead := self._winnable_ahead()):
            redone = moves_of(tree.line[tree.cursor.depth + 1 : ahead.depth + 1])
            prover.add_proof(position, redone + prover.proof(ahead.position))
        yield from prover.shortening(position)
        return self.known()

    def _guessing(self, *, quick: bool) -> Work[Line]:
        from .advice import best_guess, fair_plan

        positions = [node.position for node in self.game.tree.cursor.path()]
        if quick:
            return best_guess(positions)
        view = View.of(self.game.position)
        if view not in self._fair_plan:
            self._fair_plan = yield from fair_plan(positions)
        return self._fair_plan.get(view, ())
