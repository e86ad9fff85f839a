"""Generated lists and weights, and their one reader.

A file is text. Its first line is a comment that names the command that writes it, and each
`[name]` line starts a section.
"""

import os
from binascii import a2b_base64
from functools import cache
from itertools import accumulate

# The site leaves some files out of the package, for the page to fetch when they are first needed.
supplied: dict[str, str] = {}


def parse(text: str) -> dict[str, str]:
    _, *parts = text.split("\n[")
    return {name: body.strip() for name, _, body in (part.partition("]") for part in parts)}


@cache
def sections(file: str) -> dict[str, str]:
    if file in supplied:
        return parse(supplied[file])
    # As pkgutil.get_data does, which the site's small library lacks. It also reads from a zip.
    path = os.path.join(os.path.dirname(__file__), f"{file}.txt")
    return parse(__spec__.loader.get_data(path).decode())  # type: ignore[union-attr]


@cache
def deal_list(file: str, section: str) -> tuple[int, ...]:
    """Each number is stored as its difference from the one before."""
    return tuple(accumulate(map(int, sections(file)[section].split())))


def blob(file: str, section: str) -> bytes:
    return a2b_base64(sections(file)[section])
