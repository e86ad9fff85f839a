"""Outside answers. The first two tests hold a few of them, and need no reference folder."""

import pytest

from alaska_core import Position
from alaska_core.deal import deal
from alaska_core.moves import parse_moves
from alaska_core.rules import GAMES

from . import reference
from .endgames import positions_along


@pytest.mark.parametrize(
    ("number", "first", "last"),
    [
        ("617", "6C", "8cqdasqc9d6s9S4C2CJC4H"),
        ("31999", "9H", "6sas8d7h5d7s5C5H4SKD3S"),
        ("32001", "KS", "6s7h3d2h8s9cQC9D5H3H7C"),
        ("4294967296", "QC", "3s2d4d5cjs5s7DJH6STDKC"),
        ("12345678901234567890", "3H", "jc7s6h7dksqh9HTC2H8DTH"),
        ("ms2147483647", "KC", "6dtd8d6c8skdTH5D4HAC8H"),
    ],
)
def test_the_outer_columns_of_some_deals_are_pysolfcs(number, first, last):
    assert str(deal("alaska", number)).split("/")[::6] == [first, last]


@pytest.mark.parametrize(
    ("variant", "moves", "counts"),
    [
        (
            "alaska",
            "AS-F 8D-3 AD-F KS-1 2S-F QH-1 9D-3 4S-5 7S-7 3H-1",
            "11 11 11 12 12 12 11 11 9 10 8",
        ),
        ("russian", "4S-5 AS-F AD-F 2S-F QH-5 7D-1 9H-6 AH-F 5H-4 TH-4", "6 5 5 5 5 5 5 4 3 3 3"),
        ("yukon", "AS-F AD-F 7C-1 2S-F 3H-2 9D-3 7H-6 3S-4 AC-F TC-7", "7 7 8 8 7 8 8 8 8 7 6"),
    ],
)
def test_deal_2_has_as_many_legal_moves_as_in_pysolfc(variant, moves, counts):
    visited = positions_along(deal(variant, 2), parse_moves(moves))
    assert " ".join(str(len(position.legal_moves)) for position in visited) == counts


def test_deals_are_those_of_pysolfc():
    for line in reference.lines("pysolfc-deals.txt"):
        number, layout = line.split()
        for variant in GAMES:
            assert str(deal(variant, number)) == layout


def test_legal_moves_are_those_of_pysolfc():
    for game in reference.records("pysolfc-games.jsonl"):
        position = deal(game["variant"], game["deal"])
        for step in game["steps"]:
            assert position == Position.parse(game["variant"], step["position"])
            assert sorted(map(str, position.legal_moves)) == sorted(step["legal"])
            if step.get("played"):
                position = position.after(step["played"])


def test_the_moves_of_each_trap_lead_to_it():
    for trap in reference.records("traps.jsonl"):
        start = deal(trap["variant"], trap["deal"])
        assert str(start.after_all(parse_moves(trap["moves"]))) == trap["position"]
