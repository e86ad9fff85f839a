"""Play before Python: the book that the build writes, and what Python makes of the early moves."""

import gzip
import json
import re

import pytest

from alaska_core import journey
from alaska_core.cards import NAMES
from alaska_core.deal import deal
from alaska_core.rules import GAMES
from alaska_core.visible import source_of, turns_card
from alaska_tools.site.opening_book import MOST_BYTES, MOVES, opening_book

from .page import Page, winning_line
from .test_game import FIXTURES


@pytest.mark.parametrize("game", GAMES)
def test_a_book_has_every_move_of_every_position_within_six_moves(game):
    text = opening_book(game)
    book, start = json.loads(text), deal(game, journey(game)[0][0])
    assert len(gzip.compress(text)) <= MOST_BYTES
    assert book["snapshot"]["deal"] == str(journey(game)[0][0])
    positions, depths = [start], [0]
    for number, words in enumerate(book["positions"]):
        position = positions[number]
        assert [word[:4] for word in words.split()] == list(map(str, position.legal_moves))
        for move, word in zip(position.legal_moves, words.split(), strict=True):
            after = position.after(move)
            turned = after.columns[source_of(position, move)[0]][-1:]
            expected = [NAMES[turned[0]]] if turns_card(position, move) else []
            assert re.findall("/(..)", word) == expected
            if ">" in word:
                assert positions[int(word.partition(">")[2])] == after
            else:
                positions.append(after)
                depths.append(depths[number] + 1)
    assert set(depths[len(book["positions"]) :]) == {MOVES}


def started_after(game, early, page=None, **more):
    snapshot = {"id": "early", "first": True, "game": game, "deal": str(journey(game)[0][0])}
    journal = {"version": 3, "snapshot": snapshot | {"moves": 0}, "early": early, "ms": 9000}
    page = page or Page()
    page.start(journals=[json.dumps(journal)], **more)
    return page


@pytest.mark.parametrize("game", GAMES)
def test_python_plays_the_early_moves_with_their_time(game):
    number = journey(game)[0][0]
    moves = winning_line(game, number)[:MOVES]
    page = started_after(game, [*moves, "undo", "redo"], link=f"?game={game}")
    assert [str(move) for move in page.session.table.game.moves] == list(moves)
    assert (page.snapshot["ms"], page.snapshot["stop"]) == (9000, 1)
    # The page was closed before it could note that Python had them.
    started_after(game, list(moves), again := Page(page.database))
    assert (again.snapshot["moves"], list(page.database.games)) == (MOVES, ["early"])


def test_taking_back_a_turned_card_before_python_is_help():
    start = deal("yukon", journey("yukon")[0][0])
    turning = next(str(move) for move in start.legal_moves if turns_card(start, move))
    assert started_after("yukon", [turning]).help == []
    assert started_after("yukon", [turning, "undo"]).help == ["undo"]


def test_an_early_move_that_is_not_legal_ends_the_replay():
    first, second = winning_line("alaska", journey("alaska")[0][0])[:2]
    assert started_after("alaska", [first, "KS-F", second]).snapshot["moves"] == 1


def test_a_stored_journal_of_version_3_opens_with_its_early_moves():
    page = Page()
    page.start(journals=[(FIXTURES / "journal-3.json").read_text()])
    assert (page.snapshot["deal"], page.snapshot["moves"], page.snapshot["ms"]) == ("2", 2, 9000)
