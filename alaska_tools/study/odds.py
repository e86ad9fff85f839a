"""The published study's counts, for all that quotes them.

`odds.json` is what `alaska study --json` printed; docs/winnability.md has the whole command.
"""

import json
from pathlib import Path

from .tally import Tally


def odds() -> dict[str, Tally]:
    """By variant, such as "alaska" or "alaska+any-card"."""
    study = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return {name: Tally(*(counts[key] for key in Tally._fields)) for name, counts in study.items()}
