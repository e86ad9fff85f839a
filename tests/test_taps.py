import json
import random
import subprocess
from pathlib import Path

import pytest

from alaska_core import Limit, Position, solve
from alaska_core.cards import NAMES
from alaska_core.catalogue import winnable
from alaska_core.deal import deal
from alaska_core.rules import GAMES
from alaska_core.stages.taps import choices, tap_moves
from alaska_core.visible import useful_moves
from alaska_tools.site.node import find_node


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


def test_a_covered_fit_is_face_up_and_in_another_column():
    position = Position.parse("alaska", "QS/JSKD/ksKH/QCKCJC///")
    assert choices(position)["coveredFits"] == {"QS": ["JS"]}


def real_moves():
    """Winning lines, and the games of a player who likes to build tall columns."""
    rng = random.Random(1)
    for variant in GAMES:
        for number in winnable(variant)[:4]:
            position = deal(variant, number)
            for move in solve(position, Limit(nodes=20_000)).moves or []:
                yield position, move
                position = position.after(move)
            position = deal(variant, number)
            for _ in range(40):
                moves = useful_moves(position)
                tallest = {move: max(map(len, position.after(move).columns)) for move in moves}
                if moves:
                    move = max(moves, key=lambda each: tallest[each] + 6 * rng.random())
                    yield position, move
                    position = position.after(move)


def test_under_one_in_a_hundred_scattered_taps_plays_another_card():
    steps = []
    for position, move in real_moves():
        columns = [
            {"hidden": hidden, "cards": [NAMES[card] for card in column[hidden:]]}
            for column, hidden in zip(position.columns, position.hidden, strict=True)
        ]
        table = {"columns": columns, "foundations": {suit: [] for suit in "CDHS"}}
        if tap_moves(position).get(move.card, move) == move:  # any other is made by a drag
            steps.append({"snapshot": table | choices(position), "move": str(move)})
    given = json.dumps({"deviation": 5, "tries": 4, "steps": steps})
    script = Path(__file__).parent / "js" / "fingers.js"
    run = subprocess.run([find_node(), script], input=given.encode(), capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    counts = json.loads(run.stdout)
    assert len(counts) == 3
    for count in counts.values():
        assert count["right"] > 4000 and count["spreads"] > 10 and not count["unplayed"], counts
        assert count["wrong"] < 0.01 * count["taps"], counts
