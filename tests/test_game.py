import copy
import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alaska_core import Game, IllegalMoveError, Move, ParseError, Position
from alaska_core.game import tree
from alaska_core.game.tree import ANALYSIS, MAX_MOVES

from .strategies import deal_numbers, variants

FIXTURES = Path(__file__).parent / "fixtures"


@st.composite
def games(draw):
    """A game after some moves, undos and redos."""
    game = Game.deal(draw(variants), draw(deal_numbers))
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 80))):
        if rng.random() < 0.7 and game.position.legal_moves:
            game.play(rng.choice(game.position.legal_moves))
        else:
            rng.choice([game.undo, game.undo, game.redo])()
    return game


def played(variant, number, moves):
    game = Game.deal(variant, number)
    for move in moves.split():
        game.play(move)
    return game


@given(games())
def test_undo_restores_and_redo_returns(game):
    before = game.position
    for move in before.legal_moves:
        game.play(move)
        assert game.undo()
        assert game.position == before
        assert game.redo()
        assert game.position == before.after(move)
        game.undo()


@given(games(), st.integers(0, 51), st.integers(0, 7))
def test_a_refused_move_changes_nothing(game, card, target):
    before = game.dumps()
    with pytest.raises(ParseError):
        game.play("nonsense")
    if Move(card, target) not in game.position.legal_moves:
        with pytest.raises(IllegalMoveError):
            game.play(Move(card, target))
    assert game.dumps() == before


@given(games())
def test_a_save_round_trips_with_its_redo(game):
    again = Game.loads(game.dumps())
    assert again.dumps() == game.dumps()
    assert again.position == game.position
    assert again.tree.line[-1].moves() == game.tree.line[-1].moves()


@given(games())
def test_every_line_taken_back_replays(game):
    takebacks = game.tree.takebacks(game.tree.cursor)
    lines = [game.moves, *(game.moves[:start] + moves for start, moves in takebacks)]
    starts = {line[:count] for line in lines for count in range(len(line) + 1)}
    assert starts == {node.moves() for node in game.tree.nodes}


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_shares_nothing(clone):
    game = played("alaska", 2, "QH-2 9D-1")
    other = clone(game)
    other.undo()
    other.play("4S-5")
    assert (str(game.moves[-1]), game.notes.help, len(game.tree.nodes)) == ("9D-1", set(), 3)


def test_a_variation_is_saved_and_is_no_part_of_the_game():
    game = Game.deal("alaska", 2)
    game.tree.add(game.tree.root, Move.parse("QH-2"), ANALYSIS)
    game = Game.loads(game.dumps())
    assert (len(game.tree.nodes), game.tree.touched, game.redo()) == (2, False, False)
    assert game.tree.takebacks(game.tree.cursor) == []
    game.play("QH-2")
    assert (len(game.tree.nodes), game.tree.touched) == (2, True)


def test_the_win_and_the_mark_outlast_other_lines_and_a_tree_that_grows_too_large(monkeypatch):
    monkeypatch.setattr(tree, "MAX_NODES", 12)
    game = Game(Position.parse("yukon", "KS//////"))
    game.play("KS-F")
    game.restart()
    game.play("KS-2")
    game.tree.mark = game.tree.cursor
    for first in range(3, 8):
        game.restart()
        for target in (first, 1, 2):
            game.play(f"KS-{target}")
    again = Game.loads(game.dumps()).tree
    assert len(again.nodes) <= 12
    assert (again.win.text, again.mark.text, again.cursor.depth) == ("KS-F", "KS-2", 3)


def test_a_new_move_drops_the_redo_and_keeps_it_for_review():
    game = played("alaska", 2, "QH-2 9D-1")
    game.undo()
    game.play("4S-5")
    assert not game.redo()
    assert game.tree.takebacks(game.tree.cursor) == [(1, (Move.parse("9D-1"),))]


def test_restart_keeps_the_id_and_counts_as_help():
    game = played("alaska", 2, "QH-2 9D-1")
    identity, end = game.notes.id, game.position
    game.restart()
    assert (game.moves, game.notes.id, game.notes.help) == ((), identity, {"restart"})
    assert not game.undo()
    while game.redo():
        pass
    assert game.position == end


def test_a_game_from_a_position_is_saved_and_won():
    game = Game.loads(Game(Position.parse("yukon", "KS//////")).dumps())
    game.play("KS-F")
    assert game.won


def test_a_game_has_a_limit_that_its_save_fits():
    game = Game(Position.parse("yukon", "KS//////"))
    for index in range(MAX_MOVES):
        game.play(f"KS-{2 - index % 2}")
    with pytest.raises(IllegalMoveError, match="at most"):
        game.play("KS-3")
    assert len(Game.loads(game.dumps()).moves) == MAX_MOVES


def test_a_version_1_save_opens_whole():
    text = (FIXTURES / "save-1.json").read_text()
    game = Game.loads(text)
    assert str(game.position).startswith("8D9D8HTS3DTH/QD/qckd5D6STC3H7D/")
    assert str(game.tree.line[-1].move) == "TH-4"
    assert game.tree.mark is game.tree.line[3]
    assert game.tree.takebacks(game.tree.line[-1]) == [(3, (Move.parse("9H-1"),))]
    notes = ("id", "deal", "ms", "help", "daily", "practice", "win")
    assert all(json.loads(game.dumps())[name] == json.loads(text)[name] for name in notes)
    assert game.undo()
    assert len(game.moves) == 5  # two cards had gone home by themselves


def test_a_version_3_save_opens_whole():
    text = (FIXTURES / "save-3.json").read_text()
    game = Game.loads(text)
    assert json.loads(game.dumps()) == json.loads(text)
    assert (game.position.variant, len(game.moves)) == ("russian+any-card", 2)


def test_a_version_2_save_opens_whole():
    text = (FIXTURES / "save-2.json").read_text()
    game = Game.loads(text)
    assert json.loads(game.dumps()).items() >= json.loads(text).items()
    assert [game.tree.cursor.text, game.tree.mark.text] == ["7C-6", "4S-5"]
    assert game.redo()


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"version": 4}, "newer-save"),
        ({"version": "1"}, "bad-save"),
        ({"format": "other"}, "bad-save"),
        ({"moves": "QH-2 QH-2"}, "bad-save"),
        ({"moves": "QH-2 @5 9D-1"}, "bad-save"),
        ({"moves": "?QH-2 9D-1"}, "bad-save"),
        ({"moves": "QH-2 ?9D-1"}, "bad-save"),
        ({"cursor": 99}, "bad-save"),
        ({"cursor": True}, "bad-save"),
        ({"game": "spider"}, "newer-save"),
        ({"game": "alaska+two-decks"}, "newer-save"),
        ({"game": "al@ska"}, "bad-save"),
        ({"version": 1, "takebacks": [{"start": 0, "moves": "KS-1"}]}, "bad-save"),
        ({"ms": -1}, "bad-save"),
        ({"id": "x" * 2_000_000}, "bad-save"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_save_is_refused(change, code):
    save = json.loads(played("alaska", 2, "QH-2 9D-1").dumps())
    with pytest.raises(ParseError) as refusal:
        Game.loads(json.dumps(save | change))
    assert refusal.value.code == code
