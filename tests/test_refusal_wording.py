"""Each refusal that can reach a player has its message, which reads only what Python sends."""

import ast

from alaska_core.position import _REFUSALS as MOVE_REFUSALS
from alaska_tools.site.sources import CORE

from .test_words import ENGLISH, values

# Each takes its code second.
RAISERS = {"AlaskaError", "ParseError", "IllegalMoveError", "bad_position"}
UNWORDED = {
    "stale",  # the page drops it: the table has moved on
    # Only a program can ask for these.
    *("bad-limit", "bad-takeback", "line-not-won", "unknown-level"),
}


def refusals():
    """Each code that is written out, with the names of its details; None where they vary."""
    for file in CORE.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in RAISERS:
                names = {keyword.arg for keyword in call.keywords}
                for code in call.args[1:2]:
                    if isinstance(code, ast.Constant):
                        yield code.value, None if None in names else names
    for code in MOVE_REFUSALS:
        yield code, {"move", "card", "other"}
    yield "not-listed", {"card"}  # the page's own, before Python is up
    for kind in ("save", "export"):
        yield from ((f"bad-{kind}", set()), (f"newer-{kind}", set()))
    for parameter in ("daily", "cards", "beat", "puzzle", "lesson"):
        yield f"link-bad-{parameter}", {"text"}


def test_each_refusal_is_worded_from_its_own_details():
    found = [(f"refusal-{code}", names) for code, names in refusals() if code not in UNWORDED]
    assert len(found) > 40
    assert sorted({key for key, _ in found if key not in ENGLISH}) == []
    assert [key for key, names in found if names is not None and values(ENGLISH, key) - names] == []


def test_no_wording_outlives_its_refusal():
    worded = {key[8:] for key in ENGLISH if key.startswith("refusal-") and "." not in key}
    assert sorted(worded - {code for code, _ in refusals()}) == []
