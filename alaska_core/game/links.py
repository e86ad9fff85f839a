"""Links, such as `?game=russian&deal=16#moves=JH-6,AC-F`, and all else that names a game."""

import re
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ..cards import SUIT_SIGNS
from ..deal import Deal
from ..errors import IllegalMoveError, ParseError
from ..moves import Move, format_moves
from ..normalize import normalize, strip_punctuation
from ..position import Position
from ..rules import COLUMNS, DEFAULT_GAME, GAMES, rules_of
from .daily import daily
from .notes import Challenge

MAX_LENGTH = 200_000

_ADDRESS = r"://|\bwww\.|[a-z]\.[a-z]{2,9}/|\?[a-z]|%(?:25){0,3}3d"
# As people name a game: "Russian #16", "Yukon Solitaire: 16", "Alaska Solitaire - Yukon 16".
_NAME = rf"({'|'.join(GAMES)})(?![a-z])\s*+(?>(?:solitaire|patience)?)"
_TITLE = rf"(?:[\W_]*+{_NAME}){{1,3}}"
_LAST_TITLE = rf"(?<=\d)\W++(?:(?:of|in) )?{_NAME}\W*+$"  # "deal 16 of Yukon"
_AFTER_TITLE = r"(?>(?:[\s:*_\xb7|]|[.,](?!\d))*)(?>(?:-\s++|(?<!\s)-)?)(?:position:?)?"


class Link(NamedTuple):
    variant: str
    deal: Deal | None = None
    moves: tuple[Move, ...] = ()
    position: Position | None = None
    daily: date | None = None
    face_up: bool = False
    challenge: Challenge | None = None
    puzzle: str | None = None
    lesson: str | None = None

    @property
    def has_cards(self) -> bool:
        """False where it names only a game, a puzzle or a lesson."""
        return bool(self.deal or self.position or self.daily)

    def dealt(self) -> Deal | None:
        """The deal that it names, by its number or by its day."""
        return Deal.parse(daily(self.variant, self.daily.toordinal())) if self.daily else self.deal

    def start(self) -> Position:
        if deal := self.dealt():
            return deal.position(self.variant, face_up=self.face_up)
        if self.position is None:
            raise _no_deal()
        return replace(self.position, hidden=(0,) * COLUMNS) if self.face_up else self.position

    def __str__(self) -> str:
        values = {
            # Ids come first, as nothing in one shows whether a line break ends it.
            "puzzle": self.puzzle,
            "lesson": self.lesson,
            "game": self.variant,
            "deal": self.deal,
            "daily": self.daily,
            "position": self.position,
            "cards": self.face_up and "up",
            "beat": self.challenge and "{:d}-{:d}-{:d}".format(*self.challenge),
        }
        query = "&".join(f"{name}={value}" for name, value in values.items() if value)
        return f"?{query}#moves={format_moves(self.moves, ',')}" if self.moves else f"?{query}"


def read(text: str, variant: str = DEFAULT_GAME) -> Link:
    """Read a deal number, a title, a position or a link, in linear time. Moves are checked.

    `variant` is the game of a bare number or position. A link opens the same game for everyone,
    so one without `game=` is Alaska.
    """
    variant = rules_of(variant).name
    if len(text) > MAX_LENGTH:
        message = f"a link holds at most {MAX_LENGTH} characters"
        raise ParseError(message, "link-too-long", most=MAX_LENGTH)
    if text.isdecimal():
        return Link(variant, Deal.parse(text))
    text = normalize(text)
    if is_link(text):
        return _read_link(text)
    if title := re.match(_TITLE + _AFTER_TITLE, text, re.IGNORECASE | re.ASCII):
        variant, text = title[1].lower(), text[title.end() :]
    elif title := re.search(_LAST_TITLE, text, re.IGNORECASE | re.ASCII):
        variant, text = title[1].lower(), text[: title.start()]
    if "/" in text and not re.fullmatch(r"\W*+\d[\d\W]*", text):  # a fraction or a date
        cards = strip_punctuation(text, first="/?", last="/" + SUIT_SIGNS)
        return Link(variant, position=Position.parse(variant, cards))
    return Link(variant, Deal.parse(text))


def is_link(text: str) -> bool:
    if re.search("[^ ]=", text):
        from .parameters import names_a_parameter

        if names_a_parameter(text):
            return True
    return bool(re.search(_ADDRESS, text, re.IGNORECASE))


def _read_link(text: str) -> Link:
    from .parameters import conflict, read_parameters  # slow to load, and most starts have no link

    found = read_parameters(text)
    variant = found.pop("game", None)
    position = found.pop("position", None)
    link = Link(
        variant or DEFAULT_GAME,
        position=position and replace(position, variant=variant or DEFAULT_GAME),
        face_up=found.pop("cards", False),
        challenge=found.pop("beat", None),
        **found,
    )
    if link.position and link.dealt():
        raise conflict("position")
    if link.deal and link.deal != link.dealt():
        raise conflict("deal")
    if link.moves:
        _check_moves(link)
    elif not link.has_cards and (link.challenge or not (variant or link.puzzle or link.lesson)):
        raise _no_deal()
    return link


def _check_moves(link: Link) -> None:
    position = link.start()
    for number, move in enumerate(link.moves, 1):
        try:
            position = position.after(move)
        except IllegalMoveError as error:
            details = {**error.details, "number": number, "why": error.code}
            message = f"move {number} of the link: {error}"
            raise IllegalMoveError(message, "link-illegal-move", **details) from None


def _no_deal() -> ParseError:
    return ParseError("the link has no deal number", "link-no-deal")
