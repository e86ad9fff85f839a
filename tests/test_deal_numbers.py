import pytest

from alaska_core import Game, ParseError
from alaska_core.deal import Deal, deal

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
                *("„617“", "「617」", "**617**", "617 🎉", "617?", "Nr. 617", "nº 617", "`#617`"),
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
