import json

import pytest

from alaska_core import Game, ParseError
from alaska_core.records import backup
from alaska_core.records.stats import Record, summarize
from alaska_core.work import run

from .test_game import FIXTURES, played

EXPORT = (FIXTURES / "export-1.json").read_text()


def record(at, won, *, ms=1000, moves=90, helped=False, daily=None, game="alaska"):
    return Record(f"id{at}", game, "2", won, moves, ms, helped, at, daily).write()


def entry(game, updated=1):
    return {**backup.entry_of(game), "key": game.notes.id, "updated": updated}


def export_of(*entries):
    return json.dumps(json.loads(EXPORT) | {"games": entries})


def test_statistics_are_derived_in_order_of_time():
    records = [
        record(5, True, ms=700, helped=True),
        record(1, True, ms=900, daily="2026-01-02"),
        record(4, False, ms=1, moves=1, daily="2026-01-03"),
        record(2, True, moves=80),
        record(3, True),
        record(6, False, game="yukon"),
    ]
    alaska = summarize(records)["games"]["alaska"]
    assert (alaska["played"], alaska["streak"], alaska["bestStreak"]) == (5, 1, 3)
    assert (alaska["wins"]["count"], alaska["unaided"]["count"]) == (4, 3)
    assert (alaska["wins"]["fastest"]["ms"], alaska["unaided"]["fastest"]["ms"]) == (700, 900)
    assert alaska["wins"]["shortest"]["moves"] == 80
    assert alaska["daysWon"] == ["2026-01-02"]
    assert [each["at"] for each in alaska["recent"]] == [5, 4, 3, 2, 1]


def test_an_unreadable_record_spoils_no_other():
    summary = summarize([record(1, True), None, {"version": 2}, record(2, True) | {"ms": "x"}])
    assert (summary["games"]["alaska"]["played"], summary["unreadable"]) == (1, 3)


def test_a_version_1_export_opens_whole():
    export, merged = json.loads(EXPORT), run(backup.merge(EXPORT, []))
    assert [json.loads(game["save"]) for game in merged["games"]] == [
        json.loads(game["save"]) for game in export["games"]
    ]
    for name in ("records", "dealt", "settings", "aside"):
        assert merged[name] == export[name]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_an_export_that_an_editor_saved_again_reads_the_same(encoding):
    text = json.dumps(json.loads(EXPORT), indent=4).replace("\n", "\r\n") + "\r\n"
    decoded = backup.decode(text.encode(encoding))
    assert run(backup.merge(decoded, [])) == run(backup.merge(EXPORT, []))


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "bad-export"),
        (b"\x89PNG\r\n", "bad-export"),
        (b'{"name": "package"}', "bad-export"),
        (b"[" * 100_000, "bad-export"),
        (EXPORT[:200].encode(), "bad-export"),
        (b'{"format": "alaska-export", "version": 2}', "newer-export"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_file_is_refused(data, code):
    with pytest.raises(ParseError) as refusal:
        run(backup.merge(backup.decode(data), []))
    assert refusal.value.code == code


def test_a_game_replaces_only_an_earlier_stage_of_itself():
    early = played("alaska", 2, "QH-2")
    late = Game.loads(early.dumps())
    late.play("9D-1")
    assert run(backup.merge(export_of(entry(early)), [entry(late)]))["games"] == []
    [stored] = run(backup.merge(export_of(entry(late)), [entry(early)]))["games"]
    assert (stored["key"], stored["moves"]) == (early.notes.id, 2)


def test_a_game_that_went_two_ways_is_kept_twice_and_only_twice():
    mine = played("alaska", 2, "QH-2")
    theirs = Game.loads(mine.dumps())
    mine.play("9D-1")
    theirs.play("4S-5")
    file = export_of(entry(theirs))
    [copy] = run(backup.merge(file, [entry(mine)]))["games"]
    assert copy["key"] != mine.notes.id == copy["id"]
    assert run(backup.merge(file, [entry(mine), copy]))["games"] == []


def test_a_damaged_game_in_an_export_is_kept_aside():
    good = entry(played("alaska", 2, "QH-2"))
    bad = good | {"key": "other", "save": "{"}
    merged = run(backup.merge(export_of(bad, good), []))
    assert [game["key"] for game in merged["games"]] == [good["key"]]
    assert json.loads(merged["aside"][-1]) == bad
