"""Writes the files that `alaska_core.data` reads."""

import argparse
import base64
import textwrap
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from alaska_core.errors import AlaskaError

from .options import check_writable
from .site.sources import CHECKOUT

_WIDTH = 100


def add_out(parser: argparse.ArgumentParser, *files: str) -> None:
    usual = " or ".join(f"alaska_core/data/{file}.txt" for file in files)
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE",
        help=f"the file to write (default, in a checkout: {usual})",
    )


def destination(out: Path | None, file: str) -> Path:
    """Where a command writes: `--out`, or else the checkout's own file, never an installed one."""
    if out is None:
        if CHECKOUT is None:
            raise AlaskaError("outside a checkout, name the file to write with --out")
        out = CHECKOUT / "alaska_core" / "data" / f"{file}.txt"
    check_writable(out)
    return out


def write(path: Path, command: str, sections: Mapping[str, str]) -> None:
    body = "".join(f"[{name}]\n{text}\n" for name, text in sections.items())
    path.write_bytes(f"# Written by `{command}`.\n{body}".encode())


def deal_list(numbers: Sequence[int]) -> str:
    gaps = (str(number - before) for before, number in pairwise([0, *numbers]))
    return textwrap.fill(" ".join(gaps), _WIDTH)


def blob(data: bytes) -> str:
    return base64.encodebytes(data).decode().strip()
