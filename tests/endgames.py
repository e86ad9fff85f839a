"""Positions small enough to search in full with no pruning, as a check on the solver."""

import random
from collections import defaultdict
from functools import cache
from itertools import accumulate

from alaska_core import Position
from alaska_core.cards import KING, card_of
from alaska_core.rules import COLUMNS

MOST_POSITIONS = 200
# Few random endgames can be both won and lost, and only those can show up a wrong pruning.
SEEDS_WITH_A_LOSING_MOVE = {
    "alaska": "164 180 184 239 240 241 303 330 357 366 379 524 541 599 672 689 703 777 896 913",
    "russian": "4226 6985 8171 8588 8790",
    "yukon": "100 121 125 131 164 165 181 205 212 221 229 235 242 270 433 552 559 581 660 697",
}


def random_endgame(variant, rng):
    cards = [card_of(suit, KING - n) for suit in range(4) for n in range(rng.randint(0, 5))]
    rng.shuffle(cards)
    used = rng.choice([1, 2, 3, 4, 6, COLUMNS, COLUMNS, COLUMNS])
    columns = [bytearray() for _ in range(COLUMNS)]
    for index, card in enumerate(cards):
        columns[index if index < used else rng.randrange(used)].append(card)
    hidden = tuple(rng.randrange(len(column)) if column else 0 for column in columns)
    return Position(variant, tuple(map(bytes, columns)), hidden)


def shape(position):
    """The same for positions that differ only in the order of their columns."""
    return tuple(sorted(zip(position.columns, position.hidden, strict=True)))


def positions_along(position, moves):
    return list(accumulate(moves, Position.after, initial=position))


class Graph:
    """Every position that follows from one, and which of them can be won."""

    def __init__(self, start, most=MOST_POSITIONS):
        self.start = start
        self.positions = [start]
        self.arrivals = {}  # for each later position, an earlier one and the move between them
        parents = defaultdict(list, {shape(start): []})
        for position in self.positions:
            if len(self.positions) > most:
                raise OverflowError
            here = shape(position)
            for move in position.legal_moves:
                child = position.after(move)
                if (there := shape(child)) not in parents:
                    self.positions.append(child)
                    self.arrivals[child] = position, move
                parents[there].append(here)
        waiting = [shape(position) for position in self.positions if position.won]
        self._winnable = set(waiting)
        while waiting:
            fresh = set(parents[waiting.pop()]) - self._winnable
            self._winnable |= fresh
            waiting += fresh

    def is_winnable(self, position):
        return shape(position) in self._winnable

    @property
    def has_a_losing_move(self):
        return 0 < len(self._winnable) < len(self.positions)


def seeded_graph(variant, seed):
    return Graph(random_endgame(variant, random.Random(seed)))


@cache
def graphs(variant):
    found = [seeded_graph(variant, int(seed)) for seed in SEEDS_WITH_A_LOSING_MOVE[variant].split()]
    assert all(graph.has_a_losing_move for graph in found)
    for seed in range(50):
        try:
            found.append(seeded_graph(variant, seed))
        except OverflowError:
            continue
    return [graph for graph in found if len(graph.positions) > 5]
