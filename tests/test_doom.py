"""Why a move lost, and which moves win, against a search of endgames that prunes nothing."""

import random
from collections import Counter

import pytest

from alaska_core import Coach, Game, Verdict, solve
from alaska_core.catalogue import winnable
from alaska_core.coach import Prover
from alaska_core.coach.choices import crossroads
from alaska_core.coach.doom import doomed_card
from alaska_core.coach.prover import carried
from alaska_core.coach.timeline import keeps_verdict
from alaska_core.moves import FOUNDATION
from alaska_core.rules import GAMES
from alaska_core.solver import search
from alaska_core.work import run

from .endgames import Graph, graphs

each_game = pytest.mark.parametrize("variant", GAMES)


def won_game(position):
    game = Game(position)
    for move in solve(position).moves:
        game.play(move)
    return game


@each_game
def test_a_goal_is_lost_exactly_when_no_continuation_sends_it_home(variant):
    rng, outcomes = random.Random(1), Counter()
    for graph in graphs(variant):
        lost = [position for position in graph.positions if not graph.is_winnable(position)]
        for start in rng.sample(lost, min(2, len(lost))):
            later, cards = Graph(start).positions, b"".join(start.columns)
            doomed = {card for card in cards if all(p.locate(card) for p in later)}
            for card in cards:
                assert (run(search(start, goal=card)).verdict is Verdict.LOST) == (card in doomed)
                outcomes[card in doomed] += 1
            assert run(doomed_card(start)) in doomed
    assert min(outcomes[True], outcomes[False]) > 20


@each_game
def test_every_legal_move_is_rated_truly(variant):
    outcomes = Counter()
    for graph in graphs(variant)[:12]:
        prover = Prover()
        for position in graph.positions[::9]:
            ratings = Coach(Game(position), prover).rate_moves()
            assert tuple(ratings) == position.legal_moves
            for move, verdict in ratings.items():
                assert verdict == (
                    "winnable" if graph.is_winnable(position.after(move)) else "lost"
                )
                outcomes[verdict] += 1
            assert prover.known(position) == ("winnable" if graph.is_winnable(position) else "lost")
    assert min(outcomes["winnable"], outcomes["lost"]) > 5


@each_game
def test_a_move_that_is_not_searched_keeps_the_verdict_and_the_win(variant):
    homeward = Counter()
    for graph in graphs(variant)[:12]:
        for position in filter(graph.is_winnable, graph.positions[::9]):
            win = solve(position).moves
            for move in position.legal_moves:
                rest, keeps = carried(position, move, win), keeps_verdict(position, move)
                assert (rest is not None) == (keeps or move == win[0])
                assert rest is None or position.after_all((move, *rest)).won
                homeward[move.target == FOUNDATION] += keeps
    assert homeward[True] and homeward[False]


@each_game
def test_the_crossroads_of_a_win_are_the_positions_with_a_losing_move(variant):
    count = 0
    for graph in graphs(variant)[:5]:
        line = won_game(graph.start).tree.line
        expected = []
        for node in line:
            moves = node.position.legal_moves
            if losing := tuple(m for m in moves if not graph.is_winnable(node.position.after(m))):
                expected.append((node.depth, losing))
        assert list(filter(None, crossroads(Prover(), line[-1]))) == expected
        count += len(expected)
    assert count


@each_game
def test_losing_moves_in_whole_deals_are_explained(variant):
    lost = []
    for number in winnable(variant)[50::700]:
        line = won_game(Game.deal(variant, number).position).tree.line
        found = list(filter(None, crossroads(Prover(), line[:30][-1])))
        lost += [line[at].position.after(losing[0]) for at, losing in found[::3]]
    assert len(lost) >= 4
    assert sum(run(doomed_card(position)) is not None for position in lost) >= 0.9 * len(lost)
