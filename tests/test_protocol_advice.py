import pytest

from alaska_core.protocol import session

from .page import page_on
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
    answer = page.ask("advice.rewind")
    assert (answer["back"], answer["losing"]) == (1, STUCK.split()[-1])
    assert (page.snapshot["verdict"], page.snapshot["length"]) == ("winnable", 15)
    assert "verdict" in page.help


def test_the_plan_survives_a_reload(page):
    page.play(page.ask("advice.hint", peek=True)["move"])
    plan = page.entry["plan"]
    page.reload()
    assert page.entry["plan"] == plan != ""


def test_a_hint_carries_its_plan_without_the_card_that_it_turns(page):
    turned = 0
    while turned < 3:
        hint = page.ask("advice.hint", peek=True)
        position = page.session.table.position
        assert hint["plan"][0]["move"] == hint["move"]
        for step in hint["plan"]:
            columns = step["snapshot"]["columns"]
            assert tuple(column["hidden"] for column in columns) == position.hidden
            assert all(card in str(position) for column in columns for card in column["cards"])
        turned += hint["reason"]["code"] == "prepares-turn"
        page.play(hint["move"])
