"""Every reason is checked against the table, by playing moves and comparing positions."""

import random
from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from alaska_core import Coach, Game, Position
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
    if reason.code == "prepares-turn":
        return after.hidden[reason.column - 1] < before.hidden[reason.column - 1]
    card = parse_card(reason.card)
    if reason.code == "detour-places":
        pair = bytes([parse_card(reason.other), card])
        return [any(pair in c for c in p.columns) for p in (before, after)] == [False, True]
    return before.locate(card) is not None and after.locate(card) is None


def fewest_moves(reason, start, most):
    """To achieve it with no card turned on the way. Any number over `most` is `most + 1`."""
    tables = {start}
    for count in range(1, most + 1):
        steps = [(table, table.after(move)) for table in tables for move in table.legal_moves]
        if any(is_achieved(reason, *step) for step in steps):
            return count
        tables = {after for _, after in steps if after.hidden == start.hidden}
    return most + 1


def assert_true(position, line, plan, reason):
    assert plan == tuple(line[: len(plan)])
    assert "{" not in str(reason)
    _, after, *_ = tables = positions_along(position, plan)
    source, depth = position.locate(plan[0].card)
    assert len(plan) == 1 or progress(tables[-1]) != progress(tables[-2])
    if reason.code in ("frees-card", "prepares-home", "prepares-turn"):
        assert is_achieved(reason, position, tables[-1])
        assert fewest_moves(reason, position, min(len(plan) - 1, 3)) == min(len(plan), 4)
        if reason.code == "frees-card":
            assert (len(plan), NAMES[position.columns[source][depth - 1]]) == (2, reason.card)
    elif reason.code == "detour-places":
        if (left := fewest_moves(reason, after, 2)) <= 2:
            assert fewest_moves(reason, position, left) > left
    elif reason.code == "makes-way":
        assert parse_card(reason.card) != plan[0].card
    elif reason.code in ("turns-card", "turns-deepest"):
        assert (reason.column, after.hidden[source]) == (source + 1, position.hidden[source] - 1)
        if reason.code == "turns-deepest":
            assert sorted(position.hidden)[-2] < position.hidden[source]
    elif reason.code == "goes-home":
        assert after.locate(plan[0].card) is None
    elif reason.code in ("uncovers", "detour-frees", "detour-frees-for"):
        assert NAMES[after.columns[source][-1]] == reason.card
        assert reason.card in str(position)  # It was face up.
        if reason.other:
            assert parse_card(reason.card) in position.rules.goes_on[parse_card(reason.other)]
    else:
        assert reason.code in ("clears-column", "detour-empties")
        assert (reason.column, after.columns[source]) == (source + 1, b"")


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
                assert progress(game.position.after_all(hint.plan)) != progress(game.position)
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
        ("KSQH/KH/KDQD////", "QH-2", 1, Reason("uncovers", "KS")),
        ("KSQH/KH/KDQD////", "QH-2 QD-F", 2, Reason("detour-frees", "KS")),
        ("QH/KH/QD/KD///", "QH-2 QD-F", 2, Reason("detour-empties", column=1)),
        ("QH/KH/KS////", "QH-2", 1, Reason("clears-column", column=1)),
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


def test_no_gain_is_named_where_the_way_to_it_was_not_shown_to_be_shortest(monkeypatch):
    monkeypatch.setattr("alaska_core.coach.distances._MOST_LAYOUTS", 0)
    position = Position.parse("alaska", "QSQH/KH/KS////")
    assert explain(position, parse_moves("QH-2 QS-F"))[1] == Reason("makes-way", "QS")


def test_a_card_that_can_go_home_already_is_no_reason_for_another_move():
    reason = explain(Game.deal("alaska", 3940).position, parse_moves("6S-6 AD-F"))[1]
    assert reason.code.startswith("detour")


def test_a_detour_says_what_it_is_for_and_not_what_it_ends_with():
    table = "4D/KHQSJHTS9D8S7D6C5H/JC/9s5ctdQDJSTH9C8D7S6D5S4H3C6S5D4S/6hkcksKDQCJDTC9H8C7H8H7C/"
    position = Position.parse("yukon", table + "2c4C3DQH/")
    line = parse_moves("4S-2 3D-2 JS-2 6D-5 4S-5 JS-4 TH-3 3D-6 4S-2 JS-6 6D-3 JC-4 3D-2 6D-5 3C-1")
    line += parse_moves("4H-F")
    reasons = []
    for index, later in enumerate(positions_along(position, line[:-1])):
        plan, reason = explain(later, line[index:])
        assert plan == tuple(line[index:])
        assert_true(later, plan, plan, reason)
        reasons.append(str(reason))
    assert "is a detour to put JC on QD" in reasons
    assert [reason for reason in reasons if "4H" in reason] == ["frees 4H to go home"]
