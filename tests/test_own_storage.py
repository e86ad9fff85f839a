"""An own table is stored as a game is: journalled, merged, exported and listed."""

import json
import random

import pytest

from alaska_core import View
from alaska_core.cards import NAMES
from alaska_core.records.backup import saves_in
from alaska_core.records.stored_games import StoredGame

from .page import Database, Page, page_on
from .test_game import FIXTURES
from .test_protocol_own import DEAL, FACE_UP, START, enter, follow, opened, own


def listed(page):
    return [game for game in page.ask("records.unfinished", most=99)["games"] if game["own"]]


def state(page):
    return page.snapshot["moves"], page.snapshot["address"]


def begun(answer="2C", database=None):
    page = opened(START, database=database)
    page.play("9D-1")
    enter(page, answer)
    return page


def stored_addresses(page):
    saves = (json.loads(entry["save"]) for entry in page.database.games.values())
    return sorted(save["address"] for save in saves if "address" in save)


def test_a_link_the_address_and_the_menu_all_lead_back_to_the_table():
    page = begun()
    left = state(page)
    for link in (f"?view={START}", left[1], "?game=alaska&view="):
        page.reload(link=link)
        assert state(page) == left
    page.ask("deal.back", level="easy")
    page.reload()
    assert page.snapshot["stage"] == "game"
    page.ask("own.open", game="yukon")
    assert (state(page), listed(page), page.results) == (left, [], {})
    page.reload(link="?game=yukon&view=")
    assert (page.snapshot["game"], own(page)["standing"]) == ("yukon", "setup")
    assert [game["moves"] for game in listed(page)] == [1]


def test_an_own_table_never_becomes_the_game_on_the_table():
    page = page_on(5)
    page.play_any()
    for number in (11, 12, 13):
        page.deal("?view=")
        enter(page, f"Alaska {number}")
    fresh = Page(page.database)
    fresh.start()
    assert (fresh.snapshot["deal"], fresh.snapshot["moves"], len(listed(fresh))) == ("5", 1, 3)
    assert not page.database.stores["aside"]


@pytest.mark.parametrize("forget", [False, True])
def test_the_next_table_survives_a_reload_and_the_last_stays_unless_it_is_cleared(forget):
    page = begun()
    left = page.ask("own.new", forget=forget)["left"]
    page.reload(link=page.snapshot["address"])
    enter(page, "7s")
    page.reload(link=page.snapshot["address"])
    assert page.snapshot["columns"][0]["cards"] == ["7S"]
    assert [game["id"] for game in listed(page)] == ([] if forget else [left])


def test_a_table_is_removed_from_the_list_put_back_and_taken_up():
    page = begun()
    left = state(page)
    page.ask("deal.back", level="easy")
    (game,) = listed(page)
    assert page.ask("records.remove", key=game["id"])["lost"] is False
    assert listed(page) == [] and "error" in page.ask("own.open", key=game["id"])
    page.ask("records.restore")
    page.ask("own.open", key=game["id"])
    assert state(page) == left


def test_a_second_tab_catches_up_with_moves_answers_and_corrections():
    second = opened(START)
    first = begun(database=second.database)
    second.ask("records.sync")
    assert state(second) == state(first)
    second.ask("own.correct")
    enter(second, "2C", "3C")
    second.ask("own.begin")
    first.ask("records.sync")
    assert first.snapshot["columns"][5]["cards"] == ["3C"]
    assert len(stored_addresses(first)) == 1


def test_a_tab_that_lags_behind_erases_no_move_and_no_answer():
    second = opened(START)
    first = begun(database=second.database)
    follow(second, ["QH-2"])
    for page in (first, second):
        page.ask("records.sync")
    assert stored_addresses(first) == sorted(state(page)[1] for page in (first, second))
    assert first.snapshot["columns"][5]["cards"] == ["2C"]
    assert second.snapshot["columns"][5]["under"][-1] == "2C"


def test_a_tab_that_repeats_a_move_joins_the_one_that_is_ahead():
    second = opened(START)
    first = begun(database=second.database)
    follow(first, ["QH-2"], DEAL.after("9D-1"))
    second.play("9D-1")
    assert (state(second), len(stored_addresses(second))) == (state(first), 1)


def test_copies_that_name_a_card_differently_are_both_kept_and_only_once():
    here, there = begun("2C"), begun("3C")
    both = sorted(state(page)[1] for page in (here, there))
    assert here.take(there.export())["games"] >= 1
    there.take(here.export())
    for page, other in ((here, there), (there, here)):
        assert page.take(other.export())["games"] == 0
        assert stored_addresses(page) == both
    assert [page.snapshot["columns"][5]["cards"] for page in (here, there)] == [["2C"], ["3C"]]


