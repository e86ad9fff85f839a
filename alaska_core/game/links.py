"""Links, such as `?game=russian&deal=16#moves=JH-6,AC-F`, and all else that names a game."""

import re
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ..cards import SUIT_SIGNS
from ..deal import Deal
from ..errors import IllegalMoveError, ParseError
from ..layout import Layout
from ..moves import Move, format_moves
from ..normalize import normalize, strip_punctuation
from ..position import Position
from ..rules import ANY_CARD, COLUMNS, DEFAULT_GAME, GAMES_WITH_RULES, Rules, rules_of, with_rule
from .daily import daily
from .notes import Challenge

MAX_LENGTH = 200_000

_ADDRESS = r"://|\bwww\.|[a-z]\.[a-z]{2,9}/|\?[a-z]|%(?:25){0,3}3d"
_ONLY_IN_LINKS = r"=|://|%"  # No table has these, though it may have "?" and "/".
# As people name a game: "Russian #16", "Yukon Solitaire: 16", "Alaska Solitaire - Yukon 16".
_NAME = rf"({'|'.join(GAMES_WITH_RULES)})(?![a-z])\s*+(?>(?:solitaire|patience)?)"
_TITLE = rf"(?:[\W_]*+{_NAME}){{1,3}}"
_LAST_TITLE = rf"(?<=\d)\W++(?:(?:of|in) )?{_NAME}\W*+$"  # "deal 16 of Yukon"
_AFTER_TITLE = r"(?>(?:[\s:*_\xb7|]|[.,](?!\d))*)(?>(?:-\s++|(?<!\s)-)?)(?:position:?)?"
_HOUSE_RULE = r"(?:[+(,]\s?)?(?:with\s)?any[\s_-]?card(?![a-z])\)?"
_UNKNOWN_RULE = r"\+\s?([a-z][\w-]*)"
_CARD = rf"(?:10|[2-9atjqk])\s?[cdhs{SUIT_SIGNS}]"
# Only a view has one of these: the mark of a face-down card, or a word for the foundations.
_VIEW = rf"(?:\?|xx|home:?)\s?{_CARD}|<{_CARD}>|foundations?:"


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
    view: Layout | None = None  # This is for the player's own table, and may not add up.
    own_table: bool = False  # an empty `view=`, which asks for the cards

    @property
    def has_cards(self) -> bool:
        """False where it names only a game, a puzzle, a lesson or a view."""
        return bool(self.deal or self.position or self.daily)

    def dealt(self) -> Deal | None:
        """The deal that it names, by its number or by its day."""
        return Deal.parse(daily(self.variant, self.daily.toordinal())) if self.daily else self.deal

    def start(self) -> Position:
        if deal := self.dealt():
            return deal.position(self.variant, face_up=self.face_up)
        if self.view:
            self.view.check()
            message = "that table does not say which its face-down cards are"
            raise ParseError(message, "link-only-view")
        if self.position is None:
            raise _no_deal()
        return replace(self.position, hidden=(0,) * COLUMNS) if self.face_up else self.position

    def __str__(self) -> str:
        rules = rules_of(self.variant)
        values = {
            # Ids come first, as nothing in one shows whether a line break ends it.
            "puzzle": self.puzzle,
            "lesson": self.lesson,
            "game": rules.game,
            # It comes before the cards, so that a link that is cut short never loses only this.
            "rules": rules.any_card and ANY_CARD,
            "deal": self.deal,
            "daily": self.daily,
            "position": self.position,
            "view": self.view and self.view.for_link(),
            "cards": self.face_up and "up",
            "beat": self.challenge and "{:d}-{:d}-{:d}".format(*self.challenge),
        }
        query = "&".join(f"{name}={value}" for name, value in values.items() if value)
        if self.own_table:  # first, as nothing would show where an empty value ends
            query = f"view=&{query}"
        return f"?{query}#moves={format_moves(self.moves, ',')}" if self.moves else f"?{query}"


def read(text: str, variant: str = DEFAULT_GAME) -> Link:
    """Read a deal number, a title, a position, a view or a link, in linear time.

    `variant` holds for whatever the text leaves unsaid. But a link opens the same game for
    everyone, so one without `game=` is Alaska, and one without `rules=` is standard.
    """
    rules, text = rules_of(variant), _plain(text)
    if text.isdecimal():
        return Link(rules.name, Deal.parse(text))
    if _is_view(text):
        link = read_table(text, variant)
        if (view := link.view) and view.complete and not view.left:
            return Link(link.variant, position=Position.parse(link.variant, view.columns_text()))
        return link
    if is_link(text):
        return _read_link(text)
    variant, text = _read_title(text, rules)
    if _has_slashes(text):
        return Link(variant, position=Position.parse(variant, _unquoted(text)))
    return Link(variant, Deal.parse(text))


