import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alaska_core import Coach, Game, Position, advise
from alaska_core.catalogue import winnable
from alaska_core.catalogue.levels import graded
from alaska_core.data import blob
from alaska_core.deal import deal
from alaska_core.errors import AlaskaError
from alaska_core.fair import advising, quick_advice
from alaska_core.fair.choice import MARGIN, plans_to_turn, second_look, shortlist
from alaska_core.fair.evaluation import chance, scorer, scorer_from
from alaska_core.fair.fatal import locked_cards
from alaska_core.fair.features import FEATURES, features
from alaska_core.fair.trimming import trimmed
from alaska_core.lookahead import Plan
from alaska_core.moves import FOUNDATION, Move, parse_moves
from alaska_core.safety import is_safe_home
from alaska_core.solver import decide
from alaska_core.view import View
from alaska_core.visible import is_stuck, turns_card, useful_moves
from alaska_core.work import run
from alaska_tools.benchmarks import following

from . import reference
from .strategies import all_positions, positions
from .test_rules import EVERY_MOVE

# In Alaska deal 2, no single move then turns a card or sends one home.
ONLY_QUIET_MOVES = parse_moves("QH-2 9D-1 4S-5 7C-6 5H-4 AS-F AD-F 2S-F")

shuffles = st.randoms(use_true_random=True)


def shuffled(position, rng):
    """The same position with its face-down cards in another order, made without `View`."""
    piles = list(zip(position.columns, position.hidden, strict=True))
    cards = [card for column, hidden in piles for card in column[:hidden]]
    rng.shuffle(cards)
    columns = (bytes(cards.pop() for _ in range(n)) + column[n:] for column, n in piles)
    return Position(position.variant, tuple(columns), position.hidden)


def full_advice(view, seen=()):
    return run(advising(view, seen))


def ask_at_every_move(position, adviser):
    views = []
    while line := adviser(View.of(position), set(views)):
        views.append(View.of(position))
        position = position.after(line[0])
        assert View.of(position) not in views
    return position


@given(all_positions(), shuffles)
def test_a_view_is_the_same_however_the_face_down_cards_lie(position, rng):
    view = View.of(position)
    assert View.of(shuffled(position, rng)) == view
    imagined = view.imagine(rng)
    assert View.of(imagined) == view
    assert Position.parse(position.variant, str(imagined)) == imagined


@settings(max_examples=10)
@given(positions(most_moves=25), shuffles)
def test_shuffling_the_face_down_cards_never_changes_the_hint(position, rng):
    other = Coach(Game(shuffled(position, rng)))
    assert Coach(Game(position)).hint(peek=False) == other.hint(peek=False)


@given(all_positions())
def test_the_steps_of_a_view_are_the_useful_moves_of_its_position(position):
    steps = View.of(position).steps()
    moves = sorted(move for move, _ in steps)
    if moves != useful_moves(position):
        (move,) = moves
        assert is_safe_home(position, move.card)
    for move, view in steps:
        after = position.after(move)
        assert (view.turning is not None) == turns_card(position, move)
        if view.turning is not None:
            view = view.turned(after.columns[view.turning][-1])
        assert view == View.of(after)


@given(all_positions())
def test_a_view_takes_the_legal_moves_and_no_others(position):
    view = View.of(position)
    assert tuple(filter(view.after, EVERY_MOVE)) == position.legal_moves
    assert all(view.after(move) == after for move, after in view.steps())


@given(all_positions())
def test_quick_advice_is_legal_and_stops_at_the_first_card_turned(position):
    line = quick_advice(View.of(position))
    if line:
        before = position.after_all(line[:-1])
        assert before.hidden == position.hidden
        assert turns_card(before, line[-1]) or line[-1].target == FOUNDATION
    else:
        assert run(is_stuck(position))


@given(all_positions())
def test_every_feature_has_weights(position):
    found = features(View.of(position))
    assert 0 <= min(found) <= max(found) < FEATURES


def test_weights_for_other_features_are_refused():
    stored = zlib.decompress(blob("weights", "alaska"))
    with pytest.raises(AlaskaError, match=r"features of version 1, not .*alaska train"):
        scorer_from(zlib.compress(b"\1\0" + stored[2:]))
    with pytest.raises(AlaskaError, match="the features have changed"):
        scorer_from(zlib.compress(stored[:-1]))


def test_a_shortlist_has_two_plans_of_a_column_at_most_and_none_far_behind():
    scores_and_columns = [(0, 1), (-1, 1), (-2, 1), (-MARGIN, 2), (-MARGIN - 1, 3)]
    ends = (View.of(deal("alaska", number)) for number in range(1, 6))
    plans = [Plan(score, (), next(ends)._replace(turning=at)) for score, at in scores_and_columns]
    assert run(shortlist(plans)) == [plans[0], plans[1], plans[3]]
    assert run(shortlist(plans, shun=lambda end: end.turning == 1)) == plans[3:]


