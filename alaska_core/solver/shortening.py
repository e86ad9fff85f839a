"""Turn a line that wins into one that a person might play."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import accumulate

from ..cards import rank_of
from ..errors import AlaskaError, IllegalMoveError
from ..moves import FOUNDATION, Move
from ..position import Position
from ..safety import is_safe_home
from .packed import HOME, Layout, Setup, Step, move_of, step_of

_MOST_WAITING = 10  # a repair that puts off more moves than this seldom ends in a win
_MOVES_BETWEEN_YIELDS = 24

_Line = list[Step]


def shorten(position: Position, moves: Iterable[Move]) -> Generator[int, None, tuple[Move, ...]]:
    """Drop the detours of a winning line, and send safe cards home as soon as they can go.

    Yields the length so far about every millisecond. No position repeats in the result, and it
    does not win with any one of its moves left out.
    """
    setup = Setup(position)
    line = yield from _steps_of(position, list(moves))
    while True:
        length = len(line)
        line = yield from _without_detours(setup, _without_circles(setup, line))
        line = yield from _safe_cards_first(setup, line)
        if len(line) == length:
            played = yield from _replay(setup, line)
            shorter = yield from _without_one_move(position, played)
            if shorter is None:
                return tuple(move for move, _ in played)
            line = yield from _steps_of(position, shorter)


def in_order_of_need(
    position: Position, moves: Sequence[Move]
) -> Generator[int, None, tuple[Move, ...]]:
    """The same win, with each move that gains nothing put off until a gain needs it.

    A gain is a card turned or sent home. The line then falls into short plans, one for each.
    """
    setup = Setup(position)
    line = yield from _steps_of(position, moves)
    layouts = layouts_along(setup, setup.start, line)
    gains = [
        step[1] == HOME or turns_a_card(setup, layout, step)
        for layout, step in zip(layouts, line, strict=False)
    ]
    for index in reversed(range(len(line))):
        if not gains[index]:
            yield len(line)
            to = _latest_place(setup, layouts[index], line[index:], gains[index:])
            line.insert(index + to, line.pop(index))
            gains.insert(index + to, gains.pop(index))
    played = yield from _replay(setup, _without_circles(setup, line))
    return tuple(move for move, _ in played)


def brought_forward(
    position: Position, moves: Sequence[Move], index: int
) -> Generator[int, None, tuple[Move, ...]]:
    """The same win, in which the move at `index` comes after only those that it needs."""
    setup = Setup(position)
    line = yield from _steps_of(position, moves)
    layouts = layouts_along(setup, setup.start, line)
    needed: _Line = [line[index]]
    put_off: _Line = []
    for earlier in reversed(range(index)):
        yield len(line)
        reordered = [*needed, line[earlier], *put_off]
        can_wait = repair(setup, layouts[earlier], reordered, layouts[index + 1].facts) == reordered
        (put_off if can_wait else needed).insert(0, line[earlier])
    played = yield from _replay(setup, needed + put_off + line[index + 1 :])
    return tuple(move for move, _ in played)


def layouts_along(setup: Setup, start: Layout, line: _Line) -> list[Layout]:
    return list(accumulate(line, lambda at, step: setup.after(at, *step), initial=start))


def turns_a_card(setup: Setup, layout: Layout, step: Step) -> bool:
    return bool(layout.facts & setup.bit[step[0]] and setup.face_down_under[step[0]])


def _latest_place(setup: Setup, layout: Layout, line: _Line, gains: list[bool]) -> int:
    """The last gain that the first step can follow. Every card then lies as it would have."""
    latest = 0
    for index, step in enumerate(line[1:], 1):
        if step[0] == line[0][0] or not setup.allows(layout, *step):
            break
        layout = setup.after(layout, *step)
        if gains[index] and setup.allows(layout, *line[0]):
            latest = index
    return latest


def _steps_of(position: Position, moves: Sequence[Move]) -> Generator[int, None, _Line]:
    line = []
    for index, move in enumerate(moves):
        if index % _MOVES_BETWEEN_YIELDS == 0:
            yield len(moves)
        after = position.after(move)
        line.append(step_of(position, move))
        position = after
    if not position.won:
        raise AlaskaError("only a line that wins can be shortened", "line-not-won")
    return line


def _replay(setup: Setup, line: _Line) -> Generator[int, None, list[tuple[Move, Position]]]:
    played = []
    for entry in setup.replay(line):
        played.append(entry)
        if len(played) % _MOVES_BETWEEN_YIELDS == 0:
            yield len(line)
    return played


def _without_circles(setup: Setup, line: _Line) -> _Line:
    layout = setup.start
    arrivals: dict[int, Step] = {}  # each layout on the way, and the step that reached it
    for step in line:
        layout = setup.after(layout, *step)
        if layout.facts == setup.start.facts:
            arrivals.clear()
        elif layout.facts in arrivals:
            while next(reversed(arrivals)) != layout.facts:
                arrivals.popitem()
        else:
            arrivals[layout.facts] = step
    return list(arrivals.values())


def _without_detours(setup: Setup, line: _Line) -> Generator[int, None, _Line]:
    """Work from the end, so that a move goes before the moves that only prepared for it."""
    layouts = layouts_along(setup, setup.start, line)
    for index in reversed(range(len(line))):
        if line[index][1] == HOME:
            continue
        for rest in shortcuts(line[index:]):
            yield len(line)
            if (repaired := repair(setup, layouts[index], rest, setup.packing.won)) is not None:
                line = line[:index] + repaired
                break
    return _without_circles(setup, line)


def shortcuts(line: _Line) -> Iterator[_Line]:
    """The line without its first move, and with that card going straight to its next place."""
    card, rest = line[0][0], line[1:]
    yield rest
    index = next((index for index, step in enumerate(rest) if step[0] == card), None)
    if index is not None and rest[index] != line[0]:
        yield [rest[index], *rest[:index], *rest[index + 1 :]]


def repair(setup: Setup, layout: Layout, line: _Line, goal: int) -> _Line | None:
    """Play the steps, putting off each that is illegal until it is legal.

    None unless that ends in the layout whose facts are `goal`.
    """
    played: _Line = []
    waiting: _Line = []
    for step in line:
        if not setup.allows(layout, *step):
            waiting.append(step)
            if len(waiting) > _MOST_WAITING:
                return None
            continue
        ready: Step | None = step
        while ready is not None:
            layout = setup.after(layout, *ready)
            played.append(ready)
            if not waiting:
                break
            # The card has got further than its earlier steps would have taken it.
            waiting = [
                other
                for other in waiting
                if other != ready and (other[0] != ready[0] or other[1] == HOME)
            ]
            ready = next((other for other in waiting if setup.allows(layout, *other)), None)
    return played if layout.facts == goal else None


def _safe_cards_first(setup: Setup, line: _Line) -> Generator[int, None, _Line]:
    """`safety` shows that the line still wins without the later moves of such a card."""
    position, layout = setup.position, setup.start
    played: _Line = []
    rest = iter(line)
    while not position.won:
        if len(played) % (_MOVES_BETWEEN_YIELDS // 2) == 0:
            yield len(line)
        playable = (card for card in layout.next_home() if setup.allows(layout, card, HOME))
        safe = [card for card in playable if is_safe_home(position, card)]
        if safe:
            step = min(safe, key=rank_of), HOME
        else:
            step = next(step for step in rest if layout.under[step[0]] != HOME)
        position, layout = position.after(move_of(position, step)), setup.after(layout, *step)
        played.append(step)
    return played


def _without_one_move(
    start: Position, played: list[tuple[Move, Position]]
) -> Generator[int, None, list[Move] | None]:
    """Moves name columns, so without one a later move may land on another card and still do."""
    moves = [move for move, _ in played]
    positions = [start, *(position for _, position in played)]
    for index, skipped in enumerate(moves):
        if skipped.target == FOUNDATION:
            continue
        position = positions[index]
        try:
            for count, move in enumerate(moves[index + 1 :]):
                if count % _MOVES_BETWEEN_YIELDS == 0:
                    yield len(moves)
                position = position.after(move)
        except IllegalMoveError:
            continue
        return moves[:index] + moves[index + 1 :]
    return None
