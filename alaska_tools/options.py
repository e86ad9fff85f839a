"""Command-line arguments that several commands share."""

import argparse

from alaska_core.deal import Deal
from alaska_core.errors import excerpt
from alaska_core.position import Position
from alaska_core.rules import VARIANTS


def positive(text: str) -> int:
    try:
        number = int(text.replace(",", ""))
    except ValueError:
        number = 0
    if number < 1:
        raise argparse.ArgumentTypeError(f"{excerpt(text)!r} is not a whole number above 0")
    return number


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", type=str.lower, choices=VARIANTS, metavar="GAME", help=", ".join(VARIANTS)
    )


def add_start(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "start", metavar="NUMBER", help="a deal number, or a position: seven columns joined by /"
    )


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, metavar="N", help="cores to use (default: all)")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def read_start(arguments: argparse.Namespace) -> tuple[str | None, Position]:
    """The deal number, if one was given, and the position."""
    if "/" in arguments.start:
        return None, Position.parse(arguments.game, arguments.start)
    deal = Deal.parse(arguments.start)
    return str(deal), deal.position(arguments.game)
