"""Command-line arguments that several commands share."""

import argparse
from functools import partial
from pathlib import Path
from typing import NamedTuple

from alaska_core.deal import Deal
from alaska_core.errors import excerpt
from alaska_core.position import Position
from alaska_core.rules import VARIANTS

_MOST_JOBS = 1024


class Start(NamedTuple):
    position: Position
    deal: Deal | None

    def __str__(self) -> str:
        game = self.position.variant.title()
        return f"{game} deal {self.deal}" if self.deal else f"{game} position"

    def as_json(self) -> dict[str, object]:
        number = str(self.deal) if self.deal else None
        return {"game": self.position.variant, "deal": number, "position": str(self.position)}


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


def add_game(parser: argparse.ArgumentParser, *, several: bool = False) -> None:
    parser.add_argument(
        "games" if several else "game",
        nargs="+" if several else None,
        type=str.lower,
        choices=VARIANTS,
        metavar="GAME",
        help=", ".join(VARIANTS),
    )


def add_start(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "start", metavar="NUMBER", help="a deal number, or a position: seven columns joined by /"
    )


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=partial(positive, most=_MOST_JOBS),
        metavar="N",
        help="cores to use (default: all)",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def read_start(arguments: argparse.Namespace) -> Start:
    if "/" in arguments.start:
        return Start(Position.parse(arguments.game, arguments.start), None)
    deal = Deal.parse(arguments.start)
    return Start(deal.position(arguments.game), deal)


def check_writable(path: Path) -> None:
    """Refuse a hopeless file name before the long work that is to fill it."""
    if path.is_dir() or not path.parent.is_dir():
        raise FileNotFoundError(f"cannot write {path}: name a file in a folder that exists")