def read_table(text: str, variant: str) -> Link:
    """Read what names a table of the player's own: its cards, a deal's number or a link.

    The player has said which game they play, so `variant` holds even for a link that names none.
    """
    text = _plain(text)
    if re.search(_ONLY_IN_LINKS, text):
        return _read_link(text, variant)
    variant, text = _read_title(text, rules_of(variant))
    if _has_slashes(text):
        return Link(variant, view=Layout.read(_unquoted(text)))
    if "\n" in text.strip() or re.search(_VIEW, text, re.IGNORECASE):
        return Link(variant, view=Layout.read(text))
    return Link(variant, Deal.parse(text))


def _plain(text: str) -> str:
    if len(text) > MAX_LENGTH:
        message = f"a link holds at most {MAX_LENGTH} characters"
        raise ParseError(message, "link-too-long", most=MAX_LENGTH)
    return normalize(text)


def _is_view(text: str) -> bool:
    """Whether it is a table in some other notation than a position's."""
    if re.search(_ONLY_IN_LINKS, text):
        return False
    in_lines = text.strip().count("\n") >= COLUMNS - 1
    mark = _VIEW if "/" in text else _CARD if in_lines else None
    return bool(mark and re.search(mark, text, re.IGNORECASE))


def _has_slashes(text: str) -> bool:
    """Those of a fraction or a date do not count."""
    return "/" in text and not re.fullmatch(r"\W*+\d[\d\W]*", text)


def _unquoted(text: str) -> str:
    first = "/?<" if re.search(f"<{_CARD}>", text, re.IGNORECASE) else "/?"
    return strip_punctuation(text, first, last="/" + SUIT_SIGNS)


def _read_title(text: str, rules: Rules) -> tuple[str, str]:
    """The variant, and the text without the words that name it."""
    game, flags = rules.game, re.IGNORECASE | re.ASCII
    text, any_card = re.subn(_HOUSE_RULE, " ", text, flags=flags)
    if title := re.match(_TITLE + _AFTER_TITLE, text, flags):
        game, text = title[1].lower(), text[title.end() :]
        if rule := re.match(_UNKNOWN_RULE, text, flags):
            with_rule(game, rule[1])  # which refuses it by name
    elif title := re.search(_LAST_TITLE, text, flags):
        game, text = title[1].lower(), text[: title.start()]
    return with_rule(game, ANY_CARD).name if any_card or rules.any_card else game, text


def is_link(text: str) -> bool:
    if re.search("[^ ]=", text):
        from .parameters import names_a_parameter

        if names_a_parameter(text):
            return True
    return bool(re.search(_ADDRESS, text, re.IGNORECASE))


def _read_link(text: str, unnamed: str = DEFAULT_GAME) -> Link:
    """`unnamed` is the variant of a link that names no game."""
    from .parameters import conflict, read_parameters  # slow to load, and most starts have no link

    found = read_parameters(text)
    names_a_game = found.keys() & {"game", "rules", "puzzle", "lesson", "view"}
    rules, house_rule = rules_of(found.pop("game", unnamed)), found.pop("rules", None)
    variant = rules.game
    # Daily deals, puzzles and lessons keep the standard rules.
    if (house_rule or rules.any_card) and not found.keys() & {"daily", "puzzle", "lesson"}:
        variant = with_rule(variant, ANY_CARD).name
    own_table = "view" in found and not found["view"]
    position, view = found.pop("position", None), found.pop("view", None)
    link = Link(
        variant,
        position=position and replace(position, variant=variant),
        view=view,
        own_table=own_table,
        face_up=found.pop("cards", False),
        challenge=found.pop("beat", None),
        **found,
    )
    if (link.view or own_table) and link.has_cards:
        raise conflict("view")
    if link.position and link.dealt():
        raise conflict("position")
    if link.deal and link.deal != link.dealt():
        raise conflict("deal")
    if link.moves:
        _check_moves(link)
    elif not link.has_cards and (link.challenge or not names_a_game):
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
