"""`alaska deal`: show a deal or a position."""

import argparse
import json

from alaska_core.moves import format_moves

from ..options import add_json, add_start, read_start
from ..tables import as_columns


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
    print(f"{start} (face-down cards are in lower case)\n")
    print(as_columns(str(position), position.foundations))
    print(f"Legal moves: {format_moves(position.legal_moves) or 'none'}")
    print(f"Position: {position}")
