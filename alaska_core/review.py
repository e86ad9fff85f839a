"""The review of a game: where it was lost, and whether the player could have known."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace

from .cards import Card
from .moves import Move
from .position import Position
from .solver import Verdict
from .timeline import Prover, Timeline


@dataclass(frozen=True)
class Review:
    verdicts: tuple[Verdict, ...]  # one for each position, the first included
    done: bool = False
    losing_index: int | None = None  # the move from a proven win to a proven loss
    better_move: Move | None = None  # is proven to keep the win there
    judgement: str | None = None  # "blunder", "bad-luck", "too-close" or "never-winnable"
    saves: tuple[tuple[int, Move], ...] = ()
    blockers: tuple[Card, ...] = ()
    blocked_from: int | None = None
    _win: tuple[Move, ...] = field(default=(), repr=False)  # through each winnable position

    def winning_line(self, index: int) -> tuple[Move, ...] | None:
        """Moves that win from the position after `index` moves, if it is proven winnable."""
        if 0 <= index < len(self.verdicts) and self.verdicts[index] is Verdict.WINNABLE:
            return self._win[index:]
        return None


def review(
    start: Position, moves: Sequence[Move], takebacks: Sequence[tuple[int, Sequence[Move]]] = ()
) -> Generator[Review | None, None, Review]:
    """Yields None while it works, and a partial review whenever it has learned something."""
    timeline, prover = Timeline(start, moves), Prover(300_000)
    yield from timeline.replay()
    for nodes in (2_000, 50_000):
        for shrank in timeline.narrow(prover, nodes):
            yield _sketch(timeline) if shrank else None
    found = _sketch(timeline)
    if found.losing_index is not None:
        found = replace(found, better_move=timeline.finish[0], judgement="too-close")
    return replace(found, done=True)


def _sketch(timeline: Timeline) -> Review:
    return Review(
        timeline.verdicts,
        losing_index=timeline.losing_index,
        judgement="never-winnable" if timeline.first_lost == 0 else None,
        _win=timeline.moves[: max(timeline.last_winnable, 0)] + timeline.finish,
    )
