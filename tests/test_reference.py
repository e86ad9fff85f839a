from alaska_core import Position
from alaska_core.deal import deal
from alaska_core.moves import parse_moves
from alaska_core.rules import GAMES

from . import reference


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
