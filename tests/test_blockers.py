import pytest

from alaska_core import Position
from alaska_core.cards import NAMES
from alaska_core.deal import deal
from alaska_core.rules import GAMES
from alaska_core.solver import Verdict, blockers, decide

from .endgames import Graph, graphs, shape


def names(position):
    return [NAMES[card] for card in blockers(position)]


def test_a_card_on_all_that_it_needs_blocks_alone():
    assert names(deal("alaska", 1)) == ["TS"]


def test_two_cards_block_each_other():
    assert names(Position.parse("russian", "khjsQS/ksjhQH/////")) == ["QH", "QS"]


def test_a_won_or_winnable_position_has_none():
    assert names(Position.parse("yukon", "//////")) == names(deal("alaska", 2)) == []


@pytest.mark.parametrize("variant", GAMES)
def test_blockers_are_face_up_and_never_played_in_any_continuation(variant):
    checked = 0
    for graph in graphs(variant):
        for start in graph.positions[::7]:
            if cards := blockers(start):
                checked += 1
                assert all(NAMES[card] in str(start) for card in cards)
                for position in Graph(start).positions:
                    for move in position.legal_moves:
                        if move.card in cards:
                            assert shape(position.after(move)) == shape(position)
    assert checked > 10


def test_whole_deals_with_blockers_are_lost():
    blocked = [start for n in range(1, 100) if blockers(start := deal("russian", n))]
    assert len(blocked) > 20
    assert {decide(start).verdict for start in blocked} == {Verdict.LOST}
