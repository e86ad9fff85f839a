"""`alaska journey`: choose each game's journey from its graded deals."""

import argparse

from alaska_core.rules import GAMES

from .. import datafiles
from ..options import add_jobs


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "choose the deals of the three journeys; a released journey must not change"
    parser = subparsers.add_parser("journey", help=summary, description=summary)
    datafiles.add_out(parser, "journey")
    add_jobs(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from ..journeys import choose_journey  # late, so that the other commands start quickly

    out = datafiles.destination(arguments.out, "journey")
    if not arguments.out and out.exists():
        raise PermissionError("the journeys never change: name another file with --out")
    taken: set[int] = set()
    sections = {}
    for game in GAMES:
        regions = choose_journey(game, taken, arguments.jobs)
        taken.update(*regions)
        sections[game] = "\n".join(" ".join(map(str, region)) for region in regions)
        print(f"{game}:\n{sections[game]}", flush=True)
    datafiles.write(out, "alaska journey", sections)
    print(f"Wrote {out}")
    return 0
