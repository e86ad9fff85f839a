"""The player's own table, as the page drives it."""

import json

import pytest

from alaska_core import View
from alaska_core.cards import NAMES
from alaska_core.deal import deal

from .page import Page, page_on, winning_line
from .test_layout import PYSOL_973
from .test_own_table import SMALL
from .test_view import ALASKA_62

DEAL = deal("alaska", 2)
STUCK = "QH-2 9D-1 4S-5 9H-1 7C-6 8D-3 AH-F 5H-4 AS-F AD-F 2S-F 3H-6 KS-1 QH-4 9S-7"
FACE_UP = [NAMES[card] for card in b"".join(View.of(DEAL).columns)]
START = View.of(DEAL).layout.for_link()


def opened(view="", game="alaska", database=None):
    page = Page(database)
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
    page.reload(link=page.snapshot["address"])
    assert own(page)["place"]["column"] == 7
    assert enter(page, "KH") == "table-twice"
    enter(page, "KC KD 10H 9S 10S")
    page.ask("own.set", column=0, depth=1)
    assert enter(page, "AS") == "card-home"
    enter(page, "QS")
    assert own(page)["setup"]["complete"]
    page.ask("own.begin")
    assert shown(page) == View.parse("russian", SMALL)
    page.play("KS-4")
    assert page.snapshot["columns"][0] == {"hidden": 1, "cards": ["QS"], "under": [None]}


def test_no_guess_at_an_unknown_card_is_shown_or_advised_on():
    page = opened(START)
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
    page = opened(View.of(position).layout.for_link())
    assert (own(page)["standing"], page.ask("own.verdict")["verdict"]) == ("stuck", "lost")


def test_a_skipped_card_is_put_in_and_the_later_ones_move_back():
    page = opened()
    enter(page, " ".join(FACE_UP[:3] + FACE_UP[4:]))
    page.ask("own.set", column=1, depth=3, insert=True)
    assert enter(page, FACE_UP[0]) == "table-twice"
    enter(page, FACE_UP[3])
    assert (own(page)["standing"], shown(page)) == ("playing", View.of(DEAL))


def test_no_card_is_refused_because_a_face_down_count_is_still_too_high():
    page, view = opened(), View.of(DEAL.after("9D-1"))
    for index, column in enumerate(view.columns):
        page.ask("own.set", column=index, underWay=True)
        assert enter(page, " ".join(NAMES[card] for card in column)) is None
    assert (own(page)["setup"]["count"], own(page)["setup"]["choosing"]) == (53, False)
    page.ask("own.set", column=5, hidden=4)
    page.ask("own.begin")
    assert shown(page) == view


def test_a_correction_keeps_the_moves_that_fit_and_says_how_many_do_not():
    page = opened(START)
    follow(page, ["9D-1", "QH-2"])
    for wrong, dropped, moves in [("8H", 0, 2), ("9D", 1, 1)]:
        page.ask("own.correct")
        right = own(page)["left"][0]
        assert enter(page, right) == "table-choose"
        enter(page, wrong, right)
        assert own(page)["setup"]["dropped"] == dropped
        assert page.ask("own.begin")["dropped"] == dropped
        assert right in page.snapshot["columns"][0]["cards"]
        assert page.snapshot["moves"] == moves


def test_a_card_that_lies_face_down_again_is_corrected():
    page = opened(START)
    page.play("9D-1")
    enter(page, "2C")
    page.ask("play.undo")
    page.ask("own.correct")
    enter(page, "2C", "3C")
    page.ask("own.begin")
    assert page.snapshot["columns"][5]["under"] == [None] * 4 + ["3C"]
    page.ask("play.redo")
    assert page.snapshot["columns"][5]["cards"] == ["3C"]


@pytest.mark.parametrize(("wrong", "length"), [("2C", 2), ("QH", 1), ("9D", 0)])
def test_a_correction_keeps_the_undone_moves_that_fit_and_counts_the_rest(wrong, length):
    page = opened(START)
    page.play("9D-1")
    enter(page, "2C")
    page.play("QH-2")
    page.ask("play.restart")
    page.ask("own.correct")
    enter(page, wrong, "9C")
    assert own(page)["setup"]["dropped"] == page.ask("own.begin")["dropped"] == 2 - length
    page.reload(link=page.snapshot["address"])
    assert (page.snapshot["moves"], page.snapshot["length"]) == (0, length)


