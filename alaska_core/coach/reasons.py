"""Why a hinted move is worth playing. Nothing here looks at a face-down card."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import NAMES, Card
from ..moves import FOUNDATION, Move
from ..position import Position
from ..solver.packed import FLOOR, HOME, Setup, step_of
from ..visible import source_of, turns_card
from ..work import Work, run
from .distances import Aim, Distances
from .prover import Line, way_back

_ENGLISH = {
    "turns-card": "turns a card in column {column}",
    "turns-deepest": "turns a card in column {column}, which hides the most",
    "goes-home": "goes home",
    "frees-card": "frees {card} to go home",
    "prepares-turn": "works towards turning a card in column {column}",
    "prepares-home": "works towards sending {card} home",
    "detour-places": "is a detour to put {card} on {other}",
    "detour-frees": "is a detour to free {card}",
    "detour-frees-for": "is a detour to free {card} for {other}",
    "detour-empties": "is a detour to empty column {column}",
    "makes-way": "makes way for {card}",
    "clears-column": "empties column {column}",
    "uncovers": "uncovers {card}",
}


class Reason(NamedTuple):
    code: str
    card: str | None = None
    column: int | None = None  # counted from 1
    other: str | None = None

    def __str__(self) -> str:
        return _ENGLISH[self.code].format(**self._asdict())


class _Played(NamedTuple):
    """A move of a line, with the position that it is played in."""

    position: Position
    move: Move

    @property
    def gains(self) -> bool:
        return self.move.target == FOUNDATION or turns_card(*self)

    @property
    def aim(self) -> Aim:
        """To turn a card, any move of the card on it will do."""
        home = self.move.target == FOUNDATION
        return (self.move.card, None) if self.gains and not home else step_of(*self)

    @property
    def column(self) -> int:
        """The one that it leaves, counted from 1."""
        return source_of(*self)[0] + 1

    @property
    def uncovers(self) -> Card | None:
        column, depth = source_of(*self)
        return self.position.columns[column][depth - 1] if depth else None


def explain(position: Position, moves: Sequence[Move]) -> tuple[Line, Reason]:
    return run(explaining(position, moves))


def explaining(position: Position, moves: Sequence[Move]) -> Work[tuple[Line, Reason]]:
    """The plan that the first move of a line begins, and the reason for that move.

    A plan ends with a gain: a card turned or sent home. It is said to be for that gain only if no
    shorter way leads there. Otherwise the reason is something else that the move brings nearer.
    """
    line = _until_a_turn(position, moves)
    gains = [index for index, played in enumerate(line) if played.gains]
    if not gains or line[0].gains:
        return (moves[0],), _effect(line[0])
    before, after = Distances(position), Distances(line[1].position)
    for index in gains:
        if (yield from before.least(line[index].aim, index)) == index:
            return tuple(moves[: index + 1]), _gain(line[: index + 1])

    def comes_nearer(index: int) -> Work[bool | None]:
        """Whether the first move shortens the way to a later one. None if that is not known."""
        left = yield from after.least(line[index].aim, index - 1)
        was = None if left is None else (yield from before.least(line[index].aim, left + 1))
        return None if left is None or was is None else was > left

    plan = tuple(moves[: gains[0] + 1])
    if (yield from comes_nearer(gains[0])) is not False:
        waiting = _first_to_need(line)
        return plan, _effect(line[0]) if waiting is None else Reason("makes-way", NAMES[waiting])
    if not _is_for_good(line[0]):
        for index in _changes(line):
            if (yield from comes_nearer(index)):
                card, place = step_of(*line[index])
                return plan, Reason("detour-places", NAMES[card], other=NAMES[place])
    return plan, _detour(line)


def _until_a_turn(position: Position, moves: Sequence[Move]) -> list[_Played]:
    line = []
    for move in moves:
        line.append(_Played(position, move))
        if turns_card(position, move):
            break
        position = position.after(move)
    return line


def _effect(played: _Played) -> Reason:
    if turns_card(*played):
        others = list(played.position.hidden)
        deepest = others.pop(played.column - 1) > max(*others, 1)
        return Reason("turns-deepest" if deepest else "turns-card", column=played.column)
    if played.move.target == FOUNDATION:
        return Reason("goes-home")
    if played.uncovers is None:
        return Reason("clears-column", column=played.column)
    return Reason("uncovers", NAMES[played.uncovers])


def _gain(plan: list[_Played]) -> Reason:
    card, target = plan[-1].move
    if target != FOUNDATION:
        return Reason("prepares-turn", column=plan[-1].column)
    freed = len(plan) == 2 and plan[0].uncovers == card
    return Reason("frees-card" if freed else "prepares-home", NAMES[card])


def _detour(line: list[_Played]) -> Reason:
    """What the first of these moves frees, and the card that then goes on it."""
    if (freed := line[0].uncovers) is None:
        return Reason("detour-empties", column=line[0].column)
    user = next((card for card, place in (step_of(*p) for p in line) if place == freed), None)
    if user is None or user == line[0].move.card:
        return Reason("detour-frees", NAMES[freed])
    return Reason("detour-frees-for", NAMES[freed], other=NAMES[user])


def _is_for_good(played: _Played) -> bool:
    """Whether it empties a column, or takes a card off one that it does not fit."""
    return played.uncovers is None or way_back(*played) is None


def _changes(line: list[_Played]) -> list[int]:
    """The later moves that put some other card on a card, the likeliest purpose of a detour first.

    That is a move which cannot be played backwards, or else the last that the line leaves standing.
    """
    steps = [step_of(*played) for played in line]
    last = {card: index for index, (card, place) in enumerate(steps) if place != HOME}
    placing = [i for i, (card, on) in enumerate(steps) if card != steps[0][0] and on < FLOOR]
    for_good = [index for index in placing if _is_for_good(line[index])]
    return for_good + [index for index in reversed(placing) if index in last.values()]


def _first_to_need(line: list[_Played]) -> Card | None:
    """The first other card whose move cannot be played if the line's first move is left out."""
    setup = Setup(line[0].position)
    layout = setup.start
    for card, place in (step_of(*played) for played in line[1:]):
        if card == line[0].move.card:
            break
        if not setup.allows(layout, card, place):
            return card
        layout = setup.after(layout, card, place)
    return None
