import pytest
from hypothesis import given

from alaska_core import IllegalMoveError, Move, ParseError, Position
from alaska_core.cards import DECK, NAMES
from alaska_core.deal import deal
from alaska_core.moves import FOUNDATION
from alaska_core.rules import VARIANTS, rules_of

from .strategies import all_positions

DEAL_1 = (
    "3D/jdASQHTD7D8C/2d7cAH4H4S6DTC/9h5h5s3CACTH8S6S/jckdad3h4C4D8H8D9C/"
    "5dkcqc2s9d5C7S2CQS2H/7h9skhksqdjsTS3SJH6C6H"
)
EVERY_MOVE = [Move(card, target) for card in DECK for target in range(FOUNDATION + 1)]


@pytest.mark.parametrize(
    ("variant", "card", "goes_on"),
    [
        ("alaska", "7S", ["6S", "8S"]),
        ("alaska", "AD", ["2D"]),
        ("alaska", "KC", ["QC"]),
        ("russian", "7S", ["8S"]),
        ("russian", "KC", []),
        ("yukon", "7S", ["8D", "8H"]),
        ("yukon", "AD", ["2C", "2S"]),
    ],
)
def test_what_a_card_goes_on(variant, card, goes_on):
    assert [NAMES[below] for below in VARIANTS[variant].goes_on[NAMES.index(card)]] == goes_on


@pytest.mark.parametrize(
    "text", ["yukon+any-card", " Yukon + Any Card", "YUKON (any card)", "yukon\uff0bany\u2013card"]
)
def test_the_house_rule_is_read_as_typed(text):
    assert rules_of(text) is VARIANTS["yukon+any-card"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("yukon+wrap", "rule 'wrap'"), ("spider+any-card", "game 'spider"), ("yukons", "game")],
)
def test_an_unknown_game_or_rule_is_refused_by_name(text, message):
    with pytest.raises(ParseError, match=f"unknown {message}"):
        rules_of(text)


def test_a_group_rides_along_and_the_card_under_it_turns():
    after = Position.parse("alaska", DEAL_1).after("AH-6")
    assert str(after).split("/")[2::3] == ["2d7C", "5dkcqc2s9d5C7S2CQS2HAH4H4S6DTC"]


def test_only_a_king_fills_an_empty_column_even_from_another():
    position = Position.parse("russian", "KSQH/QS/KH////")
    to_empty = [str(move) for move in position.legal_moves if move.target == 3]
    assert to_empty == ["KH-4", "KS-4"]


def test_a_won_position():
    position = Position.parse("yukon", "//////")
    assert position.won
    assert position.legal_moves == ()


@pytest.mark.parametrize(
    ("variant", "move", "code"),
    [
        ("alaska", "JD-1", "card-hidden"),
        ("alaska", "AS-F", "card-covered"),
        ("alaska", "3D-F", "foundation-needs"),
        ("alaska", "7D-2", "same-column"),
        ("alaska", "4C-1", "needs-same-suit"),
        ("alaska", "7D-1", "needs-next-rank"),
        ("russian", "4D-1", "needs-higher-rank"),
        ("yukon", "2H-1", "needs-other-colour"),
    ],
)
def test_a_refusal_says_why(variant, move, code):
    with pytest.raises(IllegalMoveError) as refusal:
        deal(variant, 1).after(move)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("KS/KS/////", "twice"),
        ("QS//////", "KS is missing"),
        ("ks//////", "exposed"),
        ("KSkhKD//////", "lies on a face-up"),
        ("KS", "7 columns"),
        ("KX//////", "not a card"),
        ("Ks//////", "mixes"),
    ],
)
def test_a_bad_position_is_refused_by_cause(text, cause):
    with pytest.raises(ParseError, match=cause):
        Position.parse("alaska", text)


@pytest.mark.parametrize("text", ["TH-4", "th-4", "10h-4", " 10H - 4\n"])
def test_moves_are_read_as_typed(text):
    assert str(Move.parse(text)) == "TH-4"


@pytest.mark.parametrize("text", ["", "TH", "TH-8", "TH-0", "1H-2", "TH-4-5", "7\u017f-4"])
def test_bad_move_text(text):
    with pytest.raises(ParseError):
        Move.parse(text)


def test_the_two_errors_are_distinct_value_errors():
    assert issubclass(ParseError, ValueError)
    assert issubclass(IllegalMoveError, ValueError)
    assert not issubclass(ParseError, IllegalMoveError)
    assert not issubclass(IllegalMoveError, ParseError)


@given(all_positions())
def test_there_are_always_52_cards(position):
    home = [suit * 13 + n for suit, count in enumerate(position.foundations) for n in range(count)]
    assert sorted([*b"".join(position.columns), *home]) == list(DECK)


@given(all_positions())
def test_text_forms_round_trip(position):
    again = Position.parse(position.variant, str(position))
    assert (again, hash(again)) == (position, hash(position))
    assert [Move.parse(str(move)) for move in position.legal_moves] == list(position.legal_moves)


@given(all_positions())
def test_the_listed_moves_are_exactly_those_allowed(position):
    assert [move for move in EVERY_MOVE if position.allows(move)] == list(position.legal_moves)


def test_a_position_cannot_be_changed():
    with pytest.raises(AttributeError):
        deal("alaska", 1).columns = ()
