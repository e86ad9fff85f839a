import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alaska_core import Coach, Game, Position, advise
from alaska_core.catalogue import winnable
from alaska_core.deal import deal
from alaska_core.fair import View, advising, quick_advice
from alaska_core.fair.evaluation import chance, scorer
from alaska_core.fair.features import FEATURES, features
from alaska_core.moves import FOUNDATION, Move, parse_moves
from alaska_core.safety import is_safe_home
from alaska_core.solver import decide
from alaska_core.visible import is_stuck, turns_card, useful_moves
from alaska_core.work import run
from alaska_tools.benchmarks import following

from . import reference
from .strategies import positions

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


@given(positions(), shuffles)
def test_a_view_is_the_same_however_the_face_down_cards_lie(position, rng):
    view = View.of(position)
    assert View.of(shuffled(position, rng)) == view
    imagined = view.imagine(rng)
    assert View.of(imagined) == view
    assert Position.parse(position.variant, str(imagined)) == imagined


@settings(max_examples=25)
@given(positions(most_moves=25), shuffles)
def test_shuffling_the_face_down_cards_never_changes_the_hint(position, rng):
    other = Coach(Game(shuffled(position, rng)))
    assert Coach(Game(position)).hint(peek=False) == other.hint(peek=False)


@given(positions())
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


@given(positions())
def test_quick_advice_is_legal_and_stops_at_the_first_card_turned(position):
    line = quick_advice(View.of(position))
    if line:
        before = position.after_all(line[:-1])
        assert before.hidden == position.hidden
        assert turns_card(before, line[-1]) or line[-1].target == FOUNDATION
    else:
        assert run(is_stuck(position))


@given(positions())
def test_every_feature_has_weights(position):
    assert all(0 <= feature < FEATURES for feature in features(View.of(position)))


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
    for number in range(2001, 2005):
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
    for trap in reference.records("traps.jsonl"):
        if trap["kind"] == "finish-needs-tableau-moves":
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
    outcomes = [following.follow_hints("russian", n) for n in winnable("russian")[200:210]]
    assert sum(outcome.won for outcome in outcomes) >= 5
    assert not any(outcome.repeats for outcome in outcomes)


def test_advise_gives_the_moves_up_to_a_turned_card():
    position = deal("alaska", 2)
    assert sum(position.after_all(advise(View.of(position))).hidden) == 20


@pytest.mark.parametrize("wrong", [deal("alaska", 2), Game.deal("alaska", 2), "//////", None])
def test_advise_says_what_it_takes(wrong):
    with pytest.raises(TypeError, match=f"takes a View.*not {type(wrong).__name__}"):
        advise(wrong)
