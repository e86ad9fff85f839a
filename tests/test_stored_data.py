"""Exports, imports, and what earlier releases stored."""

import json

import pytest

from alaska_core import Game
from alaska_core.game.notes import MAX_MS
from alaska_core.learn.progress import Progress

from .page import DAY, Page, page_on, winning_line
from .test_game import FIXTURES, played

EXPORT = (FIXTURES / "export-1.json").read_text()


def export_of(*entries):
    return json.dumps(json.loads(EXPORT) | {"games": entries, "records": []})


def by_id(values):
    return sorted(values, key=lambda value: value["id"])


def places(save):
    tree = Game.loads(save).tree
    ends = (tree.cursor, tree.line[-1], tree.mark, tree.win)
    return [end and end.moves() for end in ends], {node.moves() for node in tree.nodes}


def as_version_1_left_it():
    page, export = Page(), json.loads(EXPORT)
    page.database.games.update({entry["key"]: entry for entry in export["games"]})
    page.database.records.update({record["id"]: record for record in export["records"]})
    return page, export


@pytest.mark.parametrize("name", ["export-1.json", "export-2.json", "export-3.json"])
def test_an_export_of_any_version_opens_whole(name):
    text, page = (FIXTURES / name).read_text(), Page()
    export, answer = json.loads(text), page.take(text)
    assert answer["settings"] == export["settings"]
    assert answer["games"] == sum(each["shelf"] != "untouched" for each in export["games"])
    again = json.loads(page.export())
    for old, new in zip(export["games"], again["games"], strict=True):
        assert places(new["save"]) == places(old["save"])
        assert (new["updated"], new["ms"]) == (old["updated"], old["ms"])
    for old, new in zip(by_id(export["records"]), by_id(again["records"]), strict=True):
        assert (old | {"version": max(old["version"], 2)}).items() <= new.items()
    for part in ("dealt", "aside"):
        assert sorted(again[part]) == sorted(export[part])
    learning = export.get("learning")
    assert again["learning"] == (learning and Progress.read(learning).write())


def test_a_version_1_database_opens_whole_and_its_results_stay():
    page, export = as_version_1_left_it()
    page.start()
    page.switch("yukon")
    assert list(page.database.records.values()) == export["records"]
    assert (page.statistics()["played"], page.statistics("russian")["streak"]) == (1, 1)
    page.deal(2)
    assert [page.snapshot[name] for name in ("moves", "length", "mark")] == [8, 9, 3]
    assert (page.snapshot["daily"], page.statistics()["played"]) == ("2026-12-24", 0)


def test_copies_that_version_1_kept_apart_are_both_there_and_have_one_result():
    page, export = as_version_1_left_it()
    first = export["games"][0]
    key = f"{first['id']}~5"
    page.database.games[key] = first | {"key": key, "updated": 5}
    page.start()
    assert len(page.ask("records.unfinished", most=9)["games"]) == 2
    page.ask("deal.resume", key=key)
    page.ask("play.restart")
    page.win()
    assert page.results == {first["id"]: True, export["games"][1]["id"]: True}


