import random

import pytest

from alaska_core import Move, Position, Verdict, View, advise
from alaska_core.cards import NAMES
from alaska_core.catalogue import winnable
from alaska_core.deal import deal
from alaska_core.fair import quick_advice
from alaska_core.fair.fatal import is_lost, locked_cards, orders
from alaska_core.moves import parse_moves
from alaska_core.rules import GAMES
from alaska_core.solver import decide
from alaska_core.work import run
from alaska_tools.benchmarks.simple_players import play_greedily

each_game = pytest.mark.parametrize("variant", GAMES)


def is_fatal(view, move):
    """Whether the game is proven lost after a move, whichever card that turns."""
    return is_lost(view.after(move))


def along_wins(variant, count):
    """Every position of some winning lines, with the move that the line makes there."""
    for number in winnable(variant)[300 : 300 + count]:
        position = deal(variant, number)
        for move in decide(position).moves:
            yield position, move
            position = position.after(move)


def test_three_hearts_lock_each_other_in_plain_view():
    position = deal("russian", 11702).after_all(parse_moves("QS-4 AS-1 6H-1 5C-2 AH-F 2C-5 3H-1"))
    view, bad = View.of(position), Move.parse("TH-2")
    assert [move for move in position.legal_moves if run(is_fatal(view, move))] == [bad]
    assert [NAMES[card] for card in locked_cards(View.of(position.after(bad)))] == [
        "TH",
        "JH",
        "QH",
    ]
    assert advise(view)[0] != bad


@each_game
def test_no_position_of_a_winning_line_is_locked_and_none_of_its_moves_is_fatal(variant):
    steps = list(along_wins(variant, 12))
    assert len(steps) > 800
    assert [position for position, _ in steps if locked_cards(View.of(position))] == []
    assert [step for step in steps[::40] if run(is_fatal(View.of(step[0]), step[1]))] == []


@each_game
def test_the_solver_wins_no_shuffle_after_the_move_that_first_locks_cards(variant):
    rng, proven = random.Random(1), 0
    for number in range(1, 25):
        position = deal(variant, number)
        for move in play_greedily(position, rng):
            view, position = View.of(position), position.after(move)
            if locked_cards(View.of(position)):
                if run(is_fatal(view, move)):  # else it was the card that turned up
                    proven += 1
                    for _ in range(5):
                        assert decide(view.imagine(rng).after(move)).verdict is Verdict.LOST
                break
    assert proven >= 3


@pytest.mark.parametrize("variant", ["alaska", "russian"])
def test_advice_makes_no_fatal_move_where_the_game_can_be_won(variant):
    dangers = 0
    for position, _ in along_wins(variant, 4 if variant == "alaska" else 16):
        view = View.of(position)
        if sum(view.hidden) > 3 and any(locked_cards(after) for _, after in view.steps()):
            dangers += 1
            for move in (advise if dangers % 8 == 0 else quick_advice)(view):
                assert not run(is_fatal(View.of(position), move))
                position = position.after(move)
    assert dangers >= 8


def test_advice_shuns_a_lock_whatever_the_network_thinks(monkeypatch):
    view = View.of(deal("russian", 11702))
    monkeypatch.setattr(
        "alaska_core.fair.choice.scorer", lambda _: lambda end: len(locked_cards(end)) << 18
    )
    for adviser in (advise, quick_advice):
        after = deal("russian", 11702).after_all(adviser(view))
        assert sum(after.hidden) == 20
        assert not locked_cards(View.of(after))


def test_with_two_cards_face_down_a_game_is_lost_if_both_orders_are():
    text = """3c2S6C4CQS7S8SJS3HKD/jh2HJD4D3S9C/TH/AS8D9H6H5C4S2C/
              5H8CACAH5DKCADTDQC7CKS7HQH6D6STS9SJC2D/TC/7D8H5SQDKH4H9D3D"""
    view = View.of(Position.parse("russian", text))
    assert [decide(order).verdict for order in orders(view)] == [Verdict.LOST] * 2
    assert not locked_cards(view)
    assert run(is_lost(view))

    winnable_views = [View.of(p) for p, _ in along_wins("russian", 6) if sum(p.hidden) == 2]
    assert {run(is_lost(view)) for view in winnable_views} == {False}