def test_an_older_export_takes_back_no_correction():
    page = begun()
    file = page.export()
    page.ask("own.correct")
    enter(page, "2C", "3C")
    page.ask("own.begin")
    assert page.take(file)["games"] == 0
    assert (stored_addresses(page), saves_in(file)) == ([state(page)[1]], [])


def test_with_full_storage_it_lasts_the_visit_is_exported_and_comes_back_from_the_journal():
    database = Database()
    database.failure = "full"
    page, other = begun(database=database), page_on(5)
    left = state(page)
    page.ask("deal.back", level="easy")
    page.ask("own.open", game="alaska")
    assert state(page) == left
    assert other.take(page.export())["games"] == 1
    database.failure = None
    page.reload()
    assert stored_addresses(page) == stored_addresses(other) == [left[1]]


def test_an_export_with_a_table_of_this_release_opens_whole():
    page = page_on(5)
    assert page.take((FIXTURES / "own-table-2.json").read_text())["unreadable"] == 0
    page.ask("own.open", game="yukon")
    assert page.snapshot["columns"][5]["under"][-1] == "2C"
    assert (page.snapshot["moves"], page.snapshot["length"]) == (0, 1)


def first_version(name="own-table-1", **changes):
    return json.dumps(json.loads((FIXTURES / f"{name}.json").read_text()) | changes)


def test_the_tables_of_version_1_open_whole():
    page, texts = Page(), [first_version(), first_version("own-setup-1")]
    for _ in range(2):  # The page hands them in again if it could not delete them.
        page = Page(page.database)
        page.start(journals=texts)
    assert (len(listed(page)), page.database.stores["aside"]) == (2, {})
    page.ask("own.open", game="alaska")
    assert (page.snapshot["game"], page.snapshot["anyCard"]) == ("russian", True)
    assert page.snapshot["columns"][1] == {"hidden": 2, "cards": ["KH"], "under": [None, "QS"]}
    assert (page.snapshot["foundations"]["C"][-1], own(page)["place"]["column"]) == ("3C", 7)
    for view in (
        START,
        View.of(DEAL.after("9D-1")).layout.for_link().replace(NAMES[DEAL.columns[5][4]], "2C"),
    ):
        page.reload(link=f"?view={view}")
        assert (page.snapshot["moves"], page.snapshot["columns"][5]["cards"]) == (1, ["2C"])
    page.ask("play.undo")
    assert page.snapshot["columns"][5]["under"] == [None] * 4 + ["2C"]
    assert [card for column in page.snapshot["columns"] for card in column["cards"]] == FACE_UP


@pytest.mark.parametrize("damage", [{"moves": "KS-1"}, {"start": {}}, {"setup": 7}])
def test_a_damaged_table_of_version_1_is_set_aside_whole(damage):
    page, text = Page(), first_version(**damage)
    page.start(journals=[text])
    assert (listed(page), list(page.database.stores["aside"])) == ([], [text])


def test_a_damaged_table_is_set_aside_and_the_one_before_it_opens():
    page = begun()
    left = state(page)
    enter(page, "Yukon 973")
    entry = max(page.database.games.values(), key=lambda each: each["updated"])
    entry["save"] = entry["save"].replace('"moves":""', '"moves":"KS-F"')
    page = Page(page.database)
    page.start()
    page.ask("own.open", game="alaska")
    assert (state(page), len(page.database.stores["aside"])) == (left, 1)


def at_random(page, rng):
    """One thing that a player could do at an own table, sensible or not."""
    moves = [f"{card}-{to}" for card, targets in page.snapshot["legal"].items() for to in targets]
    card = rng.choice(rng.choice([own(page)["left"] or NAMES, NAMES]))
    return rng.choice(
        [
            *[("play.move", {"move": move}) for move in rng.choices(moves or ["AS-F"], k=4)],
            *[("own.enter", {"text": card})] * 4,
            ("own.set", {"column": rng.randrange(8), "depth": rng.randrange(9), "insert": True}),
            ("own.set", {"column": rng.randrange(8), "depth": rng.randrange(9)}),
            ("own.set", rng.choice([{"hidden": rng.randrange(7)}, {"game": "yukon"}, {}, {}])),
            ("own.enter", {"text": rng.choice([START, card, card, card])}),
            *[(op, {}) for op in ("play.undo", "play.redo", "own.begin", "own.begin")],
            (rng.choice(["own.correct", "own.remove", "records.sync"]), {}),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_whatever_two_tabs_do_what_each_shows_is_stored(seed):
    rng, database = random.Random(seed), Database()
    pages = [opened(START, database=database) for _ in range(2)]
    for _ in range(150):
        page = rng.choice(pages)
        op, details = at_random(page, rng)
        page.ask(op, **details)
        page.ask("records.sync")
        shown = page.session.overlay.own
        assert StoredGame.read(database.games[shown.id]).open_own().dumps() == shown.dumps()
    assert not database.stores["aside"]
