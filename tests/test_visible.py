import pytest

from alaska_core import Position
from alaska_core.visible import is_stuck
from alaska_core.work import run

from . import reference
from .test_game import played

OPENING = "QH-2 9D-1 4S-5 7C-6 5H-4 AS-F AD-F 2S-F"
STUCK = "QH-2 9D-1 4S-5 9H-1 7C-6 8D-3 AH-F 5H-4 AS-F AD-F 2S-F 3H-6 KS-1 QH-4 9S-7"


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
