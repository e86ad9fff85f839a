"""Two copies of one game, and what a journal carries over a reload when storage has failed."""

import json
from datetime import date

import pytest

from alaska_core import Game
from alaska_core.deal import deal
from alaska_core.game.notes import Challenge
from alaska_core.records.stored_games import StoredGame, merged

from .page import Page, page_on, winning_line
from .test_game import played

either_way = pytest.mark.parametrize("order", [1, -1])


def merge(games, order):
    return merged(*map(StoredGame.of, games[::order])).open()


@either_way
def test_a_copy_that_is_won_prevails_over_later_play(order):
    won = played("russian", 16, "")
    other = Game.loads(won.dumps())
    for move in winning_line("russian", 16):
        won.play(move)
    other.play(next(move for move in other.position.legal_moves if move != won.moves[0]))
    other.notes.moved = won.notes.moved + 1000
    both = merge([won, other], order)
    assert (both.won, both.notes.win, both.tree.win) == (True, won.notes.win, both.tree.cursor)


@either_way
@pytest.mark.parametrize("noted", [0, 1])
def test_what_only_one_copy_noted_is_kept(order, noted):
    games = [earlier := played("alaska", 2, "QH-2"), Game.loads(earlier.dumps())]
    games[1].play("9D-1")
    day = date(2026, 3, 1)
    facts = {"daily": day, "begun": day, "level": "hard", "par": 90, "ms": 5000}
    facts["challenge"] = Challenge(80, 9000, False)
    vars(games[noted].notes).update(facts)
    games[noted].tree.mark = games[noted].tree.root
    both = merge(games, order)
    assert facts.items() <= vars(both.notes).items()
    assert (both.tree.mark, len(both.moves)) == (both.tree.root, 2)


def test_a_copy_that_adds_nothing_changes_nothing_but_may_have_the_longer_time():
    game = played("alaska", 2, "QH-2")
    earlier = StoredGame.of(game)
    game.play("9D-1")
    later = StoredGame.of(game)
    assert merged(later, earlier) is later
    longer = later._replace(ms=9000)
    assert merged(later, longer) == merged(longer, later) == longer


def test_a_removal_and_each_games_table_survive_a_reload_that_storage_missed():
    page = page_on(2)
    page.play_any()
    removed = page.snapshot["id"]
    page.deal(5)
    page.play_any()
    page.database.failure = "full"
    page.ask("records.remove", key=removed)
    page.deal(3, "yukon")
    page.play_any()
    yukon = page.snapshot["id"]
    page.switch("russian")
    page.database.failure = None
    page.reload()
    assert removed not in page.database.games
    page.switch("yukon")
    assert page.snapshot["id"] == yukon


def test_an_export_has_each_game_once_as_it_is_now_though_storage_is_full():
    page = page_on(16, "russian")
    page.play_any()
    page.new()
    page.deal(16, "russian")
    page.ask("play.restart")
    page.database.failure = "full"
    page.win()
    export = json.loads(page.export())
    assert [game["shelf"] for game in export["games"] if game["deal"] == "16"] == ["won"]
    assert [result["won"] for result in export["records"]] == [True]
    assert export["version"] == 2  # which the earlier release reads


def test_a_first_visit_keeps_the_deal_and_the_move_that_came_before_python():
    snapshot = {"id": "", "game": "alaska", "deal": "2", "moves": 0}
    page = Page()
    page.start(journals=[json.dumps({"version": 2, "snapshot": snapshot, "queued": "QH-2"})])
    assert page.session.table.position == deal("alaska", 2).after("QH-2")
    assert page.database.stores["aside"] == {}


def test_a_game_that_was_given_up_is_not_where_its_game_leads_back_to():
    page, other = page_on(2), page_on(3, "yukon")
    page.play_any()
    lost = page.snapshot["id"]
    page.new()
    export = json.loads(page.export())
    export["games"] = [game for game in export["games"] if game["id"] == lost]
    other.take(json.dumps(export))
    other.switch("alaska")
    assert other.snapshot["id"] != lost


def spoil(store, key, **changes):
    store[key] = store[key] | changes
    return store[key]


def test_what_is_damaged_where_a_write_falls_goes_aside_as_it_was():
    page = page_on(16, "russian")
    page.play_any()
    key, stores = page.snapshot["id"], page.database.stores
    stores["records"][key] = {"version": 2, "id": key}
    stores["meta"]["learning-2"] = {"version": 2, "lessons": 7}
    damaged = [spoil(stores["games"], key, save="{}"), stores["records"][key]]
    damaged.append(stores["meta"]["learning-2"])
    page.ask("play.restart")
    page.win()
    page.deal("?lesson=first-game")
    page.play(page.session.stage.exercise.solution)
    assert all(value in map(json.loads, stores["aside"]) for value in damaged)
    assert (page.results, stores["meta"]["learning-2"]["lessons"]) == ({key: True}, ["first-game"])


def test_what_a_later_release_stored_is_left_alone_and_this_tabs_copy_is_exported_too():
    page = page_on(16, "russian")
    page.play_any()
    key, stores = page.snapshot["id"], page.database.stores
    stores["records"][key] = result = {"version": 99, "id": key}
    game = spoil(stores["games"], key, version=99)
    page.ask("play.restart")
    page.win()
    assert (stores["games"][key], stores["records"][key], page.failure) == (game, result, "newer")
    export = json.loads(page.export())
    for part in ("games", "records"):
        assert sorted(each["version"] for each in export[part] if each["id"] == key) == [2, 99]


def test_unfinished_games_are_listed_latest_first_with_both_tabs_play_while_storage_is_full():
    page = page_on(5)
    page.play_any()
    page.deal(2)
    page.play("QH-2")
    other = Page(page.database, page.now)
    other.start()
    other.play("9D-1 4S-5")
    page.database.failure = "full"
    page.ask("play.mark")
    page.switch("yukon")
    listed = page.ask("records.unfinished", most=5)["games"]
    assert [(game["deal"], game["moves"]) for game in listed] == [("2", 3), ("5", 1)]
