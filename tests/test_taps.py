from alaska_core import Position
from alaska_core.stages.taps import tap_moves


def taps(variant, text):
    return sorted(map(str, tap_moves(Position.parse(variant, text)).values()))


def test_a_card_that_can_go_home_is_never_tapped_to_a_column():
    # The Jack fits the Queen, but home is always safe in Russian.
    assert "JS-F" in taps("russian", "JS/QS/KS////")
    # In Alaska the loaded Queen may need the Jack, so a tap only selects it.
    assert not [tap for tap in taps("alaska", "JS/khQSKD/KS////") if tap.startswith("JS")]


def test_empty_columns_count_as_one_move_and_a_bare_swap_as_none():
    assert taps("russian", "QSKS/QHKH/////") == ["KH-3", "KS-3"]
    assert taps("russian", "KSQH/KHQS/////") == ["QH-F", "QS-F"]


def test_a_card_with_two_moves_is_not_played_by_a_tap():
    assert not [tap for tap in taps("yukon", "jsQSKC/qhKH/qdKD/KS///") if tap.startswith("QS")]
