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
from .judgement import BLUNDER, TOO_CLOSE, judge
from .prover import Prover
from .timeline import PASSES, Timeline

_QUICK_PASSES = PASSES[:2]
_TAKEBACK_NODES = 20_000
_BETTER_MOVE_NODES = 4_000


@dataclass(frozen=True)
class Review:
    verdicts: tuple[Verdict, ...]  # one for each position, the first included
    done: bool = False
    losing_index: int | None = None  # the move from a proven win to a proven loss
    better_move: Move | None = None  # is proven to keep the win there
    judgement: str | None = None  # "blunder", "bad-luck", "too-close" or "never-winnable"
    # Where a takeback began, and the move of that line, not always its first, that was a loss.
    saves: tuple[tuple[int, Move], ...] = ()
    blockers: tuple[Card, ...] = ()
    blocked_from: int | None = None  # the first position in which the blockers block
    # A card that can never go home after the losing move, or at all if no position was winnable.
    doomed: str | None = None
    cause: Cause | None = None  # what the losing move took away
    choices: tuple[tuple[Move, Verdict], ...] = ()  # the legal moves where the game was lost
    advised: bool = False  # it looks like a blunder, but a hint could have given the same move
    _win: tuple[Move, ...] = field(default=(), repr=False)  # through each winnable position

    @property
    def stranded(self) -> str | None:
        """A card that the win needs to move, and that never can after the losing move."""
        return NAMES[self.cause.card] if self.cause else None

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
            timeline.finish = yield from self._better_line(index)
            position, played = timeline.positions[index], timeline.moves[index]
            cause = yield from finding_cause(self._prover, position, played, timeline.finish)
            self._findings = replace(self._findings, better_move=timeline.finish[0], cause=cause)
            yield from self._find_doomed()
            ratings = yield from rating(self._prover, position, _QUICK_PASSES)
            self._findings = replace(self._findings, choices=tuple(ratings.items()))
            yield from self._judge(index)
        yield from self._find_saves(takebacks)

    def _find_doomed(self) -> Work[None]:
        card = yield from doomed_card(self._timeline.positions[self._timeline.first_lost])
        self._findings = replace(self._findings, doomed=None if card is None else NAMES[card])

    def _judge(self, index: int) -> Work[None]:
        positions, played = self._timeline.positions[: index + 1], self._timeline.moves[index]
        judgement = yield from judge(View.of(positions[-1]), played, self._timeline.finish[0])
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

    def _better_line(self, index: int) -> Work[tuple[Move, ...]]:
        """A win that starts, if it can, with a move that the player could have found."""
        position, played = self._timeline.positions[index], self._timeline.moves[index]
        advice = yield from advising(View.of(position))
        if advice and played not in advice:
            result = yield from self._prover.proving(
                position.after_all(advice), Limit(nodes=_BETTER_MOVE_NODES)
            )
            if result.verdict is Verdict.WINNABLE:
                self._prover.add_proof(position, advice + result.moves)
                # The cause is read off this line, so it must have no detours.
                rest = yield from self._prover.shortening(position.after(advice[0]))
                return (advice[0], *rest)
        return (yield from self._prover.shortening(position))

    def _find_saves(self, takebacks: Sequence[tuple[int, Sequence[Move]]]) -> Work[None]:
        nodes = _TAKEBACK_NODES
        for index, line in sorted(takebacks, key=lambda takeback: takeback[0]):
            if index > self._timeline.last_winnable or nodes <= 0:
                return
            branch = Timeline(self._prover, self._timeline.positions[index], line)
            yield from branch.replay()
            nodes = yield from branch.narrow(_QUICK_PASSES, nodes)
            if branch.losing_index is not None:
                save = index, line[branch.losing_index]
                if save not in self._findings.saves:
                    self._findings = replace(self._findings, saves=(*self._findings.saves, save))
