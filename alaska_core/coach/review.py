"""The review of a game: where it was lost, and whether the player could have known."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace

from ..cards import NAMES, Card
from ..errors import AlaskaError
from ..fair import advising
from ..moves import Move
from ..position import Position
from ..solver import Limit, Verdict, blockers
from ..view import View
from ..work import Work
from .advice import was_advisable
from .cause import Cause, finding_cause
from .choices import rating
from .doom import doomed_card
from .judgement import BAD_LUCK, BLUNDER, TOO_CLOSE, judge
from .prover import Prover
from .timeline import PASSES, Timeline
from .waste import Waste, finding_waste
from .why import unlucky_cards

_QUICK_PASSES = PASSES[:2]
_TAKEBACK_NODES = 20_000
_FAIR_MOVE_NODES = 4_000


@dataclass(frozen=True)
class Review:
    verdicts: tuple[Verdict, ...]  # one for each position, the first included
    done: bool = False
    losing_index: int | None = None  # the move from a proven win to a proven loss
    better_move: Move | None = None  # is proven to keep the win there
    judgement: str | None = None  # "blunder", "bad-luck", "too-close" or "never-winnable"
    # For each losing line that was taken back: where it began, and which of its moves lost.
    undone_losses: tuple[tuple[int, Move], ...] = ()
    blockers: tuple[Card, ...] = ()
    blocked_from: int | None = None  # the first position in which the blockers block
    # A card that can never go home after the losing move, or at all if no position was winnable.
    doomed: str | None = None
    cause: Cause | None = None  # what the losing move took away
    choices: tuple[tuple[Move, Verdict], ...] = ()  # the legal moves where the game was lost
    advised: bool = False  # it looks like a blunder, but a hint could have given the same move
    waste: Waste = field(default=Waste(), repr=False)  # of a won game
    _win: tuple[Move, ...] = field(default=(), repr=False)  # through each winnable position

    @property
    def stranded(self) -> str | None:
        """A card that the win needs to move, and that never can after the losing move."""
        return NAMES[self.cause.card] if self.cause else None

    @property
    def shorter(self) -> tuple[Move, ...] | None:
        """Of a won game: a shorter win from the start, made from the player's own moves."""
        return self.waste.shorter

    @property
    def unlucky_cards(self) -> list[Card]:
        """Where the loss was bad luck, face-down cards that had a part in it."""
        return unlucky_cards(self.cause) if self.cause and self.judgement == BAD_LUCK else []

    def winning_line(self, index: int) -> tuple[Move, ...] | None:
        """Moves that win from the position after `index` moves, if it is proven winnable."""
        if 0 <= index < len(self.verdicts) and self.verdicts[index] is Verdict.WINNABLE:
            return self._win[index:]
        return None


def review(
    start: Position,
    moves: Sequence[Move],
    takebacks: Sequence[tuple[int, Sequence[Move]]] = (),
    prover: Prover | None = None,
) -> Generator[Review | None, None, Review]:
    """Yields None while it works, and a partial review whenever it has learned something.

    A takeback is a number of moves, and a line that was played from there and undone.
    """
    for index, _ in takebacks:
        if not 0 <= index <= len(moves):
            message = f"a takeback starts after move {index} of {len(moves)}"
            raise AlaskaError(message, "bad-takeback")
    reviewer = _Reviewer(prover or Prover(), start, moves)
    shown = reviewer.progress
    for _ in reviewer.work(takebacks):
        if reviewer.progress == shown:
            yield None
        else:
            shown = reviewer.progress
            yield reviewer.so_far()
    return replace(reviewer.so_far(), done=True)


