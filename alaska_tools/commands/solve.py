"""`alaska solve`: say whether a deal or a position can be won, and how."""

import argparse
import json

from alaska_core.cards import NAMES, Card
from alaska_core.moves import format_moves
from alaska_core.solver import DEFAULT_LIMIT, Limit, Result, Verdict, blockers, solve

from ..options import add_json, add_start, counted, positive, read_start

_MOVES_IN_A_ROW = 10


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "say whether a deal or a position can be won, and how"
    parser = subparsers.add_parser("solve", help=summary, description=summary)
    add_start(parser)
    parser.add_argument("--seconds", type=float, metavar="S", help="give up after this long")
    parser.add_argument(
        "--nodes",
        type=positive,
        metavar="N",
        help=f"give up after this much work (default, without --seconds: {DEFAULT_LIMIT.nodes})",
    )
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    start = read_start(arguments)
    limit = Limit(arguments.seconds, arguments.nodes)
    result = solve(start.position, DEFAULT_LIMIT if limit == Limit() else limit)
    blocked = blockers(start.position) if result.verdict is Verdict.LOST else ()
    if arguments.json:
        found = {
            "verdict": result.verdict,
            "moves": list(map(str, result.moves)),
            "blockers": [NAMES[card] for card in blocked],
            "nodes": result.nodes,
        }
        print(json.dumps(start.as_json() | found))
    else:
        print(f"{start}: {_describe(result, blocked)}")


def _describe(result: Result, blocked: tuple[Card, ...]) -> str:
    work, moves = counted(result.nodes, "node"), result.moves
    if result.verdict is Verdict.UNKNOWN:
        return f"unknown after {work}. A higher --nodes or --seconds may decide it."
    if result.verdict is Verdict.LOST:
        names = " ".join(NAMES[card] for card in blocked)
        return f"lost ({work})" + (f"\nCan never be played: {names}" if blocked else "")
    rows = [
        f"{index + 1:>4}. {format_moves(moves[index : index + _MOVES_IN_A_ROW])}"
        for index in range(0, len(moves), _MOVES_IN_A_ROW)
    ]
    return "\n".join([f"winnable in {counted(len(moves), 'move')} ({work})", *rows])
