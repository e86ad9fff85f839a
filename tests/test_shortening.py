import random

import pytest

from alaska_core import IllegalMoveError, Move, Position
from alaska_core.catalogue import winnable
from alaska_core.deal import deal
from alaska_core.errors import AlaskaError
from alaska_core.moves import FOUNDATION, format_moves, parse_moves
from alaska_core.rules import GAMES
from alaska_core.safety import is_safe_home
from alaska_core.solver import decide, shorten
from alaska_core.work import run

from .endgames import graphs, positions_along, shape


def assert_tidy(start, moves):
    visited = positions_along(start, moves)
    assert visited[-1].won
    assert len(set(map(shape, visited))) == len(visited)
    for index, (position, move) in enumerate(zip(visited, moves, strict=False)):
        if any(column and is_safe_home(position, column[-1]) for column in position.columns):
            assert move.target == FOUNDATION
        if move.target != FOUNDATION:
            with pytest.raises(IllegalMoveError):
                position.after_all(moves[index + 1 :])


@pytest.mark.parametrize("variant", GAMES)
def test_lines_of_whole_deals(variant):
    saved = 0
    for number in winnable(variant)[:6]:
        start = deal(variant, number)
        found = decide(start).moves
        shorter = run(shorten(start, found))
        assert_tidy(start, shorter)
        saved += len(found) - len(shorter)
    assert saved > 0


@pytest.mark.parametrize("variant", GAMES)
def test_lines_that_wander(variant):
    rng = random.Random(1)
    for graph in graphs(variant):
        if graph.is_winnable(graph.start):
            position, moves = graph.start, []
            while not position.won:
                good = [m for m in position.legal_moves if graph.is_winnable(position.after(m))]
                moves.append(rng.choice(good))
                position = position.after(moves[-1])
            shorter = run(shorten(graph.start, moves))
            assert_tidy(graph.start, shorter)
            assert len(shorter) <= len(moves)


def test_a_swing_and_a_king_that_changes_columns_are_dropped():
    start = Position.parse("alaska", "KS/JSQS/////")
    moves = parse_moves("KS-3 QS-3 QS-2 QS-3 KS-1 JS-F QS-F KS-F")
    assert format_moves(run(shorten(start, moves))) == "QS-1 JS-F QS-F KS-F"


def test_a_line_that_does_not_win_is_refused():
    start = Position.parse("alaska", "KS/QS/////")
    with pytest.raises(AlaskaError, match="wins"):
        run(shorten(start, [Move.parse("QS-F")]))
    with pytest.raises(IllegalMoveError):
        run(shorten(start, [Move.parse("KS-F")]))
