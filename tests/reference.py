"""Outside answers, read in place. Tests that need them skip where the folder is absent."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "shared" / "reference"


def lines(name):
    if not FOLDER.is_dir():
        pytest.skip("the reference data is not at ../shared/reference")
    return (FOLDER / name).read_text(encoding="utf-8").splitlines()


def records(name):
    return [json.loads(line) for line in lines(name)]
