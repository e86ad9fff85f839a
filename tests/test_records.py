"""What counts, game by game. test_records_stateful.py tries the same in any order."""

import json

import pytest

from alaska_core import deals
from alaska_core.records.merging import MOST_UNTOUCHED

from .page import DAY, Page, page_on, winning_line


@pytest.fixture
def page():
    page = page_on(2)
    page.play("QH-2 9D-1")
    return page


def unfinished(page):
    return page.ask("records.unfinished", most=100)["games"]


def test_each_game_keeps_its_place_at_the_table(page):
    alaska = page.snapshot["id"]
    assert page.switch("russian")["how"] == "dealt"
    page.play_any()
    russian = page.snapshot["id"]
    assert (page.switch("alaska")["how"], page.snapshot["id"]) == ("resumed", alaska)
    page.reload(link="?game=russian")
    assert (page.snapshot["id"], page.results) == (russian, {})


def test_another_tabs_game_does_not_take_this_tabs_place(page):
    mine, other = page.snapshot["id"], Page(page.database, page.now + DAY)
    other.start(link="?deal=4")
    page.switch("yukon")
    page.switch("alaska")
    assert page.snapshot["id"] == mine


def test_a_won_game_gives_way_to_a_new_one():
    page = page_on(2)
    page.win()
    page.switch("yukon")
    assert (page.switch("alaska")["how"], page.snapshot["moves"]) == ("dealt", 0)


def test_a_won_game_that_is_played_again_keeps_its_place():
    page = page_on(2)
    page.win()
    page.ask("play.restart")
    page.play("QH-2")
    game = page.snapshot["id"]
    assert page.ask("deal.follow-choices", level="hard")["how"] == "stayed"
    assert page.switch("yukon")["left"] == game
    page.switch("alaska")
    assert (page.snapshot["id"], page.snapshot["moves"], page.results) == (game, 1, {game: True})


def test_auto_finish_does_not_solve_a_game_that_was_dealt_face_up():
    page = page_on("16&cards=up", "russian")
    page.ask("advice.hint", peek=True)  # so that a win is known
    assert page.snapshot["finish"] is None
    line = winning_line("russian", "16")
    last_built = max(index for index, move in enumerate(line) if not move.endswith("F"))
    page.play(line[: last_built + 1])
    while move := page.snapshot["finish"]:
        assert move.endswith("F")
        page.play(move)
    assert page.snapshot["state"] == "won"


def test_a_deal_resumes_however_it_is_reached(page):
    game = page.snapshot["id"]
    assert (page.deal("2")["how"], page.snapshot["id"]) == ("resumed", game)
    assert page.deal("3")["left"] == game
    assert page.reload(link="?seed=ms2")["how"] == "resumed"
    assert (page.snapshot["id"], page.snapshot["moves"], page.results) == (game, 2, {})


def test_new_deal_is_a_loss_until_the_game_is_taken_up(page):
    game = page.snapshot["id"]
    page.ask("play.undo")
    page.now += DAY
    answer = page.new()
    record = page.database.records[game]
    assert (answer["lost"], answer["left"]) == (True, game)
    assert (record["won"], record["moves"], record["at"]) == (False, 1, page.now)
    assert [each["lost"] for each in unfinished(page)] == [True]
    page.now -= 9 * DAY  # whatever the clock says
    page.ask("deal.resume", key=game)
    assert (page.results, page.statistics()["played"]) == ({}, 0)


def test_previous_is_the_last_game_that_was_begun(page):
    begun = page.new()["left"]
    answer = page.new()
    assert (answer["left"], answer["lost"]) == (begun, False)
    assert [each["id"] for each in unfinished(page)] == [begun]
    assert page.ask("deal.resume", key=begun)["left"] is None


def test_a_new_deal_of_another_game_gives_up_nothing(page):
    assert (page.new(game="yukon")["lost"], page.snapshot["game"]) == (False, "yukon")
    assert page.ask("deal.tables")["tables"]["alaska"]["moves"] == 2


def test_a_won_game_that_was_restarted_is_reached_by_its_link_and_listed():
    page = page_on(2)
    page.win()
    page.ask("play.restart")
    page.play(winning_line("alaska", "2")[:8])
    page.new()
    assert [each["moves"] for each in unfinished(page)] == [8]
    page.reload(link="?game=alaska&deal=2")
    assert page.snapshot["moves"] == 8


def test_deal_again_deals_again_and_the_loss_stays(page):
    lost = page.new()["left"]
    assert page.ask("deal.again", game="alaska", deal="2")["how"] == "dealt"
    again = page.snapshot["id"]
    page.deal(2)
    assert (page.snapshot["id"], page.results) == (again, {lost: False})


