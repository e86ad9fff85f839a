import json

import pytest

from alaska_core import Limit, solve
from alaska_core.cards import NAMES
from alaska_core.catalogue import winnable
from alaska_core.catalogue.dealer import next_deal
from alaska_core.catalogue.grades import GRADES, graded
from alaska_core.deal import deal
from alaska_core.protocol import first_deals, handle, session
from alaska_core.protocol.session import Session
from alaska_core.work import run

from .test_visible import STUCK


class Page:
    """Talks to a session as the worker does."""

    def __init__(self):
        self.session = Session()
        self.snapshot = self.store = None
        self.heard = []

    def send(self, op, **details):
        answer = json.loads(json.dumps(self.session.answer(json.dumps({"op": op, **details}))))
        for part in (answer, *answer["events"]):
            self.heard.append(part)
            self.snapshot = part.get("snapshot", self.snapshot)
            self.store = part.get("store", self.store)
        return answer

    def ask(self, op, **details):
        """The final answer, once all work has ended."""
        ticket = len(self.heard) + 1
        first = answer = self.send(op, ticket=ticket, **details)
        while answer["busy"]:
            answer = self.send("step")
        ends = (e for e in self.heard if e.get("done") and e["ticket"] == ticket)
        return next(ends) if first.get("pending") else first

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            assert "error" not in self.ask("play", move=str(move))


@pytest.fixture
def page():
    page = Page()
    page.ask("deal", game="alaska", text="2")
    return page


def win(page):
    page.play(solve(deal("alaska", 2), Limit(nodes=100_000)).moves)


def test_handle_takes_and_gives_text():
    assert json.loads(handle('{"op":"ping"}')) == {"events": [], "busy": False}


def test_no_snapshot_names_a_face_down_card(page):
    position = deal("alaska", 2)
    hidden = [
        c for column, n in zip(position.columns, position.hidden, strict=True) for c in column[:n]
    ]
    text = json.dumps(page.snapshot)
    assert len(hidden) == 21
    assert not [card for card in hidden if f'"{NAMES[card]}' in text]
    assert page.ask("find", card=NAMES[hidden[0]])["found"].keys() == {"card", "place"}


def test_a_snapshot_lists_the_legal_moves(page):
    listed = [f"{card}-{to}" for card, targets in page.snapshot["legal"].items() for to in targets]
    assert listed == [str(move) for move in deal("alaska", 2).legal_moves]


@pytest.mark.parametrize(
    ("op", "details", "code"),
    [
        ("play", {"move": "8D-2"}, "needs-same-suit"),
        ("play", {"move": "QH-2", "revision": 99}, "stale"),
        ("deal", {"game": "alaska", "text": "abc"}, "deal-not-number"),
        ("deal", {"game": "alaska", "text": "?deal=1#moves=AS-F"}, "link-illegal-move"),
        ("open", {"entry": {"version": 1, "save": "{"}}, "bad-save"),
        ("open", {"entry": {"version": 2}}, "newer-save"),
        ("new", {"game": "alaska", "level": "cruel"}, "bad-request"),
        ("seek", {"index": 0}, "no-replay"),
        ("fly", {}, "bad-request"),
    ],
)
def test_a_refusal_leaves_the_table_alone(page, op, details, code):
    before = page.snapshot
    assert page.ask(op, **details)["error"]["code"] == code
    assert page.snapshot == before
    assert page.ask("play", move="QH-2", revision=before["revision"])["played"] == ["QH-2"]


def test_a_move_cancels_the_search_for_a_hint(page, monkeypatch):
    monkeypatch.setattr(session, "_HEAD_START_SECONDS", 0)
    assert page.send("hint", peek=True, ticket=77)["busy"]
    page.ask("play", move="QH-2")
    assert [e for e in page.heard if e.get("ticket") == 77] == [
        {"cancelled": True, "ticket": 77, "done": True}
    ]


def test_only_dead_ends_are_announced_unasked(page):
    page.ask("deal", game="alaska", text="1")  # lost, but not stuck
    assert (page.snapshot["state"], page.snapshot["verdict"]) == ("playing", None)
    page.ask("deal", game="alaska", text="2")
    page.play(STUCK)
    assert page.snapshot["state"] == "stuck"
    assert json.loads(page.store["entry"]["save"])["help"] == []


