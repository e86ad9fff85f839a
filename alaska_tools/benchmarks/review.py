"""How often a review names what a losing move took away, in games that a greedy player lost."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from alaska_core import deals
from alaska_core.coach.cause import KINDS
from alaska_core.coach.review import Review, review
from alaska_core.deal import deal
from alaska_core.rules import VARIANTS, rules_of

from .simple_players import play_greedily


def losses(variant: str, skip: int = 0) -> Iterator[Review]:
    """Reviews with a proven losing move, on Medium and Hard deals in turn.

    Each is given up as soon as it has the better move and the cause.
    """
    game = rules_of(variant).game
    for pair in zip(deals(game, "medium")[skip:], deals(game, "hard")[skip:], strict=False):
        for number in pair:
            start = deal(variant, number)
            moves = play_greedily(start, random.Random(number))
            yield from islice((r for r in review(start, moves) if r and r.better_move), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="losing moves in each game")
    parser.add_argument("--skip", type=int, default=100, help="deals of each level to pass over")
    parser.add_argument("games", nargs="*", default=VARIANTS)
    arguments = parser.parse_args()
    print(f"| Game | Losses | Tied to the move | By way of another card | {' | '.join(KINDS)} |")
    for variant in arguments.games:
        found = list(islice(losses(variant, arguments.skip), arguments.count))
        kinds = Counter(each.cause.kind for each in found if each.cause)
        indirect = sum(not each.cause.direct for each in found if each.cause)
        counts = [len(found), kinds.total(), indirect]
        cells = [variant.capitalize(), *counts, *(kinds[kind] for kind in KINDS)]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
