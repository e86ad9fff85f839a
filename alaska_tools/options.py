"""Command-line arguments that several commands share."""

import argparse
import random
import re
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from alaska_core.catalogue.dealer import DEAL_CHOICES, deals
from alaska_core.deal import Deal
from alaska_core.errors import ParseError, excerpt
from alaska_core.game.daily import check_day
from alaska_core.game.links import Link, read
from alaska_core.learn.puzzles import Puzzle
from alaska_core.position import Position
from alaska_core.rules import ANY_CARD, DEFAULT_GAME, GAMES, GAMES_WITH_RULES, rules_of

_MOST_JOBS = 1024
_GAMES_HELP = f"{', '.join(GAMES_WITH_RULES)}; with +{ANY_CARD}, any card may fill an empty column"

_DEALS_HELP = (
    "a deal number; today or a date such as 2026-12-25, for that day's deal; a level "
    f"({', '.join(DEAL_CHOICES)}), for a random deal of it; a link, in quotes; or a position, "
    "as seven columns joined by /"
)


class Start(NamedTuple):
    link: Link
    position: Position  # after the link's moves
    level: str | None = None  # the one that the deal was drawn from

    def __str__(self) -> str:
        link, count = self.link, len(self.link.moves)
        parts = [f"deal {link.dealt()}" if link.dealt() else "position"]
        parts += [f"of {link.daily}"] if link.daily else []
        parts += [f"(level: {self.level})"] if self.level else []
        parts += ["with all cards face up"] if link.face_up else []
        parts += [f"after {counted(count, 'move')}"] if count else []
        return " ".join([link.variant.capitalize(), *parts])

    def as_json(self) -> dict[str, object]:
        number = str(deal) if (deal := self.link.dealt()) else None
        return {"game": self.position.variant, "deal": number, "position": str(self.position)}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def positive(text: str, most: int | None = None) -> int:
    try:
        number = int(text.replace(",", ""))
    except ValueError:
        number = 0
    if number < 1:
        raise argparse.ArgumentTypeError(f"{excerpt(text)!r} is not a whole number above 0")
    if most is not None and number > most:
        raise argparse.ArgumentTypeError(f"the most allowed is {most:,}")
    return number


def _variant(text: str) -> str:
    try:
        return rules_of(text).name
    except ParseError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_game(parser: argparse.ArgumentParser, *, several: bool = False) -> None:
    parser.add_argument(
        "games" if several else "game",
        nargs="+" if several else None,
        type=_variant,
        metavar="GAME",
        help=_GAMES_HELP,
    )


def add_game_filter(parser: argparse.ArgumentParser) -> None:
    """`--game` narrows `games` from all three to one."""
    parser.add_argument(
        "--game",
        dest="games",
        nargs=1,
        type=str.lower,
        choices=GAMES,
        default=GAMES,
        help="default: all three",
    )


def add_start(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="+",
        metavar="[GAME] DEAL",
        help=f"{_GAMES_HELP} (default: {DEFAULT_GAME}); then {_DEALS_HELP}",
    )


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=partial(positive, most=_MOST_JOBS),
        metavar="N",
        help="cores to use (default: all)",
    )


def add_json(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def read_start(arguments: argparse.Namespace) -> Start:
    """Read a day, a level, or whatever the page's deal field reads."""
    words = " ".join(arguments.words).lower().split()
    game, last = " ".join(words[:-1]) or DEFAULT_GAME, "".join(words[-1:])
    level = last if last in DEAL_CHOICES else None
    if level:
        link = Link(rules_of(game).name, Deal.parse(random.choice(deals(game, level))))
    elif day := _read_day(last):
        link = Link(rules_of(game).name, daily=day)
    else:
        link = _read_link(arguments.words)
    return Start(link, link.start().after_all(link.moves), level)


def _read_day(word: str) -> date | None:
    """None for a word that is not meant as a day."""
    if word != "today" and not re.fullmatch(r"\d{4}-\d\d?-\d\d?", word):
        return None
    try:
        day = date.today() if word == "today" else date(*map(int, word.split("-")))
    except ValueError:
        raise ParseError(f"{word!r} is not a date such as 2026-12-25", "bad-date") from None
    check_day(day, today=day)  # only the page keeps the days to come a secret
    return day


def _read_link(words: list[str]) -> Link:
    first, *rest = words
    try:
        link = read(" ".join(words))
    except ParseError as error:
        if error.code != "deal-not-number":
            raise
        if first.partition("+")[0].isalpha() and rest:
            rules_of(first)  # an unknown game is the likelier mistake
        others = f"today, a date, or a level: {', '.join(DEAL_CHOICES)}"
        raise ParseError(f"{error}. In place of a number, give {others}", error.code) from None
    if link.puzzle:
        return link._replace(position=Puzzle.parse(link.variant, link.puzzle).position)
    return link


def check_writable(path: Path) -> None:
    """Refuse a hopeless file name before the long work that is to fill it."""
    if path.is_dir() or not path.parent.is_dir():
        raise FileNotFoundError(f"cannot write {path}: name a file in a folder that exists")
