from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alaska_core import Move, Position
from alaska_core.cards import DECK, parse_card
from alaska_core.catalogue import winnable
from alaska_core.deal import deal
from alaska_core.moves import FOUNDATION
from alaska_core.rules import GAMES
from alaska_core.safety import is_safe_home
from alaska_core.solver import decide

from . import reference
from .endgames import graphs, positions_along, random_endgame
from .strategies import all_variants, positions


def safe_cards(position):
    return [c[-1] for c in position.columns if c and is_safe_home(position, c[-1])]


def with_face_down_cards_shuffled(position, rng):
    piles = list(zip(position.columns, position.hidden, strict=True))
    pool = [card for column, hidden in piles for card in column[:hidden]]
    rng.shuffle(pool)
    columns = (bytes(pool.pop() for _ in range(n)) + column[n:] for column, n in piles)
    return replace(position, columns=tuple(columns))


@pytest.mark.parametrize(
    ("variant", "text", "card", "safe"),
    [
        ("russian", "JS/QS/KS////", "JS", True),
        ("russian", "JS/QS/KS////", "QS", False),  # it cannot go home yet
        ("alaska", "JS/QS/KS////", "JS", False),  # the Queen may need it
        ("alaska", "KS//////", "KS", True),
        ("alaska", "QSJS/KS/////", "JS", True),  # the Queen cannot get out from under it
        ("alaska", "qsJS/KS/////", "JS", True),  # nor here, where the player can tell which it is
        ("alaska", "qsJS/khKS/////", "JS", False),  # but here the player cannot
        ("alaska", "QSKHJS/KS/////", "JS", False),  # the King can carry it off
        ("alaska", "KSQSJHTS/QH/KH/JS///", "TS", False),
        ("yukon", "KS/QHKH/////", "KS", False),
        ("yukon", "KS/QCKC/////", "KS", True),
    ],
)
def test_examples(variant, text, card, safe):
    assert is_safe_home(Position.parse(variant, text), parse_card(card)) is safe


@pytest.mark.parametrize("variant", GAMES)
def test_a_safe_card_never_loses_a_winnable_endgame(variant):
    checked = 0
    for graph in graphs(variant):
        for position in filter(graph.is_winnable, graph.positions):
            for card in safe_cards(position):
                assert graph.is_winnable(position.after(Move(card, FOUNDATION))), position
                checked += 1
    assert checked > 200


@pytest.mark.parametrize("variant", GAMES)
def test_a_winning_line_still_wins_without_a_safe_cards_moves(variant):
    checked = 0
    for number in winnable(variant)[:4]:
        moves = decide(deal(variant, number)).moves
        visited = positions_along(deal(variant, number), moves)
        for index, position in enumerate(visited):
            for card in safe_cards(position):
                rest = [move for move in moves[index:] if move.card != card]
                assert position.after(Move(card, FOUNDATION)).after_all(rest).won
                checked += 1
    assert checked > 100


@given(positions(), all_variants, st.randoms(use_true_random=True))
def test_face_down_cards_never_matter(position, variant, rng):
    for start in (position, *(random_endgame(variant, rng) for _ in range(20))):
        assert safe_cards(with_face_down_cards_shuffled(start, rng)) == safe_cards(start)


@given(positions())
def test_only_a_playable_card_is_safe_and_in_russian_each_is(position):
    playable = {move.card for move in position.legal_moves if move.target == FOUNDATION}
    safe = {card for card in DECK if is_safe_home(position, card)}
    assert safe == playable if position.variant == "russian" else safe <= playable


def test_reference_moves_home_that_lose_are_not_safe():
    traps = [trap for trap in reference.records("traps.jsonl") if "losing_move" in trap]
    assert traps
    for trap in traps:
        position = Position.parse(trap["variant"], trap["position"])
        assert not is_safe_home(position, Move.parse(trap["losing_move"]).card)
