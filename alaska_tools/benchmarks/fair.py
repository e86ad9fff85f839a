"""How many deals are won by following only the hints that do not peek, in any revision."""

import argparse
import io
import json
import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from alaska_core.catalogue.levels import LEVELS, graded
from alaska_core.deal import deal
from alaska_core.rules import GAMES
from alaska_core.solver import Verdict, decide

from ..options import add_jobs, positive
from ..parallel import parallel_map, progress
from ..site.sources import CORE
from ..study.tally import Tally
from ..trials import Trials
from . import following
from .following import Outcome

HERE = "."  # the package as it is on disk
RELEASED = "e746b52"
_FIRST = 9_000_001  # no list holds these deals, and nothing was tuned on them
_BATCH = 10  # deals for one process, whose first hint also loads the weights


@contextmanager
def unpacked(revision: str) -> Iterator[Path]:
    """A folder that holds the `alaska_core` of a git revision."""
    if revision == HERE:
        yield CORE.parent
        return
    command = ["git", "archive", "--format=zip", "--end-of-options", revision, CORE.name]
    done = subprocess.run(command, cwd=CORE.parent, capture_output=True)
    if done.returncode:
        sys.exit(f"cannot unpack revision {revision}: {done.stderr.decode().strip()}")
    with TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder)
        yield Path(folder)


def play(
    folders: Sequence[Path], variant: str, numbers: Sequence[int], jobs: int | None
) -> list[list[Outcome]]:
    """The outcomes for the package in each folder. They take turns, so their times compare."""
    batches = [numbers[start : start + _BATCH] for start in range(0, len(numbers), _BATCH)]
    outcomes: list[list[Outcome]] = [[] for _ in folders]
    with progress(variant, len(numbers)) as bar:
        for answers in parallel_map(partial(_play_batch, folders, variant), batches, jobs):
            for so_far, answer in zip(outcomes, answers, strict=True):
                so_far += answer
            bar.update(len(answers[0]))
    return outcomes


def _play_batch(
    folders: Sequence[Path], variant: str, numbers: Sequence[int]
) -> list[list[Outcome]]:
    command = [sys.executable, "-P", following.__file__, variant, *map(str, numbers)]
    answers = (
        subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(folder)})
        for folder in folders
    )
    return [[Outcome(*fields) for fields in json.loads(answer)] for answer in answers]


def describe_wins(won: int, deals: int) -> str:
    interval = Tally(won, deals - won, 0).describe_interval()
    return f"won {won} of {deals}, {won / deals:.1%} ({interval})"


def describe(outcomes: Sequence[Outcome]) -> str:
    wins = [outcome.moves for outcome in outcomes if outcome.won]
    hints = sum(outcome.moves + 1 for outcome in outcomes)
    return (
        f"{describe_wins(len(wins), len(outcomes))}, "
        f"{sum(wins) / max(len(wins), 1):.0f} moves a win, "
        f"{sum(outcome.repeats for outcome in outcomes)} positions repeated; "
        f"CPU a hint {1000 * sum(outcome.seconds for outcome in outcomes) / hints:.1f} ms, "
        f"at worst {1000 * max(outcome.slowest_hint for outcome in outcomes):.0f} ms"
    )


def deals_from(variant: str, first: int) -> Iterator[int]:
    """So few Russian deals can be won that the rest would only add time, and are left out."""
    for number in count(first):
        if variant != "russian" or decide(deal(variant, number)).verdict is Verdict.WINNABLE:
            yield number


def _twin_wins(variant: str, number: int) -> bool:
    return Trials(variant, number).hinted()


def _samples(variant: str, arguments: argparse.Namespace) -> dict[str, Sequence[int]]:
    if arguments.levels:
        return {f"{variant} {name}": graded(variant, name)[: arguments.count] for name in LEVELS}
    return {variant: list(islice(deals_from(variant, arguments.first), arguments.count))}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", type=str.lower, choices=GAMES, help="default: all three")
    parser.add_argument(
        "--first", type=positive, default=_FIRST, metavar="N", help="default: %(default)s"
    )
    parser.add_argument(
        "--count", type=positive, default=1000, metavar="N", help="deals (default: %(default)s)"
    )
    parser.add_argument(
        "--revisions",
        nargs="+",
        default=[HERE, RELEASED],
        metavar="REVISION",
        help=f"whose players to measure; {HERE} is the one on disk (default: {HERE} {RELEASED})",
    )
    parser.add_argument("--levels", action="store_true", help="play the first deals of each level")
    parser.add_argument(
        "--twin",
        action="store_true",
        help="instead, measure the compiled twin of the player on disk, which is far quicker",
    )
    add_jobs(parser)
    arguments = parser.parse_args(argv)
    with ExitStack() as stack:
        revisions = [] if arguments.twin else arguments.revisions
        folders = [stack.enter_context(unpacked(revision)) for revision in revisions]
        for variant in [arguments.game] if arguments.game else GAMES:
            for label, numbers in _samples(variant, arguments).items():
                if arguments.twin:
                    won = sum(parallel_map(partial(_twin_wins, variant), numbers, arguments.jobs))
                    print(f"{label}, twin: {describe_wins(won, len(numbers))}", flush=True)
                    continue
                played = play(folders, variant, numbers, arguments.jobs)
                for revision, outcomes in zip(revisions, played, strict=True):
                    print(f"{label}, {revision}: {describe(outcomes)}", flush=True)


if __name__ == "__main__":
    main()
