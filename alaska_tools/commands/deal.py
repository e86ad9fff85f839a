"""`alaska deal`: show a deal or a position."""

import argparse
import json
from itertools import zip_longest

from alaska_core.cards import NAMES, card_of
from alaska_core.moves import format_moves
from alaska_core.position import Position

from ..options import add_json, add_start, read_start


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "show a deal or a position, with its legal moves"
    parser = subparsers.add_parser("deal", help=summary, description=summary)
    add_start(parser)
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    start = read_start(arguments)
    position = start.position
    if arguments.json:
        print(json.dumps(start.as_json() | {"legal_moves": list(map(str, position.legal_moves))}))
        return
    print(f"{start} (face-down cards are in lower case)\n\n{_draw(position)}\n")
    tops = [NAMES[card_of(suit, rank)] for suit, rank in enumerate(position.foundations) if rank]
    print(f"Foundations: {' '.join(tops) or 'empty'}")
    print(f"Legal moves: {format_moves(position.legal_moves) or 'none'}")
    print(f"Position: {position}")


def _draw(position: Position) -> str:
    columns = [
        [f"{index:>2}", *(text[start : start + 2] for start in range(0, len(text), 2))]
        for index, text in enumerate(str(position).split("/"), 1)
    ]
    return "\n".join("  ".join(row).rstrip() for row in zip_longest(*columns, fillvalue="  "))
