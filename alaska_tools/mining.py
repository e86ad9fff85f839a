"""Finds puzzles in games played by the player that does not peek, and picks the best."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from alaska_core.deal import deal
from alaska_core.fair import quick_advice
from alaska_core.learn.puzzles import LENGTHS, PROOF_NODES, Puzzle
from alaska_core.lookahead import shortest
from alaska_core.moves import Move
from alaska_core.position import Position
from alaska_core.solver import Limit, Verdict, decide
from alaska_core.view import View
from alaska_core.work import run

_SOLVER = Limit(nodes=400)
_ENOUGH_WRONG_STARTS = 4
_FEWEST_FACE_DOWN = 2


class Find(NamedTuple):
    puzzle: Puzzle
    length: int
    ideas: int  # shortest ways that differ in which cards move, not just in their order
    wrong_starts: int  # first moves that begin no shortest way
    winnable: bool  # proven, after the solution

    @property
    def merit(self) -> tuple[bool, bool, int]:
        return self.winnable, self.ideas == 1, min(self.wrong_starts, _ENOUGH_WRONG_STARTS)


def mine(variant: str, number: int) -> list[Find]:
    """The puzzles of one game. One that the player puts off is taken only the first time."""
    finds, last_cards = [], set()
    for position, moves in _after_each_turn(variant, number):
        solution = run(shortest(position, PROOF_NODES)).moves
        if len(solution) not in LENGTHS or solution[-1].card in last_cards:
            continue
        last_cards.add(solution[-1].card)
        ideas, wrong_starts = _survey(position, len(solution))
        verdict = decide(position.after_all(solution), _SOLVER).verdict
        puzzle = Puzzle.reached_by(variant, number, moves)
        finds.append(Find(puzzle, len(solution), ideas, wrong_starts, verdict is Verdict.WINNABLE))
    return finds


def choose(finds: Iterable[Find], count: int) -> dict[int, list[Find]]:
    """The best of each length, as evenly as the rarer lengths allow. All have a wrong start.

    Within a length, those with shorter columns come first: they are easier to take in.
    """
    groups = defaultdict(list)
    for find in sorted(finds, key=lambda find: find.merit, reverse=True):
        if find.wrong_starts:
            groups[find.length].append(find)
    rounds = zip_longest(*(groups[length] for length in sorted(groups)))
    chosen = defaultdict(list)
    for find in islice(filter(None, chain.from_iterable(rounds)), count):
        chosen[find.length].append(find)
    return {length: sorted(group, key=_tallest) for length, group in chosen.items()}


def _tallest(find: Find) -> int:
    return max(map(len, find.puzzle.position.columns))


def _after_each_turn(variant: str, number: int) -> Iterator[tuple[Position, tuple[Move, ...]]]:
    position = deal(variant, number)
    moves: tuple[Move, ...] = ()
    seen: set[View] = set()
    yield position, moves
    while line := quick_advice(View.of(position), seen):
        before = position
        for move in line:
            seen.add(View.of(position))
            position = position.after(move)
        moves += line
        if sum(position.hidden) < _FEWEST_FACE_DOWN:
            return
        if position.hidden != before.hidden:
            yield position, moves


def _survey(position: Position, length: int) -> tuple[int, int]:
    """Follow every way of this length, to count the ideas and the wrong starts."""
    start = View.of(position)
    # For each view, the ways to it: the first move, and the cards that have moved.
    opening = start.steps(home_first=False)
    layer = {after: {(move, frozenset([move.card]))} for move, after in opening}
    starts, seen = len(layer), {start, *layer}
    for left in reversed(range(length - 1)):
        following: dict[View, set[tuple[Move, frozenset[int]]]] = defaultdict(set)
        for view, ways in layer.items():
            for move, after in view.steps(home_first=False):
                if after not in seen and (left or after.turning is not None):
                    following[after] |= {(first, cards | {move.card}) for first, cards in ways}
        seen.update(following)
        layer = following
    firsts, ideas = zip(*set().union(*layer.values()), strict=True)
    return len(set(ideas)), starts - len(set(firsts))
