"""The published study's counts, for all that quotes them.

Each line of `odds.jsonl` is what `alaska study --json` printed:
see docs/winnability.md.
"""

import json
from pathlib import Path

from .tally import Tally


def odds() -> dict[str, Tally]:
    """By variant, such as "alaska" or "alaska+any-card"."""
    lines = Path(__file__).with_suffix(".jsonl").read_bytes().splitlines()
    study = {name: counts for line in lines for name, counts in json.loads(line).items()}
    return {name: Tally(*(counts[key] for key in Tally._fields)) for name, counts in study.items()}
