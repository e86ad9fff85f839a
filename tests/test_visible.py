import pytest

from alaska_core import Position
from alaska_core.stages.taps import tap_moves
from alaska_core.visible import is_stuck
from alaska_core.work import run

from . import reference
from .test_game import played

OPENING = "QH-2 9D-1 4S-5 7C-6 5H-4 AS-F AD-F 2S-F"
STUCK = "QH-2 9D-1 4S-5 9H-1 7C-6 8D-3 AH-F 5H-4 AS-F AD-F 2S-F 3H-6 KS-1 QH-4 9S-7"


def taps(variant, text):
    return sorted(map(str, tap_moves(Position.parse(variant, text)).values()))


def test_stuck_looks_past_quiet_moves():
    stuck = played("alaska", 2, STUCK).position
    assert stuck.legal_moves
    assert run(is_stuck(stuck))
    assert not run(is_stuck(played("alaska", 2, OPENING).position))


@pytest.mark.parametrize(
    ("kind", "stuck"),
    [("moves-left-but-dead", True), ("only-quiet-moves-but-winnable", False)],
)
def test_stuck_agrees_with_the_reference(kind, stuck):
    traps = [trap for trap in reference.records("traps.jsonl") if trap["kind"] == kind]
    found = {run(is_stuck(Position.parse(trap["variant"], trap["position"]))) for trap in traps}
    assert found == {stuck}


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
