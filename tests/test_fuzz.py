"""Whatever the parsers are given, only the documented errors come out."""

import json
from base64 import b64encode
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alaska_core import Game, IllegalMoveError, Move, ParseError, Position
from alaska_core.game.links import Link
from alaska_core.protocol.session import Session
from alaska_core.records import backup
from alaska_core.work import run

from .test_game import FIXTURES
from .test_protocol import Page
from .test_rules import DEAL_1

SAVE = (FIXTURES / "save-1.json").read_text()
EXPORT = (FIXTURES / "export-1.json").read_text()
LINK = "https://example.org/?game=russian&deal=16#moves=JH-6,JS-1"
OPS = sorted(name[3:].replace("_", "-") for name in vars(Session) if name.startswith("op_"))

any_text = st.text(st.characters(), max_size=8)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def garbled(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        patch = draw(any_text | st.text('0123456789-+,./#&=%"{}[]ATJKcdhsF ', max_size=4))
        text = text[:start] + patch + text[start + draw(st.integers(0, 4)) :]
    return text


@st.composite
def with_junk(draw, value):
    """JSON with one value, at any depth, replaced."""
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 7)) == 7:
        return draw(junk)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = draw(with_junk(value[key]))
    return changed


def garbled_json(text):
    return garbled(text) | with_junk(json.loads(text)).map(json.dumps)


@pytest.mark.parametrize(
    ("parse", "texts"),
    [
        (lambda text: Game.deal("alaska", text), garbled("#ms1,234,567") | garbled(LINK)),
        (Move.parse, garbled("10H-4")),
        (lambda text: Position.parse("yukon", text), garbled(DEAL_1)),
        (Link.parse, garbled(LINK)),
        (Game.loads, garbled_json(SAVE)),
        (lambda text: run(backup.merge(text, [])), garbled_json(EXPORT)),
    ],
    ids=["deal", "move", "position", "link", "save", "export"],
)
@settings(max_examples=200)
@given(data=st.data())
def test_parsers(parse, texts, data):
    with suppress(ParseError, IllegalMoveError):
        assert parse(data.draw(texts)) is not None


FIELDS = {
    "game": "alaska",
    "text": LINK,
    "move": "QH-2",
    "card": "7S",
    "level": "any",
    "had": ["1"],
    "day": "2026-12-25",
    "index": 1,
    "peek": True,
    "moves": True,
    "autoHome": True,
    "watchVerdict": True,
    "ticket": 1,
    "entry": json.loads(EXPORT)["games"][0],
    "games": json.loads(EXPORT)["games"],
    "records": json.loads(EXPORT)["records"],
    "file": b64encode(EXPORT.encode()).decode(),
}


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.sampled_from(OPS), with_junk(FIELDS)), max_size=8), garbled('{"op":1}')
)
def test_protocol_requests(requests, text):
    page = Page()
    assert page.session.answer(text)["error"]["code"] == "bad-request"
    page.send("deal", game="alaska", text="2")
    for op, fields in requests:
        request = {**fields, "op": op} if isinstance(fields, dict) else fields
        assert "busy" in json.loads(json.dumps(page.session.answer(json.dumps(request))))
