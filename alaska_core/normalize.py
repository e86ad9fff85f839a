"""Undoes what keyboards, editors and chat programs do to the characters of a text."""

import re

_KEYCAP = "\u20e3"  # makes an emoji of the digit before it
_INVISIBLE = (
    *(0xAD, 0x34F, 0x61C, 0x180E, 0xFEFF),
    *range(0x200B, 0x2010),
    *range(0x202A, 0x202F),
    *range(0x2060, 0x2070),
    *range(0xFE00, 0xFE10),  # these choose between a symbol and its emoji
)
_DASHES = (*range(0x2010, 0x2016), 0x2212, 0xFE58, 0xFE63)
_PLAIN: dict[int, str | None] = {
    **dict.fromkeys(_INVISIBLE),
    **dict.fromkeys(_DASHES, "-"),
    **{0xFEE0 + code: chr(code) for code in range(ord("!"), ord("~") + 1)},  # full width
}


def normalize(text: str) -> str:
    """Without invisible marks, and with dashes and full-width forms as in ASCII."""
    if text.isascii():
        return text
    return re.sub(f".{_KEYCAP}", "\ufffd", text.translate(_PLAIN))


def strip_punctuation(text: str, first: str = "", last: str = "") -> str:
    """Without the quotes, markup, punctuation and emoji around it.

    Besides a letter or a digit, it may start with one of `first` and end with one of `last`.
    """
    start, end = 0, len(text)
    while end and not (text[end - 1].isalnum() or text[end - 1] in last):
        end -= 1
    while start < end and not (text[start].isalnum() or text[start] in first):
        start += 1
    return text[start:end]
