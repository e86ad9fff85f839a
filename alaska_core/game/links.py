"""Links: `?game=russian&deal=16`, with `#moves=JH-6,AC-F` for a played game."""

import re
from typing import NamedTuple

from ..deal import Deal
from ..errors import IllegalMoveError, ParseError
from ..moves import Move, format_moves, parse_moves
from ..rules import DEFAULT_VARIANT, rules_of
from .tree import MAX_MOVES, Tree

MAX_LENGTH = 200_000

# Links arrive inside sentences and brackets, with `&amp;`, or with other sites' parameters added.
_PARAMETER = re.compile(
    r"(?:^|[?&#]|&amp;)(game|deal|seed|moves)=(#?[^&#?\s<>\"]*)", re.IGNORECASE | re.ASCII
)
_ADDRESS = re.compile(r"://|^www\.", re.IGNORECASE)


def is_link(text: str) -> bool:
    return bool(_PARAMETER.search(text.strip()) or _ADDRESS.search(text.strip()))


class Link(NamedTuple):
    variant: str
    deal: Deal | None  # None where the link only names a game
    moves: tuple[Move, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Link":
        """Read a whole address or only its query. The moves are checked against the deal."""
        from urllib.parse import unquote_plus  # slow to load, and most starts have no link

        if len(text) > MAX_LENGTH:
            message = f"a link holds at most {MAX_LENGTH} characters"
            raise ParseError(message, "link-too-long", most=MAX_LENGTH)
        values: dict[str, str] = {}
        for name, value in _PARAMETER.findall(text.strip()):
            values.setdefault(name.lower(), unquote_plus(value).rstrip(".,;!)]'/"))
        number = values.get("deal", values.get("seed"))
        if number is None and values.keys() != {"game"}:
            raise no_deal()
        variant = rules_of(values.get("game", DEFAULT_VARIANT)).name
        deal = None if number is None else Deal.parse(number)
        link = cls(variant, deal, tuple(parse_moves(values.get("moves", ""))))
        if len(link.moves) > MAX_MOVES:
            message = f"a link holds at most {MAX_MOVES} moves"
            raise ParseError(message, "too-many-moves", most=MAX_MOVES)
        if deal:
            link.tree()
        return link

    def tree(self) -> Tree:
        if self.deal is None:
            raise no_deal()
        tree = Tree(self.deal.position(self.variant))
        for number, move in enumerate(self.moves, 1):
            try:
                tree.play(move)
            except IllegalMoveError as error:
                details = {**error.details, "number": number, "why": error.code}
                message = f"move {number} of the link: {error}"
                raise IllegalMoveError(message, "link-illegal-move", **details) from None
        return tree

    def __str__(self) -> str:
        deal = f"&deal={self.deal}" if self.deal else ""
        moves = f"#moves={format_moves(self.moves, ',')}" if self.moves else ""
        return f"?game={self.variant}{deal}{moves}"


def no_deal() -> ParseError:
    return ParseError("the link has no deal number", "link-no-deal")