def test_the_second_look_puts_a_plan_that_locks_cards_behind_one_that_does_not():
    view = View.of(deal("russian", 11702))
    plans = run(plans_to_turn(view, 500, 500))
    bad = next(plan for plan in plans if locked_cards(plan.end))
    rivals = [bad._replace(score=plans[0].score + 1), plans[0]]
    assert run(second_look(rivals)) == rivals[::-1]


@pytest.mark.parametrize("variant", ["alaska", "russian", "yukon"])
def test_a_trimmed_plan_turns_the_same_card_and_can_still_reach_the_same_table(variant):
    position, shorter = deal(variant, 2), 0
    view = View.of(position)
    for plan in run(plans_to_turn(view, 150, 150)):
        moves, views = zip(*trimmed(view, plan), strict=True)
        after = position.after_all(moves)
        assert View.of(after) == views[-1].turned(after.columns[plan.end.turning][-1])
        shorter += len(moves) < len(plan.moves)
        goal = set(position.after_all(plan.moves).columns)
        tables = {after}
        waiting = [move.card for move in plan.moves]
        for _ in range(len(plan.moves) - len(moves)):
            tables = {p.after(m) for p in tables for m in p.legal_moves if m.card in waiting}
        assert goal in [set(table.columns) for table in tables]
    assert shorter


def test_a_typed_position_may_have_more_face_down_cards_than_a_deal():
    cards = bytes(reversed(range(52)))
    position = Position("alaska", (cards, *[b""] * 6), (51, *[0] * 6))
    assert full_advice(View.of(position)) == (Move.parse("AC-F"),)


@pytest.mark.parametrize("variant", ["alaska", "russian", "yukon"])
def test_the_evaluation_rates_a_nearly_won_game_above_a_new_one(variant):
    start = deal(variant, winnable(variant)[2000])
    position = start
    for move in decide(start).moves:
        if sum(position.hidden) > 2:
            position = position.after(move)
    score = scorer(variant)
    assert chance(score(View.of(position))) > chance(score(View.of(start))) + 0.2


@pytest.mark.parametrize("variant", ["alaska", "russian", "yukon"])
def test_quick_advice_asked_afresh_repeats_no_position(variant):
    for number in range(2001, 2003):
        end = ask_at_every_move(deal(variant, number), quick_advice)
        assert end.won or run(is_stuck(end))


@pytest.mark.parametrize("variant", ["alaska", "russian", "yukon"])
def test_it_finishes_a_game_with_all_cards_face_up_when_asked_afresh(variant):
    start = deal(variant, winnable(variant)[2000])
    face_up = start
    for move in decide(start).moves:
        if any(face_up.hidden):
            face_up = face_up.after(move)
    assert not face_up.won
    assert ask_at_every_move(face_up, full_advice).won


def test_it_finishes_where_foundation_moves_alone_do_not():
    traps = [
        t for t in reference.records("traps.jsonl") if t["kind"] == "finish-needs-tableau-moves"
    ]
    assert traps
    for trap in traps:
        position = Position.parse(trap["variant"], trap["position"])
        assert position.after_all(full_advice(View.of(position))).won


def test_it_keeps_out_of_views_that_were_seen():
    position = deal("alaska", 2).after_all(ONLY_QUIET_MOVES)
    first = full_advice(View.of(position))[0]
    seen = {View.of(position.after(first))}
    assert not turns_card(position, first)
    assert full_advice(View.of(position), seen)[0] != first


@pytest.mark.parametrize("adviser", [full_advice, quick_advice])
def test_it_goes_back_when_that_is_the_only_way_forward(adviser):
    position = deal("alaska", 2).after_all(ONLY_QUIET_MOVES)
    seen = {View.of(position.after(move)) for move in position.legal_moves}
    line = adviser(View.of(position), seen)
    before = position.after_all(line[:-1])
    assert turns_card(before, line[-1]) or line[-1].target == FOUNDATION


def test_the_benchmark_plays_whole_games_from_hints():
    outcomes = [following.follow_hints("russian", n) for n in graded("russian", "hard")[:3]]
    assert all(outcome.won for outcome in outcomes)
    assert not any(outcome.repeats for outcome in outcomes)


def test_advise_gives_the_moves_up_to_a_turned_card():
    position = deal("alaska", 2)
    assert sum(position.after_all(advise(View.of(position))).hidden) == 20


@pytest.mark.parametrize("wrong", [deal("alaska", 2), Game.deal("alaska", 2), "//////", None])
def test_advise_says_what_it_takes(wrong):
    with pytest.raises(TypeError, match=f"takes a View.*not {type(wrong).__name__}"):
        advise(wrong)
