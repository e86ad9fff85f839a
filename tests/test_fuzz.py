"""Whatever the parsers are given, only the documented errors come out."""

import json
from base64 import b64encode
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alaska_core import Game, IllegalMoveError, Move, ParseError, Position, View
from alaska_core.game.links import read

from .page import Page, page_on
from .test_game import FIXTURES
from .test_protocol import OPS
from .test_rules import DEAL_1

SAVE = (FIXTURES / "save-1.json").read_text()
EXPORT = (FIXTURES / "export-1.json").read_text()
LINK = "https://example.org/?game=russian&deal=16#moves=JH-6,JS-1"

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
        (
            read,
            garbled(LINK) | garbled(f"?position={DEAL_1}&cards=up&beat=60-9-0&daily=2026-12-25"),
        ),
        (lambda text: View.parse("yukon", text), garbled("??KS/KH///// home JS")),
        (Game.loads, garbled_json(SAVE)),
        (lambda text: Page().take(text.encode(errors="replace")), garbled_json(EXPORT)),
    ],
    ids=["deal", "move", "position", "link", "view", "save", "export"],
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
    "key": json.loads(EXPORT)["games"][0]["key"],
    "most": 5,
    "day": "2026-12-25",
    "index": 1,
    "peek": True,
    "moves": True,
    "name": "Ann",
    "friend": "0123456789ab",
    "stop": "groups",
    "autoHome": True,
    "watchVerdict": True,
    "ticket": 1,
    "entries": json.loads(EXPORT)["games"],
    "unsaved": [(FIXTURES / "unsaved-1.json").read_text()],
    "file": b64encode(EXPORT.encode()).decode(),
}


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.sampled_from(OPS), with_junk(FIELDS)), max_size=8), garbled('{"op":1}')
)
def test_protocol_requests(requests, text):
    page = page_on(2)
    assert page.session.answer(text)["error"]["code"] == "bad-request"
    for op, fields in requests:
        request = {**fields, "op": op} if isinstance(fields, dict) else fields
        assert "busy" in json.loads(json.dumps(page.session.answer(json.dumps(request))))


@settings(max_examples=60)
@given(with_junk(json.loads(EXPORT)["games"][0]), with_junk(json.loads(EXPORT)["records"][0]), junk)
def test_no_stored_value_locks_the_game(entry, record, other):
    page, key = Page(), FIELDS["key"]
    for store, name, value in (("games", "key", entry), ("records", "id", record)):
        if isinstance(value, dict):  # IndexedDB holds nothing else in these
            indexed = {"shelf": "open", "updated": 1, "game": "alaska", "deal": "2"}
            sound = {f: v for f, v in indexed.items() if type(value.get(f)) is not type(v)}
            page.database.stores[store][key] = value | sound | {name: key}
    page.database.stores["meta"].update(tally=other, learning=other)
    page.start(entries=[entry])
    page.deal(2)
    page.ask("play.restart")
    page.play("QH-2")
    page.new()
    assert "error" not in page.statistics() | page.ask("records.unfinished", most=5)
    assert json.loads(page.export())["games"]
