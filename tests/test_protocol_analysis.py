import json
import random

import pytest

from alaska_core import Coach, Game, solve
from alaska_core.cards import NAMES
from alaska_core.moves import format_moves
from alaska_core.solver import blockers

from .page import Page, page_on
from .test_game import FIXTURES
from .test_visible import STUCK
from .test_waste import greedy_wins

BLUNDER = "AH-F 5C-3 KH-1 2H-6 4C-3 JS-5"  # Russian 36852
LATE_BLOCK = (
    "?game=yukon&deal=3631#moves=9S-7,5H-3,TH-5,TC-5,2D-2,6C-3,3D-1,TS-6,KH-2,AH-F,2H-F,AC-F,3H-F,"
    "7D-4,9D-4,TD-2,JD-1,9D-1"
)
TAKEN = (
    "?game=yukon&deal=6761#moves=AH-F,3S-6,AD-3,8D-4,2H-6,3H-5,QH-2,7C-4,4H-4,8D-6,7C-5,8H-4,7C-6,"
    "2C-5"
)


@pytest.fixture
def unjudged(monkeypatch):
    """Telling a blunder from bad luck is most of a review's time."""

    def judge(*_):
        yield
        return "too-close"

    monkeypatch.setattr("alaska_core.coach.review.judge", judge)


def opened(moves, number=2, game="alaska"):
    page = page_on(number, game)
    page.play(moves)
    page.ask("analysis.open")
    return page


def linked(link):
    page = Page()
    page.start(link=link)
    return page


def board(page):
    return page.snapshot["analysis"]


def shown_face_down(page):
    return [card for column in page.snapshot["columns"] for card in column.get("under", []) if card]


def test_a_shared_win_opens_at_its_start_stores_nothing_and_its_retry_never_counts():
    page = page_on(2)
    page.win()
    other = linked(page.ask("play.link", moves=True)["link"])
    assert (other.snapshot["moves"], other.snapshot["length"]) == (0, page.snapshot["moves"])
    other.ask("analysis.switch", reveal=True)
    other.play_any()
    other.ask("analysis.seek", index=999, inGame=True)
    assert (board(other)["won"], other.database.games) == (True, {})
    assert other.ask("analysis.play-from-here")["error"]["code"] == "already-won"
    other.ask("play.undo")
    other.ask("analysis.play-from-here")
    other.play(other.snapshot["finish"])
    assert (other.snapshot["state"], other.results) == ("won", {})


def test_a_review_goes_to_the_losing_move_and_shows_a_win_from_there():
    page = opened(STUCK)
    page.ask("analysis.review")
    loss = board(page)["review"]["loss"]
    assert (page.snapshot["moves"], loss["index"], loss["played"]["move"]) == (14, 14, "9S-7")
    ratings = list(Coach(Game(page.session.stage.position)).rate_moves().values())
    assert (loss["legal"], loss["winning"]) == (len(ratings), ratings.count("winnable"))
    page.ask("play.redo")
    assert page.ask("analysis.show-win")["error"]["code"] == "no-win-known"
    page.ask("play.undo")
    page.ask("analysis.show-win")
    assert page.ask("play.redo")["played"] == [loss["better"]["move"]]
    page.ask("analysis.seek", index=page.snapshot["length"])
    assert (board(page)["won"], board(page)["line"]) == (True, "win")
    page.ask("analysis.return")
    assert (page.snapshot["moves"], page.snapshot["length"]) == (14, 15)
    page.ask("deal.back")
    assert (page.snapshot["moves"], page.results) == (15, {})
    assert len(Game.loads(page.entry["save"]).tree.nodes) == 16  # the coach's line is not kept


def test_what_is_named_is_true_of_the_table_that_is_shown(unjudged):
    page = linked(LATE_BLOCK)
    page.ask("analysis.review")
    cause = board(page)["cause"]
    assert (page.snapshot["moves"], cause["move"], board(page)["doomed"]) == (6, "3D-1", None)
    blocked = []
    for index in range(19):
        page.ask("analysis.seek", index=index)
        assert board(page)["cause"] == (cause if index >= 6 else None)
        assert board(page)["blockers"] == [NAMES[c] for c in blockers(page.session.stage.position)]
        blocked += [index] * bool(board(page)["blockers"])
    assert blocked == [17, 18]