def test_what_a_page_left_unsaved_is_stored_by_the_next():
    page = Page()
    text = (FIXTURES / "unsaved-1.json").read_text()
    page.start(journals=[json.dumps({"version": 1, "text": text}), "{"])
    assert sorted(page.results.values()) == [False, True]
    assert list(page.database.stores["aside"]) == ["{"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_an_export_that_an_editor_saved_again_reads_the_same(encoding):
    text = json.dumps(json.loads(EXPORT), indent=4).replace("\n", "\r\n") + "\r\n"
    plain, saved = Page(), Page()
    plain.take(EXPORT)
    saved.take(text.encode(encoding))
    assert saved.database.games and saved.database.games == plain.database.games
    assert saved.database.records == plain.database.records


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "bad-export"),
        (b"\x89PNG\r\n", "bad-export"),
        (b'{"name": "package"}', "bad-export"),
        (b"[" * 100_000, "bad-export"),
        (EXPORT[:200].encode(), "bad-export"),
        (b'{"format": "alaska-export", "version": 4}', "newer-export"),
        (b'{"format": "alaska-game", "version": 4}', "newer-save"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_file_is_refused(data, code):
    assert Page().take(data)["error"]["code"] == code


def test_a_save_from_python_imports():
    page = page_on(4)
    assert page.take(played("alaska", 2, "QH-2").dumps())["games"] == 1
    assert (page.deal(2)["how"], page.snapshot["moves"]) == ("resumed", 1)


def test_a_game_won_elsewhere_comes_back_won_with_its_winning_line():
    here, there = page_on(2), Page()
    here.play("QH-2 9D-1")
    there.take(here.export())
    there.start()
    there.ask("play.restart")
    there.win()
    here.take(there.export())
    assert (here.snapshot["state"], list(here.results.values())) == ("won", [True])
    assert here.ask("records.unfinished", most=9)["games"] == []


def test_looking_at_a_game_does_not_make_its_copy_the_later_one():
    line, phone, laptop = winning_line("alaska", "2"), page_on(2), Page()
    phone.play(line[:3])
    laptop.start()
    laptop.take(phone.export())
    laptop.play(line[3:15])
    phone.now += DAY
    phone.switch("yukon")
    phone.switch("alaska")
    phone.ask("analysis.open")
    phone.ask("deal.back", level="easy")
    stale = phone.export()
    phone.take(laptop.export())
    laptop.take(stale)
    assert (phone.snapshot["moves"], laptop.snapshot["moves"]) == (15, 15)


def test_of_two_copies_the_one_with_more_moves_or_else_the_last_undo_is_later():
    here, there = page_on(2), Page(now=0)
    here.play("QH-2")
    there.start()
    there.take(here.export())
    here.ask("play.undo")
    here.now += 365 * DAY
    here.ask("play.redo")
    there.play("9D-1")
    here.take(there.export())
    assert here.snapshot["moves"] == 2
    older = here.export()
    there.ask("play.undo")
    here.take(there.export())
    here.take(older)
    assert (here.snapshot["moves"], here.snapshot["length"]) == (1, 2)


def test_a_merge_keeps_the_help_and_the_time_of_the_earlier_copy():
    here, there = page_on(2), Page()
    here.play("QH-2")
    there.start()
    there.take(here.export())
    there.ask("advice.hint", peek=True, id=there.snapshot["id"], ms=9000)
    here.play("9D-1")
    here.take(there.export())
    assert (here.snapshot["moves"], here.help, here.snapshot["ms"]) == (2, ["hint"], 9000)


def test_a_removal_spares_a_game_that_was_played_since():
    page = page_on(2)
    page.play("QH-2")
    other = Page(page.database, page.now + DAY)
    other.start()
    game = page.deal(3)["left"]
    page.database.failure = "full"
    page.ask("records.remove", key=game)
    page.database.failure = None
    other.play("9D-1")
    page.ask("records.sync")
    assert (page.database.games[game]["moves"], page.results) == (2, {})


def test_an_import_changes_no_table_that_was_begun_and_fills_those_that_were_not():
    here, there = page_on(16, "russian"), Page(now=2**41)
    here.play_any()
    own = here.snapshot["id"]
    here.switch("yukon")
    here.database.stores["meta"].clear()  # as an earlier release left it
    here = Page(here.database)
    here.start()
    there.start(link="?deal=2")
    there.play("QH-2")
    there.deal(4, "russian")
    there.play_any()
    there.switch("russian")
    there.new()
    here.take(there.export())
    here.reload()
    assert (here.switch("russian")["how"], here.snapshot["id"]) == ("resumed", own)
    assert (here.switch("alaska")["how"], here.snapshot["deal"]) == ("resumed", "2")


def test_settings_come_only_into_a_browser_where_nothing_was_played():
    file = (
        Page().export(faceUp=True, level="hard").replace('"hard"', '"hard","speed":NaN,"x":1e999')
    )
    page = page_on(2)
    assert page.take(file)["settings"] == {"faceUp": True, "level": "hard"}
    page.play("QH-2")
    assert page.take(file)["settings"] == {}


def test_an_import_names_the_progress_that_it_brought():
    progress = json.loads((FIXTURES / "progress-1.json").read_text())
    file, page = json.dumps(json.loads(export_of()) | {"learning": progress}), Page()
    for known in (False, True):
        answer = page.take(file)
        for part in ("lessons", "puzzles", "mistakes"):
            assert answer[part] == (0 if known else len(progress[part]))


def test_an_export_of_any_size_is_read_and_stored_in_pieces():
    there, here = page_on(2), Page()
    there.play("QH-2")
    games = [there.entry | {"key": f"game{number}"} for number in range(60)]
    assert here.take(export_of(*games) + " " * 70_000_000)["games"] == 60
    assert here.database.revision > 2


@pytest.mark.parametrize("name", ["browser-1.json", "browser-2.json"])
def test_a_journal_of_any_version_opens_its_game(name):
    stored, page = json.loads((FIXTURES / name).read_text()), Page()
    [journal] = (value for key, value in stored.items() if "settings" not in key)
    page.start(journals=[json.dumps(journal)])
    assert page.snapshot["columns"] == journal["snapshot"]["columns"]
    assert (page.snapshot["moves"], page.snapshot["ms"]) == (2, 758)


def test_damage_to_the_journal_alone_loses_no_game():
    page = page_on(2)
    page.play("QH-2 9D-1")
    page.entry["save"] = spoilt = page.entry["save"].replace("9D-1", "KS-9")
    page.reload()
    assert (page.snapshot["deal"], page.snapshot["moves"]) == ("2", 2)
    assert [json.loads(text)["save"] for text in page.database.stores["aside"]] == [spoilt]
    assert [event["update"].get("setAside") for event in page.heard if "update" in event].count(
        ["damaged"]
    ) == 1


def test_a_damaged_game_in_an_export_is_kept_aside():
    good, page = json.loads(EXPORT)["games"][0], Page()
    bad = good | {"key": "other", "save": "{"}
    assert page.take(export_of(bad, good))["unreadable"] == 1
    assert list(page.database.games) == [good["key"]]
    assert json.dumps(bad, separators=(",", ":")) in page.database.stores["aside"]


@pytest.mark.parametrize("field", ["ms", "updated"])
def test_an_absurd_time_locks_nothing(field):
    page = page_on(4)
    page.take(export_of(json.loads(EXPORT)["games"][0] | {field: 2**53 - 1}))
    page.deal(2)
    assert "error" not in page.ask("play.undo", id=page.snapshot["id"], ms=2**53 + 5000)
    page.reload()
    assert (page.snapshot["moves"], page.snapshot["ms"]) == (5, MAX_MS)
    page.new()
    page.deal(2)
    assert page.results == {}


def test_a_damaged_entry_is_mended_from_its_save_or_set_aside():
    page, export = as_version_1_left_it()
    page.start(link="?deal=4")
    first = export["games"][0]
    page.database.games[first["key"]] = first | {"game": None, "moves": "x"}
    page.database.games["junk"] = first | {"key": "junk", "game": 7, "save": "{"}
    [listed] = page.ask("records.unfinished", most=9)["games"]
    assert (listed["game"], listed["moves"]) == ("alaska", 8)
    assert ("junk" in page.database.games, len(page.database.stores["aside"])) == (False, 1)


@pytest.mark.parametrize("change", [{"moves": "KS-9"}, {"version": 99}], ids=["damaged", "newer"])
def test_a_start_passes_over_a_save_that_does_not_open(change):
    page = page_on(2)
    page.play("QH-2")
    page.deal(5)
    page.entry["save"] = json.dumps(json.loads(page.entry["save"]) | change)
    page.database.games[page.entry["key"]] = spoilt = dict(page.entry)
    page.reload()
    assert (page.snapshot["deal"], page.snapshot["moves"]) == ("2", 1)
    assert list(map(json.loads, page.database.stores["aside"])) == [spoilt]
    assert (spoilt in page.database.games.values()) == ("version" in change)


def test_a_newer_releases_game_is_never_written_over():
    page = page_on(2)
    key = page.snapshot["id"]
    newer = page.database.games[key] = page.database.games[key] | {"version": 99}
    page.play("QH-2")
    assert (page.database.games[key], page.failure) == (newer, "newer")
    assert "QH-2" in page.journal


def test_a_tab_of_an_earlier_release_and_this_one_keep_each_others_progress():
    page, old = Page(), json.loads((FIXTURES / "progress-1.json").read_text())
    meta = page.database.stores["meta"]
    meta["learning"] = old
    page.take(json.dumps(json.loads(export_of()) | {"learning": Progress({"first-game"}).write()}))
    assert meta["learning"] == old
    meta["learning"] = old | {"lessons": [*old["lessons"], "learnt-there"]}
    learnt = Progress.read(json.loads(page.export())["learning"])
    assert learnt == Progress.read(old).merged(Progress({"first-game", "learnt-there"}))