def test_a_watched_verdict_follows_the_game_and_is_help(page):
    page.ask("configure", autoHome=False, watchVerdict=True)
    assert page.snapshot["verdict"] == "winnable"
    page.play(STUCK)
    assert page.snapshot["verdict"] == "lost"
    assert page.ask("rewind")["back"] == 1
    assert (page.snapshot["verdict"], page.snapshot["length"]) == ("winnable", 15)
    assert "verdict" in json.loads(page.store["entry"]["save"])["help"]


def test_one_undo_takes_back_what_went_home_by_itself(page):
    page.ask("configure", autoHome=True, watchVerdict=False)
    page.ask("deal", game="russian", text="74")
    before = page.snapshot["columns"]
    assert page.ask("play", move="6H-4")["played"] == ["6H-4", "AH-F"]
    page.ask("undo")
    assert page.snapshot["columns"] == before
    assert page.ask("redo")["played"] == ["6H-4", "AH-F"]


def test_auto_finish_is_offered_only_with_all_cards_up_and_is_no_help(page):
    for move in solve(deal("alaska", 2), Limit(nodes=100_000)).moves:
        if not any(column["hidden"] for column in page.snapshot["columns"]):
            break
        assert page.snapshot["finish"] is None
        page.play([move])
    while move := page.snapshot["finish"]:
        page.play(move)
    assert page.snapshot["state"] == "won"
    assert (page.store["record"]["won"], page.store["record"]["helped"]) == (True, False)


def test_a_left_game_is_lost_until_it_is_won(page):
    assert page.ask("deal", game="alaska", text="2")["left"]["record"] is None  # untouched
    page.play("QH-2")
    left = page.ask("new", game="yukon", level="easy")["left"]
    assert left["record"]["won"] is False
    page.ask("open", entry=left["entry"])
    page.ask("restart")
    win(page)
    record = page.store["record"]
    assert (record["id"], record["won"], record["helped"]) == (left["record"]["id"], True, True)


def test_a_win_stays_the_same_after_undo(page):
    win(page)
    record = page.store["record"]
    last = page.ask("undo")["played"]
    page.play(last)
    assert page.store["record"] == record


def test_the_plan_survives_a_reload(page):
    move = page.ask("hint", peek=True)["move"]
    page.play(move)
    other = Page()
    other.ask("open", entry=page.store["entry"])
    assert other.store["entry"]["plan"] == page.store["entry"]["plan"] != ""


def test_a_replay_stores_nothing_and_its_retry_never_counts(page):
    win(page)
    link = page.ask("link", moves=True)["link"]
    other = Page()
    other.ask("deal", game="yukon", text=link)
    assert (other.snapshot["replay"]["won"], other.store) == (True, None)
    assert other.ask("play-from-here")["error"]["code"] == "already-won"
    other.ask("seek", index=other.snapshot["length"] - 1)
    other.ask("play-from-here")
    other.play(other.snapshot["finish"])
    assert (other.snapshot["state"], other.store["record"]) == ("won", None)


def test_review_names_the_losing_move_and_shows_a_win(page):
    page.play(STUCK)
    page.ask("watch")
    review = page.ask("review")["review"]
    assert (review["losingIndex"], review["losingMove"]) == (14, "9S-7")
    assert page.ask("show-win")["error"]["code"] == "no-win-known"
    page.ask("seek", index=14)
    page.ask("show-win")
    page.ask("seek", index=page.snapshot["length"])
    assert page.snapshot["replay"]["won"]
    page.ask("stop-watching")
    assert (page.snapshot["moves"], page.store["record"]) == (15, None)


def test_the_mark_is_dropped_with_its_line(page):
    page.play("QH-2 9D-1")
    page.ask("mark")
    page.play("4S-5")
    assert page.ask("return")["snapshot"]["moves"] == 2
    page.ask("undo")
    page.play("4S-5")
    assert page.ask("return")["error"]["code"] == "no-mark"


@pytest.mark.parametrize("level", GRADES)
def test_new_deal_gives_the_last_one_of_its_grade_not_yet_had(level):
    *had, last = graded("russian", level)
    assert run(next_deal("russian", level, set(map(str, had)))) == last


def test_new_deal_proves_one_when_the_catalogue_is_used_up():
    had = set(map(str, winnable("alaska")))
    number = run(next_deal("alaska", "easy", had))
    assert str(number) not in had
    assert solve(deal("alaska", number), Limit(nodes=200_000)).moves


def test_first_deals_are_easy_and_repeat():
    assert first_deals() == first_deals()
    assert {int(each["deal"]) for each in json.loads(first_deals())} <= {*graded("alaska", "easy")}