def test_show_me_why_shows_each_step_on_its_own_table_and_goes_back(unjudged):
    page = linked(TAKEN)
    assert page.ask("analysis.show-why")["error"]["code"] == "stale"
    page.ask("analysis.review")
    assert (board(page)["cause"]["card"], board(page)["lesson"]) == ("2S", "yukon")
    page.ask("play.redo")
    seen = []
    for step in range(9):
        page.ask("analysis.show-why", step=step)
        why = board(page)["why"]
        assert sorted(shown_face_down(page)) == sorted(why["faceDown"])
        assert (board(page)["line"], board(page)["played"]) == ("why", 14)
        assert page.snapshot["taps"] == {}
        assert page.ask("play.link", moves=True)["link"] == TAKEN
        seen.append((why["at"], page.snapshot["moves"], why["facts"][0]["code"]))
    assert seen[:2] == [(0, 14, "lost"), (1, 14, "could-go")]
    assert seen[-2] == seen[-1] == (why["count"] - 1, 13, "better")
    page.ask("analysis.return")
    assert (page.snapshot["moves"], board(page)["line"], board(page)["why"]) == (14, "game", None)
    page.ask("analysis.show-why", step=99)
    page.play("2S-5")
    assert (board(page)["line"], board(page)["why"], board(page)["cause"]) == (
        "variation",
        None,
        None,
    )


def test_where_no_move_is_to_blame_the_doomed_card_is_named():
    page = linked("?game=alaska&deal=1#moves=4D-1")
    page.ask("analysis.review")
    assert (board(page)["cause"], board(page)["doomed"] is None) == (None, False)


def test_a_variation_that_turns_no_card_is_no_help():
    page = opened("QH-2")
    page.play("AS-F")
    assert (board(page)["line"], page.help) == ("variation", [])


def test_a_variation_is_stored_and_walked_and_changes_no_result():
    page = opened("QH-2 9D-1 4S-5")
    assert page.help == []
    page.ask("analysis.seek", index=1)
    other = "4S-5"  # which turns a card
    page.play(other)
    assert (board(page)["line"], board(page)["branch"], page.help) == ("variation", 1, ["undo"])
    assert page.ask("play.link", moves=True)["link"].endswith(f"QH-2,{other}")
    page.reload()
    assert (page.snapshot["moves"], page.snapshot["length"], page.results) == (3, 3, {})
    page.ask("analysis.open")
    page.ask("analysis.seek", index=1)
    ways = [(way["move"], way["kind"], way["chosen"]) for way in board(page)["ways"]]
    assert ways == [("9D-1", "game", True), (other, "tried", False)]
    page.play(other)
    page.ask("play.undo")
    page.play("9D-1")
    assert (board(page)["line"], page.snapshot["length"]) == ("game", 3)


def test_a_variation_that_loses_is_explained_too():
    *good, losing = STUCK.split()
    page = opened(good)
    page.play(losing)
    assert (board(page)["lost"], board(page)["cause"]) == (16, None)  # nothing is told unasked
    page.ask("analysis.review")
    assert (board(page)["winnable"], board(page)["lost"], board(page)["stuck"]) == (15, 15, True)
    assert board(page)["cause"]["move"] == losing
    page.ask("analysis.show-why")
    page.ask("analysis.return")
    assert (board(page)["line"], page.snapshot["moves"]) == ("variation", 15)


@pytest.mark.parametrize("switch", ["rate", "reveal"])
def test_each_switch_is_help_and_shows_nothing_while_it_is_off(switch):
    page = opened(STUCK.split()[:-1])
    position = page.session.stage.position
    piles = zip(position.columns, position.hidden, strict=True)
    face_down = [NAMES[card] for column, hidden in piles for card in column[:hidden]]
    assert not any(f'"{card}"' in json.dumps(page.snapshot) for card in face_down)
    page.ask("analysis.switch", **{switch: True})
    ratings = {str(move): verdict for move, verdict in Coach(Game(position)).rate_moves().items()}
    assert board(page)["ratings"] == (ratings if switch == "rate" else {})
    assert shown_face_down(page) == (face_down if switch == "reveal" else [])
    assert page.help == ["verdict"]
    page.ask("analysis.switch", **{switch: False})
    assert (board(page)["ratings"], shown_face_down(page)) == ({}, [])


def test_a_game_that_was_restarted_is_reviewed_as_it_was_played():
    page = page_on(2)
    page.play(STUCK)
    page.ask("play.restart")
    page.ask("analysis.open")
    page.ask("analysis.review")
    review = board(page)["review"]
    assert (review["loss"]["index"], review["judgement"] is None) == (14, False)


