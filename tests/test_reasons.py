"""Every reason is checked against the table, by playing moves and comparing positions."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from alaska_core import Coach, Game, IllegalMoveError, Move, Position
from alaska_core.cards import NAMES, parse_card
from alaska_core.catalogue import winnable
from alaska_core.coach.reasons import Reason, explain
from alaska_core.moves import parse_moves
from alaska_core.rules import GAMES
from alaska_core.view import View

from .endgames import positions_along
from .strategies import all_positions


def progress(position):
    return position.hidden, position.foundations


def is_achieved(reason, before, after):
    if reason.code in ("prepares-turn", "plans-turn"):
        return after.hidden[reason.column - 1] < before.hidden[reason.column - 1]
    card = parse_card(reason.card)
    return before.locate(card) is not None and after.locate(card) is None


def assert_true(position, line, plan, reason):
    assert plan == tuple(line[: len(plan)])
    assert "{" not in str(reason)
    *before, end = positions_along(position, plan)
    source, depth = position.locate(plan[0].card)
    if reason.code in ("frees-card", "prepares-home", "prepares-turn"):
        assert is_achieved(reason, position, end)
        assert {progress(step) for step in before} == {progress(position)}
        assert not any(
            is_achieved(reason, position, position.after(m)) for m in position.legal_moves
        )
        for size in range(1, min(len(plan), 6)):
            for others in combinations(plan[1:], size):
                try:
                    assert not is_achieved(reason, position, position.after_all(others))
                except IllegalMoveError:
                    continue
        if reason.code == "frees-card":
            assert (len(plan), NAMES[position.columns[source][depth - 1]]) == (2, reason.card)
        return
    if reason.code in ("plans-turn", "plans-home"):
        assert is_achieved(reason, position, end)
        assert {progress(step) for step in before} == {progress(position)}
        assert plan[-1] not in position.legal_moves
        return
    assert len(plan) == 1
    assert reason.column in (None, source + 1)
    if reason.code in ("turns-card", "turns-deepest"):
        assert end.hidden[source] == position.hidden[source] - 1
        if reason.code == "turns-deepest":
            assert sorted(position.hidden)[-2] < position.hidden[source]
    elif reason.code == "goes-home":
        assert end.locate(plan[0].card) is None
    elif reason.code == "uncovers":
        assert NAMES[end.columns[source][-1]] == reason.card
        assert reason.card in str(position)  # it was face up
    else:
        assert not end.columns[source]
        if reason.code != "clears-column":
            assert reason.code == "empties-column"
            kings = [move.card for move in end.legal_moves if move.target == source]
            assert any(position.locate(king)[1] for king in kings)


@given(all_positions(), st.randoms(use_true_random=True))
def test_the_reason_for_any_line_is_true_and_does_not_peek(position, rng):
    assume(position.legal_moves)
    line, later = [], position
    while later.legal_moves and len(line) < 8 and later.hidden == position.hidden:
        line.append(rng.choice(later.legal_moves))
        later = later.after(line[-1])
    assert_true(position, line, *explain(position, line))
    assert explain(View.of(position).imagine(random.Random(1)), line) == explain(position, line)


@pytest.mark.parametrize("peek", [True, False])
def test_hints_give_true_reasons_and_keep_to_their_plans(peek):
    codes = Counter()
    for variant in GAMES:
        for number in winnable(variant)[7 :: 1100 if peek else 9999]:
            game = Game.deal(variant, number)
            coach, promised = Coach(game), ()
            while (hint := coach.hint(peek=peek)).move:
                assert promised[:1] in ((), (hint.move,))
                assert_true(game.position, hint.plan, hint.plan, hint.reason)
                codes[hint.reason.code] += 1
                promised = (promised or hint.plan)[1:]
                game.play(hint.move)
    assert min(codes[code] for code in ("turns-card", "prepares-turn", "frees-card")) > 3
    if peek:  # a move that gains nothing is put off until a plan needs it
        assert codes["uncovers"] < codes.total() / 30


@pytest.mark.parametrize(
    ("table", "line", "length", "reason"),
    [
        ("KSQH/KH/KDQD////", "QH-2 QD-F", 1, Reason("uncovers", "KS")),
        ("QH/KH/KS////", "QH-2", 1, Reason("clears-column", column=1)),
        ("QH/KH/QSKS/KD/QD/KC/QC", "QH-2", 1, Reason("empties-column", column=1)),
        ("QH/KH/QSKS/KD/QD/KC/QC", "QH-2 KS-1 QS-F", 3, Reason("prepares-home", "QS")),
        ("QH/KH/qsKS/KD/QD/KC/QC", "QH-2 KS-1", 2, Reason("prepares-turn", column=3)),
        ("QSQH/KH/KS////", "QH-2 QS-F", 2, Reason("frees-card", "QS")),
        ("kskdQH/kcqcKH/////", "QH-2", 1, Reason("turns-card", column=1)),
        ("kskdQH/kcKH/////", "QH-2", 1, Reason("turns-deepest", column=1)),
    ],
)
def test_each_kind_of_reason(table, line, length, reason):
    position, moves = Position.parse("alaska", table), parse_moves(line)
    assert explain(position, moves) == (tuple(moves[:length]), reason)
    assert_true(position, moves, tuple(moves[:length]), reason)


def test_a_reason_reads_with_its_card_or_column():
    assert str(Reason("frees-card", "QS")) == "frees QS to go home"
    assert str(Reason("turns-card", column=3)) == "turns a card in column 3"


def test_a_move_is_not_said_to_be_needed_where_that_was_not_shown(monkeypatch):
    monkeypatch.setattr("alaska_core.coach.reasons._MOST_POSITIONS", 0)
    position = Position.parse("alaska", "QSQH/KH/KS////")
    assert explain(position, parse_moves("QH-2 QS-F"))[1] == Reason("plans-home", "QS")


def test_a_card_that_can_go_home_already_is_no_reason_for_another_move():
    position = Game.deal("alaska", 3940).position
    plan, reason = explain(position, parse_moves("6S-6 AD-F"))
    assert (plan, reason.code) == ((Move.parse("6S-6"),), "uncovers")


def test_a_hint_in_a_long_plan_names_its_end_even_if_there_is_a_shorter_way():
    table = "KCQCJCTC9C3S4S5S6S/KHQHJHTH9H8H7H6H5H8C7C6C5C4C3C2C/AC/KSQSJSTS9S//7s3D/"
    position = Position.parse("alaska", table + "8s4D5D6D7D8D9DTDJDQDKD")
    line = tuple(parse_moves("KD-5 QD-5 JD-5 TD-5 9D-5 8D-5 7D-5 6D-5 5D-5 3D-7"))
    for index, later in enumerate(positions_along(position, line[:-2])):
        assert explain(later, line[index:]) == (line[index:], Reason("plans-turn", column=6))
