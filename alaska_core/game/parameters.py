"""Reads the parameters of a link that may be broken over lines and have prose after it.

A gap may be a break inside a value or the end of the link. Each value's own form tells which;
where it cannot, the link is refused.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ..cards import SUIT_SIGNS
from ..deal import Deal
from ..errors import ParseError, excerpt
from ..layout import Layout
from ..moves import Move, bad_move
from ..normalize import strip_punctuation
from ..position import Position
from ..rules import COLUMNS, DEFAULT_GAME, rules_of, with_rule
from .notes import MAX_MS, Challenge
from .tree import MAX_MOVES
from .unescape import unescape

T = TypeVar("T")

_LONGEST_VALUE = 200  # but for the moves
_MOST_PARAMETERS = 64

# Letters end at U+2E80, as the scripts beyond put no space between a link and the next word.
_LETTER = r"[^\W_\u2e80-\U0010ffff]"
_WORD = re.compile(
    rf"\s?((?>(?:{_LETTER}|[-.,'\u2019_/{SUIT_SIGNS}]|[^\s<>()\[\]\"|](?=\d))+))", re.IGNORECASE
)
_CARD = rf"(?:1\s?0|[2-9ATJQK])\s?[CDHS{SUIT_SIGNS}]"
_MOVE = re.compile(rf"[\s,;]*+({_CARD}\s?-\s?[1-7F])(?!{_LETTER})", re.IGNORECASE)
# After the last move that was read: more of the list with no gap, or what is left of a move.
_MORE_MOVES = re.compile(
    rf"^[,;]*+{_LETTER}|^[\s,;]*+(?:{_CARD}[\dF]?\b|(?:10?|[2-9ATJQK])$)"
    rf"|(?i:\b{_CARD}\s?-\s?[\dF]\b)"
)
_VIEW_VALUE = re.compile(r"view=[^&#]*", re.IGNORECASE)
_FACE_DOWN = re.compile(rf"(?<=[=/])[\s?]++(?={_CARD})", re.IGNORECASE)


class Value(NamedTuple):
    text: str  # up to the next `&`, `#` or `?`
    rest: str  # from there up to the next parameter that we know

    @property
    def closed(self) -> bool:
        """Whether another parameter of the same link follows."""
        return bool(re.match(r"[&#]\s?$|&[\w\s]++=", self.rest))

    def runs(self) -> Iterator[tuple[str, str]]:
        """The first word, the first two joined, and so on; each with the text that is left."""
        run, end = "", 0
        while len(run) <= _LONGEST_VALUE and (word := _WORD.match(self.text, end)):
            run, end = run + word[1], word.end()
            yield run, self.text[end : end + _LONGEST_VALUE]


def names_a_parameter(text: str) -> bool:
    return bool(_NAME.search(text))


def read_parameters(text: str) -> dict[str, Any]:
    text = _VIEW_VALUE.sub(_without_question_marks, unescape(text))
    names = list(_NAME.finditer(text))
    if len(names) > _MOST_PARAMETERS:
        raise conflict(_name(names[-1]))
    found: dict[str, Any] = {}
    for match, end in zip(names, [*(name.start() for name in names[1:]), len(text)], strict=False):
        name = _name(match)
        own, *rest = re.split(r"(?<=.)(?=[&#?])", text[match.end() : end], maxsplit=1, flags=re.S)
        value = _READERS[name](Value(own.strip("&#?"), "".join(rest)))
        if found.setdefault(name, value) != value:
            raise conflict(name)
    if found.keys() <= {"game", "rules"} and re.search(r"&(?:d|de|dea|deal|seed|daily)\b", text):
        return {}  # it was cut short, and is not asking for a new deal
    if "moves" not in found and (cut := re.search(r"\S#mov(?:es?)?\b", text)):
        raise bad_move(cut[0][1:])
    return found


def conflict(name: str) -> ParseError:
    message = f"the link contradicts itself at '{name}=': give one link to one game"
    return ParseError(message, "link-conflict", text=name)


def _without_question_marks(view: re.Match[str]) -> str:
    """A view that was typed into an address has `??`, which would otherwise end its value."""
    return _FACE_DOWN.sub(lambda marks: re.sub(r"\?\??", "xx", marks[0]), view[0])


def _name(match: re.Match[str]) -> str:
    return _squeezed(match[1]).lower().replace("seed", "deal")


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _bare(run: str) -> str:
    return strip_punctuation(run, first="-.,")


def _fixed(parse: Callable[[str], T], value: Value) -> T:
    """A value whose form shows where it ends."""
    runs = [_bare(run) for run, _ in value.runs()] or [value.text]
    for run in reversed(runs[1:]):
        with suppress(ParseError):
            return parse(run)
    return parse(runs[0])


def _open_ended(value: Value) -> str:
    """A number or an id, which could stop at any gap or go on after it."""
    runs = list(value.runs())
    if not runs:
        return value.text.strip()
    first, left = next((pair for pair in runs if pair[0].lower() not in ("m", "ms")), runs[0])
    whole, prose = runs[-1]
    if value.closed and not prose.strip():
        return _bare(whole)
    more = strip_punctuation(left)
    next_word_is_a_number = first[-1].isalnum() and re.match(r"[ \n]\d", left)
    last_line_is_a_number = more.isdecimal() and re.match(r"[^\d\n\f]*+[\n\f]", left)
    if not (next_word_is_a_number or last_line_is_a_number):
        return _bare(first)
    going_on = r"[\d\n]+" if left[0] == "\n" else r"\d{3}(?: \d{3})*"
    if next_word_is_a_number and re.fullmatch(going_on, more):
        return first + _squeezed(more)
    shown = excerpt(f"{first} {more.split()[0]}")
    message = f"the link is broken at {shown!r}: close the gap, or delete what follows the link"
    raise ParseError(message, "link-broken", text=shown)


def _bad(name: str, text: str, wanted: str) -> ParseError:
    shown = excerpt(f"{name}={text}")
    return ParseError(f"{shown!r} in the link is not {wanted}", f"link-bad-{name}", text=shown)


def _deal(value: Value) -> Deal:
    """A word may follow with only punctuation between, as in "16's"."""
    return Deal.parse(re.split(r"(?<=\d)[-,.'\u2019]++[^\W\d]", _open_ended(value))[0])


def _day(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise _bad("daily", text, "a date such as 2026-12-25")


def _face_up(text: str) -> bool:
    if text.lower() not in ("up", "down"):
        raise _bad("cards", text, "cards=up")
    return text.lower() == "up"


def _challenge(text: str) -> Challenge:
    match = re.fullmatch(r"(\d{1,9})-(\d{1,12})-([01])", text)
    if not (match and 0 < int(match[1]) <= MAX_MOVES and int(match[2]) <= MAX_MS):
        raise _bad("beat", text, "a result to beat")
    return Challenge(int(match[1]), int(match[2]), match[3] == "1")


def _id(name: str, value: Value) -> str:
    text = _open_ended(value)
    if not re.fullmatch(r"[\w.-]{1,200}", text, re.ASCII):
        raise _bad(name, text, f"the name of a {name}")
    return text


def _position(value: Value) -> Position:
    parse = partial(Position.parse, DEFAULT_GAME)
    runs = [strip_punctuation(run, "/", "/" + SUIT_SIGNS) for run, _ in value.runs()] or [
        value.text
    ]
    # Prose may start with "as", but nothing that is face down ends a position.
    whole = [run for run in runs if run.count("/") == COLUMNS - 1] or runs
    for run in reversed(whole[1:]):
        with suppress(ParseError):
            return parse(run)
    return parse(whole[0])


def _view(value: Value) -> Layout | None:
    """The view is the longest text that adds up to 52, or else the longest that is a table."""
    runs = [strip_punctuation(run, "/", "/" + SUIT_SIGNS) for run, _ in value.runs()]
    has_columns = any("/" in run for run in runs)
    if not has_columns and re.match(r"$|\W|\w+=", value.text):
        return None  # it is empty, and what follows is prose or another parameter
    errors, tables = [], []
    for run in reversed(runs or [value.text]):
        try:
            tables.append(Layout.read(run))
        except ParseError as error:
            errors.append(error)
    if tables:
        return next((table for table in tables if table.complete), tables[0])
    raise next((error for error in errors if error.code != "bad-card"), errors[-1])


def _moves(value: Value) -> tuple[Move, ...]:
    moves: list[Move] = []
    end = 0
    while match := _MOVE.match(value.text, end):
        if len(moves) == MAX_MOVES:
            message = f"a link holds at most {MAX_MOVES} moves"
            raise ParseError(message, "too-many-moves", most=MAX_MOVES)
        moves.append(Move.parse(_squeezed(match[1])))
        end = match.end()
    left = (value.text[end:] + value.rest.partition("=")[0]).rstrip()
    if _MORE_MOVES.search(left):
        raise bad_move(re.split(r"[\s,;]", left.lstrip(" \n\f,;"), maxsplit=1)[0])
    return tuple(moves)


_READERS: dict[str, Callable[[Value], object]] = {
    "game": partial(_fixed, lambda text: rules_of(text).name),
    "rules": partial(_fixed, lambda text: with_rule(DEFAULT_GAME, text).any_card),
    "deal": _deal,
    "daily": partial(_fixed, _day),
    "position": _position,
    "view": _view,
    "cards": partial(_fixed, _face_up),
    "beat": partial(_fixed, _challenge),
    "puzzle": partial(_id, "puzzle"),
    "lesson": partial(_id, "lesson"),
    "moves": _moves,
}
PARAMETERS = (*_READERS, "seed")
_SPELLINGS = "|".join(r"\s?".join(name) for name in PARAMETERS)
_NAME = re.compile(rf"(?<![\w-])({_SPELLINGS})\s?=", re.IGNORECASE | re.ASCII)