def test_a_deal_has_its_level_however_it_is_reached(page):
    number = str(deals("yukon", "hard")[0])
    for reach in (
        lambda: page.deal(number, "yukon"),
        lambda: page.ask("deal.again", game="yukon", deal=number),
        lambda: page.reload(link=f"?game=yukon&deal={number}&cards=up"),
    ):
        reach()
        assert page.snapshot["level"] == "hard"


def test_a_deal_keeps_the_level_that_an_earlier_list_gave_it():
    page = page_on(123456789)
    page.session.table.game.notes.level = "hard"
    page.play_any()
    page.ask("deal.again", game="alaska", deal="123456789")
    assert page.snapshot["level"] == "hard"


def test_a_typed_number_takes_the_choices_and_a_link_does_not(page):
    page.deal("5", faceUp=True, anyCard=True)
    assert (page.snapshot["faceUp"], page.snapshot["anyCard"]) == (True, True)
    page.deal("?deal=5", faceUp=True, anyCard=True)
    assert (page.snapshot["faceUp"], page.snapshot["anyCard"]) == (False, False)


def test_an_untouched_deal_of_another_game_follows_the_level_unless_it_was_typed(page):
    page.switch("yukon")
    easy = page.snapshot["id"]
    page.deal(16, "russian")
    assert (page.switch("yukon")["how"], page.snapshot["id"]) == ("dealt", easy)
    page.switch("russian", "hard")
    assert page.snapshot["deal"] == "16"
    page.switch("yukon", "hard")
    assert page.snapshot["level"] == "hard"


@pytest.mark.parametrize("op", ["undo", "restart"])
def test_taking_moves_back_is_help_only_if_a_card_was_turned(op):
    page = page_on(2)
    for move in ("7D-1", "AS-F", "4S-5"):
        hidden = [column["hidden"] for column in page.snapshot["columns"]]
        page.play(move)
        turned = hidden != [column["hidden"] for column in page.snapshot["columns"]]
        page.ask(f"play.{op}")
        assert page.help == ([op] if turned else [])
        if turned:
            break
        while page.ask("play.redo")["played"]:
            pass
    assert page.help == [op]


@pytest.mark.parametrize("met", ["played", "removed", "face up", "replay", "another game"])
def test_a_deal_whose_cards_were_met_is_never_won_without_help(met):
    page, line = page_on(4), winning_line("alaska", "2")[:12]
    if met == "replay":
        page.deal(f"?deal=2#moves={','.join(line)}")
    elif met == "face up":
        page.deal("2", faceUp=True)
    else:
        page.deal("2", anyCard=met == "another game")
        page.play(line)
        game = page.new()["left"]
        if met == "removed":
            page.ask("records.remove", key=game)
    assert page.ask("deal.again", game="alaska", deal="2")["seen"]
    page.win()
    assert page.snapshot["win"]["helped"]
    assert page.snapshot["win"]["moves"] <= page.snapshot["par"]


def test_a_deal_in_which_no_card_was_turned_can_still_be_won_without_help():
    page = page_on(2)
    page.play("7D-1")
    assert not page.ask("deal.again", game="alaska", deal="2")["seen"]


def test_a_game_under_the_house_rule_counts_apart_and_is_newer_to_an_earlier_release(page):
    page.new(anyCard=True)
    page.play_any()
    assert "rules=any-card" in page.ask("play.link")["link"]
    game = page.new()["left"]
    assert (page.statistics()["played"], page.statistics(anyCard=True)["played"]) == (1, 1)
    stored = page.database.games[game], page.database.records[game], json.loads(page.export())
    assert [each["version"] for each in (*stored, json.loads(stored[0]["save"]))] == [3] * 4
    assert page.entry["version"] == 2
    page.ask("deal.daily", game="alaska", anyCard=True)
    assert not page.snapshot["anyCard"]


def test_practice_books_nothing_and_is_marked(page):
    page.ask("analysis.open")
    page.ask("analysis.play-from-here")
    page.play("4S-5")
    assert page.new()["lost"] is False
    assert (page.results, sorted(each["practice"] for each in unfinished(page))) == (
        {},
        [False, True],
    )
    page.deal(2)
    assert (page.snapshot["practice"], page.snapshot["moves"]) == (False, 2)


def test_new_deal_from_a_friends_replay_gives_up_nothing(page):
    page.deal("?game=alaska&deal=4#moves=TC-4")
    assert (page.new()["lost"], page.results) == (False, {})


def test_a_level_deals_at_once_only_over_a_deal_that_was_drawn_and_not_begun(page):
    for choose in (
        lambda: None,
        lambda: page.deal(16),
        lambda: page.ask("deal.daily", game="yukon"),
    ):
        choose()
        before = page.snapshot["id"]
        assert (page.ask("deal.follow-choices", level="hard")["how"], page.snapshot["id"]) == (
            "stayed",
            before,
        )
    page.new()
    page.ask("deal.follow-choices", level="hard")
    assert (page.snapshot["level"], page.results) == ("hard", {})


