"""`alaska hint`: what to play next at a table whose face-down cards are not known."""

import argparse
import json
import random

from alaska_core.coach.reasons import explain
from alaska_core.errors import ParseError
from alaska_core.moves import format_moves

from ..options import add_game, add_json
from ..tables import WITHOUT_A_MOVE, why_no_move


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "suggest what to play next, from the face-up cards alone"
    parser = subparsers.add_parser("hint", help=summary, description=summary)
    add_game(parser)
    parser.add_argument(
        "words",
        nargs="+",
        metavar="VIEW",
        help="in quotes: seven columns, joined by / or one on each line, deepest card first, with "
        "?? for each face-down card; then the top card of each foundation, if any, as in "
        "'home 2C AS'. Or a link",
    )
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--follow", action="store_true", help="go on to the end, asking which card turned up"
    )
    add_json(either)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    # These are late, so that the other commands start quickly.
    from alaska_core.fair import advise
    from alaska_core.game.links import read_table
    from alaska_core.game.own_table import OwnTable
    from alaska_core.layout import Layout

    from ..follow import follow

    text = " ".join(arguments.words)
    try:
        link = read_table(text, arguments.game)
    except ParseError as error:
        if error.code == "deal-not-number":
            Layout.read(text)  # A table with too few columns is the likelier mistake.
        raise
    table = OwnTable(link.variant, link.view or Layout.of(link.start().after_all(link.moves)))
    if arguments.follow:
        follow(table)
        return
    view = table.view
    position = view.imagine(random.Random(0))  # Nothing below looks at a face-down card.
    moves = advise(view)
    plan, reason = explain(position, moves) if moves else ((), None)
    state = "hint" if moves else why_no_move(position)
    if arguments.json:
        answer = {
            "game": view.variant,
            "view": str(view),
            "state": state,
            "move": str(moves[0]) if moves else None,
            "reason": reason and str(reason),
            "plan": list(map(str, plan)),
            "then": list(map(str, moves[len(plan) :])),
        }
        print(json.dumps(answer))
    elif moves:
        print(f"{moves[0]} {reason}.\nPlan: {format_moves(plan)}")
        if later := moves[len(plan) :]:
            print(f"Then: {format_moves(later)}")
    else:
        print(WITHOUT_A_MOVE[state])