def test_the_replay_of_a_win_is_the_win_with_its_crossroads():
    page = page_on(36852, "russian")
    page.play(BLUNDER.split()[:4])
    page.play(solve(page.session.stage.position).moves)
    length = page.snapshot["moves"]
    page.ask("play.restart")
    page.play(BLUNDER)
    page.ask("analysis.open")
    assert page.snapshot["length"] == len(BLUNDER.split())  # from the table, it is the table's line
    page.ask("deal.back")
    key = page.new() and next(iter(page.results))
    page.ask("analysis.open", key=key)
    page.ask("analysis.review")
    review = board(page)["review"]
    assert (page.snapshot["length"], review["ending"]) == (length, "won")
    assert set() < set(review["stops"]) <= set(page.session.stage.findings.crossroads)
    page.ask("analysis.seek", index=review["stops"][0])
    losing = board(page)["review"]["losing"][0]["move"]
    assert board(page)["cause"]["move"] == losing
    page.ask("analysis.show-why")
    assert board(page)["why"]["facts"][0]["move"]["move"] == losing
    page.ask("analysis.return")
    page.play(losing)
    assert board(page)["lost"] == page.snapshot["moves"]


def test_only_the_players_own_blunder_is_kept_to_try_again():
    own = opened(BLUNDER, 36852, "russian")
    shared = linked(own.ask("play.link", moves=True)["link"])
    for page in (own, shared):
        page.ask("analysis.review")
        assert board(page)["review"]["judgement"] == "blunder"
        assert board(page)["review"]["loss"]["kept"] == (page is own)
    kept = json.dumps(own.database.stores["meta"]["learning-2"])
    assert "4C-3" in kept
    assert board(own)["cause"]["kind"] in kept
    assert "learning" not in shared.database.stores["meta"]
    better = board(own)["review"]["loss"]["better"]["move"]
    own.ask("learning.mistake")
    own.play(better)
    own.ask("analysis.open")
    own.ask("analysis.review")
    assert not board(own)["review"]["loss"]["kept"]  # It is solved, so it is set no more.


def test_a_variation_says_so_while_its_verdict_is_sought(monkeypatch):
    page = linked("?game=alaska&deal=2#moves=QH-2")
    page.ask("analysis.review")
    page.ask("play.undo")
    monkeypatch.setattr("alaska_core.protocol.session._HEAD_START_SECONDS", 0)
    page.send("play.move", move="7D-1")
    assert page.snapshot["analysis"]["deciding"]
    page.settle()
    assert not page.snapshot["analysis"]["deciding"]


def test_an_ending_that_is_proven_after_the_review_is_no_longer_called_unknown(monkeypatch):
    def give_up(*_):
        yield
        return 0

    monkeypatch.setattr("alaska_core.coach.timeline.Timeline.narrow", give_up)
    page = linked("?game=alaska&deal=2#moves=QH-2")
    page.ask("analysis.review")
    assert page.snapshot["analysis"]["review"]["ending"] == "unknown"
    page.session.prover.add_proof(position := page.session.stage.position, solve(position).moves)
    page.ask("analysis.seek", index=1)
    assert page.snapshot["analysis"]["review"]["ending"] == "winnable"


def test_a_blunder_is_kept_even_if_review_is_closed_as_soon_as_it_is_named():
    page = opened(BLUNDER, 36852, "russian")
    page.send("analysis.review")
    while (page.snapshot["analysis"]["review"] or {}).get("judgement") != "blunder":
        page.step()
    page.ask("deal.back", level="easy")
    assert page.ask("learning.overview")["mistakes"]["due"] == 1


def reloaded(page):
    """As the page does it: with its address, and the place that the last analysis gave."""
    place = page.session.stage.under or page.session.stage
    page.reload(link=page.snapshot.get("address"), place=place.snapshot()["analysis"]["place"])
    return page


def where(page):
    shown = {name: board(page)[name] for name in ("line", "last", "why", "rate", "reveal", "cause")}
    return page.snapshot["columns"], page.snapshot["length"], shown, bool(board(page)["review"])


