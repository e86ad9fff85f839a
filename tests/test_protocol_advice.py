import pytest

from alaska_core.protocol import session

from .page import Page, page_on
from .test_visible import STUCK


@pytest.fixture
def page():
    return page_on(2)


def test_a_move_cancels_the_search_for_a_hint(page, monkeypatch):
    monkeypatch.setattr(session, "_HEAD_START_SECONDS", 0)
    assert page.send("advice.hint", peek=True, ticket=777)["busy"]
    page.play("QH-2")
    assert [e for e in page.heard if e.get("ticket") == 777] == [
        {"cancelled": True, "ticket": 777, "done": True}
    ]


def test_a_watched_verdict_follows_the_game_and_is_help(page):
    page.ask("play.configure", autoHome=False, watchVerdict=True)
    assert page.snapshot["verdict"] == "winnable"
    page.play(STUCK)
    assert page.snapshot["verdict"] == "lost"
    assert page.ask("advice.rewind")["back"] == 1
    assert (page.snapshot["verdict"], page.snapshot["length"]) == ("winnable", 15)
    assert "verdict" in page.help


def test_the_plan_survives_a_reload(page):
    page.play(page.ask("advice.hint", peek=True)["move"])
    plan = page.entry["plan"]
    page.reload()
    assert page.entry["plan"] == plan != ""


def test_a_replay_stores_nothing_and_its_retry_never_counts(page):
    page.win()
    other = Page()
    other.start(link=page.ask("play.link", **{"with": "moves"})["link"])
    assert (other.snapshot["replay"]["won"], other.database.games) == (True, {})
    assert other.ask("analysis.play-from-here")["error"]["code"] == "already-won"
    other.ask("play.undo")
    other.ask("analysis.play-from-here")
    other.play(other.snapshot["finish"])
    assert (other.snapshot["state"], other.results) == ("won", {})


def test_review_names_the_losing_move_and_shows_a_win(page):
    page.play(STUCK)
    page.ask("analysis.open")
    review = page.ask("analysis.review")["review"]
    assert (review["losingIndex"], review["losingMove"]) == (14, "9S-7")
    assert page.ask("analysis.show-win")["error"]["code"] == "no-win-known"
    page.ask("analysis.seek", index=14)
    page.ask("analysis.show-win")
    page.ask("analysis.seek", index=page.snapshot["length"])
    assert page.snapshot["replay"]["won"]
    page.ask("deal.back")
    assert (page.snapshot["moves"], page.results) == (15, {})


def test_a_game_that_was_restarted_is_reviewed_as_it_was_played(page):
    page.play(STUCK)
    page.ask("play.restart")
    page.ask("analysis.open")
    review = page.ask("analysis.review")["review"]
    assert (review["losingIndex"], review["judgement"] is None) == (14, False)


def test_the_replay_of_a_win_is_the_win(page):
    page.win()
    length = page.snapshot["moves"]
    page.ask("play.restart")
    page.play("QH-2 9D-1 4S-5")
    key = page.new() and next(iter(page.results))
    page.ask("analysis.open", key=key)
    assert (page.snapshot["length"], page.snapshot["replay"]["endsWon"]) == (length, True)
