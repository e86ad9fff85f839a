"""Every parser reads a piece that is repeated up to a great length.

A linear reader needs milliseconds for each text, and a quadratic one 5,000,000,000 steps. They run
in a process of their own, which shows where it is stuck and ends if one of them hangs.
"""

import faulthandler
import random
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from alaska_core import Game, Move, Position, View
from alaska_core.deal import Deal
from alaska_core.errors import AlaskaError
from alaska_core.game.links import read, read_table
from alaska_core.game.typed_cards import read_cards
from alaska_core.moves import parse_moves
from alaska_tools.site.sources import CORE, read_tree

LENGTH = 100_000
HUNG_AFTER_SECONDS = 20
STARTS = [
    "Yukon",
    "https://a/?q=",
    "?game=",
    "?deal=1",
    "?position=",
    "?view=",
    "?deal=1#moves=4D-1",
]
PIECES = [
    *" \n>,.-_/\\&#?%=<[(\"'1aK\u200b\u3042",
    *("no ", "amp;", "&amp;", "&#", "%25", "25", "deal=", "deal%25", "](", "href='", "[url="),
    *(
        "??",
        "10",
        "KS",
        "AS-",
        "7S-4,",
        "1,",
        "111 ",
        "a.",
        "www",
        "alaska ",
        "home",
        "any ",
        "/? ",
        "\n> ",
    ),
]
OTHER_PARSERS = [
    parse_moves,
    lambda text: read_table(text, "alaska"),
    read_cards,
    Game.loads,
    lambda text: Position.parse("alaska", text + "//////"),
    lambda text: View.parse("alaska", text + "//////"),
    lambda text: View.parse("alaska", "////// home " + text),
]


def cases():
    rng = random.Random(0)
    for piece in PIECES:
        for parse in (Deal.parse, Move.parse, rng.choice(OTHER_PARSERS)):
            yield parse, "", piece
        for start in ("", rng.choice(STARTS)):
            yield read, start, piece
    for _ in range(15):
        yield read, rng.choice(STARTS), "".join(rng.choices(PIECES, k=rng.randint(2, 3)))


def pump():
    for parse, start, piece in cases():
        print(ascii((parse.__name__, start, piece)), flush=True)
        faulthandler.dump_traceback_later(HUNG_AFTER_SECONDS, exit=True)
        # Some readers refuse a long text unread, so a short one looks for exponential time.
        for length in (190, LENGTH):
            with suppress(AlaskaError):
                parse(start + piece * (length // len(piece)) + "x")


def test_no_parser_hangs_on_a_long_text():
    command = [sys.executable, "-c", f"from {__name__} import pump; pump()"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    tried = done.stdout.splitlines()
    assert (done.returncode, len(tried)) == (0, len(list(cases()))), f"{tried[-1:]}{done.stderr}"


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, as in Debian 12, matches `(…)*+` wrongly. `(?>(…)*)` is safe."""
    sources = {name: text for name, text in read_tree(CORE).items() if name.endswith(".py")}
    repeats_a_group = re.compile(rb"[^\\]\)[*+?]\+").search
    assert repeats_a_group(rb"(?:ab)*+") and not repeats_a_group(rb"(?>(?:ab)*)\)++")
    assert [name for name, text in sources.items() if repeats_a_group(text)] == []
