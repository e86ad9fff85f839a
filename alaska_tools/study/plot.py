"""A study's result as a small SVG."""

from collections.abc import Mapping

from .tally import Tally

_WIDTH, _LEFT, _BAR_WIDTH = 740, 180, 420
_TOP, _ROW, _BAR_HEIGHT = 64, 52, 28
_COLOURS = {"winnable": "#6cc39a", "unknown": "#e08a00", "lost": "#dcdcdc"}


def plot(tallies: Mapping[str, Tally]) -> str:
    bottom = _TOP + _ROW * len(tallies) - (_ROW - _BAR_HEIGHT) // 2
    title = "Deals that can be won with every card known"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{bottom + 32}"'
        ' font-family="sans-serif" font-size="13" fill="#222" role="img">',
        f"<title>{title}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        _text(_LEFT, 22, title, 'font-size="15" font-weight="bold"'),
        _text(_x(1) + 14, 47, "95% interval"),
    ]
    for index, (name, colour) in enumerate(_COLOURS.items()):
        left = _LEFT + 100 * index
        parts += [_box(left, 36, 12, 12, colour), _text(left + 18, 47, name)]
    for percent in range(0, 101, 25):
        x = _x(percent / 100)
        parts.append(f'<path d="M{x} {_TOP - 6}V{bottom}" stroke="#bbb"/>')
        parts.append(_text(x, bottom + 18, f"{percent}%", 'text-anchor="middle"'))
    for row, (game, tally) in enumerate(tallies.items()):
        parts += _bar(game, tally, _TOP + _ROW * row)
    return "\n".join([*parts, "</svg>\n"])


def _bar(game: str, tally: Tally, top: int) -> list[str]:
    middle = top + _BAR_HEIGHT // 2
    parts = [
        _text(_LEFT - 12, middle - 3, game.capitalize(), 'text-anchor="end" font-weight="bold"'),
        _text(_LEFT - 12, middle + 12, f"{tally.deals:,} deals", 'text-anchor="end"'),
        _text(_x(1) + 14, middle + 5, tally.describe_interval()),
    ]
    start = 0.0
    for name, colour in _COLOURS.items():
        share = getattr(tally, name) / tally.deals
        parts.append(_box(_x(start), top, round(share * _BAR_WIDTH, 1), _BAR_HEIGHT, colour))
        start += share
    low, high = map(_x, tally.interval)
    whisker = f"M{low} {middle - 6}v12m0 -6H{high}m0 -6v12"
    return [*parts, f'<path d="{whisker}" fill="none" stroke="#222"/>']


def _x(share: float) -> float:
    return round(_LEFT + share * _BAR_WIDTH, 1)


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'
