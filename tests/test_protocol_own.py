"""The player's own table, as the page drives it."""

import json

import pytest

from alaska_core import View
from alaska_core.cards import NAMES
from alaska_core.deal import deal

from .page import Page, page_on, winning_line
from .test_game import FIXTURES
from .test_own_table import SMALL

DEAL = deal("alaska", 2)
STUCK = "QH-2 9D-1 4S-5 9H-1 7C-6 8D-3 AH-F 5H-4 AS-F AD-F 2S-F 3H-6 KS-1 QH-4 9S-7"
FACE_UP = [NAMES[card] for card in b"".join(View.of(DEAL).columns)]


def opened(view="", game="alaska"):
    page = Page()
    page.start(link=f"?game={game}&view={view}")
    return page


def enter(page, *texts):
    answers = [page.ask("own.enter", text=text) for text in texts]
    return answers[-1].get("error", {}).get("code")


def own(page):
    return page.snapshot["own"]


def shown(page):
    return View.parse(page.snapshot["game"], page.snapshot["address"].partition("view=")[2])


def follow(page, moves, position=DEAL):
    for move in moves:
        page.play([move])
        position = position.after(move)
        if place := own(page)["place"]:
            enter(page, NAMES[position.columns[place["column"]][-1]])
    return position


def test_a_fresh_deal_is_31_cards_and_any_of_them_can_be_corrected():
    page = opened()
    enter(page, FACE_UP[0], FACE_UP[2], FACE_UP[1], "JS", "QS")
    assert own(page)["place"] == {"column": 1, "depth": 5}
    assert enter(page, FACE_UP[0]) == "table-twice"
    page.ask("own.remove")
    for depth, card in [(1, FACE_UP[1]), (3, FACE_UP[3])]:  # a swap, and then a new card
        page.ask("own.set", column=1, depth=depth)
        enter(page, card)
    assert own(page)["setup"]["count"] == 21 + 4
    enter(page, " ".join(FACE_UP[4:]).lower().replace("t", "10"))
    assert (own(page)["standing"], shown(page)) == ("playing", View.of(DEAL))


def test_a_game_under_way_starts_only_when_it_adds_up():
    page = opened(game="russian")
    for column, (hidden, cards) in enumerate([(2, "KS"), (1, "KH"), (0, "QH"), *[(0, "")] * 4]):
        page.ask("own.set", column=column, hidden=hidden, underWay=True)
        enter(page, cards)
        assert own(page)["setup"]["bare"] == (column + 2 if column < 6 else None)
    assert page.ask("own.begin")["error"]["code"] == "table-incomplete"
    page.ask("own.set", column=7)
    stored = own(page)["stored"]
    page.reload(link=page.snapshot["address"])
    page.ask("own.resume", stored=stored)
    assert own(page)["place"]["column"] == 7
    assert enter(page, "KH") == "table-twice"
    enter(page, "KC KD 10H 9S 10S")
    page.ask("own.set", column=0, depth=1)
    assert enter(page, "AS") == "card-home"
    enter(page, "QS")
    assert own(page)["setup"] == {"fresh": False, "count": 52, "bare": None, "complete": True}
    page.ask("own.begin")
    assert shown(page) == View.parse("russian", SMALL)
    page.play("KS-4")
    assert page.snapshot["columns"][0] == {"hidden": 1, "cards": ["QS"], "under": [None]}


def test_no_guess_at_an_unknown_card_is_shown_or_advised_on():
    page = opened(View.of(DEAL).for_link())
    page.play("9D-1")
    assert (own(page)["standing"], page.snapshot["legal"]) == ("asking", {})
    assert page.snapshot["columns"][5] == {"hidden": 5, "cards": [], "under": [None] * 5}
    assert len(own(page)["left"]) == 21
    for op in ("own.hint", "own.verdict"):
        assert page.ask(op)["error"]["code"] == "table-needs-card"
    page.ask("play.undo")
    assert page.ask("own.verdict")["verdict"] == page.ask("own.hint")["verdict"] == "unknown"
    assert page.ask("own.watch")["error"]["code"] == "table-unknown"


def test_a_loss_is_told_only_if_it_holds_however_the_cards_lie():
    lucky = "xxxxKS/KHQS/////homeKCKDQH9S"
    assert opened(lucky, "russian").ask("own.verdict")["verdict"] == "unknown"
    position = DEAL.after_all(STUCK.split())
    page = opened(View.of(position).for_link())
    assert (own(page)["standing"], page.ask("own.verdict")["verdict"]) == ("stuck", "lost")


def test_a_correction_keeps_the_moves_where_it_can_and_else_the_table_as_entered():
    page = opened(View.of(DEAL).for_link())
    page.play("9D-1")
    enter(page, "2C")
    for card, moves in [("3C", 1), ("9D", 0)]:
        page.ask("own.correct")
        assert enter(page, "JS") == "table-full"
        page.ask("own.set", column=5, depth=4)
        enter(page, card)
        page.ask("own.begin")
        assert (page.snapshot["columns"][5]["cards"], page.snapshot["moves"]) == ([card], moves)


def test_once_every_card_is_known_it_is_a_position_and_nothing_else_was_touched():
    page, line = page_on(5), winning_line("alaska", 2)
    page.play_any()
    game = page.entry
    page.deal(View.of(DEAL))
    count = next(n for n in range(99) if sum(DEAL.after_all(line[:n]).hidden) == 1)
    follow(page, line[:count])
    page.ask("play.restart")
    assert own(page)["known"] and page.ask("own.verdict")["verdict"] == "winnable"
    page.ask("own.watch")
    assert page.snapshot["stage"] == "analysis"
    page.ask("deal.back")
    assert (page.snapshot["stage"], page.entry, page.results) == ("own", game, {})
    page.ask("own.practise")
    assert page.session.table.position == DEAL and page.snapshot["practice"]


@pytest.mark.parametrize(
    ("text", "code"),
    [("??KS/KH/////", "view-no-home"), ("7x", "bad-card"), (f"{SMALL} KH", "position-card-twice")],
)
def test_bad_text_is_named_and_changes_nothing(text, code):
    page = opened()
    enter(page, "7s")
    assert (enter(page, text), page.snapshot["columns"][0]["cards"]) == (code, ["7S"])


@pytest.mark.parametrize("text", [View.of(DEAL), DEAL, "?deal=2", f"?view={View.of(DEAL)}"])
def test_a_whole_table_can_be_pasted(text):
    page = opened()
    enter(page, str(text))
    assert shown(page) == View.of(DEAL)


def test_the_stored_table_goes_on_unless_a_link_names_another():
    stored = json.loads((FIXTURES / "own-table-1.json").read_text())
    page = opened()
    page.ask("own.resume", stored=stored)
    page.ask("play.undo")
    assert page.snapshot["columns"][5]["under"] == [None] * 4 + ["2C"]
    page.ask("play.redo")
    assert own(page)["stored"] == stored
    for link, moves in [(page.snapshot["address"], 1), (f"?view={View.of(DEAL)}", 0)]:
        page.reload(link=link)
        page.ask("own.resume", stored=stored)
        assert (page.snapshot["moves"], own(page)["stored"]) == (moves, None)


@pytest.mark.parametrize(
    "damage", [{"moves": "KS-1"}, {"start": {}}, {"start": None}, {"version": 2}]
)
def test_a_damaged_table_is_refused_whole(damage):
    stored, page = json.loads((FIXTURES / "own-table-1.json").read_text()), opened()
    assert "error" in page.ask("own.resume", stored=stored | damage)
    assert own(page)["setup"]["count"] == 21