class _Reviewer:
    def __init__(self, prover: Prover, start: Position, moves: Sequence[Move]) -> None:
        self._prover = prover
        self._timeline = Timeline(prover, start, moves)
        self._findings = Review(())

    @property
    def progress(self) -> tuple[int, int, Review]:
        """Cheap to compare, however long the game."""
        return self._timeline.last_winnable, self._timeline.first_lost, self._findings

    def so_far(self) -> Review:
        timeline = self._timeline
        return replace(
            self._findings,
            verdicts=timeline.verdicts,
            losing_index=timeline.losing_index,
            judgement="never-winnable" if timeline.first_lost == 0 else self._findings.judgement,
            _win=timeline.moves[: max(timeline.last_winnable, 0)] + timeline.finish,
        )

    def work(self, takebacks: Sequence[tuple[int, Sequence[Move]]]) -> Work[None]:
        timeline = self._timeline
        yield from timeline.replay()
        yield from timeline.narrow(PASSES)
        yield from self._find_blockers()
        if timeline.first_lost == 0:
            yield from self._find_doomed()
        if (index := timeline.losing_index) is not None:
            yield from self._explain_loss(index)
        if timeline.positions[-1].won:
            waste = yield from finding_waste(timeline.positions, timeline.moves)
            self._findings = replace(self._findings, waste=waste)
        yield from self._find_undone_losses(takebacks)

    def _explain_loss(self, index: int) -> Work[None]:
        timeline = self._timeline
        position, played = timeline.positions[index], timeline.moves[index]
        cause = yield from finding_cause(self._prover, position, played)
        if cause:
            timeline.finish = cause.win
        else:
            timeline.finish = yield from self._prover.shortening(position)
        self._findings = replace(self._findings, better_move=timeline.finish[0], cause=cause)
        yield from self._find_doomed()
        ratings = yield from rating(self._prover, position, _QUICK_PASSES)
        self._findings = replace(self._findings, choices=tuple(ratings.items()))
        # The advice was chosen by peeking, so the judgement prefers the fair player's move.
        fair = yield from self._fair_move(position, played)
        yield from self._judge(index, fair or timeline.finish[0])

    def _find_doomed(self) -> Work[None]:
        card = yield from doomed_card(self._timeline.positions[self._timeline.first_lost])
        self._findings = replace(self._findings, doomed=None if card is None else NAMES[card])

    def _judge(self, index: int, better: Move) -> Work[None]:
        positions, played = self._timeline.positions[: index + 1], self._timeline.moves[index]
        judgement = yield from judge(View.of(positions[-1]), played, better)
        advised = judgement == BLUNDER and (yield from was_advisable(positions, played))
        judgement = TOO_CLOSE if advised else judgement
        self._findings = replace(self._findings, judgement=judgement, advised=advised)

    def _find_blockers(self) -> Work[None]:
        timeline = self._timeline
        tried = set()
        for index in range(timeline.first_lost, len(timeline.positions)):
            position = timeline.positions[index]
            if position not in tried:
                tried.add(position)
                if cards := blockers(position):
                    self._findings = replace(self._findings, blockers=cards, blocked_from=index)
                    return
            yield None

    def _fair_move(self, position: Position, played: Move) -> Work[Move | None]:
        """The fair player's choice, if that is another move and is proven to win."""
        advice = yield from advising(View.of(position))
        if not advice or played in advice:
            return None
        after, limit = position.after_all(advice), Limit(nodes=_FAIR_MOVE_NODES)
        result = yield from self._prover.proving(after, limit)
        return advice[0] if result.verdict is Verdict.WINNABLE else None

    def _find_undone_losses(self, takebacks: Sequence[tuple[int, Sequence[Move]]]) -> Work[None]:
        nodes = _TAKEBACK_NODES
        for index, line in sorted(takebacks, key=lambda takeback: takeback[0]):
            if index > self._timeline.last_winnable or nodes <= 0:
                return
            branch = Timeline(self._prover, self._timeline.positions[index], line)
            yield from branch.replay()
            nodes = yield from branch.narrow(_QUICK_PASSES, nodes)
            if branch.losing_index is not None:
                found = (*self._findings.undone_losses, (index, line[branch.losing_index]))
                self._findings = replace(self._findings, undone_losses=tuple(dict.fromkeys(found)))
