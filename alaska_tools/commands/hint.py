"""`alaska hint`: what to play next at a table whose face-down cards are not known."""

import argparse
import json
import random

from alaska_core import Position, View
from alaska_core.coach.reasons import explain
from alaska_core.moves import format_moves
from alaska_core.visible import is_stuck
from alaska_core.work import run as finish

from ..options import add_game, add_json

_WITHOUT_A_MOVE = {
    "won": "The game is won.",
    "no-moves": "There is no legal move.",
    "stuck": "Stuck: moves remain, but no run of them turns a card or sends one home.",
    "no-hint": "No hint: moves remain, but no way to turn a card or send one home was found.",
}


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "suggest what to play next, from the face-up cards alone"
    parser = subparsers.add_parser("hint", help=summary, description=summary)
    add_game(parser)
    parser.add_argument(
        "words",
        nargs="+",
        metavar="VIEW",
        help="in quotes: seven columns joined by /, deepest card first, with ?? for each face-down "
        "card; then the top card of each foundation, if any, as in 'home 2C AS'",
    )
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from alaska_core.fair import advise  # late, so that the other commands start quickly

    view = View.parse(arguments.game, " ".join(arguments.words))
    position = view.imagine(random.Random(0))  # nothing below looks at a face-down card
    moves = advise(view)
    plan, reason = explain(position, moves) if moves else ((), None)
    state = "hint" if moves else _why_no_move(position)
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
        print(_WITHOUT_A_MOVE[state])


def _why_no_move(position: Position) -> str:
    if not position.legal_moves:
        return "won" if position.won else "no-moves"
    return "stuck" if finish(is_stuck(position)) else "no-hint"
