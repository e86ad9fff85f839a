"""Tables as SVG, which is how a notebook shows them."""

from collections.abc import Sequence

from .cards import RANKS, SUIT_SIGNS, SUITS, Card, card_of, is_red, rank_of, suit_of
from .rules import COLUMNS

_WIDTH, _HEIGHT, _GAP, _FAN = 44, 58, 8, 19


def draw(
    title: str,
    columns: Sequence[Sequence[Card | None]],
    hidden: Sequence[int],
    foundations: Sequence[int],
) -> str:
    """A face-down card is drawn as a back, which names the card unless that is None."""
    top = _HEIGHT + 4 * _GAP
    parts = [_text(_GAP, _GAP + 14, "#fff", title)]
    for suit, rank in enumerate(foundations):
        x = _left(COLUMNS - len(SUITS) + suit)
        parts.append(_card(x, _GAP, card_of(suit, rank)) if rank else _slot(x, _GAP))
    for index, column in enumerate(columns):
        x = _left(index)
        parts += [_text(x + 18, top - 5, "#fff", str(index + 1)), _slot(x, top)]
        for depth, card in enumerate(column):
            parts.append(_card(x, top + depth * _FAN, card, depth < hidden[index]))
    width = _left(COLUMNS)
    height = top + _FAN * max(1, *map(len, columns)) - _FAN + _HEIGHT + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="14">'
        f'<rect width="{width}" height="{height}" rx="6" fill="#1d5c3f"/>{"".join(parts)}</svg>'
    )


def _left(column: int) -> int:
    return _GAP + column * (_WIDTH + _GAP)


def _card(x: int, y: int, card: Card | None, face_down: bool = False) -> str:
    box = _slot(x, y, "#33507f" if face_down else "#fff")
    if card is None:
        return box
    ink = "#cdd8ea" if face_down else "#c01c28" if is_red(card) else "#111"
    name = RANKS[rank_of(card) - 1].replace("T", "10") + SUIT_SIGNS[suit_of(card)]
    return box + _text(x + 4, y + 15, ink, name)


def _slot(x: int, y: int, fill: str = "#174a33") -> str:
    size = f'width="{_WIDTH}" height="{_HEIGHT}"'
    return f'<rect x="{x}" y="{y}" {size} rx="4" fill="{fill}" stroke="#0d2a1d"/>'


def _text(x: int, y: int, fill: str, text: str) -> str:
    return f'<text x="{x}" y="{y}" fill="{fill}">{text}</text>'
