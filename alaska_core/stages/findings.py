"""What a review has found about a game and its variations. It knows nothing of what is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import NAMES
from ..coach import Prover
from ..coach.cause import Cause, described, finding_cause
from ..coach.timeline import Timeline
from ..fields import Json
from ..game.tree import Node, moves_of
from ..moves import Move
from ..position import Position
from ..solver import Verdict
from ..work import Work

if TYPE_CHECKING:
    from ..coach.review import Review
    from ..coach.waste import Stretch


class Findings:
    def __init__(self, prover: Prover, played: list[Node]) -> None:
        self._prover, self._played = prover, played
        self.review: Review | None = None  # as far as it has got
        self.done = False
        self.kept = False  # the losing move is kept as a mistake to put right
        self.par: int | None = None
        self.crossroads: dict[int, tuple[Move, ...]] = {}  # the losing moves on the way to a win
        self.causes: dict[tuple[Position, Move], Cause | None] = {}
        self.doomed: dict[Position, str | None] = {}  # by the first lost position of a line
        self.searched: set[Position] = set()  # the positions of variations that had their search

    @property
    def losing_index(self) -> int | None:
        return self.review.losing_index if self.review else None

    def add_review(self, review: Review) -> None:
        self.review = review
        if cause := review.cause:
            self.causes[cause.position, cause.move] = cause
        if review.doomed:
            self.doomed[self._played[review.verdicts.index(Verdict.LOST)].position] = review.doomed

    def losing_moves(self, depth: int) -> list[Move]:
        """The losing moves at a crossroads. A move that the player tried comes first."""
        tried = {child.move for child in self._played[depth].children if child.played}
        old = self._threats(depth - 1)
        losing = self.crossroads.get(depth, ())
        return sorted(losing, key=lambda move: (move not in tried, move.card in old))

    def stretch_from(self, depth: int) -> Stretch | None:
        stretches = self.review.waste.stretches if self.review else ()
        return next((stretch for stretch in stretches if stretch.start == depth), None)

    def wasted(self) -> set[int]:
        """The indexes of the moves that the shorter win does without."""
        stretches = self.review.waste.stretches if self.review else ()
        return {index for stretch in stretches for index in stretch.dropped}

    def deciding(self, variation: list[Node]) -> Work[None]:
        timeline = Timeline(self._prover, variation[0].position, moves_of(variation[1:]))
        yield from timeline.replay()
        yield from timeline.narrow()
        self.searched.add(variation[-1].position)

    def finding_cause(self, position: Position, move: Move) -> Work[Cause | None]:
        if (position, move) not in self.causes:
            self.causes[position, move] = yield from finding_cause(self._prover, position, move)
        return self.causes[position, move]

    def finding_doomed(self, position: Position) -> Work[None]:
        from ..coach.doom import doomed_card  # Imported late, so that a replay opens quickly.

        if position not in self.doomed:
            card = yield from doomed_card(position)
            self.doomed[position] = None if card is None else NAMES[card]

    def as_json(self, depth: int | None) -> Json:
        """`depth` counts the moves before the position shown. It is None in a variation."""
        review, played = self.review, self._played
        losing = [] if depth is None else self.losing_moves(depth)
        undone = review.undone_losses if review else ()
        return {
            "done": self.done,
            "ending": self._ending(),
            "loss": review and self._loss(review),
            "judgement": review and ("advised" if review.advised else review.judgement),
            "undone": [{"index": index, "move": str(move)} for index, move in undone],
            # A losing move often stays on offer for a while. Only its first position is a stop.
            "stops": [at for at in self.crossroads if self._threats(at) - self._threats(at - 1)],
            "losing": [described(played[depth or 0].position, move) for move in losing],
            "waste": review and self._waste(review, depth),
        }

    def _threats(self, depth: int) -> set[int]:
        return {move.card for move in self.crossroads.get(depth, ())}

    def _ending(self) -> str:
        end = self._played[-1].position
        verdict = self.review.verdicts[-1] if self.review else Verdict.UNKNOWN
        if self.review and verdict is Verdict.UNKNOWN:  # A rating may have decided it since.
            verdict = self._prover.known(end)
        return "won" if end.won else str(verdict)

    def _loss(self, review: Review) -> Json | None:
        if (index := review.losing_index) is None or not (move := self._played[index + 1].move):
            return None
        position, verdicts = self._played[index].position, [each for _, each in review.choices]
        return {
            "index": index,
            "played": described(position, move),
            "better": review.better_move and described(position, review.better_move),
            "kept": self.kept,
            "unseen": [NAMES[card] for card in review.unlucky_cards],
            "legal": len(verdicts),
            "winning": verdicts.count(Verdict.WINNABLE),
            "unsure": verdicts.count(Verdict.UNKNOWN),
        }

    def _waste(self, review: Review, depth: int | None) -> Json | None:
        if review.shorter is None:
            return None
        short = []
        if depth is not None and (stretch := self.stretch_from(depth)):
            position = self._played[depth].position
            for move in stretch.short:
                short.append(described(position, move))
                position = position.after(move)
        return {
            "length": len(review.shorter),
            "par": self.par,
            "stretches": [{"start": s.start, "end": s.end} for s in review.waste.stretches],
            "short": short,
        }
