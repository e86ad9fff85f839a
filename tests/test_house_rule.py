"""With any card allowed in an empty column, nothing is called lost that the rule would save."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest

from alaska_core import Coach, Game, Limit, Move, Position, Verdict, View, solve
from alaska_core.cards import parse_card
from alaska_core.coach.reasons import Reason, explain
from alaska_core.deal import deal
from alaska_core.fair import quick_advice
from alaska_core.fair.fatal import is_lost, locked_cards
from alaska_core.moves import FOUNDATION, parse_moves
from alaska_core.rules import GAMES
from alaska_core.safety import is_safe_home
from alaska_core.solver import blockers, decide
from alaska_core.visible import is_stuck, useful_moves
from alaska_core.work import run

from . import reference
from .endgames import Graph, positions_along, shape
from .test_reasons import assert_true
from .test_safety import safe_cards
from .test_shortening import assert_tidy

each_variant = pytest.mark.parametrize("variant", [f"{game}+any-card" for game in GAMES])
QUICK = Limit(nodes=300)


def standard(position):
    return replace(position, variant=position.rules.game)


@cache
def saved_deals(variant):
    """Deals that only the house rule can win, each with its win."""
    starts = (deal(variant, number) for number in range(1, 40))
    lost = (start for start in starts if decide(standard(start), QUICK).verdict is Verdict.LOST)
    return [(start, moves) for start in lost if (moves := decide(start, QUICK).moves)][:3]


@cache
def dead_ends(variant):
    """All that follows from where random play is first called lost, by a search with no pruning."""
    rng, found = random.Random(1), []
    for number in range(1, 13):
        position = deal(variant, number)
        for _ in range(8):
            if decide(position, QUICK).verdict is Verdict.LOST:
                with suppress(OverflowError):
                    found.append(Graph(position, most=120))
                    break
            for _ in range(3):
                if moves := useful_moves(position):
                    position = position.after(rng.choice(moves))
    return found


@each_variant
def test_no_position_on_the_way_to_a_win_is_called_lost_in_any_way(variant):
    wrongly = Counter()
    for start, moves in saved_deals(variant):
        for position in positions_along(start, moves)[:50]:
            assert not blockers(position), position
            assert not run(is_stuck(position)), position
            assert not run(is_lost(View.of(position))), position
            wrongly["blocked"] += bool(blockers(standard(position)))
            wrongly["locked"] += bool(locked_cards(View.of(standard(position))))
    assert wrongly.total()  # as the standard proofs would have called some


@each_variant
def test_what_is_called_lost_stuck_or_blocked_is_so_in_a_search_that_prunes_nothing(variant):
    claims = Counter()
    for graph in dead_ends(variant):
        assert not graph.is_winnable(graph.start)
        for start in graph.positions[::10]:
            later = Graph(start).positions
            stuck = len({(position.hidden, position.foundations) for position in later}) == 1
            assert run(is_stuck(start)) == stuck
            blocked = {*blockers(start), *locked_cards(View.of(start))}
            assert not blocked & {m.card for position in later for m in useful_moves(position)}
            claims.update({"stuck": stuck, "blocked": bool(blocked), "moving": not stuck})
    assert min(claims.values()) >= 2, claims


@each_variant
def test_a_win_survives_each_safe_card_and_shortens(variant):
    start, moves = saved_deals(variant)[0]
    checked = 0
    for index, position in enumerate(positions_along(start, moves)):
        for card in safe_cards(position):
            rest = [move for move in moves[index:] if move.card != card]
            assert position.after(Move(card, FOUNDATION)).after_all(rest).won
            checked += 1
    assert checked >= 4
    assert_tidy(start, solve(start).moves)


def test_a_card_that_could_escape_to_an_empty_column_is_not_pinned():
    position = Position.parse("alaska+any-card", "QSJS/KS/////")
    assert is_safe_home(standard(position), parse_card("JS"))
    assert not is_safe_home(position, parse_card("JS"))


def test_no_column_is_said_to_be_emptied_for_a_king():
    position = Position.parse("alaska+any-card", "QH/KH/QSKS/KD/QD/KC/QC")
    assert explain(position, [Move.parse("QH-2")])[1] == Reason("clears-column", column=1)


@pytest.mark.parametrize(
    ("name", "number", "peek"), [("alaska", 1, True), ("yukon", 10, True), ("russian", 1, False)]
)
def test_hints_win_by_the_rule_with_true_reasons_and_no_circle(name, number, peek):
    start = deal(f"{name}+any-card", number)
    game = Game(start)
    coach = Coach(game)
    assert decide(standard(start)).verdict is Verdict.LOST
    while (hint := coach.hint(peek=peek)).move:
        assert_true(game.position, hint.plan, hint.plan, hint.reason)
        game.play(hint.move)
    visited = positions_along(start, game.moves)
    assert game.won
    assert len(set(map(shape, visited))) == len(visited)


@each_variant
def test_a_guess_that_is_asked_afresh_at_every_move_ends(variant):
    position, seen = deal(variant, 2), set()
    while line := quick_advice(View.of(position), seen):
        seen.add(View.of(position))
        position = position.after(line[0])
        assert View.of(position) not in seen
    assert position.won or run(is_stuck(position))


def test_hints_do_not_bring_the_same_piles_round_in_other_columns():
    text = """8H7C6D5C4D3C2D/8D/8sKSQHJSTD9S/JHTS9H8C7D6C5D/7s9dKCQD6H5S/
              JCTH9C7H6S5H4C3D2CADKDQCJDTCKH/QS"""
    wandering = parse_moves("8H-3 KD-1 JH-7 JH-4 7C-2 4C-4 QS-1 7H-7 4D-5 JH-1 9C-4 8D-4")
    game = Game(start := Position.parse("yukon+any-card", text))
    for move in wandering:
        game.play(move)
    while move := Coach(game).hint(peek=False).move:  # a new coach has no plan to keep to
        game.play(move)
    visited = positions_along(start, game.moves)[len(wandering) :]
    assert game.won
    assert len(set(map(shape, visited))) == len(visited)


def test_a_listed_deal_has_its_proof_even_where_the_rule_makes_the_search_longer():
    game = Game.deal("alaska+any-card", 105)
    assert decide(game.position, Limit(nodes=4000)).verdict is Verdict.UNKNOWN
    assert Coach(game).hint().verdict is Verdict.WINNABLE


def test_reference_moves_and_verdicts():
    records = reference.records("house-rules.jsonl")
    for record in records:
        position = Position.parse(record["rules"], record["position"])
        assert sorted(map(str, position.legal_moves)) == sorted(record["legal"].split())
        if record["verdict"] == "winnable":
            assert not blockers(position) and not locked_cards(View.of(position)), record
    undecided = 0
    for record in (r for r in records if "lost" in (r["verdict"], r["standard"])):
        verdict = decide(Position.parse(record["rules"], record["position"]), QUICK).verdict
        assert {str(verdict), record["verdict"]} != {"winnable", "lost"}, record
        undecided += verdict is Verdict.UNKNOWN
    assert undecided < 30
