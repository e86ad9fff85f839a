import pytest

from alaska_core import Position
from alaska_core.stages.taps import choices, tap_moves


def taps(variant, text):
    return sorted(map(str, tap_moves(Position.parse(variant, text)).values()))


def test_a_card_that_can_go_home_is_never_tapped_to_a_column():
    assert "JS-F" in taps("russian", "JS/QS/KS////")


@pytest.mark.parametrize(
    ("text", "needed_by"),
    [
        ("JS/khQSKD/KS////", {"JS": ["QS"]}),
        ("JS/khKDQS/KS////", {}),  # with no rider, the Queen can follow it home
        ("JS/qsKHKD/KS////", {}),  # face down
        ("khQSKDJS/KS/////", {}),  # under the Jack itself
    ],
)
def test_a_tap_asks_only_where_a_card_with_riders_could_land_at_once(text, needed_by):
    offered = choices(Position.parse("alaska", text))
    assert offered["neededBy"] == needed_by
    assert offered["taps"].get("JS") == (None if needed_by else "F")


def test_under_the_house_rule_a_space_is_the_last_resort_of_all_but_a_king():
    assert taps("russian+any-card", "ksQSKD/KH/jhQH/jsKC///") == ["KC-F", "KD-F", "QH-2", "QS-5"]
    assert not [tap for tap in taps("alaska+any-card", "khKSKD/jsQS/////") if tap.startswith("KS")]


def test_empty_columns_count_as_one_move_and_a_bare_swap_as_none():
    assert taps("russian", "QSKS/QHKH/////") == ["KH-3", "KS-3"]
    assert taps("russian", "KSQH/KHQS/////") == ["QH-F", "QS-F"]


def test_a_card_with_two_moves_is_not_played_by_a_tap():
    assert not [tap for tap in taps("yukon", "jsQSKC/qhKH/qdKD/KS///") if tap.startswith("QS")]
