"""`alaska train`: make the weights of the player that does not peek, or the solver's merits."""

import argparse
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from alaska_core import data
from alaska_core.errors import AlaskaError
from alaska_core.rules import GAMES

from .. import datafiles
from ..options import add_jobs, positive
from ..parallel import cores, parallel_map
from ..site.sources import CHECKOUT

_ROUNDS = {"alaska": 1000, "russian": 500, "yukon": 2400}  # what the weights that ship had
_ORDERING_ROUNDS = 3
_ORDERING_DEALS = 200
_REPORTS = 20


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = (
        "train the player that does not peek, from nothing; stop it, and it goes on from there"
    )
    parser = subparsers.add_parser("train", help=summary, description=summary)
    parser.add_argument("game", nargs="?", type=str.lower, choices=GAMES, help="default: all")
    parser.add_argument("--seed", type=positive, default=1, metavar="N", help="default: 1")
    parser.add_argument(
        "--rounds", type=positive, metavar="N", help="how long (default: as for what ships)"
    )
    parser.add_argument(
        "--checkpoints",
        type=Path,
        default=(CHECKOUT or Path()) / ".cache" / "training",
        metavar="FOLDER",
        help="where a run keeps its place (default: .cache/training)",
    )
    parser.add_argument(
        "--ordering",
        nargs="?",
        type=positive,
        const=_ORDERING_DEALS,
        metavar="DEALS",
        help="instead, fit the solver's move ordering to this many deals of each game "
        "(default: %(const)s)",
    )
    parser.add_argument(
        "--from-nothing",
        action="store_true",
        help="with --ordering: start from merits of 0, not from today's",
    )
    datafiles.add_out(parser, "weights", "ordering")
    add_jobs(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    games = [arguments.game] if arguments.game else list(GAMES)
    if arguments.ordering:
        return _fit_ordering(games, arguments)
    out = datafiles.destination(arguments.out, "weights")
    if find_spec("numba") is None:
        raise AlaskaError("training needs Numba: run `pip install numba`")
    train = partial(_train, arguments.seed, arguments.rounds, arguments.checkpoints)
    trained = list(parallel_map(train, games, min(arguments.jobs or cores(), len(games))))
    sections = data.sections("weights") | dict(
        zip(games, map(datafiles.blob, trained), strict=True)
    )
    datafiles.write(out, "alaska train", sections)
    print(f"Wrote {out}")
    return 0


def _train(seed: int, rounds: int | None, folder: Path, game: str) -> bytes:
    from ..training.course import Course  # late, as only developers have Numba

    rounds = rounds or _ROUNDS[game]
    course = Course(game, seed, rounds, folder / f"{game}-{seed}-{rounds}.npz")
    print(f"{game}: {course.done:,} of {rounds:,} rounds are done", flush=True)
    games = wins = 0
    for step in course.run():
        games, wins = games + step.games, wins + step.wins
        if step.rounds % max(rounds // _REPORTS, 1) == 0:
            won = f"won {wins / games:.1%} of {games:,} quick games"
            print(f"{game}: round {step.rounds:,} of {rounds:,}, {won}", flush=True)
            games = wins = 0
    return course.stored()


def _fit_ordering(games: list[str], arguments: argparse.Namespace) -> int:
    from alaska_core.solver.ordering import Merits, Ordering

    from ..training.ordering import fit

    out = datafiles.destination(arguments.out, "ordering")
    merits = Merits(*[0] * len(Merits._fields)) if arguments.from_nothing else Ordering.merits
    rounds, count = arguments.rounds or _ORDERING_ROUNDS, arguments.ordering
    for step in fit(merits, games, count, rounds, arguments.seed, arguments.jobs):
        merits = step.merits
        print(
            f"round {step.rounds} of {rounds}: a typical deal takes {step.nodes:.1f} nodes, "
            f"and one that took no part {step.other_nodes:.1f}",
            flush=True,
        )
    sections = {name: str(value) for name, value in merits._asdict().items()}
    datafiles.write(out, "alaska train --ordering", sections)
    print(f"Wrote {out}")
    return 0