def test_removing_gives_up_and_can_be_undone(page):
    game = page.snapshot["id"]
    page.deal(3)
    assert page.ask("records.remove", key=game)["lost"]
    assert (unfinished(page), page.results) == ([], {game: False})
    page.ask("records.restore")
    assert ([each["moves"] for each in unfinished(page)], page.results) == ([2], {})


def test_undoing_a_removal_leaves_an_earlier_loss(page):
    game = page.new()["left"]
    assert not page.ask("records.remove", key=game)["lost"]
    page.ask("records.restore")
    assert (len(unfinished(page)), page.results) == (1, {game: False})


def test_only_untouched_deals_are_dropped(page):
    page.switch("yukon")
    yukon = page.snapshot["id"]
    page.switch("alaska")
    for _ in range(MOST_UNTOUCHED + 3):
        page.new()
    shelves = [(each["game"], each["shelf"]) for each in page.database.games.values()]
    assert shelves.count(("alaska", "untouched")) == MOST_UNTOUCHED
    assert (shelves.count(("alaska", "open")), yukon in page.database.games) == (1, True)


def test_a_win_never_changes():
    page = page_on(2)
    page.win()
    records = dict(page.database.records)
    page.play(page.ask("play.undo")["played"])
    assert page.ask("results.win")["first"] is False
    page.ask("play.restart")
    page.play("QH-2")
    page.new()
    assert page.database.records == records


def test_a_best_needs_an_earlier_win_and_is_told_once():
    page = page_on(2)
    page.win()
    assert page.ask("results.win")["best"] is None
    page.deal(2)
    page.win()
    assert page.ask("results.win")["best"]["wins"] == 1
    page.reload()
    assert page.ask("results.win")["best"] is None


def test_face_up_games_count_apart(page):
    page.new(faceUp=True)
    assert not any(column["hidden"] for column in page.snapshot["columns"])
    page.play_any()
    page.new()
    assert (page.statistics()["played"], page.statistics(faceUp=True)["played"]) == (1, 1)
    page.deal("?deal=2&cards=up")
    assert (page.snapshot["faceUp"], page.snapshot["moves"]) == (True, 0)


def test_a_shared_result_spoils_nothing_and_is_played_for_real():
    page = page_on(2)
    page.win()
    link = page.ask("friends.share")["link"]
    friend = Page()
    friend.start(link=link)
    assert "moves=" not in link
    assert friend.snapshot["challenge"] == page.snapshot["win"]
    friend.win()
    assert list(friend.results.values()) == [True]


def test_two_tabs_keep_both_lines_and_one_game(page):
    other = Page(page.database)
    other.start()
    page.play("4S-5")
    other.now = page.now
    other.play("7C-6")
    page.ask("records.sync")
    assert page.snapshot["columns"] == other.snapshot["columns"]
    [entry] = page.database.games.values()
    assert "4S-5" in entry["save"]
    assert page.results == {}


def test_playing_on_in_another_tab_lifts_a_loss(page):
    other = Page(page.database)
    other.start()
    page.new()
    other.ask("records.sync")
    assert list(page.results.values()) == [False]
    other.now = page.now
    other.play("4S-5")
    assert page.results == {}


@pytest.mark.parametrize("failure", ["full", "lost"])
def test_what_could_not_be_written_is_kept_until_it_can_be(page, failure):
    game = page.snapshot["id"]
    page.database.failure = failure
    page.ask("play.restart")
    page.win()
    page.new()
    assert (page.failure, page.results, page.statistics()["won"]["wins"]) == (failure, {}, 1)
    elsewhere = Page()
    elsewhere.take(page.export())
    assert elsewhere.results == {game: True}
    assert elsewhere.database.games[game]["shelf"] == "won"
    page.database.failure = None
    page.reload()
    assert (page.results, page.unsaved["records"]) == ({game: True}, [])


def test_with_no_storage_at_all_the_visit_still_holds_together():
    page = Page()
    page.database.failure = "blocked"
    page.start(link="?deal=2")
    page.play("QH-2")
    page.switch("yukon")
    assert (page.switch("alaska")["how"], page.snapshot["moves"]) == ("resumed", 1)
    assert page.ask("records.export", settings={})["whole"] is False
    assert page.take(page.export())["error"]["code"] == "not-stored"


def test_a_link_that_names_only_the_house_rule_deals_by_it_and_gives_nothing_up():
    page = page_on(2, "yukon")
    page.play_any()
    standard = page.snapshot["id"]
    assert page.deal("?game=yukon&rules=any-card")["left"] == standard
    page.play_any()
    page.reload(link="?game=yukon&rules=any-card")
    assert (page.snapshot["anyCard"], page.snapshot["moves"], page.results) == (True, 1, {})