def test_the_list_says_how_many_cards_a_half_entered_table_has():
    page = opened(START)
    for cards in ("7s", "7s 8s 9s", ""):
        page.ask("own.new")
        enter(page, cards)
    games = page.ask("records.unfinished", most=9)["games"]
    assert [game["entered"] for game in games if game["own"]] == [24, 22, None]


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
    [
        *((text, "bad-card") for text in ("7x", "ace", "10", "973", "8d 4x")),
        ("8d 7s", "table-twice"),
        ("??KS/KH///", "position-columns"),
        ("?? 4S 7C", "position-columns"),
        (" ".join(NAMES[:39]), "table-too-many"),
        ("?game=yukon", "link-no-deal"),
        ("KS" * 200 + "//////", "position-card-twice"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text_is_named_and_changes_nothing(text, code):
    page = opened()
    enter(page, "7s")
    before = page.snapshot
    assert (enter(page, text), page.snapshot) == (code, before)


@pytest.mark.parametrize(
    "text",
    [View.of(DEAL), DEAL, str(DEAL).replace("/", "\n"), "Alaska: 2", "?deal=2", f"?view={START}"],
)
def test_a_whole_table_can_be_pasted(text):
    page = opened()
    assert page.ask("own.read", text=str(text))["table"]["count"] == 52
    enter(page, str(text))
    assert (own(page)["standing"], shown(page)) == ("playing", View.of(DEAL))


@pytest.mark.parametrize("text", [View.of(DEAL), DEAL])
def test_a_deal_can_be_typed_a_column_at_a_time(text):
    page = opened()
    assert enter(page, *str(text).split("/")) is None
    assert (shown(page), own(page)["known"]) == (View.of(DEAL), text is DEAL)


def test_named_face_down_cards_stay_known_in_play_and_in_a_link():
    page = opened(game="yukon")
    enter(page, PYSOL_973)
    page.play("9C-1")
    friend = Page()
    friend.start(link=page.ask("play.link")["link"])
    assert friend.snapshot["columns"] == page.snapshot["columns"]
    assert friend.ask("own.verdict")["verdict"] == page.ask("own.verdict")["verdict"] != "unknown"


def test_a_table_with_a_slip_opens_in_the_setup_which_names_it():
    page = opened(ALASKA_62.replace("?", "x"))
    assert (own(page)["standing"], own(page)["setup"]["count"]) == ("setup", 51)
    assert not any(page.snapshot["foundations"].values())
    assert page.ask("own.enter", text=str(DEAL).replace("8D", "KH"))["mend"]
    assert (own(page)["setup"]["twice"], own(page)["setup"]["missing"]) == (["KH"], ["8D"])
    assert page.ask("own.begin")["error"]["code"] == "table-incomplete"
    assert not page.ask("own.enter", text=str(DEAL))["mend"]
    assert len(page.database.games) == 1


def test_a_card_that_a_pasted_deal_lacks_goes_in_before_the_one_that_is_tapped():
    page = opened(ALASKA_62.replace("?", "x"))
    assert own(page)["place"] == {"column": 6, "depth": 10}
    page.ask("own.set", column=6, depth=8)
    enter(page, "5s")
    page.ask("own.begin")
    assert shown(page) == View.of(deal("alaska", 62))


def test_a_pasted_deal_asks_for_each_short_column_in_turn():
    page, ends = opened(), [NAMES[DEAL.columns[index][-1]] for index in (2, 5)]
    enter(page, START.replace(ends[0], "").replace(ends[1], ""))
    for column, card in zip((2, 5), ends, strict=True):
        assert (own(page)["place"]["column"], own(page)["setup"]["choosing"]) == (column, False)
        page.reload(link=page.snapshot["address"])
        enter(page, card)
    page.ask("own.begin")
    assert shown(page) == View.of(DEAL)


def test_the_player_says_where_a_card_belongs_if_nothing_shows_it():
    page, position = opened(), DEAL.after("9D-1")
    gaps = [(2, 4), (3, len(position.columns[3]) - 1)]
    cards = [NAMES[position.columns[column][depth]] for column, depth in gaps]
    enter(page, str(View.of(position)).replace(cards[0], "").replace(cards[1], ""))
    for (column, depth), card in zip(gaps, cards, strict=True):
        assert own(page)["setup"]["choosing"]
        page.reload(link=page.snapshot["address"])
        assert enter(page, card) == "table-place"
        page.ask("own.set", column=column, depth=depth)
        enter(page, card)
    page.ask("own.begin")
    assert shown(page) == View.of(position)


def test_the_cards_that_a_position_leaves_out_are_shown_at_home_until_start():
    page = opened()
    enter(page, "qsKS/KH/////")
    assert (own(page)["standing"], page.snapshot["foundations"]["S"][-1]) == ("setup", "JS")
    page.ask("own.begin")
    assert own(page)["known"]


def sightings(page):
    return [key.split(":")[1] for key in page.database.stores["dealt"] if key.startswith("seen:")]


@pytest.mark.parametrize("shows", ["play.move", "own.correct"])
def test_a_numbered_deal_is_seen_once_a_face_down_card_shows(shows):
    page = opened(game="yukon")
    enter(page, "Alaska: 2")
    page.reload(link=page.snapshot["address"])
    hidden = [NAMES[column[0]] for column in DEAL.columns[1:]]
    assert own(page)["known"] and sightings(page) == []
    assert [card for card in hidden if card in json.dumps(page.snapshot)] == []
    assert page.snapshot["address"].endswith(START)
    page.ask(shows, move="9D-1")
    assert sightings(page) == ["2"]
    assert page.deal(2)["seen"]


def test_a_numbered_deal_is_seen_in_its_review_too():
    page = opened()
    enter(page, "Alaska: 2")
    page.ask("own.watch")
    page.play("9D-1")
    assert sightings(page) == ["2"]
