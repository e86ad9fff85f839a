"""What a player can see: its text, its moves, and how it shows itself."""

import random
from xml.etree import ElementTree

import pytest

from alaska_core import (
    Game,
    IllegalMoveError,
    Limit,
    Move,
    ParseError,
    Position,
    View,
    name_of,
    rank_of,
    solve,
    suit_of,
)
from alaska_core.deal import deal

ENDGAME = "??KS/KH/////"
SLIP = "5C6C/KSQS6DJDQDKD/TD9D8H7H6H5HJCTC9C8C2D/KCQCTHJHQHKH8D/??5D4D3D/??7C/ home 4C 4H JS"
ALASKA_62 = (  # It lacks the 5 of spades.
    "3S/??6CQH4SASTC/????6H8S3C7SKH/??????ACJHTS9S7H/????????QSAH8H5H2D/??????????QD4CKD6D4H/"
    "????????????6S5CJDKC"
)


def positions():
    """Along a win of each game, so with every state of the foundations."""
    for variant, number in (("alaska", 2), ("yukon", 2), ("russian", 16)):
        position = deal(variant, number)
        moves = solve(position, Limit(nodes=50_000)).moves
        assert moves
        for move in moves:
            yield (position := position.after(move))


def test_a_view_has_the_moves_of_its_position_and_a_text_that_reads_back():
    texts = []
    for position in positions():
        view = View.of(position)
        texts.append(str(view))
        assert View.parse(position.variant, str(view)) == view == eval(repr(view))
        assert View.parse(position.variant, str(position)) == view
        assert View.of(view.imagine(random.Random(1))) == view
        assert view.legal_moves == position.legal_moves
    assert {"home" in text for text in texts} == {True, False}


def test_the_text_of_a_deal_hides_its_face_down_cards():
    assert str(View.of(deal("alaska", 2))).startswith("8D/??4S7C9S2HKH/????")


@pytest.mark.parametrize(
    "text",
    [
        "??KS/KH///// home KC KD QH JS",
        "?? ks / kh ///// HOME: js, qh, kd, kc",
        "?? K♠ / K♥ ///// | J♠ Q♥ K♦ K♣",
        "? Ks/Kh///// home 10S JS QH KD KC",
        "\uff1f\uff1fKS/KH///// home KC KD QH JS",
        "qsKS/KH///// home KC KD QH JS",
        "qsKS/KH/////",
    ],
)
def test_a_view_is_read_as_someone_with_a_deck_types_it(text):
    view = View.parse("Yukon", text)
    assert view == View.of(Position.parse("yukon", "qsKS/KH/////"))
    assert str(view) == "??KS/KH///// home KC KD QH JS"


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        (ENDGAME, "view-count", "has 3 cards, not 52.*top card of each foundation"),
        (f"{ENDGAME} home KC KD QH QS", "view-count", "53 cards.*2 face up, 1 face down and 50"),
        (f"{ENDGAME} home JS QH", "view-count", "26 cards"),
        (f"{ENDGAME} home", "view-count", "3 cards"),
        ("qsKS/KH///// home AC", "view-count", "4 cards"),
        (f"{'??' * 52}KS//////", "view-count", "53 cards"),
        ("??QS/KH/////", "view-count", "3 cards"),
        (ALASKA_62, "view-count", "51 cards"),
        ("KS/JS/////", "view-count", "51 cards.*Missing: QS"),
        (SLIP, "view-count", "51 cards"),
        ("??QS/KH///// home KS", "view-home-too-soon", "KS cannot be home before QS"),
        (f"{ENDGAME} home KH", "position-card-twice", "KH appears twice"),
        ("KS??KH//////", "view-down-on-up", "column 1"),
        ("KS/??/////", "view-down-exposed", "column 2"),
        ("??KX//////", "bad-card", "not a card"),
        ("??KS/KH", "position-columns", "7 columns"),
    ],
)
def test_a_view_that_no_deck_gives_is_refused(text, code, message):
    with pytest.raises(ParseError, match=message) as refusal:
        View.parse("alaska", text)
    assert refusal.value.code == code


def test_a_lone_question_mark_is_a_face_down_card():
    view = View.of(deal("alaska", 2))
    assert View.parse("alaska", str(view).replace("??", "? ")) == view
    assert View.parse("alaska", str(view).replace("/????5", "/? ? 5")) == view


def test_a_card_has_a_text_a_rank_a_suit_and_cards_to_go_on():
    view = View.of(deal("alaska", 2))
    (card,) = view.columns[0]
    assert (name_of(card), rank_of(card), suit_of(card)) == ("8D", 8, 1)
    for variant, others in [("alaska", ["7D", "9D"]), ("russian", ["9D"]), ("yukon", ["9C", "9S"])]:
        assert list(map(name_of, view._replace(variant=variant).goes_on(card))) == others


def cards_drawn(thing):
    words = ElementTree.fromstring(thing._repr_svg_()).itertext()
    return sorted(word for word in words if word[-1] in "♣♦♥♠")


def test_only_a_position_draws_its_face_down_cards():
    game = Game(Position.parse("alaska", "qsKS/KH/////"))
    showing = sorted(["K♠", "K♥", "K♣", "K♦", "Q♥", "J♠"])
    assert cards_drawn(game) == cards_drawn(View.of(game.position)) == showing
    assert cards_drawn(game.position) == sorted([*showing, "Q♠"])
    assert cards_drawn(Position.parse("alaska", "//////")) == sorted(["K♣", "K♦", "K♥", "K♠"])


def test_a_game_says_what_it_is():
    game = Game.deal("alaska", 2)
    game.play("QH-2")
    assert repr(game) == f"<Game: Alaska #2, 1 move: {View.of(game.position)}>"


@pytest.mark.parametrize(
    "move", [Move(37, -1), Move(37, -6), Move(37, 8), Move(-15, 1), Move(37, 1.0)]
)
def test_a_move_that_names_no_card_or_target_is_illegal(move):
    game = Game.deal("alaska", 2)
    assert not game.position.allows(move)
    with pytest.raises(IllegalMoveError, match=rf"Move\({move.card}, {move.target}\) is illegal"):
        game.play(move)
    assert Game.loads(game.dumps()).moves == ()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: View.of(game), "takes a Position"),
        (lambda game: Game(game), "takes a Position"),
        (lambda game: game.play((37, 1)), "a Move or text"),
        (lambda game: Game.loads(game.dumps().encode()), "takes text, not bytes"),
        (lambda game: Position.parse("alaska", game), "takes text, not Game"),
        (lambda game: View.parse("alaska", game.position), "takes text, not Position"),
        (lambda game: Move.parse(game.position.legal_moves[0]), "takes text, not Move"),
    ],
)
def test_the_wrong_kind_of_thing_is_answered_with_the_right_kind(call, message):
    with pytest.raises(TypeError, match=message):
        call(Game.deal("alaska", 2))


def test_a_move_that_does_not_exist_is_not_written_as_one_that_does():
    assert [str(Move(37, -1)), str(Move(52, 0))] == ["Move(37, -1)", "Move(52, 0)"]