@pytest.mark.parametrize("own", [True, False])
def test_a_reload_and_a_closed_lesson_lead_back_to_the_same_place(own, unjudged):
    page = opened(TAKEN.partition("moves=")[2].split(","), 6761, "yukon") if own else linked(TAKEN)
    for op, details in [
        ("analysis.seek", {"index": 3}),
        ("analysis.review", {}),
        ("analysis.show-win", {}),
        ("play.redo", {}),
        ("analysis.return", {}),
        ("analysis.switch", {"reveal": True}),
        ("play.move", {"move": "2S-5"}),
        ("play.undo", {}),
        ("analysis.show-why", {"step": 1}),
    ]:
        assert "error" not in page.ask(op, **details)
        before = where(page)
        assert where(reloaded(page)) == before
    page.ask("analysis.lesson")
    assert reloaded(page).snapshot["exercise"]["id"] == "yukon"
    page.ask("deal.back")
    assert where(page) == before
    page.ask("analysis.return")
    assert (board(page)["line"], page.snapshot["moves"]) == ("variation", 13)


@pytest.mark.parametrize(
    "change",
    [{"key": "gone"}, {"branch": 99}, {"moves": "KS-F"}, {"at": "1"}, {"aside": {"kind": "why"}}],
)
def test_a_place_that_the_game_does_not_have_still_opens_the_game(change):
    page = opened("QH-2 9D-1")
    assert "error" not in page.reload(place=board(page)["place"] | change)
    assert (page.snapshot["deal"], page.snapshot["moves"]) == ("2", 2)


def test_a_stored_place_of_version_1_opens():
    stored, page = json.loads((FIXTURES / "place-1.json").read_text()), Page()
    page.start(link=stored["url"], place=stored["place"])
    assert (page.snapshot["moves"], board(page)["line"]) == (2, "variation")


def test_a_variation_keeps_the_finding_behind_it_and_its_deal(unjudged):
    page = linked(TAKEN)
    page.ask("analysis.review")
    cause = board(page)["cause"]
    page.play("2S-5")
    page.ask("play.undo")
    assert (board(page)["cause"], page.ask("play.link", moves=True)["link"]) == (cause, TAKEN)
    page.ask("play.redo")
    page.ask("analysis.play-from-here")
    assert [page.snapshot[key] for key in ("deal", "moves", "practice")] == ["6761", 14, True]


def test_a_move_that_was_taken_back_is_told_from_one_that_was_only_tried():
    page = page_on(2)
    page.play("QH-2")
    page.ask("play.undo")
    page.play("7D-1")
    page.ask("analysis.open")
    for move, kind in [("7D-1", "game"), ("QH-2", "undone"), ("AS-F", "tried")]:
        page.ask("analysis.seek", index=int(kind == "tried"))
        page.play(move)
        assert board(page)["last"]["kind"] == kind


def test_a_win_gives_its_shortcuts_and_plays_the_short_form():
    number, start, moves = greedy_wins("russian")[0]
    page = linked(f"?game=russian&deal={number}#moves={format_moves(moves, ',')}")
    assert (board(page)["endsWon"], page.snapshot["spoils"]) == (True, True)
    page.ask("analysis.review")
    waste = board(page)["review"]["waste"]
    assert (waste["length"] < len(moves), waste["par"] > 52) == (True, True)
    assert page.ask("analysis.show-short")["error"]["code"] == "stale"
    stretch = waste["stretches"][0]
    page.ask("analysis.seek", index=stretch["start"])
    assert any(stretch["start"] < at <= stretch["end"] for at in board(page)["written"]["wasted"])
    short = board(page)["review"]["waste"]["short"]
    page.ask("analysis.show-short")
    assert [page.ask("play.redo")["played"] for _ in short] == [[each["move"]] for each in short]
    reached = start.after_all(moves[: stretch["end"]])
    assert sorted(page.session.stage.position.columns) == sorted(reached.columns)


def test_random_requests_never_leave_the_page_showing_another_place(unjudged):
    page, rng, lines = linked(TAKEN), random.Random(3), set()
    page.ask("analysis.review")
    ops = ["play.undo", "play.redo", "analysis.return", "analysis.show-why", "analysis.show-win"]
    for _ in range(60):
        if rng.random() < 0.1 and page.snapshot["legal"]:
            page.play_any()
        elif rng.random() < 0.2:
            page.ask("analysis.seek", index=rng.choice([13, 14]), inGame=True)
        else:
            page.ask(rng.choice(ops), step=rng.randrange(8))
        assert board(page)["place"] == page.session.stage.snapshot()["analysis"]["place"]
        lines.add(board(page)["line"])
    assert lines == {"game", "variation", "why", "win"}
