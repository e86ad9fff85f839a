import json
import re
from importlib import import_module
from pathlib import Path

import pytest

from alaska_core.cards import NAMES
from alaska_core.deal import deal
from alaska_core.game import saves
from alaska_core.protocol import handle, session
from alaska_core.stages.game import GameStage

from .page import page_on, winning_line
from .test_visible import STUCK

OPS = sorted(
    f"{subject}.{name[3:].replace('_', '-')}"
    for subject in session.SUBJECTS
    for name, value in vars(import_module(f"alaska_core.protocol.{subject}")).items()
    if name.startswith("on_") and value.__module__.endswith(subject)
)


@pytest.fixture
def page():
    return page_on(2)


def count_calls(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(name) or real(*given))
    return calls


def test_handle_takes_and_gives_text():
    assert json.loads(handle('{"op":"ping"}')) == {"events": [], "busy": False}


def test_a_start_replays_the_save_only_to_check_and_to_open_it(page, monkeypatch):
    page.play("QH-2 9D-1")
    reads = count_calls(monkeypatch, saves, "read")
    page.session = session.Session()
    page.start(journals=[page.journal])
    assert (len(reads), page.snapshot["moves"]) == (2, 2)


def test_a_move_builds_one_snapshot_and_replays_nothing(page, monkeypatch):
    snapshots = count_calls(monkeypatch, GameStage, "snapshot")
    reads = count_calls(monkeypatch, saves, "read")
    page.play("QH-2")
    assert (len(snapshots), reads) == (1, [])


def test_no_snapshot_names_a_face_down_card(page):
    position = deal("alaska", 2)
    hidden = [
        c for column, n in zip(position.columns, position.hidden, strict=True) for c in column[:n]
    ]
    text = json.dumps(page.snapshot)
    assert len(hidden) == 21
    assert not [card for card in hidden if f'"{NAMES[card]}' in text]
    assert page.ask("play.find", card=NAMES[hidden[0]])["found"].keys() == {"card", "place"}


def test_a_snapshot_lists_the_legal_moves(page):
    listed = [f"{card}-{to}" for card, targets in page.snapshot["legal"].items() for to in targets]
    assert listed == [str(move) for move in deal("alaska", 2).legal_moves]


@pytest.mark.parametrize(
    ("op", "details", "code"),
    [
        ("play.move", {"move": "8D-2"}, "needs-same-suit"),
        ("play.move", {"move": "QH-2", "revision": 99}, "stale"),
        ("play.return", {}, "no-mark"),
        ("deal.text", {"game": "alaska", "text": "abc"}, "deal-not-number"),
        ("deal.text", {"game": "alaska", "text": "?deal=1#moves=AS-F"}, "link-illegal-move"),
        ("deal.text", {"game": "alaska", "text": "?daily=2027-06-01"}, "daily-not-yet"),
        ("deal.resume", {"key": "none"}, "game-gone"),
        ("deal.new", {"level": "cruel"}, "bad-request"),
        ("deal.fly", {}, "bad-request"),
        ("fly", {}, "bad-request"),
    ],
)
def test_a_refusal_leaves_the_table_alone(page, op, details, code):
    before = page.snapshot
    assert page.ask(op, **details)["error"]["code"] == code
    assert page.snapshot == before
    assert page.ask("play.move", move="QH-2", revision=before["revision"])["played"] == ["QH-2"]


def test_only_dead_ends_are_announced_unasked(page):
    page.deal(1)  # lost, but not stuck
    assert (page.snapshot["state"], page.snapshot["verdict"]) == ("playing", None)
    page.deal(2)
    page.play(STUCK)
    assert (page.snapshot["state"], page.help) == ("stuck", [])


def test_one_undo_takes_back_what_went_home_by_itself(page):
    page.ask("play.configure", autoHome=True, watchVerdict=False)
    page.deal(74, "russian")
    before = page.snapshot["columns"]
    assert page.ask("play.move", move="6H-4")["played"] == ["6H-4", "AH-F"]
    page.ask("play.undo")
    assert page.snapshot["columns"] == before
    assert page.ask("play.redo")["played"] == ["6H-4", "AH-F"]


def test_auto_finish_is_offered_only_with_all_cards_up_and_is_no_help(page):
    for move in winning_line("alaska", "2"):
        if not any(column["hidden"] for column in page.snapshot["columns"]):
            break
        assert page.snapshot["finish"] is None
        page.play(move)
    while move := page.snapshot["finish"]:
        page.play(move)
    [record] = page.database.records.values()
    assert (page.snapshot["state"], record["won"], record["helped"]) == ("won", True, False)


def test_the_mark_outlasts_its_line(page):
    page.play("QH-2 9D-1")
    marked = page.snapshot["columns"]
    page.ask("play.mark")
    page.ask("play.undo")
    page.play("4S-5")
    page.reload()
    page.ask("play.return")
    assert page.snapshot["columns"] == marked


def test_each_request_has_a_type_and_each_type_a_request():
    types = (Path(__file__).parents[1] / "web/engine/protocol").glob("*.d.ts")
    typed = [
        op for path in types for op in re.findall(r'^  "(\w+\.[\w-]+)":', path.read_text(), re.M)
    ]
    assert sorted(typed) == OPS
