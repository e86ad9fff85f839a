import pytest

from alaska_core import Game, IllegalMoveError, ParseError
from alaska_core.deal import Deal, deal
from alaska_core.game.links import MAX_LENGTH, Link

from .test_rules import DEAL_1


def test_layouts_never_change():
    assert str(deal("yukon", 1)) == DEAL_1
    assert str(deal("alaska", 32000)).startswith("QC/7s9HQSJD8CKH/4d3dKDAD4S6C5C/")
    assert str(deal("alaska", "ms32000")).startswith("QC/qdAC9C7S8SKC/8d2dKS3C2H6H4S/")
    assert str(deal("alaska", 10**20 - 1)).startswith("JH/ks9HQCAD5DJD/jc3s7C4SQSTH6S/")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        *[
            (text, "617")
            for text in (
                *("617", " #617 ", "ms617", "#ms617", "MS 617", "# 617", "+617", "617.", "0617"),
                *("Deal 617", "seed: 617", "Game #617", '"617"', "\u200e617\r\n", "\ufeff617"),
                *("\uff16\uff11\uff17", "\u0666\u0661\u0667", "Alaska #617"),
            )
        ],
        *[
            (f"1{gap}234{gap}567", "1234567")
            for gap in (",", " ", ".", "'", "_", "\u00a0", "\u202f", "\u2009")
        ],
        ("12,34,567", "1234567"),
        ("00000000000000032001", "32001"),
        ("0" * 30 + "7", "7"),
        ("9" * 20, "9" * 20),
        ("ms32000", "ms32000"),
    ],
)
def test_numbers_are_read_as_people_write_them(text, shown):
    assert str(Game.deal("alaska", text).notes.deal) == shown


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ("0", "deal-too-small"),
        ("-1", "deal-too-small"),
        ("\u22121", "deal-too-small"),
        (-1, "deal-too-small"),
        ("1.5", "deal-not-whole"),
        ("0.500", "deal-not-whole"),
        ("1,234.567", "deal-bad-groups"),
        ("12 34", "deal-bad-groups"),
        ("abc", "deal-not-number"),
        ("1e5", "deal-not-number"),
        (1.5, "deal-not-number"),
        (True, "deal-not-number"),
        ("  ", "deal-empty"),
        ("1" * 21, "deal-too-large"),
        ("1" * 10_000, "deal-too-large"),
        (10**20, "deal-too-large"),
        ("ms2147483648", "deal-ms-too-large"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_numbers_are_refused_by_cause(value, code):
    with pytest.raises(ParseError) as refusal:
        Deal.parse(value)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "text",
    [
        "?game=russian&deal=16",
        "https://example.org/alaska/?game=russian&seed=16",
        "https://example.org/?utm_source=x&deal=%2316&GAME=Russian&fbclid=1",
        "Try this (https://example.org/?game=russian&amp;deal=16).",
        "game=russian&deal=16",
        "Russian #16",
    ],
)
def test_text_that_names_its_own_game(text):
    assert Game.deal("alaska", text).position == deal("russian", 16)


def test_a_link_with_moves_round_trips():
    link = Link.parse("?game=russian&deal=16#moves=jh-6%2CJS-1,10c-4")
    assert str(link) == "?game=russian&deal=16#moves=JH-6,JS-1,TC-4"
    assert Link.parse(str(link)) == link


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("?game=spider&deal=1", "unknown-game"),
        ("?deal=0", "deal-too-small"),
        ("?deal=", "deal-empty"),
        ("https://example.org/", "link-no-deal"),
        ("#moves=AS-F", "link-no-deal"),
        ("?deal=1#moves=4D-1,banana", "bad-move"),
        ("?deal=1#moves=" + "4D-1," * 20_001, "too-many-moves"),
        ("?deal=1&" + "x" * MAX_LENGTH, "link-too-long"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_links_are_refused_by_cause(text, code):
    with pytest.raises(ParseError) as refusal:
        Link.parse(text)
    assert refusal.value.code == code


def test_an_illegal_move_in_a_link_is_named():
    with pytest.raises(IllegalMoveError, match="move 2 of the link: AS-F is illegal"):
        Link.parse("?deal=1#moves=4D-1,AS-F")
